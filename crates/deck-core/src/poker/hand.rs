use std::fmt;

use itertools::Itertools;

use super::Category;
use super::score::score;
use crate::{Card, Error, Rank, Suit};

/// Five different cards, none a joker, in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand(pub(super) [u8; 5]);

impl Hand {
    /// A hand of these cards.
    ///
    /// # Errors
    /// If one is a joker, or is there twice.
    pub fn new(cards: [Card; 5]) -> Result<Hand, Error> {
        let mut numbers = [0; 5];
        for (slot, card) in numbers.iter_mut().zip(cards) {
            *slot = number_of(card)?;
        }
        Hand::from_numbers(numbers)
    }

    /// A hand of b519's card numbers: 1-13 are the spades from ace to king, 14-26 the
    /// hearts, 27-39 the diamonds and 40-52 the clubs.
    ///
    /// # Errors
    /// If a number is not from 1 to 52, or is there twice.
    #[inline]
    pub fn from_numbers(numbers: [u8; 5]) -> Result<Hand, Error> {
        let mut seen = 0u64;
        for number in numbers {
            if !(1..=52).contains(&number) || seen >> number & 1 == 1 {
                return Err(refuse(number));
            }
            seen |= 1 << number;
        }
        Ok(Hand(numbers))
    }

    /// The cards.
    pub fn cards(self) -> [Card; 5] {
        self.0.map(card_of)
    }

    /// The cards as b519 numbers them.
    pub fn numbers(self) -> [u8; 5] {
        self.0
    }

    /// What the hand is worth.
    #[inline]
    pub fn category(self) -> Category {
        Category::ALL[usize::from(score(self.0))]
    }
}

/// The hand as a line of b519's input: `3 44 4 19 7`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().join(" "))
    }
}

pub(super) fn number_of(card: Card) -> Result<u8, Error> {
    match card.suit().zip(card.rank()) {
        // b519 puts the ace first in its suit.
        Some((suit, rank)) => Ok(13 * suit as u8 + (rank as u8 + 1) % 13 + 1),
        None => Err(Error::invalid(format!("{card} is a joker: expected one of the 52 cards"))),
    }
}

fn card_of(number: u8) -> Card {
    let index = usize::from(number - 1);
    Card::new(Rank::ALL[(index + 12) % 13], Suit::ALL[index / 13])
}

#[cold]
fn refuse(number: u8) -> Error {
    Error::invalid(match number {
        1..=52 => format!(
            "card {number} ({:#}) is there twice: expected five different cards",
            card_of(number)
        ),
        _ => format!("there is no card {number}: expected a number from 1 to 52"),
    })
}
