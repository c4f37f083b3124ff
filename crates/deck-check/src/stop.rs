//! Where results come from, where they go, and why their gathering ends.

use std::io::Read;
use std::ops::Range;
use std::path::Path;

use deck_cli::Failure;
use deck_core::text::{harmless, without_seeds};

use crate::printed::Problem;
use crate::program::Fault;

/// How many lines of a result are shown.
const MOST_LINES: usize = 60;
/// How many characters of a line are shown.
const MOST_CHARACTERS: usize = 1000;
/// How many lines are shown of a text that has no result.
const FIRST_LINES: usize = 8;

pub(crate) enum Stop {
    /// No more results are wanted.
    Enough,
    Misread(Misread),
    Fault(Fault),
    Failed(Failure),
}

/// A file, or one run's output.
pub(crate) struct Source<'a> {
    pub name: &'a str,
    /// It is empty for a run.
    pub path: &'a Path,
    pub bytes: &'a mut dyn Read,
    /// Is told whenever a result has come.
    pub on_progress: &'a dyn Fn(),
}

/// Takes a result, unless it has had enough.
pub(crate) type Sink<'a, T> = dyn FnMut(T) -> Result<(), Stop> + 'a;

/// A result that is illegal, or text that was not understood.
pub(crate) struct Misread {
    pub problem: Problem,
    pub source: String,
    /// The last of its lines, if it has any.
    pub line: Option<u64>,
    /// Those lines, harmless to a terminal.
    pub text: Vec<String>,
}

impl Misread {
    /// A problem in these bytes of a text, which follows so many lines of its `source`.
    pub fn new(
        problem: Problem,
        source: &str,
        text: &str,
        span: Range<usize>,
        lines_before: u64,
    ) -> Misread {
        let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        let last = text[..span.end].trim_end().len().max(start);
        let end = text[last..].find('\n').map_or(text.len(), |end| last + end);
        let first = lines_before + 1 + text[..start].matches('\n').count() as u64;
        let shows_result =
            problem.is_illegal() || matches!(problem, Problem::Unclear | Problem::Disagreement);
        let most = if shows_result { MOST_LINES } else { FIRST_LINES };

        let mut misread = Misread { problem, source: source.into(), line: None, text: Vec::new() };
        let lines = (first..).zip(text[start..end].lines());
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()).take(most) {
            misread.line = Some(number);
            misread.text.push(quoted(line));
        }
        misread
    }
}

/// The start of a line, with no control code and no secret seed.
fn quoted(line: &str) -> String {
    // A seed that the cut would run through must still be whole when it is looked for.
    let start: String = line.trim_end().chars().take(2 * MOST_CHARACTERS).collect();
    harmless(&without_seeds(&start)).chars().take(MOST_CHARACTERS).collect()
}
