//! Testing a drawn deal for the clauses that the counts do not guarantee, the cheapest first.

use super::clauses::Clause;
use crate::bridge::expr::{Answers, Cost, Program};
use crate::bridge::{Deal, Seat};
use crate::{Error, Rng};

/// Some clauses, in the order in which they are tested.
#[derive(Clone, Debug)]
pub(super) struct Checks {
    program: Program,
    /// The clauses that look only at cards, each with the parts not yet worked out.
    of_cards: Vec<(Clause, Vec<usize>)>,
    /// The parts that are left for a deal which meets those, with every random one among them.
    later_parts: Vec<usize>,
    /// The clauses that need a random number, and no tricks.
    drawing: Vec<Clause>,
    /// The places of the clauses that count tricks, and whether each must hold.
    solving: Vec<(usize, bool)>,
    /// The seats that are looked at. Chance and tricks count as looking at all four.
    pub seats: Vec<Seat>,
}

impl Checks {
    pub fn new(program: Program, clauses: Vec<Clause>) -> Checks {
        let mut only_cards = Vec::new();
        let mut drawing = Vec::new();
        let mut solving = Vec::new();
        let mut later = program.draws.clone();
        for &clause in &clauses {
            match program.costs[clause.place] {
                Cost::Cards => only_cards.push(clause),
                Cost::Drawing => drawing.push(clause),
                Cost::Solving => solving.push((clause.place, clause.must_hold)),
            }
            if program.costs[clause.place] != Cost::Cards {
                later.push(clause.place);
            }
        }

        // The clauses with the fewest parts go first, and later ones reuse what they worked out.
        only_cards
            .sort_by_cached_key(|clause| program.needed_for(&[clause.place], |_| false).len());
        let mut is_known = vec![false; program.parts.len()];
        let mut of_cards = Vec::new();
        for clause in only_cards {
            let parts = program.needed_for(&[clause.place], |place| is_known[place]);
            for &place in &parts {
                is_known[place] = true;
            }
            of_cards.push((clause, parts));
        }
        let later_parts = program.needed_for(&later, |place| is_known[place]);

        let mut seats = Seat::ALL.to_vec();
        if drawing.is_empty() && solving.is_empty() {
            seats.retain(|&seat| clauses.iter().any(|clause| clause.looks_at(seat)));
        }
        Checks { program, of_cards, later_parts, drawing, solving, seats }
    }

    /// Whether there is nothing to test, and no random number to draw.
    pub fn is_empty(&self) -> bool {
        self.seats.is_empty() && self.later_parts.is_empty()
    }

    /// Room for the value of each part.
    pub fn values(&self) -> Vec<i64> {
        vec![0; self.program.parts.len()]
    }

    /// Whether a deal meets every clause that does not count tricks.
    #[inline]
    pub fn pass_unsolved(&self, deal: &Deal, values: &mut [i64], rng: &mut Rng) -> bool {
        for (clause, parts) in &self.of_cards {
            self.program.run(parts, &deal.0, values);
            if !clause.is_met_by(values[clause.place]) {
                return false;
            }
        }
        self.program.run_drawing(&self.later_parts, &deal.0, values, rng);
        self.drawing.iter().all(|clause| clause.is_met_by(values[clause.place]))
    }

    /// Whether a deal meets every clause. It is solved only if it meets all the others.
    #[inline]
    pub fn pass(
        &self,
        deal: &Deal,
        values: &mut [i64],
        rng: &mut Rng,
        answers: &mut Answers,
    ) -> Result<bool, Error> {
        if !self.pass_unsolved(deal, values, rng) {
            return Ok(false);
        }
        if self.solving.is_empty() {
            return Ok(true);
        }
        answers.about(deal, &self.program, values).all_are_met(&self.solving)
    }
}
