//! Which lead? Each card of one hand is led on the same deals.

use std::cmp::Reverse;

use deck_core::bridge::{Chance, Contract, Deal, in_order};
use deck_core::{Card, CardSet, Error, ErrorKind};

use crate::contracts::{COUNTS, mean_by_tricks};
use crate::{Estimate, Solver};

/// The counters of one lead: the deals by the defence's tricks, and then for each other lead
/// the deals on which this one beats the contract and that one does not.
const ROW: usize = COUNTS + 13;

/// The thirteen opening leads against a contract, to be tried on many deals. The deals are added
/// up as for a [`Comparison`](crate::Comparison).
#[derive(Clone, Debug)]
pub struct Leads {
    contract: Contract,
    hand: CardSet,
}

/// How one lead fared.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LeadResult {
    /// The card.
    pub lead: Card,
    /// How many deals were played.
    pub deals: u64,
    /// On how many of them it beat the contract.
    pub beats: u64,
    /// The chance that it beats the contract.
    pub chance: Chance,
    /// The defence's tricks.
    pub tricks: Estimate,
    /// Whether the sample shows that it beats the contract less often than the best lead does.
    pub is_worse: bool,
}

impl Leads {
    /// The leads from the hand that is on declarer's left in this deal.
    pub fn new(contract: Contract, deal: &Deal) -> Leads {
        Leads { contract, hand: deal.hand(contract.leader()) }
    }

    /// Counters for no deals yet.
    pub fn counters(&self) -> Vec<u64> {
        vec![0; 13 * ROW]
    }

    /// Tries every lead on a deal, and adds that to [`counters`](Self::counters).
    ///
    /// # Errors
    /// If the leader has another hand in this deal, or the solver passes its timeout.
    pub fn tally(&self, solver: &Solver, deal: &Deal, counters: &mut [u64]) -> Result<(), Error> {
        let leader = self.contract.leader();
        if deal.hand(leader) != self.hand {
            let why = format!("{leader} is on lead, and must hold the same 13 cards in every deal");
            return Err(Error::new(ErrorKind::Invalid, why));
        }
        let leads = solver.leads(deal, self.contract.declarer, self.contract.strain)?;
        for (&(_, tricks), row) in leads.iter().zip(counters.chunks_mut(ROW)) {
            row[usize::from(tricks)] += 1;
            for (&(_, other_tricks), wins) in leads.iter().zip(&mut row[COUNTS..]) {
                if self.is_beaten_by(tricks) && !self.is_beaten_by(other_tricks) {
                    *wins += 1;
                }
            }
        }
        Ok(())
    }

    /// Each lead's result, with the one that beats the contract most often first. Ties go by the
    /// defence's tricks. There are none if no deal was counted.
    pub fn results(&self, counters: &[u64]) -> Vec<LeadResult> {
        let mut ranked = Vec::new();
        for (place, lead) in in_order(self.hand).enumerate() {
            ranked.push(self.totals(lead, place, &counters[place * ROW..][..ROW]));
        }
        ranked.sort_by_key(|totals| Reverse((totals.beats, totals.tricks)));

        let best = &ranked[0];
        let deals = best.deals_by_tricks.iter().sum();
        let mut results = Vec::new();
        for totals in &ranked {
            let Some(chance) = Chance::estimate(totals.beats, deals) else { continue };
            // Two leads are compared deal by deal, so that the luck of the cards cancels.
            let won = totals.wins_over[best.place];
            let lost = best.wins_over[totals.place];
            let margins = [(1.0, won), (-1.0, lost), (0.0, deals - won - lost)];
            results.push(LeadResult {
                lead: totals.lead,
                deals,
                beats: totals.beats,
                chance,
                tricks: mean_by_tricks(totals.deals_by_tricks, f64::from),
                is_worse: Estimate::new(margins.into_iter(), [-1.0, 1.0]).differs_from(0.0),
            });
        }
        results
    }

    /// Adds up the `row` of counters of the lead that has this place in the hand.
    fn totals<'a>(&self, lead: Card, place: usize, row: &'a [u64]) -> Totals<'a> {
        let (deals_by_tricks, wins_over) = row.split_at(COUNTS);
        let mut totals = Totals { lead, place, deals_by_tricks, wins_over, beats: 0, tricks: 0 };
        for (tricks, &deals) in (0..).zip(deals_by_tricks) {
            totals.tricks += u64::from(tricks) * deals;
            if self.is_beaten_by(tricks) {
                totals.beats += deals;
            }
        }
        totals
    }

    /// Whether the contract fails when the defence takes so many tricks.
    fn is_beaten_by(&self, tricks: u8) -> bool {
        13 - tricks < self.contract.tricks_needed()
    }
}

/// One lead's counters, and their sums.
struct Totals<'a> {
    lead: Card,
    /// Its place in the hand, from ♠A down.
    place: usize,
    deals_by_tricks: &'a [u64],
    /// For each other lead's place, the deals on which only this one beats the contract.
    wins_over: &'a [u64],
    beats: u64,
    /// The defence's tricks over all the deals.
    tricks: u64,
}
