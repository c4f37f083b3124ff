//! What a whole deal and a partial one have in common.

use deck_core::CardSet;
use deck_core::bridge::{Deal, PartialDeal, Seat};

/// The cards of a [`Record`](super::Record): a [`Deal`] or a [`PartialDeal`].
pub trait Hands: Copy + Into<PartialDeal> {
    /// One seat's cards. There are none if the hand is unknown.
    fn hand(&self, seat: Seat) -> CardSet;

    /// The same hands, each moved so many seats clockwise.
    fn turned(self, seats: usize) -> Self;
}

impl Hands for Deal {
    #[inline]
    fn hand(&self, seat: Seat) -> CardSet {
        Deal::hand(self, seat)
    }

    fn turned(self, seats: usize) -> Deal {
        Deal::turned(self, seats)
    }
}

impl Hands for PartialDeal {
    #[inline]
    fn hand(&self, seat: Seat) -> CardSet {
        PartialDeal::hand(self, seat)
    }

    fn turned(self, seats: usize) -> PartialDeal {
        PartialDeal::turned(self, seats)
    }
}
