//! Hands in which each suit follows its letter or symbol: `SAK72HQ543DT863C8`.

use deck_core::bridge::{Deal, Seat};
use deck_core::text::quote;
use deck_core::{Card, Error, Rank, Suit};

use crate::invalid;

/// The deal in which each seat holds these hands, or parts of hands.
pub(super) fn deal(
    hands: impl IntoIterator<Item = (Seat, impl AsRef<str>)>,
) -> Result<Deal, Error> {
    let mut cards = Vec::with_capacity(52);
    for (seat, hand) in hands {
        read_hand(hand.as_ref(), |card| cards.push((seat, card))).ok_or_else(|| {
            let hand = quote(hand.as_ref());
            invalid(format!("{hand} is not a hand: expected one such as SAK72HQ543DT863C8"))
        })?;
    }
    Deal::from_cards(cards)
}

fn read_hand(text: &str, mut take: impl FnMut(Card)) -> Option<()> {
    let (mut suit, mut letters) = (None, text.chars());
    while let Some(letter) = letters.next() {
        match letter {
            // A dash is a void, and a link has a plus for a space.
            '-' | '+' | ' ' | '\t' => {}
            '1' if letters.next() == Some('0') => take(Card::new(Rank::Ten, suit?)),
            _ => match Suit::from_letter(letter) {
                None => take(Card::new(Rank::from_letter(letter)?, suit?)),
                next => suit = next,
            },
        }
    }
    Some(())
}
