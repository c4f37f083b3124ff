//! What the tests of a deal watch for.

use crate::Card;
use crate::fairness::histogram::Bound;
use crate::fairness::share::Share;

/// A card, as an event picks it out. `Name` is what cards are called by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardIdentity<Name = Card> {
    /// By its name.
    Card(Name),
    /// By its position in the pack of the deal before, counted from 0.
    WasAt(usize),
}

/// Something that may happen in a deal. Holders and positions are counted from 0. `HandEvent` is
/// the game's list of further events, and `Name` is what cards are called by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardEvent<HandEvent, Name = Card> {
    /// This holder has this card.
    Holds(usize, Name),
    /// Two cards are in one hand.
    Together(Name, Name),
    /// So many of the cards that the first holder had in the deal before go to the second.
    Passes(usize, usize, Bound),
    /// So many cards are this many players further round than in the deal before.
    MoveRound(usize, Bound),
    /// A card is at this position in the pack.
    At(CardIdentity<Name>, usize),
    /// The first card lies directly on the second.
    OnTopOf(CardIdentity<Name>, CardIdentity<Name>),
    /// The first card is anywhere above the second.
    Above(CardIdentity<Name>, CardIdentity<Name>),
    /// The pack is so many rising sequences, interleaved. A riffle at most doubles them.
    Rising {
        /// Whether the pack is compared with the one before, and not with a new one.
        since_last: bool,
        /// How many there are.
        sequences: Bound,
    },
    /// The pack is an odd number of swaps away.
    Odd {
        /// Whether from the one before, and not from a new one.
        since_last: bool,
    },
    /// Something about a hand that only this game notices, such as a bomb.
    Hand(HandEvent),
}

impl CardIdentity<usize> {
    fn with_cards(self, cards: &[Card]) -> CardIdentity {
        match self {
            CardIdentity::Card(name) => CardIdentity::Card(cards[name]),
            CardIdentity::WasAt(position) => CardIdentity::WasAt(position),
        }
    }
}

impl<HandEvent> CardEvent<HandEvent, usize> {
    /// The same event, where each name's number is replaced by that one of the `cards`.
    pub(crate) fn with_cards(self, cards: &[Card]) -> CardEvent<HandEvent> {
        match self {
            CardEvent::Holds(holder, name) => CardEvent::Holds(holder, cards[name]),
            CardEvent::Together(first, second) => CardEvent::Together(cards[first], cards[second]),
            CardEvent::Passes(from, to, count) => CardEvent::Passes(from, to, count),
            CardEvent::MoveRound(step, count) => CardEvent::MoveRound(step, count),
            CardEvent::At(card, position) => CardEvent::At(card.with_cards(cards), position),
            CardEvent::OnTopOf(upper, lower) => {
                CardEvent::OnTopOf(upper.with_cards(cards), lower.with_cards(cards))
            }
            CardEvent::Above(upper, lower) => {
                CardEvent::Above(upper.with_cards(cards), lower.with_cards(cards))
            }
            CardEvent::Rising { since_last, sequences } => {
                CardEvent::Rising { since_last, sequences }
            }
            CardEvent::Odd { since_last } => CardEvent::Odd { since_last },
            CardEvent::Hand(event) => CardEvent::Hand(event),
        }
    }
}

/// Some events with their counts, in a pack whose names are numbered.
pub(super) type Shares<HandEvent> = Vec<Share<CardEvent<HandEvent, usize>>>;
