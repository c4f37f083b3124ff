//! A gift to the landlord, whose hand is a player's cards and the kitty together.
//!
//! Gifts to that player and to the kitty count towards it, so only what they leave is stacked.

use itertools::Itertools;

use super::{LANDLORD, Wish, check_supply};
use crate::Error;
use crate::doudizhu::Deal;
use crate::doudizhu::table::{Pile, Table};

/// What the landlord must hold.
#[derive(Clone, Debug)]
pub(in crate::doudizhu) struct Promise {
    /// The landlord's seat, and the kitty.
    pub holders: [usize; 2],
    /// Sets of cards, and how many of each.
    least: Vec<(Pile, usize)>,
}

impl Promise {
    /// Adds to the other holders' sorted `wishes` what must be stacked for the landlord.
    pub fn new(
        table: Table,
        seat: usize,
        asked: &[Wish],
        wishes: &mut Vec<(Wish, usize)>,
    ) -> Result<Promise, Error> {
        let holders = [seat, table.players];
        let (own, mut all): (Vec<_>, Vec<_>) =
            wishes.iter().partition(|(_, holder)| holders.contains(holder));
        let own = own.into_iter().map(|(wish, _)| wish).collect_vec();
        let mut least = Vec::new();
        for rank in 0..15 {
            let of_rank = |wishes: &[Wish]| {
                wishes.iter().copied().filter(|wish| wish.rank() == rank).collect_vec()
            };
            let (asked, own) = (of_rank(asked), of_rank(&own));
            let needed = both(&asked, &own, rank);
            all.extend(needed.iter().map(|&wish| (wish, LANDLORD)));
            wishes.extend(beyond(&needed, &own, rank).into_iter().map(|wish| (wish, LANDLORD)));

            let cards = |wish: Wish| table.pile(|place| wish.is_met_by(place));
            least
                .extend(named(&asked).dedup_with_count().map(|(count, wish)| (cards(wish), count)));
            least.push((cards(Wish::OfRank(rank)), asked.len()));
        }
        wishes.sort();
        check_supply(table, &all)?;
        Ok(Promise { holders, least })
    }

    pub fn is_kept(&self, deal: &Deal) -> bool {
        let hand = deal.piles[self.holders[0]] | deal.piles[self.holders[1]];
        self.least.iter().all(|&(cards, least)| (hand & cards).count_ones() as usize >= least)
    }
}

/// The fewest wishes for a rank that say all that two lists say of one hand.
fn both(asked: &[Wish], own: &[Wish], rank: usize) -> Vec<Wish> {
    let names = named(own).chain(named_beyond(asked, own));
    names.pad_using(asked.len().max(own.len()), |_| Wish::OfRank(rank)).collect()
}

/// What is left of `needed` once the player and the kitty have their `own`.
fn beyond(needed: &[Wish], own: &[Wish], rank: usize) -> Vec<Wish> {
    // A card that they get by rank may turn out to be a named one, so then suits are left to luck.
    let names = if own.contains(&Wish::OfRank(rank)) { vec![] } else { named_beyond(needed, own) };
    names.into_iter().pad_using(needed.len() - own.len(), |_| Wish::OfRank(rank)).collect()
}

fn named(wishes: &[Wish]) -> impl Iterator<Item = Wish> {
    wishes.iter().copied().filter(|wish| matches!(wish, Wish::Named(_))).sorted()
}

/// The named cards of `wishes` that `own` does not name too.
fn named_beyond(wishes: &[Wish], own: &[Wish]) -> Vec<Wish> {
    let pairs = named(wishes).merge_join_by(named(own), Wish::cmp);
    pairs.filter(|pair| pair.is_left()).filter_map(|pair| pair.left()).collect()
}
