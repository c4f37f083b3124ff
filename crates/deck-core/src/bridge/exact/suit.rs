//! The ways to share out one suit between two hands and the rest of the table.
//!
//! There are 3^13 of them, but cards that no term tells apart need not be told apart
//! here. Usually each honour stands alone and the nine spot cards are one group, which
//! leaves 3^4 × 55 splits, each standing for many ways.

use itertools::Itertools;

use super::points::{Entry, Points, PointsTable};
use super::profile::Profile;
use crate::bridge::hand::{HONOURS, length, points};
use crate::bridge::shuffle::lay_out;
use crate::hash::QuickMap;
use crate::{CardSet, Rng, Suit};

/// The cards from the two to the ten, which carry no points. No group is larger.
const SPOT_CARDS: usize = 9;

/// In one suit, each of two hands has one of 14 lengths and one of 11 point counts.
const KEYS: usize = 14 * 14 * 11 * 11;

/// The two hands' lengths in the suit.
pub(super) type Lengths = [u8; 2];

/// How many cards each hand takes from each group.
#[derive(Clone, Copy, Debug)]
struct Split {
    /// One example of the two hands' cards.
    hands: [CardSet; 2],
    /// How many pairs of hands take as many from each group as these do.
    ways: u64,
}

/// The splits that give the hands the same lengths and the same points.
#[derive(Clone, Debug)]
struct Splits {
    lengths: Lengths,
    points: Points,
    list: Vec<Split>,
    /// The ways of them all.
    ways: u64,
}

/// Two or more spot cards that no term tells apart.
#[derive(Clone, Debug)]
struct Group {
    suit: Suit,
    cards: CardSet,
    /// The same cards in order, one by one.
    pile: [CardSet; SPOT_CARDS],
    size: usize,
}

/// Every way to share out one suit that suits both hands.
#[derive(Clone, Debug)]
pub(super) struct SuitTable {
    /// In the order of their lowest cards.
    groups: Vec<Group>,
    splits: Vec<Splits>,
    /// At the [`key`] of any lengths and points that can happen, their place in `splits`.
    places: Vec<Option<u16>>,
}

impl SuitTable {
    /// `free` is the cards that are named for no seat.
    pub fn new(suit: Suit, hands: [&Profile; 2], free: CardSet) -> SuitTable {
        let whole_suit = CardSet::of_suit(suit);
        let groups = groups(suit, hands, free & whole_suit);
        let limits = hands.map(|hand| Limits::new(hand, suit));
        let only_named = Split { hands: hands.map(|hand| hand.named & whole_suit), ways: 1 };

        let mut splits = Vec::new();
        let mut places = vec![None; KEYS];
        visit_splits(&groups, only_named, &mut |split| {
            if !limits[0].allow(split.hands[0]) || !limits[1].allow(split.hands[1]) {
                return;
            }
            let lengths = split.hands.map(|cards| length(cards, suit));
            let points = split.hands.map(|cards| points(cards) as u8);
            let place = *places[key(lengths, points)].get_or_insert_with(|| {
                splits.push(Splits { lengths, points, list: Vec::new(), ways: 0 });
                splits.len() as u16 - 1
            });
            let alike = &mut splits[usize::from(place)];
            alike.list.push(split);
            alike.ways += split.ways;
        });
        let groups = groups.into_iter().filter(|cards| cards.len() > 1);
        let groups = groups.map(|cards| Group::new(suit, cards)).collect();
        SuitTable { groups, splits, places }
    }

    /// For each pair of lengths that can happen, the ways by points.
    pub fn by_lengths(&self) -> impl Iterator<Item = (Lengths, PointsTable)> {
        let mut entries: QuickMap<Lengths, Vec<Entry>> = QuickMap::default();
        for splits in &self.splits {
            let entry = Entry { points: splits.points, ways: splits.ways };
            entries.entry(splits.lengths).or_default().push(entry);
        }
        entries.into_iter().map(|(lengths, entries)| (lengths, PointsTable::new(entries)))
    }

    /// Whether [`SuitTable::draw`] can give the two hands these cards.
    #[cfg(test)]
    pub fn holds(&self, hands: [CardSet; 2]) -> bool {
        self.splits.iter().flat_map(|splits| &splits.list).any(|split| {
            self.are_alike(split.hands[0], hands[0]) && self.are_alike(split.hands[1], hands[1])
        })
    }

    /// Whether two holdings differ only in which cards of each group they have.
    #[cfg(test)]
    fn are_alike(&self, mut one: CardSet, mut other: CardSet) -> bool {
        for group in &self.groups {
            if (one & group.cards).len() != (other & group.cards).len() {
                return false;
            }
            one -= group.cards;
            other -= group.cards;
        }
        one == other
    }

    /// The two hands' cards in the suit, given their lengths and points.
    #[inline]
    pub fn draw(&self, lengths: Lengths, points: Points, rng: &mut Rng) -> [CardSet; 2] {
        let place =
            self.places[key(lengths, points)].expect("such lengths and points were counted");
        let splits = &self.splits[usize::from(place)];
        let choices = splits.list.iter().map(|split| (split.hands, split.ways));
        let mut hands = rng.weighted(splits.ways, choices);
        for group in &self.groups {
            hands = group.redeal(hands, rng);
        }
        hands
    }
}

impl Group {
    fn new(suit: Suit, cards: CardSet) -> Group {
        let mut pile = [CardSet::EMPTY; SPOT_CARDS];
        lay_out(cards, &mut pile);
        Group { suit, cards, pile, size: cards.len() }
    }

    /// Exchanges each hand's cards of this group for as many random ones.
    #[inline]
    fn redeal(&self, [first, second]: [CardSet; 2], rng: &mut Rng) -> [CardSet; 2] {
        let to_first = usize::from(length(first & self.cards, self.suit));
        let to_both = usize::from(length((first | second) & self.cards, self.suit));
        // FORMAT.md has the whole group shuffled. So few cards take one random word whether that
        // makes one step or all, so the steps after those that the hands need can be left out.
        let mut pile = self.pile;
        rng.shuffle_front(&mut pile[..self.size], to_both.max(1));
        let mut for_first = CardSet::EMPTY;
        let mut for_both = CardSet::EMPTY;
        for (place, &card) in pile[..to_both].iter().enumerate() {
            for_both |= card;
            if place < to_first {
                for_first = for_both;
            }
        }
        [(first - self.cards) | for_first, (second - self.cards) | (for_both - for_first)]
    }
}

/// What a hand's profile allows of one suit.
struct Limits<'a> {
    hand: &'a Profile,
    suit: Suit,
    may_have_length: [bool; 14],
    /// The most points that the whole hand may have.
    most_points: u32,
}

impl Limits<'_> {
    fn new(hand: &Profile, suit: Suit) -> Limits<'_> {
        let mut may_have_length = [false; 14];
        let mut most_points = 0;
        for (shape, point_counts) in &hand.shapes {
            may_have_length[usize::from(shape[suit as usize])] = true;
            most_points = most_points.max(point_counts.ilog2());
        }
        Limits { hand, suit, may_have_length, most_points }
    }

    fn allow(&self, cards: CardSet) -> bool {
        self.may_have_length[cards.len()]
            && points(cards) <= self.most_points
            && self.hand.suits[self.suit as usize].allows(cards.holding(self.suit))
    }
}

/// A number below [`KEYS`] for two hands' lengths and points in a suit.
#[inline]
fn key(lengths: Lengths, points: Points) -> usize {
    let of_lengths = usize::from(lengths[0]) * 14 + usize::from(lengths[1]);
    let of_points = usize::from(points[0]) * 11 + usize::from(points[1]);
    of_lengths * 11 * 11 + of_points
}

/// Cuts `cards` into groups, so that neither the points nor a term tells two in one group apart.
fn groups(suit: Suit, hands: [&Profile; 2], cards: CardSet) -> Vec<CardSet> {
    let mentioned = hands.iter().flat_map(|hand| &hand.suits[suit as usize].mentioned).copied();
    let mut groups = vec![cards];
    for set in mentioned.chain(HONOURS.map(CardSet::of_rank)) {
        groups = groups.iter().flat_map(|&group| [group & set, group - set]).collect_vec();
        groups.retain(|group| !group.is_empty());
    }
    groups.sort_by_key(|group| group.iter().next());
    groups
}

/// Extends a split over the remaining groups in every way, fewest cards first, and visits each.
fn visit_splits(groups: &[CardSet], split: Split, visit: &mut impl FnMut(Split)) {
    let Some((&group, later_groups)) = groups.split_first() else {
        visit(split);
        return;
    };
    let mut with_first = split;
    let mut left_by_first = group;
    loop {
        let mut with_both = with_first;
        let mut left_by_both = left_by_first;
        loop {
            visit_splits(later_groups, with_both, visit);
            if !with_both.take_one_more(1, group, &mut left_by_both) {
                break;
            }
        }
        if !with_first.take_one_more(0, group, &mut left_by_first) {
            break;
        }
    }
}

impl Split {
    /// Moves a card of a group from those `left` to one of the hands, if any is left.
    fn take_one_more(&mut self, hand: usize, group: CardSet, left: &mut CardSet) -> bool {
        let Some(card) = left.iter().next() else { return false };
        self.hands[hand].insert(card);
        // With k of n cards taken, "n choose k" becomes "n choose k + 1" by (n - k) / (k + 1).
        let taken = (self.hands[hand] & group).len();
        self.ways = self.ways * left.len() as u64 / taken as u64;
        left.remove(card);
        true
    }
}
