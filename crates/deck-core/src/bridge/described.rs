//! Dealing to descriptions: some hands are drawn from counts, and the rest are checked.

use itertools::Itertools;

use super::dealer::SINGLE_CARDS;
use super::exact::{Pair, Profile, profiles};
use super::{Deal, Description, Seat};
use crate::counting::multinomial;
use crate::text::{grouped, quote};
use crate::{CardSet, Error, Rng};

/// How many whole deals are tried for one board before giving up.
const MOST_TRIES: u32 = 2_000_000;

/// Descriptions of the hands, made ready to draw from.
#[derive(Clone, Debug)]
pub(super) struct Described {
    /// North's, East's, South's and West's.
    pub descriptions: [Option<Description>; 4],
    /// The cards named for each seat.
    named: [CardSet; 4],
    /// The seats that are drawn from counts.
    pub counted: Vec<Seat>,
    pub pair: Option<Pair>,
    /// How many of the remaining cards each seat takes.
    rooms: [usize; 4],
    /// The descriptions that the counts do not guarantee.
    pub checked: Vec<(Seat, Description)>,
}

impl Default for Described {
    fn default() -> Described {
        Described::with_pair([CardSet::EMPTY; 4], Vec::new(), None)
    }
}

impl Described {
    pub fn new(descriptions: [Option<&Description>; 4]) -> Result<Described, Error> {
        if descriptions.iter().all(Option::is_none) {
            return Ok(Described::default());
        }
        let profiles = profiles(descriptions)?;
        let described = Seat::ALL
            .into_iter()
            .filter(|&seat| profiles[seat as usize].is_described)
            .collect_vec();
        // The fewer deals the counted seats leave, the fewer are drawn in vain.
        let candidates = described.iter().copied().combinations(described.len().min(2));
        let mut best = candidates
            .map(|seats| Described::counting(&profiles, seats))
            .min_by_key(Described::candidates)
            .unwrap_or_default();
        if best.candidates() == 0 {
            let seats = best.counted.iter().join(" and ");
            return Err(Error::impossible(format!(
                "no deal fits: {seats} cannot both hold such hands"
            )));
        }
        let is_guaranteed =
            |seat: Seat| best.counted.contains(&seat) && profiles[seat as usize].is_complete;
        let unsure = described.into_iter().filter(|&seat| !is_guaranteed(seat));
        best.checked =
            unsure.filter_map(|seat| Some((seat, descriptions[seat as usize]?.clone()))).collect();
        best.descriptions = descriptions.map(Option::<&Description>::cloned);
        Ok(best)
    }

    /// Draws up to two seats from counts, and checks nothing.
    pub fn counting(profiles: &[Profile], seats: Vec<Seat>) -> Described {
        let named = Seat::ALL.map(|seat| profiles[seat as usize].named);
        let free = CardSet::STANDARD - named.into_iter().flatten().collect();
        let nobody = Profile::nobody();
        let profile =
            |side: usize| seats.get(side).map_or(&nobody, |&seat| &profiles[seat as usize]);
        let pair = (!seats.is_empty()).then(|| Pair::new([profile(0), profile(1)], free));
        Described::with_pair(named, seats, pair)
    }

    fn with_pair(named: [CardSet; 4], counted: Vec<Seat>, pair: Option<Pair>) -> Described {
        let room =
            |seat: Seat| if counted.contains(&seat) { 0 } else { 13 - named[seat as usize].len() };
        let rooms = Seat::ALL.map(room);
        Described {
            descriptions: Default::default(),
            named,
            counted,
            pair,
            rooms,
            checked: Vec::new(),
        }
    }

    /// Whether no hand is described.
    pub fn is_empty(&self) -> bool {
        self.descriptions.iter().all(Option::is_none)
    }

    /// The descriptions, as they were given to [`new`](Self::new).
    pub fn request(&self) -> [Option<&Description>; 4] {
        self.descriptions.each_ref().map(Option::as_ref)
    }

    /// Exactly how many deals fit, unless part of the request is met by drawing again.
    pub fn count(&self) -> Option<u128> {
        self.checked.is_empty().then(|| self.candidates())
    }

    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        let mut failures = [0; 4];
        for _ in 0..MOST_TRIES {
            let deal = self.candidate(rng);
            match self.first_misfit(&deal) {
                None => return Ok(deal),
                Some(check) => failures[check] += 1,
            }
        }
        Err(self.give_up(failures))
    }

    /// How many deals [`candidate`](Self::candidate) draws from.
    pub fn candidates(&self) -> u128 {
        self.pair.as_ref().map_or(1, Pair::ways) * multinomial(&self.rooms)
    }

    /// A deal with the named cards and the counted seats right, and the rest by chance.
    #[inline]
    pub fn candidate(&self, rng: &mut Rng) -> Deal {
        let mut hands = self.named;
        if let Some(pair) = &self.pair {
            for (&seat, hand) in self.counted.iter().zip(pair.draw(rng)) {
                hands[seat as usize] = hand;
            }
        }
        let mut left = hands.iter().fold(CardSet::STANDARD, |left, &hand| left - hand);
        let mut pile = SINGLE_CARDS;
        if left != CardSet::STANDARD {
            pile.iter_mut().zip(left).for_each(|(slot, card)| *slot = card.into());
        }
        // West takes whatever is left, so the order of those cards does not matter.
        let [north, east, south, west] = self.rooms;
        rng.shuffle_front(&mut pile[..north + east + south + west], north + east + south);
        let mut top = 0;
        for (hand, room) in hands.iter_mut().zip([north, east, south]) {
            pile[top..top + room].iter().for_each(|&card| *hand |= card);
            left -= *hand;
            top += room;
        }
        hands[Seat::West as usize] |= left;
        Deal(hands)
    }

    /// The first of the checks that a deal fails.
    pub fn first_misfit(&self, deal: &Deal) -> Option<usize> {
        self.checked.iter().position(|(seat, description)| !description.fits(deal.hand(*seat)))
    }

    /// Blames the check that passed the smallest share of the deals that reached it.
    fn give_up(&self, failures: [u32; 4]) -> Error {
        let pass_rate = |check: usize| {
            let passed: u32 = failures[check + 1..].iter().sum();
            // Adding one keeps a check that hardly any deal reached from taking the blame.
            f64::from(passed + 1) / f64::from(passed + failures[check] + 1)
        };
        let worst = (0..self.checked.len()).min_by(|&a, &b| pass_rate(a).total_cmp(&pass_rate(b)));
        let (seat, description) = &self.checked[worst.unwrap_or(0)];
        Error::limit(format!(
            "gave up at the limit of {} tries for one board: the obstacle is {seat}, {}, \
             which is too rare or impossible beside the other hands",
            grouped(MOST_TRIES),
            quote(&description.to_string())
        ))
    }
}
