//! A test that needs no count of layouts: move one ship to a random place where it could be.
//!
//! In a fair layout a ship is equally likely to be in any place that the others leave free. So
//! the place that it has and the one that it is moved to are alike, and by any measure each
//! beats the other equally often.

use itertools::Itertools;

use crate::Rng;
use crate::battleship::{Board, Direction, Ship};

/// A way in which a ship's own place may differ from a random one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipTendency {
    /// It is nearer to the edge of the board.
    ToEdge,
    /// It is further down.
    Down,
    /// It is further to the right.
    Right,
    /// It lies across, and not down.
    Across,
    /// It is further from the nearest other ship.
    Apart,
    /// It lies the same way as more of the other ships.
    Parallel,
}

impl ShipTendency {
    pub(super) const ALL: [ShipTendency; 6] = [
        ShipTendency::ToEdge,
        ShipTendency::Down,
        ShipTendency::Right,
        ShipTendency::Across,
        ShipTendency::Apart,
        ShipTendency::Parallel,
    ];

    /// How far a ship has this tendency. Only the order of two such measures matters.
    pub(super) fn measure(self, ship: Ship, others: &[Ship], board: Board) -> usize {
        let span = Span::of(ship);
        match self {
            ShipTendency::ToEdge => ship.cells().map(|cell| off_centre(cell, board)).sum(),
            ShipTendency::Down => span.top + span.bottom,
            ShipTendency::Right => span.left + span.right,
            ShipTendency::Across => usize::from(ship.direction == Direction::Across),
            ShipTendency::Apart => {
                others.iter().map(|&other| distance(ship, other)).min().unwrap_or(0)
            }
            ShipTendency::Parallel => {
                others.iter().filter(|other| other.direction == ship.direction).count()
            }
        }
    }
}

/// The square of a cell's distance from the middle of the board, measured in half cells.
fn off_centre((row, column): (usize, usize), board: Board) -> usize {
    (2 * row + 1).abs_diff(board.rows()).pow(2) + (2 * column + 1).abs_diff(board.columns()).pow(2)
}

/// A ship's first and last row, and its first and last column.
struct Span {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl Span {
    fn of(ship: Ship) -> Span {
        let mut span =
            Span { top: ship.row, bottom: ship.row, left: ship.column, right: ship.column };
        match ship.direction {
            Direction::Across => span.right += ship.length - 1,
            Direction::Down => span.bottom += ship.length - 1,
        }
        span
    }
}

/// The steps from one ship to the other, diagonal ones included: 0 if they overlap, 1 if they touch.
fn distance(ship: Ship, other: Ship) -> usize {
    let ship = Span::of(ship);
    let other = Span::of(other);
    let rows = ship.top.saturating_sub(other.bottom).max(other.top.saturating_sub(ship.bottom));
    let columns = ship.left.saturating_sub(other.right).max(other.left.saturating_sub(ship.right));
    rows.max(columns)
}

/// Whether some two of the ships touch.
pub(super) fn have_contact(ships: &[Ship]) -> bool {
    ships.iter().array_combinations().any(|[&ship, &other]| distance(ship, other) == 1)
}

/// A ship to find a place for.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub length: usize,
    pub board: Board,
    /// It must be more than so many steps from the others.
    pub margin: usize,
    /// How many places are drawn before it is given up.
    pub tries: usize,
}

/// A random one of the places that the `others` leave free, each equally likely.
pub(super) fn free_place(draw: Draw, others: &[Ship], rng: &mut Rng) -> Option<Ship> {
    let Draw { length, board, margin, tries } = draw;
    for _ in 0..tries {
        let place = rng.below((2 * board.rows() * board.columns()) as u64) as usize;
        let cell = place / 2;
        let is_across = place.is_multiple_of(2) || length == 1;
        let ship = Ship {
            row: cell / board.columns(),
            column: cell % board.columns(),
            length,
            direction: if is_across { Direction::Across } else { Direction::Down },
        };
        let span = Span::of(ship);
        let is_on_board = span.bottom < board.rows() && span.right < board.columns();
        if is_on_board && others.iter().all(|&other| distance(ship, other) > margin) {
            return Some(ship);
        }
    }
    None
}
