//! Deals and layouts as anyone's program prints them, with prompts and headings in between.
//!
//! A reader takes one line at a time, and gives a result when a line completes one. An error
//! means that a result breaks the game's rules.
//!
//! ```
//! use deck_formats::printed::DealReader;
//!
//! let pack: Vec<u8> = (1..=54).rev().collect();
//! let mut reader = DealReader::doudizhu();
//! assert!(reader.read_line("Shuffling...")?.is_none());
//! // The hands may follow, so a pack waits for the next result or the end.
//! assert!(reader.read_line(&format!("Pack: {pack:?}"))?.is_none());
//! let dealt = reader.finish()?.unwrap();
//! assert_eq!((dealt.deal.players(), dealt.first_number), (3, Some(1)));
//! # Ok::<(), deck_core::Error>(())
//! ```

mod deals;
mod grids;
mod piles;
mod rows;
mod rules;
#[cfg(test)]
mod tests;

pub use deals::{DealReader, Dealt};
pub use grids::GridReader;
pub use rows::{Row, RowReader};

use serde_json::{Map, Value};

use crate::bridge::Format;

/// For a line of bridge, whether its text is for [`DealReader::bridge`] and not for
/// [`bridge::Reader`](crate::bridge::Reader). A title or a prompt does not tell.
pub fn is_list_of_cards(line: &str) -> Option<bool> {
    let has_list =
        || piles::piles(line).iter().any(|pile| pile.items.len() >= piles::SHORTEST_LIST);
    match Format::recognise(line) {
        // The play of a board is a list of cards too.
        Some(Format::Lin | Format::Line) => Some(false),
        _ if has_list() => Some(true),
        // A small number is more likely a heading than a deal's number.
        Some(Format::Number) if line.trim().len() < 15 => None,
        format => format.map(|_| false),
    }
}

fn json_object(line: &str) -> Option<Map<String, Value>> {
    line.trim_start().starts_with('{').then(|| serde_json::from_str(line).ok())?
}

/// A number, which may be written as a string.
fn whole_number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// Joins the lines of a list that was wrapped, as numpy and JSON printers wrap them.
#[derive(Clone, Debug, Default)]
struct Unwrapper {
    held: String,
    lines: usize,
}

impl Unwrapper {
    /// A bracket that stays open for longer than this was no list.
    const MOST_LINES: usize = 60;

    /// Shows `read` the line with any that were held, unless it leaves a list open.
    fn with<T>(&mut self, line: &str, read: impl FnOnce(&str) -> T) -> Option<T> {
        let last_bracket = line.bytes().rfind(|byte| matches!(byte, b'[' | b']'));
        let is_open = last_bracket.map_or(self.lines > 0, |bracket| bracket == b'[');
        if !is_open && self.lines == 0 {
            return Some(read(line));
        }
        self.held.extend([line, " "]);
        self.lines += 1;
        (!is_open || self.lines > Self::MOST_LINES).then(|| read(&std::mem::take(self).held))
    }
}
