//! Hands over the results of a text, up to the first that is illegal or unclear.

use std::ops::Range;

use super::problem::Problem;
use super::{Learnt, Shown};

/// How many results at the end of an unfinished text wait for what follows them. The last may be
/// cut short, and what is left of it may look like a part of the one before.
const HELD_BACK: usize = 2;

/// Which part of a file, or of a run's output, some text is.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub is_start: bool,
    pub is_end: bool,
}

/// A problem, and the bytes of the text that show it.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub problem: Problem,
    pub span: Range<usize>,
}

/// Adds the results of a text to `results`, and gives the number of bytes that it has done with.
/// Unless this is the end, the rest must begin the next text.
pub(crate) fn read<T>(
    layout: &mut Learnt<T>,
    text: &str,
    part: Part,
    results: &mut Vec<T>,
) -> Result<usize, Flaw> {
    let mut all = match layout {
        Ok(layout) => layout.results(text, part.is_start),
        Err(problem) => return Err(flaw(problem.clone(), text, 0..text.len())),
    };
    if !part.is_end {
        all.truncate(all.len().saturating_sub(HELD_BACK));
    } else if all.is_empty() && part.is_start {
        return Err(flaw(Problem::NoResult, text, 0..text.len()));
    }
    let mut done = 0;
    for Shown { span, result } in all {
        done = span.end;
        results.push(result.map_err(|problem| flaw(problem, text, span))?);
    }
    Ok(done)
}

/// Bytes of another encoding can cause any problem, so they are the first thing to mend.
fn flaw(problem: Problem, text: &str, span: Range<usize>) -> Flaw {
    let is_garbled = text[span.clone()].contains(char::REPLACEMENT_CHARACTER);
    Flaw { problem: if is_garbled { Problem::NotUtf8 } else { problem }, span }
}
