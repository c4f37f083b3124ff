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
    let _ = write!(out, r#"{{"layout":{number},"slots":"{slots}","positions":["#);
    super::write_numbers(positions, b"\"", b',', out);
    out.extend(b"]}\n");
}

/// Appends the layout that has this `number` in its series, with rows and columns counted from 0:
/// `{"layout":1,"rows":6,"columns":8,"ships":[{"length":4,"row":1,"column":1,"direction":"across"}]}`.
pub fn write_fleet(number: u64, board: Board, ships: &[Ship], out: &mut Vec<u8>) {
    let ships =
        ships.iter().format_with(",", |&Ship { length, row, column, direction, .. }, emit| {
            let direction = if direction == Direction::Across { "across" } else { "down" };
            emit(&format_args!(
                r#"{{"length":{length},"row":{row},"column":{column},"direction":"{direction}"}}"#
            ))
        });
    let (rows, columns) = (board.rows(), board.columns());
    let _ = writeln!(
        out,
        r#"{{"layout":{number},"rows":{rows},"columns":{columns},"ships":[{ships}]}}"#
    );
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
    let (layouts, best) = (map.layouts().to_string(), map.best().map(|cell| cell.to_string()));
    let _ = writeln!(out, "{}", json!({"layouts": layouts, "cells": rows, "best": best}));
}
