use itertools::{Itertools, iproduct};

use super::layout::keep_apart;
use super::ship::area;
use super::{Board, Cell, Direction, Fleet, Mark, Ship, Shots};
use crate::Error;

/// A board, a fleet and the shots so far: all that decides which layouts fit.
///
/// It can [count](Position::count) them, [map](Position::map) them and
/// [draw](Position::placer) them.
///
/// ```
/// use deck_core::battleship::{Position, Shots};
///
/// let mut shots = Shots::default();
/// shots.hits.push("A1".parse()?);
/// shots.misses.push("A2".parse()?);
/// let map = Position::new("3x3".parse()?, &"2".parse()?, &shots)?.map()?;
/// assert_eq!((map.layouts(), map.best()), (1, Some("B1".parse()?)));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) board: Board,
    pub(super) fleet: Fleet,
    pub(super) sunk: Vec<Ship>,
    /// The lengths of the other ships, longest first.
    pub(super) left: Vec<usize>,
    pub(super) threads: usize,
    marks: Vec<Option<Mark>>,
    afloat: bool,
}

impl Position {
    /// The position after these shots. It may be that no layout fits them.
    ///
    /// # Errors
    /// If a cell is off the board, or is both hit and missed.
    pub fn new(board: Board, fleet: &Fleet, shots: &Shots) -> Result<Position, Error> {
        let mut position = Position { afloat: shots.afloat, ..Position::unshot(board, fleet) };
        shots.misses.iter().try_for_each(|&cell| position.record(cell, Mark::Miss))?;
        shots.hits.iter().try_for_each(|&cell| position.record(cell, Mark::Hit))?;
        for ship in shots.sunk.iter().unique() {
            let ship = Ship::new(ship.row, ship.column, ship.length, ship.direction)?;
            ship.cells().try_for_each(|cell| position.record(cell.into(), Mark::Sunk))?;
            position.sunk.push(ship);
            if let Some(index) = position.left.iter().position(|&length| length == ship.length) {
                position.left.remove(index);
            }
        }
        Ok(position)
    }

    /// Lets a long count use this many threads, where it would use only the caller's. No result
    /// depends on it.
    pub fn with_threads(self, threads: usize) -> Position {
        Position { threads, ..self }
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// What is known of a cell, if it has been shot.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.board.index(cell)?]
    }

    /// Whether any cell has been shot.
    pub fn has_shots(&self) -> bool {
        self.marks.iter().any(Option::is_some)
    }

    pub(super) fn unshot(board: Board, fleet: &Fleet) -> Position {
        let (left, marks) =
            (fleet.longest_first().collect(), board.cells().map(|_| None).collect());
        Position {
            board,
            fleet: fleet.clone(),
            sunk: Vec::new(),
            left,
            threads: 1,
            marks,
            afloat: false,
        }
    }

    fn record(&mut self, cell: Cell, mark: Mark) -> Result<(), Error> {
        let index = self.board.index(cell).ok_or_else(|| self.board.lacks(cell))?;
        if self.marks[index].replace(mark) == Some(Mark::Miss) && mark != Mark::Miss {
            return Err(Error::invalid(format!(
                "{cell} is both hit and missed: expected one or the other"
            )));
        }
        Ok(())
    }

    /// The hits that the ships left must cover, in reading order.
    pub(super) fn hits(&self) -> impl Iterator<Item = Cell> {
        self.board.cells().filter(|&cell| self.mark(cell) == Some(Mark::Hit))
    }

    /// Everywhere that a ship of this length could lie, were it the only one left: across in
    /// reading order, and then down.
    pub(super) fn places(&self, length: usize) -> Vec<Ship> {
        iproduct!(Direction::choices(length), 0..self.board.rows(), 0..self.board.columns())
            .map(|(&direction, row, column)| Ship { row, column, length, direction })
            .filter(|&ship| ship.is_on(self.board) && self.allows(ship))
            .collect()
    }

    fn allows(&self, ship: Ship) -> bool {
        let fits = |cell| match self.mark(cell) {
            None => true,
            Some(Mark::Miss) => !ship.covers(cell),
            Some(Mark::Hit) => ship.covers(cell),
            Some(Mark::Sunk) => false,
        };
        let would_have_sunk =
            self.afloat && ship.cells().all(|cell| self.mark(cell.into()).is_some());
        !would_have_sunk && ship.reach(self.fleet.margin()).all(fits)
    }

    /// Refuses what can be seen not to fit without counting. Every method relies on this.
    pub(super) fn check(&self) -> Result<(), Error> {
        let (rows, columns, margin) =
            (self.board.rows(), self.board.columns(), self.fleet.margin());
        let lengths = self.fleet.lengths();
        if lengths.iter().any(|&length| length > rows.max(columns))
            || lengths.iter().map(|&length| area(length, margin)).sum::<usize>()
                > (rows + margin) * (columns + margin)
        {
            return Err(self.cannot_fit("there is not enough room"));
        }
        for (sunk, length) in self.sunk.iter().map(|ship| ship.length).sorted().dedup_with_count() {
            let had = lengths.iter().filter(|&&other| other == length).count();
            if sunk > had {
                return Err(
                    self.cannot_fit(&format!("it has {had} of length {length}, and {sunk} sunk"))
                );
            }
        }
        keep_apart(&self.sunk, margin).map_err(|clash| self.cannot_fit(&clash.to_string()))?;
        if self.hits().count() > self.left.iter().sum() {
            return Err(self.cannot_fit("there are more hits than its ships have cells"));
        }
        match self.left.iter().dedup().find(|&&length| self.places(length).is_empty()) {
            Some(length) => {
                Err(self.cannot_fit(&format!("no place is left for a ship of {length}")))
            }
            None => Ok(()),
        }
    }

    /// The error for a count of 0.
    pub(super) fn no_layout(&self) -> Error {
        self.cannot_fit("no arrangement is legal")
    }

    fn cannot_fit(&self, why: &str) -> Error {
        let shots = if self.has_shots() { " with these shots" } else { "" };
        Error::impossible(format!(
            "{} cannot fit on a {} board{shots}: {why}",
            self.fleet.name(),
            self.board
        ))
    }
}
