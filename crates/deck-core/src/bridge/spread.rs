//! How a seat's points, suit lengths and patterns are spread, as observed or exactly.

use std::array;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::described::Described;
use super::exact::{Profile, profiles};
use super::hand::{POINT_COUNTS, Shape, all_shapes, pattern, points, shape};
use super::{Deal, Dealer, Seat};
use crate::Suit;
use crate::hash::QuickMap;

const COUNTERS_PER_SEAT: usize = 560 * POINT_COUNTS;

static SHAPE_PLACES: LazyLock<QuickMap<Shape, usize>> =
    LazyLock::new(|| all_shapes().zip(0..).collect());

/// A weight for each shape and point count of one seat: the deals seen, or the ways that exist.
#[derive(Clone, Debug)]
pub struct Spread(Vec<(Shape, [u128; POINT_COUNTS])>);

impl Spread {
    /// A row of counters for [`Spread::tally`], all at zero. Rows can be added together.
    pub fn counters() -> Vec<u64> {
        vec![0; 4 * COUNTERS_PER_SEAT]
    }

    /// Counts a deal's four hands.
    ///
    /// # Panics
    /// If `counters` is shorter than [`Spread::counters`].
    pub fn tally(deal: &Deal, counters: &mut [u64]) {
        for (seat, hand) in deal.0.into_iter().enumerate() {
            let cell = POINT_COUNTS * SHAPE_PLACES[&shape(hand)] + points(hand) as usize;
            counters[seat * COUNTERS_PER_SEAT + cell] += 1;
        }
    }

    /// What was counted for a seat.
    pub fn observed(counters: &[u64], seat: Seat) -> Spread {
        let own = counters.get(seat as usize * COUNTERS_PER_SEAT..).unwrap_or_default();
        let widen = |counts: &[u64]| array::from_fn(|points| counts[points].into());
        Spread(all_shapes().zip(own.chunks_exact(POINT_COUNTS).map(widen)).collect())
    }

    /// The weight of each point count, from 0 to 37.
    pub fn points(&self) -> Vec<u128> {
        let total = |points: usize| self.0.iter().map(|(_, weights)| weights[points]).sum();
        (0..POINT_COUNTS).map(total).collect()
    }

    /// The weight of each length of a suit, from 0 to 13.
    pub fn lengths(&self, suit: Suit) -> Vec<u128> {
        self.by_shape(|shape| shape[suit as usize]).into_values().collect()
    }

    /// The weight of each of the 39 patterns, from 4-3-3-3 on.
    pub fn patterns(&self) -> BTreeMap<[u8; 4], u128> {
        self.by_shape(pattern)
    }

    fn by_shape<Key: Ord>(&self, key: impl Fn(Shape) -> Key) -> BTreeMap<Key, u128> {
        let mut totals: BTreeMap<_, _> = all_shapes().map(|shape| (key(shape), 0)).collect();
        for (shape, weights) in &self.0 {
            *totals.entry(key(*shape)).or_default() += weights.iter().sum::<u128>();
        }
        totals
    }
}

impl Dealer {
    /// The exact spreads of North, East, South and West, where they can be counted.
    pub fn spreads(&self) -> [Option<Spread>; 4] {
        let Ok(profiles) = profiles(self.described.request()) else { return Default::default() };
        // Undescribed seats with the same named cards, usually none, have the same chances.
        let mut known = HashMap::new();
        Seat::ALL.map(|seat| {
            let profile = &profiles[seat as usize];
            let key = (profile.is_described.then_some(seat), profile.named);
            known.entry(key).or_insert_with(|| exact(&self.described, &profiles, seat)).clone()
        })
    }
}

/// The exact spread is known where the seat can be one of the two that are counted.
fn exact(described: &Described, profiles: &[Profile], seat: Seat) -> Option<Spread> {
    described.count()?;
    let spread = |described: &Described, side| {
        described.pair.as_ref().map(|pair| Spread(pair.ways_by_shape_and_points(side)))
    };
    match described.counted.iter().position(|&counted| counted == seat) {
        Some(side) => spread(described, side),
        None if described.counted.len() == 2 => None,
        None => {
            spread(&Described::counting(profiles, [&[seat], &described.counted[..]].concat()), 0)
        }
    }
}
