use super::described::Described;
use super::{Deal, Description};
use crate::{Card, CardSet, Error, Rng};

/// The deck in order. Each card is a set of one, ready to be added to a hand.
pub(super) const SINGLE_CARDS: [CardSet; 52] = {
    let (mut cards, mut index) = ([CardSet::EMPTY; 52], 0);
    while index < cards.len() {
        cards[index].insert(Card::from_index(index));
        index += 1;
    }
    cards
};

/// A checked request, from which any number of deals can be made. Every deal that fits it
/// is equally likely. The default has no descriptions.
///
/// Named cards and up to two described seats are drawn straight from exact counts, however
/// rare they are. Anything more is checked on the whole deal, which is drawn again if it fails.
#[derive(Clone, Debug, Default)]
pub struct Dealer {
    pub(super) described: Described,
}

impl Dealer {
    /// A dealer for descriptions of North, East, South and West, in that order.
    ///
    /// # Errors
    /// If no deal can fit. With three or four described seats, a request that only fails
    /// through all of them together may pass here and fail in [`Dealer::deal`].
    pub fn new(descriptions: [Option<&Description>; 4]) -> Result<Dealer, Error> {
        Ok(Dealer { described: Described::new(descriptions)? })
    }

    /// Exactly how many deals fit, unless part of the request is met by drawing again.
    pub fn count(&self) -> Option<u128> {
        self.described.count()
    }

    /// A deal that fits.
    ///
    /// # Errors
    /// If [`count`](Self::count) is `None` and 2,000,000 tries all fail.
    #[inline]
    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        if self.described.is_empty() { Ok(shuffle_and_deal(rng)) } else { self.described.deal(rng) }
    }
}

/// Shuffles, and gives each seat in turn thirteen cards from the top.
#[inline]
pub(super) fn shuffle_and_deal(rng: &mut Rng) -> Deal {
    let mut deck = SINGLE_CARDS;
    // West takes whatever is left, so the order of the last thirteen does not matter.
    rng.shuffle_front(&mut deck, 39);
    let hand = |cards: &[CardSet]| cards.iter().fold(CardSet::EMPTY, |hand, &card| hand | card);
    let (north, east, south) = (hand(&deck[..13]), hand(&deck[13..26]), hand(&deck[26..39]));
    Deal([north, east, south, CardSet::STANDARD - north - east - south])
}
