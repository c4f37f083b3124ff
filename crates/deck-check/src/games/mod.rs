//! What differs from game to game: how results are read, tested and spoken of.

#[cfg(any(feature = "bridge", feature = "doudizhu"))]
mod card_sentences;
#[cfg(any(feature = "bridge", feature = "doudizhu"))]
mod cards;
mod game;
#[cfg(feature = "battleship")]
mod grids;
#[cfg(any(feature = "bridge", feature = "doudizhu"))]
mod own_hands;
mod pickle;
#[cfg(feature = "battleship")]
mod rows;
#[cfg(feature = "bridge")]
mod stored_boards;

#[cfg(any(feature = "bridge", feature = "doudizhu"))]
pub(crate) use cards::Cards;
pub(crate) use game::{Game, Stored};
#[cfg(feature = "battleship")]
pub(crate) use grids::Grids;
#[cfg(any(feature = "bridge", feature = "doudizhu"))]
pub(crate) use own_hands::CardGame;
pub(crate) use pickle::Pickle;
#[cfg(feature = "battleship")]
pub(crate) use rows::Rows;
#[cfg(feature = "bridge")]
pub(crate) use stored_boards::StoredBoards;
