//! Ties: the clauses that join seats, such as `hcp(north) + hcp(south) >= 33`.

use itertools::Itertools;

use super::cells::{Cell, Cells};
use super::clauses::{Clause, Condition};
use super::views::Side;
use crate::Error;
use crate::bridge::Seat;
use crate::bridge::expr::{Program, Range};

/// Ties are planned in order while they have no more facets than this between them.
const MOST_FACETS: usize = 500;

/// A clause that looks at two seats or more.
pub(super) struct Tie {
    pub clause: Clause,
    /// How it sees North, East, South and West.
    pub sides: [Side; 4],
    /// The parts that join the seats' facets into the clause.
    pub parts: Vec<usize>,
}

impl Tie {
    /// The ties to plan, and the clauses that look at no one seat and are only tested.
    pub fn all(condition: &Condition) -> (Vec<Tie>, Vec<Clause>) {
        let mut ties = Vec::new();
        let mut unplanned = Vec::new();
        let mut facets = 0;
        for &clause in condition.clauses.iter().filter(|clause| clause.scope.seat().is_none()) {
            let tie = Tie::new(condition, clause);
            facets += tie.sides.iter().map(|side| side.facets.len()).sum::<usize>();
            if clause.scope.seat_count() > 0 && facets <= MOST_FACETS {
                ties.push(tie);
            } else {
                unplanned.push(clause);
            }
        }
        (ties, unplanned)
    }

    fn new(condition: &Condition, clause: Clause) -> Tie {
        let program = &condition.program;
        let parts =
            program.needed_for(&[clause.place], |place| condition.scopes[place].seat().is_some());
        let mut sides = Seat::ALL.map(|_| Side::default());
        for operand in parts.iter().flat_map(|&place| program.parts[place].operands()).unique() {
            if let Some(seat) = condition.scopes[operand].seat() {
                sides[seat as usize].facets.push(operand);
            }
        }
        Tie { clause, sides, parts }
    }

    /// Whether it looks at this seat.
    pub fn joins(&self, seat: Seat) -> bool {
        !self.sides[seat as usize].facets.is_empty()
    }

    /// Ranges in which every seat may be in any of its open cells.
    pub fn widest_ranges(&self, program: &Program, cells: &[Cells; 4]) -> Vec<Range> {
        let mut ranges = vec![Range::default(); program.parts.len()];
        for seat in Seat::ALL {
            if self.joins(seat) {
                let side = &self.sides[seat as usize];
                side.set_ranges(&side.span(cells[seat as usize].open()), &mut ranges);
            }
        }
        ranges
    }

    /// Narrows a seat's ranges to those of one cell.
    pub fn set_cell(&self, seat: Seat, cell: Cell, ranges: &mut [Range]) {
        let side = &self.sides[seat as usize];
        side.set_ranges(&side.views.list[side.view_number(cell)], ranges);
    }

    /// Whether the tie may be met when its facets have these ranges.
    pub fn may_be_met(&self, program: &Program, ranges: &mut [Range]) -> bool {
        program.run_ranges(&self.parts, ranges);
        self.clause.may_be_met(ranges)
    }

    /// Closes a seat's cells in which the tie must fail, and says whether there were any.
    fn narrow(&self, program: &Program, seat: Seat, cells: &mut [Cells; 4]) -> bool {
        let side = &self.sides[seat as usize];
        let mut ranges = self.widest_ranges(program, cells);
        let mut may_be_met = Vec::new();
        for view in &side.views.list {
            side.set_ranges(view, &mut ranges);
            may_be_met.push(self.may_be_met(program, &mut ranges));
        }
        let cells = &mut cells[seat as usize];
        let failing =
            cells.open().filter(|&cell| !may_be_met[side.view_number(cell)]).collect_vec();
        for &cell in &failing {
            cells.close(cell);
        }
        !failing.is_empty()
    }
}

/// Closes cells until every tie may be met from each that is left.
pub(super) fn narrow(
    condition: &Condition,
    ties: &[Tie],
    cells: &mut [Cells; 4],
) -> Result<(), Error> {
    for seat in Seat::ALL {
        check_some_are_open(seat, &cells[seat as usize])?;
    }
    // Closing one seat's cells may rule out more of another's, so go round until nothing changes.
    loop {
        let mut has_changed = false;
        for (tie, seat) in ties.iter().cartesian_product(Seat::ALL) {
            if tie.joins(seat) && tie.narrow(&condition.program, seat, cells) {
                has_changed = true;
                check_some_are_open(seat, &cells[seat as usize])?;
            }
        }
        if !has_changed {
            return Ok(());
        }
    }
}

fn check_some_are_open(seat: Seat, cells: &Cells) -> Result<(), Error> {
    if cells.open().next().is_some() {
        return Ok(());
    }
    Err(Error::impossible(format!("no deal fits: no {seat} hand can meet the condition")))
}
