//! A row for each program, on a terminal or in a spreadsheet.

use std::path::{Path, PathBuf};

use deck_cli::{Buffer, Lang, Style, grouped, pad};
use deck_core::text::{harmless, width};
use itertools::Itertools;

use super::words;
use crate::Marked;
use crate::words::verdict_name;

/// The columns of the longest verdict, and of a count in the millions.
const WIDTHS: (usize, usize) = (16, 9);

/// A mark, and whose it is.
pub(super) struct Row {
    pub name: String,
    pub marked: Marked,
}

impl Row {
    pub fn new(name: &str, marked: Marked) -> Row {
        Row { name: on_one_line(name), marked }
    }

    pub fn of_program(path: &Path, mut marked: Marked) -> Row {
        let name = path.to_string_lossy();
        if let Some(fields) = marked.json.as_object_mut() {
            fields.shift_insert(0, "program".into(), name.as_ref().into());
        }
        Row::new(&name, marked)
    }

    /// What the compiler or the program said, if it failed.
    pub fn details(&self) -> &str {
        &self.marked.details
    }

    /// The reason, with the line of the details that says the most.
    pub fn reason(&self) -> String {
        let lines = || self.details().lines().filter(|line| !line.starts_with(' '));
        let names_it =
            |line: &&str| ["rror", "Exception", "panic"].iter().any(|it| line.contains(it));
        let line = lines().find(names_it).or(lines().next()).unwrap_or_default();
        on_one_line(format!("{} {line}", self.marked.reason).trim_end())
    }
}

fn on_one_line(text: &str) -> String {
    harmless(text).replace(['\n', '\t'], " ")
}

/// A table whose rows are written as they come.
pub(super) struct Table {
    longest_name: usize,
}

impl Table {
    pub fn new(paths: &[PathBuf]) -> Table {
        let widths = paths.iter().map(|path| width(&on_one_line(&path.to_string_lossy())));
        Table { longest_name: widths.max().unwrap_or(0) }
    }

    pub fn line(&self, row: &Row, is_first: bool, style: Style) -> Vec<u8> {
        let (mut out, headings) = (Vec::new(), words::HEADINGS.map(|heading| style.say(heading)));
        let line = |[name, verdict, results, reason]: [&str; 4]| {
            let name = pad(name, self.longest_name.max(width(headings[0])));
            let gap = " ".repeat(WIDTHS.1.saturating_sub(width(results)));
            format!("{name}  {} {gap}{results}  {reason}", pad(verdict, WIDTHS.0))
        };
        if is_first {
            out.line(style.bold(line(headings)));
        }
        let verdict = verdict_name(row.marked.verdict, style.lang);
        let verdict = if row.marked.is_passed { style.green(verdict) } else { style.red(verdict) };
        out.line(
            line([&row.name, &verdict, &grouped(row.marked.results), &row.reason()]).trim_end(),
        );
        out
    }
}

/// How many programs got each verdict, the commonest first.
pub(super) fn tally(rows: &[Row], lang: Lang) -> String {
    let counts = rows.iter().counts_by(|row| row.marked.verdict);
    let mut counts = (counts.into_iter())
        .sorted_by_key(|&(verdict, count)| (rows.len() - count, verdict))
        .map(|(verdict, count)| lang.fill(words::SO_MANY, [&count, &verdict_name(verdict, lang)]));
    lang.fill(words::TALLY, [&grouped(rows.len()), &counts.join(lang.say(words::COMMA))])
}

pub(super) fn spreadsheet(rows: &[Row]) -> Vec<u8> {
    // Without a byte-order mark, Excel does not take the file for UTF-8.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{feff}"));
    let record = |row: &Row| {
        let Marked { verdict, results, .. } = row.marked;
        [as_text(&row.name), verdict.into(), results.to_string(), as_text(&row.reason())]
    };
    let headings = ["program", "verdict", "results", "reason"].map(String::from);
    for record in [headings].into_iter().chain(rows.iter().map(record)) {
        sheet.write_record(record).expect("memory can be written to");
    }
    sheet.into_inner().expect("memory can be written to")
}

/// A spreadsheet takes `=1+1` for a formula, `007` for 7 and `3-4` for a date, quoted or not. An
/// apostrophe in front stops it.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_figure = !cell.contains(|letter: char| letter.is_alphabetic() && !"eE".contains(letter));
    let is_truth = cell.to_ascii_lowercase().parse::<bool>().is_ok();
    format!("{}{cell}", if is_formula || is_figure || is_truth { "'" } else { "" })
}
