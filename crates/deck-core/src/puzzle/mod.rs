//! A picture cut into n x n tiles, scrambled, and put right by swapping tiles.
//!
//! ```
//! use deck_core::Seed;
//! use deck_core::puzzle::{Arrangement, Grid};
//!
//! let grid = Grid::new(3)?;
//! assert_eq!(grid.cut(400, 300)?.corner(4), (150, 100));
//!
//! let mut puzzle = Arrangement::scrambled(grid, &mut Seed::from(1).rng(3));
//! for cycle in puzzle.cycles() {
//!     for &place in &cycle[1..] {
//!         puzzle.swap(cycle[0], place);
//!     }
//! }
//! assert!(puzzle.is_solved());
//! # Ok::<(), deck_core::Error>(())
//! ```

mod arrangement;
mod audit;
mod chances;
mod grid;
mod level;
#[cfg(test)]
mod tests;

pub use arrangement::Arrangement;
pub use audit::audit;
pub use chances::swap_chances;
pub use grid::{Cut, Grid};
pub use level::{Level, Square};
