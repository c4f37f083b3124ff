//! Telling whether a board has come before.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use deck_core::bridge::{Board, PartialDeal, Seat, Vulnerability};

use super::draft::Draft;

/// What two boards must share to be one and the same.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Identity {
    pub number: u64,
    pub dealer: Seat,
    pub vulnerability: Vulnerability,
    pub deal: Option<PartialDeal>,
    pub occasion: u64,
}

impl Identity {
    /// A draft's identity under this number, which gives any label that the draft leaves out.
    #[inline]
    pub fn of(draft: &Draft, number: u64) -> Identity {
        Identity {
            number,
            dealer: draft.dealer.unwrap_or(Board(number).dealer()),
            vulnerability: draft.vulnerability.unwrap_or(Board(number).vulnerability()),
            deal: draft.deal,
            occasion: draft.occasion,
        }
    }

    /// Whether a draft may be of this board: whatever it gives of the two is the same. The
    /// occasion counts only if it has cards of its own.
    pub fn agrees_with(&self, draft: &Draft) -> bool {
        draft.number.is_none_or(|number| number == self.number)
            && labels_agree(draft, self.dealer, self.vulnerability)
            && (draft.deal.is_none() || draft.deal == self.deal && draft.occasion == self.occasion)
    }
}

/// Whether a draft gives no dealer and no vulnerability but these.
fn labels_agree(draft: &Draft, dealer: Seat, vulnerability: Vulnerability) -> bool {
    draft.dealer.is_none_or(|own| own == dealer)
        && draft.vulnerability.is_none_or(|own| own == vulnerability)
}

/// A board that has been met, in a fraction of its size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Summary {
    number: u64,
    /// 48 bits of a hash of its cards and occasion, which leave room for its labels.
    digest: [u16; 3],
    dealer: Seat,
    vulnerability: u8,
}

/// All the boards that a file has had so far.
#[derive(Default)]
pub(super) struct Met {
    /// Those whose numbers were higher than any before, as in most files all are.
    rising: Vec<Summary>,
    others: BTreeSet<Summary>,
    /// Its key is random, so that no file can be made to pass one deal off as another.
    pub hasher: RandomState,
}

impl Met {
    /// Adds a board, and says whether it is new.
    pub fn insert(&mut self, identity: &Identity) -> bool {
        let hash = self.hasher.hash_one((identity.deal, identity.occasion));
        let summary = Summary {
            number: identity.number,
            digest: [hash as u16, (hash >> 16) as u16, (hash >> 32) as u16],
            dealer: identity.dealer,
            vulnerability: identity.vulnerability as u8,
        };
        if self.rising.last().is_none_or(|last| last.number < summary.number) {
            self.rising.push(summary);
            return true;
        }
        self.rising.binary_search(&summary).is_err() && self.others.insert(summary)
    }

    /// Whether some board had this number, and any dealer and vulnerability that the draft gives.
    pub fn has_number(&self, number: u64, draft: &Draft) -> bool {
        let place = self.rising.partition_point(|summary| summary.number < number);
        let least = Summary { number, digest: [0; 3], dealer: Seat::North, vulnerability: 0 };
        let others = self.others.range(least..).take_while(|summary| summary.number == number);
        let rising = self.rising.get(place).filter(|summary| summary.number == number);
        rising.into_iter().chain(others).any(|summary| {
            let vulnerability = VULNERABILITIES[usize::from(summary.vulnerability)];
            labels_agree(draft, summary.dealer, vulnerability)
        })
    }
}

/// Every vulnerability, in the order of its type.
pub(super) const VULNERABILITIES: [Vulnerability; 4] =
    [Vulnerability::None, Vulnerability::NorthSouth, Vulnerability::EastWest, Vulnerability::All];
