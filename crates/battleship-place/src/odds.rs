//! `--odds`: the number of layouts.

use std::fmt::Display;

use deck_cli::{Buffer, Job, Outcome, Report};
use deck_formats::battleship::json;

/// Writes the number to each output.
pub fn write(job: &mut Job, layouts: impl Display) -> Outcome {
    job.write_report(|report, _| {
        let mut out = Vec::new();
        match report {
            Report::Text => out.line(&layouts),
            Report::Json => json::write_count(&layouts, &mut out),
        }
        out
    })
}
