//! How many deals it takes to catch each classic mistake.
//!
//! Each deal adds the same amount to the chi-square between a mistake's table and the fair one, and
//! a test sees the mistake once that has passed a threshold. A test that is run by hand checks the
//! thresholds here, for many shapes.

use super::aimed;
use super::comparison::distance;
use super::dealings::{Dealing, Serving, showings};
use super::fit::starts;
use super::new_packs::usual_orders;
use super::shuffles;
use crate::fairness::mistake::Mistake;
use crate::fairness::shape::DealShape;
use crate::fairness::table::Table;

/// The chi-square at which the aimed test is all but sure to see its mistake.
const AIMED_THRESHOLD: f64 = 100.0;
/// The same for a test that watches every cell: so much, and so much more for the root of the
/// number of cells.
const LEAST_THRESHOLD: f64 = 80.0;
const THRESHOLD_FOR_CELLS: f64 = 25.0;
/// A mistake that takes more deals than this cannot be seen in that shape at all.
const HOPELESS: f64 = 1e9;
/// How many usual orders are tried. They differ only in how twins hide each other's pattern.
const ORDERS_WITH_TWINS: usize = 24;
/// Giving each card to a player with room is caught within so many deals.
const FOR_PLAYER_WITH_ROOM: u64 = 200;

impl DealShape {
    /// Each classic mistake that can show in such deals, with how many deals will catch it, however
    /// the cards are dealt.
    pub fn needed(&self) -> Vec<(Mistake, u64)> {
        let mut orders = usual_orders(self);
        orders.truncate(if self.has_twins() { ORDERS_WITH_TWINS } else { 1 });

        let mut needed = Vec::new();
        for suspect in shuffles::typical(self.cards()) {
            let mut most: f64 = 0.0;
            for order in &orders {
                let starts = starts(order);
                let by_card = Table::new(self.cards(), self.cards(), |card, end| {
                    suspect.table.row(starts[card])[end]
                });
                let by_card = by_card.averaged(&self.twins);
                most =
                    most.max(self.needed_by_holders(&by_card).min(self.needed_by_order(&by_card)));
            }
            if most < HOPELESS {
                needed.push((suspect.mistake, rounded_up(most)));
            }
        }
        if self.players() > 1 && self.sizes[0] > 1 {
            needed.push((Mistake::PlayerWithRoom, FOR_PLAYER_WITH_ROOM));
        }
        needed
    }

    fn needed_by_holders(&self, shuffle: &Table) -> f64 {
        let mut most: f64 = 0.0;
        for serving in [Serving::InBlocks, Serving::InTurn] {
            let is_aimed = serving == Serving::InTurn && aimed::suits(self);
            for dealing in Dealing::usual(self, serving) {
                most = most.max(needed_for(shuffle, &dealing.holders(self.cards()), is_aimed));
            }
        }
        most
    }

    fn needed_by_order(&self, shuffle: &Table) -> f64 {
        let ways = showings(self, &Dealing::usual(self, Serving::InTurn));
        ways.iter().map(|way| needed_for(shuffle, way, false)).fold(0.0, f64::max)
    }
}

/// How many deals show a `shuffle`, if `way` gives the place at which each position is seen.
fn needed_for(shuffle: &Table, way: &[usize], is_aimed: bool) -> f64 {
    let fair = shuffles::few_swaps(way.len(), 0.0).merged(way);
    let predicted = shuffle.merged(way);
    // The measure overstates a very large gap from one side, so the smaller of the two is taken.
    let for_each_deal = distance(&fair, &predicted, &fair).min(distance(&predicted, &fair, &fair));
    if is_aimed {
        return (AIMED_THRESHOLD / for_each_deal).max(aimed::FEWEST_DEALS as f64);
    }
    let cells = ((fair.rows() - 1) * (fair.columns() - 1)) as f64;
    (LEAST_THRESHOLD + THRESHOLD_FOR_CELLS * cells.sqrt()) / for_each_deal
}

/// The next number that has a single digit before its zeros, and is at least 100.
fn rounded_up(count: f64) -> u64 {
    let unit = 10f64.powf(count.log10().floor()).max(100.0);
    ((count / unit).ceil() * unit) as u64
}
