//! A board as one JSON object, with the keys `board`, `dealer`, `vulnerable`, `north`, `east`,
//! `south` and `west`, and with `tricks` and `par` if it has them:
//!
//! ```text
//! "tricks":{"N":{"NT":8,"S":5,"H":5,"D":12,"C":12},…},"par":{"score":920,"contracts":["NS 6D="]}
//! ```
//!
//! The score is North-South's. A count is `null` if the board's file gave no exact one, and a hand
//! is `null` if it is unknown.

use std::io::Write;

use deck_core::bridge::{Par, Seat, Strain, TrickTable};
use itertools::Itertools;

use super::spelling::{vulnerability_name, write_dotted, write_number};
use super::{Hands, Record};

pub(super) const HAND_KEYS: [&str; 4] = ["north", "east", "south", "west"];

/// Appends a board, and a line feed.
pub fn write(record: &Record<impl Hands>, out: &mut Vec<u8>) {
    // Written by hand for speed: nothing here can need an escape.
    out.extend(br#"{"board":"#);
    write_number(record.number, out);
    out.extend(br#","dealer":""#);
    out.push(record.dealer.letter() as u8);
    out.extend(br#"","vulnerable":""#);
    out.extend(vulnerability_name(record.vulnerability).as_bytes());
    out.push(b'"');
    for (seat, key) in Seat::ALL.into_iter().zip(HAND_KEYS) {
        out.extend(br#",""#);
        out.extend(key.as_bytes());
        let hand = record.deal.hand(seat);
        if hand.is_empty() {
            out.extend(br#"":null"#);
        } else {
            out.extend(br#"":""#);
            write_dotted([hand], b'"', out);
        }
    }
    if let Some(table) = &record.tricks {
        let rows = Seat::ALL.map(|seat| row_of_tricks(table, seat)).join(",");
        let _ = write!(out, r#","tricks":{{{rows}}}"#);
    }
    if let Some(Par { score, contracts }) = &record.par {
        let contracts = contracts.iter().map(|contract| format!("\"{contract}\"")).format(",");
        let _ = write!(out, r#","par":{{"score":{score},"contracts":[{contracts}]}}"#);
    }
    out.extend(b"}\n");
}

/// One declarer's key and counts: `"N":{"NT":8,…}`.
fn row_of_tricks(table: &TrickTable, seat: Seat) -> String {
    let cells = Strain::ALL.map(|strain| match table.tricks(seat, strain) {
        Some(count) => format!(r#""{strain}":{count}"#),
        None => format!(r#""{strain}":null"#),
    });
    format!(r#""{}":{{{}}}"#, seat.letter(), cells.join(","))
}
