use std::sync::Arc;

use deck_core::bridge::{Board, Deal, Seat, Vulnerability};

use super::Event;

/// A board as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The board's number.
    pub number: u64,
    /// The seat that bids first.
    pub dealer: Seat,
    /// The sides that are vulnerable.
    pub vulnerability: Vulnerability,
    /// The cards.
    pub deal: Deal,
    /// The game that it is for, which many boards share.
    pub event: Option<Arc<Event>>,
}

impl Record {
    /// A board of no event, with the dealer and vulnerability that go with its number.
    #[inline]
    pub fn new(number: u64, deal: Deal) -> Record {
        let (dealer, vulnerability) = (Board(number).dealer(), Board(number).vulnerability());
        Record { number, dealer, vulnerability, deal, event: None }
    }

    /// Whether the dealer and vulnerability are those that go with the number.
    pub fn is_standard(&self) -> bool {
        let board = Board(self.number);
        (self.dealer, self.vulnerability) == (board.dealer(), board.vulnerability())
    }
}
