//! The ways to deal two hands that fit their profiles.
//!
//! The ways for one pair of shapes are below 2^63, so only their sum needs 128 bits.

use std::ops::Sub;
use std::sync::OnceLock;

use super::points::{Entry, PointsTable};
use super::profile::Profile;
use super::region::{Region, RegionId, Regions};
use super::tables::{TableId, Tables};
use crate::bridge::hand::{POINT_COUNTS, Shape};
use crate::hash::QuickMap;
use crate::{CardSet, Rng, Suit};

/// A case that takes at least one draw in this many is worth a cache. That bounds their number.
const OFTEN: u128 = 8192;

/// Every pair of hands that fits, by cases.
#[derive(Clone, Debug)]
pub(super) struct Pair {
    tables: Tables,
    regions: Regions,
    /// In dictionary order of their shapes.
    cases: Vec<Case>,
    /// For each case, its weight and that of all before it.
    running_weights: Vec<u128>,
    /// For the common cases, what [`running_ways`] gave.
    caches: Vec<OnceLock<Box<[u64]>>>,
}

/// One shape for each hand, and the points that they may then have.
#[derive(Clone, Debug)]
struct Case {
    shapes: [Shape; 2],
    region: RegionId,
    /// Its place in `caches`, if it is drawn often.
    cache: Option<u16>,
}

impl Pair {
    /// `free` is the cards that are named for no seat. For the places of two shapes in the
    /// profiles, `narrow` may cut down their region. It gives that with the number of ways
    /// that each pair of hands stands for, or nothing to rule the shapes out.
    pub fn new(
        hands: [&Profile; 2],
        free: CardSet,
        mut narrow: impl FnMut([usize; 2], RegionId, &mut Regions) -> Option<(RegionId, u64)>,
    ) -> Pair {
        let tables = Tables::new(hands, free);
        let mut regions = Regions::default();
        let mut cases = Vec::new();
        let mut running_weights = Vec::new();
        let mut total = 0;
        let mut known_ways = QuickMap::default();
        for (first_at, &(first, first_points)) in hands[0].shapes.iter().enumerate() {
            for (second_at, &(second, second_points)) in hands[1].shapes.iter().enumerate() {
                let Some(mut ids) = tables.ids([first, second]) else { continue };
                let Some(region) = regions.product(first_points, second_points) else { continue };
                let narrowed = narrow([first_at, second_at], region, &mut regions);
                let Some((region, times)) = narrowed else { continue };
                // Which suit is which makes no difference to the count, so most are known already.
                ids.sort_unstable();
                let ways = *known_ways.entry((packed(ids), region)).or_insert_with(|| {
                    let [some, others] = tables.halves(ids);
                    others.landing_in(regions.get(region), some).iter().sum::<u64>()
                });
                if ways > 0 {
                    total += u128::from(ways) * u128::from(times);
                    running_weights.push(total);
                    cases.push(Case { shapes: [first, second], region, cache: None });
                }
            }
        }

        let mut caches = Vec::new();
        for (index, case) in cases.iter_mut().enumerate() {
            if own_part(&running_weights, index) * OFTEN >= total {
                case.cache = Some(caches.len() as u16);
                caches.push(OnceLock::new());
            }
        }
        Pair { tables, regions, cases, running_weights, caches }
    }

    /// How many pairs of hands fit, each counted as many times as it stands for.
    pub fn weight(&self) -> u128 {
        self.running_weights.last().copied().unwrap_or(0)
    }

    /// Two hands, each pair as likely as the ways that it stands for. There must be one.
    ///
    /// It draws their shapes, then their points in the majors and in the minors, then their
    /// points in each suit, and last the cards.
    pub fn draw(&self, rng: &mut Rng) -> [CardSet; 2] {
        let ticket = rng.below_wide(self.weight());
        let case = &self.cases[self.running_weights.partition_point(|&weight| weight <= ticket)];
        let ids = self.tables.ids(case.shapes).expect("a case has tables");
        let [in_majors, in_minors] = self.draw_points(case, ids, rng);

        let majors = self.draw_two_suits(case, ids, Suit::Spades, in_majors, rng);
        let minors = self.draw_two_suits(case, ids, Suit::Diamonds, in_minors, rng);
        [majors[0] | minors[0], majors[1] | minors[1]]
    }

    /// Draws the hands' cards in a suit and the next, given their points in both together.
    fn draw_two_suits(
        &self,
        case: &Case,
        ids: [TableId; 4],
        higher: Suit,
        in_both: Entry,
        rng: &mut Rng,
    ) -> [CardSet; 2] {
        let higher = higher as usize;
        let lower = higher + 1;
        let lower_table = self.tables.single(ids[lower]);
        let choices =
            self.tables.single(ids[higher]).entries.iter().map(|entry| {
                (entry, entry.ways * lower_table.making_up(entry.points, in_both.points))
            });
        let in_higher = rng.weighted(in_both.ways, choices).points;
        let in_lower = [in_both.points[0] - in_higher[0], in_both.points[1] - in_higher[1]];

        let [first, second] = &case.shapes;
        let some = self.tables.suits[higher].draw([first[higher], second[higher]], in_higher, rng);
        let more = self.tables.suits[lower].draw([first[lower], second[lower]], in_lower, rng);
        [some[0] | more[0], some[1] | more[1]]
    }

    /// Draws an entry of the majors' table, and then one of the minors' that goes with it.
    fn draw_points(&self, case: &Case, ids: [TableId; 4], rng: &mut Rng) -> [Entry; 2] {
        let [majors, minors] = self.tables.halves(ids);
        let region = self.regions.get(case.region);
        let running = match case.cache {
            Some(at) => {
                self.caches[usize::from(at)].get_or_init(|| running_ways(majors, minors, region))
            }
            None => &running_ways(majors, minors, region),
        };
        let ticket = rng.below(running[running.len() - 1]);
        let index = running.partition_point(|&ways| ways <= ticket);
        let in_majors = majors.entries[index];

        let ways_in_minors = own_part(running, index) / in_majors.ways;
        let fitting =
            minors.entries.iter().filter(|entry| region.contains(in_majors.points, entry.points));
        let in_minors = rng.weighted(ways_in_minors, fitting.map(|&entry| (entry, entry.ways)));
        [in_majors, in_minors]
    }

    /// Whether [`Pair::draw`] can give these hands.
    #[cfg(test)]
    pub fn holds(&self, hands: [CardSet; 2]) -> bool {
        use crate::bridge::hand::{points, shape};

        let Some(case) = self.cases.iter().find(|case| case.shapes == hands.map(shape)) else {
            return false;
        };
        let points = hands.map(|hand| points(hand) as u8);
        self.regions.get(case.region).contains(points, [0, 0])
            && Suit::ALL.into_iter().all(|suit| {
                let cards = hands.map(|hand| hand & CardSet::of_suit(suit));
                self.tables.suits[suit as usize].holds(cards)
            })
    }

    /// For one of the hands, the weights by its shape and then by its points.
    pub fn spread(&self, hand: usize) -> Vec<(Shape, [u128; POINT_COUNTS])> {
        let mut known = QuickMap::default();
        let mut by_shape = QuickMap::default();
        for (index, case) in self.cases.iter().enumerate() {
            let mut ids = self.tables.ids(case.shapes).expect("a case has tables");
            ids.sort_unstable();
            let by_points = known
                .entry((ids, case.region))
                .or_insert_with(|| self.ways_by_points(hand, ids, case.region));
            // Each pair of hands stands for so many deals.
            let times = own_part(&self.running_weights, index) / by_points.iter().sum::<u128>();
            let totals = by_shape.entry(case.shapes[hand]).or_insert([0; POINT_COUNTS]);
            for (total, ways) in totals.iter_mut().zip(by_points) {
                *total += *ways * times;
            }
        }
        by_shape.into_iter().collect()
    }

    /// The ways of one case, by the points of one of the hands.
    fn ways_by_points(
        &self,
        hand: usize,
        ids: [TableId; 4],
        region: RegionId,
    ) -> [u128; POINT_COUNTS] {
        let [some_suits, other_suits] = self.tables.halves(ids);
        let region = self.regions.get(region);
        let mut by_points = [0; POINT_COUNTS];
        for some in &some_suits.entries {
            for other in &other_suits.entries {
                if region.contains(some.points, other.points) {
                    let points = some.points[hand] + other.points[hand];
                    by_points[usize::from(points)] += u128::from(some.ways * other.ways);
                }
            }
        }
        by_points
    }
}

/// For each entry of the majors' table, the ways to land in a region with it or an earlier one.
fn running_ways(majors: &PointsTable, minors: &PointsTable, region: &Region) -> Box<[u64]> {
    let mut running = minors.landing_in(region, majors);
    for index in 1..running.len() {
        running[index] += running[index - 1];
    }
    running.into()
}

/// Four ids as one number, which is quick to hash.
fn packed(ids: [TableId; 4]) -> u64 {
    let mut number = 0;
    for id in ids {
        number = (number << TableId::BITS) | u64::from(id);
    }
    number
}

/// What a running total gains at an index.
fn own_part<T: Copy + Sub<Output = T>>(running: &[T], index: usize) -> T {
    if index == 0 { running[0] } else { running[index] - running[index - 1] }
}
