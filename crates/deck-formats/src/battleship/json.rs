//! Layouts, counts and maps as one JSON object a line. Numbers that can pass 2^53 are strings.
//!
//! Layouts are written by hand for speed: nothing in them can need an escape.

use std::fmt::Display;
use std::io::Write;

use deck_core::battleship::{Board, Direction, Map, Ship};
use itertools::Itertools;
use serde_json::json;

/// Appends the layout that has this `number` in its series:
/// `{"layout":1,"slots":"20","positions":["6","15"]}`.
pub fn write_slots(number: u64, slots: u64, positions: &[u64], out: &mut Vec<u8>) {
    write_after(br#"{"layout":"#, number, out);
    write_after(br#","slots":""#, slots, out);
    out.extend(br#"","positions":["#);
    super::write_numbers(positions, b"\"", b',', out);
    out.extend(b"]}\n");
}

/// Appends the layout that has this `number` in its series, with rows and columns counted from 0:
/// `{"layout":1,"rows":6,"columns":8,"ships":[{"length":4,"row":1,"column":1,"direction":"across"}]}`.
pub fn write_fleet(number: u64, board: Board, ships: &[Ship], out: &mut Vec<u8>) {
    write_after(br#"{"layout":"#, number, out);
    write_after(br#","rows":"#, board.rows(), out);
    write_after(br#","columns":"#, board.columns(), out);
    out.extend(br#","ships":["#);
    for (place, ship) in ships.iter().enumerate() {
        if place > 0 {
            out.push(b',');
        }
        write_after(br#"{"length":"#, ship.length, out);
        write_after(br#","row":"#, ship.row, out);
        write_after(br#","column":"#, ship.column, out);
        if ship.direction == Direction::Across {
            out.extend(br#","direction":"across"}"#);
        } else {
            out.extend(br#","direction":"down"}"#);
        }
    }
    out.extend(b"]}\n");
}

/// Appends a key with its punctuation, and then its number.
#[inline]
fn write_after(key: &[u8], number: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend(key);
    out.extend(itoa::Buffer::new().format(number).as_bytes());
}

/// Appends a number of layouts: `{"layouts":"40424"}`.
pub fn write_count(layouts: impl Display, out: &mut Vec<u8>) {
    let _ = writeln!(out, "{}", json!({"layouts": layouts.to_string()}));
}

/// Appends the layouts that cover each cell, row by row, and the best shot or `null`:
/// `{"layouts":"2","cells":[["1","2","1"]],"best":"A2"}`.
pub fn write_map(map: &Map, out: &mut Vec<u8>) {
    let counts = map.counts().iter().map(u128::to_string).collect_vec();
    let rows = counts.chunks(map.board().columns()).collect_vec();
    let layouts = map.layouts().to_string();
    let best = map.best().map(|cell| cell.to_string());
    let _ = writeln!(out, "{}", json!({"layouts": layouts, "cells": rows, "best": best}));
}
