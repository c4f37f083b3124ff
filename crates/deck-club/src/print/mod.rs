//! Boards as they are written out.
//!
//! `printer` chooses the format. The layouts for people are here, and the formats for programs
//! are in `deck-formats`.

mod diagram;
mod hand_record;
mod listing;
mod printer;
mod snippet;
mod solution;
mod wording;

pub use printer::{BoardPrinter, check_all};
