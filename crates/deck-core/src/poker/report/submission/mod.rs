//! The scorer as one file for an online judge.

use clap::ValueEnum;

/// The languages that a submission comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    /// Standard library only; any edition from 2018, and rustc from 1.63
    Rust,
    /// C11, and also valid C++14
    #[value(aliases = ["cpp", "c++"])]
    C,
}

impl Language {
    /// The whole file. The Rust one begins with the very source that this crate scores with.
    pub fn submission(self) -> &'static str {
        match self {
            Language::Rust => {
                concat!(include_str!("../../score.rs"), "\n", include_str!("judge.rs"))
            }
            Language::C => include_str!("judge.c"),
        }
    }
}
