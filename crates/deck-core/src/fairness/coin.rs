//! The one source of chance within a check.

use crate::{Rng, Seed};

/// The coin with which a check tells apart things that look alike, such as twin cards. A fair
/// result stays fair that way. Its seed is fixed, so the same results give the same findings.
pub(crate) fn coin() -> Rng {
    Seed::from(u64::from_be_bytes(*b"the coin")).rng(0)
}
