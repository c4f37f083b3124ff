#![doc = include_str!("../README.md")]

pub mod b519;
pub mod battleship;
pub mod bridge;
pub mod doudizhu;
mod padded;
pub mod printed;
pub mod script;
