#![doc = include_str!("../README.md")]
#![cfg_attr(
    not(feature = "default"),
    allow(
        dead_code,
        unused_imports,
        reason = "some shared helpers serve only a game that is left out"
    )
)]

mod card;
mod card_set;
mod counting;
mod deck;
mod error;
mod hash;
mod long_list;
mod rank;
mod rng;
mod seed;
mod spelling;
mod stream;
mod suit;
#[cfg(test)]
mod testing;

#[cfg(feature = "battleship")]
pub mod battleship;
#[cfg(feature = "bridge")]
pub mod bridge;
#[cfg(feature = "doudizhu")]
pub mod doudizhu;
pub mod fairness;
#[cfg(feature = "poker")]
pub mod poker;
#[cfg(feature = "puzzle")]
pub mod puzzle;
pub mod text;

pub use card::Card;
pub use card_set::{CardSet, Cards};
pub use deck::Deck;
pub use error::{Error, ErrorKind};
pub use rank::Rank;
pub use rng::Rng;
pub use seed::Seed;
pub use suit::Suit;
