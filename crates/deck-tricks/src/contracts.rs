//! Which contract? Several are played on the same deals, so that the luck of the cards cancels.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use deck_core::Error;
use deck_core::bridge::{Chance, Contract, Deal, Vulnerability, imps};

use crate::{Estimate, Solver};

/// A side takes from 0 to 13 tricks.
pub(crate) const COUNTS: usize = 14;
/// Each contract has a square of counters. A deal is counted in the row for the first contract's
/// tricks, and the column for this contract's own.
const SQUARE: usize = COUNTS * COUNTS;

/// Some contracts to play on many deals, each to be measured against the first.
///
/// The deals are added up in whole numbers that the caller keeps. So each thread can keep its
/// own, and their sum gives the same results however the work was shared.
#[derive(Clone, Debug)]
pub struct Comparison {
    contracts: Vec<Contract>,
    vulnerability: Vulnerability,
}

/// How one contract fared. Every figure is for its declarer's side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContractResult {
    /// The contract.
    pub contract: Contract,
    /// How many deals were played.
    pub deals: u64,
    /// On how many of them it made.
    pub made: u64,
    /// The chance that it makes.
    pub chance: Chance,
    /// On how many deals declarer took 0 tricks, 1 trick, and so on up to 13.
    pub deals_by_tricks: [u64; COUNTS],
    /// Declarer's tricks.
    pub tricks: Estimate,
    /// The duplicate score.
    pub score: Estimate,
    /// What it gains over the first contract, unless it is the first.
    pub gain: Option<Gain>,
}

/// What a side gains when one contract is played at its table, and another at the other table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gain {
    /// The IMPs a deal, where 0 is level.
    pub imps: Estimate,
    /// The share of the matchpoints, where 0.5 is level: 1 for a better score and 0.5 for a tie.
    pub matchpoints: Estimate,
}

impl Comparison {
    /// A comparison of these contracts.
    pub fn new(contracts: &[Contract], vulnerability: Vulnerability) -> Comparison {
        Comparison { contracts: contracts.to_vec(), vulnerability }
    }

    /// Counters for no deals yet.
    pub fn counters(&self) -> Vec<u64> {
        vec![0; self.contracts.len() * SQUARE]
    }

    /// Plays every contract on a deal, and adds that to [`counters`](Self::counters).
    ///
    /// # Errors
    /// If the contracts together pass the solver's timeout. The sample is then of no use, since
    /// leaving out the hard deals would bias it.
    pub fn tally(&self, solver: &Solver, deal: &Deal, counters: &mut [u64]) -> Result<(), Error> {
        let tricks = self.tricks_of_each(solver, deal)?;
        for (own_tricks, square) in tricks.iter().zip(counters.chunks_mut(SQUARE)) {
            square[tricks[0] * COUNTS + own_tricks] += 1;
        }
        Ok(())
    }

    /// Each contract's result, in the order given. There are none if no deal was counted.
    pub fn results(&self, counters: &[u64]) -> Vec<ContractResult> {
        let mut results = Vec::new();
        for (&contract, square) in self.contracts.iter().zip(counters.chunks(SQUARE)) {
            let mut deals_by_tricks = [0; COUNTS];
            for (cell, deals) in square.iter().enumerate() {
                deals_by_tricks[cell % COUNTS] += deals;
            }
            let deals = deals_by_tricks.iter().sum();
            let made = deals_by_tricks[usize::from(contract.tricks_needed())..].iter().sum();
            let Some(chance) = Chance::estimate(made, deals) else { continue };
            let is_first = results.is_empty();
            results.push(ContractResult {
                contract,
                deals,
                made,
                chance,
                deals_by_tricks,
                tricks: mean_by_tricks(&deals_by_tricks, f64::from),
                score: mean_by_tricks(&deals_by_tricks, |tricks| {
                    f64::from(contract.score(tricks, self.vulnerability))
                }),
                gain: if is_first { None } else { Some(self.gain(contract, square)) },
            });
        }
        results
    }

    /// Declarer's tricks in each contract. Those that differ only in level are solved once.
    fn tricks_of_each(&self, solver: &Solver, deal: &Deal) -> Result<Vec<usize>, Error> {
        let mut time_left = solver.timeout;
        let mut solved = HashMap::new();
        let mut tricks_of_each = Vec::new();
        for &Contract { declarer, strain, .. } in &self.contracts {
            if let Entry::Vacant(unsolved) = solved.entry((declarer, strain)) {
                let tricks = solver.ask_within(&mut time_left, deal, move |engine, deal| {
                    engine.tricks(deal, declarer, strain)
                })?;
                unsolved.insert(usize::from(tricks));
            }
            tricks_of_each.push(solved[&(declarer, strain)]);
        }
        Ok(tricks_of_each)
    }

    /// What a contract's side gains by it over the first contract, from its square of counters.
    fn gain(&self, contract: Contract, square: &[u64]) -> Gain {
        let first = self.contracts[0];
        let is_same_side = contract.declarer as usize % 2 == first.declarer as usize % 2;
        let mut swings = Vec::new();
        for (cell, &deals) in square.iter().enumerate() {
            let first_score = first.score((cell / COUNTS) as u8, self.vulnerability);
            let own_score = contract.score((cell % COUNTS) as u8, self.vulnerability);
            let other_table = if is_same_side { first_score } else { -first_score };
            swings.push((i64::from(own_score - other_table), deals));
        }
        Gain {
            imps: mean_by_swing(&swings, |swing| imps(swing) as f64),
            matchpoints: mean_by_swing(&swings, matchpoints),
        }
    }
}

/// The share of the matchpoints for a score that is better by `swing`: none, half or all.
fn matchpoints(swing: i64) -> f64 {
    (swing.signum() + 1) as f64 / 2.0
}

/// The mean of something that rises with the swing, from each swing and its number of deals.
fn mean_by_swing(swings: &[(i64, u64)], worth: fn(i64) -> f64) -> Estimate {
    let values = swings.iter().map(|&(swing, deals)| (worth(swing), deals));
    Estimate::new(values, [worth(i64::MIN), worth(i64::MAX)])
}

/// The mean of something that rises with the tricks.
pub(crate) fn mean_by_tricks(deals_by_tricks: &[u64], worth: impl Fn(u8) -> f64) -> Estimate {
    let values = (0..).map(&worth).zip(deals_by_tricks.iter().copied());
    Estimate::new(values, [worth(0), worth(13)])
}
