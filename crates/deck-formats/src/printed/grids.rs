//! A fleet on a grid.

use std::mem;

use deck_core::Error;
use deck_core::battleship::{Board, Direction, Fleet, Layout, Ship, layouts_drawn};
use deck_core::text::{plain, plural, quote};
use itertools::Itertools;
use serde_json::{Map, Value};

use super::{json_object, whole_number};
use crate::invalid;

/// What may stand for water. The commonest of them in a grid does.
const WATER: &str = " .0~-_Oo·□○〇🌊";

/// Reads layouts of a fleet: as JSON, as ships such as `B3-B7`, or as a drawn grid.
///
/// A grid's rows and columns may have labels, and its ships any marks. Where they touch, a
/// picture may stand for several layouts, so a result is a list. A layout that is both drawn and
/// listed comes once.
#[derive(Clone, Debug)]
pub struct GridReader {
    board: Board,
    fleet: Fleet,
    /// The marks of the rows so far.
    marks: Vec<u32>,
    is_labelled: bool,
    ships: Vec<Ship>,
    /// The cells of the last layout, and whether it was drawn, until it has come the other way.
    last: Option<(Vec<(usize, usize)>, bool)>,
}

impl GridReader {
    /// A reader that expects this fleet on this board.
    pub fn new(board: Board, fleet: &Fleet) -> GridReader {
        let (marks, is_labelled, ships, last) = Default::default();
        GridReader { board, fleet: fleet.clone(), marks, is_labelled, ships, last }
    }

    /// Reads a line. If that completes a result, it gives each layout that this may be.
    ///
    /// # Errors
    /// If the ships are not the fleet's, or overlap, touch where they may not, or leave the board.
    pub fn read_line(&mut self, line: &str) -> Result<Option<Vec<Layout>>, Error> {
        if let Some(object) = json_object(line).filter(|object| object.contains_key("ships")) {
            let layout = Layout::new(self.board, &self.fleet, &self.json_ships(&object)?)?;
            return Ok(Some(vec![layout]));
        }
        let line: String = line.chars().map(plain).collect();
        let ships = self.listed(&line)?;
        let is_list = line.contains('-') && !ships.is_empty();
        if let Some((marks, is_labelled)) = self.row(&line).filter(|_| !is_list) {
            return self.take_row(marks, is_labelled);
        } else if line.contains(char::is_alphanumeric) {
            self.end_grid()?;
        }
        let is_whole = ships.len() > 1 && self.ships.is_empty();
        self.ships.extend(ships);
        if !is_whole && self.ships.len() < self.fleet.lengths().len() {
            return Ok(None);
        }
        let layout = Layout::new(self.board, &self.fleet, &mem::take(&mut self.ships))?;
        Ok(self.unless_shown_already(vec![layout], false))
    }

    /// Ends the text.
    ///
    /// # Errors
    /// If it ends in the middle of a layout.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.end_grid()?;
        if self.ships.is_empty() {
            return Ok(());
        }
        Layout::new(self.board, &self.fleet, &self.ships).map(drop)
    }

    /// One row alone was only a heading.
    fn end_grid(&mut self) -> Result<(), Error> {
        match mem::take(&mut self.marks).len() / self.board.columns() {
            0 | 1 => Ok(()),
            rows => Err(invalid(format!(
                "the grid has {}: expected {}",
                plural(rows, "row"),
                self.board.rows()
            ))),
        }
    }

    fn take_row(
        &mut self,
        marks: Vec<u32>,
        is_labelled: bool,
    ) -> Result<Option<Vec<Layout>>, Error> {
        if is_labelled && !self.is_labelled {
            self.end_grid()?;
        }
        self.is_labelled = is_labelled;
        self.marks.extend(marks);
        if self.marks.len() < self.board.rows() * self.board.columns() {
            return Ok(None);
        }
        let marks = mem::take(&mut self.marks);
        let count = |mark: &u32| marks.iter().filter(|&other| other == mark).count();
        let usual = WATER.chars().map(|water| mark(water.encode_utf8(&mut [0; 4])));
        let water = usual.filter(|water| marks.contains(water)).max_by_key(count);
        let is_full = self
            .fleet
            .lengths()
            .iter()
            .try_fold(marks.len(), |left, &length| left.checked_sub(length))
            == Some(0);
        let water = water.or_else(|| marks.iter().copied().filter(|_| !is_full).max_by_key(count));
        let marks =
            marks.iter().map(|&mark| Some(mark).filter(|_| Some(mark) != water)).collect_vec();
        let layouts = layouts_drawn(self.board, &self.fleet, &marks)?;
        Ok(self.unless_shown_already(layouts, true))
    }

    fn unless_shown_already(
        &mut self,
        layouts: Vec<Layout>,
        is_drawn: bool,
    ) -> Option<Vec<Layout>> {
        let cells = layouts[0].ships().iter().flat_map(|ship| ship.cells()).sorted().collect_vec();
        if self.last.take().is_some_and(|(last, was_drawn)| was_drawn != is_drawn && last == cells)
        {
            return None;
        }
        self.last = Some((cells, is_drawn));
        Some(layouts)
    }

    /// A row's marks, and whether it has a label.
    fn row(&self, line: &str) -> Option<(Vec<u32>, bool)> {
        let columns = self.board.columns();
        let mut cells = cells(line, columns);
        let is_labelled = cells.len() == columns + 1 && cells[0].chars().all(char::is_alphanumeric);
        cells.drain(..usize::from(is_labelled));
        if cells.len() != columns
            || cells.iter().any(|cell| cell.chars().count() > 2 || cell.contains(['=', '+']))
        {
            return None;
        }
        let marks = cells.into_iter().map(mark).collect_vec();
        let counts_up = marks.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        let is_numbering =
            counts_up && !is_labelled && self.marks.is_empty() && line.starts_with("   1");
        // A word, or the columns' numbers, has more different marks than a fleet can.
        let is_too_varied = marks.iter().sorted().dedup().count() > self.fleet.lengths().len() + 1;
        (!is_numbering && !is_too_varied).then_some((marks, is_labelled))
    }

    fn listed(&self, line: &str) -> Result<Vec<Ship>, Error> {
        let line = line.split('-').map(str::trim).join("-");
        let words = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        let is_cell = |word: &str| matches!(word.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9'] | [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9', b'0'..=b'9']);
        let is_ship = |word: &&str| {
            word.split('-').all(is_cell)
                && (word.contains('-') || self.fleet.lengths().contains(&1))
        };
        words.filter(is_ship).map(str::parse).collect()
    }

    fn json_ships(&self, object: &Map<String, Value>) -> Result<Vec<Ship>, Error> {
        let number = |value: Option<&Value>| usize::try_from(whole_number(value?)?).ok();
        let size = number(object.get("rows")).zip(number(object.get("columns")));
        if let Some((rows, columns)) =
            size.filter(|&size| size != (self.board.rows(), self.board.columns()))
        {
            return Err(invalid(format!("the board is {rows}x{columns}: expected {}", self.board)));
        }
        let ship = |ship: &Value| {
            let direction = match ship["direction"].as_str() {
                Some("across") => Some(Direction::Across),
                Some("down") => Some(Direction::Down),
                _ => None,
            };
            let (Some(direction), [Some(row), Some(column), Some(length)]) =
                (direction, ["row", "column", "length"].map(|key| number(ship.get(key))))
            else {
                let ship = quote(&ship.to_string());
                return Err(invalid(format!(
                    "{ship} is not a ship: expected length, row, column, and a direction of across or down"
                )));
            };
            Ship::new(row, column, length, direction)
        };
        object["ships"].as_array().map_or(&[][..], Vec::as_slice).iter().map(ship).collect()
    }
}

/// Cuts a line into cells: between bars, between other separators, or one character each.
fn cells(line: &str, columns: usize) -> Vec<&str> {
    if line.matches('|').count() > columns.max(2) {
        let mut cells = line.trim().trim_end_matches('|').split('|').map(str::trim).collect_vec();
        cells.drain(..usize::from(cells[0].is_empty()));
        return cells;
    }
    let words = line.split([' ', ',', ';', ':', '|', '[', ']', '(', ')', '{', '}', '\'', '"']);
    let mut cells = words.filter(|word| !word.is_empty()).collect_vec();
    let is_packed =
        |word: &mut &str| word.chars().count() == columns && !word.contains(['a', 'e', 'i', 'u']);
    if cells.len() <= 2
        && cells.len() < columns
        && let Some(packed) = cells.pop_if(is_packed)
    {
        cells.extend(packed.split_inclusive(|_| true));
    }
    cells
}

/// A number stands for itself, so that it can be a length. Other marks come after any number.
fn mark(cell: &str) -> u32 {
    let letters = || {
        cell.chars().fold(0, |code: u32, letter| code.wrapping_mul(257).wrapping_add(letter.into()))
    };
    cell.parse().unwrap_or_else(|_| 100 + if cell.is_empty() { u32::from(' ') } else { letters() })
}
