#![doc = include_str!("../README.md")]

pub mod b519;
pub mod battleship;
pub mod bridge;
pub mod doudizhu;
pub mod lines;
mod padded;
pub mod script;

use deck_core::{Error, ErrorKind};

/// The error for text that is not in its format.
fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}
