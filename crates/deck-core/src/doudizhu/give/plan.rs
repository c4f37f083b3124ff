//! One fair try at a deal in which some cards are promised.

use itertools::Itertools;

use super::{LANDLORD, Promise, Wish};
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
    promise: Option<Promise>,
    /// The landlord's turns that no claim of that player or of the kitty takes.
    landlord_turns: Vec<usize>,
}

/// One holder's right to some cards from a small pool, such as the threes.
#[derive(Clone, Debug)]
struct Claim {
    wish: Wish,
    holder: usize,
    pool: Pile,
    wanted: usize,
    /// The turns at which they are stacked. There are none if they are left to luck.
    turns: Vec<usize>,
}

impl Plan {
    /// `wishes` come sorted, each with its holder. A holder's wish for no more than `lucky`
    /// cards of a rank is not stacked.
    pub fn new(
        table: Table,
        wishes: &[(Wish, usize)],
        lucky: usize,
        promise: Option<Promise>,
    ) -> Plan {
        let landlords = promise.as_ref().map_or(&[][..], |promise| &promise.holders);
        let mut open_turns = (0..table.cards()).collect_vec();
        let (mut claims, mut landlord_turns) = (Vec::new(), Vec::new());
        // The landlord's claims take the turns that the others leave.
        let in_turn =
            wishes.iter().dedup_with_count().sorted_by_key(|(_, wish)| wish.1 == LANDLORD);
        for (wanted, &(wish, holder)) in in_turn {
            let may_be_lucky = holder != table.players && !landlords.contains(&holder);
            let is_lucky = matches!(wish, Wish::OfRank(..13)) && wanted <= lucky && may_be_lucky;
            let holders = if holder == LANDLORD { landlords } else { &[holder] };
            let turns = holders.iter().flat_map(|&holder| table.turns(holder));
            let open = turns.filter(|turn| open_turns.contains(turn)).collect_vec();
            if holder == LANDLORD && landlord_turns.is_empty() {
                landlord_turns.clone_from(&open);
            }
            let turns = open[..if is_lucky { 0 } else { wanted }].to_vec();
            open_turns.retain(|turn| !turns.contains(turn));
            let pool = table.pile(|place| wish.is_met_by(place));
            claims.push(Claim { wish, holder, pool, wanted, turns });
        }
        claims.sort_by_key(|claim| (claim.wish, claim.holder));
        Plan { table, claims, open_turns, promise, landlord_turns }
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
        // The landlord's cards may lie anywhere in the player's hand and the kitty.
        let mut cards = self.landlord_turns.iter().map(|&turn| stack[turn]).collect_vec();
        rng.shuffle(&mut cards);
        self.landlord_turns.iter().zip(cards).for_each(|(&turn, card)| stack[turn] = card);
        Deal::from_stack(self.table, stack)
    }

    /// Whether to keep a try. Stacking favours hands with spares: a hand that was promised
    /// two threes and holds four can be stacked in six ways. Keeping it one time in six
    /// evens that out.
    pub fn keeps(&self, deal: &Deal, rng: &mut Rng) -> bool {
        let mut unclaimed = [0; LANDLORD + 1];
        unclaimed[..LANDLORD].copy_from_slice(&deal.piles);
        unclaimed[LANDLORD] = self.landlord_turns.iter().map(|&turn| 1 << deal.stack[turn]).sum();
        let is_even = self.claims.iter().all(|claim| {
            let cards = unclaimed[claim.holder] & claim.pool;
            let held = cards.count_ones() as usize;
            ones(cards)
                .take(claim.turns.len())
                .for_each(|card| unclaimed[claim.holder] ^= 1 << card);
            let ways = binomial(held, claim.turns.len()) as u64;
            held >= claim.wanted && (ways == 1 || rng.below(ways) == 0)
        });
        is_even && self.promise.as_ref().is_none_or(|promise| promise.is_kept(deal))
    }
}
