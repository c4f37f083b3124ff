//! The input of ZeroJudge problem b519: a count, then five cards a line.
//!
//! ```
//! use deck_formats::b519::{self, Event, Reader};
//!
//! let mut reader = Reader::new("1\r\nAS, 2s, 3s, 4s, 5s".as_bytes());
//! let mut hands = Vec::new();
//! while reader.read_some(|event| {
//!     if let Event::Hand(hand) = event {
//!         hands.push(hand);
//!     }
//! })? {}
//!
//! let mut tidy = Vec::new();
//! b519::write(&hands, &mut tidy);
//! assert_eq!(tidy, b"1\n1 2 3 4 5\n");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! The reader takes any line ends, UTF-8 or UTF-16, card names for numbers, and spaces, tabs,
//! commas or semicolons between cards. A line with one number is a count, and there may be any
//! number of those. NUL is passed over. A line longer than 1 MiB is a bad line.

mod line;
mod reader;
mod shortcut;
#[cfg(test)]
mod tests;

use deck_core::poker::Hand;

pub use reader::{Event, Reader};

/// Appends a whole input: the count, and the hands.
pub fn write(hands: &[Hand], out: &mut Vec<u8>) {
    write_count(hands.len() as u64, out);
    for &hand in hands {
        write_hand(hand, out);
    }
}

/// Appends the line that says how many hands follow.
pub fn write_count(count: u64, out: &mut Vec<u8>) {
    write_number(count, b'\n', out);
}

/// Appends one hand's line.
pub fn write_hand(hand: Hand, out: &mut Vec<u8>) {
    for (number, after) in hand.numbers().into_iter().zip(*b"    \n") {
        write_number(number.into(), after, out);
    }
}

fn write_number(number: u64, after: u8, out: &mut Vec<u8>) {
    out.extend(itoa::Buffer::new().format(number).as_bytes());
    out.push(after);
}
