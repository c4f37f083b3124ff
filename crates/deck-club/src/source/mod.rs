//! Where boards come from: they are dealt, or they are read from files.
//!
//! Either way a task gets boards that fit the request, with their final numbers, seats and labels.
//! Boards that are read pass through three steps: `files` reads them, `choosing` keeps those that
//! fit, and `arranging` numbers and seats them.

mod arranging;
mod choosing;
mod dealt;
mod either;
mod file;
mod files;
mod losses;
mod needs;
mod saved;

pub use dealt::Dealt;
pub use either::Source;
pub use file::{BoardFile, format_of_file, in_all_languages};
pub use losses::Names;
