//! The ways for the two seats that are not counted to share what is left, by their shapes.

use std::array;

use super::profile::Profile;
use crate::bridge::hand::{Shape, shape};
use crate::bridge::shuffle::{gather, lay_out};
use crate::counting::binomial;
use crate::{CardSet, Rng, Suit};

/// The length of a table that [`index_of`] leads into.
const INDEXES: usize = 1 << 12;

/// One way to share the cards that are left, going by their suits alone.
#[derive(Clone, Copy, Debug)]
struct Share {
    /// How many of each suit the first seat takes.
    taken: Shape,
    /// The ways to take such cards, added to those of all earlier shares.
    running_ways: u32,
}

/// The two seats that are dealt last. The lengths here leave out their named cards.
#[derive(Clone, Debug)]
pub(super) struct Rest {
    /// What the first seat may take of each suit, in dictionary order.
    first_may_take: Vec<Shape>,
    /// Whether the second seat may take some lengths, at their index.
    second_may_take: Vec<bool>,
    /// `choose[n][k]` is the ways to choose k cards of n.
    choose: [[u64; 14]; 14],
    /// At the index of the lengths that are left, their shares, once those have been counted.
    shares: Vec<Option<Vec<Share>>>,
}

impl Rest {
    pub fn new([first, second]: [&Profile; 2]) -> Rest {
        let mut second_may_take = vec![false; INDEXES];
        for taken in beyond_named_cards(second) {
            second_may_take[index_of(taken)] = true;
        }
        Rest {
            first_may_take: beyond_named_cards(first),
            second_may_take,
            choose: array::from_fn(|n| array::from_fn(|k| binomial(n, k) as u64)),
            shares: vec![None; INDEXES],
        }
    }

    /// The ways to share out cards of these lengths. It prepares for [`Rest::draw`].
    pub fn ways(&mut self, left: Shape) -> u64 {
        let index = index_of(left);
        if self.shares[index].is_none() {
            self.shares[index] = Some(self.list_shares(left));
        }
        let last = self.shares[index].as_ref().and_then(|shares| shares.last());
        last.map_or(0, |share| share.running_ways.into())
    }

    /// Every share of these lengths that suits both seats.
    fn list_shares(&self, left: Shape) -> Vec<Share> {
        let mut shares = Vec::new();
        let mut running_ways = 0;
        for &taken in &self.first_may_take {
            let Some(for_second) = minus(left, taken) else { continue };
            if !self.second_may_take[index_of(for_second)] {
                continue;
            }
            let mut ways = 1;
            for (left, taken) in left.into_iter().zip(taken) {
                ways *= self.choose[usize::from(left)][usize::from(taken)];
            }
            running_ways += ways as u32;
            shares.push(Share { taken, running_ways });
        }
        shares
    }

    /// Whether [`Rest::draw`] can give the two seats these cards.
    #[cfg(test)]
    pub fn holds(&self, [first, second]: [CardSet; 2]) -> bool {
        let shares = &self.shares[index_of(shape(first | second))];
        shares.iter().flatten().any(|share| share.taken == shape(first))
    }

    /// The cards that the first seat takes. There must be a way.
    pub fn draw(&self, left: CardSet, rng: &mut Rng) -> CardSet {
        let shares = self.shares[index_of(shape(left))].as_ref().expect("the ways were counted");
        let all_ways = shares[shares.len() - 1].running_ways;
        let ticket = rng.below(all_ways.into()) as u32;
        let share = shares[shares.partition_point(|share| share.running_ways <= ticket)];

        let mut hand = CardSet::EMPTY;
        for suit in Suit::ALL {
            let cards = left & CardSet::of_suit(suit);
            let taken = usize::from(share.taken[suit as usize]);
            let mut pile = [CardSet::EMPTY; 13];
            lay_out(cards, &mut pile);
            rng.shuffle_front(&mut pile[..cards.len()], taken);
            hand |= gather(&pile[..taken]);
        }
        hand
    }
}

/// For each shape that a hand may have, how many cards of each suit it needs beyond its named ones.
fn beyond_named_cards(hand: &Profile) -> Vec<Shape> {
    let named = shape(hand.named);
    hand.shapes.iter().filter_map(|&(whole, _)| minus(whole, named)).collect()
}

/// Some lengths less some others, if no suit runs short.
#[inline]
pub(super) fn minus(from: Shape, taken: Shape) -> Option<Shape> {
    let mut left = [0; 4];
    for suit in 0..4 {
        left[suit] = from[suit].checked_sub(taken[suit])?;
    }
    Some(left)
}

/// A number for some lengths, with four bits for each suit. The clubs are left out, since within
/// one table the number of cards is fixed.
fn index_of([spades, hearts, diamonds, _]: Shape) -> usize {
    (usize::from(spades) << 8) | (usize::from(hearts) << 4) | usize::from(diamonds)
}
