//! What the user says about every board, apart from its cards.

use std::sync::Arc;

use deck_core::bridge::Deal;
use deck_formats::bridge::{Event, PartialDeal, Record};

use crate::board::Board;
use crate::seats::Seats;

/// The event that every board is for, and the hands that it shows.
pub struct Labels {
    event: Option<Arc<Event>>,
    show: Option<Seats>,
}

impl Labels {
    /// Labels that replace as much of a board's own as is given here.
    pub fn new(event: Event, show: Option<Seats>) -> Labels {
        if event == Event::default() {
            Labels { event: None, show }
        } else {
            Labels { event: Some(Arc::new(event)), show }
        }
    }

    /// The board that has this number and these cards.
    #[inline]
    pub fn board(&self, number: u64, deal: Deal) -> Board {
        let mut board = Board::new(Record::new(number, PartialDeal::from(deal)));
        self.put_on(&mut board);
        board
    }

    /// Puts the labels on a board, in place of its own.
    #[inline]
    pub(crate) fn put_on(&self, board: &mut Board) {
        if let Some(seats) = self.show {
            board.shown = seats;
        }
        if let Some(given) = &self.event {
            board.record.event = match &board.record.event {
                Some(own) => Some(Arc::new(given.or(own))),
                None => Some(Arc::clone(given)),
            };
        }
    }
}
