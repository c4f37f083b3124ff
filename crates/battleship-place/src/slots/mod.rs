//! What is printed about numbered ships in a row of slots.

mod explain;
mod printer;
mod stats;

pub use explain::explain;
pub use printer::RowPrinter;
pub use stats::stats;

/// The memory that a ship takes, from its draw to its digits.
const BYTES_PER_SHIP: u64 = 64;
