//! What a hand may be, in the form that counting needs, and the checks that need no counting.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::bridge::Seat;
use crate::bridge::hand::Shape;
use crate::bridge::shuffle::gather;
use crate::{CardSet, Error, Suit};

/// What one seat's hand may be.
#[derive(Clone, Debug)]
pub(in crate::bridge) struct Profile {
    /// The cards that it must hold.
    pub named: CardSet,
    /// Each shape that is possible, with its possible point counts as a set of bits.
    pub shapes: Vec<(Shape, u64)>,
    /// Which cards of each suit it may hold.
    pub suits: [SuitRule; 4],
}

/// Which cards of one suit a hand may hold. The default allows any.
#[derive(Clone, Debug, Default)]
pub(in crate::bridge) struct SuitRule {
    /// For each holding, whether it is allowed.
    pub allowed: Option<Vec<bool>>,
    /// The sets of cards that the rule speaks of. Two cards that are in just the same of these
    /// sets are alike to it.
    pub mentioned: Vec<CardSet>,
}

impl SuitRule {
    pub fn allows(&self, holding: usize) -> bool {
        self.allowed.as_ref().is_none_or(|allowed| allowed[holding])
    }
}

impl Profile {
    /// Stands in for the second hand when only one is counted, and takes no card.
    pub(super) fn nobody() -> Profile {
        let only_zero_points = 1;
        Profile {
            named: CardSet::EMPTY,
            shapes: vec![([0; 4], only_zero_points)],
            suits: Suit::ALL.map(|_| SuitRule::default()),
        }
    }
}

/// Checks that no card is named for two seats, and gives those named for none.
pub(in crate::bridge) fn check_named(named: [CardSet; 4]) -> Result<CardSet, Error> {
    for [first, second] in Seat::ALL.into_iter().array_combinations() {
        if let Some(card) = (named[first as usize] & named[second as usize]).iter().next() {
            return Err(Error::impossible(format!(
                "the card {card} is given twice, to {first} and to {second}"
            )));
        }
    }
    Ok(CardSet::STANDARD - gather(&named))
}

/// Checks that the four hands can share out the points, and each suit.
pub(in crate::bridge) fn check_totals(profiles: &[Profile]) -> Result<(), Error> {
    // The lowest bit that is set is the fewest points, and the highest is the most.
    check_total(profiles, "points", 40, |_, points| points.trailing_zeros()..=points.ilog2())?;
    for suit in Suit::ALL {
        check_total(profiles, &suit.to_string(), 13, |shape, _| {
            let length = u32::from(shape[suit as usize]);
            length..=length
        })?;
    }
    Ok(())
}

/// Checks that the hands can share out exactly `total` of something. `amount` says how much of it
/// a hand may have, given its shape and its set of point counts.
fn check_total(
    profiles: &[Profile],
    what: &str,
    total: u32,
    amount: impl Fn(Shape, u64) -> RangeInclusive<u32>,
) -> Result<(), Error> {
    let mut least = Vec::new();
    let mut most = Vec::new();
    for profile in profiles {
        let amounts = profile.shapes.iter().map(|&(shape, points)| amount(shape, points));
        least.push(amounts.clone().map(|range| *range.start()).min().unwrap_or(0));
        most.push(amounts.map(|range| *range.end()).max().unwrap_or(0));
    }
    let (verb, amounts) = if least.iter().sum::<u32>() > total {
        ("need at least", least)
    } else if most.iter().sum::<u32>() < total {
        ("can hold at most", most)
    } else {
        return Ok(());
    };
    let sum: u32 = amounts.iter().sum();
    let shares = Seat::ALL.map(|seat| format!("{seat} {}", amounts[seat as usize])).join(", ");
    Err(Error::impossible(format!(
        "the hands {verb} {sum} {what} ({shares}), but the deck has {total}"
    )))
}
