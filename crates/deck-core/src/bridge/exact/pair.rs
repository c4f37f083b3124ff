//! The ways to deal two hands that fit their profiles.
//!
//! The ways for one pair of shapes are below 2^63, so only their sum needs 128 bits.

use super::Profile;
use super::points::{Points, PointsTable, after};
use super::suit::{Lengths, SuitTable};
use crate::bridge::hand::{POINT_COUNTS, Shape};
use crate::hash::QuickMap;
use crate::{CardSet, Rng, Suit};

#[derive(Clone, Debug)]
pub(in crate::bridge) struct Pair {
    /// Each hand's possible shapes, with their points.
    shapes: [Vec<(Shape, u64)>; 2],
    suits: [SuitTable; 4],
    /// The different tables for one suit. Suits that are asked the same share them.
    singles: Vec<PointsTable>,
    /// For each suit and pair of lengths, its place in `singles`.
    single_at: [[[Option<usize>; 14]; 14]; 4],
    /// The tables for two suits together, by their two places in `singles`, lower first.
    doubles: QuickMap<(usize, usize), PointsTable>,
    /// For each pair of shapes in order, the ways with it and with all before it.
    running_ways: Vec<u128>,
}

/// One shape for each hand, and the tables that go with that.
struct Case<'a> {
    lengths: [Lengths; 4],
    allowed: [u64; 2],
    singles: [&'a PointsTable; 4],
    majors: &'a PointsTable,
    minors: &'a PointsTable,
}

impl Case<'_> {
    /// For each way that the major suits' points can fall, the ways to make both hands.
    fn by_major_points(&self) -> impl Iterator<Item = (Points, u64)> {
        let both = |&(points, ways): &(Points, u64)| {
            (points, ways * self.minors.within(after(self.allowed, points)))
        };
        self.majors.entries.iter().map(both)
    }
}

impl Pair {
    /// `free` is the cards that are named for no seat.
    pub fn new(hands: [&Profile; 2], free: CardSet) -> Pair {
        let mut pair = Pair {
            shapes: hands.map(|hand| hand.shapes.clone()),
            suits: Suit::ALL.map(|suit| SuitTable::new(suit, hands, free)),
            singles: Vec::new(),
            single_at: [[[None; 14]; 14]; 4],
            doubles: QuickMap::default(),
            running_ways: Vec::with_capacity(hands[0].shapes.len() * hands[1].shapes.len()),
        };
        for (suit, places) in pair.suits.iter().zip(&mut pair.single_at) {
            for ([first, second], table) in suit.by_lengths() {
                let known = pair.singles.iter().position(|known| *known == table);
                places[usize::from(first)][usize::from(second)] =
                    Some(known.unwrap_or(pair.singles.len()));
                pair.singles.extend(known.is_none().then_some(table));
            }
        }
        let mut total = 0;
        for index in 0..hands[0].shapes.len() * hands[1].shapes.len() {
            for half in pair.places(pair.lengths(index)).into_iter().flat_map(halves) {
                pair.doubles
                    .entry(half)
                    .or_insert_with(|| pair.singles[half.0].times(&pair.singles[half.1]));
            }
            let ways = pair
                .case(index)
                .map_or(0, |case| case.by_major_points().map(|(_, ways)| ways).sum::<u64>());
            total += u128::from(ways);
            pair.running_ways.push(total);
        }
        pair
    }

    /// How many pairs of hands fit.
    pub fn ways(&self) -> u128 {
        self.running_ways.last().copied().unwrap_or(0)
    }

    /// Two hands, every pair that fits equally likely. There must be one.
    pub fn draw(&self, rng: &mut Rng) -> [CardSet; 2] {
        let ticket = rng.below_wide(self.ways());
        let index = self.running_ways.partition_point(|&ways| ways <= ticket);
        let before = index.checked_sub(1).map_or(0, |index| self.running_ways[index]);
        let case = self.case(index).expect("a case with ways has tables");

        let in_majors =
            rng.weighted((self.running_ways[index] - before) as u64, case.by_major_points());
        let allowed = after(case.allowed, in_majors);
        let completing = case
            .minors
            .entries
            .iter()
            .copied()
            .filter(|&(points, _)| after(allowed, points).iter().all(|bits| bits & 1 == 1));
        let in_minors = rng.weighted(case.minors.within(allowed), completing);

        let mut hands = [CardSet::EMPTY; 2];
        for (first, both, points) in [(0, case.majors, in_majors), (2, case.minors, in_minors)] {
            let shares = share_out(points, both, case.singles[first], case.singles[first + 1], rng);
            for (suit, points) in (first..).zip(shares) {
                let cards = self.suits[suit].draw(case.lengths[suit], points, rng);
                hands = [hands[0] | cards[0], hands[1] | cards[1]];
            }
        }
        hands
    }

    /// For one of the hands, the ways by its shape and then by its points.
    pub fn ways_by_shape_and_points(&self, side: usize) -> Vec<(Shape, [u128; POINT_COUNTS])> {
        use itertools::{Itertools, iproduct};

        use super::points::SIDE;

        let mut table =
            self.shapes[side].iter().map(|&(shape, _)| (shape, [0; POINT_COUNTS])).collect_vec();
        for (index, rows) in iproduct!(0..self.shapes[0].len(), 0..self.shapes[1].len()).enumerate()
        {
            let Some(case) = self.case(index) else { continue };
            let (_, by_points) = &mut table[[rows.0, rows.1][side]];
            // For each count of the other hand's points in the majors, the minors' ways
            // by this hand's points.
            let mut minors = [None; SIDE];
            let mut totals = [0; 2 * SIDE];
            for &(points, ways) in &case.majors.entries {
                let minors: &[u64; SIDE] = minors[usize::from(points[1 - side])]
                    .get_or_insert_with(|| {
                        let mut allowed = after(case.allowed, points);
                        std::array::from_fn(|more| {
                            allowed[side] = 1 << more;
                            case.minors.within(allowed)
                        })
                    });
                totals[points[side].into()..]
                    .iter_mut()
                    .zip(minors)
                    .for_each(|(total, more)| *total += ways * more);
            }
            for points in crate::counting::ones(case.allowed[side].into()) {
                by_points[points] += u128::from(totals[points]);
            }
        }
        table
    }

    fn shapes_at(&self, index: usize) -> [(Shape, u64); 2] {
        let [first, second] = &self.shapes;
        [first[index / second.len()], second[index % second.len()]]
    }

    fn lengths(&self, index: usize) -> [Lengths; 4] {
        let [(first, _), (second, _)] = self.shapes_at(index);
        [0, 1, 2, 3].map(|suit| [first[suit], second[suit]])
    }

    /// Each suit's place in `singles`, unless some suit cannot have such lengths.
    fn places(&self, lengths: [Lengths; 4]) -> Option<[usize; 4]> {
        let place = |suit: usize| {
            self.single_at[suit][usize::from(lengths[suit][0])][usize::from(lengths[suit][1])]
        };
        Some([place(0)?, place(1)?, place(2)?, place(3)?])
    }

    fn case(&self, index: usize) -> Option<Case<'_>> {
        let lengths = self.lengths(index);
        let places = self.places(lengths)?;
        let [majors, minors] = halves(places).map(|half| &self.doubles[&half]);
        let allowed = self.shapes_at(index).map(|(_, points)| points);
        Some(Case {
            lengths,
            allowed,
            singles: places.map(|place| &self.singles[place]),
            majors,
            minors,
        })
    }
}

fn halves([spades, hearts, diamonds, clubs]: [usize; 4]) -> [(usize, usize); 2] {
    [(spades, hearts), (diamonds, clubs)].map(|(a, b)| (a.min(b), a.max(b)))
}

/// Draws how the points of two suits, whose joint table is `both`, fall between them.
fn share_out(
    points: Points,
    both: &PointsTable,
    first: &PointsTable,
    second: &PointsTable,
    rng: &mut Rng,
) -> [Points; 2] {
    let exactly = points.map(|points| 1 << points);
    let shares = first
        .entries
        .iter()
        .map(|&(share, ways)| (share, ways * second.within(after(exactly, share))));
    let share = rng.weighted(both.within(exactly), shares);
    [share, [points[0] - share[0], points[1] - share[1]]]
}
