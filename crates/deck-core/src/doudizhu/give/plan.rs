//! One fair try at a deal in which some cards are promised.

use itertools::Itertools;

use super::gift::Wish;
use crate::Rng;
use crate::counting::{binomial, ones};
use crate::doudizhu::Deal;
use crate::doudizhu::table::{Pile, Table, sorted_stack};

#[derive(Clone, Debug)]
pub(in crate::doudizhu) struct Plan {
    table: Table,
    claims: Vec<Claim>,
    /// The turns of the deal that no claim takes.
    open_turns: Vec<usize>,
}

/// One holder's right to some cards from a small pool, such as the threes.
#[derive(Clone, Debug)]
struct Claim {
    holder: usize,
    pool: Pile,
    wanted: usize,
    /// The turns at which they are stacked. There are none if they are left to luck.
    turns: Vec<usize>,
}

impl Plan {
    /// `wishes` come sorted, each with its holder. A holder's wish for no more than `lucky`
    /// cards of a rank is not stacked.
    pub fn new(table: Table, wishes: &[(Wish, usize)], lucky: usize) -> Plan {
        let mut open_turns = (0..table.cards()).collect_vec();
        let mut claims = Vec::new();
        for (wanted, &(wish, holder)) in wishes.iter().dedup_with_count() {
            let is_lucky =
                matches!(wish, Wish::OfRank(..13)) && wanted <= lucky && holder < table.players;
            let open = table.turns(holder).filter(|turn| open_turns.contains(turn));
            let turns = open.take(if is_lucky { 0 } else { wanted }).collect_vec();
            open_turns.retain(|turn| !turns.contains(turn));
            claims.push(Claim {
                holder,
                pool: table.pile(|place| wish.is_met_by(place)),
                wanted,
                turns,
            });
        }
        Plan { table, claims, open_turns }
    }

    /// Puts the claimed cards at their turns, and shuffles the rest into the open ones.
    pub fn stack_and_shuffle(&self, rng: &mut Rng) -> Deal {
        let mut stack = sorted_stack();
        let mut left = (1 << self.table.cards()) - 1;
        let claims = self.claims.iter().map(|claim| (claim.pool, &claim.turns));
        for (pool, turns) in
            claims.chain([(left, &self.open_turns)]).filter(|(_, turns)| !turns.is_empty())
        {
            let mut pool = ones(pool & left).collect_vec();
            rng.shuffle(&mut pool);
            for (&turn, card) in turns.iter().zip(pool) {
                stack[turn] = card as u16;
                left ^= 1 << card;
            }
        }
        Deal::from_stack(self.table, stack)
    }

    /// Whether to keep a try. Stacking favours hands with spares: a hand that was promised
    /// two threes and holds four can be stacked in six ways. Keeping it one time in six
    /// evens that out.
    pub fn keeps(&self, deal: &Deal, rng: &mut Rng) -> bool {
        let mut unclaimed = deal.piles;
        self.claims.iter().all(|claim| {
            let held = (unclaimed[claim.holder] & claim.pool).count_ones() as usize;
            claim.turns.iter().for_each(|&turn| unclaimed[claim.holder] ^= 1 << deal.stack[turn]);
            let ways = binomial(held, claim.turns.len()) as u64;
            held >= claim.wanted && (ways == 1 || rng.below(ways) == 0)
        })
    }
}
