use crate::counting::ones;
use crate::{Card, Rank, Suit};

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

/// The rank, from 0 to 14, of the card at a place in [`ORDER`].
pub(super) fn rank_at(place: usize) -> usize {
    if place == 53 { 14 } else { place / 4 }
}

/// A set of physical cards. Bit `p` is the card at place `p` of the sorted pack, so the
/// set is sorted for free and can tell two decks' twin cards apart.
pub(super) type Pile = u128;

/// The sizes of things in the three- or the four-player game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    pub players: usize,
}

impl Table {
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

/// One deal. Players are numbered from 1, as at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) table: Table,
    /// The physical cards in the order in which they are dealt.
    pub(super) stack: [u16; 108],
    /// Each player's cards, then the kitty's.
    pub(super) piles: [Pile; 5],
    /// Counted from 0.
    pub(super) landlord: Option<usize>,
    pub(super) face_up: Option<Card>,
}

impl Deal {
    /// Deals out a stack, with no landlord yet.
    #[inline]
    pub(super) fn from_stack(table: Table, stack: [u16; 108]) -> Deal {
        // Looking a bit up is quicker than shifting one across 128.
        static BITS: [Pile; 128] = {
            let (mut bits, mut card) = ([0; 128], 0);
            while card < 128 {
                bits[card] = 1 << card;
                card += 1;
            }
            bits
        };
        let mut piles = [0; 5];
        for (holder, pile) in piles[..=table.players].iter_mut().enumerate() {
            *pile = table.turns(holder).fold(0, |pile, turn| pile | BITS[usize::from(stack[turn])]);
        }
        Deal { table, stack, piles, landlord: None, face_up: None }
    }

    /// Each player's hand, from low to high. The landlord's includes the kitty.
    pub fn hands(&self) -> impl Iterator<Item = impl Iterator<Item = Card>> {
        self.hand_places().map(|places| places.map(|place| ORDER[place]))
    }

    /// The cards kept back for the landlord, as they came off the deck.
    pub fn kitty(&self) -> impl Iterator<Item = Card> {
        self.kitty_places().map(|place| ORDER[place])
    }

    /// The whole deck as it lay before the first card was dealt, top first.
    pub fn shuffled(&self) -> impl Iterator<Item = Card> {
        (0..self.table.cards()).map(|turn| ORDER[self.place_at(turn)])
    }

    /// The player who took the kitty, if anyone did.
    pub fn landlord(&self) -> Option<usize> {
        self.landlord.map(|seat| seat + 1)
    }

    /// The card that chose the landlord, if one was turned up.
    pub fn face_up(&self) -> Option<Card> {
        self.face_up
    }

    /// The place in [`ORDER`] of the card that is dealt at a turn.
    pub(super) fn place_at(&self, turn: usize) -> usize {
        self.table.place(self.stack[turn].into())
    }

    pub(super) fn hand_places(&self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        (0..self.table.players).map(|seat| self.places(self.hand(seat)))
    }

    pub(super) fn kitty_places(&self) -> impl Iterator<Item = usize> {
        self.table.turns(self.table.players).map(|turn| self.place_at(turn))
    }

    pub(super) fn hand(&self, seat: usize) -> Pile {
        let kitty = if self.landlord == Some(seat) { self.piles[self.table.players] } else { 0 };
        self.piles[seat] | kitty
    }

    /// The places in [`ORDER`] of a pile's cards, lowest first.
    pub(super) fn places(&self, pile: Pile) -> impl Iterator<Item = usize> + use<> {
        let table = self.table;
        ones(pile).map(move |card| table.place(card))
    }
}
