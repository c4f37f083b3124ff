#![doc = include_str!("../README.md")]
#![cfg_attr(
    not(feature = "default"),
    allow(unused, reason = "some shared code serves only a game that is left out")
)]

#[cfg(feature = "poker")]
pub mod b519;
#[cfg(feature = "battleship")]
pub mod battleship;
#[cfg(feature = "bridge")]
pub mod bridge;
#[cfg(feature = "doudizhu")]
pub mod doudizhu;
pub mod lines;
mod padded;
#[cfg(feature = "bridge")]
pub mod script;

use deck_core::{Error, ErrorKind};

/// The error for text that is not in its format.
fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}
