//! Whether the table that a mistake predicts accounts for the one that was seen.
//!
//! The distances here are Pearson's chi-square. They never accuse a source: they only choose a
//! name for a bias that the exact tests have already shown.

use crate::fairness::table::Table;

/// How many standard deviations of luck a true prediction may be out by.
const DEVIATIONS: f64 = 3.5;
/// It may also miss this part of its own pattern, since real programs differ in small ways.
const TOLERANCE: f64 = 0.06;
/// The least that this is cut to, for a prediction that has lookalikes or may have been bent.
const LEAST_TOLERANCE: f64 = 0.005;
/// A pattern must be so many times what luck could hide, or a merely similar one would fit as well.
const CLEARNESS: f64 = 4.0;
const CLEARNESS_AMONG_LOOKALIKES: f64 = 7.0;
/// And if the prediction could be bent at will, so many times what searching could hide.
const CLEARNESS_IF_BENT: f64 = 10.0;
/// A cell is weighed as if it had at least this part of its fair chance, so that a prediction of
/// "never" divides by no zero.
const LEAST_PART: f64 = 0.25;

/// What was seen, beside a prediction and beside fairness.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Comparison {
    /// The distance from what was seen to the prediction.
    pub misfit: f64,
    /// The distance from what was seen to the fair table.
    pub unfairness: f64,
    /// The distance from the fair table to the prediction, which is the size of its pattern.
    pub pattern: f64,
    /// The misfit that luck gives a true prediction, on average.
    pub luck: f64,
    /// The standard deviation of that.
    pub deviation: f64,
    /// How much misfit could have been hidden by picking the best of many predictions.
    pub searching: f64,
    /// Whether other mistakes leave much the same pattern, so that the fit must be close and clear.
    pub has_lookalikes: bool,
}

impl Comparison {
    /// Compares rates that were `seen` in so many `trials` with the `predicted` and `fair` chances.
    pub fn new(seen: &Table, predicted: &Table, fair: &Table, trials: f64) -> Comparison {
        let mut luck = 0.0;
        for (&predicted, &fair) in predicted.cells().iter().zip(fair.cells()) {
            if fair > 0.0 {
                luck += predicted * (1.0 - predicted) / predicted.max(LEAST_PART * fair);
            }
        }
        Comparison {
            misfit: trials * distance(seen, predicted, fair),
            unfairness: trials * distance(seen, fair, fair),
            pattern: trials * distance(fair, predicted, fair),
            luck,
            deviation: (2.0 * luck).sqrt(),
            searching: 0.0,
            has_lookalikes: false,
        }
    }

    /// Allows for a prediction that was itself counted, in so many `simulated` trials.
    pub fn simulated(self, trials: f64, simulated: u64) -> Comparison {
        let growth = 1.0 + trials / simulated as f64;
        Comparison { luck: self.luck * growth, deviation: self.deviation * growth, ..self }
    }

    /// How much of the misfit is more than luck could give.
    pub fn unexplained(&self) -> f64 {
        self.misfit - self.luck - DEVIATIONS * self.deviation
    }

    /// How far searching can bend the prediction, from 0 to 1. The order of the pack can change
    /// little in a table with a column for each position, but much in one with a few piles.
    fn pliancy(&self) -> f64 {
        (self.searching / self.luck).min(1.0)
    }

    /// Whether the prediction could be true.
    pub fn is_consistent(&self) -> bool {
        let tolerance = if self.has_lookalikes { 0.0 } else { TOLERANCE * (1.0 - self.pliancy()) };
        self.unexplained() <= tolerance.max(LEAST_TOLERANCE) * self.pattern
    }

    /// Whether the prediction could be true, and is better than fairness.
    pub fn fits(&self) -> bool {
        self.is_consistent() && self.misfit + self.searching < self.unfairness
    }

    /// Whether there are enough results for a fit to mean something.
    pub fn is_clear(&self) -> bool {
        let clearness = if self.has_lookalikes { CLEARNESS_AMONG_LOOKALIKES } else { CLEARNESS };
        let beyond_luck = clearness * DEVIATIONS * self.deviation;
        let beyond_searching = self.searching * (1.0 + CLEARNESS_IF_BENT * self.pliancy());
        self.pattern >= beyond_luck + beyond_searching
    }
}

/// The chi-square for each trial of some `rates`, if `chances` are their true ones.
pub(super) fn distance(rates: &Table, chances: &Table, fair: &Table) -> f64 {
    let mut sum = 0.0;
    for ((&rate, &chance), &fair) in rates.cells().iter().zip(chances.cells()).zip(fair.cells()) {
        if fair > 0.0 {
            sum += (rate - chance).powi(2) / chance.max(LEAST_PART * fair);
        }
    }
    sum
}
