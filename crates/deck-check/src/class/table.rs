//! A class's marks as a table for a terminal.

use std::path::PathBuf;

use deck_cli::{Style, grouped, pad};
use deck_core::text::width;

use super::row::{Row, on_one_line};
use super::words;
use crate::words::verdict_name;

/// Room for the longest verdict, `DOES NOT COMPILE`.
const VERDICT_WIDTH: usize = 16;
/// Room for a count in the millions, with its commas.
const RESULTS_WIDTH: usize = 9;

/// A table whose lines are written as they come, so its widths are settled before any mark is known.
pub(super) struct Table {
    longest_name: usize,
}

impl Table {
    pub fn new(paths: &[PathBuf]) -> Table {
        let widths = paths.iter().map(|path| width(&on_one_line(&path.to_string_lossy())));
        Table { longest_name: widths.max().unwrap_or(0) }
    }

    /// The first line.
    pub fn headings(&self, style: Style) -> String {
        let headings = words::HEADINGS.map(|heading| style.say(heading));
        format!("{}\n", style.bold(self.in_columns(headings, style)))
    }

    /// The line of one program. Its mistake, if that is known, comes before the reason.
    pub fn line(&self, row: &Row, style: Style) -> String {
        let verdict = verdict_name(row.marked.verdict, style.lang);
        let verdict = if row.marked.is_passed { style.green(verdict) } else { style.red(verdict) };
        let results = grouped(row.marked.results);
        let reason = match row.mistake(style.lang) {
            Some(mistake) => format!("{} {}", style.bold(mistake), row.reason()),
            None => row.reason(),
        };
        let line = self.in_columns([&row.name, &verdict, &results, &reason], style);
        format!("{}\n", line.trim_end())
    }

    fn in_columns(&self, cells: [&str; 4], style: Style) -> String {
        let [name, verdict, results, reason] = cells;
        let name_heading = style.say(words::HEADINGS[0]);
        let name = pad(name, self.longest_name.max(width(name_heading)));
        let verdict = pad(verdict, VERDICT_WIDTH);
        let indent = " ".repeat(RESULTS_WIDTH.saturating_sub(width(results)));
        format!("{name}  {verdict} {indent}{results}  {reason}")
    }
}
