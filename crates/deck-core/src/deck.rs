use crate::{Card, CardSet, Error, Rng};

/// A pile of cards, top first. Unlike a [`CardSet`] it has any order, and may repeat a card.
///
/// ```
/// use deck_core::{CardSet, Deck};
///
/// let two_packs: Deck = CardSet::STANDARD.iter().chain(CardSet::STANDARD).collect();
/// assert_eq!(two_packs.cards().len(), 104);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck(Vec<Card>);

impl Deck {
    /// The 52 cards in order: the spades from two to ace, then hearts, diamonds and clubs.
    pub fn standard() -> Deck {
        CardSet::STANDARD.iter().collect()
    }

    /// The 52 cards in order, then the small and the big joker.
    pub fn with_jokers() -> Deck {
        CardSet::WITH_JOKERS.iter().collect()
    }

    /// The cards still in the deck, top first.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// Puts the cards in random order, every order equally likely.
    pub fn shuffle(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.0);
    }

    /// Takes the top card, if there is one.
    pub fn draw(&mut self) -> Option<Card> {
        if self.0.is_empty() { None } else { Some(self.0.remove(0)) }
    }

    /// Deals from the top, one card at a time round the table, until all have `each`.
    ///
    /// # Errors
    /// If there are too few cards, none is dealt.
    pub fn deal(&mut self, players: usize, each: usize) -> Result<Vec<Vec<Card>>, Error> {
        let left = self.0.len();
        let needed = players.saturating_mul(each);
        if needed > left {
            return Err(Error::impossible(format!(
                "{left} cards are too few to give {players} players {each} each"
            )));
        }
        let mut hands = vec![Vec::new(); players];
        for (turn, card) in self.0.drain(..needed).enumerate() {
            hands[turn % players].push(card);
        }
        Ok(hands)
    }
}

impl FromIterator<Card> for Deck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Deck {
        Deck(cards.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_go_round_the_table_from_the_top() {
        let mut deck = Deck::standard();
        assert_eq!(format!("{:?}", deck.deal(3, 2).unwrap()), "[[S2, S5], [S3, S6], [S4, S7]]");
        assert_eq!(deck.draw(), "S8".parse().ok());
        assert_eq!(deck.cards().len(), 45);
    }

    #[test]
    fn a_deal_that_cannot_be_finished_is_not_begun() {
        let mut deck = Deck::with_jokers();
        assert!(deck.deal(5, 11).is_err());
        assert!(deck.deal(usize::MAX, 2).is_err());
        assert_eq!(deck, Deck::with_jokers());
    }
}
