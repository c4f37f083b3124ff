//! What is said of each program in one line, and of the whole class in another.

use std::cmp::Reverse;
use std::path::Path;

use deck_cli::{Lang, grouped};
use deck_core::text::harmless;
use itertools::Itertools;

use super::words;
use crate::Marked;
use crate::program::Fault;
use crate::words::{mistake_name, verdict_name};

/// Compilers and interpreters put one of these in the line that says what went wrong.
const SIGNS_OF_AN_ERROR: [&str; 4] = ["error", "Error", "Exception", "panic"];

/// A mark, and whose it is.
pub(super) struct Row {
    /// The name of the program, the command or the files, on one line.
    pub name: String,
    pub marked: Marked,
}

impl Row {
    pub fn new(name: &str, marked: Marked) -> Row {
        Row { name: on_one_line(name), marked }
    }

    /// The row of a submission, which was either marked or could not be run.
    pub fn of_program(path: &Path, outcome: Result<Marked, Fault>, lang: Lang) -> Row {
        let mut marked = outcome.unwrap_or_else(|fault| Marked::of_fault(&fault, 0, lang));
        let name = path.to_string_lossy();
        if let Some(fields) = marked.json.as_object_mut() {
            fields.shift_insert(0, "program".into(), name.as_ref().into());
        }
        Row::new(&name, marked)
    }

    /// The reason, with the line of the details that says the most.
    pub fn reason(&self) -> String {
        let reason = format!("{} {}", self.marked.reason, most_telling_line(&self.marked.details));
        on_one_line(reason.trim_end())
    }

    /// A sentence that names the mistake, if it is known.
    pub fn mistake(&self, lang: Lang) -> Option<String> {
        let mistake = self.marked.mistake?;
        Some(lang.fill(words::MISTAKE, [&mistake_name(mistake, lang)]))
    }
}

/// The first line of a message that names an error, or else its first line. Indented lines only
/// quote the source or list the calls, so they are passed over.
fn most_telling_line(details: &str) -> &str {
    let lines = details.lines().filter(|line| !line.starts_with(' ')).collect_vec();
    for line in &lines {
        if SIGNS_OF_AN_ERROR.iter().any(|sign| line.contains(sign)) {
            return line;
        }
    }
    lines.first().copied().unwrap_or_default()
}

/// The text with nothing in it that could break a table or command a terminal.
pub(super) fn on_one_line(text: &str) -> String {
    harmless(text).replace(['\n', '\t'], " ")
}

/// A class's last line: how many programs got each verdict, and how many made each mistake.
pub(super) fn summary(rows: &[Row], lang: Lang) -> String {
    let mut verdicts = Vec::new();
    let mut mistakes = Vec::new();
    for row in rows {
        verdicts.push(verdict_name(row.marked.verdict, lang));
        if let Some(mistake) = row.marked.mistake {
            mistakes.push(mistake_name(mistake, lang));
        }
    }

    let verdicts = commonest_first(verdicts)
        .map(|(verdict, count)| lang.fill(words::VERDICT_COUNT, [&count, &verdict]))
        .join(lang.say(words::COMMA));
    let mut line = lang.fill(words::PROGRAMS, [&grouped(rows.len()), &verdicts]);
    if !mistakes.is_empty() {
        let mistakes = commonest_first(mistakes)
            .map(|(mistake, count)| lang.fill(words::MISTAKE_COUNT, [&count, &mistake]))
            .join(lang.say(words::COMMA));
        line += &lang.fill(words::MISTAKES, [&mistakes]);
    }
    line
}

/// Each different name, with how often it comes. Ties are in the order of the alphabet.
fn commonest_first(names: Vec<&str>) -> impl Iterator<Item = (&str, usize)> {
    let counts = names.into_iter().counts();
    counts.into_iter().sorted_by_key(|&(name, count)| (Reverse(count), name))
}
