//! The tests that suit any game in which a pack is shuffled or dealt out.

mod check;
mod event;
mod hands;
mod order;
mod passing;
mod twins;

pub use check::PackCheck;
pub use event::{CardEvent, CardIdentity};
