//! Ships in a row of slots.

use std::mem;

use deck_core::Error;
use deck_core::battleship::Slots;
use deck_core::text::{plain, plural, quote};
use itertools::Itertools;
use serde_json::{Map, Value};

use super::{Unwrapper, json_object, whole_number};
use crate::invalid;

/// What stands for an empty slot, besides 0, and for a ship that has no number.
const EMPTY: &str = "._-~·□○";
const SHIP: &str = "XxS#*@■●";

/// A legal layout of a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Each ship's slot, counted from 0.
    pub positions: Vec<u64>,
    /// Whether the ships could be told apart. If not, they come from left to right.
    pub is_numbered: bool,
}

/// Reads layouts of a row, one to a line.
///
/// A line may have each slot's ship or 0, with any separators, or marks such as `X` and `.`.
/// It may also be JSON, or have nothing but each ship's slot. A layout that is both listed and
/// drawn comes once.
#[derive(Clone, Debug)]
pub struct RowReader {
    row: Slots,
    lines: Unwrapper,
    /// Whether a whole row has come. From then on, a list of slots only repeats one.
    has_rows: bool,
    /// The slots of the list before, in order.
    listed: Vec<u64>,
}

/// A slot's ship: 0 for none, and [`UNNUMBERED`] for a mark.
type Slot = u64;
const UNNUMBERED: Slot = Slot::MAX;

impl RowReader {
    /// A reader that expects this many ships and slots.
    pub fn new(row: Slots) -> RowReader {
        RowReader { row, lines: Unwrapper::default(), has_rows: false, listed: Vec::new() }
    }

    /// Reads a line, and gives its layout if it has one.
    ///
    /// # Errors
    /// If the row has the wrong length, or a ship is missing, repeated or unknown.
    pub fn read_line(&mut self, line: &str) -> Result<Option<Row>, Error> {
        let row = self.row;
        let in_order = |layout: &Row| layout.positions.iter().copied().sorted().collect_vec();
        match self.lines.with(line, |line| Line::of(row, line)).unwrap_or(Line::Other) {
            Line::Json(object) => from_json(row, &object).map(Some),
            Line::Positions(positions) if !self.has_rows => {
                let layout = numbered(row, positions)?;
                self.listed = in_order(&layout);
                Ok(Some(layout))
            }
            Line::Slots(slots) => {
                let (layout, listed) = (from_slots(row, &slots)?, mem::take(&mut self.listed));
                self.has_rows = true;
                Ok(Some(layout).filter(|layout| listed.is_empty() || listed != in_order(layout)))
            }
            Line::Positions(_) | Line::Other => Ok(None),
        }
    }
}

enum Line {
    Json(Map<String, Value>),
    /// Each ship's slot.
    Positions(Vec<u64>),
    /// Each slot's ship. The row may have the wrong length.
    Slots(Vec<Slot>),
    Other,
}

impl Line {
    fn of(row: Slots, line: &str) -> Line {
        let is_layout =
            |object: &Map<_, _>| object.contains_key("positions") || object.contains_key("rows");
        if let Some(object) = json_object(line).filter(is_layout) {
            return Line::Json(object);
        }
        let line: String = line.chars().map(plain).collect();
        let is_label =
            |letter: char| letter == ':' || letter.is_alphabetic() && !SHIP.contains(letter);
        let cells = line.split(is_label).max_by_key(|part| part.len()).unwrap_or_default();
        let mut numbers = slots(cells, false, false);
        // One number too many belongs to the words, as in `Layout 7 0 0 2` or `0 0 1 (1 ship)`.
        if numbers.len() as u64 == row.slots.saturating_add(1) {
            if !line.ends_with(cells) {
                numbers.pop();
            } else if !line.starts_with(cells) && !line.contains(':') {
                numbers.remove(0);
            }
        }
        let (count, has_digits) = (numbers.len() as u64, !numbers.is_empty());
        let empty = |slots: &[Slot]| slots.iter().filter(|&&slot| slot == 0).count() as u64;
        let is_bare = cells == line
            && !line.contains(['.', '-', '_', '/', '='])
            && !line.contains(char::is_alphabetic);
        let is_row = |slots: &Vec<Slot>| {
            slots.len() as u64 == row.slots
                && empty(slots) + 1 >= row.slots.saturating_sub(row.ships)
        };
        let marked = || {
            [false, true].into_iter().map(|is_packed| slots(cells, true, is_packed)).find(is_row)
        };
        let is_list = is_bare && has_digits && count == row.ships;
        let slots = match count == row.slots {
            true => numbers,
            false if is_list && count > 1 => return Line::Positions(numbers),
            false => match marked() {
                Some(slots) => slots,
                None if is_list => return Line::Positions(numbers),
                None if count > row.slots.min(12) / 2 && empty(&numbers) > 1 => numbers,
                None => return Line::Other,
            },
        };
        if is_heading(row, &slots, !has_digits) { Line::Other } else { Line::Slots(slots) }
    }
}

/// The numbers in a text, with or without its marks. If it `is_packed`, each digit is a number.
fn slots(text: &str, with_marks: bool, is_packed: bool) -> Vec<Slot> {
    let (mut slots, mut in_number) = (Vec::<Slot>::with_capacity(32), false);
    for letter in text.chars() {
        let digit = letter.to_digit(10).map(Slot::from);
        match (digit, slots.last_mut()) {
            (Some(digit), Some(number)) if in_number => {
                *number = number.saturating_mul(10).saturating_add(digit)
            }
            (Some(digit), _) => slots.push(digit),
            _ if with_marks && EMPTY.contains(letter) => slots.push(0),
            _ if with_marks && SHIP.contains(letter) => slots.push(UNNUMBERED),
            _ => {}
        }
        in_number = digit.is_some() && !is_packed;
    }
    slots
}

/// The slots' own numbers, or a rule of dashes or stars.
fn is_heading(row: Slots, slots: &[Slot], has_no_digit: bool) -> bool {
    let counts_up = slots.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let could_be_ships = slots.iter().filter(|&&slot| slot > 0).count() as u64 == row.ships;
    slots.is_empty()
        || !could_be_ships
            && slots.len() > 2
            && (counts_up || has_no_digit && slots.iter().all_equal())
}

fn from_slots(row: Slots, slots: &[Slot]) -> Result<Row, Error> {
    check_length(row, slots.len() as u64)?;
    let ships = slots.iter().copied().zip(0..).filter(|&(ship, _)| ship > 0).sorted().collect_vec();
    let positions = ships.iter().map(|&(_, slot)| slot).collect_vec();
    if row.ships > 1
        && ships
            .iter()
            .map(|&(ship, _)| ship)
            .all_equal_value()
            .is_ok_and(|ship| ship == 1 || ship == UNNUMBERED)
        || row.ships == 1 && ships.len() == 1 && ships[0].0 == UNNUMBERED
    {
        return row
            .check_layout(&positions)
            .map(|()| Row { positions, is_numbered: row.ships == 1 });
    }
    let all = plural(row.ships, "ship");
    if let Some((ship, _)) = ships.last().filter(|(ship, _)| *ship > row.ships) {
        let ship = if *ship == UNNUMBERED {
            "a ship with no number".into()
        } else {
            format!("ship {ship}")
        };
        Err(invalid(format!("the row has {ship}: expected {all}, numbered from 1")))
    } else if let Some(pair) = ships.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Err(invalid(format!(
            "ship {} is in both slot {} and slot {}",
            pair[0].0, pair[0].1, pair[1].1
        )))
    } else if let Some(ship) = (1..=row.ships)
        .find(|&ship| ships.get(ship as usize - 1).is_none_or(|found| found.0 != ship))
    {
        Err(invalid(format!("ship {ship} is missing, so another may overlap it: expected {all}")))
    } else {
        Ok(Row { positions, is_numbered: true })
    }
}

fn numbered(row: Slots, positions: Vec<u64>) -> Result<Row, Error> {
    row.check_layout(&positions).map(|()| Row { positions, is_numbered: true })
}

fn check_length(row: Slots, slots: u64) -> Result<(), Error> {
    if slots == row.slots {
        return Ok(());
    }
    Err(invalid(format!("the row has {}: expected {}", plural(slots, "slot"), row.slots)))
}

fn from_json(row: Slots, object: &Map<String, Value>) -> Result<Row, Error> {
    let on_grid = || invalid("the layout is on a grid: expected a row of slots");
    let positions = object.get("positions").ok_or_else(on_grid)?;
    check_length(row, object.get("slots").and_then(whole_number).unwrap_or(row.slots))?;
    let slots = positions.as_array().and_then(|list| list.iter().map(whole_number).collect());
    let not_slots = || invalid(format!("{} is not a list of slots", quote(&positions.to_string())));
    numbered(row, slots.ok_or_else(not_slots)?)
}
