//! From the names that a deal shows to cards, of which no two are alike.

use crate::fairness::coin::coin;
use crate::fairness::shape::{DealShape, MOST_CARDS};
use crate::{Error, Rng};

/// A byte for each card of the largest pack.
pub(super) type Bytes = [u8; MOST_CARDS];

/// Gives each of the `names` the first card of that name that is still left.
pub(super) fn cards_of(names: &[u8], shape: &DealShape) -> Result<Bytes, Error> {
    let mut cards = [0; MOST_CARDS];
    let mut taken = [0u16; MOST_CARDS];
    for (card, &name) in cards.iter_mut().zip(names) {
        let name = usize::from(name);
        let copy = usize::from(taken[name]);
        match shape.twins.get(name) {
            Some(twins) if copy < twins.len() => *card = (twins.start + copy) as u8,
            _ => return Err(Error::invalid("a card is dealt more often than the pack has it")),
        }
        taken[name] += 1;
    }
    Ok(cards)
}

/// Decides by the coin which twin is which. Otherwise the first twin would always come first.
#[derive(Debug)]
pub(super) struct TwinMixer {
    coin: Rng,
    /// The card that each one becomes.
    replacements: Vec<u8>,
}

impl TwinMixer {
    pub fn new(shape: &DealShape) -> TwinMixer {
        TwinMixer { coin: coin(), replacements: (0..=u8::MAX).take(shape.cards()).collect() }
    }

    /// Replaces each of the `cards` by one of its twins, or by itself.
    pub fn mix(&mut self, cards: &mut [u8], shape: &DealShape) {
        for twins in &shape.twins {
            self.coin.shuffle(&mut self.replacements[twins.clone()]);
        }
        for card in cards {
            *card = self.replacements[usize::from(*card)];
        }
    }
}
