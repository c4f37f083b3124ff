//! How a picture is cut into tiles.

use crate::Error;

/// How many rows of tiles a puzzle has, and as many columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub(super) u32);

impl Grid {
    /// The most rows. More would make tiles too small to touch on a phone.
    pub const LARGEST: u32 = 20;

    /// A grid of `size` x `size`.
    ///
    /// # Errors
    /// If `size` is below 2 or above [`Grid::LARGEST`].
    pub fn new(size: u32) -> Result<Grid, Error> {
        if (2..=Grid::LARGEST).contains(&size) {
            Ok(Grid(size))
        } else {
            Err(Error::invalid(format!("no grid has {size} rows: expected 2 to {}", Grid::LARGEST)))
        }
    }

    /// The number of rows.
    pub fn size(self) -> u32 {
        self.0
    }

    /// The number of tiles. The one in row `i` and column `j` has index `i * size + j`.
    pub fn tiles(self) -> usize {
        (self.0 * self.0) as usize
    }

    /// Lays the grid on the largest centred square of a picture that divides evenly.
    ///
    /// # Errors
    /// If a tile would have no pixels.
    pub fn cut(self, width: u32, height: u32) -> Result<Cut, Error> {
        let Grid(size) = self;
        let side = width.min(height) / size;
        if side == 0 {
            return Err(Error::impossible(format!(
                "a picture of {width}x{height} pixels is too small to cut into {size}x{size} tiles"
            )));
        }
        Ok(Cut {
            grid: self,
            left: (width - side * size) / 2,
            top: (height - side * size) / 2,
            side,
        })
    }
}

/// Where the tiles lie in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    grid: Grid,
    left: u32,
    top: u32,
    side: u32,
}

impl Cut {
    /// The grid that was laid on the picture.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// A tile's width and height, in pixels.
    pub fn side(self) -> u32 {
        self.side
    }

    /// The x and y of a tile's top left pixel.
    ///
    /// # Panics
    /// If the grid has no such tile.
    pub fn corner(self, tile: usize) -> (u32, u32) {
        assert!(tile < self.grid.tiles(), "there is no tile {tile}");
        let row = tile as u32 / self.grid.size();
        let column = tile as u32 % self.grid.size();
        (self.left + column * self.side, self.top + row * self.side)
    }
}
