//! What Deck's programs share: their common flags, files, threads, charts and languages.
//!
//! This crate is internal, so its Rust interface may change in any release. The flags do not, and
//! its `README.md` describes them for users.
//!
//! A program starts in [`main`], which reads the command line. [`Common`] holds the shared flags
//! and opens a [`Job`]. The job hands out the results' generators in [`Batch`]es, a [`Printer`]
//! turns each result into bytes, and [`Job::finish`] gives the files their names.

mod args;
mod audit;
mod batches;
mod chart;
mod cleanup;
mod command_line;
mod completions;
mod exit;
mod files;
mod format;
mod job;
mod json;
mod lang;
mod printer;
mod progress;
mod seeds;
mod signals;
mod style;
mod subcommand;
mod words;
mod write;

pub use args::{Common, LAST_NUMBER, Mode, number_in, seconds};
pub use audit::{AuditWords, p_in_words};
pub use chart::{Chart, Row, percent};
pub use cleanup::Cleanup;
pub use deck_core::text::{grouped, plural, quote};
pub use exit::{Failure, Outcome, main, note, remark};
pub use files::{Closed, Input, Output, OutputArgs, quote_path};
pub use format::{Format, Report};
pub use job::Job;
pub use json::json_line;
pub use lang::{Lang, Phrase, phrase};
pub use printer::{Batch, Printer};
pub use progress::Progress;
pub use seeds::{KeptSeedArgs, SEED_FLAGS, SeedArgs, SeedFile};
pub use style::{Look, Style};
pub use subcommand::refuse_flags_before_subcommand;
pub use write::{Buffer, pad, without_colours, wrap};
