//! Tells cards that were sorted for show from cards that lie as they were shuffled.
//!
//! No order of the cards need be known for that. In sorted piles, two cards that meet again come
//! the same way round as before. In shuffled piles they do so only half the time.

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// The classic mistakes leave less agreement than this, and any sorting leaves far more.
const SHUFFLED: f64 = 0.15;
/// Sorting by suits alone, or by ranks alone, leaves more agreement than this.
const SORTED: f64 = 0.6;

/// How well some piles agree on the order of their cards.
pub(super) struct Agreement {
    /// It is 1 for sorted piles, and about 0 for shuffled ones.
    pub level: f64,
    /// How often two piles had a pair of cards in common.
    comparisons: f64,
}

impl Agreement {
    pub fn of<Cards: AsRef<[u8]>>(piles: impl IntoIterator<Item = Cards>) -> Agreement {
        // For each pair of names, how often the lower came first and how often the higher.
        let mut pairs: FxHashMap<(u8, u8), [f64; 2]> = FxHashMap::default();
        for pile in piles {
            for [&first, &second] in pile.as_ref().iter().array_combinations() {
                if first != second {
                    let pair = pairs.entry((first.min(second), first.max(second))).or_default();
                    pair[usize::from(first > second)] += 1.0;
                }
            }
        }
        let mut agreeing = 0.0;
        let mut disagreeing = 0.0;
        for [rising, falling] in pairs.into_values() {
            agreeing += (rising * (rising - 1.0) + falling * (falling - 1.0)) / 2.0;
            disagreeing += rising * falling;
        }
        let comparisons = agreeing + disagreeing;
        Agreement { level: (agreeing - disagreeing) / comparisons.max(1.0), comparisons }
    }

    pub fn is_sorted(&self) -> bool {
        self.level > SORTED
    }

    /// Whether the piles were surely not sorted. To pass over their order blames nobody, so it is
    /// used only if the level is low by three standard deviations.
    pub fn is_shuffled(&self) -> bool {
        self.level + 3.0 / self.comparisons.sqrt() < SHUFFLED
    }
}
