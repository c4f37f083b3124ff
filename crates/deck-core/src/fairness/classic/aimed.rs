//! A test that is aimed at the classic mistakes, where they are hardest to see: in hands that were
//! dealt in turn and then sorted.
//!
//! Take one guess at a mistake, a new pack and a way of dealing. It gives each deal a chance, in
//! proportion to the product of the chances that each card goes to its pile. Divide the chance of
//! all the deals under that guess by their fair chance. For a fair source this ratio has a mean of
//! exactly 1, however poor the guess, and so has its average over all our guesses. By Markov's
//! inequality, that average reaches `x` at most once in `x` checks.

use super::dealings::{Dealing, Serving};
use super::new_packs::usual_orders;
use super::shuffles;
use crate::fairness::shape::{DealShape, Meaning};
use crate::fairness::table::Table;

/// With fewer deals, whatever this test could see is plain to the others.
pub(super) const FEWEST_DEALS: u64 = 1000;
/// The most ways to fill the piles partly that [`ln_total_weight`] will go through.
const MOST_STATES: f64 = 100_000.0;
/// No guess rules a pile out altogether, which would leave no logarithm to take.
const LEAST_CHANCE: f64 = 1e-6;

/// Whether the test can be run on deals of this shape.
pub(super) fn suits(shape: &DealShape) -> bool {
    let states: f64 = shape.sizes_with_rest().iter().map(|&size| (size + 1) as f64).product();
    let can_be_guessed = shape.meaning != Meaning::Unknown && !shape.has_twins();
    can_be_guessed && !shape.sizes.is_empty() && states <= MOST_STATES
}

/// The average ratio, given how often each card was `held` by each pile. There is none if the test
/// does not suit these deals.
pub(crate) fn evidence_of_a_classic_mistake(
    shape: &DealShape,
    held: &Table,
    deals: u64,
) -> Option<f64> {
    if deals < FEWEST_DEALS || !suits(shape) {
        return None;
    }
    let cards = shape.cards();
    let usual = usual_orders(shape);
    let mut sum = 0.0;
    let mut guesses = 0.0;
    for suspect in shuffles::typical(cards) {
        for dealing in Dealing::usual(shape, Serving::InTurn) {
            // Neither the seating nor the order of the pack changes the total.
            let chances = suspect.table.merged(&dealing.holders(cards));
            let ln_mean_weight = ln_total_weight(&chances, shape) - shape.ln_deals();
            for seating in dealing.seatings(shape) {
                let chances = suspect.table.merged(&seating.holders(cards));
                let ln_chances = Table::new(cards, chances.columns(), |start, pile| {
                    chances.row(start)[pile].max(LEAST_CHANCE).ln()
                });
                // What each card adds to the logarithm of the weight, if it has each start.
                let parts = ln_chances.products(held);
                for order in &usual {
                    let ln_weight: f64 =
                        (0..cards).map(|start| parts.row(start)[order[start]]).sum();
                    sum += (ln_weight - deals as f64 * ln_mean_weight).exp();
                    guesses += 1.0;
                }
            }
        }
    }
    Some(sum / guesses)
}

/// The logarithm of the sum, over every possible deal, of the product of its cards' `chances`.
pub(super) fn ln_total_weight(chances: &Table, shape: &DealShape) -> f64 {
    let sizes = shape.sizes_with_rest();
    // A state says how many cards each pile has so far. It is a number with a digit for each pile.
    let mut digit_values = Vec::new();
    let mut states = 1;
    for size in &sizes {
        digit_values.push(states);
        states *= size + 1;
    }

    let mut weights = vec![0.0; states];
    weights[0] = 1.0;
    let mut held = vec![0; sizes.len()];
    for state in 0..states - 1 {
        let next_card: usize = held.iter().sum();
        for pile in (0..sizes.len()).filter(|&pile| held[pile] < sizes[pile]) {
            let chance = chances.row(next_card)[pile].max(LEAST_CHANCE);
            weights[state + digit_values[pile]] += weights[state] * chance;
        }
        // Count on to the next state, with a carry from each pile that is full.
        for (count, &size) in held.iter_mut().zip(&sizes) {
            if *count < size {
                *count += 1;
                break;
            }
            *count = 0;
        }
    }
    weights[states - 1].ln()
}
