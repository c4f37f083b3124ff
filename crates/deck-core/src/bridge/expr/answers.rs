//! Asking a double-dummy solver as little as will do.
//!
//! A count of tricks starts as the range from 0 to 13, and expressions are worked out on ranges.
//! Only while a result is still in doubt is the solver asked, about a count that it depends on.
//! So `hcp(south) > 14 or tricks(south, notrump) >= 9` solves no deal in which South has 15 points.

use std::sync::Arc;

use super::operator::Operator::{And, Or};
use super::operator::Range;
use super::program::{Cost, Part, Program};
use super::tree::Expr;
use crate::Error;
use crate::bridge::{Deal, Seat, Solve, Strain};

/// Something for each declarer and strain.
type ByContract<T> = [[T; 5]; 4];

/// A solver, and what it has said of the latest deal. The default has no solver, and suits
/// expressions that do not count tricks.
///
/// Tell it beforehand of every expression that a deal will meet. It then solves a deal at most once
/// for each declarer and strain, and asks only for yes or no where they all need no more.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    solver: Option<Arc<dyn Solve>>,
    /// Bit n is set if it matters to some expression whether the tricks are n or one fewer.
    thresholds: ByContract<u16>,
    /// The latest deal.
    deal: Option<Deal>,
    /// The least and the most tricks, once the solver has been asked.
    known: ByContract<Option<[u8; 2]>>,
    /// How often the solver has been asked, about all deals.
    pub(in crate::bridge) solves: usize,
}

impl Answers {
    /// Answers that will come from this solver.
    pub fn new(solver: Arc<dyn Solve>) -> Answers {
        Answers { solver: Some(solver), ..Answers::default() }
    }

    /// Takes note of what some expressions will ask, and says whether they count any tricks.
    ///
    /// # Errors
    /// If they do, as for [`Evaluator::new`](crate::bridge::Evaluator::new).
    pub fn expect(&mut self, expressions: &[Expr]) -> Result<bool, Error> {
        if !expressions.iter().any(|expr| expr.counts_tricks) {
            return Ok(false);
        }
        let mut program = Program::default();
        let roots = program.add_all(expressions)?;
        let mut ranges = vec![Range::ANY; program.parts.len()];
        program.run_ranges(&Vec::from_iter(0..ranges.len()), &mut ranges);
        // Each part with each of its operands. A whole expression counts as its own operand,
        // since every change in its value matters.
        let mut uses: Vec<(usize, usize)> = roots.iter().map(|&root| (root, root)).collect();
        for (user, part) in program.parts.iter().enumerate() {
            uses.extend(part.operands().map(|operand| (user, operand)));
        }
        for (user, operand) in uses {
            if let Part::Tricks(declarer, strain) = program.parts[operand] {
                let thresholds = thresholds(&program, user, operand, ranges.clone());
                self.thresholds[declarer as usize][strain as usize] |= thresholds;
            }
        }
        Ok(true)
    }

    /// Makes ready to work out the parts that count tricks, given the values of all the others.
    pub(in crate::bridge) fn about<'a>(
        &'a mut self,
        deal: &'a Deal,
        program: &'a Program,
        values: &[i64],
    ) -> Inquiry<'a> {
        if self.deal != Some(*deal) {
            self.deal = Some(*deal);
            self.known = [[None; 5]; 4];
        }
        let ranges = values.iter().map(|&value| Range::exactly(value)).collect();
        let mut inquiry = Inquiry { answers: self, deal, program, ranges };
        inquiry.update();
        inquiry
    }

    /// Asks the solver for a yes or a no if that will do, and otherwise for the count.
    fn ask(&mut self, deal: &Deal, declarer: Seat, strain: Strain) -> Result<(), Error> {
        let Some(solver) = &self.solver else {
            return Err(Error::invalid("counting tricks needs a solver"));
        };
        let thresholds = self.thresholds[declarer as usize][strain as usize];
        let known = &mut self.known[declarer as usize][strain as usize];
        self.solves += 1;
        if known.is_none() && thresholds.count_ones() == 1 {
            let least = thresholds.trailing_zeros() as u8;
            let takes_them = solver.takes(deal, declarer, strain, least)?;
            *known = Some(if takes_them { [least, 13] } else { [0, least - 1] });
        } else {
            let tricks = solver.tricks(deal, declarer, strain)?;
            *known = Some([tricks, tricks]);
        }
        Ok(())
    }
}

/// The numbers of tricks at which the part at `user` may change, as bits. Its operand at `count`
/// is those tricks.
fn thresholds(program: &Program, user: usize, count: usize, mut ranges: Vec<Range>) -> u16 {
    let mut thresholds = 0;
    let mut with_one_fewer = Range::ANY;
    for tricks in 0..=13 {
        ranges[count] = Range::exactly(tricks);
        program.run_ranges(&[user], &mut ranges);
        let result = ranges[user];
        let is_surely_the_same = result.is_exact() && result == with_one_fewer;
        if tricks > 0 && !is_surely_the_same {
            thresholds |= 1 << tricks;
        }
        with_one_fewer = result;
    }
    thresholds
}

/// A program's parts on one deal, as far as they are known.
pub(in crate::bridge) struct Inquiry<'a> {
    answers: &'a mut Answers,
    deal: &'a Deal,
    program: &'a Program,
    /// For each part, what it may yet be.
    ranges: Vec<Range>,
}

impl Inquiry<'_> {
    /// The exact value of a part.
    pub fn value(&mut self, place: usize) -> Result<i64, Error> {
        while !self.ranges[place].is_exact() {
            self.learn_about(place)?;
        }
        Ok(self.ranges[place].low)
    }

    /// Whether each of some parts holds, or does not, as is wanted of it.
    pub fn all_are_met(&mut self, wanted: &[(usize, bool)]) -> Result<bool, Error> {
        loop {
            // One part that surely fails spares the solver all the others.
            let mut in_doubt = None;
            for &(place, must_hold) in wanted {
                if self.ranges[place].is_in_doubt() {
                    in_doubt.get_or_insert(place);
                } else if self.ranges[place].must_hold() != must_hold {
                    return Ok(false);
                }
            }
            let Some(place) = in_doubt else { return Ok(true) };
            self.learn_about(place)?;
        }
    }

    /// Asks about the first count of tricks that keeps a part from being exact.
    fn learn_about(&mut self, mut place: usize) -> Result<(), Error> {
        loop {
            if let Part::Tricks(declarer, strain) = self.program.parts[place] {
                self.answers.ask(self.deal, declarer, strain)?;
                self.update();
                return Ok(());
            }
            place = self.operand_in_doubt(place);
        }
    }

    /// The first operand that keeps a part from being exact.
    fn operand_in_doubt(&self, place: usize) -> usize {
        let ranges = &self.ranges;
        match self.program.parts[place] {
            Part::Join(And | Or, left, right) => {
                if ranges[left].is_in_doubt() {
                    left
                } else {
                    right
                }
            }
            Part::Choose(test, ..) if ranges[test].is_in_doubt() => test,
            Part::Choose(test, then, otherwise) => {
                if ranges[test].must_hold() {
                    then
                } else {
                    otherwise
                }
            }
            part => {
                let inexact = part.operands().find(|&operand| !ranges[operand].is_exact());
                inexact.expect("exact operands give an exact result")
            }
        }
    }

    /// Works out again every part that counts tricks, from what the solver has said so far.
    fn update(&mut self) {
        let program = self.program;
        for place in (0..self.ranges.len()).filter(|&at| program.costs[at] == Cost::Solving) {
            program.run_ranges(&[place], &mut self.ranges);
            if let Part::Tricks(declarer, strain) = program.parts[place]
                && let Some([low, high]) = self.answers.known[declarer as usize][strain as usize]
            {
                self.ranges[place] = Range { low: low.into(), high: high.into() };
            }
        }
    }
}
