//! From what a file says of a board to a whole record.

use std::collections::{BTreeSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use deck_core::bridge::{Deal, Seat, Vulnerability};
use deck_core::text::quote;
use deck_core::{Error, ErrorKind};

use super::ReadError;
use crate::bridge::{Event, Record};
use crate::invalid;

/// The largest whole number that every JSON reader keeps exactly.
const LAST_NUMBER: u64 = (1 << 53) - 1;

/// As much as a file has said of one board.
#[derive(Default)]
pub(super) struct Draft {
    /// The line that is being read.
    pub line: Option<u64>,
    pub number: Option<u64>,
    pub dealer: Option<Seat>,
    pub vulnerability: Option<Vulnerability>,
    pub deal: Option<Deal>,
    pub event: Option<Arc<Event>>,
    /// The first fault. It waits here, because the board's number may come after it.
    fault: Option<ReadError>,
}

impl Draft {
    pub fn at(line: u64) -> Draft {
        Draft { line: Some(line), ..Draft::default() }
    }

    /// What was read, unless it is a fault, which is kept for later.
    pub fn ok<T>(&mut self, read: Result<T, Error>) -> Option<T> {
        read.map_err(|error| self.fault.get_or_insert(ReadError::of(error, self.line))).ok()
    }

    pub fn is_faulty(&self) -> bool {
        self.fault.is_some()
    }
}

pub(super) fn board_number(text: &str) -> Result<u64, Error> {
    text.parse().ok().filter(|&number| number <= LAST_NUMBER).ok_or_else(|| {
        let text = quote(text);
        invalid(format!(
            "{text} is not a board's number: expected a whole number up to {LAST_NUMBER}"
        ))
    })
}

#[derive(Default)]
pub(super) struct Boards {
    pub ready: VecDeque<Record>,
    previous: Option<(u64, Deal)>,
    /// Each board's number, and a hash of its cards, which is a quarter of their size. Its key
    /// is random, so that no file can be made to pass one deal off as another.
    seen: BTreeSet<(u64, u64)>,
    hasher: RandomState,
}

impl Boards {
    pub fn is_empty(&self) -> bool {
        self.previous.is_none()
    }

    pub fn add(&mut self, draft: Draft) -> Result<(), ReadError> {
        let record = self.complete(draft)?;
        self.ready.push_back(record);
        Ok(())
    }

    /// Adds a board, unless it is only one that has been played again at another table.
    pub fn add_once(&mut self, draft: Draft) -> Result<(), ReadError> {
        let is_seen = |number| self.seen.range((number, 0)..=(number, u64::MAX)).next().is_some();
        let adds_nothing = match (draft.number, draft.deal) {
            (None, Some(deal)) => self.previous.is_some_and(|(_, previous)| previous == deal),
            (number, None) => number.is_none_or(is_seen),
            (Some(_), Some(_)) => false,
        };
        if draft.is_faulty() || !adds_nothing {
            let record = self.complete(draft)?;
            if self.seen.insert((record.number, self.hasher.hash_one(record.deal))) {
                self.ready.push_back(record);
            }
        }
        Ok(())
    }

    fn complete(&mut self, draft: Draft) -> Result<Record, ReadError> {
        let number = draft.number.unwrap_or(self.previous.map_or(1, |(number, _)| number + 1));
        let (None, Some(deal)) = (&draft.fault, draft.deal) else {
            let no_cards =
                Error::new(ErrorKind::Impossible, "its hands are unknown: expected a deal");
            let mut fault = draft.fault.unwrap_or(ReadError::of(no_cards, draft.line));
            fault.board = Some(number);
            return Err(fault);
        };
        self.previous = Some((number, deal));
        let usual = Record::new(number, deal);
        Ok(Record {
            dealer: draft.dealer.unwrap_or(usual.dealer),
            vulnerability: draft.vulnerability.unwrap_or(usual.vulnerability),
            event: draft.event,
            ..usual
        })
    }
}
