#![doc = include_str!("../README.md")]

pub mod bridge;
pub mod doudizhu;
mod padded;
