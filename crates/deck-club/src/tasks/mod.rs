//! What a run does with its boards. Each task takes them from a source, and so works alike on
//! boards that are dealt and boards that are read.

mod charts;
mod contracts;
mod explain;
mod figures;
mod leads;
mod likelihood;
mod odds;
mod print;
mod statistics;
mod stats;
mod tables;
mod tally;

pub use contracts::contracts;
pub use explain::explain;
pub use leads::leads;
pub use odds::{chance, odds};
pub use print::print;
pub use stats::stats;
pub use tables::refuse_unseen_tables;
