//! Testing whether results are fair.

mod audit;
mod binomial;

pub use audit::Audit;
pub(crate) use audit::Method;
pub use binomial::binomial_test;

/// The p-value below which a source is called biased. A fair one is accused no more often.
pub const FALSE_ALARMS: f64 = 1e-6;
