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
    let (ships, found) = Default::default();
    let mut search =
        Search { board, marks: marks.to_vec(), marks_are_lengths, lengths, ships, found, tries: 0 };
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
    /// The first cell that is left must be where a ship begins.
    fn cut_up(&mut self) {
        let Some((first, &mark)) = self.marks.iter().find_position(|mark| mark.is_some()) else {
            return self.found.push(self.ships.clone());
        };
        let (row, column) = (first / self.board.columns(), first % self.board.columns());
        for at in 0..self.lengths.len() {
            let length = self.lengths[at];
            if at > 0 && self.lengths[at - 1] == length
                || self.marks_are_lengths && mark != Some(length as u32)
            {
                continue;
            }
            for direction in [Direction::Across, Direction::Down].into_iter().take(length) {
                let (ship, board) = (Ship { row, column, length, direction }, self.board);
                let cells = || ship.cells().map(move |cell| board.index(cell));
                if self.tries <= MOST_TRIES
                    && cells().all(|cell| cell.is_some_and(|cell| self.marks[cell] == mark))
                {
                    self.tries += 1;
                    cells().flatten().for_each(|cell| self.marks[cell] = None);
                    self.lengths.remove(at);
                    self.ships.push(ship);
                    self.cut_up();
                    self.ships.pop();
                    self.lengths.insert(at, length);
                    cells().flatten().for_each(|cell| self.marks[cell] = mark);
                }
            }
        }
    }
}
