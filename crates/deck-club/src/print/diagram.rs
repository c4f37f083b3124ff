//! The compass diagram, which is the usual way to print a board.
//!
//! ```text
//! Board 1           North (13 HCP)
//! Dealer North      S A
//! Vulnerable None   H 643
//!                   D KJ7
//!                   C KQT987
//! West (5 HCP)                        East (9 HCP)
//! S K8652                             S QT94
//! ```

use deck_cli::Style;
use deck_core::bridge::{Seat, points};
use deck_core::{CardSet, Suit};

use super::snippet::{Snippet, holding, write_spaces};
use super::solution;
use super::wording::{Headings, suit_mark};
use crate::board::Board;
use crate::words::{self, seat_name};

/// Room for the longest suit, and for the longest heading of any usual board.
const USUAL_COLUMN: usize = 18;
/// The least gap between a board's number and North's hand.
const GAP: usize = 2;
/// A hand takes a line for its title, and one for each suit.
const HAND_LINES: usize = 5;
/// A board's number, its dealer and its vulnerability take a line each.
const HEADING_LINES: usize = 3;
/// The points in four aces, four kings, four queens and a jack.
const MOST_POINTS: u32 = 37;

/// Prints diagrams. All their words are made beforehand, so printing one only copies.
pub struct Diagram {
    style: Style,
    symbols: bool,
    headings: Headings,
    /// For each seat and each count of points, a title such as `North (13 HCP)`.
    titles: [Vec<Snippet>; 4],
    /// For each suit, its mark and a space.
    marks: [Snippet; 4],
}

impl Diagram {
    pub fn new(style: Style, symbols: bool) -> Diagram {
        Diagram {
            style,
            symbols,
            headings: Headings::new(style.lang),
            titles: Seat::ALL.map(|seat| titles(seat, style)),
            marks: Suit::ALL.map(|suit| Snippet::new(suit_mark(suit, style, symbols) + " ")),
        }
    }

    /// Appends a board. A hand that is hidden or unknown is left out.
    pub fn write(&self, board: &Board, out: &mut Vec<u8>) {
        let column = self.write_heading_and_north(board, out);

        let west = board.visible_hand(Seat::West);
        let east = board.visible_hand(Seat::East);
        if west.is_some() || east.is_some() {
            for line in 0..HAND_LINES {
                let mut width = 0;
                if let Some(hand) = west {
                    width = self.write_hand_line(Seat::West, hand, line, out);
                }
                if let Some(hand) = east {
                    write_spaces(2 * column - width, out);
                    self.write_hand_line(Seat::East, hand, line, out);
                }
                out.push(b'\n');
            }
        }

        if let Some(hand) = board.visible_hand(Seat::South) {
            for line in 0..HAND_LINES {
                write_spaces(column, out);
                self.write_hand_line(Seat::South, hand, line, out);
                out.push(b'\n');
            }
        }
        if board.hides_nothing() {
            solution::write(&board.record, self.style, self.symbols, out);
        }
    }

    /// Appends the top of the diagram, and gives the column in which North's hand starts.
    fn write_heading_and_north(&self, board: &Board, out: &mut Vec<u8>) -> usize {
        let record = &board.record;
        let headings = &self.headings;
        let north = board.visible_hand(Seat::North);
        let start = out.len();
        let number_width = headings.write_number(record.number, out);
        // A very long number moves all the hands to the right. Its bytes are at least its width.
        let column = USUAL_COLUMN.max(out.len() - start + GAP);

        let lines = if north.is_some() { HAND_LINES } else { HEADING_LINES };
        for line in 0..lines {
            let width = match line {
                0 => number_width,
                1 => headings.dealers[record.dealer as usize].write(out),
                2 => headings.vulnerabilities[record.vulnerability as usize].write(out),
                _ => 0,
            };
            if let Some(hand) = north {
                write_spaces(column - width, out);
                self.write_hand_line(Seat::North, hand, line, out);
            }
            out.push(b'\n');
        }
        column
    }

    /// Appends a hand's title, which is line 0, or one of its suits. It gives the width.
    #[inline(always)]
    fn write_hand_line(&self, seat: Seat, hand: CardSet, line: usize, out: &mut Vec<u8>) -> usize {
        if line == 0 {
            return self.titles[seat as usize][points(hand) as usize].write(out);
        }
        let suit = Suit::ALL[line - 1];
        let mark_width = self.marks[suit as usize].write(out);
        mark_width + holding(hand, suit).write(out)
    }
}

/// A seat's title for each count of points.
fn titles(seat: Seat, style: Style) -> Vec<Snippet> {
    let name = seat_name(style.lang, seat);
    let mut titles = Vec::new();
    for points in 0..=MOST_POINTS {
        titles.push(Snippet::new(style.bold(style.fill(words::HAND_TITLE, [&name, &points]))));
    }
    titles
}
