//! What the `doudizhu` program prints: its formats, statistics and audit.

mod audit;
mod format;
mod stats;

pub use audit::audit;
pub use format::{Format, Printer};
pub use stats::stats;
