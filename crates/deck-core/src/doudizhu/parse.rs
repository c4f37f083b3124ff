//! A deal that was made elsewhere: built from its hands, or read from text.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::Deal;
use super::table::{ORDER, SORTED_STACK, Table};
use crate::text::{plain, plural};
use crate::{Card, Error};

impl Deal {
    /// The deal with these three or four hands and this kitty. A hand that is larger by
    /// the kitty's cards is the landlord's.
    ///
    /// # Errors
    /// If a hand or the kitty has the wrong size, or a card is dealt too often.
    pub fn new(hands: &[impl AsRef<[Card]>], kitty: &[Card]) -> Result<Deal, Error> {
        let table = Table::new(hands.len())?;
        let mut piles = hands.iter().map(|hand| hand.as_ref().to_vec()).collect_vec();
        let landlord = piles.iter().position(|hand| hand.len() == table.hand_size() + kitty.len());
        piles.push(kitty.to_vec());
        check_size("the kitty", kitty, table.kitty_size())?;
        if let Some(seat) = landlord {
            take_kitty_out(&mut piles[seat], kitty)?;
        }
        for (hand, player) in piles.iter().zip(1..=table.players) {
            check_size(format_args!("player {player}"), hand, table.hand_size())?;
        }

        // Put each card at a turn that serves its holder. Of twins, the first seen is the lower.
        let mut stack = SORTED_STACK;
        let mut copies = [0; 54];
        for (holder, pile) in piles.iter().enumerate() {
            for (turn, &card) in table.turns(holder).zip(pile) {
                let place = PLACES[card.index()];
                if copies[place] == table.decks() {
                    return Err(dealt_too_often(card, &piles, table));
                }
                stack[turn] = (place * table.decks() + copies[place]) as u8;
                copies[place] += 1;
            }
        }
        Ok(Deal { landlord, ..Deal::from_stack(table, stack) })
    }
}

/// By a card's index, its place in [`ORDER`].
const PLACES: [usize; 54] = {
    let mut places = [0; 54];
    let mut place = 0;
    while place < 54 {
        places[ORDER[place].index()] = place;
        place += 1;
    }
    places
};

/// Leaves the landlord's hand as it was before the kitty was added.
fn take_kitty_out(hand: &mut Vec<Card>, kitty: &[Card]) -> Result<(), Error> {
    for card in kitty {
        let Some(at) = hand.iter().position(|held| held == card) else {
            let message = format!("the landlord's hand lacks {card:#}, from the kitty");
            return Err(Error::invalid(message));
        };
        hand.remove(at);
    }
    Ok(())
}

fn check_size(holder: impl fmt::Display, cards: &[Card], size: usize) -> Result<(), Error> {
    if cards.len() == size {
        return Ok(());
    }
    Err(Error::invalid(format!("{holder} has {}: expected {size}", plural(cards.len(), "card"))))
}

/// The error for a card that the piles hold too often. It names those that they lack, too.
fn dealt_too_often(card: Card, piles: &[Vec<Card>], table: Table) -> Error {
    let mut copies = [0; 54];
    for held in piles.iter().flatten() {
        copies[held.index()] += 1;
    }
    let missing = ORDER.iter().filter(|other| copies[other.index()] < table.decks());
    let missing = missing.map(|other| format!("{other:#}")).join(", ");
    let times = copies[card.index()];
    Error::invalid(format!("{card:#} is dealt {times} times; missing: {missing}"))
}

/// The hands and then the kitty, parted by slashes: `H3 C3 … / S3 D4 … / D3 S4 … / H2 HQ S7`.
impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hand in self.hands() {
            write!(f, "{} / ", hand.format(" "))?;
        }
        write!(f, "{}", self.kitty().format(" "))
    }
}

/// Reads the hands and then the kitty, parted by slashes or line ends. Cards are written as
/// people type them, with commas or spaces between. A label up to a colon, and brackets,
/// are passed over.
impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Deal, Error> {
        let mut piles = Vec::new();
        for pile in text.split(['/', '\n', '\r']) {
            if !pile.trim().is_empty() {
                piles.push(read_pile(pile)?);
            }
        }
        let kitty = piles.pop().unwrap_or_default();
        Deal::new(&piles, &kitty)
    }
}

/// Reads one hand, or the kitty.
fn read_pile(text: &str) -> Result<Vec<Card>, Error> {
    let text = text.chars().map(plain).collect::<String>().to_uppercase();
    let after_label = text.rsplit(':').next().unwrap_or_default();
    // Spaces part the cards, so the one in `Big Joker` must go.
    let cards = after_label.replace(" JOKER", "JOKER");
    let words = cards.split([' ', ',', '[', ']']).filter(|word| !word.is_empty());
    words.map(str::parse).collect()
}
