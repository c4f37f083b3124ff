//! Which deals are wanted: descriptions, conditions, scripts, and the kinds of board to mix.

mod kinds;
mod output;
mod read;
mod scripts;

pub use kinds::in_flag;
pub use read::Request;
