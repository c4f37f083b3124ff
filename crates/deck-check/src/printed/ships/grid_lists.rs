//! A fleet on a grid, given as a list of cells.

use deck_core::battleship::{Direction, Ship};
use itertools::{Itertools, iproduct};

use super::grids::Grid;
use super::numbers::{Role, Roles, runs, words};
use super::{Board, Cells, FIRST_SIGN, Finder, lines};
use crate::printed::problem::Problem;

const ACROSS: [&str; 7] = ["h", "horizontal", "horizontally", "across", "right", "横", "水平"];
const DOWN: [&str; 7] = ["v", "vertical", "vertically", "down", "竖", "纵", "垂直"];
/// A number that is too small or too large becomes this, which is off every board.
const OFF_BOARD: u64 = 99;

/// How a cell is written.
#[derive(Clone)]
enum Notation {
    /// As `B7`, or as `(1, 6)`.
    Named,
    /// As any two numbers that change by chance, such as `Row: 1` and `Column: 6`.
    TwoNumbers(Roles),
    /// As its number in reading order.
    OneNumber(Roles),
}

/// What a list gives of each ship.
#[derive(Clone, Copy, PartialEq)]
enum Listing {
    Ends,
    Cells,
    /// Its first cell and its direction, with the ships in the fleet's order.
    Starts,
    StartsReversed,
}

#[derive(Clone)]
struct List {
    grid: Grid,
    notation: Notation,
    listing: Listing,
    /// The number of the first row or column.
    first: u64,
    /// Whether a cell's column comes before its row.
    is_turned: bool,
}

/// One row, column or number of a cell, counted from 0, with any direction that its line names.
type Coordinate = (usize, Option<Direction>);

/// The way of listing that makes a fleet of most of a sample. Nothing in a list says which end its
/// numbers count from, so only the ships that they make can show it.
pub(super) fn learn(texts: &[&str], grid: &Grid) -> Option<Box<dyn Finder>> {
    let roles = Roles::learn(texts.iter().flat_map(|text| text.lines()));
    let mut notations = vec![Notation::Named, Notation::TwoNumbers(roles.clone())];
    // One number alone might be anything.
    if grid.covered() > 1 {
        notations.push(Notation::OneNumber(roles));
    }
    let listings = [Listing::Ends, Listing::Cells, Listing::Starts, Listing::StartsReversed];
    let mut best = None;
    let mut best_merit = [0, 0];
    for (notation, listing, first, is_turned) in
        iproduct!(notations, listings, [1, 0], [false, true])
    {
        let list = List { grid: grid.clone(), notation, listing, first, is_turned };
        let boards = texts.iter().flat_map(|text| list.boards(text)).collect_vec();
        let understood = boards.iter().filter(|board| board.cells != Err(Problem::Unclear)).count();
        let cells = boards.iter().filter_map(|board| board.cells.as_ref().ok());
        let fleets = cells.filter(|cells| grid.layouts(cells, true).is_ok()).count();
        // Compare shares, since a way that takes fewer numbers for a board finds more boards.
        let merit = [fleets, understood].map(|count| count * 100 / boards.len().max(1));
        let is_believed = fleets > 0 || list.is_sure() && understood * 2 > boards.len();
        if is_believed && merit > best_merit {
            best_merit = merit;
            best = Some(list);
        }
    }
    Some(Box::new(best?))
}

impl List {
    fn index(&self, number: u64) -> usize {
        number.checked_sub(self.first).unwrap_or(OFF_BOARD * OFF_BOARD).min(OFF_BOARD * OFF_BOARD)
            as usize
    }

    /// The rows and columns on a line, by turns.
    fn coordinates(&self, line: &str) -> Vec<usize> {
        match &self.notation {
            Notation::Named => {
                let pairs = runs(line).into_iter().filter(|run| run.len() == 2).flatten();
                let pairs = pairs.map(|number| self.index(number)).collect_vec();
                // Two numbers with no comma may be two cells of a picture.
                if pairs.is_empty() || !line.contains([',', '，']) {
                    self.lettered(line)
                } else {
                    pairs
                }
            }
            Notation::TwoNumbers(roles) => roles
                .numbers(line, Role::Place)
                .into_iter()
                .map(|number| self.index(number))
                .collect(),
            Notation::OneNumber(roles) => {
                let columns = self.grid.board.columns();
                let places =
                    roles.numbers(line, Role::Place).into_iter().map(|number| self.index(number));
                places.flat_map(|place| [place / columns, place % columns]).collect()
            }
        }
    }

    fn lettered(&self, line: &str) -> Vec<usize> {
        let mut coordinates = Vec::new();
        for (_, word) in words(line) {
            let letter = word.as_bytes()[0].to_ascii_lowercase();
            if let Ok(number @ 0..=OFF_BOARD) = word[1..].parse()
                && letter.is_ascii_lowercase()
            {
                coordinates.extend([usize::from(letter - b'a'), self.index(number)]);
            }
        }
        coordinates
    }

    /// How many rows and columns make a fleet.
    fn wanted(&self) -> usize {
        let ships = self.grid.fleet.lengths().len();
        match self.listing {
            Listing::Ends => 4 * ships,
            Listing::Cells => self.grid.covered().saturating_mul(2),
            Listing::Starts | Listing::StartsReversed => 2 * ships,
        }
    }

    fn cells(&self, coordinates: &[Coordinate]) -> Result<Cells, Problem> {
        let mut named = Vec::new();
        for (&(first, _), &(second, direction)) in coordinates.iter().tuples() {
            named.push((if self.is_turned { (second, first) } else { (first, second) }, direction));
        }
        let mut lengths = self.grid.fleet.lengths().to_vec();
        if self.listing == Listing::StartsReversed {
            lengths.reverse();
        }
        let ships: Option<Vec<Ship>> = match self.listing {
            Listing::Cells => {
                let place =
                    |&(cell, _): &(_, _)| Some((self.grid.board.index(cell)? as u64, FIRST_SIGN));
                let off_board =
                    || Problem::Rule(format!("a ship is off the {} board", self.grid.board));
                return named.iter().map(place).collect::<Option<_>>().ok_or_else(off_board);
            }
            Listing::Ends => {
                named.iter().tuples().map(|(bow, stern)| ship_between(bow.0, stern.0)).collect()
            }
            Listing::Starts | Listing::StartsReversed => {
                let ship = |(&((row, column), direction), length): (&(_, Option<_>), _)| {
                    Ship::new(row, column, length, direction?).ok()
                };
                named.iter().zip(lengths).map(ship).collect()
            }
        };
        self.grid.cells_of(&ships.ok_or(Problem::Unclear)?)
    }
}

impl Finder for List {
    fn boards(&self, text: &str) -> Vec<Board> {
        let has_directions = matches!(self.listing, Listing::Starts | Listing::StartsReversed);
        let mut boards = Vec::new();
        let mut coordinates = Vec::new();
        let mut start = 0;
        for (span, line) in lines(text) {
            if coordinates.is_empty() {
                start = span.start;
            }
            let direction = if has_directions { direction(line) } else { None };
            coordinates.extend(self.coordinates(line).into_iter().map(|index| (index, direction)));
            let is_most_at_end = span.end == text.len() && coordinates.len() * 2 > self.wanted();
            if coordinates.len() >= self.wanted() || is_most_at_end {
                let is_whole = coordinates.len() == self.wanted();
                let cells = if is_whole { self.cells(&coordinates) } else { Err(Problem::Unclear) };
                boards.push(Board { span: start..span.end, cells });
                coordinates.clear();
            }
        }
        boards
    }

    fn is_sure(&self) -> bool {
        matches!(self.notation, Notation::Named) && self.listing == Listing::Ends
    }
}

fn ship_between(one_end: (usize, usize), other_end: (usize, usize)) -> Option<Ship> {
    let (row, column) = one_end.min(other_end);
    let (last_row, last_column) = one_end.max(other_end);
    if row == last_row {
        Ship::new(row, column, last_column - column + 1, Direction::Across).ok()
    } else if column == last_column {
        Ship::new(row, column, last_row - row + 1, Direction::Down).ok()
    } else {
        None
    }
}

fn direction(line: &str) -> Option<Direction> {
    let has = |name: &&str| {
        words(line).any(|(_, word)| word.eq_ignore_ascii_case(name))
            || !name.is_ascii() && line.contains(name)
    };
    if DOWN.iter().any(has) {
        Some(Direction::Down)
    } else if ACROSS.iter().any(has) {
        Some(Direction::Across)
    } else {
        None
    }
}
