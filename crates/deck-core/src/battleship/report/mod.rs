//! What the `battleship-place` program prints: its formats, statistics and audit.

mod audit;
mod format;
mod stats;
mod trace;

pub use audit::audit;
#[cfg(test)]
pub(super) use audit::ship_by_ship;
pub use format::{Format, check_slots, write_fleet, write_odds, write_slots};
pub use stats::{fleet_stats, slot_stats};
pub use trace::{Trace, trace};
