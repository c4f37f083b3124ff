//! Ships in a row of slots.

use deck_core::battleship::Slots;
use itertools::Itertools;

use super::json::Json;
use super::pictures::{self, Size};
use super::views::Views;
use super::{BYTES_FOR_FINDERS, Cells, Finder, Mark, Ships, choose, row_lists};
use crate::printed::problem::Problem;
use crate::printed::{Learnt, Sample, most_common};

/// A longer row is never drawn.
const MOST_DRAWN: u64 = 1 << 20;
/// A row that is not on one line has one of these numbers of slots to a line.
const WIDTHS: [usize; 3] = [1, 5, 10];

/// A legal layout of a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    /// Each ship's slot, counted from 0.
    pub positions: Vec<u64>,
    /// Whether the ships could be told apart. If not, they come from left to right.
    pub is_numbered: bool,
}

/// Learns how a sample prints this many ships in this many slots.
pub(crate) fn rows(sample: &Sample, row: Slots) -> Learnt<Row> {
    let texts = sample.start(BYTES_FOR_FINDERS);
    let covered = row.ships as usize;
    let mut finders: Vec<Box<dyn Finder>> = vec![Box::new(Json::Row(row))];
    if row.slots <= MOST_DRAWN {
        let slots = row.slots as usize;
        let widths = [slots].into_iter().chain(WIDTHS).unique();
        let widths = widths.filter(|&width| slots > 0 && slots.is_multiple_of(width));
        let sizes = widths.map(|columns| Size { rows: slots / columns, columns, covered });
        finders.extend(pictures::learn(&texts, &sizes.collect_vec()));
    }
    finders.extend(row_lists::candidates(&texts, row));
    choose(finders, &texts, covered, |finder| learn(finder, sample, row))
}

fn learn(finder: Box<dyn Finder>, sample: &Sample, row: Slots) -> Learnt<Row> {
    let texts = sample.start(BYTES_FOR_FINDERS);
    let covered = row.ships as usize;
    let views = Views::learn(&*finder, &texts, covered);
    let boards = views.runs(&*finder, &texts).concat();
    let whole = boards.iter().filter(|cells| cells.len() == covered);
    let marks = whole.map(|cells| by_mark(cells).into_iter().map(|(_, mark)| mark).collect_vec());
    let names = most_common(&marks.collect_vec())
        .filter(|marks| {
            marks.iter().all_unique() && !(finder.is_bare_list() && are_sorted(&boards))
        })
        .cloned();
    let rules = Box::new(move |cells: &Cells| legal(row, cells, names.as_deref()));
    Ships { finder, views, rules }.confirmed(sample)
}

fn by_mark(cells: &Cells) -> Cells {
    cells.iter().copied().sorted_by_key(|&(slot, mark)| (mark, slot)).collect()
}

/// `names` has each ship's mark in order, if each has its own.
fn legal(row: Slots, cells: &Cells, names: Option<&[Mark]>) -> Result<Row, Problem> {
    if cells.len() as u64 != row.ships {
        return Err(Problem::Covered { found: cells.len(), expected: row.ships as usize });
    }
    let (mut positions, marks): (Vec<u64>, Vec<Mark>) = by_mark(cells).into_iter().unzip();
    row.check_layout(&positions)?;
    match names {
        Some(names) if marks != names => {
            return Err(Problem::Rule("the ships' marks are not each used once".into()));
        }
        Some(_) => {}
        None => positions.sort_unstable(),
    }
    Ok(Row { positions, is_numbered: names.is_some() })
}

/// Whether the order of some lists comes from their slots, as it does in a sorted list or a hash
/// set. In a list by ship, half the steps from one slot to the next go up.
fn are_sorted(lists: &[Cells]) -> bool {
    let steps = lists.iter().unique().flat_map(|cells| cells.windows(2)).collect_vec();
    let rises = steps.iter().filter(|step| step[0].0 < step[1].0).count();
    let lean = (rises as f64 / steps.len() as f64 - 0.5).abs();
    // To pass over the order blames nobody, so one standard deviation is doubt enough.
    lean == 0.5 || lean > 0.05 + 1.0 / (steps.len() as f64).sqrt()
}
