//! Counts of ways, tabulated by the points that each of the two hands gets.

use std::ops::Range;

use super::region::Region;

/// The points of the two hands.
pub(super) type Points = [u8; 2];

/// Two suits hold from 0 to 20 points, so a table has at most this many rows and columns.
const SIDE: usize = 21;

/// A pair of point counts that can happen, and in how many ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub points: Points,
    pub ways: u64,
}

/// The ways to share out one or two suits, with a row for each point count of the first hand and
/// a column for each of the second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PointsTable {
    /// The entries that are not 0, row by row.
    pub entries: Box<[Entry]>,
    /// All the ways, row by row, with as many rows and columns as `ends` says.
    ways: Box<[u64]>,
    /// A summed-area table: at row `r` and column `c`, the ways in which the first hand gets less
    /// than `r` points and the second less than `c`. Any rectangle's sum follows from its corners.
    sums: Box<[u64]>,
    /// One more than the most points of each hand.
    ends: Points,
}

impl PointsTable {
    /// The table of these entries, which may come in any order and repeat their points.
    pub fn new(entries: impl IntoIterator<Item = Entry>) -> PointsTable {
        let mut grid = [[0; SIDE]; SIDE];
        for Entry { points: [first, second], ways } in entries {
            grid[usize::from(first)][usize::from(second)] += ways;
        }
        PointsTable::from_grid(&grid)
    }

    /// The table for two suits together: points add, and ways multiply.
    pub fn times(&self, other: &PointsTable) -> PointsTable {
        let mut grid = [[0; SIDE]; SIDE];
        for mine in &self.entries {
            for theirs in &other.entries {
                let first = mine.points[0] + theirs.points[0];
                let second = mine.points[1] + theirs.points[1];
                grid[usize::from(first)][usize::from(second)] += mine.ways * theirs.ways;
            }
        }
        PointsTable::from_grid(&grid)
    }

    fn from_grid(grid: &[[u64; SIDE]; SIDE]) -> PointsTable {
        let mut entries = Vec::with_capacity(SIDE * (SIDE + 1) / 2);
        let mut ends = [0, 0];
        for (first, row) in (0..).zip(grid) {
            for (second, &ways) in (0..).zip(row) {
                if ways > 0 {
                    entries.push(Entry { points: [first, second], ways });
                    ends = [first + 1, ends[1].max(second + 1)];
                }
            }
        }

        let [height, width] = ends.map(usize::from);
        // The sums have one more row and column, of zeros, for "less than 0 points".
        let stride = width + 1;
        let mut sums = vec![0; (height + 1) * stride];
        for (first, row) in grid[..height].iter().enumerate() {
            let mut row_so_far = 0;
            for (second, ways) in row[..width].iter().enumerate() {
                row_so_far += ways;
                let in_rows_above = sums[first * stride + second + 1];
                sums[(first + 1) * stride + second + 1] = in_rows_above + row_so_far;
            }
        }
        let mut ways = Vec::with_capacity(height * width);
        for row in &grid[..height] {
            ways.extend_from_slice(&row[..width]);
        }
        PointsTable { entries: entries.into(), ways: ways.into(), sums: sums.into(), ends }
    }

    /// The ways in which this table's cards bring the hands from `part` up to `whole`.
    #[inline]
    pub fn making_up(&self, part: Points, whole: Points) -> u64 {
        // If `part` is too much already, the difference wraps round to far past the table's end.
        let first = whole[0].wrapping_sub(part[0]);
        let second = whole[1].wrapping_sub(part[1]);
        if first >= self.ends[0] || second >= self.ends[1] {
            return 0;
        }
        self.ways[usize::from(first) * usize::from(self.ends[1]) + usize::from(second)]
    }

    /// For each entry of `other`, the ways in which it and this table together land in a region.
    pub fn landing_in(&self, region: &Region, other: &PointsTable) -> Vec<u64> {
        let mut totals = vec![0; other.entries.len()];
        let mut start = 0;
        for row in other.entries.chunk_by(|entry, next| entry.points[0] == next.points[0]) {
            let row_totals = &mut totals[start..start + row.len()];
            start += row.len();
            for [first_wanted, second_wanted] in &region.rectangles {
                let rows = self.still_needed(0, first_wanted, row[0].points[0]);
                if rows.is_empty() {
                    continue;
                }
                let band = self.band(rows);
                // The last entry needs the fewest points. Where high sums are wanted, even that is
                // often more than this table has, and the whole row can be passed over.
                let fewest =
                    self.still_needed(1, second_wanted, row[row.len() - 1].points[1]).start;
                if band.sum(fewest..self.ends[1]) == 0 {
                    continue;
                }
                for (total, entry) in row_totals.iter_mut().zip(row) {
                    let columns = self.still_needed(1, second_wanted, entry.points[1]);
                    *total += entry.ways * band.sum(columns);
                }
            }
        }
        totals
    }

    /// The points that a hand must get from this table to end up with the `wanted` ones, when it
    /// `has` some already.
    #[inline]
    fn still_needed(&self, hand: usize, wanted: &Range<u8>, has: u8) -> Range<u8> {
        let start = wanted.start.saturating_sub(has).min(self.ends[hand]);
        let end = wanted.end.saturating_sub(has).min(self.ends[hand]);
        start..end
    }

    /// Some rows of the table, ready to be summed.
    #[inline]
    fn band(&self, rows: Range<u8>) -> Band<'_> {
        let stride = usize::from(self.ends[1]) + 1;
        Band {
            top: &self.sums[usize::from(rows.start) * stride..][..stride],
            bottom: &self.sums[usize::from(rows.end) * stride..][..stride],
        }
    }
}

/// Neighbouring rows of a table, as the running sums along their top and bottom edges.
struct Band<'a> {
    top: &'a [u64],
    bottom: &'a [u64],
}

impl Band<'_> {
    /// The ways in some of its columns. That takes four look-ups, however many they are.
    #[inline]
    fn sum(&self, columns: Range<u8>) -> u64 {
        let left = usize::from(columns.start);
        let right = usize::from(columns.end);
        self.bottom[right] + self.top[left] - self.top[right] - self.bottom[left]
    }
}
