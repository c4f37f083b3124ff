//! One fair try at a deal in which some cards are promised.

use itertools::Itertools;

use super::{LANDLORD, Promise, Wish};
use crate::Rng;
use crate::counting::{binomial, ones};
use crate::doudizhu::Deal;
use crate::doudizhu::table::{Pile, SMALL_JOKER_RANK, SORTED_STACK, Stack, Table};

/// Which cards are stacked, and at which turns of the deal.
#[derive(Clone, Debug)]
pub(in crate::doudizhu) struct Plan {
    table: Table,
    claims: Vec<Claim>,
    /// The turns of the deal that no claim takes.
    open_turns: Vec<usize>,
    /// What the landlord must hold, if anything.
    promise: Option<Promise>,
    /// The landlord's turns that no claim of that player or of the kitty takes.
    landlord_turns: Vec<usize>,
}

/// All of one holder's equal wishes, such as those for two threes.
#[derive(Clone, Debug)]
struct Claim {
    wish: Wish,
    holder: usize,
    /// The cards that will do.
    pool: Pile,
    /// How many of them the holder must get.
    wanted: usize,
    /// The turns at which they are stacked. There are none if they are left to luck.
    turns: Vec<usize>,
}

impl Plan {
    /// `wishes` come sorted, each with its holder. A claim for up to `most_by_luck` cards of an
    /// ordinary rank is not stacked, since a shuffle will often meet it anyway.
    pub fn new(
        table: Table,
        wishes: &[(Wish, usize)],
        most_by_luck: usize,
        promise: Option<Promise>,
    ) -> Plan {
        let landlords_parts: &[usize] = match &promise {
            Some(promise) => &promise.holders,
            None => &[],
        };
        let mut open_turns = (0..table.cards()).collect_vec();
        let mut landlord_turns = Vec::new();
        let mut claims = Vec::new();

        let mut counted_wishes = wishes.iter().dedup_with_count().collect_vec();
        // The landlord's claims come last, and take the turns that the others leave.
        counted_wishes.sort_by_key(|&(_, &(_, holder))| holder == LANDLORD);
        for (wanted, &(wish, holder)) in counted_wishes {
            let holders = if holder == LANDLORD { landlords_parts } else { &[holder] };
            let mut turns = holders.iter().flat_map(|&holder| table.turns(holder)).collect_vec();
            turns.retain(|turn| open_turns.contains(turn));
            if holder == LANDLORD && landlord_turns.is_empty() {
                landlord_turns.clone_from(&turns);
            }

            let is_kitty = holder == table.players;
            let is_left_to_luck = matches!(wish, Wish::OfRank(..SMALL_JOKER_RANK))
                && wanted <= most_by_luck
                && !is_kitty
                && !landlords_parts.contains(&holder);
            turns.truncate(if is_left_to_luck { 0 } else { wanted });
            open_turns.retain(|turn| !turns.contains(turn));
            claims.push(Claim { wish, holder, pool: wish.cards(table), wanted, turns });
        }
        claims.sort_by_key(|claim| (claim.wish, claim.holder));
        Plan { table, claims, open_turns, promise, landlord_turns }
    }

    /// Puts the claimed cards at their turns, and shuffles the rest into the open ones.
    pub fn stack_and_shuffle(&self, rng: &mut Rng) -> Deal {
        let mut stack = SORTED_STACK;
        let mut left: Pile = (1 << self.table.cards()) - 1;
        for claim in &self.claims {
            let taken = fill_turns(&mut stack, &claim.turns, claim.pool & left, rng);
            left &= !taken;
        }
        fill_turns(&mut stack, &self.open_turns, left, rng);

        // The landlord's cards may lie anywhere in the player's hand and the kitty.
        let mut cards = self.landlord_turns.iter().map(|&turn| stack[turn]).collect_vec();
        rng.shuffle(&mut cards);
        for (&turn, card) in self.landlord_turns.iter().zip(cards) {
            stack[turn] = card;
        }
        Deal::from_stack(self.table, stack)
    }

    /// A deal by this plan alone, so that each plan can be tested by itself.
    #[cfg(test)]
    pub fn try_until_kept(&self, rng: &mut Rng) -> Deal {
        loop {
            let deal = self.stack_and_shuffle(rng);
            if self.keeps(&deal, rng) {
                return deal;
            }
        }
    }

    /// Whether to keep a try. Stacking favours hands with spares: a hand that was promised
    /// two threes and holds four can be stacked in six ways. Keeping it one time in six
    /// evens that out.
    pub fn keeps(&self, deal: &Deal, rng: &mut Rng) -> bool {
        // Each holder's cards, less those that earlier claims have accounted for.
        let mut unclaimed = [0; LANDLORD + 1];
        unclaimed[..LANDLORD].copy_from_slice(&deal.piles);
        for &turn in &self.landlord_turns {
            unclaimed[LANDLORD] |= 1 << deal.stack[turn];
        }
        for claim in &self.claims {
            let cards: Pile = unclaimed[claim.holder] & claim.pool;
            let held = cards.count_ones() as usize;
            if held < claim.wanted {
                return false;
            }
            let stacked = claim.turns.len();
            let ways = binomial(held, stacked) as u64;
            if ways > 1 && rng.below(ways) != 0 {
                return false;
            }
            for card in ones(cards).take(stacked) {
                unclaimed[claim.holder] &= !(1 << card);
            }
        }
        self.promise.as_ref().is_none_or(|promise| promise.is_kept(deal))
    }
}

/// Puts a random card from `pool` at each of some turns, and gives the cards that it took.
fn fill_turns(stack: &mut Stack, turns: &[usize], pool: Pile, rng: &mut Rng) -> Pile {
    if turns.is_empty() {
        return 0;
    }
    let mut cards = ones(pool).collect_vec();
    rng.shuffle(&mut cards);
    let mut taken = 0;
    for (&turn, card) in turns.iter().zip(cards) {
        stack[turn] = card as u8;
        taken |= 1 << card;
    }
    taken
}
