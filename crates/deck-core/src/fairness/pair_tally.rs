//! Counts something about every pair of cards, in every deal.
//!
//! A pack has some 1,400 pairs, which is too many to visit for each deal. So deals are collected in
//! a batch, with a row of bytes for each card. A processor compares two rows 16 bytes at a time.

use super::table::Table;

/// How many deals a batch holds. A count within one batch fits in a byte.
const BATCH: usize = 128;

/// What is counted, given a byte for each card. Neither holds for two zeros, so the unfilled part
/// of a batch adds nothing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Relation {
    /// The two cards have the same [`PairTally::pile`], and it is not 0.
    SamePile,
    /// The card with the lower number has the lower position.
    InOrder,
}

#[derive(Clone, Debug)]
pub(super) struct PairTally {
    relation: Relation,
    /// By the higher card of the two, then by the lower, without the deals of the batch.
    counts: Vec<Vec<u64>>,
    batch: Vec<[u8; BATCH]>,
    deals_in_batch: usize,
}

impl PairTally {
    pub fn new(cards: usize, relation: Relation) -> PairTally {
        PairTally {
            relation,
            counts: (0..cards).map(|higher| vec![0; higher]).collect(),
            batch: vec![[0; BATCH]; cards],
            deals_in_batch: 0,
        }
    }

    /// The byte for a card that has this `holder`. It is 0 if that is beyond the `piles`, which
    /// means undealt. A 256th pile comes out as 0 too, but it can have no two cards.
    pub fn pile(holder: usize, piles: usize) -> u8 {
        if holder < piles { (holder + 1) as u8 } else { 0 }
    }

    /// Adds a deal, as a byte for each card.
    pub fn add(&mut self, bytes: impl Iterator<Item = u8>) {
        for (row, byte) in self.batch.iter_mut().zip(bytes) {
            row[self.deals_in_batch] = byte;
        }
        self.deals_in_batch += 1;
        if self.deals_in_batch == BATCH {
            self.count_batch();
        }
    }

    fn count_batch(&mut self) {
        for (higher_row, counts) in self.batch.iter().zip(&mut self.counts) {
            for (lower_row, count) in self.batch.iter().zip(counts) {
                *count += match self.relation {
                    Relation::SamePile => count_where(lower_row, higher_row, is_same_pile),
                    Relation::InOrder => count_where(lower_row, higher_row, is_in_order),
                };
            }
        }
        self.batch.fill([0; BATCH]);
        self.deals_in_batch = 0;
    }

    /// How often the relation held: by the higher card of the two, then by the lower.
    pub fn counts(&self) -> Vec<Vec<u64>> {
        let mut finished = self.clone();
        finished.count_batch();
        finished.counts
    }

    /// The counts as parts of so many `deals`, with each pair both ways round.
    pub fn rates(&self, deals: u64) -> Table {
        let counts = self.counts();
        Table::new(counts.len(), counts.len(), |card, other| {
            let count = counts[card.max(other)].get(card.min(other));
            count.map_or(0.0, |&count| count as f64 / deals as f64)
        })
    }
}

fn is_same_pile(pile: u8, other_pile: u8) -> bool {
    pile == other_pile && pile != 0
}

fn is_in_order(position: u8, other_position: u8) -> bool {
    position < other_position
}

fn count_where(left: &[u8; BATCH], right: &[u8; BATCH], holds: impl Fn(u8, u8) -> bool) -> u64 {
    let mut count = 0u8;
    for (&left, &right) in left.iter().zip(right) {
        // It never wraps, but saying so spares a check that would keep the loop from running wide.
        count = count.wrapping_add(u8::from(holds(left, right)));
    }
    u64::from(count)
}
