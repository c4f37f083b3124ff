//! A fleet on a grid.

mod audit;
mod board;
mod cell;
mod count;
mod fleet;
mod layout;
mod map;
mod placer;
mod redraw;
mod ship;
mod skyline;
#[cfg(test)]
mod tests;
mod trace;

pub use audit::audit;
pub use board::Board;
pub use cell::Cell;
pub use count::count_layouts;
pub use fleet::Fleet;
pub use layout::Layout;
pub use map::{Map, map_layouts};
pub use placer::Placer;
pub use ship::{Direction, Ship};
pub use trace::Trace;
