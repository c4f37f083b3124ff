//! The mistakes that are made without a shuffle. They seldom favour a card or a place, and show
//! most in which cards end up together. Their tables come from making the mistake many times.

use itertools::iproduct;

use super::dealings::{Dealing, Serving};
use crate::Rng;
use crate::fairness::coin::coin;
use crate::fairness::mistake::Mistake;
use crate::fairness::pair_tally::{PairTally, Relation};
use crate::fairness::shape::DealShape;
use crate::fairness::table::Table;

/// How many deals are made for each table.
pub(super) const SIMULATED: u64 = 20_000;

/// What a program does when the player that it drew has no room.
#[derive(Clone, Copy)]
enum WhenFull {
    DrawsAgain,
    TakesNext,
}

/// One form of a mistake, and the tables that it predicts. Each has a row for each position of the
/// new pack.
pub(super) struct BadDraw {
    pub mistake: Mistake,
    /// The chance that the card goes to each pile.
    pub holders: Table,
    /// The chance that it shares a pile with each other card.
    pub together: Table,
}

/// Every form that is looked for.
pub(super) fn all(shape: &DealShape) -> Vec<BadDraw> {
    let mut suspects = Vec::new();
    if shape.players() > 1 {
        // A kitty may be set aside first, or be drawn like one more player.
        let mut served = vec![shape.players(), shape.sizes.len()];
        served.dedup();
        for (served, when_full) in iproduct!(served, [WhenFull::DrawsAgain, WhenFull::TakesNext]) {
            suspects.push(simulate(Mistake::PlayerWithRoom, shape, |rng| {
                to_players_with_room(shape, served, when_full, rng)
            }));
        }
    }
    for serving in [Serving::InBlocks, Serving::InTurn] {
        let holders = Dealing::from_top(shape, serving, false).holders(shape.cards());
        // Either each turn of the deal draws a card, or each card draws a turn.
        suspects.push(simulate(Mistake::NextFreeSlot, shape, |rng| {
            let mut by_card = holders.clone();
            for (turn, card) in next_free_slots(shape.cards(), rng).into_iter().enumerate() {
                by_card[card] = holders[turn];
            }
            by_card
        }));
        suspects.push(simulate(Mistake::NextFreeSlot, shape, |rng| {
            next_free_slots(shape.cards(), rng).into_iter().map(|turn| holders[turn]).collect()
        }));
    }
    suspects
}

/// Counts many deals, each of which `deal` gives as the holder of each card.
fn simulate(mistake: Mistake, shape: &DealShape, deal: impl Fn(&mut Rng) -> Vec<usize>) -> BadDraw {
    let mut rng = coin();
    let mut holders = Table::zeros(shape.cards(), shape.sizes_with_rest().len());
    let mut together = PairTally::new(shape.cards(), Relation::SamePile);
    for _ in 0..SIMULATED {
        let dealt = deal(&mut rng);
        for (card, &holder) in dealt.iter().enumerate() {
            holders.row_mut(card)[holder] += 1.0 / SIMULATED as f64;
        }
        together.add(dealt.iter().map(|&holder| PairTally::pile(holder, shape.sizes.len())));
    }
    BadDraw { mistake, holders, together: together.rates(SIMULATED) }
}

/// Gives each card to a random one of the first `served` piles that has room. The other piles get
/// their cards fairly, beforehand.
fn to_players_with_room(
    shape: &DealShape,
    served: usize,
    when_full: WhenFull,
    rng: &mut Rng,
) -> Vec<usize> {
    let mut holders = Dealing::from_top(shape, Serving::InBlocks, false).holders(shape.cards());
    rng.shuffle(&mut holders);
    let mut room = shape.sizes[..served].to_vec();
    for holder in holders.iter_mut().filter(|holder| **holder < served) {
        let mut drawn = rng.below(served as u64) as usize;
        while room[drawn] == 0 {
            drawn = match when_full {
                WhenFull::DrawsAgain => rng.below(served as u64) as usize,
                WhenFull::TakesNext => (drawn + 1) % served,
            };
        }
        room[drawn] -= 1;
        *holder = drawn;
    }
    holders
}

/// Every slot, in the order in which they are taken if a clash moves on to the next free one.
fn next_free_slots(slots: usize, rng: &mut Rng) -> Vec<usize> {
    let mut is_taken = vec![false; slots];
    let mut taken = Vec::with_capacity(slots);
    for _ in 0..slots {
        let mut slot = rng.below(slots as u64) as usize;
        while is_taken[slot] {
            slot = if slot + 1 == slots { 0 } else { slot + 1 };
        }
        is_taken[slot] = true;
        taken.push(slot);
    }
    taken
}
