//! How a seat's points, suit lengths and patterns are spread, as observed or exactly.

use std::array;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::method::Method;
use crate::Suit;
use crate::bridge::exact::{Counted, Profile};
use crate::bridge::hand::{POINT_COUNTS, SHAPES, Shape, all_shapes, pattern, points, shape};
use crate::bridge::plan::Plan;
use crate::bridge::stored_seeds::{is_described, profiles};
use crate::bridge::{Deal, Dealer, Description, Seat};
use crate::hash::QuickMap;

/// A seat has a counter for each shape with each point count.
const COUNTERS_PER_SEAT: usize = SHAPES * POINT_COUNTS;

/// Each shape's place in dictionary order.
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
        let mut rows = Vec::new();
        for (shape, counts) in all_shapes().zip(own.chunks_exact(POINT_COUNTS)) {
            rows.push((shape, array::from_fn(|points| u128::from(counts[points]))));
        }
        Spread(rows)
    }

    /// The weight of each point count, from 0 to 37.
    pub fn points(&self) -> Vec<u128> {
        let mut totals = vec![0; POINT_COUNTS];
        for (_, weights) in &self.0 {
            for (total, weight) in totals.iter_mut().zip(weights) {
                *total += weight;
            }
        }
        totals
    }

    /// The weight of each length of a suit, from 0 to 13.
    pub fn lengths(&self, suit: Suit) -> Vec<u128> {
        self.by_shape(|shape| shape[suit as usize]).into_values().collect()
    }

    /// The weight of each of the 39 patterns, from 4-3-3-3 on.
    pub fn patterns(&self) -> BTreeMap<[u8; 4], u128> {
        self.by_shape(pattern)
    }

    /// The weights, added up for the shapes that have the same key. Every key is there, even at 0.
    fn by_shape<Key: Ord>(&self, key: impl Fn(Shape) -> Key) -> BTreeMap<Key, u128> {
        let mut totals: BTreeMap<_, _> = all_shapes().map(|shape| (key(shape), 0)).collect();
        for (shape, weights) in &self.0 {
            *totals.entry(key(*shape)).or_default() += weights.iter().sum::<u128>();
        }
        totals
    }
}

const NONE_KNOWN: [Option<Spread>; 4] = [None, None, None, None];

impl Dealer {
    /// The exact spreads of North, East, South and West, where they can be counted.
    pub fn spreads(&self) -> [Option<Spread>; 4] {
        let Some(request) = &self.request else { return of_descriptions([None; 4], None) };
        match &request.method {
            Method::FirstWay(first_way, _) if first_way.checked.is_empty() => {
                of_descriptions(request.descriptions(), Some(&first_way.counted))
            }
            _ => {
                let Ok(Some(plan)) = Plan::exact(&request.whole) else { return NONE_KNOWN };
                Seat::ALL.map(|seat| plan.counted.spread(seat).map(Spread))
            }
        }
    }
}

/// The exact spread is known where the seat can be one of the two that are counted.
fn of_descriptions(
    descriptions: [Option<&Description>; 4],
    counted: Option<&Counted>,
) -> [Option<Spread>; 4] {
    let Ok(profiles) = profiles(descriptions) else { return NONE_KNOWN };
    // Undescribed seats with the same named cards, usually none, have the same chances.
    let mut known = HashMap::new();
    Seat::ALL.map(|seat| {
        let is_described = descriptions[seat as usize].is_some_and(is_described);
        let described_seat = if is_described { Some(seat) } else { None };
        let key = (described_seat, profiles[seat as usize].named);
        known.entry(key).or_insert_with(|| of_seat(seat, &profiles, counted)).clone()
    })
}

/// One seat's spread: from the counts in hand, or by counting it too if there is room.
fn of_seat(seat: Seat, profiles: &[Profile], counted: Option<&Counted>) -> Option<Spread> {
    let mut seats = vec![seat];
    if let Some(counted) = counted {
        if counted.seats.len() == 2 || counted.seats.contains(&seat) {
            return counted.spread(seat).map(Spread);
        }
        seats.extend(&counted.seats);
    }
    Counted::new(profiles, seats).spread(seat).map(Spread)
}
