//! How many results it takes to catch each classic mistake, and so how many are enough.

use deck_cli::Phrase;
#[cfg(feature = "battleship")]
use deck_core::battleship::{Board, Fleet, GridCheck, Slots};
use deck_core::fairness::{DealShape, Mistake};

use crate::words;

/// A program is never asked for more results than this. A mistake that would take more hardly
/// shows in what the program prints, and the report says that it could have slipped through.
const MOST_ASKED: u64 = 100_000;
/// How many results are asked for in that case, so that a larger bias of any kind still shows.
const ASKED_INSTEAD: u64 = 30_000;
/// Even the smallest game is asked for so many.
const FEWEST_ASKED: u64 = 1000;

/// A mistake, and how many results catch it.
#[derive(Clone, Copy)]
pub(crate) struct Needed {
    pub mistake: Phrase,
    pub results: u64,
}

impl Needed {
    fn of(mistake: Mistake, results: u64) -> Needed {
        Needed { mistake: words::advice(mistake).name, results }
    }
}

/// How many results a program must give, for finding no bias to be a pass.
pub(crate) fn enough(needed: &[Needed]) -> u64 {
    let mut enough = FEWEST_ASKED;
    for &Needed { results, .. } in needed {
        enough = enough.max(if results <= MOST_ASKED { results } else { ASKED_INSTEAD });
    }
    enough
}

pub(crate) fn in_deals(shape: &DealShape) -> Vec<Needed> {
    let classic = shape.needed().into_iter().map(|(mistake, results)| Needed::of(mistake, results));
    classic.chain(small_seed(shape.outcomes())).collect()
}

#[cfg(feature = "battleship")]
pub(crate) fn in_rows(row: Slots, is_numbered: bool) -> Vec<Needed> {
    let mut needed = match row.deal_shape(is_numbered) {
        Some(shape) => in_deals(&shape),
        None => small_seed(row.slots as f64).into_iter().collect(),
    };
    if row.ships > 1 && row.ships < row.slots {
        // This mistake shows when two ships clash, which they do about ships² / slots of the time.
        const CLASHES: f64 = 625.0;
        let results = CLASHES * row.slots as f64 / (row.ships as f64).powi(2);
        needed.push(Needed::of(Mistake::NextFreeSlot, results.ceil() as u64));
    }
    needed
}

#[cfg(feature = "battleship")]
pub(crate) fn on_grids(board: Board, fleet: &Fleet) -> Vec<Needed> {
    /// The aimed test needs a count of the layouts, which a large fleet does not have. Without it,
    /// the classic fleet takes so many.
    const FOR_OTHER_TESTS: u64 = 20_000;
    let mut needed = Vec::from_iter(small_seed(f64::INFINITY));
    if let Some(for_aimed_test) = GridCheck::needed(board, fleet) {
        let results = for_aimed_test.max(FOR_OTHER_TESTS).next_multiple_of(FEWEST_ASKED);
        needed.push(Needed::of(Mistake::OneShipAtATime, results));
    }
    needed
}

/// A 16-bit seed shows by its repeats. The fewer `outcomes` a game has, the more it repeats anyway.
fn small_seed(outcomes: f64) -> Option<Needed> {
    let results = match outcomes {
        1e8.. => 1000,
        1e5.. => 3000,
        1e4.. => 20_000,
        _ => return None,
    };
    Some(Needed { mistake: words::SIXTEEN_BIT_SEED, results })
}
