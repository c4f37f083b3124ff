use std::fmt;

use itertools::Itertools;

use super::Category;
use super::score::score;
use crate::{Card, Error, Rank, Suit};

/// The bit that stands for every number which is no card's. It is free, since there is no card 0.
const NO_CARD: u64 = 1;

/// For each number that a byte can hold, a bit of its own if it is a card's, or else [`NO_CARD`].
static CARD_BITS: [u64; 256] = {
    let mut bits = [NO_CARD; 256];
    let mut number = 1;
    while number <= 52 {
        bits[number] = 1 << number;
        number += 1;
    }
    bits
};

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
            *slot = Hand::number_of(card)?;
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
        // Adding bits and joining them come to the same only if no bit is there twice.
        let mut sum = 0;
        let mut union = 0;
        for number in numbers {
            sum += CARD_BITS[usize::from(number)];
            union |= CARD_BITS[usize::from(number)];
        }
        let are_different = sum == union;
        let are_cards = union & NO_CARD == 0;
        if are_different && are_cards { Ok(Hand(numbers)) } else { Err(first_mistake(numbers)) }
    }

    /// The number that b519 gives a card.
    ///
    /// # Errors
    /// If it is a joker.
    pub fn number_of(card: Card) -> Result<u8, Error> {
        let (Some(suit), Some(rank)) = (card.suit(), card.rank()) else {
            return Err(Error::invalid(format!("{card} is a joker: expected one of the 52 cards")));
        };
        // b519 puts the ace first in its suit, where `Rank` has it last.
        let place_in_suit = (rank as u8 + 1) % 13;
        Ok(13 * suit as u8 + place_in_suit + 1)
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

/// The card that b519 gives this number, from 1 to 52.
fn card_of(number: u8) -> Card {
    let index = usize::from(number - 1);
    // Every rank moves down one, and the ace goes round to the top.
    let rank = Rank::ALL[(index + 12) % 13];
    Card::new(rank, Suit::ALL[index / 13])
}

/// The error for five numbers that make no hand. It names the first that is wrong.
#[cold]
fn first_mistake(numbers: [u8; 5]) -> Error {
    for (at, &number) in numbers.iter().enumerate() {
        if !(1..=52).contains(&number) {
            return Error::invalid(format!(
                "there is no card {number}: expected a number from 1 to 52"
            ));
        }
        if numbers[..at].contains(&number) {
            return Error::invalid(format!(
                "card {number} ({:#}) is there twice: expected five different cards",
                card_of(number)
            ));
        }
    }
    unreachable!("five different cards make a hand")
}
