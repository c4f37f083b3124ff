//! What reading has in common for every game.

use std::hash::Hash;
use std::ops::Range;

use itertools::Itertools;

use super::problem::{Misread, Problem};

/// How many results at the end of an unfinished text wait for what follows them.
const HELD_BACK: usize = 2;
/// A result that always comes more often than this in a row is repeated, and not just shown again.
const MOST_COPIES: usize = 4;

/// A result, or something that should have been one.
pub(super) struct Shown<T> {
    pub span: Range<usize>,
    pub result: Result<T, Problem>,
}

pub(super) type Scan<T> = Box<dyn Fn(&str) -> Vec<Shown<T>> + Send>;

/// Reads results in the layout that it learnt from a sample.
///
/// A sample is what some runs printed, or the start of a file, without a terminal's colours. One
/// result will do for cards that the core knows. Other names take a few dozen.
pub struct Reader<T> {
    scan: Scan<T>,
    /// What is printed beside every result, such as the row before it is shuffled.
    fixtures: Vec<T>,
    /// How many times each result is printed.
    copies: usize,
}

impl<T: Clone + Eq + Hash> Reader<T> {
    pub(super) fn new(scan: Scan<T>, sample: &[&str]) -> Reader<T> {
        let legal = |text: &&str| scan(text).into_iter().flat_map(|it| it.result).collect_vec();
        let texts = sample.iter().map(legal).collect_vec();
        let fixtures = fixtures(texts.iter().flatten(), sample.len());
        let streaks = texts.iter().flat_map(|results| {
            results.iter().filter(|it| !fixtures.contains(it)).dedup_with_count().map(|it| it.0)
        });
        // The sample may end in the middle of its last result.
        let copies = streaks.collect_vec().into_iter().rev().skip(1).min();
        let copies = copies.filter(|&copies| copies <= MOST_COPIES).unwrap_or(1);
        Reader { fixtures: fixtures.into_iter().cloned().collect(), scan, copies }
    }

    /// The same reader, with each result converted.
    pub fn map<U>(self, convert: impl Fn(T) -> U + Send + 'static) -> Reader<U>
    where
        T: 'static,
    {
        let fixtures = self.fixtures.into_iter().map(&convert).collect();
        let scan = self.scan;
        let scan = move |text: &str| {
            let shown = scan(text).into_iter();
            shown
                .map(|shown| Shown { span: shown.span, result: shown.result.map(&convert) })
                .collect()
        };
        Reader { scan: Box::new(scan), fixtures, copies: self.copies }
    }

    /// Adds the results in a whole text, or in the rest of one, to `results`.
    ///
    /// # Errors
    /// At the first result that is illegal or unclear, or if there is none.
    pub fn read(&self, text: &str, results: &mut Vec<T>) -> Result<(), Misread> {
        let mut shown = self.shown(text);
        if shown.is_empty() {
            shown.push(Shown { span: 0..text.len(), result: Err(Problem::NoResult) });
        }
        hand_over(text, shown, results)
    }

    /// Reads a text that will go on, and gives the number of bytes that it has done with. The rest
    /// must begin the next text.
    ///
    /// # Errors
    /// At the first result that is illegal or unclear.
    pub fn read_part(&self, text: &str, results: &mut Vec<T>) -> Result<usize, Misread> {
        let mut shown = self.shown(text);
        shown.truncate(shown.len().saturating_sub(HELD_BACK));
        let done = shown.last().map_or(0, |last| last.span.end);
        hand_over(text, shown, results).map(|()| done)
    }

    fn shown(&self, text: &str) -> Vec<Shown<T>> {
        let (mut all, mut copies) = (Vec::<Shown<T>>::new(), 0);
        for shown in (self.scan)(text) {
            match all.last_mut() {
                _ if shown.result.as_ref().is_ok_and(|it| self.fixtures.contains(it)) => {}
                Some(last) if copies < self.copies && last.result == shown.result => {
                    (last.span.end, copies) = (shown.span.end, copies + 1);
                }
                _ => {
                    all.push(shown);
                    copies = 1;
                }
            }
        }
        all
    }
}

fn hand_over<T>(text: &str, shown: Vec<Shown<T>>, results: &mut Vec<T>) -> Result<(), Misread> {
    for Shown { span, result } in shown {
        let misread = |problem| match text[span.clone()].contains('\u{fffd}') {
            true => Misread { problem: Problem::NotUtf8, span },
            false => Misread { problem, span },
        };
        results.push(result.map_err(misread)?);
    }
    Ok(())
}

/// The things that come at least once for each of so many `texts`, among others that never recur.
pub(super) fn fixtures<T: Eq + Hash>(things: impl Iterator<Item = T>, texts: usize) -> Vec<T> {
    let counts = things.counts();
    let (all, once) = (counts.values().sum(), counts.values().filter(|&&it| it == 1).count());
    let is_fixed = |count| once >= 20 && 8 * once >= all && count >= texts && 3 * count >= once;
    counts.into_iter().filter(|&(_, count)| is_fixed(count)).map(|(thing, _)| thing).collect()
}
