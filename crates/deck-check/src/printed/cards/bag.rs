//! Cards in no order, where a name may come several times.

use super::table::MOST_CARDS;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Bag {
    /// How many cards have each name.
    counts: [u8; MOST_CARDS],
}

impl Bag {
    pub fn of(cards: &[u8]) -> Bag {
        let mut bag = Bag { counts: [0; MOST_CARDS] };
        bag.add(cards);
        bag
    }

    pub fn add(&mut self, cards: &[u8]) {
        for &card in cards {
            let count = &mut self.counts[usize::from(card)];
            *count = count.saturating_add(1);
        }
    }

    pub fn count(&self, card: u8) -> usize {
        self.counts[usize::from(card)].into()
    }

    /// Takes one card out, and says whether it was there.
    pub fn take(&mut self, card: u8) -> bool {
        let count = &mut self.counts[usize::from(card)];
        let was_there = *count > 0;
        *count = count.saturating_sub(1);
        was_there
    }

    /// How many of these cards it has.
    pub fn shared(&self, cards: &[u8]) -> usize {
        let mut left = self.clone();
        cards.iter().filter(|&&card| left.take(card)).count()
    }

    pub fn is_empty(&self) -> bool {
        self.counts == [0; MOST_CARDS]
    }

    /// Its cards, in the order of their names.
    pub fn cards(&self) -> Vec<u8> {
        let copies = |(card, &count): (u8, &u8)| std::iter::repeat_n(card, count.into());
        (0..=u8::MAX).zip(&self.counts).flat_map(copies).collect()
    }
}
