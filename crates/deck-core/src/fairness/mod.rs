//! Testing whether results are fair.
//!
//! Each game has a `Check` that takes results from any source and gives [`Findings`], and
//! [`PackCheck`] serves any other pack and piles. A battery of tests is fixed beforehand.
//!
//! A test watches a family of events whose fair chances are known exactly, and gives the most
//! surprising one its exact binomial p-value, multiplied by the number of events and of tests.
//! Nothing rests on a large sample, so a fair source is called biased at most once in a million
//! checks, however few or many its results.
//!
//! Say that the kitty holds ♠3 in 40 of 200 deals. Its fair chance is 3 in 54, so about 11 were
//! due, and luck strays so far about 3 times in 10^12. But the `holders` test watches 216 such
//! events with half its risk, and the battery has five tests, so luck has some 2,000 tries at
//! surprising us. That makes the p-value about 10^-8, which is still below one in a million: the
//! source is biased. With 30 such deals it would be 0.003, which proves nothing.
//!
//! ```
//! use deck_core::Seed;
//! use deck_core::doudizhu::{Check, Dealer};
//!
//! let dealer = Dealer::new(3, None, &[])?;
//! let mut check = Check::new(3)?;
//! for number in 1..=100 {
//!     // The mistake: only 64 seeds.
//!     check.add(&dealer.deal(&mut Seed::from(number % 64).rng(1))?)?;
//! }
//! let findings = check.findings();
//! assert!(findings.is_biased());
//! assert_eq!(findings.strongest().unwrap().name, "repeats");
//! # Ok::<(), deck_core::Error>(())
//! ```

mod audit;
mod binomial;
mod cards;
mod classic;
mod coin;
mod family;
mod findings;
mod histogram;
mod mistake;
mod pair_tally;
mod repeats;
mod shape;
mod share;
mod spread;
mod table;
mod test;
#[cfg(test)]
pub(crate) mod trials;

pub use audit::Audit;
pub(crate) use audit::Method;
pub use binomial::binomial_test;
pub use cards::{CardEvent, CardIdentity, PackCheck};
pub(crate) use classic::Comparison;
pub(crate) use coin::coin;
pub use family::Family;
pub use findings::Findings;
pub use histogram::Bound;
pub(crate) use histogram::{Histogram, hypergeometric, ln_choose};
pub use mistake::Mistake;
pub(crate) use repeats::Seen;
pub use shape::{DealShape, Meaning};
pub use share::Share;
pub(crate) use table::Table;
pub use test::{Evidence, FALSE_ALARMS, Repeats, Test};
