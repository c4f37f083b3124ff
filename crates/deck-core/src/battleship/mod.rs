//! Battleship: numbered ships in a row of slots, or a fleet on a grid.
//!
//! ```
//! use deck_core::Seed;
//! use deck_core::battleship::{Placer, count_layouts};
//!
//! let board = "5x5".parse()?;
//! let fleet = "5,4,3,3,2".parse()?;
//! assert_eq!(count_layouts(board, &fleet)?, 40_424);
//! let ships = Placer::new(board, &fleet)?.place(&mut Seed::from(1).rng(1))?;
//! assert_eq!(ships.iter().flat_map(|ship| ship.cells()).count(), 17);
//! # Ok::<(), deck_core::Error>(())
//! ```

mod check;
mod grid;
mod slots;

pub use check::*;
pub use grid::*;
pub use slots::Slots;
