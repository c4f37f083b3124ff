//! What makes some piles of cards a deal.

use deck_core::text::{plural, quote};
use deck_core::{Card, Error};
use itertools::Itertools;

use super::piles::Pile;
use crate::invalid;

/// The sizes of things at a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Table {
    pub players: usize,
    pub hand: usize,
    pub kitty: usize,
    pub decks: usize,
    /// Whether a pack is dealt one card at a time, and not a hand at a time.
    pub deals_in_turn: bool,
}

impl Table {
    pub fn cards(self) -> usize {
        self.players * self.hand + self.kitty
    }

    /// Whether this many cards are a hand, with or without the kitty.
    pub fn is_hand(self, cards: usize) -> bool {
        cards == self.hand || cards == self.hand + self.kitty
    }

    pub fn wrong_size(self, pile: &Pile) -> Error {
        let size = pile.items.len();
        let (what, expected) = match size {
            _ if size > 2 * self.hand => ("the pack", self.cards()),
            _ if size < 2 * self.kitty => ("the kitty", self.kitty),
            _ => ("a hand", self.hand),
        };
        let stray = pile.stray.as_deref().filter(|_| size < expected);
        let stray =
            stray.map(|word| format!(", and {} is not a card", quote(word))).unwrap_or_default();
        invalid(format!("{what} has {}{stray}: expected {expected}", plural(size, "card")))
    }
}

/// The cards of a pack, by what stands for them.
pub(super) struct Names<'a> {
    /// The pack in the order of its numbers, or of its cards' indexes.
    pub pack: &'a [Card],
    pub first_number: Option<u8>,
}

impl Names<'_> {
    /// Checks that each card is there once for each deck.
    pub fn check_whole(&self, items: impl Iterator<Item = u32>, decks: usize) -> Result<(), Error> {
        let mut copies = [0; 54];
        for item in items {
            copies[self.place(item)?] += 1;
        }
        let copies = &copies[..self.pack.len()];
        let Some(extra) = copies.iter().position(|&copies| copies > decks) else { return Ok(()) };
        let missing =
            copies.iter().positions(|&copies| copies < decks).map(|place| self.name(place));
        let (card, times, missing) = (self.name(extra), copies[extra], missing.format(", "));
        Err(invalid(format!("{card} is dealt {times} times; missing: {missing}")))
    }

    pub fn cards(&self, items: &[u32]) -> Result<Vec<Card>, Error> {
        let mut cards = Vec::with_capacity(items.len());
        for &item in items {
            cards.push(self.pack[self.place(item)?]);
        }
        Ok(cards)
    }

    #[inline]
    fn place(&self, item: u32) -> Result<usize, Error> {
        let first = usize::from(self.first_number.unwrap_or(0));
        let place = (item as usize).checked_sub(first).filter(|&place| place < self.pack.len());
        place.ok_or_else(|| match (self.first_number, self.pack.len()) {
            (Some(_), cards) => invalid(format!(
                "{item} is not a card: expected 0 to {} or 1 to {cards}",
                cards - 1
            )),
            (None, _) => invalid("this game has no jokers"),
        })
    }

    fn name(&self, place: usize) -> String {
        match self.first_number {
            Some(first) => format!("card {}", place + usize::from(first)),
            None => format!("{:#}", self.pack[place]),
        }
    }
}

/// Whether each run of `size` cards was sorted, in any usual way: all that share a rank, or all
/// that share a suit, lie side by side. A fair shuffle of hands does that about once in 10^9.
pub(super) fn is_sorted_in_runs(places: &[usize], size: usize) -> bool {
    // A number may count through the ranks first or through the suits, and the jokers go anywhere.
    let groupings: [fn(usize) -> usize; 4] = [|n| n / 13, |n| n % 13, |n| n / 4, |n| n % 4];
    let is_grouped = |run: &[usize], group: fn(usize) -> usize| {
        let groups = run.iter().filter(|&&place| place < 52).map(|&place| 1u32 << group(place));
        groups
            .dedup()
            .try_fold(0, |seen, group| (seen & group == 0).then_some(seen | group))
            .is_some()
    };
    groupings.into_iter().any(|group| places.chunks(size).all(|run| is_grouped(run, group)))
}
