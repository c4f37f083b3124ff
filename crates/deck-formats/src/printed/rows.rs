//! Ships in a row of slots.

use deck_core::Error;
use deck_core::battleship::Slots;
use deck_core::text::{plain, plural, quote};
use itertools::Itertools;
use serde_json::Value;

use super::{Unwrapper, invalid, json_object, whole_number};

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
/// It may also be JSON, or have nothing but each ship's slot.
#[derive(Clone, Debug)]
pub struct RowReader {
    row: Slots,
    lines: Unwrapper,
}

/// A slot's ship: 0 for none, and [`UNNUMBERED`] for a mark.
type Slot = u64;
const UNNUMBERED: Slot = Slot::MAX;

impl RowReader {
    /// A reader that expects this many ships and slots.
    pub fn new(row: Slots) -> RowReader {
        RowReader { row, lines: Unwrapper::default() }
    }

    /// Reads a line, and gives its layout if it has one.
    ///
    /// # Errors
    /// If the row has the wrong length, or a ship is missing, repeated or unknown.
    pub fn read_line(&mut self, line: &str) -> Result<Option<Row>, Error> {
        let row = self.row;
        self.lines.with(line, |line| read(row, line)).unwrap_or(Ok(None))
    }
}

fn read(row: Slots, line: &str) -> Result<Option<Row>, Error> {
    if let Some(object) = json_object(line) {
        if object.contains_key("ships") && object.contains_key("rows") {
            return Err(invalid("the layout is on a grid: expected a row of slots"));
        } else if let Some(positions) = object.get("positions") {
            return from_json(row, positions, object.get("slots")).map(Some);
        }
    }
    let line: String = line.chars().map(plain).collect();
    let is_word = |letter: char| letter.is_alphabetic() && !SHIP.contains(letter);
    let label =
        line.rfind(is_word).map(|at| at + line[at..].chars().next().map_or(0, char::len_utf8));
    let cells = line[label.unwrap_or(0)..].rsplit(':').next().unwrap_or_default();
    let mut numbers = slots(cells, false, false);
    if label.is_some() && !line.contains(':') && numbers.len() as u64 == row.slots.saturating_add(1)
    {
        numbers.remove(0);
    }
    let is_full = |slots: &Vec<Slot>| slots.len() as u64 == row.slots;
    let with_marks = [false, true].into_iter().map(|is_packed| slots(cells, true, is_packed));
    let is_bare = !line.contains(char::is_alphabetic) && !line.contains([':', '.', '-', '/', '=']);
    match Some(numbers.clone()).into_iter().chain(with_marks).find(is_full) {
        _ if is_bare
            && numbers.len() as u64 == row.ships
            && row.ships != row.slots
            && row.ships > 1 =>
        {
            numbered(row, numbers).map(Some)
        }
        Some(slots) if is_heading(row, &slots, numbers.is_empty()) => Ok(None),
        Some(slots) => from_slots(row, &slots).map(Some),
        None if is_bare && numbers.len() == 1 && row.ships == 1 => numbered(row, numbers).map(Some),
        None if numbers.len() as u64 > row.slots.min(12) / 2
            && numbers.iter().filter(|&&slot| slot == 0).count() > 1 =>
        {
            Err(invalid(format!(
                "the row has {}: expected {}",
                plural(numbers.len(), "slot"),
                row.slots
            )))
        }
        None => Ok(None),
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

fn from_json(row: Slots, positions: &Value, slots: Option<&Value>) -> Result<Row, Error> {
    if let Some(slots) = slots.and_then(whole_number).filter(|&slots| slots != row.slots) {
        return Err(invalid(format!(
            "the row has {}: expected {}",
            plural(slots, "slot"),
            row.slots
        )));
    }
    let slots = positions.as_array().and_then(|list| list.iter().map(whole_number).collect());
    let not_slots = || invalid(format!("{} is not a list of slots", quote(&positions.to_string())));
    numbered(row, slots.ok_or_else(not_slots)?)
}
