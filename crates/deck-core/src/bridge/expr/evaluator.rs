use super::answers::Answers;
use super::program::{Cost, Program};
use super::tree::Expr;
use crate::bridge::Deal;
use crate::{Error, Rng};

/// Some expressions, made ready to work out on many deals.
#[derive(Clone, Debug)]
pub struct Evaluator {
    program: Program,
    /// The places of the whole expressions.
    roots: Vec<usize>,
    /// The places of all the parts, in order.
    every_part: Vec<usize>,
    /// The most that any part needs.
    cost: Cost,
}

impl Evaluator {
    /// An evaluator for these expressions.
    ///
    /// # Errors
    /// If they have more than 10,000 different parts between them, or the bound of a random
    /// number counts tricks.
    pub fn new(expressions: &[Expr]) -> Result<Evaluator, Error> {
        let mut program = Program::default();
        let roots = program.add_all(expressions)?;
        Ok(Evaluator {
            every_part: (0..program.parts.len()).collect(),
            cost: program.costs.iter().copied().max().unwrap_or(Cost::Cards),
            program,
            roots,
        })
    }

    /// Each expression's value on a deal.
    ///
    /// # Panics
    /// If one draws a random number or counts tricks, which takes [`Evaluator::values_with`].
    pub fn values(&self, deal: &Deal) -> Vec<i64> {
        assert!(self.cost == Cost::Cards, "rnd and tricks need values_with");
        let mut values = vec![0; self.every_part.len()];
        self.program.run(&self.every_part, &deal.0, &mut values);
        self.roots.iter().map(|&root| values[root]).collect()
    }

    /// Each expression's value on a deal, where they may draw random numbers and count tricks.
    ///
    /// # Errors
    /// If the solver gives up, or one is needed and there is none.
    pub fn values_with(
        &self,
        deal: &Deal,
        rng: &mut Rng,
        answers: &mut Answers,
    ) -> Result<Vec<i64>, Error> {
        let values = self.unsolved(deal, rng);
        if self.cost < Cost::Solving {
            return Ok(self.roots.iter().map(|&root| values[root]).collect());
        }
        let mut inquiry = answers.about(deal, &self.program, &values);
        self.roots.iter().map(|&root| inquiry.value(root)).collect()
    }

    /// Whether every expression holds on a deal, which is solved only if the rest leaves a doubt.
    ///
    /// # Errors
    /// As for [`Evaluator::values_with`].
    pub fn all_hold(
        &self,
        deal: &Deal,
        rng: &mut Rng,
        answers: &mut Answers,
    ) -> Result<bool, Error> {
        let values = self.unsolved(deal, rng);
        if self.cost < Cost::Solving {
            return Ok(self.roots.iter().all(|&root| values[root] != 0));
        }
        let wanted: Vec<_> = self.roots.iter().map(|&root| (root, true)).collect();
        answers.about(deal, &self.program, &values).all_are_met(&wanted)
    }

    /// The value of each part, but for those that count tricks.
    fn unsolved(&self, deal: &Deal, rng: &mut Rng) -> Vec<i64> {
        let mut values = vec![0; self.every_part.len()];
        self.program.run_drawing(&self.every_part, &deal.0, &mut values, rng);
        values
    }
}
