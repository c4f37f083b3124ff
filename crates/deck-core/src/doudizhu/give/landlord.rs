//! A gift to the landlord, whose hand is a player's cards and the kitty together.
//!
//! Gifts to that player and to the kitty count towards it, so only what they leave is stacked.

use itertools::{EitherOrBoth, Itertools};

use super::{LANDLORD, Wish, check_supply};
use crate::Error;
use crate::doudizhu::Deal;
use crate::doudizhu::table::{Pile, RANK_LETTERS, Table};

/// What the landlord must hold.
#[derive(Clone, Debug)]
pub(in crate::doudizhu) struct Promise {
    /// The two parts of the landlord's hand: a seat, and the kitty.
    pub holders: [usize; 2],
    /// Sets of cards, each with the least number of them that the landlord must hold.
    least: Vec<(Pile, usize)>,
}

impl Promise {
    /// The promise of the `asked` cards to a landlord at `seat`. It adds to the other holders'
    /// sorted `wishes` what must be stacked for the landlord.
    pub fn new(
        table: Table,
        seat: usize,
        asked: &[Wish],
        wishes: &mut Vec<(Wish, usize)>,
    ) -> Result<Promise, Error> {
        let holders = [seat, table.players];
        let mut of_parts = Vec::new();
        // Every card that is needed, once, with the landlord in place of the two parts.
        let mut demand = Vec::new();
        for &(wish, holder) in wishes.iter() {
            if holders.contains(&holder) {
                of_parts.push(wish);
            } else {
                demand.push((wish, holder));
            }
        }

        let mut least = Vec::new();
        for rank in 0..RANK_LETTERS.len() {
            let asked = of_rank(asked, rank);
            let of_parts = of_rank(&of_parts, rank);
            let needed = merged(&asked, &of_parts, rank);
            for &wish in &needed {
                demand.push((wish, LANDLORD));
            }
            for wish in still_needed(&needed, &of_parts, rank) {
                wishes.push((wish, LANDLORD));
            }
            for (count, wish) in named(&asked).dedup_with_count() {
                least.push((wish.cards(table), count));
            }
            least.push((Wish::OfRank(rank).cards(table), asked.len()));
        }
        wishes.sort();
        check_supply(table, &demand)?;
        Ok(Promise { holders, least })
    }

    /// Whether the landlord holds all that was promised.
    pub fn is_kept(&self, deal: &Deal) -> bool {
        let [seat, kitty] = self.holders;
        let hand = deal.piles[seat] | deal.piles[kitty];
        self.least.iter().all(|&(cards, least)| (hand & cards).count_ones() as usize >= least)
    }
}

/// The wishes for one rank, by name or not.
fn of_rank(wishes: &[Wish], rank: usize) -> Vec<Wish> {
    wishes.iter().copied().filter(|wish| wish.rank() == rank).collect()
}

/// The fewest wishes for a rank that say all that two lists say of one hand.
fn merged(asked: &[Wish], of_parts: &[Wish], rank: usize) -> Vec<Wish> {
    let mut wishes = named(of_parts).collect_vec();
    wishes.extend(named_only_in(asked, of_parts));
    while wishes.len() < asked.len().max(of_parts.len()) {
        wishes.push(Wish::OfRank(rank));
    }
    wishes
}

/// What is left of the `needed` cards of a rank, once the player and the kitty have their own.
fn still_needed(needed: &[Wish], of_parts: &[Wish], rank: usize) -> Vec<Wish> {
    // A card that they get by rank may turn out to be a named one, so then suits are left to luck.
    let has_wish_by_rank = of_parts.contains(&Wish::OfRank(rank));
    let mut wishes = if has_wish_by_rank { Vec::new() } else { named_only_in(needed, of_parts) };
    while wishes.len() < needed.len() - of_parts.len() {
        wishes.push(Wish::OfRank(rank));
    }
    wishes
}

/// The wishes that name a card, in order.
fn named(wishes: &[Wish]) -> impl Iterator<Item = Wish> {
    wishes.iter().copied().filter(|wish| matches!(wish, Wish::Named(_))).sorted()
}

/// The cards that `wishes` names, less those that `others` names too.
fn named_only_in(wishes: &[Wish], others: &[Wish]) -> Vec<Wish> {
    let mut unmatched = Vec::new();
    for pair in named(wishes).merge_join_by(named(others), Wish::cmp) {
        if let EitherOrBoth::Left(wish) = pair {
            unmatched.push(wish);
        }
    }
    unmatched
}
