//! A deal in which some hands are unknown, as in a lesson on bidding.

use super::deal::{check_size, given_twice};
use super::{Deal, Hand, Seat};
use crate::{CardSet, Error};

/// A deal in which each hand has thirteen cards or is unknown. At least one hand is known. Three
/// hands give away the fourth, so such a deal is always whole.
///
/// ```
/// use deck_core::bridge::{PartialDeal, Seat};
///
/// let lesson: PartialDeal = "N:A4.JT62.KT742.AT - KJ85.KQ.Q963.KJ5 -".parse()?;
/// assert_eq!(lesson.hand(Seat::South).len(), 13);
/// assert!(!lesson.is_known(Seat::East));
/// assert_eq!(lesson.whole(), None);
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PartialDeal([CardSet; 4]);

impl PartialDeal {
    /// The deal in which each seat holds the hand, or the parts of a hand, listed for it.
    ///
    /// # Errors
    /// Of the kind [`Impossible`](crate::ErrorKind::Impossible), if a card is listed twice, a
    /// hand is short or long, or no hand is known.
    pub fn from_hands(
        listed: impl IntoIterator<Item = (Seat, Hand)>,
    ) -> Result<PartialDeal, Error> {
        let mut hands = [CardSet::EMPTY; 4];
        let mut left = CardSet::STANDARD;
        for (seat, hand) in listed {
            for cards in [hand.cards, hand.repeated] {
                if let Some(card) = (cards - left).iter().next() {
                    return Err(given_twice(card, seat, &hands));
                }
                hands[seat as usize] |= cards;
                left -= cards;
            }
        }

        let is_any_known = left != CardSet::STANDARD;
        let mut unknown_seats = 0;
        for (seat, hand) in Seat::ALL.into_iter().zip(hands) {
            if hand.is_empty() && is_any_known {
                unknown_seats += 1;
            } else {
                check_size(seat, hand)?;
            }
        }
        if unknown_seats == 1 {
            hands = hands.map(|hand| if hand.is_empty() { left } else { hand });
        }
        Ok(PartialDeal(hands))
    }

    /// One seat's cards. There are none if the hand is unknown.
    #[inline]
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.0[seat as usize]
    }

    /// Whether this seat's cards are known.
    #[inline]
    pub fn is_known(&self, seat: Seat) -> bool {
        !self.hand(seat).is_empty()
    }

    /// The deal, if all four hands are known.
    #[inline]
    pub fn whole(&self) -> Option<Deal> {
        if self.0.contains(&CardSet::EMPTY) { None } else { Some(Deal(self.0)) }
    }

    /// The deal with every hand moved so many seats clockwise.
    pub fn turned(mut self, seats: usize) -> PartialDeal {
        self.0.rotate_right(seats % 4);
        self
    }
}

impl From<Deal> for PartialDeal {
    #[inline]
    fn from(deal: Deal) -> PartialDeal {
        PartialDeal(deal.0)
    }
}

/// The error names the first hand that is unknown.
impl TryFrom<PartialDeal> for Deal {
    type Error = Error;

    #[inline]
    fn try_from(deal: PartialDeal) -> Result<Deal, Error> {
        match deal.whole() {
            Some(whole) => Ok(whole),
            None => Deal::new(deal.0),
        }
    }
}
