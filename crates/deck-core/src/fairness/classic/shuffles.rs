//! Where each bad shuffle sends each card.
//!
//! A table has a row for each position at which a card starts, and a column for each at which it
//! may end. The chances are worked out exactly, by following one card through the shuffle's steps.
//! A loop that runs backwards needs no table of its own, since that is the same as turning the pack
//! over before the shuffle and after it.

use std::ops::Range;

use crate::fairness::mistake::Mistake;
use crate::fairness::table::Table;

/// JavaScript and Python sort a list by insertion if it is shorter than this.
const SHORT_IN_JAVASCRIPT: usize = 64;
/// Java does so below this length.
const SHORT_IN_JAVA: usize = 32;
/// C's `qsort`, and Firefox, merge even the shortest lists.
const SHORT_IN_C: usize = 2;

/// One form of a mistake, and the table that it predicts.
pub(super) struct Suspect {
    pub mistake: Mistake,
    pub table: Table,
}

/// The commonest form of each mistake.
pub(super) fn typical(cards: usize) -> Vec<Suspect> {
    // As many swaps as there are cards leave this part of them untouched.
    let untouched = (1.0 - 2.0 / cards as f64).powi(cards as i32);
    vec![
        Suspect { mistake: Mistake::SwapWithAny, table: swap_with_any(cards, 0..cards, 0..cards) },
        Suspect { mistake: Mistake::NeverInPlace, table: never_in_place(cards) },
        Suspect {
            mistake: Mistake::RandomComparator,
            table: sort_by_coin(cards, SHORT_IN_JAVASCRIPT, 0.5),
        },
        Suspect { mistake: Mistake::TooFewSwaps, table: few_swaps(cards, untouched) },
    ]
}

/// Every form that is looked for.
pub(super) fn all(cards: usize) -> Vec<Suspect> {
    let mut suspects =
        vec![Suspect { mistake: Mistake::NeverInPlace, table: never_in_place(cards) }];

    // The loop or the draw is often one short, at either end.
    let whole = 0..cards;
    let ranges = [whole.clone(), 0..cards - 1, 1..cards];
    for visited in &ranges {
        for drawn in &ranges {
            // If both leave out the same card it never moves, which is a mistake of its own.
            if visited != drawn || *visited == whole {
                let table = swap_with_any(cards, visited.clone(), drawn.clone());
                suspects.push(Suspect { mistake: Mistake::SwapWithAny, table });
            }
        }
    }

    for short in [SHORT_IN_JAVASCRIPT, SHORT_IN_JAVA, SHORT_IN_C] {
        // A comparison that draws one of -1, 0 and 1 says "before" one time in three.
        for coin in [1.0 / 2.0, 1.0 / 3.0, 2.0 / 3.0] {
            let table = sort_by_coin(cards, short, coin);
            // The list that is sorted may be one of places for the cards.
            for table in [table.transposed(), table] {
                suspects.push(Suspect { mistake: Mistake::RandomComparator, table });
            }
        }
    }

    // The odds that a card is untouched go up in small steps, from about 1 : 400 to 20 : 1.
    for step in -48..=24 {
        let odds = (f64::from(step) / 8.0).exp();
        let table = few_swaps(cards, odds / (1.0 + odds));
        suspects.push(Suspect { mistake: Mistake::TooFewSwaps, table });
    }
    suspects
}

/// A card stays where it is with the chance that it is `untouched`, and is otherwise anywhere.
pub(super) fn few_swaps(cards: usize, untouched: f64) -> Table {
    let anywhere = (1.0 - untouched) / cards as f64;
    Table::new(
        cards,
        cards,
        |start, end| if start == end { untouched + anywhere } else { anywhere },
    )
}

/// Sattolo's shuffle sends a card to each of the other positions equally often.
pub(super) fn never_in_place(cards: usize) -> Table {
    Table::new(cards, cards, |start, end| if start == end { 0.0 } else { 1.0 / (cards - 1) as f64 })
}

/// Each `visited` position in turn is swapped with any of those that can be `drawn`.
pub(super) fn swap_with_any(cards: usize, visited: Range<usize>, drawn: Range<usize>) -> Table {
    let mut table = few_swaps(cards, 1.0);
    let choices = drawn.len() as f64;
    for start in 0..cards {
        let chances = table.row_mut(start);
        for here in visited.clone() {
            let was_here = chances[here];
            for there in drawn.clone().filter(|&there| there != here) {
                let net_flow = (was_here - chances[there]) / choices;
                chances[there] += net_flow;
                chances[here] -= net_flow;
            }
        }
    }
    table
}

/// A library's sort, where each comparison says "before" with the chance `coin`. It sorts a `short`
/// list by insertion, and a longer one by merging its sorted halves.
pub(super) fn sort_by_coin(cards: usize, short: usize, coin: f64) -> Table {
    if cards < short {
        return insertion_sort(cards, coin);
    }
    let left = cards / 2;
    let right = cards - left;
    let from_left = sort_by_coin(left, short, coin).products(&merge(left, right, 1.0 - coin));
    let from_right = sort_by_coin(right, short, coin).products(&merge(right, left, coin));
    Table::new(cards, cards, |start, end| {
        if start < left { from_left.row(start)[end] } else { from_right.row(start - left)[end] }
    })
}

/// For each position of a merged list, the chance that it takes each of the `own` cards of one
/// half. While both halves have cards, that half is taken from with this `chance`.
fn merge(own: usize, other: usize, chance: f64) -> Table {
    let mut table = Table::zeros(own + other, own);
    // reached[a][b] is the chance that at some time a own cards and b others have been taken.
    let mut reached = vec![vec![0.0; other + 1]; own + 1];
    reached[0][0] = 1.0;
    for own_taken in 0..own {
        for other_taken in 0..=other {
            let here = reached[own_taken][other_taken];
            let takes_own = if other_taken < other { here * chance } else { here };
            table.row_mut(own_taken + other_taken)[own_taken] = takes_own;
            reached[own_taken + 1][other_taken] += takes_own;
            if other_taken < other {
                reached[own_taken][other_taken + 1] += here - takes_own;
            }
        }
    }
    table
}

/// The sort first keeps the cards that seem to rise already, or reverses those that seem to fall.
/// Then it puts in each of the other cards, at the place that a binary search finds.
fn insertion_sort(cards: usize, coin: f64) -> Table {
    // Where the cards so far lie, in the cases in which that first run has ended.
    let mut table = Table::zeros(cards, cards);
    let mut has_ended = 0.0;
    for sorted in 2..=cards {
        let is_last = sorted == cards;
        let rises = (1.0 - coin).powi(sorted as i32 - 1) * if is_last { 1.0 } else { coin };
        let falls = coin.powi(sorted as i32 - 1) * if is_last { 1.0 } else { 1.0 - coin };
        for card in 0..sorted {
            table.row_mut(card)[card] += rises;
            table.row_mut(card)[sorted - 1 - card] += falls;
        }
        has_ended += rises + falls;
        if !is_last {
            insert_next(&mut table, sorted, has_ended, coin);
        }
    }
    if cards == 1 { few_swaps(1, 1.0) } else { table }
}

/// Puts one more card among those that are `sorted`, in cases that together have this `weight`.
fn insert_next(table: &mut Table, sorted: usize, weight: f64, coin: f64) {
    let mut landings = vec![0.0; sorted + 1];
    search_by_coin(&mut landings, 1.0, coin);
    for card in 0..sorted {
        let chances = table.row_mut(card);
        // A card moves down one place unless the new one lands after it.
        let mut lands_after = 0.0;
        for position in (0..sorted).rev() {
            lands_after += landings[position + 1];
            chances[position + 1] += chances[position] * (1.0 - lands_after);
            chances[position] *= lands_after;
        }
    }
    for (position, landing) in landings.iter().enumerate() {
        table.row_mut(sorted)[position] = weight * landing;
    }
}

/// Shares a `chance` out among the gaps at which a binary search may end.
fn search_by_coin(gaps: &mut [f64], chance: f64, coin: f64) {
    if let [gap] = gaps {
        *gap = chance;
        return;
    }
    let (before, after) = gaps.split_at_mut(gaps.len().div_ceil(2));
    search_by_coin(before, chance * coin, coin);
    search_by_coin(after, chance * (1.0 - coin), coin);
}
