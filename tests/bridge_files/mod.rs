//! The files of boards that `bridge-deal` reads and writes.

mod choosing;
mod handouts;
mod input;
mod keeping;
mod lessons;
mod proof;
mod reading;
mod samples;
