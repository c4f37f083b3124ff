//! What the workspace's programs share: flags, output, threads, charts and exit codes.
//!
//! This module, like each game's `report` module, is hidden and may change in any release.

mod args;
mod audit;
mod batches;
mod chart;
mod exit;
mod job;
mod output;
mod progress;
mod style;
mod write;

pub use args::{Common, Format, LAST_NUMBER, Report, SeedArgs, number_in, usual_count};
pub use audit::{Audit, Method};
pub use chart::{Chart, Row, percent};
pub use exit::{Failure, Outcome, main, note};
pub use job::Job;
pub use output::{Closed, Output, quote_path};
pub use progress::Progress;
pub use style::{Lang, Look, Style};
pub use write::{Buffer, escape_html, pad, wrap};

pub use crate::text::{grouped, plural, quote};
