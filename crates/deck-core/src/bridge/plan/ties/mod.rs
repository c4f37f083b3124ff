//! The clauses that join seats.
//!
//! A tie sees a seat only through its *facets*: the largest parts that look at that seat alone.
//! Cells in which those have the same ranges are one *look*, and there are far fewer looks than
//! cells.

mod pair;

use itertools::Itertools;
pub(super) use pair::PairTie;

use super::cells::Cells;
use super::clauses::{Clause, Condition, only};
use crate::Error;
use crate::bridge::Seat;
use crate::bridge::expr::{Program, Range};
use crate::bridge::hand::POINT_COUNTS;
use crate::hash::QuickMap;

/// Ties are planned in order while they have no more facets than this between them.
const MOST_FACETS: usize = 500;

/// The ranges of a seat's facets.
type Look = Vec<Range>;

pub(super) struct Tie {
    pub clause: Clause,
    pub sides: [Side; 4],
    /// The parts above the facets.
    parts: Vec<usize>,
}

/// One seat, as a tie sees it.
#[derive(Default)]
pub(super) struct Side {
    pub facets: Vec<usize>,
    looks: Vec<Look>,
    places: QuickMap<Look, u16>,
    /// For each row of cells and point count, its place in `looks`.
    look_at: Vec<[u16; POINT_COUNTS]>,
    scratch: Look,
}

impl Side {
    /// Records how a cell looks.
    pub fn note(&mut self, (row, points): (usize, usize), ranges: &[Range]) {
        if self.facets.is_empty() {
            return;
        }
        let place = match self.looks.last() {
            Some(last) if self.facets.iter().zip(last).all(|(&at, range)| ranges[at] == *range) => {
                self.looks.len() as u16 - 1
            }
            _ => self.place_of(ranges),
        };
        self.look_at.resize(row + 1, [0; POINT_COUNTS]);
        self.look_at[row][points] = place;
    }

    fn place_of(&mut self, ranges: &[Range]) -> u16 {
        self.scratch.clear();
        self.scratch.extend(self.facets.iter().map(|&facet| ranges[facet]));
        self.places.get(&self.scratch).copied().unwrap_or_else(|| {
            self.looks.push(self.scratch.clone());
            *self.places.entry(self.scratch.clone()).or_insert(self.looks.len() as u16 - 1)
        })
    }

    fn look(&self, (row, points): (usize, usize)) -> usize {
        self.look_at[row][points].into()
    }

    /// One look that spans those of some cells.
    fn span(&self, cells: impl Iterator<Item = (usize, usize)>) -> Look {
        let mut is_seen = vec![false; self.looks.len()];
        cells.for_each(|cell| is_seen[self.look(cell)] = true);
        let looks = self.looks.iter().zip(is_seen).filter(|(_, is_seen)| *is_seen);
        let span = |a: Look, b: Look| a.into_iter().zip(b).map(|(a, b)| a.span(b)).collect();
        looks.map(|(look, _)| look.clone()).reduce(span).unwrap_or_default()
    }

    fn show(&self, look: &[Range], ranges: &mut [Range]) {
        self.facets.iter().zip(look).for_each(|(&facet, &range)| ranges[facet] = range);
    }
}

impl Tie {
    /// The ties to plan, and those that are only tested.
    pub fn all(condition: &Condition) -> (Vec<Tie>, Vec<Clause>) {
        let (mut ties, mut unplanned, mut facets) = (Vec::new(), Vec::new(), 0);
        for &clause in condition.clauses.iter().filter(|clause| clause.seat().is_none()) {
            let tie = Tie::new(condition, clause);
            facets += tie.sides.iter().map(|side| side.facets.len()).sum::<usize>();
            if facets <= MOST_FACETS { ties.push(tie) } else { unplanned.push(clause) }
        }
        (ties, unplanned)
    }

    fn new(condition: &Condition, clause: Clause) -> Tie {
        let seat_of = |place: usize| only(condition.scopes[place].seats);
        let parts = condition.program.needed_for(&[clause.place], |place| seat_of(place).is_some());
        let mut sides: [Side; 4] = Default::default();
        for facet in
            parts.iter().flat_map(|&place| condition.program.parts[place].operands()).unique()
        {
            if let Some(seat) = seat_of(facet) {
                sides[seat].facets.push(facet);
            }
        }
        Tie { clause, sides, parts }
    }

    pub fn joins(&self, seat: Seat) -> bool {
        !self.sides[seat as usize].facets.is_empty()
    }

    /// Ranges in which every seat may be in any of its open cells.
    pub fn vague(&self, program: &Program, cells: &[Cells; 4]) -> Vec<Range> {
        let mut ranges = vec![Range::default(); program.parts.len()];
        for (side, cells) in
            self.sides.iter().zip(cells).filter(|(side, _)| !side.facets.is_empty())
        {
            side.show(&side.span(cells.open()), &mut ranges);
        }
        ranges
    }

    /// Puts a seat in one cell.
    pub fn show_cell(&self, seat: Seat, cell: (usize, usize), ranges: &mut [Range]) {
        let side = &self.sides[seat as usize];
        side.show(&side.looks[side.look(cell)], ranges);
    }

    pub fn may_be_met(&self, program: &Program, ranges: &mut [Range]) -> bool {
        program.run_ranges(&self.parts, ranges);
        self.clause.may_be_met(ranges)
    }

    /// Closes a seat's cells in which the tie must fail, and says whether there were any.
    fn narrow(&self, program: &Program, seat: Seat, cells: &mut [Cells; 4]) -> bool {
        let (side, mut ranges) = (&self.sides[seat as usize], self.vague(program, cells));
        let verdict = |look: &Look| {
            side.show(look, &mut ranges);
            self.may_be_met(program, &mut ranges)
        };
        let may_be_met = side.looks.iter().map(verdict).collect_vec();
        let cells = &mut cells[seat as usize];
        let closing = cells.open().filter(|&cell| !may_be_met[side.look(cell)]).collect_vec();
        for &(row, points) in &closing {
            cells.rows[row].open &= !(1 << points);
            cells.limits_shape |= cells.rows[row].open == 0;
        }
        !closing.is_empty()
    }
}

/// Closes cells until every tie may be met from each that is left.
pub(super) fn narrow(
    condition: &Condition,
    ties: &[Tie],
    cells: &mut [Cells; 4],
) -> Result<(), Error> {
    let check = |seat: Seat, cells: &[Cells; 4]| match cells[seat as usize].open().next() {
        Some(_) => Ok(()),
        None => {
            Err(Error::impossible(format!("no deal fits: no {seat} hand can meet the condition")))
        }
    };
    Seat::ALL.into_iter().try_for_each(|seat| check(seat, cells))?;
    let mut is_changing = true;
    while std::mem::take(&mut is_changing) {
        for (tie, seat) in
            ties.iter().cartesian_product(Seat::ALL).filter(|(tie, seat)| tie.joins(*seat))
        {
            is_changing |= tie.narrow(&condition.program, seat, cells);
            check(seat, cells)?;
        }
    }
    Ok(())
}
