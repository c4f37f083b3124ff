//! A whole deal, and its number.

use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;

use super::hand::{in_order, ranks};
use super::{Hand, PartialDeal, Seat};
use crate::counting::multinomial;
use crate::text::plural;
use crate::{Card, CardSet, Error, Suit};

/// Thirteen cards for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal(pub(super) [CardSet; 4]);

impl Deal {
    /// The deal in which North, East, South and West hold these hands.
    ///
    /// # Errors
    /// Of the kind [`Impossible`](crate::ErrorKind::Impossible), unless they share out the
    /// 52 cards, thirteen each.
    pub fn new(hands: [CardSet; 4]) -> Result<Deal, Error> {
        let mut left = CardSet::STANDARD;
        for (seat, hand) in Seat::ALL.into_iter().zip(hands) {
            if let Some(card) = (hand - left).iter().next() {
                return Err(given_twice(card, seat, &hands));
            }
            left -= hand;
        }
        for (seat, hand) in Seat::ALL.into_iter().zip(hands) {
            check_size(seat, hand)?;
        }
        Ok(Deal(hands))
    }

    /// The deal in which each seat holds the cards listed for it. If just one seat has none,
    /// it takes the rest.
    ///
    /// # Errors
    /// As for [`Deal::new`], and if a card is listed twice.
    pub fn from_cards(cards: impl IntoIterator<Item = (Seat, Card)>) -> Result<Deal, Error> {
        let mut hands = [CardSet::EMPTY; 4];
        let mut left = CardSet::STANDARD;
        for (seat, card) in cards {
            if !left.remove(card) {
                return Err(given_twice(card, seat, &hands));
            }
            hands[seat as usize].insert(card);
        }
        let listed = Seat::ALL.map(|seat| (seat, Hand::of_cards(hands[seat as usize])));
        PartialDeal::from_hands(listed)?.try_into()
    }

    /// How many deals there are.
    pub fn total() -> u128 {
        static TOTAL: LazyLock<u128> = LazyLock::new(|| multinomial(&[13; 4]));
        *TOTAL
    }

    /// One seat's cards.
    #[inline]
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.0[seat as usize]
    }

    /// The deal with every hand moved so many seats clockwise.
    pub fn turned(mut self, seats: usize) -> Deal {
        self.0.rotate_right(seats % 4);
        self
    }

    /// The deal that has this number in Richard Pavlicek's scheme, which counts from 0.
    /// There is none from [`Deal::total`] on.
    pub fn from_number(number: u128) -> Option<Deal> {
        if number >= Deal::total() {
            return None;
        }
        let (deal, _) = follow_blocks(|_, _, end_of_block| number < end_of_block);
        Some(deal)
    }

    /// The deal's number in Richard Pavlicek's scheme.
    pub fn number(&self) -> u128 {
        let (_, number) = follow_blocks(|seat, card, _| self.hand(seat).contains(card));
        number
    }
}

/// The error for a card that cannot go to `seat`, since it is in one of the `hands` or is a joker.
pub(super) fn given_twice(card: Card, seat: Seat, hands: &[CardSet; 4]) -> Error {
    let holder = Seat::ALL.into_iter().find(|&holder| hands[holder as usize].contains(card));
    Error::impossible(match holder.filter(|_| card.suit().is_some()) {
        None => format!("{seat} has a joker: expected only the 52 cards"),
        Some(holder) if holder == seat => format!("the card {card} is given twice to {seat}"),
        Some(holder) => format!("the card {card} is given twice, to {holder} and to {seat}"),
    })
}

/// Refuses a hand that has not thirteen cards.
pub(super) fn check_size(seat: Seat, hand: CardSet) -> Result<(), Error> {
    match hand.len() {
        13 => Ok(()),
        0 => Err(Error::impossible(format!("{seat}'s hand is unknown: expected 13 cards"))),
        size => Err(Error::impossible(format!("{seat} has {}: expected 13", plural(size, "card")))),
    }
}

/// Builds a deal and its number together, going through the cards from ♠A down to ♣2.
///
/// The numbers that are still possible are cut into a block for each seat, sized by the room in
/// its hand. The card goes to the first seat that `takes` it, which is asked with the seat, the
/// card and the first number past the seat's block.
fn follow_blocks(takes: impl Fn(Seat, Card, u128) -> bool) -> (Deal, u128) {
    let mut hands = [CardSet::EMPTY; 4];
    let mut rooms = [13u32; 4];
    let mut first_number = 0;
    let mut possible = Deal::total();
    for (card, cards_left) in in_order(CardSet::STANDARD).zip((1..=52u32).rev()) {
        // A block is possible × room ÷ cards left. Dividing so large a number is slow, so it is
        // done once for the four seats, and only the small remainder is divided again.
        let quotient = possible / u128::from(cards_left);
        let remainder = (possible - quotient * u128::from(cards_left)) as u32;
        for (seat, room) in Seat::ALL.into_iter().zip(&mut rooms) {
            let block = quotient * u128::from(*room) + u128::from(remainder * *room / cards_left);
            if takes(seat, card, first_number + block) {
                hands[seat as usize].insert(card);
                *room -= 1;
                possible = block;
                break;
            }
            first_number += block;
        }
    }
    (Deal(hands), first_number)
}

/// The four hands, North first: `AK72.Q543.T863.8 QJ84.KT762.AK4.7 …`.
impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.into_iter().map(dotted).format(" "))
    }
}

/// A hand as `AK72.Q543.T863.8`.
fn dotted(hand: CardSet) -> String {
    Suit::ALL.map(|suit| String::from_iter(ranks(hand, suit))).join(".")
}
