//! Builds someone's program, runs it again and again, and leaves nothing of it behind.
//!
//! For `Deal.java`, `sources` reads the file, and `build` compiles a copy in a temporary folder.
//! Each thread then takes a [`Runner`]. The first two runs are `java Deal`. After those a launcher
//! is tried, which calls `main` thousands of times a second in one process, and it is kept if its
//! runs are like those two. Either way the caller sees one [`Run`] after another.

mod build;
mod code;
mod confinement;
mod fault;
mod folder;
mod group;
mod launched;
mod message;
mod process;
mod random_lines;
mod ready;
mod runner;
mod sources;
mod workshop;

use std::path::PathBuf;

use clap::Args;

pub use encoding_rs::Encoding;
pub use fault::Fault;
pub use message::Message;
pub use random_lines::SourceLine;
pub use ready::Program;
pub use runner::{Clock, Run, Runner};

/// The flags that name programs by their source.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct ProgramArgs {
    /// Programs to build and mark: each a C, C++, Go, Java, JavaScript, Python, Rust or #! file, or a folder
    #[arg(long, value_name = "PATH", num_args = 1..)]
    pub program: Vec<PathBuf>,
    /// A line to type at the program's prompt; repeat it for each prompt
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub answer: Vec<String>,
}

/// A parser for clap that takes the name of an encoding.
pub fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("expected a name such as gbk or big5")
}
