//! A deal as the reader hands it over. One model serves every game: a pack, the sizes of the
//! piles, and the rest undealt.

use std::sync::Arc;

use deck_core::Card;

/// One of the different names in a pack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    /// As the program writes it. It may hold anything, so it must be made harmless to be shown.
    pub text: String,
    /// Its meaning. Either every name of a pack has one, or none has.
    pub card: Option<Card>,
    /// How many cards of the pack have this name: 2 with two decks, or 4 for a rank with no suit.
    pub copies: usize,
}

/// What all the deals of one source have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    /// Known cards are in the order of `Card::index`, numbers and ranks rise, and other names are
    /// in the order of their text. So this need not be the program's own new pack.
    pub names: Vec<Name>,
    /// How many cards each pile has. The game's own piles are in its order: North to West, or the
    /// players and then the kitty. Cards beyond their sum are undealt. There is no pile if only a
    /// list of the whole pack was printed.
    pub sizes: Vec<usize>,
    /// Whether the piles are the game's own, so that they are called by its seats.
    pub is_games_own: bool,
}

/// One deal. A card is the place of its name in `form.names`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dealt {
    pub form: Arc<Form>,
    /// The piles one after another. The order within a pile means nothing.
    pub piles: Vec<u8>,
    /// The cards whose order was printed, which in a fair deal are a uniformly random sequence
    /// from the pack. It is the whole shuffled pack from the top if that was printed. Otherwise it
    /// is the piles that were not sorted, one after another, so it may be shorter than the pack, and
    /// the program may have dealt them in blocks or one card at a time. It is empty if every pile
    /// was sorted. Every deal of a source has the same length here.
    pub order: Vec<u8>,
}
