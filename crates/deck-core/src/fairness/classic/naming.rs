//! Names the mistake that accounts for what was seen.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::comparison::Comparison;
use super::dealings::{Dealing, Serving, showings};
use super::fit::{Columns, Seen};
use super::new_packs::usual_orders;
use super::shuffles::Suspect;
use super::{draws, shuffles};
use crate::fairness::mistake::Mistake;
use crate::fairness::shape::DealShape;
use crate::fairness::table::Table;

/// A mistake that fits is still dismissed if another's misfit is smaller by this much, which makes
/// the other about a billion times as likely.
const DECISIVE: f64 = 40.0;
/// In a game with fewer deals than this, a shuffle may well give one that looks unshuffled.
const FEWEST_DEALS_TO_TELL: f64 = 100_000.0;

/// How often some things happened, beside their fair chances.
pub(crate) struct Counted {
    pub rates: Table,
    pub fair: Table,
    pub trials: u64,
}

/// The tables that a source's deals have filled. Each has a row for each card.
pub(crate) struct Observations {
    /// Which pile has it.
    pub holders: Option<Counted>,
    /// Which other cards share its pile.
    pub together: Option<Counted>,
    /// Where it is in the order.
    pub positions: Option<Counted>,
    /// Where it is in the order, with cards known by their positions in the deal before.
    pub steps: Option<Counted>,
}

/// A mistake whose prediction fits a table.
struct Candidate {
    mistake: Mistake,
    comparison: Comparison,
}

impl Candidate {
    /// The misfit that is left when nothing is owed to searching.
    fn cost(&self) -> f64 {
        self.comparison.misfit + self.comparison.searching
    }
}

/// The mistake that clearly accounts for one of the tables, if no other accounts for any.
pub(crate) fn name_mistake(shape: &DealShape, observed: &Observations) -> Option<Mistake> {
    let usual = usual_orders(shape);
    let dealings = Dealing::all(shape);
    let bad_shuffles = shuffles::all(shape.cards());

    let mut by_table = Vec::new();
    // The order tells more than the piles do, so they are asked only if it leaves most cards out.
    if let Some(holders) = observed.holders.as_ref().filter(|_| 2 * shape.ordered < shape.dealt()) {
        let ways = dealings.iter().map(|dealing| dealing.holders(shape.cards())).unique();
        let seen = seen(holders, Columns::Places, &shape.twins);
        by_table.push(shuffles_that_fit(&seen, &bad_shuffles, &ways.collect_vec(), &usual));
    }
    if let Some(together) = &observed.together {
        by_table.push(draws_that_fit(&seen(together, Columns::Cards, &shape.twins), shape, &usual));
    }
    // A program starts each shuffle from a new pack, or from the last one. The table that suits it
    // has the pattern, and the other has only a faint echo of that.
    let orders = [&observed.positions, &observed.steps].into_iter().flatten();
    let orders = orders.map(|counted| seen(counted, Columns::Places, &shape.twins));
    if let Some(seen) = orders.max_by_key(|seen| seen.against_fairness().unfairness as u64) {
        by_table.push(shuffles_that_fit(&seen, &bad_shuffles, &showings(shape, &dealings), &usual));
    }

    // Only a table with a clear pattern has a say, and all that have must agree.
    let mut mistakes = Vec::new();
    for candidates in by_table {
        let least_cost = candidates.iter().map(Candidate::cost).fold(f64::INFINITY, f64::min);
        let rivals = candidates.iter().filter(|rival| rival.cost() < least_cost + DECISIVE);
        if rivals.clone().any(|rival| rival.comparison.is_clear()) {
            mistakes.extend(rivals.map(|rival| rival.mistake));
        }
    }
    mistakes.into_iter().all_equal_value().ok()
}

fn seen<'a>(counted: &Counted, columns: Columns, twins: &'a [Range<usize>]) -> Seen<'a> {
    Seen::new(columns, twins, &counted.rates, &counted.fair, counted.trials)
}

/// Each of the `ways` gives the column of the table at which each shuffled position is seen.
fn shuffles_that_fit(
    seen: &Seen,
    suspects: &[Suspect],
    ways: &[Vec<usize>],
    usual: &[Vec<usize>],
) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let fairness = seen.against_fairness();
    if !fairness.shows_a_pattern() {
        return candidates;
    }
    for (suspect, way) in iproduct!(suspects, ways) {
        let predicted = suspect.table.merged(way);
        if seen.is_about_the_size_of(&predicted, &fairness) {
            for comparison in seen.fit(&predicted, usual).into_iter().filter(Comparison::fits) {
                candidates.push(Candidate { mistake: suspect.mistake, comparison });
            }
        }
    }
    candidates
}

fn draws_that_fit(seen: &Seen, shape: &DealShape, usual: &[Vec<usize>]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    if !seen.against_fairness().shows_a_pattern() {
        return candidates;
    }
    for suspect in draws::all(shape) {
        for comparison in seen.fit(&suspect.table, usual) {
            let comparison = comparison.simulated(seen.trials, draws::SIMULATED);
            if comparison.fits() {
                candidates.push(Candidate { mistake: suspect.mistake, comparison });
            }
        }
    }
    candidates
}

/// Whether a usual new pack gives this deal without any shuffle. The cards are given by name.
pub(crate) fn is_unshuffled(shape: &DealShape, piles: &[u8], order: &[u8]) -> bool {
    if shape.outcomes() < FEWEST_DEALS_TO_TELL {
        return false;
    }
    let dealings = Dealing::all(shape);
    // Each card that is shown, as its place and its name.
    let (ways, shown) = if shape.ln_orders() > shape.ln_deals() {
        let shown = order.iter().enumerate().map(|(place, &name)| (place, usize::from(name)));
        (showings(shape, &dealings), shown.collect_vec())
    } else {
        let ways = dealings.iter().map(|dealing| dealing.holders(shape.cards()));
        let holders = Dealing::from_top(shape, Serving::InBlocks, false);
        let holders = holders.holders(shape.cards()).into_iter();
        (ways.collect(), holders.zip(piles.iter().copied().map(usize::from)).sorted().collect())
    };

    iproduct!(usual_orders(shape), &ways).any(|(new_pack, way)| {
        let dealt = way.iter().copied().zip(new_pack.iter().map(|&card| shape.names[card]));
        // The places that are not shown come last.
        dealt.sorted_unstable().take(shown.len()).eq(shown.iter().copied())
    })
}
