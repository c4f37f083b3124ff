//! The pack, and the sizes of things at the table.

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

/// A card's rank in the game, from 0 for a three to 12 for a two, and 13 and 14 for the jokers.
pub fn strength(card: Card) -> usize {
    card.rank().map_or_else(|| card.index() - 39, |rank| (rank as usize + 12) % 13)
}

/// The rank, from 0 to 14, of the card at a place in [`ORDER`].
pub(super) fn rank_at(place: usize) -> usize {
    if place == 53 { 14 } else { place / 4 }
}

/// A set of physical cards. Bit `p` is the card at place `p` of the sorted pack, so the
/// set is sorted for free and can tell two decks' twin cards apart.
pub(super) type Pile = u128;

/// The physical cards in the order in which they are dealt. One deck fills only half.
pub(super) type Stack = [u16; 108];

/// The physical cards from low to high.
pub(super) fn sorted_stack() -> Stack {
    std::array::from_fn(|card| card as u16)
}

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

    pub fn decks(self) -> usize {
        self.players - 2
    }

    pub fn cards(self) -> usize {
        54 * self.decks()
    }

    pub fn hand_size(self) -> usize {
        if self.players == 3 { 17 } else { 25 }
    }

    /// How many cards go to the players before the kitty.
    pub fn dealt(self) -> usize {
        self.players * self.hand_size()
    }

    pub fn kitty_size(self) -> usize {
        self.cards() - self.dealt()
    }

    /// The turns of the deal that serve a player, counted from 0, or after them the kitty.
    #[inline]
    pub fn turns(self, holder: usize) -> impl Iterator<Item = usize> {
        let (first, step, count) = if holder < self.players {
            (holder, self.players, self.hand_size())
        } else {
            (self.dealt(), 1, self.kitty_size())
        };
        (0..count).map(move |round| first + round * step)
    }

    /// Where in [`ORDER`] a physical card is. Twins lie side by side in the pack.
    pub fn place(self, physical: usize) -> usize {
        physical >> (self.decks() - 1)
    }

    /// The physical cards whose place in [`ORDER`] passes a test.
    pub fn pile(self, wanted: impl Fn(usize) -> bool) -> Pile {
        (0..self.cards()).filter(|&card| wanted(self.place(card))).map(|card| 1 << card).sum()
    }
}
