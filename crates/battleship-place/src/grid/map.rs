//! `--map`: the exact chance of a ship in each cell, and where to shoot.

use deck_cli::{Buffer, Job, Outcome, Phrase, Report, Style, grouped, percent};
use deck_core::battleship::{Map, Position};
use deck_formats::battleship::json;

use super::picture::heat_map;
use crate::words;

/// Writes the map. `is_by_the_box` says whether `--afloat` was given.
pub fn map(job: &mut Job, position: &Position, is_by_the_box: bool) -> Outcome {
    let map = position.map()?;
    let rule = if is_by_the_box { words::ALL_ANNOUNCED } else { words::NOT_ALL_ANNOUNCED };
    job.write_report(|report, style| {
        let mut out = Vec::new();
        match report {
            Report::Text => text(style, position, &map, rule, &mut out),
            Report::Json => json::write_map(&map, &mut out),
        }
        out
    })
}

fn text(style: Style, position: &Position, map: &Map, rule: Phrase, out: &mut Vec<u8>) {
    let chances = map.chances();
    out.extend(heat_map(style, style.say(words::CHANCES), position, &chances));
    // Before any shot, both rules give the same map.
    if position.has_shots() {
        out.line(style.say(rule));
    }
    style.line(out, words::LAYOUTS, [&grouped(map.layouts())]);
    match map.best() {
        Some(cell) => {
            let index = map.board().index(cell).expect("the best shot is on the board");
            style.line(out, words::BEST, [&style.bold(cell), &percent(chances[index])]);
        }
        None => out.line(style.say(words::NOTHING_LEFT)),
    }
}
