//! Filling a board cell by cell, in reading order.
//!
//! At the first undecided cell, either a ship starts or the cell stays water. Every layout
//! is one path of such moves. What can still happen depends only on the *skyline*: how far down
//! each column is decided (its [`Outline`]) and which ships are [`ShipsLeft`]. Many paths share one.
//!
//! Without shots, the number of skylines is part of format 1, so these moves must reach just
//! the skylines that FORMAT.md describes. The tests hold them to it.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use crate::battleship::grid::ship::area;
use crate::battleship::{Cell, Direction, Position, Ship};

/// How many cells of each column are decided.
pub type Outline = [u8; 32];

/// The outline at which every finished layout meets.
pub const FINISHED: Outline = [0; 32];

/// The ships left. The low half counts those of each length, in a few bits each. The high half
/// is their total area, so one subtraction takes a ship, and one comparison tests for room.
pub type ShipsLeft = u64;

/// One cell of area, in the high half of [`ShipsLeft`].
const AREA: ShipsLeft = 1 << 32;

/// One thing that may start at a cell: a ship with its margin, or water.
#[derive(Clone, Debug)]
pub struct Piece {
    pub ship: Option<Ship>,
    pub height: usize,
    width: usize,
    /// How many hits it covers.
    pub hits: usize,
    /// The bits of [`ShipsLeft`] that count such ships.
    mask: ShipsLeft,
    /// What one of them takes from [`ShipsLeft`]: one ship, and its area.
    takes: ShipsLeft,
}

/// Water takes no ship, and may be chosen while any ship is left.
const WATER: Piece =
    Piece { ship: None, height: 1, width: 1, hits: 0, mask: ShipsLeft::MAX, takes: 0 };

/// One step on from an outline.
pub struct Move {
    /// Its place among the cell's [`Filling::pieces`].
    pub piece: usize,
    pub outline: Outline,
    /// The first cell that is then undecided.
    pub cell: usize,
    /// These two are the piece's.
    mask: ShipsLeft,
    takes: ShipsLeft,
    /// What may be left: enough for the hits, and not too much for the room.
    allowed: Range<ShipsLeft>,
}

impl Move {
    /// The ships left after the move, if it can be made with these.
    #[inline]
    pub fn after(&self, left: ShipsLeft) -> Option<ShipsLeft> {
        let after = left.wrapping_sub(self.takes);
        let has_such_a_ship = left & self.mask != 0;
        if has_such_a_ship && self.allowed.contains(&after) { Some(after) } else { None }
    }
}

/// The rules for one position. The board and the ships all include their margin.
#[derive(Clone, Debug)]
pub struct Filling {
    pub height: usize,
    pub width: usize,
    margin: usize,
    /// A narrow board has far fewer skylines, so a wide one is filled with rows and columns swapped.
    is_transposed: bool,
    hits: Vec<Cell>,
    /// For each cell, the ships that may start there, longest first, and then water.
    pub pieces: Vec<Vec<Piece>>,
    /// The ships left at the start.
    pub fleet: ShipsLeft,
}

impl Filling {
    /// There is none if the ships left do not fit in 32 bits: far too many to count anyway.
    pub fn new(position: &Position) -> Option<Filling> {
        let margin = position.fleet.margin();
        let rows = position.board.rows() + margin;
        let columns = position.board.columns() + margin;
        let mut filling = Filling {
            height: rows.max(columns),
            width: rows.min(columns),
            margin,
            is_transposed: columns > rows,
            hits: Vec::new(),
            pieces: vec![vec![WATER]; rows * columns],
            fleet: 0,
        };
        filling.hits = position.hits().map(|cell| filling.turned(cell)).collect();

        // Each length gets the next few bits of `ShipsLeft`, just enough to count its ships.
        let mut shift = 0;
        for (count, &length) in position.left.iter().dedup_with_count() {
            let bits = count.ilog2() + 1;
            if shift + bits > u32::BITS {
                return None;
            }
            let mask = ((1 << bits) - 1) << shift;
            let takes = area(length, margin) as ShipsLeft * AREA + (1 << shift);
            shift += bits;
            filling.fleet += count as ShipsLeft * takes;
            for ship in position.places(length) {
                filling.add_piece(ship, mask, takes);
            }
        }
        for pieces in &mut filling.pieces {
            pieces.sort_by_key(|piece| (Reverse(piece.takes), piece.height));
        }
        Some(filling)
    }

    /// Where a cell of the true board lies on the board that is filled.
    fn turned(&self, cell: Cell) -> Cell {
        if self.is_transposed { Cell { row: cell.column, column: cell.row } } else { cell }
    }

    /// Lets a ship start at its first cell.
    fn add_piece(&mut self, ship: Ship, mask: ShipsLeft, takes: ShipsLeft) {
        let first = self.turned(ship.first_cell());
        let last = self.turned(ship.last_cell());
        let direction = if first.row == last.row { Direction::Across } else { Direction::Down };
        let (height, width) = direction.extent(ship.length, self.margin);
        let hits =
            ship.cells().filter(|&cell| self.hits.contains(&self.turned(cell.into()))).count();
        let piece = Piece { ship: Some(ship), height, width, hits, mask, takes };
        self.pieces[first.row * self.width + first.column].push(piece);
    }

    /// The cell after the last, where the [`FINISHED`] outline is.
    pub fn end(&self) -> usize {
        self.height * self.width
    }

    /// Visits, in the order of the pieces, every move from an outline whose first undecided cell
    /// is `cell`. `fleets` are the ships left in the skylines with that outline, and many moves that
    /// none of them could make are passed over.
    #[inline]
    pub fn moves(
        &self,
        cell: usize,
        from: &Outline,
        fleets: impl Iterator<Item = ShipsLeft>,
        mut visit: impl FnMut(Move),
    ) {
        let mut in_any_fleet = 0;
        let mut smallest_fleet = ShipsLeft::MAX;
        for left in fleets {
            in_any_fleet |= left;
            smallest_fleet = smallest_fleet.min(left);
        }
        let row = cell / self.width;
        let column = cell % self.width;
        // The undecided cells from here to the right.
        let gap =
            from[column..self.width].iter().take_while(|&&depth| usize::from(depth) == row).count();
        let hits_before = self.undecided_hits(from);
        for (piece, &Piece { height, width, hits, mask, takes, .. }) in
            self.pieces[cell].iter().enumerate()
        {
            if width > gap || in_any_fleet & mask == 0 {
                continue;
            }
            let outline = self.covered(*from, column..column + width, row + height);
            let hits_left = self.undecided_hits(&outline);
            if hits_left + hits < hits_before {
                continue; // It would make water of a hit.
            }
            // If it is a fleet's last ship, the rest of the board is water.
            if hits_left == 0 && smallest_fleet <= takes {
                let cell = self.end();
                visit(Move { piece, outline: FINISHED, cell, mask, takes, allowed: 0..1 });
            }
            // On a tight board the test for room is what keeps the skylines few.
            let decided: u16 = outline.iter().map(|&depth| u16::from(depth)).sum();
            let room = self.end() - usize::from(decided);
            if room > 0 {
                let least_area = (hits_left * (1 + self.margin)).max(1);
                let allowed = least_area as ShipsLeft * AREA..(room as ShipsLeft + 1) * AREA;
                let cell = self.first_undecided(&outline, row, column + width);
                visit(Move { piece, outline, cell, mask, takes, allowed });
            }
        }
    }

    /// The outline once these `columns` are decided down to `depth`.
    #[inline]
    fn covered(&self, mut outline: Outline, columns: Range<usize>, depth: usize) -> Outline {
        outline[columns.clone()].fill(depth as u8);
        if self.margin > 0 {
            self.flood_if_narrow(&mut outline, columns.start.saturating_sub(1));
            self.flood_if_narrow(&mut outline, columns.end.min(self.width - 1));
        }
        outline
    }

    /// A ship with its margin is two columns wide, so a gap of one can only be water.
    /// Deciding that at once merges many skylines.
    fn flood_if_narrow(&self, depths: &mut Outline, column: usize) {
        let edge = self.height as u8;
        let left = if column == 0 { edge } else { depths[column - 1] };
        let right = if column + 1 == self.width { edge } else { depths[column + 1] };
        depths[column] = depths[column].max(left.min(right));
    }

    fn undecided_hits(&self, outline: &Outline) -> usize {
        self.hits.iter().filter(|hit| usize::from(outline[hit.column]) <= hit.row).count()
    }

    /// The first undecided cell from this row and column on. There must be one.
    fn first_undecided(&self, outline: &Outline, mut row: usize, mut column: usize) -> usize {
        loop {
            if column == self.width {
                row += 1;
                column = 0;
            }
            if usize::from(outline[column]) == row {
                return row * self.width + column;
            }
            column += 1;
        }
    }
}
