//! Whole deals, of which as much as was counted is right and the rest is left to chance.

use itertools::Itertools;

use super::pair::Pair;
use super::profile::Profile;
use super::region::{RegionId, Regions};
use super::rest::{Rest, minus};
use crate::bridge::hand::{POINT_COUNTS, Shape, shape};
use crate::bridge::shuffle::{SINGLE_CARDS, gather, lay_out};
use crate::bridge::{Deal, Seat};
use crate::counting::multinomial;
use crate::{CardSet, Rng};

/// The deals in which the named cards are placed, and up to two seats fit their profiles.
#[derive(Clone, Debug)]
pub(in crate::bridge) struct Counted {
    /// The cards that each seat must hold.
    named: [CardSet; 4],
    /// The seats that are drawn from counts.
    pub seats: Vec<Seat>,
    /// The counts for those seats, if there are any.
    pair: Option<Pair>,
    /// The other two seats, if their shapes are counted too.
    rest: Option<([Seat; 2], Rest)>,
    /// How many of the remaining cards each seat takes.
    rooms: [usize; 4],
}

impl Counted {
    /// Places the named cards, and counts nothing.
    pub fn named(named: [CardSet; 4]) -> Counted {
        let rooms = named.map(|cards| 13 - cards.len());
        Counted { named, seats: Vec::new(), pair: None, rest: None, rooms }
    }

    /// Counts up to two seats, each by its own profile.
    pub fn new(profiles: &[Profile], seats: Vec<Seat>) -> Counted {
        Counted::tied(profiles, seats, false, |_, region, _| Some(region))
    }

    /// Counts seats that depend on each other. For the places of two shapes in the profiles,
    /// `narrow` may cut down the points or rule the shapes out. With two seats, it may count the
    /// others' shapes too.
    pub fn tied(
        profiles: &[Profile],
        seats: Vec<Seat>,
        counts_all_shapes: bool,
        mut narrow: impl FnMut([usize; 2], RegionId, &mut Regions) -> Option<RegionId>,
    ) -> Counted {
        let mut counted = Counted::named(Seat::ALL.map(|seat| profiles[seat as usize].named));
        if seats.is_empty() {
            return counted;
        }
        let nobody = Profile::nobody();
        let first = &profiles[seats[0] as usize];
        let second = seats.get(1).map_or(&nobody, |&seat| &profiles[seat as usize]);
        let other_seats = Seat::ALL.into_iter().filter(|seat| !seats.contains(seat));
        let mut rest = None;
        if counts_all_shapes && let Some(others) = other_seats.collect_array::<2>() {
            rest = Some((others, Rest::new(others.map(|seat| &profiles[seat as usize]))));
        }

        let free = CardSet::STANDARD - gather(&counted.named);
        // What the two hands do not take of these lengths is left for the other two to share.
        let available = shape(free | first.named | second.named);
        counted.pair = Some(Pair::new([first, second], free, |places, region, regions| {
            let region = narrow(places, region, regions)?;
            let Some((_, rest)) = &mut rest else { return Some((region, 1)) };
            let (first_shape, _) = first.shapes[places[0]];
            let (second_shape, _) = second.shapes[places[1]];
            let left = minus(minus(available, first_shape)?, second_shape)?;
            let ways = rest.ways(left);
            if ways > 0 { Some((region, ways)) } else { None }
        }));
        for &seat in &seats {
            counted.rooms[seat as usize] = 0;
        }
        Counted { seats, rest, ..counted }
    }

    /// How many deals [`draw`](Self::draw) draws from.
    pub fn deals(&self) -> u128 {
        // The weights already allow for the other two seats, if their shapes are counted.
        let endings = if self.rest.is_some() { 1 } else { multinomial(&self.rooms) };
        self.pair.as_ref().map_or(1, Pair::weight) * endings
    }

    /// For a counted seat, weights by its shape and then by its points.
    pub fn spread(&self, seat: Seat) -> Option<Vec<(Shape, [u128; POINT_COUNTS])>> {
        let hand = self.seats.iter().position(|&counted| counted == seat)?;
        Some(self.pair.as_ref()?.spread(hand))
    }

    /// Whether a deal is one of those that are drawn from.
    #[cfg(test)]
    pub fn holds(&self, deal: &Deal) -> bool {
        let unnamed = Seat::ALL.map(|seat| deal.hand(seat) - self.named[seat as usize]);
        let has_named_cards = gather(&unnamed) == CardSet::STANDARD - gather(&self.named);
        let mut counted_hands = [CardSet::EMPTY; 2];
        for (hand, &seat) in counted_hands.iter_mut().zip(&self.seats) {
            *hand = deal.hand(seat);
        }
        let pair_fits = self.pair.as_ref().is_none_or(|pair| pair.holds(counted_hands));
        let rest_fits = match &self.rest {
            Some((seats, rest)) => rest.holds(seats.map(|seat| unnamed[seat as usize])),
            None => true,
        };
        has_named_cards && pair_fits && rest_fits
    }

    /// One of the deals, all equally likely. There must be one.
    pub fn draw(&self, rng: &mut Rng) -> Deal {
        let mut hands = self.named;
        if let Some(pair) = &self.pair {
            for (&seat, hand) in self.seats.iter().zip(pair.draw(rng)) {
                hands[seat as usize] = hand;
            }
        }
        let left = CardSet::STANDARD - gather(&hands);
        if let Some(([first, second], rest)) = &self.rest {
            let taken = rest.draw(left, rng);
            hands[*first as usize] |= taken;
            hands[*second as usize] |= left - taken;
        } else {
            self.fill_at_random(&mut hands, left, rng);
        }
        Deal(hands)
    }

    /// Shuffles the cards that are left, and fills the hands from the top, North first.
    #[inline]
    fn fill_at_random(&self, hands: &mut [CardSet; 4], mut left: CardSet, rng: &mut Rng) {
        let [north, east, south, west] = self.rooms;
        let mut deck = SINGLE_CARDS;
        let pile = &mut deck[..north + east + south + west];
        if left != CardSet::STANDARD {
            lay_out(left, pile);
        }
        // West takes whatever is left, so the order of those cards does not matter.
        rng.shuffle_front(pile, north + east + south);
        let mut top = 0;
        for (hand, room) in hands.iter_mut().zip([north, east, south]) {
            *hand |= gather(&pile[top..top + room]);
            left -= *hand;
            top += room;
        }
        hands[Seat::West as usize] |= left;
    }
}
