//! The usual ways to deal a shuffled pack.

use itertools::{Itertools, iproduct};

use crate::fairness::shape::DealShape;

/// With more players than this, or more cards, there are too many seatings to try.
const MOST_SEATED: usize = 4;
const MOST_CARDS_SEATED: usize = 108;

/// For each pile, the positions in the shuffled pack from which its cards come, as they are dealt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Dealing {
    piles: Vec<Vec<usize>>,
}

/// How the players are served.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Serving {
    /// One card at a time, round the table.
    InTurn,
    /// A whole hand at a time.
    InBlocks,
}

impl Dealing {
    /// From the top or the bottom, and with any kitty last or first.
    pub fn usual(shape: &DealShape, serving: Serving) -> Vec<Dealing> {
        let mut dealings = Vec::new();
        for is_kitty_first in [false, true] {
            let from_top = Dealing::from_top(shape, serving, is_kitty_first);
            let mut from_bottom = from_top.clone();
            for position in from_bottom.piles.iter_mut().flatten() {
                *position = shape.cards() - 1 - *position;
            }
            dealings.extend([from_top, from_bottom]);
        }
        dealings.into_iter().unique().collect()
    }

    /// Every usual dealing, with the players in every order.
    pub fn all(shape: &DealShape) -> Vec<Dealing> {
        let servings = [Serving::InBlocks, Serving::InTurn];
        let usual = servings.into_iter().flat_map(|serving| Dealing::usual(shape, serving));
        usual.flat_map(|dealing| dealing.seatings(shape)).unique().collect()
    }

    pub fn from_top(shape: &DealShape, serving: Serving, is_kitty_first: bool) -> Dealing {
        let players = shape.players();
        let (hands, kitties) = shape.sizes.split_at(players);
        let in_hands: usize = hands.iter().sum();
        let first_in_hands = if is_kitty_first { shape.dealt() - in_hands } else { 0 };

        let mut piles = Vec::new();
        for (player, &size) in hands.iter().enumerate() {
            let turns = (0..size).map(|round| match serving {
                Serving::InTurn => round * players + player,
                Serving::InBlocks => player * size + round,
            });
            piles.push(turns.map(|turn| first_in_hands + turn).collect());
        }
        let mut next = if is_kitty_first { 0 } else { in_hands };
        for &size in kitties {
            piles.push((next..next + size).collect());
            next += size;
        }
        Dealing { piles }
    }

    /// This dealing with the players in each order, since a program may serve South before East.
    pub fn seatings(&self, shape: &DealShape) -> Vec<Dealing> {
        let players = shape.players();
        if players > MOST_SEATED || shape.cards() > MOST_CARDS_SEATED {
            return vec![self.clone()];
        }
        let (hands, kitties) = self.piles.split_at(players);
        let seatings = hands.iter().cloned().permutations(players);
        seatings.map(|hands| Dealing { piles: [&hands, kitties].concat() }).collect()
    }

    /// The pile that each position goes to. The undealt cards count as one more pile.
    pub fn holders(&self, cards: usize) -> Vec<usize> {
        let mut holders = vec![self.piles.len(); cards];
        for (holder, pile) in self.piles.iter().enumerate() {
            for &position in pile {
                holders[position] = holder;
            }
        }
        holders
    }
}

/// The ways in which the order that a deal shows may come from the shuffled pack. Each gives, for
/// each position of the pack, its place in that order. Positions that are not shown share one more
/// place, at the end.
pub(super) fn showings(shape: &DealShape, dealings: &[Dealing]) -> Vec<Vec<usize>> {
    let cards = shape.cards();
    let mut lists = vec![(0..cards).collect_vec(), (0..cards).rev().collect_vec()];
    // The piles that were not sorted are the first ones, such as the hands, or the last.
    for (dealing, first) in iproduct!(dealings, 0..shape.sizes.len()) {
        let list = dealing.piles[first..].concat();
        if list.len() == shape.ordered || (first == 0 && list.len() > shape.ordered) {
            lists.push(list);
        }
    }

    let mut showings = Vec::new();
    for list in lists {
        let mut places = vec![shape.ordered; cards];
        for (place, &position) in list[..shape.ordered].iter().enumerate() {
            places[position] = place;
        }
        showings.push(places);
    }
    showings.into_iter().unique().collect()
}
