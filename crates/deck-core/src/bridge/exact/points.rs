//! Counts of ways, tabulated by the points that each of the two hands gets.

use std::iter::from_fn;

/// The points of the two hands.
pub(super) type Points = [u8; 2];

/// One more than the points in two suits.
pub(super) const SIDE: usize = 21;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PointsTable {
    /// The pairs of points that can happen, in order, with their ways.
    pub entries: Box<[(Points, u64)]>,
    /// Entry (a, b) holds the ways in which the hands get less than a and less than b.
    below: Box<[u64]>,
    /// One more than the most points of each hand.
    ends: [usize; 2],
}

impl PointsTable {
    pub fn new(ways: impl IntoIterator<Item = (Points, u64)>) -> PointsTable {
        let (mut grid, mut ends) = ([[0; SIDE]; SIDE], [0, 0]);
        for (points, ways) in ways {
            let [a, b] = points.map(usize::from);
            grid[a][b] += ways;
            ends = [ends[0].max(a + 1), ends[1].max(b + 1)];
        }
        let stride = ends[1] + 1;
        let (mut entries, mut below) = (Vec::new(), vec![0; (ends[0] + 1) * stride]);
        for a in 0..ends[0] {
            let mut row_so_far = 0;
            for (b, &ways) in grid[a][..ends[1]].iter().enumerate() {
                row_so_far += ways;
                below[(a + 1) * stride + b + 1] = below[a * stride + b + 1] + row_so_far;
                if ways > 0 {
                    entries.push(([a as u8, b as u8], ways));
                }
            }
        }
        PointsTable { entries: entries.into(), below: below.into(), ends }
    }

    /// The table for two suits together: points add, and ways multiply.
    pub fn times(&self, other: &PointsTable) -> PointsTable {
        PointsTable::new(self.entries.iter().flat_map(|&(mine, ways)| {
            other.entries.iter().map(move |&(theirs, more)| {
                ([mine[0] + theirs[0], mine[1] + theirs[1]], ways * more)
            })
        }))
    }

    /// The ways in which each hand's points are in its set. A run of allowed points is a
    /// rectangle of the table, which takes four look-ups however large it is.
    #[inline]
    pub fn within(&self, allowed: [u64; 2]) -> u64 {
        let below = |a: usize, b: usize| self.below[a * (self.ends[1] + 1) + b];
        let mut ways = 0;
        for (top, bottom) in runs(allowed[0], self.ends[0]) {
            for (left, right) in runs(allowed[1], self.ends[1]) {
                ways += below(bottom, right) + below(top, left)
                    - below(top, right)
                    - below(bottom, left);
            }
        }
        ways
    }
}

/// What each hand may still take from other suits, once it has these points.
#[inline]
pub(super) fn after(allowed: [u64; 2], points: Points) -> [u64; 2] {
    [allowed[0] >> points[0], allowed[1] >> points[1]]
}

/// Where each run of set bits below `end` starts and ends.
#[inline]
fn runs(bits: u64, end: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut bits = bits & ((1 << end) - 1);
    from_fn(move || {
        // Adding its lowest bit carries through a run, and lands just past it.
        let carried = bits + (bits & bits.wrapping_neg());
        let run = (bits.trailing_zeros() as usize, carried.trailing_zeros() as usize);
        let any_left = bits != 0;
        bits &= carried;
        any_left.then_some(run)
    })
}
