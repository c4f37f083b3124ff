//! The table of tricks and par, as they stand under a diagram.

use deck_cli::{Buffer, Style, pad};
use deck_core::bridge::{Par, Strain, TrickTable};
use deck_formats::bridge::{PartialDeal, Record};

use super::wording::{DECLARERS, par_result, par_score, par_seats_and_level, suit_mark};
use crate::words::{self, seat_name};

/// Room for the table's title, and for the longest name of a seat.
const NAME_COLUMNS: usize = 6;

/// Appends as much of the table and par as a board has.
#[inline]
pub fn write(record: &Record<PartialDeal>, style: Style, symbols: bool, out: &mut Vec<u8>) {
    if let Some(table) = &record.tricks {
        write_table(record, table, style, symbols, out);
    }
    if let Some(par) = &record.par {
        write_par(par, style, symbols, out);
    }
}

/// A dash is a count that is known only to be under 7, and `?` is one that the file lacks.
fn write_table(
    record: &Record<PartialDeal>,
    table: &TrickTable,
    style: Style,
    symbols: bool,
    out: &mut Vec<u8>,
) {
    out.text(&pad(&style.bold(style.say(words::TRICKS)), NAME_COLUMNS));
    for strain in Strain::ALL {
        match strain.trumps() {
            Some(suit) => out.text(&format!("  {}", suit_mark(suit, style, symbols))),
            None => out.text(" NT"),
        }
    }
    out.push(b'\n');
    for seat in DECLARERS {
        out.text(&pad(seat_name(style.lang, seat), NAME_COLUMNS));
        for strain in Strain::ALL {
            match table.tricks(seat, strain) {
                Some(count) => {
                    out.text(if count < 10 { "  " } else { " " });
                    out.number(count.into());
                }
                None if record.lacks_tricks(seat, strain) => out.text("  ?"),
                None => out.text("  -"),
            }
        }
        out.push(b'\n');
    }
}

/// Appends a line such as `Par NS +920: NS 6D=, NS 6C=`.
fn write_par(par: &Par, style: Style, symbols: bool, out: &mut Vec<u8>) {
    out.text(&par_score(style.lang, par));
    for (index, contract) in par.contracts.iter().enumerate() {
        out.text(if index == 0 { ": " } else { ", " });
        out.text(&par_seats_and_level(style.lang, contract));
        match contract.contract.strain.trumps() {
            Some(suit) => out.text(&suit_mark(suit, style, symbols)),
            None => out.text(if symbols { "NT" } else { "N" }),
        }
        out.text(&par_result(contract));
    }
    out.push(b'\n');
}
