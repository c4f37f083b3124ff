//! Finds the order of the new pack under which a prediction is most like what was seen.

use std::ops::Range;

use itertools::Itertools;

use super::comparison::{Comparison, distance};
use crate::fairness::table::Table;

/// How many of the likeliest usual orders are compared in full. With twins, the quick score that
/// ranks them is only a guide.
const COMPARED_WITH_TWINS: usize = 12;

/// What a table's columns are. Its rows are always cards.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Columns {
    /// Piles, or positions.
    Places,
    /// The cards again, so that each cell is about a pair.
    Cards,
}

/// A table that was seen.
pub(super) struct Seen<'a> {
    columns: Columns,
    /// Nothing tells twins apart, so their rows are averaged, here and in every prediction.
    twins: &'a [Range<usize>],
    rates: Table,
    fair: Table,
    pub trials: f64,
}

impl<'a> Seen<'a> {
    pub fn new(
        columns: Columns,
        twins: &'a [Range<usize>],
        rates: &Table,
        fair: &Table,
        trials: u64,
    ) -> Seen<'a> {
        let rates = average_twins(rates, columns, twins);
        let fair = average_twins(fair, columns, twins);
        Seen { columns, twins, rates, fair, trials: trials as f64 }
    }

    fn has_twins(&self) -> bool {
        self.twins.len() < self.rates.rows()
    }

    /// What was seen, beside the fair table.
    pub fn against_fairness(&self) -> Comparison {
        self.compare_by_card(&self.fair)
    }

    /// Whether a prediction's pattern is about as large as the one that was seen. The size does
    /// not depend on the order of the pack, so this spares most predictions the search.
    pub fn is_about_the_size_of(&self, predicted: &Table, fairness: &Comparison) -> bool {
        let seen = fairness.unfairness - fairness.luck;
        let size = self.weight() * distance(predicted, &self.fair, &self.fair);
        // Averaging twins can only shrink a pattern.
        size > seen / 2.0 && (size < 2.0 * seen || self.has_twins())
    }

    /// Two comparisons with a prediction: under the best of the `usual` orders of the pack, and
    /// under the best of all orders, as far as exchanging two cards at a time can find it.
    pub fn fit(&self, predicted: &Table, usual: &[Vec<usize>]) -> [Comparison; 2] {
        let agreement = Agreement::new(self, predicted);
        let ranked = usual.iter().map(|order| (agreement.total(order), order));
        let ranked = ranked.sorted_by(|left, right| right.0.total_cmp(&left.0)).collect_vec();

        let mut order = ranked[0].1.clone();
        let mut best_usual = self.compare(predicted, &order);
        if self.has_twins() {
            for (_, other) in ranked.iter().take(COMPARED_WITH_TWINS) {
                let comparison = self.compare(predicted, other);
                if comparison.misfit < best_usual.misfit {
                    best_usual = comparison;
                }
            }
        }
        best_usual.searching = 2.0 * (usual.len() as f64).ln();

        while agreement.improve(&mut order) {}
        let mut best_of_all = self.compare(predicted, &order);
        // The best of k tries gains about 2 ln k by luck, and never more than all the luck there is.
        let ln_orders: f64 = (1..=order.len()).map(|count| (count as f64).ln()).sum();
        best_of_all.searching = f64::min(2.0 * ln_orders, best_of_all.luck);
        [best_usual, best_of_all]
    }

    /// Compares with a prediction, for a new pack that has the cards in this `order`.
    fn compare(&self, predicted: &Table, order: &[usize]) -> Comparison {
        let starts = starts(order);
        let by_card = Table::new(order.len(), predicted.columns(), |card, column| {
            let column = if self.columns == Columns::Cards { starts[column] } else { column };
            predicted.row(starts[card])[column]
        });
        self.compare_by_card(&by_card)
    }

    /// Compares with a prediction whose rows are the cards themselves.
    pub fn compare_by_card(&self, predicted: &Table) -> Comparison {
        let predicted = average_twins(predicted, self.columns, self.twins);
        let mut comparison = Comparison::new(&self.rates, &predicted, &self.fair, self.weight());
        // Cells that are copies of each other have only one cell's worth of luck between them.
        let different_rows = self.twins.len() as f64 / self.rates.rows() as f64;
        comparison.luck *= match self.columns {
            Columns::Places => different_rows,
            Columns::Cards => different_rows * different_rows / 2.0,
        };
        comparison.deviation = (2.0 * comparison.luck).sqrt();
        comparison
    }

    /// How many trials each cell counts for. A table of pairs has each pair twice.
    fn weight(&self) -> f64 {
        if self.columns == Columns::Cards { self.trials / 2.0 } else { self.trials }
    }
}

/// The position at which each card starts, if the new pack has them in this `order`.
pub(super) fn starts(order: &[usize]) -> Vec<usize> {
    let mut starts = vec![0; order.len()];
    for (start, &card) in order.iter().enumerate() {
        starts[card] = start;
    }
    starts
}

fn average_twins(table: &Table, columns: Columns, twins: &[Range<usize>]) -> Table {
    let averaged = table.averaged(twins);
    match columns {
        Columns::Places => averaged,
        Columns::Cards => averaged.transposed().averaged(twins),
    }
}

/// A score for an order of the pack, which is quick to update. It is the sum of the products of
/// the cells that were seen and predicted, so it is highest where the two tables are nearest.
enum Agreement<'a> {
    /// The score for each card at each start.
    OfPlaces(Table),
    OfPairs {
        seen: &'a Table,
        predicted: &'a Table,
    },
}

impl<'a> Agreement<'a> {
    fn new(seen: &'a Seen, predicted: &'a Table) -> Agreement<'a> {
        if seen.columns == Columns::Cards {
            return Agreement::OfPairs { seen: &seen.rates, predicted };
        }
        let relative = Table::new(predicted.rows(), predicted.columns(), |card, place| {
            seen.rates.row(card)[place] / seen.fair.row(card)[place]
        });
        Agreement::OfPlaces(relative.products(predicted))
    }

    /// The part of the score that comes from the card at one start.
    fn part(&self, order: &[usize], start: usize) -> f64 {
        match self {
            Agreement::OfPlaces(scores) => scores.row(order[start])[start],
            Agreement::OfPairs { seen, predicted } => {
                let rates = seen.row(order[start]);
                let others = order.iter().zip(predicted.row(start));
                others.map(|(&other, chance)| rates[other] * chance).sum()
            }
        }
    }

    fn total(&self, order: &[usize]) -> f64 {
        (0..order.len()).map(|start| self.part(order, start)).sum()
    }

    /// Tries exchanging each two cards, and says whether any exchange was kept.
    fn improve(&self, order: &mut [usize]) -> bool {
        /// A smaller gain may be a rounding error, and taking those could go round for ever.
        const LEAST_GAIN: f64 = 1e-11;
        let mut has_improved = false;
        for [first, second] in (0..order.len()).array_combinations() {
            let before = self.part(order, first) + self.part(order, second);
            order.swap(first, second);
            let after = self.part(order, first) + self.part(order, second);
            if after > before + LEAST_GAIN {
                has_improved = true;
            } else {
                order.swap(first, second);
            }
        }
        has_improved
    }
}
