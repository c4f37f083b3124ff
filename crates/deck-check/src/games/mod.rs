//! What differs from game to game: how results are read, tested and spoken of.

mod card_sentences;
mod cards;
mod game;
mod grids;
mod own_hands;
mod pickle;
mod rows;
mod stored_boards;

pub(crate) use cards::Cards;
pub(crate) use game::{Game, Stored};
pub(crate) use grids::Grids;
pub(crate) use own_hands::CardGame;
pub(crate) use pickle::Pickle;
pub(crate) use rows::Rows;
pub(crate) use stored_boards::StoredBoards;
