//! One model for every card game: a pack, the sizes of the piles, and the rest undealt.

use std::iter::repeat_n;
use std::ops::Range;

use super::histogram::ln_choose;
use crate::{Card, Error};

/// A card is one byte.
pub(crate) const MOST_CARDS: usize = 256;

/// What is known about the names of a pack's cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// The names stand for these playing cards.
    Cards(Vec<Card>),
    /// They are numbers or ranks, from low to high.
    Rising,
    /// They can only be told apart.
    Unknown,
}

/// What all the deals of one source have in common.
///
/// The pack's different names are numbered from 0. Several cards may share a name, as with two
/// decks, and such cards are called twins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealShape {
    /// The cards that have each name. Cards are numbered from 0 too, so twins lie side by side.
    pub(crate) twins: Vec<Range<usize>>,
    /// The name of each card.
    pub(crate) names: Vec<usize>,
    pub(crate) meaning: Meaning,
    pub(crate) sizes: Vec<usize>,
    /// For how many cards each deal shows an order.
    pub(crate) ordered: usize,
}

impl DealShape {
    /// A pack with so many `copies` of each name, from which piles of these `sizes` are dealt.
    /// Each deal also shows the order of so many cards, which may be none or all.
    ///
    /// # Errors
    /// If the pack has fewer than 2 cards or more than 256, a name or a pile has no card, the piles
    /// or the order need more cards than there are, or a deal would show nothing.
    pub fn new(
        copies: &[usize],
        meaning: Meaning,
        sizes: &[usize],
        ordered: usize,
    ) -> Result<DealShape, Error> {
        let cards = total(copies);
        if !(2..=MOST_CARDS).contains(&cards) {
            let problem = format!("the pack's size is {cards}: expected 2 to {MOST_CARDS} cards");
            return Err(Error::invalid(problem));
        }
        if copies.contains(&0) || sizes.contains(&0) || (sizes.is_empty() && ordered == 0) {
            return Err(Error::invalid("each name, each pile and each deal must have a card"));
        }
        if total(sizes) > cards || ordered > cards {
            return Err(Error::invalid(format!("more cards are dealt than the pack's {cards}")));
        }
        if matches!(&meaning, Meaning::Cards(known) if known.len() != copies.len()) {
            return Err(Error::invalid("each name must stand for one card"));
        }

        let mut twins = Vec::new();
        let mut names = Vec::new();
        for (name, &count) in copies.iter().enumerate() {
            twins.push(names.len()..names.len() + count);
            names.extend(repeat_n(name, count));
        }
        Ok(DealShape { twins, names, meaning, sizes: sizes.to_vec(), ordered })
    }

    /// About how many different deals there are, with twins told apart.
    pub fn outcomes(&self) -> f64 {
        self.ln_deals().max(self.ln_orders()).exp()
    }

    /// How many cards the pack has.
    pub(crate) fn cards(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn has_twins(&self) -> bool {
        self.twins.len() < self.cards()
    }

    /// How many cards go to the piles.
    pub(crate) fn dealt(&self) -> usize {
        self.sizes.iter().sum()
    }

    /// The sizes of the piles, and then of the undealt rest if there is one.
    pub(crate) fn sizes_with_rest(&self) -> Vec<usize> {
        let mut sizes = self.sizes.clone();
        if self.dealt() < self.cards() {
            sizes.push(self.cards() - self.dealt());
        }
        sizes
    }

    /// How many piles, from the first, have the same size. Any others are like a kitty.
    pub(crate) fn players(&self) -> usize {
        self.sizes.iter().take_while(|&&size| size == self.sizes[0]).count()
    }

    /// The logarithm of the number of ways to fill the piles, with twins told apart.
    pub(crate) fn ln_deals(&self) -> f64 {
        ln_multinomial(&self.sizes_with_rest())
    }

    /// The logarithm of the number of orders that a deal can show, with twins told apart.
    pub(crate) fn ln_orders(&self) -> f64 {
        (0..self.ordered).map(|taken| ((self.cards() - taken) as f64).ln()).sum()
    }

    /// The logarithm of the most deals that look alike, if each card lands in one of so many
    /// `places`. That is when every name's twins are spread as evenly as they can be.
    pub(crate) fn ln_most_alike(&self, places: usize) -> f64 {
        let mut ln_alike = 0.0;
        for twins in &self.twins {
            let spread: Vec<_> = (0..places).map(|place| (twins.len() + place) / places).collect();
            ln_alike += ln_multinomial(&spread);
        }
        ln_alike
    }
}

/// A sum that cannot overflow, whatever the caller gave.
fn total(counts: &[usize]) -> usize {
    counts.iter().fold(0, |sum, &count| sum.saturating_add(count))
}

/// The logarithm of the ways to share things out into groups of these sizes.
fn ln_multinomial(sizes: &[usize]) -> f64 {
    let mut things = 0;
    let mut ln_ways = 0.0;
    for &size in sizes {
        things += size as u64;
        ln_ways += ln_choose(things, size)[size];
    }
    ln_ways
}
