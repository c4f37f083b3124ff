//! `check`: gathers anyone's results, puts them to a game's battery of tests, and reports.
//! It is internal to Deck's programs, and may change in any release.
//!
//! For `doudizhu check --program Deal.java`, `program` builds the source and `runs` runs it again
//! and again. `reading` learns the layout of what it prints, and hands each deal to `judge`, which
//! keeps the `tally` and says when there are enough. `report` puts the verdict in words, and `class`
//! writes it. What differs from game to game is in `games`.

#![cfg_attr(
    not(feature = "default"),
    allow(unused, reason = "some shared code serves only a game that is left out")
)]

mod args;
pub mod class;
mod endless;
mod examine;
mod games;
mod heat_map;
mod judge;
mod marked;
mod mistakes;
#[cfg(feature = "poker")]
mod poker;
mod printed;
pub mod program;
mod prose;
mod reading;
mod report;
mod runs;
mod shape_args;
mod stop;
mod stopwatch;
mod tally;
mod words;

pub use args::CheckArgs;
pub use heat_map::HeatMap;
pub use marked::Marked;
#[cfg(feature = "poker")]
pub use poker::PokerArgs;
pub use shape_args::ShapeArgs;
pub use stopwatch::Stopwatch;
