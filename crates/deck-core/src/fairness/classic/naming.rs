//! Names the mistake that accounts for what was seen.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::comparison::Comparison;
use super::dealings::{Dealing, Serving, showings};
use super::fit::{Columns, Seen};
use super::new_packs::usual_orders;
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
    /// There is none unless the mistake fits.
    fn new(mistake: Mistake, mut comparison: Comparison) -> Option<Candidate> {
        // Cutting packets off, as a hand shuffles, also leaves cards near their starts and near
        // their neighbours.
        comparison.has_lookalikes =
            matches!(mistake, Mistake::RandomComparator | Mistake::NextFreeSlot);
        if comparison.fits() { Some(Candidate { mistake, comparison }) } else { None }
    }

    /// The misfit that is left when nothing is owed to searching.
    fn cost(&self) -> f64 {
        self.comparison.misfit + self.comparison.searching
    }
}

/// The mistake that clearly accounts for the tables, if no other does.
pub(crate) fn name_mistake(shape: &DealShape, observed: &Observations) -> Option<Mistake> {
    let usual = usual_orders(shape);
    let mut mistakes = best_of(&bad_shuffles(shape, observed, &usual));
    if let (Some(holders), Some(together)) = (&observed.holders, &observed.together) {
        mistakes.extend(best_of(&bad_draws(shape, holders, together, &usual)));
    }
    mistakes.into_iter().all_equal_value().ok()
}

/// The mistakes that fit one table about as well as the best does, if its pattern is clear.
fn best_of(candidates: &[Candidate]) -> Vec<Mistake> {
    let least_cost = candidates.iter().map(Candidate::cost).fold(f64::INFINITY, f64::min);
    let best = candidates.iter().filter(|candidate| candidate.cost() < least_cost + DECISIVE);
    if best.clone().any(|candidate| candidate.comparison.is_clear()) {
        best.map(|candidate| candidate.mistake).collect()
    } else {
        Vec::new()
    }
}

fn bad_shuffles(
    shape: &DealShape,
    observed: &Observations,
    usual: &[Vec<usize>],
) -> Vec<Candidate> {
    let dealings = Dealing::all(shape);
    // A program starts each shuffle from a new pack, or from the last one. The table that suits it
    // has the pattern, and the other has only a faint echo of that.
    let orders = [&observed.positions, &observed.steps].into_iter().flatten();
    let orders = orders.map(|counted| seen(counted, Columns::Places, &shape.twins));
    let mut candidates = Vec::new();
    if let Some(order) = orders.max_by_key(|order| order.against_fairness().unfairness as u64) {
        candidates = shuffles_that_fit(&order, shape, &showings(shape, &dealings), usual);
    }

    // The order tells more than the piles do, so they are asked only if it leaves most cards out.
    if let Some(holders) = &observed.holders
        && 2 * shape.ordered < shape.dealt()
    {
        let ways = dealings.iter().map(|dealing| dealing.holders(shape.cards())).unique();
        let piles = seen(holders, Columns::Places, &shape.twins);
        candidates = shuffles_that_fit(&piles, shape, &ways.collect_vec(), usual);
    }
    candidates
}

fn seen<'a>(counted: &Counted, columns: Columns, twins: &'a [Range<usize>]) -> Seen<'a> {
    Seen::new(columns, twins, &counted.rates, &counted.fair, counted.trials)
}

/// Each of the `ways` gives the column of the table at which each shuffled position is seen.
fn shuffles_that_fit(
    seen: &Seen,
    shape: &DealShape,
    ways: &[Vec<usize>],
    usual: &[Vec<usize>],
) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let fairness = seen.against_fairness();
    if fairness.unexplained() <= 0.0 {
        return candidates;
    }
    for (suspect, way) in iproduct!(&shuffles::all(shape.cards()), ways) {
        let predicted = suspect.table.merged(way);
        if seen.is_about_the_size_of(&predicted, &fairness) {
            for comparison in seen.fit(&predicted, usual) {
                candidates.extend(Candidate::new(suspect.mistake, comparison));
            }
        }
    }
    candidates
}

/// The bad draws that fit the table of pairs, and that the table of holders does not contradict.
fn bad_draws(
    shape: &DealShape,
    holders: &Counted,
    together: &Counted,
    usual: &[Vec<usize>],
) -> Vec<Candidate> {
    let piles = seen(holders, Columns::Places, &shape.twins);
    let pairs = seen(together, Columns::Cards, &shape.twins);
    let mut candidates = Vec::new();
    if pairs.against_fairness().unexplained() <= 0.0 {
        return candidates;
    }
    for draw in draws::all(shape) {
        let mut of_piles = piles.fit(&draw.holders, usual).into_iter();
        if !of_piles.any(|fit| fit.simulated(piles.trials, draws::SIMULATED).is_consistent()) {
            continue;
        }
        for comparison in pairs.fit(&draw.together, usual) {
            let comparison = comparison.simulated(pairs.trials, draws::SIMULATED);
            candidates.extend(Candidate::new(draw.mistake, comparison));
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
