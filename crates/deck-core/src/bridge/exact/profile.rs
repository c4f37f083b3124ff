//! What a hand may be, in the form that counting needs, and the checks that need no counting.

use itertools::Itertools;

use crate::bridge::Seat;
use crate::bridge::hand::Shape;
use crate::{CardSet, Error, Suit};

/// What one seat's hand may be.
#[derive(Clone, Debug)]
pub(in crate::bridge) struct Profile {
    pub named: CardSet,
    /// Each shape that is possible, with its possible point counts as a set of bits.
    pub shapes: Vec<(Shape, u64)>,
    pub suits: [SuitRule; 4],
}

/// Which cards of one suit a hand may hold. The default allows any.
#[derive(Clone, Debug, Default)]
pub(in crate::bridge) struct SuitRule {
    /// For each holding, whether it is allowed.
    pub allowed: Option<Vec<bool>>,
    /// The rule tells two cards apart only if one of these holds one and not the other.
    pub lines: Vec<CardSet>,
}

impl SuitRule {
    pub fn allows(&self, holding: usize) -> bool {
        self.allowed.as_ref().is_none_or(|allowed| allowed[holding])
    }
}

impl Profile {
    /// Stands in for the second hand when only one is counted, and takes no card.
    pub(super) fn nobody() -> Profile {
        Profile { named: CardSet::EMPTY, shapes: vec![([0; 4], 1)], suits: Default::default() }
    }
}

/// Checks that no card is named for two seats, and gives those named for none.
pub(in crate::bridge) fn check_named(named: [CardSet; 4]) -> Result<CardSet, Error> {
    for [a, b] in Seat::ALL.into_iter().array_combinations() {
        if let Some(card) = (named[a as usize] & named[b as usize]).iter().next() {
            return Err(Error::impossible(format!(
                "the card {card} is given twice, to {a} and to {b}"
            )));
        }
    }
    Ok(CardSet::STANDARD - named.into_iter().flatten().collect())
}

/// Checks that the four hands can share out the points, and each suit.
pub(in crate::bridge) fn check_totals(profiles: &[Profile]) -> Result<(), Error> {
    check_total(profiles, "points", 40, |&(_, points)| (points.trailing_zeros(), points.ilog2()))?;
    for suit in Suit::ALL {
        let length =
            |(shape, _): &(Shape, u64)| (shape[suit as usize].into(), shape[suit as usize].into());
        check_total(profiles, &suit.to_string(), 13, length)?;
    }
    Ok(())
}

/// Checks that the hands can share out exactly `total` of something, given the least and
/// the most that each shape holds.
fn check_total(
    profiles: &[Profile],
    what: &str,
    total: u32,
    bounds: impl Fn(&(Shape, u64)) -> (u32, u32),
) -> Result<(), Error> {
    let least = profiles
        .iter()
        .map(|profile| profile.shapes.iter().map(|shape| bounds(shape).0).min().unwrap_or(0));
    let most = profiles
        .iter()
        .map(|profile| profile.shapes.iter().map(|shape| bounds(shape).1).max().unwrap_or(0));
    let refuse = |verb: &str, amounts: Vec<u32>| {
        let sum: u32 = amounts.iter().sum();
        let shares = Seat::ALL
            .iter()
            .zip(amounts)
            .map(|(seat, amount)| format!("{seat} {amount}"))
            .join(", ");
        Err(Error::impossible(format!(
            "the hands {verb} {sum} {what} ({shares}), but the deck has {total}"
        )))
    };
    if least.clone().sum::<u32>() > total {
        refuse("need at least", least.collect())
    } else if most.clone().sum::<u32>() < total {
        refuse("can hold at most", most.collect())
    } else {
        Ok(())
    }
}
