//! Boards as people read them.

mod html;
mod text;

use deck_cli::Lang;
use deck_core::bridge::{Seat, in_order};
use deck_core::{CardSet, Suit};
use deck_formats::bridge::Record;
pub use html::HandRecord;
use itertools::Itertools;
pub use text::{Shown, Text};

use crate::words;

pub fn seat_name(lang: Lang, seat: Seat) -> &'static str {
    lang.say(words::SEATS[seat as usize])
}

/// The board's number, dealer and vulnerability.
fn heading(lang: Lang, record: &Record) -> [String; 3] {
    [
        lang.fill(words::BOARD, [&record.number]),
        lang.fill(words::DEALER, [&seat_name(lang, record.dealer)]),
        lang.say(words::VULNERABLE[record.vulnerability as usize]).into(),
    ]
}

/// One suit's ranks from the top.
fn ranks(hand: CardSet, suit: Suit) -> impl Iterator<Item = char> {
    in_order(hand & CardSet::of_suit(suit)).filter_map(|card| Some(card.rank()?.letter()))
}

/// A suit's ranks with `gap` between them, or a dash for a void.
fn holding(hand: CardSet, suit: Suit, gap: &str) -> String {
    let ranks = ranks(hand, suit).join(gap);
    if ranks.is_empty() { "-".into() } else { ranks }
}
