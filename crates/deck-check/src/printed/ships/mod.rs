//! Ships in a row or on a grid, drawn or listed.
//!
//! A `Finder` turns text into boards, which are only marked cells. `views` keeps the boards that
//! show a finished fleet, and `rows` or `grids` holds each to the game's rules.

mod cells;
mod grid_lists;
mod grids;
mod json;
mod numbers;
mod pictures;
mod row_lists;
mod rows;
mod views;

use std::ops::Range;

use itertools::Itertools;

use super::problem::Problem;
use super::{Layout, Learnt, Sample, Shown};
pub(crate) use grids::grids;
pub(crate) use rows::{Row, rows};
use views::Views;

/// Each finder is tried on so many bytes of the sample.
const BYTES_FOR_FINDERS: usize = 20_000;

/// What stands for a ship. A number stands for itself, since it may be the ship's length.
type Mark = u32;
/// The marks that are not numbers count from here.
const FIRST_SIGN: Mark = 1 << 30;

/// Each covered cell, counted from 0 in reading order, with its mark.
type Cells = Vec<(u64, Mark)>;

/// A board as it was printed.
struct Board {
    span: Range<usize>,
    cells: Result<Cells, Problem>,
}

/// One way of printing boards.
trait Finder {
    fn boards(&self, text: &str) -> Vec<Board>;

    /// Whether what it finds are surely boards, even if most of them break the rules.
    fn is_sure(&self) -> bool;

    /// Whether its marks only count the entries of a list, which may have been sorted.
    fn is_bare_list(&self) -> bool {
        false
    }
}

/// Whether so many cells could be a fleet of that size, placed rightly or not.
fn is_near(found: usize, covered: usize) -> bool {
    found.abs_diff(covered) <= covered.div_ceil(2)
}

/// The layout of the first finder that sees at least half as many different boards as the best
/// does. `learn` makes a layout of a finder, unless it cannot be believed.
fn choose<T>(
    finders: Vec<Box<dyn Finder>>,
    texts: &[&str],
    covered: usize,
    learn: impl Fn(Box<dyn Finder>) -> Learnt<T>,
) -> Learnt<T> {
    let mut problem = Problem::NoResult;
    let mut layouts = Vec::new();
    for finder in finders {
        let variety = variety(&*finder, texts, covered);
        if variety > 0 {
            match learn(finder) {
                Ok(layout) => layouts.push((variety, layout)),
                Err(doubt) => problem = doubt,
            }
        }
    }
    let greatest = layouts.iter().map(|(variety, _)| *variety).max().unwrap_or(0);
    let place = layouts.iter().position(|(variety, _)| variety * 2 > greatest).ok_or(problem)?;
    let (_, mut chosen) = layouts.remove(place);
    for (_, rival) in &mut layouts {
        if texts.iter().any(|text| is_disputed(&mut *chosen, &mut **rival, text)) {
            return Err(Problem::Unclear);
        }
    }
    Ok(chosen)
}

/// Whether the `chosen` layout blames lines of words in which a `rival` finds only legal results.
/// A list in words can look like a drawing, and nobody may be blamed for that.
fn is_disputed<T>(chosen: &mut dyn Layout<T>, rival: &mut dyn Layout<T>, text: &str) -> bool {
    let rival_results = rival.results(text, true);
    if rival_results.iter().any(|shown| shown.result.is_err()) {
        return false;
    }
    let mut blamed = chosen.results(text, true);
    blamed.retain(|shown| shown.result.as_ref().is_err_and(Problem::is_illegal));
    blamed.retain(|shown| text[shown.span.clone()].contains(char::is_alphabetic));
    blamed
        .iter()
        .any(|shown| rival_results.iter().any(|legal| legal.span.contains(&shown.span.start)))
}

/// How many different boards of about the fleet's size a finder sees.
fn variety(finder: &dyn Finder, texts: &[&str], covered: usize) -> usize {
    let is_fleet = |board: &Board| match &board.cells {
        Ok(cells) => is_near(cells.len(), covered),
        Err(problem) => problem.is_illegal() && finder.is_sure(),
    };
    let boards = texts.iter().flat_map(|text| finder.boards(text));
    boards.filter(is_fleet).map(|board| board.cells).unique().count()
}

/// What makes a result of a board's cells.
type Rules<T> = Box<dyn Fn(&Cells) -> Result<T, Problem>>;

struct Ships<T> {
    finder: Box<dyn Finder>,
    views: Views,
    rules: Rules<T>,
}

impl<T: 'static> Ships<T> {
    /// The layout, unless most of the sample's boards are illegal and may be no boards at all.
    fn confirmed(mut self, sample: &Sample) -> Learnt<T> {
        let texts = sample.start(BYTES_FOR_FINDERS);
        let results = texts.iter().flat_map(|text| self.results(text, true)).collect_vec();
        let legal = results.iter().filter(|shown| shown.result.is_ok()).count();
        if legal * 2 > results.len() || self.finder.is_sure() && self.views.shows_fleet {
            Ok(Box::new(self))
        } else {
            Err(Problem::Unclear)
        }
    }
}

impl<T> Layout<T> for Ships<T> {
    fn results(&mut self, text: &str, _is_start: bool) -> Vec<Shown<T>> {
        let mut results = Vec::new();
        let boards = self.views.finished(text, self.finder.boards(text));
        for (at, board) in boards.iter().enumerate() {
            let result = match &board.cells {
                Ok(cells) => match (self.rules)(cells) {
                    Err(_) if self.views.may_show_shots(cells, &boards[..at]) => {
                        Err(Problem::Unclear)
                    }
                    result => result,
                },
                Err(problem) => Err(problem.clone()),
            };
            results.push(Shown { span: board.span.clone(), result });
        }
        results
    }
}

/// The parts of a text that any of these `ends` closes, each with its bytes.
fn parts<'a>(text: &'a str, ends: &'a [char]) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    let mut start = 0;
    text.split_inclusive(ends).map(move |part| {
        start += part.len();
        (start - part.len()..start, part)
    })
}

fn lines(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    parts(text, &['\n'])
}
