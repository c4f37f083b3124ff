//! Tables of tricks and par, as PBN's four tags spell them.

use std::fmt::Write;

use deck_core::bridge::{Par, Seat, Strain, TrickTable};
use itertools::{Itertools, iproduct};

use super::kept::{Game, Tag};

/// The order of the declarers in both tags.
const DECLARERS: [Seat; 4] = [Seat::North, Seat::South, Seat::East, Seat::West];
/// Our own tag, for a table whose true counts under 7 are all alike, and so look like fillers.
const EXACT: &str = "DoubleDummyTricksExact";
/// With fewer tricks than this, declarer makes no contract.
const LEAST_TO_MAKE: u8 = 7;

/// The counts that a tag gives, by seat and strain.
type Counts = [[Option<u8>; 5]; 4];
/// Twenty zeros keep the place of a table that was never worked out, and so does its par.
const BLANK: Counts = [[Some(0); 5]; 4];

/// A game's table and par, as far as they can be understood.
pub fn read(game: &Game) -> (Option<TrickTable>, Option<Par>) {
    match counts(game) {
        Some(BLANK) => (None, None),
        Some(counts) => (table(counts, game), par(game)),
        None => (None, par(game)),
    }
}

/// The least count that a game states under 7, which is its filler if it has one.
pub fn filler(game: &Game) -> Option<u8> {
    let least = counts(game)?.into_iter().flatten().flatten().min()?;
    if least < LEAST_TO_MAKE { Some(least) } else { None }
}

/// The counts of DoubleDummyTricks, or of OptimumResultTable where the digits say nothing.
fn counts(game: &Game) -> Option<Counts> {
    let digits = game.tag("DoubleDummyTricks").and_then(|tag| from_digits(tag.value()));
    if digits.is_some_and(|counts| counts != BLANK) {
        return digits;
    }
    game.tag("OptimumResultTable").and_then(from_rows).or(digits)
}

fn table(counts: Counts, game: &Game) -> Option<TrickTable> {
    let table = TrickTable::new(|seat, strain| counts[seat as usize][strain as usize])?;
    let is_exact = game.tag(EXACT).is_some_and(|tag| tag.value() == "Yes");
    Some(if is_exact { table } else { table.without_fillers() })
}

/// Reads twenty digits, each from `0` to `d`.
fn from_digits(value: &str) -> Option<Counts> {
    let digits: &[u8; 20] = value.as_bytes().try_into().ok()?;
    let mut counts = [[None; 5]; 4];
    for (seat, row) in DECLARERS.into_iter().zip(digits.chunks(5)) {
        for (count, &digit) in counts[seat as usize].iter_mut().zip(row) {
            *count = Some(char::from(digit).to_digit(14)? as u8);
        }
    }
    Some(counts)
}

/// Reads rows such as `N NT 8`, in the columns that the tag's value names. A table may list only
/// contracts that make. One that has lower counts too, but not all twenty, is damaged.
fn from_rows(tag: Tag) -> Option<Counts> {
    let heading = tag.value().to_ascii_lowercase();
    let seat_column = column(&heading, "declarer")?;
    let strain_column = column(&heading, "denomination")?;
    let count_column = column(&heading, "result")?;

    let mut counts = [[None; 5]; 4];
    let mut words = Vec::new();
    let rows = tag.lines_without_comments();
    for row in rows.lines() {
        words.clear();
        words.extend(row.split_ascii_whitespace());
        if words.is_empty() {
            continue;
        }
        let seat_letter = initial(words.get(seat_column)?)?;
        let strain_letter = initial(words.get(strain_column)?)?;
        let seat = Seat::ALL.into_iter().find(|seat| seat.letter() == seat_letter)?;
        let strain = Strain::ALL.into_iter().find(|strain| strain.letter() == strain_letter)?;
        counts[seat as usize][strain as usize] = Some(words.get(count_column)?.parse().ok()?);
    }

    let given = counts.as_flattened().iter().flatten();
    let is_whole = given.clone().count() == 20;
    let all_make = *given.min()? >= LEAST_TO_MAKE;
    if is_whole || all_make { Some(counts) } else { None }
}

/// The place of a column in a heading such as `declarer;denomination\2r;result\2r`.
fn column(heading: &str, name: &str) -> Option<usize> {
    heading.split(';').position(|column| column.contains(name))
}

/// A word's first letter, as a capital.
fn initial(word: &str) -> Option<char> {
    Some(word.chars().next()?.to_ascii_uppercase())
}

fn par(game: &Game) -> Option<Par> {
    let score = north_south_score(game.tag("OptimumScore")?.value())?;
    let listed = game.tag("ParContract").map_or("", Tag::value);
    let contracts = listed.split([';', ',']).map(str::parse).try_collect().unwrap_or_default();
    Some(Par { score: score.into(), contracts })
}

/// Reads `NS 430`, `EW -100`, or `EW 2C; -90`, in which the score is already North-South's.
fn north_south_score(text: &str) -> Option<i16> {
    if let Some((_, score)) = text.rsplit_once(';') {
        return score.trim().parse().ok();
    }
    let (side, score) = text.split_whitespace().next_tuple()?;
    let score: i16 = score.parse().ok()?;
    match side.to_ascii_uppercase().as_str() {
        "NS" | "N" | "S" => Some(score),
        "EW" | "E" | "W" => score.checked_neg(),
        _ => None,
    }
}

/// The tags for a table and par, with the table's rows last. An unknown count is the `filler` that
/// its file had. Without one, the table lists only the contracts that make.
pub fn spell(tricks: Option<&TrickTable>, par: Option<&Par>, filler: Option<u8>) -> Game {
    let mut game = Game::default();
    let mut rows = String::new();
    if let Some(table) = tricks {
        let is_whole = filler.is_some() || table.is_complete();
        let mut digits = String::new();
        for (seat, strain) in iproduct!(DECLARERS, Strain::ALL) {
            let Some(count) = table.tricks(seat, strain).or(filler) else { continue };
            if is_whole || count >= LEAST_TO_MAKE {
                let _ = write!(digits, "{count:x}");
                let _ = writeln!(rows, "{} {strain:>2} {count:2}", seat.letter());
            }
        }
        if is_whole {
            game.push_tag("DoubleDummyTricks", &digits);
            if table.without_fillers() != *table {
                game.push_tag(EXACT, "Yes");
            }
        }
    }
    if let Some(par) = par {
        push_par(par, &mut game);
    }
    if tricks.is_some() {
        game.push_tag("OptimumResultTable", r"Declarer;Denomination\2R;Result\2R");
        game.push_text(&rows);
    }
    game
}

/// Adds the tags for par, whose score is given for the side that plays.
fn push_par(par: &Par, game: &mut Game) {
    let score = match par.contracts.first().map(|first| first.contract.declarer) {
        Some(Seat::East | Seat::West) => format!("EW {}", -par.score),
        _ => format!("NS {}", par.score),
    };
    game.push_tag("OptimumScore", &score);
    if !par.contracts.is_empty() {
        game.push_tag("ParContract", &par.contracts.iter().join("; "));
    } else if par.score == 0 {
        game.push_tag("ParContract", "NS Pass");
    }
}
