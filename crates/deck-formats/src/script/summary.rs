//! Carries out a script's `average`, `frequency` and `printes`.

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::slice;

use deck_core::Error;
use deck_core::bridge::{Deal, Evaluator};
use itertools::Itertools;

use super::actions::Action;
use super::parsed::Script;

/// The running totals of a script's actions.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Each action, with its sum or with a count for each of its bins.
    totals: Vec<(Action, Vec<i128>)>,
    evaluator: Evaluator,
    deals: u64,
}

/// What an `average` or a `frequency` found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Statistic {
    /// The result of `average`.
    Average {
        /// The script's label, which may be empty.
        label: String,
        /// There is none of no deals.
        mean: Option<f64>,
    },
    /// The result of `frequency`.
    Frequency {
        /// The script's label, which may be empty.
        label: String,
        /// In order, a bin for each of its one or two expressions, and the deals that fell there.
        counts: Vec<(Vec<Bin>, u64)>,
    },
}

/// Where a value falls, beside a frequency's bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bin {
    /// Below the lower bound.
    Low,
    /// At this value.
    At(i64),
    /// Above the upper bound.
    High,
}

/// A bin for each value within the bounds, and one on each side.
fn bins(bounds: &RangeInclusive<i64>) -> impl Iterator<Item = Bin> + Clone + use<> {
    [Bin::Low].into_iter().chain(bounds.clone().map(Bin::At)).chain([Bin::High])
}

fn bin_count(bounds: &RangeInclusive<i64>) -> usize {
    let values = (bounds.end() - bounds.start()) as usize + 1;
    1 + values + 1
}

/// The place among the [`bins`] at which a value is counted.
fn bin_of(value: i64, bounds: &RangeInclusive<i64>) -> usize {
    if value < *bounds.start() {
        0
    } else if value > *bounds.end() {
        bin_count(bounds) - 1
    } else {
        1 + (value - bounds.start()) as usize
    }
}

/// The value of the next expression.
fn next_value(values: &mut slice::Iter<i64>) -> i64 {
    *values.next().expect("each expression has a value")
}

impl Summary {
    /// The totals before any deal.
    ///
    /// # Errors
    /// If the actions' expressions have more than 10,000 different parts.
    pub fn new(script: &Script) -> Result<Summary, Error> {
        let mut totals = Vec::new();
        for action in script.actions.iter().flatten() {
            let counters = match action {
                Action::Frequency(_, axes) => {
                    axes.iter().map(|(_, bounds)| bin_count(bounds)).product()
                }
                _ => 1,
            };
            totals.push((action.clone(), vec![0; counters]));
        }
        Ok(Summary { totals, evaluator: Evaluator::new(&script.observed())?, deals: 0 })
    }

    /// Whether [`Summary::record`] writes anything.
    pub fn has_text(&self) -> bool {
        self.totals.iter().any(|(action, _)| matches!(action, Action::Text(_) | Action::Value(_)))
    }

    /// How many deals have been recorded.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    /// Adds a deal to the totals, and appends what `printes` says of it.
    ///
    /// # Panics
    /// If an action uses `rnd` or `tricks`, which takes [`Summary::record_values`].
    pub fn record(&mut self, deal: &Deal, text: &mut String) {
        self.record_values(&self.evaluator.values(deal), text);
    }

    /// Records a deal by the values that [`Script::observed`] has on it, which any thread may have
    /// worked out.
    ///
    /// # Panics
    /// If there are too few.
    pub fn record_values(&mut self, values: &[i64], text: &mut String) {
        self.deals += 1;
        let mut values = values.iter();
        for (action, totals) in &mut self.totals {
            match action {
                Action::Text(piece) => text.push_str(piece),
                Action::Value(_) => {
                    let _ = write!(text, "{}", next_value(&mut values));
                }
                Action::Average(..) => totals[0] += i128::from(next_value(&mut values)),
                Action::Frequency(_, axes) => {
                    // With two expressions, the counts are a table, stored row by row.
                    let mut place = 0;
                    for (_, bounds) in axes.iter() {
                        place = place * bin_count(bounds) + bin_of(next_value(&mut values), bounds);
                    }
                    totals[place] += 1;
                }
                Action::Print(_) => {}
            }
        }
    }

    /// The result of each `average` and `frequency`, in the script's order.
    pub fn statistics(&self) -> Vec<Statistic> {
        let mut statistics = Vec::new();
        for (action, totals) in &self.totals {
            match action {
                Action::Average(label, _) => {
                    let sum = totals[0] as f64;
                    let mean = if self.deals > 0 { Some(sum / self.deals as f64) } else { None };
                    statistics.push(Statistic::Average { label: label.clone(), mean });
                }
                Action::Frequency(label, axes) => {
                    let cells =
                        axes.iter().map(|(_, bounds)| bins(bounds)).multi_cartesian_product();
                    let counts = cells.zip(totals.iter().map(|&count| count as u64)).collect();
                    statistics.push(Statistic::Frequency { label: label.clone(), counts });
                }
                Action::Print(_) | Action::Text(_) | Action::Value(_) => {}
            }
        }
        statistics
    }
}
