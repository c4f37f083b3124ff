//! Hands in which each suit follows its letter or symbol: `SAK72HQ543DT863C8`.

use deck_core::Error;
use deck_core::bridge::{Hand, PartialDeal, Seat};

/// The deal in which each seat holds these hands, or parts of hands.
pub(super) fn deal(
    hands: impl IntoIterator<Item = (Seat, impl AsRef<str>)>,
) -> Result<PartialDeal, Error> {
    let read = hands.into_iter().map(|(seat, hand)| Ok((seat, hand.as_ref().parse::<Hand>()?)));
    // This stops at the first hand that cannot be read, and gives its error.
    itertools::process_results(read, |hands| PartialDeal::from_hands(hands))?
}

/// Whether a character may be in some hands, as LIN and links spell them.
pub(super) fn is_of_cards(letter: char) -> bool {
    "shdcakqjtx0123456789,-+ ".contains(letter.to_ascii_lowercase())
}

/// Whether some text begins with about a hand's worth of cards, as `sm|md|lg` in a script does not.
pub(super) fn is_like_cards(text: &str) -> bool {
    /// Enough for four hands.
    const LOOK_AHEAD: usize = 80;
    let mut has_major_suit = false;
    let mut letters = 0;
    for letter in text.chars().take(LOOK_AHEAD).take_while(|&letter| is_of_cards(letter)) {
        has_major_suit |= matches!(letter, 's' | 'S' | 'h' | 'H');
        letters += usize::from(letter.is_ascii_alphanumeric());
    }
    has_major_suit && letters >= 13
}
