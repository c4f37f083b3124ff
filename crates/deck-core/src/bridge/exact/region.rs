//! The points that two hands may have together.
//!
//! Picture a grid with a row for each point count of the first hand, and a column for each of the
//! second. A *region* is the squares that are allowed. "15-17 opposite 8 or more" is a rectangle,
//! and "33 or more between them" is a staircase.

use std::array;
use std::ops::Range;

use crate::bridge::hand::POINT_COUNTS;
use crate::hash::QuickMap;

/// For each point count of the first hand, those that the second may have, as a set of bits.
pub(in crate::bridge) type Rows = [u64; POINT_COUNTS];

/// A region's place in [`Regions`].
pub(in crate::bridge) type RegionId = u32;

/// The pairs of point counts that are allowed.
#[derive(Clone, Debug)]
pub(super) struct Region {
    pub rows: Rows,
    /// The rows, cut into rectangles: a run of the first hand's points, and one of the second's.
    pub rectangles: Vec<[Range<u8>; 2]>,
}

impl Region {
    fn new(rows: Rows) -> Region {
        let mut rectangles = Vec::new();
        let mut top = 0;
        for equal_rows in rows.chunk_by(|row, next| row == next) {
            let bottom = top + equal_rows.len() as u8;
            for columns in runs(equal_rows[0]) {
                rectangles.push([top..bottom, columns]);
            }
            top = bottom;
        }
        Region { rows, rectangles }
    }

    /// Whether it holds the sum of the hands' points in two parts of the deck.
    #[inline]
    pub fn contains(&self, some: [u8; 2], more: [u8; 2]) -> bool {
        let first = some[0] + more[0];
        let second = some[1] + more[1];
        self.rows.get(usize::from(first)).is_some_and(|row| row & (1 << second) != 0)
    }
}

/// Where each run of set bits starts and ends. The top bit must be clear.
fn runs(mut bits: u64) -> Vec<Range<u8>> {
    let mut runs = Vec::new();
    while bits != 0 {
        let start = bits.trailing_zeros();
        let end = start + (bits >> start).trailing_ones();
        runs.push(start as u8..end as u8);
        bits &= u64::MAX << end;
    }
    runs
}

/// Every different region, once. Most pairs of shapes share theirs with thousands of others.
///
/// An empty region has no id, so `None` stands for it.
#[derive(Clone, Debug, Default)]
pub(in crate::bridge) struct Regions {
    list: Vec<Region>,
    by_rows: QuickMap<Rows, RegionId>,
    /// The earlier answers of [`Regions::product`].
    products: QuickMap<(u64, u64), Option<RegionId>>,
    /// The earlier answers of [`Regions::overlap`].
    overlaps: QuickMap<(RegionId, RegionId), Option<RegionId>>,
}

impl Regions {
    pub(super) fn get(&self, id: RegionId) -> &Region {
        &self.list[id as usize]
    }

    /// The region that has these rows.
    pub fn of_rows(&mut self, rows: Rows) -> Option<RegionId> {
        if rows.iter().all(|&row| row == 0) {
            return None;
        }
        let next_id = self.list.len() as RegionId;
        let id = *self.by_rows.entry(rows).or_insert(next_id);
        if id == next_id {
            self.list.push(Region::new(rows));
        }
        Some(id)
    }

    /// The region in which each hand's points are in its own set.
    #[inline]
    pub(super) fn product(&mut self, first: u64, second: u64) -> Option<RegionId> {
        if let Some(&known) = self.products.get(&(first, second)) {
            return known;
        }
        let rows = array::from_fn(|points| if first & (1 << points) != 0 { second } else { 0 });
        let id = self.of_rows(rows);
        self.products.insert((first, second), id);
        id
    }

    /// What two regions have in common.
    #[inline]
    pub fn overlap(&mut self, one: RegionId, other: RegionId) -> Option<RegionId> {
        if let Some(&known) = self.overlaps.get(&(one, other)) {
            return known;
        }
        let rows =
            array::from_fn(|points| self.get(one).rows[points] & self.get(other).rows[points]);
        let id = self.of_rows(rows);
        self.overlaps.insert((one, other), id);
        id
    }
}
