//! A fleet on a grid.

use deck_core::ErrorKind;
use deck_core::battleship::{Board, Fleet, Layout, Ship, layouts_drawn};
use itertools::Itertools;

use super::json::Json;
use super::pictures::{self, Size};
use super::views::Views;
use super::{BYTES_FOR_FINDERS, Cells, FIRST_SIGN, Finder, Ships, choose, grid_lists};
use crate::printed::problem::Problem;
use crate::printed::{Learnt, Sample, is_usual};

/// The rules of one game.
#[derive(Clone)]
pub(super) struct Grid {
    pub board: Board,
    pub fleet: Fleet,
}

/// Learns how a sample prints this fleet on this board. Where ships touch, a picture may stand for
/// several layouts, so a result is a list.
pub(crate) fn grids(sample: &Sample, board: Board, fleet: &Fleet) -> Learnt<Vec<Layout>> {
    let texts = sample.start(BYTES_FOR_FINDERS);
    let grid = Grid { board, fleet: fleet.clone() };
    let covered = grid.covered();
    let drawn = Size { rows: board.rows(), columns: board.columns(), covered };
    let in_one_list = Size { rows: 1, columns: board.rows() * board.columns(), covered };

    let mut finders: Vec<Box<dyn Finder>> = vec![Box::new(Json::Grid(grid.clone()))];
    let (ends, other_list): (Vec<_>, Vec<_>) =
        grid_lists::learn(&texts, &grid).into_iter().partition(|list| list.is_sure());
    // The ends of the ships leave no doubt. Otherwise a picture counts for more than a list.
    finders.extend(ends);
    finders.extend(pictures::learn(&texts, &[drawn, in_one_list]));
    finders.extend(other_list);
    choose(finders, &texts, covered, |finder| learn(finder, sample, grid.clone()))
}

fn learn(finder: Box<dyn Finder>, sample: &Sample, grid: Grid) -> Learnt<Vec<Layout>> {
    let texts = sample.start(BYTES_FOR_FINDERS);
    let views = Views::learn(&*finder, &texts, grid.covered());
    let boards = views.runs(&*finder, &texts).concat();
    let are_marks_ships = is_usual(boards.iter().map(|cells| grid.has_mark_for_ship(cells)));
    let rules = Box::new(move |cells: &Cells| grid.layouts(cells, are_marks_ships));
    Ships { finder, views, rules }.confirmed(sample)
}

impl Grid {
    pub fn covered(&self) -> usize {
        self.fleet.lengths().iter().fold(0, |all, &length| all.saturating_add(length))
    }

    /// Whether a ship has one mark all along, and not one for its bow and another for its stern.
    /// Nearly every cell then has a neighbour with its own mark.
    fn has_mark_for_ship(&self, cells: &Cells) -> bool {
        let columns = self.board.columns() as u64;
        let is_alone = |&&(cell, mark): &&(u64, _)| {
            !cells.iter().any(|&(other, theirs)| {
                theirs == mark && [1, columns].contains(&cell.abs_diff(other))
            })
        };
        let single_cells = self.fleet.lengths().iter().filter(|&&length| length == 1).count();
        cells.iter().filter(is_alone).count() <= single_cells
    }

    /// Every legal layout that covers these cells.
    pub fn layouts(&self, cells: &Cells, are_marks_ships: bool) -> Result<Vec<Layout>, Problem> {
        let mut marks = vec![None; self.board.rows() * self.board.columns()];
        for &(cell, mark) in cells {
            marks[cell as usize] = Some(if are_marks_ships { mark } else { FIRST_SIGN });
        }
        let found = marks.iter().flatten().count();
        if found != self.covered() {
            return Err(Problem::Covered { found, expected: self.covered() });
        }
        layouts_drawn(self.board, &self.fleet, &marks).map_err(|error| match error.kind() {
            ErrorKind::Limit => Problem::Unclear,
            _ => error.into(),
        })
    }

    /// The cells of ships that were listed one by one, if they keep the rules.
    pub fn cells_of(&self, ships: &[Ship]) -> Result<Cells, Problem> {
        let layout = Layout::new(self.board, &self.fleet, ships)?;
        let mut cells = Cells::new();
        for (ship, mark) in layout.ships().iter().zip(FIRST_SIGN..) {
            let places = ship.cells().filter_map(|cell| self.board.index(cell));
            cells.extend(places.map(|place| (place as u64, mark)));
        }
        Ok(cells.into_iter().sorted().collect())
    }
}
