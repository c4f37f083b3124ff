//! Tests anyone's deals for bias.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::hand::{Shape, all_shapes, pattern, points, shape};
use super::{Deal, Seat};
use crate::counting::binomial;
use crate::fairness::{
    Bound, CardEvent, DealShape, Family, Findings, Histogram, Meaning, PackCheck, Share,
    hypergeometric,
};
use crate::{Card, CardSet, Error, Suit};

/// One more than the points in the whole pack.
const POINT_COUNTS: usize = 41;

/// Something about the hands that bridge players notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandEvent {
    /// A seat has so many high-card points.
    Points(Seat, Bound),
    /// North and South have so many between them.
    SidePoints(Bound),
    /// A seat has so many cards of a suit.
    Length(Seat, Suit, Bound),
    /// North and South have so many between them.
    Fit(Suit, Bound),
    /// A seat's suits have these lengths, longest first.
    Pattern(Seat, [u8; 4]),
}

/// The battery of [tests](crate::fairness) for deals. In its events the holders are the seats,
/// from North.
#[derive(Debug)]
pub struct Check {
    cards: PackCheck,
    hands: HandCheck,
    knows_cards: bool,
}

impl Default for Check {
    fn default() -> Check {
        Check::new()
    }
}

impl Check {
    /// A check with no deals yet.
    pub fn new() -> Check {
        let pack = Meaning::Cards(CardSet::STANDARD.iter().collect());
        let shape = DealShape::new(&[1; 52], pack, &[13; 4], 0).expect("bridge has a legal shape");
        let cards = PackCheck::with_optional_orders(shape);
        Check { cards, hands: HandCheck::default(), knows_cards: true }
    }

    /// Leaves out the tests of shapes and points, for cards that only stand for numbers.
    pub fn of_numbers(self) -> Check {
        Check { knows_cards: false, ..self }
    }

    /// Adds the next deal's hands.
    pub fn add(&mut self, deal: &Deal) {
        let cards = Seat::ALL.into_iter().flat_map(|seat| deal.hand(seat)).collect_vec();
        self.hands.add(cards.iter().copied());
        self.cards.add(&indices(&cards), &[]).expect("a deal has each card once");
    }

    /// Adds the order of the next shuffled pack, top first, where that is known as well.
    ///
    /// # Errors
    /// If it is not each of the 52 cards once.
    pub fn add_order(&mut self, order: &[Card]) -> Result<(), Error> {
        if order.len() != CardSet::STANDARD.len() {
            return Err(Error::invalid("an order must have each card of a single pack once"));
        }
        self.cards.add_order(&indices(order))
    }

    /// What the deals so far show.
    pub fn findings(&self) -> Findings<CardEvent<HandEvent>> {
        let findings = if self.knows_cards {
            self.cards.findings(self.hands.tests())
        } else {
            Findings { not_run: vec!["shapes", "points"], ..self.cards.findings(Vec::new()) }
        };
        let pack = CardSet::STANDARD.iter().collect_vec();
        findings.map_events(|event| event.with_cards(&pack))
    }
}

fn indices(cards: &[Card]) -> Vec<u8> {
    cards.iter().map(|card| card.index() as u8).collect()
}

/// The tests that are about bridge's own hands, to be joined to those of a [`PackCheck`].
#[derive(Debug, Default)]
pub struct HandCheck {
    seats: [HandTally; 4],
    north_and_south: HandTally,
    /// For each seat, how often it had each pattern.
    patterns: [BTreeMap<Shape, u64>; 4],
    deals: u64,
}

#[derive(Debug, Default)]
struct HandTally {
    points: Histogram,
    lengths: [Histogram; 4],
}

impl HandTally {
    fn add(&mut self, cards: CardSet) {
        self.points.add(points(cards) as usize);
        for (lengths, length) in self.lengths.iter_mut().zip(shape(cards)) {
            lengths.add(length.into());
        }
    }
}

impl HandCheck {
    /// Adds the next deal, as North's thirteen cards, then East's, South's and West's.
    pub fn add(&mut self, mut cards: impl Iterator<Item = Card>) {
        let hands: [CardSet; 4] = std::array::from_fn(|_| cards.by_ref().take(13).collect());
        for (seat, hand) in hands.into_iter().enumerate() {
            self.seats[seat].add(hand);
            *self.patterns[seat].entry(pattern(shape(hand))).or_default() += 1;
        }
        self.north_and_south.add(hands[Seat::North as usize] | hands[Seat::South as usize]);
        self.deals += 1;
    }

    /// The tests of shapes and of points.
    pub fn tests(&self) -> Vec<Family<HandEvent>> {
        vec![self.shapes(), self.points()]
    }

    fn shapes(&self) -> Family<HandEvent> {
        let mut pattern_chances = BTreeMap::<Shape, f64>::new();
        for shape in all_shapes() {
            let hands: u128 = shape.iter().map(|&length| binomial(13, length.into())).product();
            let chance = hands as f64 / binomial(52, 13) as f64;
            *pattern_chances.entry(pattern(shape)).or_default() += chance;
        }

        let mut shares = Vec::new();
        for (seat, (&pattern, &chance)) in iproduct!(Seat::ALL, &pattern_chances) {
            let hits = *self.patterns[seat as usize].get(&pattern).unwrap_or(&0);
            shares.push(Share::new(HandEvent::Pattern(seat, pattern), hits, self.deals, chance));
        }
        let in_a_hand = hypergeometric(52, 13, 13);
        for (seat, suit) in iproduct!(Seat::ALL, Suit::ALL) {
            let lengths = &self.seats[seat as usize].lengths[suit as usize];
            shares.extend(lengths.tails(&in_a_hand, |count| HandEvent::Length(seat, suit, count)));
        }
        let in_two_hands = hypergeometric(52, 13, 26);
        for (suit, lengths) in Suit::ALL.into_iter().zip(&self.north_and_south.lengths) {
            shares.extend(lengths.tails(&in_two_hands, |count| HandEvent::Fit(suit, count)));
        }
        Family::new("shapes", shares)
    }

    fn points(&self) -> Family<HandEvent> {
        let in_a_hand = point_chances(13);
        let mut shares = Vec::new();
        for (seat, tally) in Seat::ALL.into_iter().zip(&self.seats) {
            shares.extend(tally.points.tails(&in_a_hand, |count| HandEvent::Points(seat, count)));
        }
        shares.extend(self.north_and_south.points.tails(&point_chances(26), HandEvent::SidePoints));
        Family::new("points", shares)
    }
}

/// The chance of each number of points in `size` cards.
fn point_chances(size: usize) -> [f64; POINT_COUNTS] {
    // ways[cards][points] counts the hands that can be made from the cards so far.
    let mut ways = vec![[0u64; POINT_COUNTS]; size + 1];
    ways[0][0] = 1;
    for worth in CardSet::STANDARD.iter().map(|card| points(card.into()) as usize) {
        for (cards, total) in iproduct!((1..=size).rev(), worth..POINT_COUNTS) {
            ways[cards][total] += ways[cards - 1][total - worth];
        }
    }
    ways[size].map(|ways| ways as f64 / binomial(52, size) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fairness::trials::{self, Dealing, Source};

    /// The findings for so many deals from a source.
    fn findings(
        mut source: Source,
        dealing: Dealing,
        deals: u64,
    ) -> Findings<CardEvent<HandEvent>> {
        let mut check = Check::new();
        for _ in 0..deals {
            let order = source().into_iter().map(Card::from_index).collect_vec();
            let hands = dealing.hands(&order, 4).into_iter().map(CardSet::from_iter);
            check.add(&Deal::new(hands.collect_array().unwrap()).unwrap());
            if dealing == Dealing::Shown {
                check.add_order(&order).unwrap();
            }
        }
        check.findings()
    }

    #[test]
    fn each_mistake_is_caught() {
        trials::assert_shuffles_are_caught(52, &Dealing::ALL, findings);
        let with_room = || trials::to_anyone_with_room(&[13; 4], 1);
        trials::assert_caught("anyone with room", |deals| {
            findings(with_room(), Dealing::InBlocks, deals)
        });
    }

    #[test]
    fn a_fair_shuffle_is_not_accused() {
        trials::assert_calibrated(|seed, deals| {
            findings(trials::fair(52, seed), Dealing::InTurn, deals)
        });
    }

    #[test]
    fn a_side_has_the_known_chance_of_25_points() {
        assert!((point_chances(26)[25..].iter().sum::<f64>() - 0.175375).abs() < 1e-6);
    }
}
