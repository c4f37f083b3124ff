use std::fmt;

use itertools::Itertools;

use super::Seat;
use super::hand::{in_order, ranks};
use crate::counting::multinomial;
use crate::{CardSet, Suit};

/// Thirteen cards for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal(pub(super) [CardSet; 4]);

impl Deal {
    /// How many deals there are.
    pub fn total() -> u128 {
        multinomial(&[13; 4])
    }

    /// One seat's cards.
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.0[seat as usize]
    }

    /// The deal that has this number in Richard Pavlicek's scheme, which counts from 0.
    /// There is none from [`Deal::total`] on.
    pub fn from_number(number: u128) -> Option<Deal> {
        let holds_number = |_, first, size| number < first + size;
        (number < Deal::total()).then(|| follow_blocks(holds_number).0)
    }

    /// The deal's number in Richard Pavlicek's scheme.
    pub fn number(&self) -> u128 {
        follow_blocks(|(seat, card), _, _| self.hand(seat).contains(card)).1
    }
}

/// Goes through the cards from ♠A down to ♣2. The numbers still possible are cut into a
/// block for each seat, sized by the room in its hand, and the card goes to the first seat
/// that `takes` it, given the block's first number and size.
fn follow_blocks(takes: impl Fn((Seat, crate::Card), u128, u128) -> bool) -> (Deal, u128) {
    let (mut hands, mut first, mut possible) = ([CardSet::EMPTY; 4], 0, Deal::total());
    for (card, cards_left) in in_order(CardSet::STANDARD).zip((1..=52).rev()) {
        for (seat, hand) in Seat::ALL.into_iter().zip(&mut hands) {
            let block = possible * (13 - hand.len() as u128) / cards_left;
            if takes((seat, card), first, block) {
                hand.insert(card);
                possible = block;
                break;
            }
            first += block;
        }
    }
    (Deal(hands), first)
}

/// The four hands, North first: `AK72.Q543.T863.8 QJ84.KT762.AK4.7 …`.
impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dotted = |hand| Suit::ALL.map(|suit| String::from_iter(ranks(hand, suit))).join(".");
        write!(f, "{}", self.0.into_iter().map(dotted).format(" "))
    }
}
