//! The layouts that a picture of a grid can stand for.

use itertools::Itertools;

use crate::Error;
use crate::battleship::{Board, Direction, Fleet, Layout, Ship};
use crate::text::{grouped, plural};

/// How many ships may be tried in cutting up one picture.
const MOST_TRIES: usize = 100_000;

/// Every layout that would be drawn with these `marks`: one for each cell in reading order, and
/// none for water. Where ships touch there may be several.
///
/// A ship has one mark all along. If the marks are numbers that could be the ships' lengths,
/// they are.
///
/// # Errors
/// If no legal layout looks like this, or the ships can be told apart in too many ways to try.
pub fn layouts_drawn(
    board: Board,
    fleet: &Fleet,
    marks: &[Option<u32>],
) -> Result<Vec<Layout>, Error> {
    let cells = board.rows() * board.columns();
    let needed = fleet.lengths().iter().fold(0usize, |all, &length| all.saturating_add(length));
    let covered = marks.iter().flatten().count();
    if marks.len() != cells {
        return Err(Error::invalid(format!(
            "the grid has {}: expected {cells}",
            plural(marks.len(), "cell")
        )));
    } else if covered != needed {
        let cause = if covered < needed { ", so some overlap or are missing" } else { "" };
        return Err(Error::invalid(format!(
            "ships cover {}{cause}: expected {needed}",
            plural(covered, "cell")
        )));
    }
    let lengths = fleet.lengths().iter().copied().sorted().collect_vec();
    let by_length = lengths.iter().flat_map(|&length| std::iter::repeat_n(length as u32, length));
    let marks_are_lengths = marks.iter().flatten().copied().sorted().eq(by_length);
    let mut search = Search {
        board,
        marks: marks.to_vec(),
        marks_are_lengths,
        lengths,
        ships: Vec::new(),
        found: Vec::new(),
        tries: 0,
    };
    search.cut_up();
    if search.tries > MOST_TRIES {
        let limit = grouped(MOST_TRIES);
        return Err(Error::limit(format!(
            "telling the ships apart is past the limit of {limit} tries: give each its own mark"
        )));
    }
    let (legal, illegal): (Vec<_>, Vec<_>) =
        search.found.iter().map(|ships| Layout::new(board, fleet, ships)).partition_result();
    if legal.is_empty() {
        let lengths = fleet.lengths().iter().format(",");
        return Err(illegal.into_iter().next().unwrap_or_else(|| {
            Error::invalid(format!("the marked cells are not straight ships of {lengths}"))
        }));
    }
    Ok(legal)
}

/// A search through the ways to cut the marked cells up into ships.
struct Search {
    board: Board,
    /// The cells that no ship has taken yet.
    marks: Vec<Option<u32>>,
    marks_are_lengths: bool,
    /// The ships that are still to be found, shortest first.
    lengths: Vec<usize>,
    ships: Vec<Ship>,
    found: Vec<Vec<Ship>>,
    tries: usize,
}

impl Search {
    /// Tries each ship that could begin at the first cell that is left, since one must.
    fn cut_up(&mut self) {
        let Some((first, &mark)) = self.marks.iter().find_position(|mark| mark.is_some()) else {
            self.found.push(self.ships.clone());
            return;
        };
        let row = first / self.board.columns();
        let column = first % self.board.columns();
        for index in 0..self.lengths.len() {
            let length = self.lengths[index];
            let is_tried = index > 0 && self.lengths[index - 1] == length;
            let has_wrong_mark = self.marks_are_lengths && mark != Some(length as u32);
            if is_tried || has_wrong_mark {
                continue;
            }
            // A ship of one cell has only one direction.
            for direction in [Direction::Across, Direction::Down].into_iter().take(length) {
                let ship = Ship { row, column, length, direction };
                if self.tries <= MOST_TRIES && self.is_all_marked(ship, mark) {
                    self.tries += 1;
                    self.set_marks(ship, None);
                    self.lengths.remove(index);
                    self.ships.push(ship);
                    self.cut_up();
                    self.ships.pop();
                    self.lengths.insert(index, length);
                    self.set_marks(ship, mark);
                }
            }
        }
    }

    /// Whether a ship is on the board, and each of its cells has this `mark`.
    fn is_all_marked(&self, ship: Ship, mark: Option<u32>) -> bool {
        let mut cells = ship.cells().map(|cell| self.board.index(cell));
        cells.all(|cell| cell.is_some_and(|cell| self.marks[cell] == mark))
    }

    fn set_marks(&mut self, ship: Ship, mark: Option<u32>) {
        for cell in ship.cells().filter_map(|cell| self.board.index(cell)) {
            self.marks[cell] = mark;
        }
    }
}
