//! The further tests that apply when a program deals the game's own hands.

use deck_core::Card;
#[cfg(feature = "bridge")]
use deck_core::bridge;
#[cfg(feature = "doudizhu")]
use deck_core::doudizhu;
use deck_core::fairness::Family;

use crate::printed::Form;

/// The game whose program is doing the checking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardGame {
    Doudizhu,
    Bridge,
}

/// Something about a hand that only one game notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HandEvent {
    #[cfg(feature = "doudizhu")]
    Doudizhu(doudizhu::HandEvent),
    #[cfg(feature = "bridge")]
    Bridge(bridge::HandEvent),
}

pub(super) enum HandTests {
    #[cfg(feature = "doudizhu")]
    Doudizhu(doudizhu::HandCheck),
    #[cfg(feature = "bridge")]
    Bridge(Box<bridge::HandCheck>),
    /// These tests would apply, if it were known what the cards are.
    NotRun(&'static [&'static str]),
}

impl HandTests {
    pub fn new(game: CardGame, form: &Form) -> HandTests {
        let cards: usize = form.names.iter().map(|name| name.copies).sum();
        let are_known = form.is_games_own && form.names[0].card.is_some();
        let players = match (game, cards, &form.sizes[..]) {
            (CardGame::Doudizhu, 54, [17, 17, 17, ..]) => 3,
            (CardGame::Doudizhu, 108, [25, 25, 25, 25, ..]) => 4,
            (CardGame::Bridge, 52, [13, 13, 13, 13]) => 4,
            _ => return HandTests::NotRun(&[]),
        };
        // The chances that the tests use are those of the game's own pack.
        let decks = if cards == 108 { 2 } else { 1 };
        let has_own_pack = are_known && form.names.iter().all(|name| name.copies == decks);
        let has_jokers = form.names.iter().any(|name| name.card.and_then(Card::suit).is_none());
        match game {
            #[cfg(feature = "doudizhu")]
            CardGame::Doudizhu if has_own_pack => HandTests::Doudizhu(
                doudizhu::HandCheck::new(players).expect("three or four can play"),
            ),
            #[cfg(feature = "bridge")]
            CardGame::Bridge if has_own_pack && !has_jokers => HandTests::Bridge(Box::default()),
            CardGame::Doudizhu => HandTests::NotRun(&["bombs"]),
            CardGame::Bridge => HandTests::NotRun(&["shapes", "points"]),
        }
    }

    /// Adds a deal, as the cards of one pile after another.
    pub fn add(&mut self, cards: impl Iterator<Item = Card>) {
        match self {
            #[cfg(feature = "doudizhu")]
            HandTests::Doudizhu(check) => check.add(cards),
            #[cfg(feature = "bridge")]
            HandTests::Bridge(check) => check.add(cards),
            HandTests::NotRun(_) => {}
        }
    }

    pub fn tests(&self) -> Vec<Family<HandEvent>> {
        match self {
            #[cfg(feature = "doudizhu")]
            HandTests::Doudizhu(check) => {
                check.tests().into_iter().map(|test| test.map_events(HandEvent::Doudizhu)).collect()
            }
            #[cfg(feature = "bridge")]
            HandTests::Bridge(check) => {
                check.tests().into_iter().map(|test| test.map_events(HandEvent::Bridge)).collect()
            }
            HandTests::NotRun(_) => Vec::new(),
        }
    }

    pub fn not_run(&self) -> Vec<&'static str> {
        match self {
            HandTests::NotRun(names) => names.to_vec(),
            _ => Vec::new(),
        }
    }
}
