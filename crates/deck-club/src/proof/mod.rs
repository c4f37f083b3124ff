//! Showing that nobody picked the boards: a seed is promised beforehand, and checked afterwards.

mod commit;
mod plan;
mod verify;

pub use commit::commit;
pub use verify::{VerifyOptions, verify};
