//! Filling a board cell by cell, in reading order.
//!
//! At the first undecided cell, either a ship starts or the cell stays water. Every layout
//! is one path of such moves. What can still happen depends only on how far down each
//! column is decided and on which ships are left, so many paths share one [`Skyline`].

use itertools::Itertools;

use super::board::LONGEST_SIDE;
use super::{Board, Direction, Fleet, Ship, ship};

/// A half-filled board, reduced to what decides how it can be finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Skyline {
    /// How many cells of each column are decided.
    depths: [u8; LONGEST_SIDE + 2],
    /// How many ships of each length are left, in a few bits each.
    ships_left: u32,
}

/// One step on from a skyline.
pub(super) struct Move {
    /// The ship that starts at the cell, or none for water.
    pub ship: Option<Ship>,
    pub skyline: Skyline,
    /// The first cell that is then undecided.
    pub cell: usize,
}

/// The ships of one length, and their bits in [`Skyline::ships_left`].
#[derive(Clone, Debug)]
struct Class {
    length: usize,
    shift: u32,
    mask: u32,
}

/// The rules for one board and fleet. The board and the ships all include their margin.
#[derive(Clone, Debug)]
pub(super) struct Filling {
    height: usize,
    width: usize,
    /// A narrow board has far fewer skylines, so a wide one is filled on its side.
    is_turned: bool,
    margin: usize,
    classes: Vec<Class>,
    pub start: Skyline,
}

impl Filling {
    /// There is none if the ships left do not fit in 32 bits: far too many to count anyway.
    pub fn new(board: Board, fleet: &Fleet) -> Option<Filling> {
        let (mut classes, mut start, mut shift) = (Vec::new(), Skyline::default(), 0);
        for (count, length) in fleet.longest_first().dedup_with_count() {
            let bits = count.ilog2() + 1;
            if shift + bits > u32::BITS {
                return None;
            }
            classes.push(Class { length, shift, mask: (1 << bits) - 1 });
            start.ships_left |= (count as u32) << shift;
            shift += bits;
        }
        let margin = fleet.margin();
        let (rows, columns) = (board.rows() + margin, board.columns() + margin);
        let is_turned = columns > rows;
        Some(Filling {
            height: rows.max(columns),
            width: rows.min(columns),
            is_turned,
            margin,
            classes,
            start,
        })
    }

    /// The cell after the last, where every finished layout meets as the default skyline.
    pub fn end(&self) -> usize {
        self.height * self.width
    }

    /// Visits every move from a skyline whose first undecided cell is `cell`: each ship
    /// that fits there, longest first, and then water.
    #[inline]
    pub fn moves(&self, cell: usize, from: Skyline, mut visit: impl FnMut(Move)) {
        let (row, column) = (cell / self.width, cell % self.width);
        let room = from.depths[column..self.width]
            .iter()
            .take_while(|&&depth| usize::from(depth) == row)
            .count();
        let left = |class: &Class| (from.ships_left >> class.shift & class.mask) as usize;
        let area = |class: &Class| ship::area(class.length, self.margin);
        let cells_needed: usize = self.classes.iter().map(|class| left(class) * area(class)).sum();

        let mut cover = |ship, ships_left, cells_needed, (height, width): (usize, usize)| {
            if ships_left == 0 {
                return visit(Move { ship, skyline: Skyline::default(), cell: self.end() });
            }
            let mut skyline = Skyline { depths: from.depths, ships_left };
            skyline.depths[column..column + width].fill((row + height) as u8);
            if self.margin > 0 {
                self.flood_if_narrow(&mut skyline, column.saturating_sub(1));
                self.flood_if_narrow(&mut skyline, (column + width).min(self.width - 1));
            }
            // On a tight board this test is what keeps the skylines few.
            let decided: u16 = skyline.depths.iter().map(|&depth| u16::from(depth)).sum();
            if usize::from(decided) + cells_needed <= self.end() {
                visit(Move {
                    ship,
                    skyline,
                    cell: self.first_undecided(&skyline, row, column + width),
                });
            }
        };
        for class in self.classes.iter().filter(|class| left(class) > 0) {
            for &direction in Direction::choices(class.length) {
                let (height, width) = direction.extent(class.length, self.margin);
                if width <= room && row + height <= self.height {
                    let ship = self.upright(Ship { row, column, length: class.length, direction });
                    let ships_left = from.ships_left - (1 << class.shift);
                    cover(Some(ship), ships_left, cells_needed - area(class), (height, width));
                }
            }
        }
        cover(None, from.ships_left, cells_needed, (1, 1));
    }

    /// A ship with its margin is two columns wide, so a gap of one can only be water.
    /// Deciding that at once merges many skylines.
    fn flood_if_narrow(&self, Skyline { depths, .. }: &mut Skyline, column: usize) {
        let edge = self.height as u8;
        let left = if column == 0 { edge } else { depths[column - 1] };
        let right = if column + 1 == self.width { edge } else { depths[column + 1] };
        depths[column] = depths[column].max(left.min(right));
    }

    /// Ships are left and have room, so there is such a cell from here on.
    fn first_undecided(&self, skyline: &Skyline, mut row: usize, mut column: usize) -> usize {
        loop {
            if column == self.width {
                (row, column) = (row + 1, 0);
            }
            if usize::from(skyline.depths[column]) == row {
                return row * self.width + column;
            }
            column += 1;
        }
    }

    fn upright(&self, ship: Ship) -> Ship {
        if !self.is_turned {
            return ship;
        }
        let is_down = ship.direction == Direction::Across && ship.length > 1;
        let direction = if is_down { Direction::Down } else { Direction::Across };
        Ship { row: ship.column, column: ship.row, direction, ..ship }
    }
}
