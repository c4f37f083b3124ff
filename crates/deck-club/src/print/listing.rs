//! The classroom listing: a board suit by suit, and then hand by hand.

use deck_cli::{Style, pad};
use deck_core::bridge::Seat;
use deck_core::{CardSet, Suit};

use super::snippet::{Snippet, holding};
use super::wording::{Headings, suit_mark};
use crate::board::Board;
use crate::words::{self, seat_name};

/// Prints listings. All their words are made beforehand, so printing one only copies.
pub struct Listing {
    headings: Headings,
    comma: Snippet,
    /// For each suit, a line with its name.
    suit_titles: [Snippet; 4],
    /// The line above the whole hands.
    hands_title: Snippet,
    /// For each seat, what starts its lines.
    labels: [Snippet; 4],
    /// For each suit, its letter or symbol.
    marks: [Snippet; 4],
}

impl Listing {
    pub fn new(style: Style, symbols: bool) -> Listing {
        Listing {
            headings: Headings::new(style.lang),
            comma: Snippet::new(style.say(words::COMMA)),
            suit_titles: Suit::ALL.map(|suit| Snippet::new(style.bold(style.suit(suit)) + "\n")),
            hands_title: Snippet::new(style.bold(style.say(words::HANDS)) + "\n"),
            labels: Seat::ALL.map(|seat| label(seat, style)),
            marks: Suit::ALL.map(|suit| Snippet::new(suit_mark(suit, style, symbols))),
        }
    }

    /// Appends a board. A hand that is hidden or unknown is left out.
    pub fn write(&self, board: &Board, out: &mut Vec<u8>) {
        let record = &board.record;
        self.headings.write_number(record.number, out);
        self.comma.write(out);
        self.headings.dealers[record.dealer as usize].write(out);
        self.comma.write(out);
        self.headings.vulnerabilities[record.vulnerability as usize].write(out);
        out.push(b'\n');

        for suit in Suit::ALL {
            self.suit_titles[suit as usize].write(out);
            for seat in Seat::ALL {
                let Some(hand) = board.visible_hand(seat) else { continue };
                self.labels[seat as usize].write(out);
                for rank in holding(hand, suit).text.bytes() {
                    out.extend_from_slice(&[rank, b' ']);
                }
                end_line(out);
            }
        }

        self.hands_title.write(out);
        for seat in Seat::ALL {
            let Some(hand) = board.visible_hand(seat) else { continue };
            self.labels[seat as usize].write(out);
            self.write_cards(hand, out);
            end_line(out);
        }
    }

    /// Appends each card of a hand, such as `SA`, with a space after it.
    fn write_cards(&self, hand: CardSet, out: &mut Vec<u8>) {
        for suit in Suit::ALL {
            let is_void = (hand & CardSet::of_suit(suit)).is_empty();
            if is_void {
                continue;
            }
            for rank in holding(hand, suit).text.bytes() {
                self.marks[suit as usize].write(out);
                out.extend_from_slice(&[rank, b' ']);
            }
        }
    }
}

/// Ends a line, in place of the space after its last card.
fn end_line(out: &mut Vec<u8>) {
    out.pop();
    out.push(b'\n');
}

/// What starts a seat's lines. English names differ in length and are padded, but Chinese ones
/// do not.
fn label(seat: Seat, style: Style) -> Snippet {
    let mut name = style.fill(words::SEAT_LABEL, [&seat_name(style.lang, seat)]);
    if name.is_ascii() {
        name = pad(&name, "North: ".len());
    }
    Snippet::new(format!("  {name}"))
}
