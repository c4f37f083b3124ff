use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::text::{plain, quote};
use crate::{Error, Rank, Suit};

/// One of the 52 cards, or one of the two jokers.
///
/// Cards compare by suit, then by rank, with the jokers last.
///
/// ```
/// use deck_core::{Card, Rank, Suit};
///
/// let ten = Card::new(Rank::Ten, Suit::Hearts);
/// for typed in ["HT", "th", "10h", "♥10", "10♥"] {
///     assert_eq!(typed.parse(), Ok(ten));
/// }
/// assert_eq!(format!("{ten} {ten:#}"), "HT ♥10");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The small, or black, joker: `BJ`.
    pub const SMALL_JOKER: Card = Card(52);
    /// The big, or red, joker: `RJ`.
    pub const BIG_JOKER: Card = Card(53);

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(13 * suit as u8 + rank as u8)
    }

    /// The card's rank. A joker has none.
    pub fn rank(self) -> Option<Rank> {
        self.suit().map(|_| Rank::ALL[self.index() % 13])
    }

    /// The card's suit. A joker has none.
    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self.index() / 13).copied()
    }

    /// The card's place in order, from 0 to 53, for use as an index into a table.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Card {
        debug_assert!(index < 54);
        Card(index as u8)
    }
}

/// The suit letter and rank (`HT`, `BJ`), or with `{:#}` the card as people read it
/// (`♥10`, `Small Joker`).
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_small = *self == Card::SMALL_JOKER;
        match (self.suit().zip(self.rank()), f.alternate()) {
            (Some((suit, rank)), false) => f.pad(&format!("{}{}", suit.letter(), rank.letter())),
            (Some((suit, rank)), true) => f.pad(&format!("{}{rank}", suit.symbol())),
            (None, false) => f.pad(if is_small { "BJ" } else { "RJ" }),
            (None, true) => f.pad(if is_small { "Small Joker" } else { "Big Joker" }),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Reads a card as people type it: suit and rank in either order and either case.
impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Card, Error> {
        // Phones follow a suit symbol with a selector that asks for its emoji form.
        let is_padding = |letter: &char| matches!(letter, ' ' | '\u{fe0e}' | '\u{fe0f}');
        let name: String = text.chars().map(plain).filter(|letter| !is_padding(letter)).collect();
        let suited =
            |rank, suit| Some(Card::new(Rank::from_letter(rank)?, Suit::from_letter(suit)?));
        let card = match name.to_ascii_uppercase().replace("10", "T").as_str() {
            "BJ" | "SMALLJOKER" | "小☺" | "小王" => Some(Card::SMALL_JOKER),
            "RJ" | "BIGJOKER" | "大☻" | "大王" => Some(Card::BIG_JOKER),
            name => name.chars().collect_tuple().and_then(|(a, b)| suited(a, b).or(suited(b, a))),
        };
        card.ok_or_else(|| {
            let text = quote(text);
            Error::invalid(format!("{text} is not a card: expected one such as SA, 10h or ♦Q"))
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::CardSet;
    use crate::testing::seeded;

    #[test]
    fn every_card_reads_back_in_both_forms() {
        for card in CardSet::WITH_JOKERS {
            assert_eq!(format!("{card}").parse(), Ok(card));
            assert_eq!(format!("{card:#}").parse(), Ok(card));
        }
    }

    #[test]
    fn the_ace_of_spades_has_many_spellings() {
        for typed in ["SA", "as", "A♠", "♠A", "♤a", "♠\u{fe0f}A", "ＡＳ"] {
            assert_eq!(typed.parse(), Ok(Card::new(Rank::Ace, Suit::Spades)), "{typed}");
        }
    }

    #[test]
    fn near_misses_are_refused() {
        for typed in ["", "S", "A", "S1", "11h", "SS", "AA", "SAK", "1010"] {
            assert!(typed.parse::<Card>().is_err(), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]
        #[test]
        fn whatever_is_read_prints_and_reads_back(text in "[SHDCshdc♠♥0-9TJQKABR ]{0,3}|\\PC{0,4}") {
            if let Ok(card) = text.parse::<Card>() {
                prop_assert_eq!(card.to_string().parse(), Ok(card));
            }
        }
    }
}
