//! A level of the game, where tiles that look alike can stand in for each other.

mod fewest;
mod likeness;
mod square;
#[cfg(test)]
mod tests;

use likeness::Likeness;
pub use square::Square;

use super::{Arrangement, Cut, Grid};
use crate::{Error, Rng};

/// A scramble of a real picture, which is finished once it looks whole.
///
/// ```
/// use deck_core::Seed;
/// use deck_core::puzzle::{Grid, Level, Square};
///
/// // A red square in the middle of a white one.
/// let grid = Grid::new(3)?;
/// let pixel = |x, y| if (x / 100, y / 100) == (1, 1) { [255, 0, 0, 255] } else { [255; 4] };
/// let square = Square::new(grid.cut(300, 300)?, pixel);
///
/// let level = Level::new(&square, grid, &mut Seed::from(1).rng(3))?;
/// assert!(level.are_alike(0, 8) && !level.are_alike(0, 4));
/// assert_eq!(level.start().fewest_swaps(), 7);
/// assert_eq!(level.fewest_swaps(), 1);
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    cut: Cut,
    /// Which tiles look alike, edges included. It decides the scramble.
    likeness: Likeness,
    /// Which tiles may lie at each other's places. It decides when the level is finished.
    fitting: Likeness,
    edges_matter: bool,
    start: Arrangement,
    fewest_swaps: usize,
    is_proven: bool,
}

impl Level {
    /// Cuts the square, and draws any arrangement that does not look whole, all equally likely.
    ///
    /// # Errors
    /// If a tile would have no pixels, or all the tiles look alike.
    pub fn new(square: &Square, grid: Grid, rng: &mut Rng) -> Result<Level, Error> {
        let cut = grid.cut(square.side(), square.side())?;
        let likeness = Likeness::judge(square, cut);
        let inside = likeness.overlooking_edges(square, cut);
        Level::of_likeness(cut, likeness, inside, rng)
    }

    /// Draws the level, where `inside` is the `likeness` with the edges overlooked.
    fn of_likeness(
        cut: Cut,
        likeness: Likeness,
        inside: Likeness,
        rng: &mut Rng,
    ) -> Result<Level, Error> {
        if likeness.groups().iter().all(|&group| group == 0) {
            let size = cut.grid().size();
            return Err(Error::impossible(format!(
                "all {size}x{size} tiles look the same, so there is nothing to solve: \
                 expected a picture of more than a single colour or pattern"
            )));
        }
        // Two tiles differ. Each lands on the other's place about twice in as many draws as
        // there are tiles, so this soon ends.
        let mut start = Arrangement::scrambled(cut.grid(), rng);
        while likeness.misplaced(start.tiles()) == 0 {
            start = Arrangement::scrambled(cut.grid(), rng);
        }
        let edges_matter = inside.misplaced(start.tiles()) == 0;
        let fitting = if edges_matter { likeness.clone() } else { inside };
        let (fewest_swaps, is_proven) = fewest::fewest_swaps(&fitting, start.tiles());
        Ok(Level { cut, likeness, fitting, edges_matter, start, fewest_swaps, is_proven })
    }

    /// Where the tiles lie in the square.
    pub fn cut(&self) -> Cut {
        self.cut
    }

    /// The tiles at the start.
    pub fn start(&self) -> &Arrangement {
        &self.start
    }

    /// Whether two tiles look alike, edges included. Two tiles that resemble a third need not
    /// resemble each other.
    ///
    /// # Panics
    /// If there is no such tile.
    pub fn are_alike(&self, a: usize, b: usize) -> bool {
        self.likeness.are_alike(a, b)
    }

    /// Whether a tile may lie at a place in the finished picture. It may if it
    /// [is like](Level::are_alike) that place's own tile. Unless [`Level::edges_matter`], it may
    /// also differ by a thin line along an edge, which nobody sees beside the gap between tiles.
    ///
    /// # Panics
    /// If there is no such tile or place.
    pub fn fits(&self, tile: usize, place: usize) -> bool {
        self.fitting.are_alike(tile, place)
    }

    /// Whether the start differs from the picture only along the edges of tiles. The edges are
    /// then all that there is to solve, so a game should show them larger.
    pub fn edges_matter(&self) -> bool {
        self.edges_matter
    }

    /// The fewest swaps found that make the picture look whole. A later release may find
    /// fewer, unless [`Level::is_proven`].
    pub fn fewest_swaps(&self) -> usize {
        self.fewest_swaps
    }

    /// Whether no fewer swaps will do. With many look-alikes that is too hard to prove.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }
}
