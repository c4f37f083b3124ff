//! The method for tight boards: count the layouts, and draw one from the counts.

use std::mem;

use super::ship::area;
use super::skyline::{Filling, Skyline};
use super::{Board, Fleet, Ship};
use crate::hash::QuickMap;
use crate::text::grouped;
use crate::{Error, Rng};

/// The skylines that a count may visit, which keeps it to seconds.
const MOST_VISITED: usize = 10_000_000;
/// The skylines that may be in memory at once, which keeps that under a gigabyte.
pub(super) const MOST_KEPT: usize = 4_000_000;

type Counts = QuickMap<Skyline, u128>;

/// The exact number of legal layouts. Ships of equal length are interchangeable.
///
/// # Errors
/// If the count would pass 2^128, or take more than seconds or a gigabyte.
pub fn count_layouts(board: Board, fleet: &Fleet) -> Result<u128, Error> {
    if !has_room(board, fleet) {
        return Ok(0);
    }
    let too_large =
        |limit| Error::limit(format!("{} on {board} is too large to count: {limit}", fleet.name()));
    let filling = Filling::new(board, fleet).ok_or_else(|| too_large(too_many(MOST_KEPT)))?;
    sweep(&filling, MOST_VISITED, |_| ()).map_err(too_large)
}

/// Whether each ship fits alone, and the board has the area for them all.
pub(super) fn has_room(board: Board, fleet: &Fleet) -> bool {
    let (rows, columns, margin) = (board.rows(), board.columns(), fleet.margin());
    let areas = fleet.lengths().iter().map(|&length| area(length, margin));
    fleet.lengths().iter().all(|&length| length <= rows.max(columns))
        && areas.sum::<usize>() <= (rows + margin) * (columns + margin)
}

fn too_many(limit: usize) -> String {
    format!("it passes the limit of {} partly filled boards", grouped(limit))
}

/// Counts the paths to each skyline, cell by cell, and shows each cell's skylines to
/// `passed` before forgetting them. Gives the number of layouts, or the limit in the way.
fn sweep(
    filling: &Filling,
    most_visited: usize,
    mut passed: impl FnMut(&Counts),
) -> Result<u128, String> {
    let mut paths = vec![Counts::default(); filling.end() + 1];
    paths[0].insert(filling.start, 1);
    let (mut found, mut forgotten, mut overflowed) = (1, 0, false);
    for cell in 0..filling.end() {
        let here = mem::take(&mut paths[cell]);
        for (&skyline, &ways) in &here {
            filling.moves(cell, skyline, |next| {
                let total = paths[next.cell].entry(next.skyline).or_default();
                found += usize::from(*total == 0);
                overflowed |= total.checked_add(ways).is_none();
                *total = total.saturating_add(ways);
            });
            if found > most_visited {
                return Err(too_many(most_visited));
            } else if found - forgotten > MOST_KEPT {
                return Err(too_many(MOST_KEPT) + " at once");
            }
        }
        if overflowed {
            return Err("a count passes the limit of 2^128".into());
        }
        forgotten += here.len();
        passed(&here);
    }
    Ok(paths[filling.end()].values().sum())
}

/// For each skyline that leads to a layout, how many layouts it leads to.
#[derive(Clone, Debug)]
pub(super) struct Census {
    filling: Filling,
    endings: Vec<Counts>,
}

impl Census {
    /// The fleet must [have room](has_room). An error names the limit in the way.
    pub fn new(board: Board, fleet: &Fleet, most_skylines: usize) -> Result<Census, String> {
        let filling = Filling::new(board, fleet).ok_or_else(|| too_many(most_skylines))?;
        let mut reached: Vec<Vec<Skyline>> = Vec::new();
        sweep(&filling, most_skylines, |paths| reached.push(paths.keys().copied().collect()))?;

        let mut census = Census { endings: vec![Counts::default(); filling.end() + 1], filling };
        census.endings[census.filling.end()].insert(Skyline::default(), 1);
        for (cell, skylines) in reached.into_iter().enumerate().rev() {
            for skyline in skylines {
                let mut endings = 0;
                census.filling.moves(cell, skyline, |next| {
                    endings += census.endings(next.cell, next.skyline)
                });
                if endings > 0 {
                    census.endings[cell].insert(skyline, endings);
                }
            }
        }
        Ok(census)
    }

    pub fn layouts(&self) -> u128 {
        self.endings(0, self.filling.start)
    }

    fn endings(&self, cell: usize, skyline: Skyline) -> u128 {
        self.endings[cell].get(&skyline).copied().unwrap_or(0)
    }

    /// Draws a layout's number and follows the counts to it. Each ship comes with the
    /// number of layouts still possible once it is placed.
    pub fn draw(&self, rng: &mut Rng) -> Vec<(Ship, u128)> {
        let mut number = rng.below_wide(self.layouts());
        let (mut cell, mut skyline, mut ships) = (0, self.filling.start, Vec::new());
        while cell < self.filling.end() {
            let mut is_found = false;
            self.filling.moves(cell, skyline, |next| {
                if is_found {
                    return;
                }
                let endings = self.endings(next.cell, next.skyline);
                is_found = number < endings;
                if is_found {
                    ships.extend(next.ship.map(|ship| (ship, endings)));
                    (cell, skyline) = (next.cell, next.skyline);
                } else {
                    number -= endings;
                }
            });
        }
        ships
    }

    /// For each cell of the board in reading order, how many layouts have a ship there.
    pub fn coverage(&self, board: Board) -> Vec<u128> {
        let mut covered = vec![0; board.rows() * board.columns()];
        let mut paths = vec![Counts::default(); self.filling.end() + 1];
        paths[0].insert(self.filling.start, 1);
        for cell in 0..self.filling.end() {
            for (skyline, ways) in mem::take(&mut paths[cell]) {
                self.filling.moves(cell, skyline, |next| {
                    let endings = self.endings(next.cell, next.skyline);
                    if endings > 0 {
                        *paths[next.cell].entry(next.skyline).or_default() += ways;
                        for (row, column) in next.ship.into_iter().flat_map(Ship::cells) {
                            covered[row * board.columns() + column] += ways * endings;
                        }
                    }
                });
            }
        }
        covered
    }
}
