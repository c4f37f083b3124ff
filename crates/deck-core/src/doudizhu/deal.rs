use super::table::{ORDER, Pile, Stack, Table};
use crate::Card;
use crate::counting::ones;

/// Each physical card as a pile of one. Looking it up is quicker than shifting across 128 bits.
static SINGLE_CARDS: [Pile; 128] = {
    let mut piles = [0; 128];
    let mut card = 0;
    while card < piles.len() {
        piles[card] = 1 << card;
        card += 1;
    }
    piles
};

/// One deal. Players are numbered from 1, as at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) table: Table,
    /// The shuffled pack.
    pub(super) stack: Stack,
    /// Each player's cards, then the kitty's.
    pub(super) piles: [Pile; 5],
    /// The landlord's seat. Seats count from 0, so player 1 has seat 0.
    pub(super) landlord: Option<usize>,
    pub(super) face_up: Option<Card>,
}

impl Deal {
    /// Deals out a stack, with no landlord yet.
    #[inline]
    pub(super) fn from_stack(table: Table, stack: Stack) -> Deal {
        // The compiler makes a much quicker loop when it knows the number of players.
        let piles = if table.players == 3 { piles::<3>(&stack) } else { piles::<4>(&stack) };
        Deal { table, stack, piles, landlord: None, face_up: None }
    }

    /// How many players there are.
    pub fn players(&self) -> usize {
        self.table.players
    }

    /// One player's hand, from low to high. The landlord's includes the kitty.
    ///
    /// # Panics
    /// If there is no such player.
    #[inline]
    pub fn hand(&self, player: usize) -> impl Iterator<Item = Card> + use<> {
        let table = self.table;
        ones(self.pile(player)).map(move |card| ORDER[table.place(card)])
    }

    /// Each player's hand, from low to high. The landlord's includes the kitty.
    pub fn hands(&self) -> impl Iterator<Item = impl Iterator<Item = Card>> {
        (1..=self.players()).map(|player| self.hand(player))
    }

    /// The cards kept back for the landlord, as they came off the deck.
    pub fn kitty(&self) -> impl Iterator<Item = Card> {
        self.table.turns(self.players()).map(|turn| self.card_at(turn))
    }

    /// The whole deck as it lay before the first card was dealt, top first.
    pub fn shuffled(&self) -> impl Iterator<Item = Card> {
        (0..self.table.cards()).map(|turn| self.card_at(turn))
    }

    /// The player who took the kitty, if anyone did.
    pub fn landlord(&self) -> Option<usize> {
        self.landlord.map(|seat| seat + 1)
    }

    /// The card that chose the landlord, if one was turned up.
    pub fn face_up(&self) -> Option<Card> {
        self.face_up
    }

    /// Exchanges a seat's cards with the first seat's, turn for turn.
    pub(super) fn change_places_with_first(&mut self, seat: usize) {
        for turn in self.table.turns(0) {
            self.stack.swap(turn, turn + seat);
        }
        self.piles.swap(0, seat);
    }

    /// The card that is dealt at a turn.
    pub(super) fn card_at(&self, turn: usize) -> Card {
        ORDER[self.table.place(self.stack[turn].into())]
    }

    /// A player's cards, with the kitty if that player is the landlord.
    #[inline]
    pub(super) fn pile(&self, player: usize) -> Pile {
        assert!((1..=self.players()).contains(&player), "there is no player {player}");
        let kitty = if self.landlord() == Some(player) { self.piles[self.players()] } else { 0 };
        self.piles[player - 1] | kitty
    }
}

/// Deals a stack round the table one card at a time. Gives each player's pile, then the kitty's.
#[inline]
fn piles<const PLAYERS: usize>(stack: &Stack) -> [Pile; 5] {
    let table = Table { players: PLAYERS };
    let mut piles = [0; 5];
    for (holder, pile) in piles[..=PLAYERS].iter_mut().enumerate() {
        for turn in table.turns(holder) {
            *pile |= SINGLE_CARDS[usize::from(stack[turn])];
        }
    }
    piles
}
