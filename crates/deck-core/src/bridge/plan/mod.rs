//! Dealing to any condition: count what it implies for shapes and points, and test the rest.
//!
//! Take `hcp(north) + hcp(south) >= 33 and hcp(south) <= 12 and losers(south) <= 6`. It has three
//! clauses. The second rules out South's hands of 13 points or more. The first then leaves North
//! only 21 or more, and says which of North's counts go with which of South's. Both are counted, so
//! every deal that is drawn meets them. Shape and points tell only a range of losers: a 4=3=3=3
//! hand with no points has at least 12 and is ruled out, but a 5=5=2=1 hand with 12 may have few
//! enough or not. So the third clause is tested, and the deal is drawn again if it fails.
//!
//! 1. [`clauses`] cuts the condition at its `and`s, and sorts the clauses by what they look at.
//! 2. [`hands`] finds the cards that each seat must hold, and the holdings open to it.
//! 3. [`cells`] works each seat's own clauses out on ranges, for every shape and point count.
//! 4. [`ties`] and [`pair_tie`] do the same for *ties*: the clauses that join two seats or more.
//! 5. [`choice`] picks the two seats whose counts save the most tries.
//! 6. [`checks`] tests each deal that is drawn for whatever is left.
//!
//! [`impossible`] only refuses conditions, and changes no seed's result.
//!
//! A range always holds the true value, so nothing that fits is ever ruled out. The plan
//! decides what a seed gives, and so each rule here is part of format 1 (see FORMAT.md).

mod cells;
mod checks;
mod choice;
mod clauses;
mod hands;
mod impossible;
mod pair_tie;
mod restate;
#[cfg(test)]
mod tests;
mod ties;
mod views;

use cells::Cells;
use checks::Checks;
use clauses::{Clause, Condition};
use hands::Hands;
use impossible::{check_few_cards, check_shares};
use itertools::Itertools;
use pair_tie::PairTie;
use ties::Tie;

use super::exact::{Counted, check_totals};
use super::expr::Answers;
use super::{Deal, Expr, Seat};
use crate::text::grouped;
use crate::{Error, ErrorKind, Rng, Seed};

/// A trial makes this many deals, with only the named cards placed.
const TRIAL_DEALS: usize = 1600;
/// If this many of them fit, the condition is common enough that nothing is counted.
const COMMON: usize = 100;
/// A counted try is slower than a plain one, so it must need this many times fewer.
const LEAST_GAIN: u128 = 8;
/// The parts that one tie may take to work out for a pair of seats, when dealing.
const TIE_WORK: usize = 1 << 24;
/// The parts that it may take when only counting, where there is no other way to an exact answer.
const TIE_WORK_TO_COUNT: usize = 1 << 29;
/// How many whole deals are tried for one board, if few parts are tested.
const MOST_TRIES: usize = 10_000_000;
/// How many times the solver is asked for one board. Each takes as long as 50,000 tries or so.
const MOST_SOLVES: usize = 2000;
/// Testing this many parts takes about as long as drawing a deal.
const PARTS_IN_A_DRAW: usize = 200;

/// A condition, made ready to draw from.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// The deals that each try is drawn from.
    pub counted: Counted,
    /// What a try is then tested for.
    checks: Checks,
}

impl Plan {
    /// The plan for dealing.
    pub fn new(conditions: &[Expr]) -> Result<Plan, Error> {
        let condition = Condition::new(conditions)?;
        check_few_cards(&condition)?;
        let hands = Hands::of_each_seat(&condition)?;
        let named = Counted::named(hands.each_ref().map(|hands| hands.named));
        let plain = Plan::testing(&condition, named, condition.clauses.clone());
        if plain.hits_in_trial() >= COMMON {
            return Ok(plain);
        }
        let counting = Plan::counting(&condition, &hands, TIE_WORK, false)?;
        check_shares(&condition)?;
        match counting {
            Some(plan) if plan.gains_on(&plain.counted) => Ok(plan),
            _ => Ok(plain),
        }
    }

    /// How many of the trial's deals fit. It has its own seed, so that every run plans alike.
    fn hits_in_trial(&self) -> usize {
        let mut rng = Seed::from(0).rng(0);
        let mut values = self.checks.values();
        let mut hits = 0;
        for _ in 0..TRIAL_DEALS {
            let deal = self.counted.draw(&mut rng);
            if self.checks.pass_unsolved(&deal, &mut values, &mut rng) {
                hits += 1;
            }
        }
        hits
    }

    /// Whether this is worth drawing from in place of `other`.
    pub fn gains_on(&self, other: &Counted) -> bool {
        self.counted.deals() * LEAST_GAIN <= other.deals()
    }

    /// Refuses conditions that a look at a few cards, or at one count, shows to be impossible.
    pub fn check_possible(conditions: &[Expr]) -> Result<(), Error> {
        let condition = Condition::new(conditions)?;
        check_few_cards(&condition)?;
        check_shares(&condition)
    }

    /// A plan that tests nothing, and so counts exactly the deals that fit, if there is one.
    pub fn exact(conditions: &[Expr]) -> Result<Option<Plan>, Error> {
        let condition = Condition::new(conditions)?;
        check_few_cards(&condition)?;
        for condition in [condition.clone()].into_iter().chain(restate::restated(&condition)) {
            let hands = Hands::of_each_seat(&condition)?;
            if let Some(plan) = Plan::counting(&condition, &hands, TIE_WORK_TO_COUNT, true)? {
                return Ok(Some(plan));
            }
        }
        check_shares(&condition)?;
        Ok(None)
    }

    /// How many deals fit, if that can be counted.
    pub fn count(conditions: &[Expr]) -> Option<u128> {
        match Plan::exact(conditions) {
            Ok(plan) => plan.map(|plan| plan.counted.deals()),
            Err(error) if error.kind() == ErrorKind::Impossible => Some(0),
            Err(_) => None,
        }
    }

    /// Counts all that can be counted. With `must_be_exact`, there is no plan unless that is all.
    fn counting(
        condition: &Condition,
        hands: &[Hands; 4],
        tie_work: usize,
        must_be_exact: bool,
    ) -> Result<Option<Plan>, Error> {
        // `tests` gathers every clause that the counts will not guarantee.
        let (mut ties, mut tests) = Tie::all(condition);
        let mut cells = Seat::ALL.map(|seat| {
            let sides = ties.iter_mut().map(|tie| &mut tie.sides[seat as usize]).collect();
            Cells::new(condition, seat, &hands[seat as usize], sides)
        });
        ties::narrow(condition, &ties, &mut cells)?;
        let profiles =
            cells.iter().zip(hands).map(|(cells, hands)| cells.profile(hands)).collect_vec();
        check_totals(&profiles)?;

        let needs = choice::needs(hands, &cells, &ties);
        let seats = choice::seats(condition, hands, &cells, &ties, needs);
        for (seat, cells) in Seat::ALL.into_iter().zip(&cells) {
            let is_counted = seats.contains(&seat) || needs[seat as usize] < choice::Need::Points;
            for clause in condition.clauses_of(seat) {
                if !is_counted || cells.unsure.contains(&clause) {
                    tests.push(clause);
                }
            }
        }
        let mut pair_ties = Vec::new();
        for tie in &ties {
            let Some(pair_tie) = PairTie::new(condition, tie, &cells, &seats, tie_work) else {
                tests.push(tie.clause);
                continue;
            };
            if !pair_tie.is_sure {
                tests.push(tie.clause);
            }
            pair_ties.push(pair_tie);
        }
        if must_be_exact && !tests.is_empty() {
            return Ok(None);
        }

        let counts_all_shapes = Seat::ALL
            .iter()
            .any(|seat| !seats.contains(seat) && cells[*seat as usize].limits_shape);
        let counted =
            Counted::tied(&profiles, seats, counts_all_shapes, |shapes, mut region, regions| {
                for tie in &mut pair_ties {
                    region = tie.narrow(shapes, region, regions)?;
                }
                Some(region)
            });
        if counted.deals() == 0 {
            return Err(Error::impossible("no deal fits: the hands cannot all be so at once"));
        }
        Ok(Some(Plan::testing(condition, counted, tests)))
    }

    /// The plan that draws from `counted`, and tests each deal for some clauses.
    fn testing(condition: &Condition, counted: Counted, clauses: Vec<Clause>) -> Plan {
        Plan { counted, checks: Checks::new(condition.program.clone(), clauses) }
    }

    /// The seats that are looked at in testing a deal.
    pub fn tested_seats(&self) -> Vec<Seat> {
        self.checks.seats.clone()
    }

    /// Draws a deal from the counts, and says whether it passes the tests.
    pub fn trial(&self, rng: &mut Rng, answers: &mut Answers) -> Result<bool, Error> {
        self.checks.pass(&self.counted.draw(rng), &mut self.checks.values(), rng, answers)
    }

    /// Draws deals until one passes the tests.
    pub fn deal(&self, rng: &mut Rng, answers: &mut Answers) -> Result<Deal, Error> {
        if self.checks.is_empty() {
            return Ok(self.counted.draw(rng));
        }
        let mut values = self.checks.values();
        let earlier_solves = answers.solves;
        // A long condition gets fewer tries, so that giving up takes about as long for any.
        let tries = MOST_TRIES / (1 + values.len() / PARTS_IN_A_DRAW);
        for _ in 0..tries {
            let deal = self.counted.draw(rng);
            if self.checks.pass(&deal, &mut values, rng, answers)? {
                return Ok(deal);
            }
            if answers.solves - earlier_solves >= MOST_SOLVES {
                return Err(Error::limit(format!(
                    "gave up at the limit of {} double-dummy solves for one board: the tricks that \
                     are asked for are too rare or impossible, so add a condition on the cards",
                    grouped(MOST_SOLVES)
                )));
            }
        }
        let seats = &self.checks.seats;
        Err(Error::limit(format!(
            "gave up at the limit of {} tries for one board: what is asked of {}, beyond what can \
             be counted, is too rare or impossible",
            grouped(tries),
            if seats.len() == 4 { "the whole deal".into() } else { seats.iter().join(" and ") }
        )))
    }
}
