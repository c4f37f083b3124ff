//! Hands as lists in brackets.

use deck_core::doudizhu::Deal;
use deck_core::{Card, CardSet, Error, ErrorKind};
use itertools::Itertools;

use crate::padded::{Padded, Pen};

/// The bytes that are kept for each card's name.
const PADDED: usize = 32;
/// The landlord's, in the two-deck game.
const LARGEST_HAND: usize = 33;

/// Writes a deal's hands as lists in brackets, such as `[♠3, ♥10]`, quickly.
#[derive(Clone, Debug)]
pub struct CardLists {
    /// By the card's index: its name and the separator.
    names: [Padded<PADDED>; 54],
    separator_len: usize,
    /// The most bytes that the names in one hand can take.
    longest_list: usize,
}

impl CardLists {
    /// Lists that call each card by its `name`, with `separator` between two.
    ///
    /// # Errors
    /// If a name and the separator come to more than 31 bytes.
    pub fn new(name: impl Fn(Card) -> String, separator: &str) -> Result<CardLists, Error> {
        let mut names = [Padded::EMPTY; 54];
        for card in CardSet::WITH_JOKERS {
            let text = name(card) + separator;
            if text.len() >= PADDED {
                let message = format!("the name of {card} is past the limit of 31 bytes");
                return Err(Error::new(ErrorKind::Limit, message));
            }
            names[card.index()] = text.bytes().fold(Padded::EMPTY, Padded::and);
        }
        let lengths_in_two_decks = names.iter().chain(&names).map(Padded::len);
        let longest_list = lengths_in_two_decks.k_largest(LARGEST_HAND).sum();
        Ok(CardLists { names, separator_len: separator.len(), longest_list })
    }

    /// Appends the hand of a player, counted from 1.
    ///
    /// # Panics
    /// If there is no such player.
    #[inline]
    pub fn write_hand(&self, deal: &Deal, player: usize, out: &mut Vec<u8>) {
        self.write(deal.hand(player), out);
    }

    /// Appends the kitty.
    #[inline]
    pub fn write_kitty(&self, deal: &Deal, out: &mut Vec<u8>) {
        self.write(deal.kitty(), out);
    }

    #[inline]
    fn write(&self, cards: impl Iterator<Item = Card>, out: &mut Vec<u8>) {
        Pen::append::<PADDED>(out, self.longest_list + 1, |pen| {
            pen.byte(b'[');
            cards.for_each(|card| pen.text(&self.names[card.index()]));
        });
        // The last name needs no separator.
        out.truncate(out.len() - self.separator_len);
        out.push(b']');
    }
}
