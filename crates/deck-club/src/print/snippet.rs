//! Short texts that are made once, and printed for board after board.
//!
//! Copying a fixed number of bytes is several times quicker than copying a number that varies,
//! and a diagram is some sixty short pieces. So each piece is appended with padding, which is
//! then cut off again.

use std::sync::OnceLock;

use deck_cli::without_colours;
use deck_core::bridge::in_order;
use deck_core::text::width;
use deck_core::{CardSet, Suit};

/// Room for the longest piece, which is a hand's title in bold Chinese.
const MOST_BYTES: usize = 32;
/// The widest gap in a diagram, which is two columns beside the longest number of a board.
const MOST_SPACES: usize = 64;
/// A suit has thirteen cards, each of which a hand holds or does not.
const HOLDINGS: usize = 1 << 13;

/// A short text that is quick to print.
pub struct Snippet {
    /// The text itself.
    pub text: String,
    /// The columns that it takes on the screen.
    pub width: usize,
    padded: [u8; MOST_BYTES],
}

impl Snippet {
    /// # Panics
    /// If the text is too long. Snippets are our own words, and never a user's.
    pub fn new(text: impl Into<String>) -> Snippet {
        let text: String = text.into();
        let mut padded = [0; MOST_BYTES];
        padded[..text.len()].copy_from_slice(text.as_bytes());
        Snippet { width: width(&without_colours(&text)), text, padded }
    }

    /// Appends the text, and gives its width.
    #[inline]
    pub fn write(&self, out: &mut Vec<u8>) -> usize {
        let end = out.len() + self.text.len();
        out.extend_from_slice(&self.padded);
        out.truncate(end);
        self.width
    }
}

/// Appends so many spaces.
#[inline]
pub fn write_spaces(count: usize, out: &mut Vec<u8>) {
    let end = out.len() + count;
    out.extend_from_slice(&[b' '; MOST_SPACES]);
    out.truncate(end);
}

/// One suit of a hand, such as `AK72`, or a dash for a void.
#[inline]
pub fn holding(hand: CardSet, suit: Suit) -> &'static Snippet {
    // Each holding is spelled when it is first met, so a run of one board spells only its own.
    static SPELLED: [OnceLock<Snippet>; HOLDINGS] = [const { OnceLock::new() }; HOLDINGS];
    SPELLED[hand.holding(suit)].get_or_init(|| spell(hand & CardSet::of_suit(suit)))
}

/// The ranks of some cards from the top, or a dash if there are none.
fn spell(cards: CardSet) -> Snippet {
    if cards.is_empty() {
        return Snippet::new("-");
    }
    let ranks = in_order(cards).filter_map(|card| card.rank());
    Snippet::new(ranks.map(|rank| rank.letter()).collect::<String>())
}
