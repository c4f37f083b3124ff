#![doc = include_str!("../README.md")]

mod board;
mod format;
mod labels;
mod numbers;
mod options;
mod print;
mod proof;
mod request;
mod run;
mod seats;
mod source;
mod tasks;
mod words;

pub use board::Board;
pub use format::Format;
pub use labels::Labels;
pub use numbers::Numbers;
pub use options::{InputOptions, Layout, Options, Origin, RequestOptions, Task};
pub use print::BoardPrinter;
pub use proof::{VerifyOptions, commit, verify};
pub use run::Run;
pub use seats::Seats;
pub use source::{format_of_file, in_all_languages};
