//! A board on its way from its source to the outputs.

use std::sync::Arc;

use deck_core::CardSet;
use deck_core::bridge::Seat;
use deck_formats::bridge::{Event, PartialDeal, Record};

use crate::seats::Seats;

/// A board, with what the run has learnt about it.
#[derive(Clone)]
pub struct Board {
    /// What a file can hold of it. A lesson's file may leave some hands unknown.
    pub(crate) record: Record<PartialDeal>,
    /// Which of the request's kinds of board it is.
    pub(crate) kind: usize,
    /// The value of what `--chance` asks about, or else the values of its script's actions.
    pub(crate) values: Vec<i64>,
    /// The hands that people are shown.
    pub(crate) shown: Seats,
    /// The session that it belongs to. Dealt boards have none, since they are all of one.
    pub(crate) session: Option<Arc<Session>>,
}

/// Boards in a row that belong to one event. Each session has its own pages in a hand record.
pub struct Session {
    /// What heads its pages.
    pub event: Option<Arc<Event>>,
    /// The place of its first board among all that are printed.
    pub first_place: u64,
}

impl Board {
    /// A board of which nothing is hidden, and nothing more is known.
    #[inline]
    pub(crate) fn new(record: Record<PartialDeal>) -> Board {
        Board { record, kind: 0, values: Vec::new(), shown: Seats::ALL, session: None }
    }

    /// A seat's cards, unless they are hidden or unknown.
    #[inline]
    pub(crate) fn visible_hand(&self, seat: Seat) -> Option<CardSet> {
        if self.shown.contains(seat) && self.record.deal.is_known(seat) {
            Some(self.record.deal.hand(seat))
        } else {
            None
        }
    }

    /// Whether tricks and par may be printed. They would give a hidden hand away.
    #[inline]
    pub(crate) fn hides_nothing(&self) -> bool {
        self.shown == Seats::ALL
    }
}
