//! The rules that a deal must keep: no card too often, none lost, and piles of the right sizes.

use std::hash::BuildHasher;

use deck_core::Seed;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::bag::Bag;
use super::table::Table;
use crate::printed::dealt::Name;
use crate::printed::problem::Problem;

pub(super) struct Rules {
    pub table: Table,
    pub names: Vec<Name>,
    pack: Bag,
}

/// A legal deal.
pub(super) struct Deal {
    /// The hands by seat and then any kitty, each in the order in which it was printed.
    pub piles: Vec<Vec<u8>>,
    /// Whether the kitty was printed in a hand, which may have been sorted again for it.
    pub is_kitty_taken: bool,
}

impl Rules {
    pub fn new(table: Table, names: Vec<Name>) -> Rules {
        let mut pack = Bag::of(&[]);
        for (card, name) in (0..=u8::MAX).zip(&names) {
            pack.add(&vec![card; name.copies]);
        }
        Rules { table, names, pack }
    }

    /// Makes a deal of the hands, and of the kitty if that was printed by itself.
    pub fn deal(
        &self,
        mut hands: Vec<Vec<u8>>,
        mut kitty: Option<Vec<u8>>,
    ) -> Result<Deal, Problem> {
        let table = &self.table;
        let landlord = self.landlord(&hands);
        if let Some(seat) = landlord {
            let kitty = kitty.get_or_insert_with(|| kitty_by_lot(&hands, seat, table.kitty));
            let mut taken = Bag::of(kitty);
            if Bag::of(&hands[seat]).shared(kitty) == kitty.len() {
                hands[seat].retain(|&card| !taken.take(card));
            }
        }
        if !table.hands.iter().all_equal() {
            hands = in_order_of_size(hands, &table.hands);
        }
        let mut piles = hands;
        let is_kitty_left_out = table.kitty > 0 && kitty.is_none() && table.dealt() == table.pack;
        piles.extend(kitty);
        let rest = self.rest(&piles)?;
        if is_kitty_left_out && piles.iter().map(Vec::len).eq(table.hands.iter().copied()) {
            piles.push(rest.cards());
        } else if !piles.iter().map(Vec::len).eq(table.sizes()) {
            if table.dealt() == table.pack && !is_kitty_left_out && !rest.is_empty() {
                return Err(Problem::Missing(self.texts(&rest)));
            }
            let found = piles.iter().map(Vec::len).collect();
            return Err(Problem::Sizes { found, expected: table.sizes() });
        }
        Ok(Deal { piles, is_kitty_taken: landlord.is_some() })
    }

    /// The one hand that is larger by the kitty's size, if there is one.
    pub fn landlord(&self, hands: &[Vec<u8>]) -> Option<usize> {
        let with_kitty = self.table.hands.first()? + self.table.kitty;
        let in_hands: usize = hands.iter().map(Vec::len).sum();
        if self.table.kitty == 0 || in_hands != self.table.dealt() {
            return None;
        }
        hands.iter().positions(|hand| hand.len() == with_kitty).exactly_one().ok()
    }

    /// The cards of the pack that are in none of these piles, unless one is in them too often.
    pub fn rest<Cards: AsRef<[u8]>>(&self, piles: &[Cards]) -> Result<Bag, Problem> {
        let cards = || piles.iter().flat_map(|pile| pile.as_ref().iter().copied());
        let mut rest = self.pack.clone();
        let mut repeated = None;
        for pile in piles {
            for &card in pile.as_ref() {
                if !rest.take(card) {
                    repeated.get_or_insert(card);
                }
            }
        }
        let Some(card) = repeated else { return Ok(rest) };
        let is_whole_pack = cards().count() + self.table.kitty >= self.table.pack;
        Err(Problem::Repeated {
            card: self.names[usize::from(card)].text.clone(),
            times: cards().filter(|&other| other == card).count(),
            missing: if is_whole_pack { self.texts(&rest) } else { Vec::new() },
        })
    }

    /// The names of some cards, for a message.
    pub fn texts(&self, cards: &Bag) -> Vec<String> {
        cards.cards().into_iter().map(|card| self.names[usize::from(card)].text.clone()).collect()
    }
}

/// Draws a kitty from the hand that took it. That keeps a fair deal fair. The deal itself seeds the
/// draw, so the same output always reads the same.
fn kitty_by_lot(hands: &[Vec<u8>], landlord: usize, size: usize) -> Vec<u8> {
    let mut cards = hands[landlord].clone();
    Seed::from(FxBuildHasher.hash_one(hands)).rng(0).shuffle(&mut cards);
    cards.truncate(size);
    cards
}

/// Puts hands of different sizes in the order of `sizes`, so far as they have those sizes.
fn in_order_of_size(mut hands: Vec<Vec<u8>>, sizes: &[usize]) -> Vec<Vec<u8>> {
    let mut ordered = Vec::new();
    for &size in sizes {
        if let Some(at) = hands.iter().position(|hand| hand.len() == size) {
            ordered.push(hands.remove(at));
        }
    }
    ordered.extend(hands);
    ordered
}
