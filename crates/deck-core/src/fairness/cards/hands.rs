//! Who gets each card, and which cards go together.

use itertools::Itertools;

use super::event::{CardEvent, Shares};
use crate::fairness::classic::Counted;
use crate::fairness::pair_tally::{PairTally, Relation};
use crate::fairness::shape::DealShape;
use crate::fairness::share::Share;
use crate::fairness::table::Table;

#[derive(Clone, Debug)]
pub(super) struct Hands {
    pub deals: u64,
    piles: usize,
    /// The fair chance of each holder. The undealt cards count as one more.
    chances: Vec<f64>,
    /// For each card in turn, how often each holder had it.
    held: Vec<u64>,
    together: PairTally,
    /// The fair chance that two given cards share a pile.
    together_chance: f64,
}

impl Hands {
    pub fn new(shape: &DealShape) -> Hands {
        let cards = shape.cards();
        let sizes = shape.sizes_with_rest();
        let pairs_in_piles: usize = shape.sizes.iter().map(|size| size * (size - 1)).sum();
        Hands {
            deals: 0,
            piles: shape.sizes.len(),
            chances: sizes.iter().map(|&size| size as f64 / cards as f64).collect(),
            held: vec![0; cards * sizes.len()],
            together: PairTally::new(cards, Relation::SamePile),
            together_chance: pairs_in_piles as f64 / (cards * (cards - 1)) as f64,
        }
    }

    /// Adds a deal, as the holder of each card.
    pub fn add(&mut self, holders: &[u8]) {
        self.deals += 1;
        for (held, &holder) in self.held.chunks_exact_mut(self.chances.len()).zip(holders) {
            held[usize::from(holder)] += 1;
        }
        let piles = self.piles;
        self.together.add(holders.iter().map(|&holder| PairTally::pile(holder.into(), piles)));
    }

    fn cards(&self) -> usize {
        self.held.len() / self.chances.len()
    }

    fn times_held(&self, card: usize, holder: usize) -> u64 {
        self.held[card * self.chances.len() + holder]
    }

    /// A row for each card, whose `names` are given.
    pub fn holders<HandEvent>(&self, names: &[usize]) -> Vec<Shares<HandEvent>> {
        let mut rows = Vec::new();
        for (card, &name) in names.iter().enumerate() {
            let mut row = Vec::new();
            for holder in 0..self.piles {
                let event = CardEvent::Holds(holder, name);
                let hits = self.times_held(card, holder);
                row.push(Share::new(event, hits, self.deals, self.chances[holder]));
            }
            rows.push(row);
        }
        rows
    }

    pub fn pairs<HandEvent>(&self, names: &[usize]) -> Shares<HandEvent> {
        let counts = self.together.counts();
        let mut shares = Vec::new();
        for [lower, higher] in (0..names.len()).array_combinations() {
            let event = CardEvent::Together(names[lower], names[higher]);
            shares.push(Share::new(event, counts[higher][lower], self.deals, self.together_chance));
        }
        shares
    }

    /// How often each card went to each holder.
    pub fn counts(&self) -> Table {
        let holders = self.chances.len();
        Table::new(self.cards(), holders, |card, holder| self.times_held(card, holder) as f64)
    }

    pub fn counted_holders(&self) -> Counted {
        let holders = self.chances.len();
        Counted {
            rates: Table::new(self.cards(), holders, |card, holder| {
                self.times_held(card, holder) as f64 / self.deals as f64
            }),
            fair: Table::new(self.cards(), holders, |_, holder| self.chances[holder]),
            trials: self.deals,
        }
    }

    pub fn counted_pairs(&self) -> Counted {
        Counted {
            rates: self.together.rates(self.deals),
            fair: Table::new(self.cards(), self.cards(), |card, other| {
                if card == other { 0.0 } else { self.together_chance }
            }),
            trials: self.deals,
        }
    }
}
