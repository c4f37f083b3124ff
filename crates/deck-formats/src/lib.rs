#![doc = include_str!("../README.md")]

pub mod doudizhu;
mod padded;
