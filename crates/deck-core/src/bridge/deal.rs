use std::fmt;

use itertools::Itertools;

use super::Seat;
use super::hand::{in_order, ranks};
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
                return Err(not_free(card, seat, &hands));
            }
            left -= hand;
        }
        Seat::ALL.into_iter().try_for_each(|seat| check_size(seat, hands[seat as usize]))?;
        Ok(Deal(hands))
    }

    /// The deal in which each seat holds the cards listed for it. If just one seat has none,
    /// it takes the rest.
    ///
    /// # Errors
    /// As for [`Deal::new`], and if a card is listed twice.
    pub fn from_cards(cards: impl IntoIterator<Item = (Seat, Card)>) -> Result<Deal, Error> {
        let (mut hands, mut left) = ([CardSet::EMPTY; 4], CardSet::STANDARD);
        for (seat, card) in cards {
            if !left.remove(card) {
                return Err(not_free(card, seat, &hands));
            }
            hands[seat as usize].insert(card);
        }
        if let Ok(fourth) = hands.iter().positions(|hand| hand.is_empty()).exactly_one() {
            // A miscount is the fault of a hand that was listed, not of the one filled in.
            let [_, listed @ ..] = Seat::ALL[fourth].clockwise();
            listed.into_iter().try_for_each(|seat| check_size(seat, hands[seat as usize]))?;
            hands[fourth] = left;
        }
        Deal::new(hands)
    }

    /// How many deals there are.
    pub fn total() -> u128 {
        multinomial(&[13; 4])
    }

    /// One seat's cards.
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
        let holds_number = |_, first, size| number < first + size;
        (number < Deal::total()).then(|| follow_blocks(holds_number).0)
    }

    /// The deal's number in Richard Pavlicek's scheme.
    pub fn number(&self) -> u128 {
        follow_blocks(|(seat, card), _, _| self.hand(seat).contains(card)).1
    }
}

fn not_free(card: Card, seat: Seat, hands: &[CardSet; 4]) -> Error {
    let first = Seat::ALL.into_iter().find(|&first| hands[first as usize].contains(card));
    Error::impossible(match first.filter(|_| card.suit().is_some()) {
        None => format!("{seat} has a joker: expected only the 52 cards"),
        Some(first) if first == seat => format!("the card {card} is given twice to {seat}"),
        Some(first) => format!("the card {card} is given twice, to {first} and to {seat}"),
    })
}

fn check_size(seat: Seat, hand: CardSet) -> Result<(), Error> {
    match hand.len() {
        13 => Ok(()),
        0 => Err(Error::impossible(format!("{seat}'s hand is unknown: expected 13 cards"))),
        size => Err(Error::impossible(format!("{seat} has {}: expected 13", plural(size, "card")))),
    }
}

/// Goes through the cards from ♠A down to ♣2. The numbers still possible are cut into a
/// block for each seat, sized by the room in its hand, and the card goes to the first seat
/// that `takes` it, given the block's first number and size.
fn follow_blocks(takes: impl Fn((Seat, Card), u128, u128) -> bool) -> (Deal, u128) {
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
