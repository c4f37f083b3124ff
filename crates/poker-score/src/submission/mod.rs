//! The scorer as one file for an online judge.

use clap::ValueEnum;
use deck_cli::{Failure, Outcome};

/// The languages that a submission comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    /// Standard library only; any edition from 2018, and rustc from 1.63
    Rust,
    /// C11, and also valid C++14
    #[value(aliases = ["cpp", "c++"])]
    C,
    /// Python 3
    #[value(aliases = ["py", "python3"])]
    Python,
    /// Java 8 or later
    Java,
}

impl Language {
    /// The whole file. A test keeps `score.rs` the same as the one that deck-core scores with.
    pub fn submission(self, plain: bool) -> Outcome<&'static str> {
        match (self, plain) {
            (Language::Rust, false) => {
                Ok(concat!(include_str!("score.rs"), "\n", include_str!("judge.rs")))
            }
            (Language::Rust, true) => Err(Failure::Usage(
                "--plain is for c, python and java: the plain Rust program is lesson 4's".into(),
            )),
            (Language::C, false) => Ok(include_str!("judge.c")),
            (Language::C, true) => Ok(include_str!("plain.c")),
            (Language::Python, _) => Ok(include_str!("plain.py")),
            (Language::Java, _) => Ok(include_str!("plain.java")),
        }
    }
}
