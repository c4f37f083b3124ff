//! What each pile of a result is, and how a result is read by that.
//!
//! The hands are the deal. Every other pile is a view of it, which must agree with the hands.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::bag::Bag;
use super::lists::Sharing;
use super::period::Printed;
use super::piles::{Kind, Pile};
use super::rules::{Deal, Rules};
use super::seats::Seats;
use crate::printed::problem::Problem;

/// Some cards, each as the place of its name.
type Cards = Vec<u8>;

/// Where the hands are. A position counts a result's hands and lists from 0.
pub(super) enum Hands {
    /// They are piles of their own, from this position on.
    Piles { first: usize, seats: Option<Seats> },
    /// They are all in the list at this position.
    List { position: usize, sharing: Sharing },
}

/// Where the order of the shuffle can be seen.
pub(super) enum Order {
    /// In each pile for which this is true.
    Piles(Vec<bool>),
    /// In the first `size` cards of the piles at these positions, which are the shuffled pack.
    Pack { positions: Range<usize>, size: usize },
}

pub(super) struct Template {
    pub rules: Rules,
    pub hands: Hands,
    /// The usual size of the kitty, if it is printed by itself.
    pub kitty_size: Option<usize>,
    /// The shuffled pack's positions, and the places in it from which each pile comes.
    pub source: Option<(Range<usize>, Vec<Vec<usize>>)>,
    pub order: Order,
    /// The piles that every result has, such as a new pack's suits.
    pub fixtures: FxHashSet<Bag>,
}

impl Template {
    /// The piles of a result one after another, and the cards whose order it shows.
    pub fn read(&self, printed: &Printed) -> Result<(Vec<u8>, Vec<u8>), Problem> {
        let deal = match self.deal(printed) {
            Ok(deal) => deal,
            Err(Problem::Missing(names)) if self.are_strays(printed, &names) => {
                return Err(Problem::Unclear);
            }
            Err(problem) => return Err(problem),
        };
        if let Some((positions, places)) = &self.source {
            let pack = cards_at(printed, positions);
            self.rules.rest(&[&pack])?;
            if !comes_from(&deal, &pack, places) {
                return Err(Problem::Disagreement);
            }
        }
        self.check_other_views(printed, &deal)?;
        let mut order = Vec::new();
        match &self.order {
            Order::Piles(are_shuffled) => {
                for (pile, _) in deal.piles.iter().zip(are_shuffled).filter(|(_, is_so)| **is_so) {
                    order.extend_from_slice(pile);
                }
            }
            Order::Pack { positions, size } => {
                order = cards_at(printed, positions);
                if order.len() < *size {
                    return Err(Problem::Missing(self.rules.texts(&self.rules.rest(&[&order])?)));
                }
                order.truncate(*size);
            }
        }
        Ok((deal.piles.concat(), order))
    }

    /// The hands and the kitty, if they keep the rules.
    pub fn deal(&self, printed: &Printed) -> Result<Deal, Problem> {
        let players = self.rules.table.hands.len();
        let (hands, listed_kitty) = match &self.hands {
            Hands::Piles { first, seats } => {
                let piles = hand_piles(printed, *first, players)?;
                let places = match seats {
                    Some(seats) => seats.places(printed.scan, &piles).ok_or(Problem::Unclear)?,
                    None => (0..players).collect(),
                };
                let hand = |place: usize| printed.scan.cards[piles[place].clone()].to_vec();
                (places.into_iter().map(hand).collect_vec(), None)
            }
            Hands::List { position, sharing } => self.share_list(printed, *position, *sharing)?,
        };
        if listed_kitty.is_some() {
            return self.rules.deal(hands, listed_kitty);
        }
        let Some(usual_size) = self.kitty_size else { return self.rules.deal(hands, None) };
        let kitty = self.kitty(printed, &hands);
        // Beside whole hands, a pile of another size may be a remark, or have run together with one.
        let are_hands_whole = hands.iter().all(|hand| self.rules.table.is_hand(hand.len()));
        if are_hands_whole && kitty.len() != usual_size {
            return Err(Problem::Unclear);
        }
        self.rules.deal(hands, Some(kitty.to_vec()))
    }

    /// Whether the cards with these `names` are all printed in small piles. They are then not lost,
    /// and may have been parted from their hand by a word that was taken for a label.
    fn are_strays(&self, printed: &Printed, names: &[String]) -> bool {
        let mut strays = Bag::of(&[]);
        for pile in printed.piles.iter().filter(|pile| self.rules.table.is_small(pile.size())) {
            strays.add(printed.cards(pile));
        }
        let strays = self.rules.texts(&strays);
        names.iter().all(|name| strays.contains(name))
    }

    /// The hands that a list holds, and any kitty.
    fn share_list(
        &self,
        printed: &Printed,
        position: usize,
        sharing: Sharing,
    ) -> Result<(Vec<Cards>, Option<Cards>), Problem> {
        let table = &self.rules.table;
        let list = printed.mains().nth(position).ok_or(Problem::Unclear)?;
        if list.kind != Kind::List {
            return Err(Problem::Unclear);
        }
        let rest = self.rules.rest(&[printed.cards(list)])?;
        if !rest.is_empty() && list.size() != table.dealt() && list.size() != table.in_hands() {
            return Err(Problem::Missing(self.rules.texts(&rest)));
        }
        let mut hands = sharing.piles(printed, list, table);
        let mut kitty = None;
        if table.kitty > 0 && hands.len() > table.hands.len() {
            kitty = hands.iter().position_min_by_key(|pile| pile.len()).map(|at| hands.remove(at));
        }
        Ok((hands, kitty))
    }

    /// The small pile that is most like a kitty for these hands. It is made of the cards that
    /// they lack, or else lies within the landlord's hand.
    pub fn kitty<'a>(&self, printed: &Printed<'a>, hands: &[Vec<u8>]) -> &'a [u8] {
        let table = &self.rules.table;
        let small =
            printed.piles.iter().filter(|pile| !pile.is_main() && table.is_small(pile.size()));
        let small = small.map(|pile| printed.cards(pile)).collect_vec();
        if let [only] = small[..] {
            return only;
        }
        let home = match self.rules.landlord(hands) {
            Some(landlord) => Bag::of(&hands[landlord]),
            None => self.rules.rest(hands).unwrap_or_else(|_| Bag::of(&[])),
        };
        let likeness =
            |pile: &&[u8]| (home.shared(pile).min(table.kitty), pile.len() == table.kitty);
        small.into_iter().rev().max_by_key(likeness).unwrap_or_default()
    }

    /// Every further pile must be made of whole parts of the deal, as a sorted hand, the landlord's
    /// hand and the rest of the pack are. A remark may name a few cards, or some of one hand's.
    fn check_other_views(&self, printed: &Printed, deal: &Deal) -> Result<(), Problem> {
        let table = &self.rules.table;
        let first_hand = match self.hands {
            Hands::Piles { first, .. } => first,
            Hands::List { .. } => usize::MAX,
        };
        let later_hands = printed.mains().skip(first_hand).filter(|pile| pile.kind == Kind::Hand);
        let others =
            printed.piles.iter().filter(|pile| !pile.is_main() && !table.is_small(pile.size()));
        if later_hands.clone().count() <= table.hands.len() && others.clone().count() == 0 {
            return Ok(());
        }
        let mut parts = deal.piles.clone();
        parts.push(self.rules.rest(&deal.piles)?.cards());
        for pile in later_hands.chain(others) {
            let cards = printed.cards(pile);
            let is_remark = pile.kind == Kind::Other
                && (parts.iter().any(|part| Bag::of(part).shared(cards) == cards.len())
                    || is_end_of_list(printed, cards));
            if !is_remark && !is_made_of(cards, &parts) && !self.fixtures.contains(&Bag::of(cards))
            {
                return Err(self
                    .fault_of_copies(printed, first_hand)
                    .unwrap_or(Problem::Disagreement));
            }
        }
        Ok(())
    }

    /// If all the hands are printed again and no card has been played, they must still be a deal.
    fn fault_of_copies(&self, printed: &Printed, first_hand: usize) -> Option<Problem> {
        let players = self.rules.table.hands.len();
        let hands = printed.mains().skip(first_hand).filter(|pile| pile.kind == Kind::Hand);
        let hands = hands.map(|pile| printed.cards(pile)).collect_vec();
        let originals =
            different_hands(printed, first_hand).into_iter().map(|pile| printed.cards(pile));
        let (firsts, copies) = hands.split_at_checked(players)?;
        if copies.len() == players && originals.eq(firsts.iter().copied()) {
            self.rules.rest(copies).err()
        } else {
            None
        }
    }
}

/// The hands from this position on, without those that only show an earlier hand again.
pub(super) fn different_hands<'a>(printed: &Printed<'a>, first: usize) -> Vec<&'a Pile> {
    let mut hands: Vec<&Pile> = Vec::new();
    for pile in printed.mains().skip(first).filter(|pile| pile.kind == Kind::Hand) {
        let cards = Bag::of(printed.cards(pile));
        // A copy that has lost a card or two is still a copy, and is found wanting later.
        let is_copy_of = |earlier: &&Pile| {
            let size = earlier.size().min(pile.size());
            cards.shared(printed.cards(earlier)) >= size - size / 8
        };
        if !hands.iter().any(is_copy_of) {
            hands.push(pile);
        }
    }
    hands
}

/// The places of each player's cards, in the order in which the hands were printed.
pub(super) fn hand_piles(
    printed: &Printed,
    first: usize,
    players: usize,
) -> Result<Vec<Range<usize>>, Problem> {
    let mut hands =
        printed.mains().skip(first).filter(|pile| pile.kind == Kind::Hand).collect_vec();
    if hands.len() > players {
        let different = different_hands(printed, first);
        if different.len() >= players {
            hands = different;
        }
    }
    let hands = hands.get(..players).ok_or(Problem::Unclear)?;
    Ok(hands.iter().map(|pile| pile.cards.clone()).collect())
}

/// The cards of the hands and lists at these positions.
pub(super) fn cards_at(printed: &Printed, positions: &Range<usize>) -> Vec<u8> {
    let mut cards = Vec::new();
    for pile in printed.mains().take(positions.end).skip(positions.start) {
        cards.extend_from_slice(printed.cards(pile));
    }
    cards
}

/// Whether each pile holds the cards at its places in the pack.
pub(super) fn comes_from(deal: &Deal, pack: &[u8], places: &[Vec<usize>]) -> bool {
    deal.piles.iter().zip(places).all(|(pile, places)| {
        let mut cards = Bag::of(pile);
        places.iter().all(|&place| pack.get(place).is_some_and(|&card| cards.take(card)))
    })
}

/// Whether these cards are what is left of a printed pack, when some are taken from one end.
fn is_end_of_list(printed: &Printed, cards: &[u8]) -> bool {
    let lists = printed.mains().filter(|pile| pile.kind == Kind::List);
    lists
        .map(|list| printed.cards(list))
        .any(|list| list.starts_with(cards) || list.ends_with(cards))
}

fn is_made_of(cards: &[u8], parts: &[Vec<u8>]) -> bool {
    let mut left = Bag::of(cards);
    for part in parts {
        if left.shared(part) == part.len() {
            for &card in part {
                left.take(card);
            }
        }
    }
    left.is_empty()
}
