//! The flags that say where marks go, and the writing of marks to those places.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use clap::{Args, ValueEnum};
use deck_cli::{
    Closed, Failure, Format, Input, Lang, Look, Outcome, Output, OutputArgs, Progress, Style,
    json_line,
};

use super::page::page;
use super::row::{Row, summary};
use super::spreadsheet::spreadsheet;
use super::table::Table;
use super::workers::mark_in_order;
use crate::Marked;
use crate::program::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ReportFormat {
    Text,
    Json,
    Csv,
    Html,
}

impl Format for ReportFormat {
    const TEXT: ReportFormat = ReportFormat::Text;
    const JSON: ReportFormat = ReportFormat::Json;
    const EXTENSIONS: &[(&str, ReportFormat)] = &[("htm", ReportFormat::Html)];
}

/// The flags that say where marks go.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct ReportArgs {
    /// The report's format [default: text, or what a file's extension names]
    #[arg(short, long, ignore_case = true)]
    format: Option<ReportFormat>,
    #[command(flatten)]
    files: OutputArgs,
}

impl ReportArgs {
    /// Opens the outputs, and refuses any that is among the `inputs`, or in one that is a folder.
    pub fn open(
        &self,
        look: &Look,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Outcome<Reports> {
        let formats = self.files.formats(self.format, ReportFormat::Text)?;
        for input in inputs {
            // A folder is walked only when there is an output that could replace one of its files.
            if self.files.has_output() {
                declare_with_contents(input.as_ref())?;
            } else {
                Input::declare(input.as_ref())?;
            }
        }

        let mut destinations = Vec::new();
        for (output, format) in self.files.open(&formats)?.into_iter().zip(formats) {
            destinations.push(Destination::new(output, format, look));
        }
        // Whoever is waiting for the files still wants to see the verdicts.
        if !destinations.iter().any(|destination| destination.output.is_stdout()) {
            destinations.push(Destination::new(Output::stdout(), ReportFormat::Text, look));
        }
        let lang = look.style(false).lang;
        Ok(Reports { lang, destinations, _progress: Progress::start(lang) })
    }
}

/// Declares a path to be an input, with all that is in it, so that no output replaces any of it.
fn declare_with_contents(input: &Path) -> Outcome {
    if let Ok(entries) = fs::read_dir(input) {
        for entry in entries.flatten() {
            // A link is not followed, since it could lead round in a circle.
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                declare_with_contents(&entry.path())?;
            } else {
                Input::declare(&entry.path())?;
            }
        }
    }
    Input::declare(input)
}

/// A file, or standard output, and how marks are written to it. A reader that leaves early must
/// neither lose the files nor turn a failure into a pass, so all writing is by `write_if_read`.
struct Destination {
    output: Output,
    format: ReportFormat,
    style: Style,
}

impl Destination {
    fn new(output: Output, format: ReportFormat, look: &Look) -> Destination {
        let style = look.style(output.is_terminal());
        Destination { output, format, style }
    }

    /// Writes what comes before the first mark.
    fn begin(&mut self, table: Option<&Table>) -> Outcome {
        match (self.format, table) {
            (ReportFormat::Text, Some(table)) => {
                self.output.write_if_read(table.headings(self.style))
            }
            _ => Ok(()),
        }
    }

    /// Writes one mark, in the formats that need not wait for the rest.
    fn add(&mut self, row: &Row, table: Option<&Table>) -> Outcome {
        let bytes = match (self.format, table) {
            (ReportFormat::Text, Some(table)) => table.line(row, self.style).into_bytes(),
            (ReportFormat::Text, None) => row.marked.to_text(self.style),
            (ReportFormat::Json, _) => json_line(&row.marked.json),
            (ReportFormat::Csv | ReportFormat::Html, _) => return Ok(()),
        };
        self.output.write_if_read(bytes)
    }

    /// Writes what needs all the marks.
    fn end(&mut self, rows: &[Row], table: Option<&Table>) -> Outcome {
        let lang = self.style.lang;
        let bytes = match (self.format, table) {
            (ReportFormat::Text, Some(_)) => format!("\n{}\n", summary(rows, lang)).into_bytes(),
            (ReportFormat::Csv, _) => spreadsheet(rows),
            (ReportFormat::Html, _) => page(rows, lang).into_bytes(),
            (ReportFormat::Text, None) | (ReportFormat::Json, _) => return Ok(()),
        };
        self.output.write_if_read(bytes)
    }
}

/// The places where marks will go. The files appear together, once all is marked.
pub struct Reports {
    /// The language in which to mark.
    pub lang: Lang,
    destinations: Vec<Destination>,
    /// The progress line is shown until this is dropped.
    _progress: Progress,
}

impl Reports {
    /// Whether a heat map will be drawn in colour, for which more results are worth a wait.
    pub fn wants_picture(&self) -> bool {
        self.destinations.iter().any(|destination| destination.format == ReportFormat::Html)
    }

    /// Reports the mark of some files or a command, and fails unless it is a pass.
    pub fn one(self, name: &str, marked: Marked) -> Outcome {
        self.write([Row::new(name, marked)], None)
    }

    /// Marks each of `paths`, with at most `threads` runs at once, and fails unless all pass.
    /// `mark` is told how many of the threads are its own.
    pub fn programs(
        self,
        paths: &[PathBuf],
        threads: Option<u64>,
        mark: impl Fn(&Path, usize) -> Result<Marked, Fault> + Sync,
    ) -> Outcome {
        let lang = self.lang;
        let threads = match threads {
            Some(threads) => threads as usize,
            None => thread::available_parallelism().map_or(1, usize::from),
        };

        if let [path] = paths {
            let row = Row::of_program(path, mark(path, threads), lang);
            // With no class to go on with, a program that cannot be started is a plain error.
            if row.marked.verdict == "not-run" {
                return Err(Failure::Failed(row.marked.details));
            }
            return self.write([row], None);
        }

        let workers = threads.min(paths.len());
        mark_in_order(
            paths,
            workers,
            |path| Row::of_program(path, mark(path, threads / workers), lang),
            |rows| self.write(rows, Some(&Table::new(paths))),
        )
    }

    /// Writes each row as it comes. A class has a `table`, and a single check its whole report.
    fn write(mut self, coming: impl IntoIterator<Item = Row>, table: Option<&Table>) -> Outcome {
        for destination in &mut self.destinations {
            destination.begin(table)?;
        }
        let mut rows = Vec::new();
        for row in coming {
            for destination in &mut self.destinations {
                destination.add(&row, table)?;
            }
            rows.push(row);
        }

        let mut files = Vec::new();
        for mut destination in self.destinations {
            destination.end(&rows, table)?;
            files.push(destination.output.close()?);
        }
        Closed::publish_all(files)?;

        if rows.iter().all(|row| row.marked.is_passed) { Ok(()) } else { Err(Failure::Reported) }
    }
}
