use super::count::{Census, MOST_KEPT, has_room};
use super::placer::Method;
use super::{Board, Fleet, Placer};
use crate::Error;

/// The skylines that take about a second.
const QUICK_SKYLINES: usize = 2_000_000;

/// For each cell, exactly how many layouts have a ship there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    board: Board,
    layouts: u128,
    covered: Vec<u128>,
}

/// The exact map of every legal layout.
///
/// # Errors
/// If the fleet is too large to count.
pub fn map_layouts(board: Board, fleet: &Fleet) -> Result<Map, Error> {
    if !has_room(board, fleet) {
        return Ok(Map { board, layouts: 0, covered: board.cells().map(|_| 0).collect() });
    }
    let census = Census::new(board, fleet, MOST_KEPT).map_err(|limit| {
        Error::limit(format!("{} on {board} is too large to count: {limit}", fleet.name()))
    })?;
    Ok(Map::of(board, &census))
}

impl Map {
    fn of(board: Board, census: &Census) -> Map {
        Map { board, layouts: census.layouts(), covered: census.coverage(board) }
    }

    /// The board that is mapped.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many layouts there are.
    pub fn layouts(&self) -> u128 {
        self.layouts
    }

    /// For each cell in reading order, how many of them have a ship there.
    pub fn counts(&self) -> &[u128] {
        &self.covered
    }

    /// For each cell in reading order, the chance of a ship there. With no layouts, all are 0.
    pub fn chances(&self) -> Vec<f64> {
        self.covered.iter().map(|&covered| covered as f64 / self.layouts.max(1) as f64).collect()
    }
}

impl Placer {
    /// The exact map of the layouts that are drawn, if it takes no more than about a second.
    /// Later releases may give it for more fleets.
    pub fn quick_map(&self) -> Option<Map> {
        match &self.method {
            Method::Count(census) => Some(Map::of(self.board, census)),
            Method::Redraw(_) => {
                let census = Census::new(self.board, &self.fleet, QUICK_SKYLINES).ok()?;
                Some(Map::of(self.board, &census))
            }
        }
    }
}
