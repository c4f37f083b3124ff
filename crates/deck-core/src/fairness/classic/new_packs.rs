//! The orders in which programs usually build a pack.

use std::iter::repeat_n;

use itertools::{Itertools, iproduct};

use crate::fairness::shape::{DealShape, Meaning};
use crate::{Card, Rank, Suit};

/// Some names, of which a pack may have several copies each.
type Names = Vec<usize>;

/// Each order gives the card at each position. For names with no known meaning there is just one,
/// which is no better than any other.
pub(super) fn usual_orders(shape: &DealShape) -> Vec<Vec<usize>> {
    let (decks, extras) = match &shape.meaning {
        Meaning::Cards(cards) => of_playing_cards(cards),
        Meaning::Rising => of_rising_names(shape),
        Meaning::Unknown => return vec![(0..shape.cards()).collect()],
    };
    let mut orders = Vec::new();
    for deck in &decks {
        for names in [[&deck[..], &extras].concat(), [&extras[..], deck].concat()] {
            orders.push(with_twins_together(&names, shape));
            orders.push(deck_after_deck(&names, shape));
        }
        let body = deck_after_deck(deck, shape);
        let jokers = with_twins_together(&extras, shape);
        orders.push([&body[..], &jokers].concat());
        orders.push([&jokers[..], &body].concat());
    }
    orders.into_iter().unique().collect()
}

/// The ways to list the cards with two loops, one over the suits and one over the ranks. The
/// jokers come apart.
fn of_playing_cards(cards: &[Card]) -> (Vec<Names>, Names) {
    let mut names_by_index = [None; 54];
    for (name, card) in cards.iter().enumerate() {
        names_by_index[card.index()] = Some(name);
    }
    let name_of = |rank: Rank, suit: Suit| names_by_index[Card::new(rank, suit).index()];

    let mut decks = Vec::new();
    for ranks in usual_starts(&Rank::ALL) {
        for suits in Suit::ALL.into_iter().permutations(Suit::ALL.len()) {
            let by_suit = iproduct!(&suits, &ranks).map(|(&suit, &rank)| name_of(rank, suit));
            let by_rank = iproduct!(&ranks, &suits).map(|(&rank, &suit)| name_of(rank, suit));
            decks.push(by_suit.flatten().collect());
            decks.push(by_rank.flatten().collect());
        }
    }
    // The extras are whatever the loops did not list.
    let first: &Names = &decks[0];
    let extras = (0..cards.len()).filter(|name| !first.contains(name)).collect();
    (decks, extras)
}

/// The ways to list numbers or ranks. Names with fewer copies than the rest, as jokers have among
/// ranks, come apart.
fn of_rising_names(shape: &DealShape) -> (Vec<Names>, Names) {
    let most_copies = shape.twins.iter().map(|twins| twins.len()).max();
    let (ranks, extras): (Names, Names) =
        (0..shape.twins.len()).partition(|&name| Some(shape.twins[name].len()) == most_copies);
    (usual_starts(&ranks), extras)
}

/// Ranks from the two, from the three as in Dou Dizhu, and from the ace; and each of those backwards.
fn usual_starts<T: Copy>(ranks: &[T]) -> Vec<Vec<T>> {
    let mut lists = Vec::new();
    for first in [0, 1, ranks.len() - 1] {
        let mut list = ranks.to_vec();
        list.rotate_left(first);
        lists.push(list.clone());
        list.reverse();
        lists.push(list);
    }
    lists
}

/// All the copies of the first name, then all those of the second, and so on.
fn with_twins_together(names: &[usize], shape: &DealShape) -> Vec<usize> {
    names.iter().flat_map(|&name| shape.twins[name].clone()).collect()
}

/// One copy of each name, then another of each, and so on.
fn deck_after_deck(names: &[usize], shape: &DealShape) -> Vec<usize> {
    let most_copies = names.iter().map(|&name| shape.twins[name].len()).max().unwrap_or(0);
    let mut cards = Vec::new();
    for (copy, deck) in repeat_n(names, most_copies).enumerate() {
        cards.extend(deck.iter().filter_map(|&name| shape.twins[name].clone().nth(copy)));
    }
    cards
}
