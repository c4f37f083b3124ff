//! The ways to share out one suit between two hands and the rest of the table.
//!
//! There are 3^13 of them, but cards that no term tells apart need not be told apart
//! here. Usually each honour stands alone and the nine spot cards are one group, which
//! leaves 3^4 × 55 splits, each standing for many ways.

use itertools::Itertools;

use super::Profile;
use super::points::{Points, PointsTable};
use crate::bridge::description::Term;
use crate::bridge::hand::{HONOURS, points};
use crate::counting::binomial;
use crate::hash::QuickMap;
use crate::{Card, CardSet, Rng, Suit};

/// The two hands' lengths in the suit.
pub(super) type Lengths = [u8; 2];

/// One example of how many cards each hand takes from each group, and its number of ways.
type Split = ([CardSet; 2], u64);

#[derive(Clone, Debug)]
pub(super) struct SuitTable {
    /// The unnamed cards in interchangeable groups, ordered by their lowest card.
    groups: Vec<CardSet>,
    splits: QuickMap<(Lengths, Points), Vec<Split>>,
}

impl SuitTable {
    /// `free` is the cards that are named for no seat.
    pub fn new(suit: Suit, hands: [&Profile; 2], free: CardSet) -> SuitTable {
        let whole = CardSet::of_suit(suit);
        let groups = groups(suit, hands, free & whole);
        let is_possible = |hand: &Profile, length| {
            hand.shapes.iter().any(|(shape, _)| usize::from(shape[suit as usize]) == length)
        };
        let lengths =
            hands.map(|hand| (0..=13).map(|length| is_possible(hand, length)).collect_vec());
        let most_points =
            hands.map(|hand| hand.shapes.iter().map(|(_, points)| points.ilog2()).max());

        let mut splits: QuickMap<_, Vec<Split>> = QuickMap::default();
        visit_splits(&groups, (hands.map(|hand| hand.named & whole), 1), &mut |(cards, ways)| {
            let is_allowed = |side: usize| {
                lengths[side][cards[side].len()]
                    && Some(points(cards[side])) <= most_points[side]
                    && hands[side].allows(suit, cards[side])
            };
            if is_allowed(0) && is_allowed(1) {
                let key =
                    (cards.map(|cards| cards.len() as u8), cards.map(|cards| points(cards) as u8));
                splits.entry(key).or_default().push((cards, ways));
            }
        });
        SuitTable { groups, splits }
    }

    /// For each pair of lengths that can happen, the ways by points.
    pub fn by_lengths(&self) -> impl Iterator<Item = (Lengths, PointsTable)> {
        let ways = self
            .splits
            .iter()
            .map(|(&(lengths, points), splits)| (lengths, (points, total(splits))));
        ways.into_group_map().into_iter().map(|(lengths, ways)| (lengths, PointsTable::new(ways)))
    }

    /// The two hands' cards in the suit, given their lengths and points.
    pub fn draw(&self, lengths: Lengths, points: Points, rng: &mut Rng) -> [CardSet; 2] {
        let splits = &self.splits[&(lengths, points)];
        let mut hands = rng.weighted(total(splits), splits.iter().copied());
        for &group in self.groups.iter().filter(|group| group.len() > 1) {
            let mut cards = [Card::BIG_JOKER; 13];
            cards.iter_mut().zip(group).for_each(|(slot, card)| *slot = card);
            rng.shuffle(&mut cards[..group.len()]);
            let mut cards = cards.into_iter();
            for hand in &mut hands {
                *hand = (*hand - group) | cards.by_ref().take((*hand & group).len()).collect();
            }
        }
        hands
    }
}

fn total(splits: &[Split]) -> u64 {
    splits.iter().map(|(_, ways)| ways).sum()
}

/// Cuts `cards` along every line that the points or a term draws.
fn groups(suit: Suit, hands: [&Profile; 2], cards: CardSet) -> Vec<CardSet> {
    let terms = hands.iter().flat_map(|hand| &hand.by_suit[suit as usize]).flat_map(Term::leaves);
    let mentioned = terms
        .filter_map(|term| if let Term::Holds(_, cards, _) = term { Some(*cards) } else { None });
    let mut groups = vec![cards];
    for line in mentioned.chain(HONOURS.map(CardSet::of_rank)) {
        groups = groups
            .iter()
            .flat_map(|&group| [group & line, group - line])
            .filter(|part| !part.is_empty())
            .collect();
    }
    groups.sort_by_key(|group| group.iter().next());
    groups
}

/// Extends a split over the remaining groups in every way, fewest cards first.
fn visit_splits(groups: &[CardSet], (hands, ways): Split, visit: &mut impl FnMut(Split)) {
    let Some((group, others)) = groups.split_first() else { return visit((hands, ways)) };
    let size = group.len();
    for first in 0..=size {
        for second in 0..=size - first {
            let hands = [
                hands[0] | group.iter().take(first).collect(),
                hands[1] | group.iter().skip(first).take(second).collect(),
            ];
            let choices = binomial(size, first) * binomial(size - first, second);
            visit_splits(others, (hands, ways * choices as u64), visit);
        }
    }
}
