use std::fmt;

use crate::{Rank, Suit};

/// One of the 52 cards, or one of the two jokers.
///
/// Cards compare by suit, then by rank, with the jokers last.
///
/// ```
/// use deck_core::{Card, Rank, Suit};
///
/// let ten = Card::new(Rank::Ten, Suit::Hearts);
/// for typed in ["HT", "th", "10h", "♥10", "红桃10", "ten of hearts"] {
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
    #[inline]
    pub fn rank(self) -> Option<Rank> {
        self.suit().map(|_| Rank::ALL[self.index() % 13])
    }

    /// The card's suit. A joker has none.
    #[inline]
    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self.index() / 13).copied()
    }

    /// The card's place in order, from 0 to 53, for use as an index into a table.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card that has this [`index`](Self::index).
    pub(crate) const fn from_index(index: usize) -> Card {
        debug_assert!(index < 54);
        Card(index as u8)
    }
}

/// The suit letter and rank (`HT`, `BJ`), or with `{:#}` the card as people read it
/// (`♥10`, `Small Joker`).
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_for_people = f.alternate();
        let (Some(suit), Some(rank)) = (self.suit(), self.rank()) else {
            let is_small = *self == Card::SMALL_JOKER;
            return if is_for_people {
                f.pad(if is_small { "Small Joker" } else { "Big Joker" })
            } else {
                f.pad(if is_small { "BJ" } else { "RJ" })
            };
        };
        if is_for_people {
            f.pad(&format!("{}{rank}", suit.symbol()))
        } else {
            f.pad(&format!("{}{}", suit.letter(), rank.letter()))
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
