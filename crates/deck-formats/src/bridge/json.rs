//! A board as one JSON object, with the keys `board`, `dealer`, `vulnerable`, `north`, `east`,
//! `south` and `west`.

use std::io::Write;

use deck_core::bridge::Seat;

use super::Record;
use super::hands::write_dotted;

pub(super) const HAND_KEYS: [&str; 4] = ["north", "east", "south", "west"];

/// Appends a board, and a line feed.
pub fn write(record: &Record, out: &mut Vec<u8>) {
    // Written by hand for speed: nothing here can need an escape.
    let (number, dealer, vulnerable) =
        (record.number, record.dealer.letter(), record.vulnerability);
    let _ = write!(out, r#"{{"board":{number},"dealer":"{dealer}","vulnerable":"{vulnerable}""#);
    for (seat, key) in Seat::ALL.into_iter().zip(HAND_KEYS) {
        [",\"", key, "\":\""].into_iter().for_each(|part| out.extend(part.as_bytes()));
        write_dotted([record.deal.hand(seat)], b'"', out);
    }
    out.extend(b"}\n");
}
