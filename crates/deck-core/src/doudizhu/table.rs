//! The pack, and the sizes of things at the table.
//!
//! Four players use two decks, and so have two of every card. To tell those twins apart, a
//! *physical card* is a position in the sorted pack, where twins lie side by side. With one deck
//! it is simply the card's place in [`ORDER`].

use crate::{Card, Error, Rank, Suit};

/// The 54 cards from low to high: 3 up to ace, then 2, then the jokers, and within a rank
/// ♠ ♥ ♦ ♣.
pub const ORDER: [Card; 54] = {
    let mut order = [Card::BIG_JOKER; 54];
    order[52] = Card::SMALL_JOKER;
    let mut place = 0;
    while place < 52 {
        // Starting one rank up puts the two last.
        order[place] = Card::new(Rank::ALL[(place / 4 + 1) % 13], Suit::ALL[place % 4]);
        place += 1;
    }
    order
};

/// The game's fifteen ranks from low to high, as players write them.
pub(super) const RANK_LETTERS: &[u8; 15] = b"3456789TJQKA2BR";

/// The game's ranks for the two jokers, which come after the thirteen ordinary ones.
pub(super) const SMALL_JOKER_RANK: usize = 13;
const BIG_JOKER_RANK: usize = 14;

/// Each card's rank in the game, by its index. Writers ask for that of every card they print.
static STRENGTHS: [u8; 54] = {
    let mut strengths = [0; 54];
    let mut place = 0;
    while place < ORDER.len() {
        strengths[ORDER[place].index()] = rank_at(place) as u8;
        place += 1;
    }
    strengths
};

/// A card's rank in the game, from 0 for a three to 12 for a two, and 13 and 14 for the jokers.
#[inline]
pub fn strength(card: Card) -> usize {
    STRENGTHS[card.index()].into()
}

/// The rank, from 0 to 14, of the card at a place in [`ORDER`].
pub(super) const fn rank_at(place: usize) -> usize {
    if place == ORDER.len() - 1 { BIG_JOKER_RANK } else { place / 4 }
}

/// A set of physical cards, with a bit for each. Reading the bits in order sorts a hand for free.
pub(super) type Pile = u128;

/// The physical cards in the order in which they are dealt. One deck fills only half.
pub(super) type Stack = [u8; 108];

/// The physical cards from low to high.
pub(super) const SORTED_STACK: Stack = {
    let mut stack = [0; 108];
    let mut card = 0;
    while card < stack.len() {
        stack[card] = card as u8;
        card += 1;
    }
    stack
};

/// The sizes of things in the three- or the four-player game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    pub players: usize,
}

impl Table {
    pub fn new(players: usize) -> Result<Table, Error> {
        match players {
            3 | 4 => Ok(Table { players }),
            _ => Err(Error::invalid(format!("the game is for 3 or 4 players, not {players}"))),
        }
    }

    /// Checks that there is such a player, counting from 1.
    pub fn check(self, player: usize) -> Result<(), Error> {
        let players = self.players;
        if (1..=players).contains(&player) {
            return Ok(());
        }
        Err(Error::invalid(format!("there is no player {player}: expected 1 to {players}")))
    }

    /// One deck for three players, and two for four.
    pub fn decks(self) -> usize {
        self.players - 2
    }

    /// How many cards the whole pack has.
    pub fn cards(self) -> usize {
        54 * self.decks()
    }

    /// How many cards each player is dealt.
    pub fn hand_size(self) -> usize {
        if self.players == 3 { 17 } else { 25 }
    }

    /// How many cards go to the players before the kitty.
    pub fn dealt(self) -> usize {
        self.players * self.hand_size()
    }

    /// How many cards are kept back for the landlord.
    pub fn kitty_size(self) -> usize {
        self.cards() - self.dealt()
    }

    /// The turns of the deal, counted from 0, at which a holder gets a card. The holders are the
    /// players, also counted from 0, and then the kitty.
    #[inline]
    pub fn turns(self, holder: usize) -> impl Iterator<Item = usize> {
        let is_player = holder < self.players;
        let first = if is_player { holder } else { self.dealt() };
        let step = if is_player { self.players } else { 1 };
        let count = if is_player { self.hand_size() } else { self.kitty_size() };
        (0..count).map(move |round| first + round * step)
    }

    /// Where in [`ORDER`] a physical card is. Twins lie side by side in the pack.
    pub fn place(self, physical: usize) -> usize {
        // This divides by the number of decks, far more quickly than `/` would.
        physical >> (self.decks() - 1)
    }

    /// The physical cards whose place in [`ORDER`] passes a test.
    pub fn pile(self, wanted: impl Fn(usize) -> bool) -> Pile {
        let mut pile = 0;
        for card in 0..self.cards() {
            if wanted(self.place(card)) {
                pile |= 1 << card;
            }
        }
        pile
    }
}
