//! Hands in which each suit follows its letter or symbol: `SAK72HQ543DT863C8`.

use deck_core::Error;
use deck_core::bridge::{Hand, PartialDeal, Seat};

/// The deal in which each seat holds these hands, or parts of hands.
pub(super) fn deal(
    hands: impl IntoIterator<Item = (Seat, impl AsRef<str>)>,
) -> Result<PartialDeal, Error> {
    let mut listed = Vec::new();
    for (seat, hand) in hands {
        listed.push((seat, hand.as_ref().parse::<Hand>()?));
    }
    PartialDeal::from_hands(listed)
}
