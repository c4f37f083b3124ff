//! Each test prints known results as some program might, and expects to read just those back.

mod blame;
mod deals;
mod layouts;
mod printing;
mod ships;
mod verdicts;

use std::fmt::Debug;

use itertools::Itertools;

use super::{Learnt, Part, Problem, Sample};

/// How many runs a sample has.
const RUNS: u64 = 100;

/// The results of some runs, or the first problem.
fn read_runs<T>(learn: &dyn Fn(&Sample) -> Learnt<T>, runs: &[String]) -> Result<Vec<T>, Problem> {
    let texts = runs.iter().map(String::as_str).collect();
    let mut layout = learn(&Sample { texts, is_cut_short: false });
    let mut results = Vec::new();
    for run in runs {
        let whole = Part { is_start: true, is_end: true };
        super::read(&mut layout, run, whole, &mut results).map_err(|flaw| flaw.problem)?;
    }
    Ok(results)
}

/// The results of a file that holds all these runs, and that is read a part at a time.
fn read_file<T>(learn: &dyn Fn(&Sample) -> Learnt<T>, runs: &[String]) -> Result<Vec<T>, Problem> {
    let file = runs.iter().map(|run| format!("{run}\n")).join("");
    let mut layout = learn(&Sample { texts: vec![&file], is_cut_short: false });
    let lines = file.split_inclusive('\n').collect_vec();
    let pieces = lines.chunks(lines.len() / 7 + 1).collect_vec();
    let mut results = Vec::new();
    let mut text = String::new();
    let mut is_start = true;
    for (at, piece) in pieces.iter().enumerate() {
        text.push_str(&piece.concat());
        let part = Part { is_start, is_end: at + 1 == pieces.len() };
        let done =
            super::read(&mut layout, &text, part, &mut results).map_err(|flaw| flaw.problem)?;
        is_start &= done == 0;
        text.drain(..done);
    }
    Ok(results)
}

/// The results of some runs, or the first problem. A file of them all must give the same.
#[track_caller]
fn read<T: PartialEq + Debug>(
    learn: &dyn Fn(&Sample) -> Learnt<T>,
    runs: &[String],
) -> Result<Vec<T>, Problem> {
    let apart = read_runs(learn, runs);
    let joined = read_file(learn, runs);
    let summary =
        |read: &Result<Vec<T>, Problem>| read.as_ref().map(Vec::len).map_err(Clone::clone);
    assert_eq!(summary(&apart), summary(&joined), "runs and a file of\n{}", runs[0]);
    assert!(apart == joined, "runs and a file of\n{}", runs[0]);
    apart
}
