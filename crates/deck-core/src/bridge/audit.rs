//! Shuffling against giving each card to a random player who has room.

use super::Seat;
use super::hand::shape;
use super::shuffle::shuffle_and_deal;
use crate::counting::binomial;
use crate::fairness::{Audit, Method};
use crate::{CardSet, Rng, Suit};

/// Suits of this length or more are rare, and count as one outcome.
const LONG: usize = 7;

/// Asks the fair deal, and one that gives each card to a random player who has room, how
/// many clubs North holds.
pub fn audit() -> Audit {
    let mut outcomes = Vec::new();
    for clubs in 0..LONG {
        outcomes.push((clubs.to_string(), chance_of(clubs)));
    }
    outcomes.push((format!("{LONG}+"), (LONG..=13).map(chance_of).sum()));
    Audit {
        statistic: "north has no clubs",
        outcomes,
        methods: [
            Method::new("shuffle-and-deal", |rng| outcome(shuffle_and_deal(rng).hand(Seat::North))),
            Method::new("random-player-with-room", |rng| {
                outcome(random_player_with_room(rng)[Seat::North as usize])
            }),
        ],
    }
}

/// The chance that a fair hand has so many clubs.
fn chance_of(clubs: usize) -> f64 {
    let hands = binomial(13, clubs) * binomial(39, 13 - clubs);
    hands as f64 / binomial(52, 13) as f64
}

/// Which of the audit's outcomes a hand is.
fn outcome(hand: CardSet) -> usize {
    let clubs = shape(hand)[Suit::Clubs as usize];
    usize::from(clubs).min(LONG)
}

/// The mistake: the last cards of the deck fall together, to whoever is left with room.
fn random_player_with_room(rng: &mut Rng) -> [CardSet; 4] {
    let mut hands = [CardSet::EMPTY; 4];
    let mut with_room = vec![0, 1, 2, 3];
    for card in CardSet::STANDARD {
        let choice = rng.below(with_room.len() as u64) as usize;
        let hand = &mut hands[with_room[choice]];
        hand.insert(card);
        if hand.len() == 13 {
            with_room.remove(choice);
        }
    }
    hands
}
