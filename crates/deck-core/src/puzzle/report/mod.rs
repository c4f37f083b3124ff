//! What the `picture-puzzle` example needs beyond the rules: levels, statistics and audit.

mod audit;
mod level;
mod stats;

pub use audit::audit;
#[cfg(test)]
pub(super) use audit::coin_flip_sort;
pub use level::Level;
pub use stats::stats;
