//! Counts of ways, tabulated by the points that each of the two hands gets.

use super::region::Region;

/// The points of the two hands.
pub(super) type Points = [u8; 2];

/// One more than the points in two suits.
const SIDE: usize = 21;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PointsTable {
    /// The pairs of points that can happen, in order, with their ways.
    pub entries: Box<[(Points, u64)]>,
    /// Entry (a, b) holds the ways in which the hands get less than a and less than b.
    below: Box<[u64]>,
    /// One more than the most points of each hand.
    ends: Points,
}

impl PointsTable {
    pub fn new(ways: impl IntoIterator<Item = (Points, u64)>) -> PointsTable {
        let mut grid = [[0; SIDE]; SIDE];
        ways.into_iter().for_each(|([a, b], ways)| grid[usize::from(a)][usize::from(b)] += ways);
        let mut entries = Vec::with_capacity(SIDE * (SIDE + 1) / 2);
        for (a, row) in (0..).zip(&grid) {
            entries.extend(
                (0..).zip(row).filter(|(_, ways)| **ways > 0).map(|(b, &ways)| ([a, b], ways)),
            );
        }
        let ends =
            [0, 1].map(|side| entries.iter().map(|entry| entry.0[side] + 1).max().unwrap_or(0));

        let [height, width] = ends.map(usize::from);
        let mut below = vec![0; (height + 1) * (width + 1)];
        for (a, row) in grid[..height].iter().enumerate() {
            let mut row_so_far = 0;
            for (b, ways) in row[..width].iter().enumerate() {
                row_so_far += ways;
                below[(a + 1) * (width + 1) + b + 1] = below[a * (width + 1) + b + 1] + row_so_far;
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

    /// The ways to make up what `part` lacks of `whole`.
    #[inline]
    pub fn making_up(&self, part: Points, whole: Points) -> u64 {
        let [a, b] = [0, 1].map(|side| whole[side].wrapping_sub(part[side]));
        if a >= self.ends[0] || b >= self.ends[1] {
            return 0;
        }
        let (above, through, b) = (self.row(a), self.row(a + 1), usize::from(b));
        through[b + 1] + above[b] - above[b + 1] - through[b]
    }

    /// For each entry of `other`, the ways in which it and this table together land in a
    /// region. A rectangle takes four look-ups however large it is.
    pub fn landing_in(&self, region: &Region, other: &PointsTable) -> Vec<u64> {
        let mut totals = vec![0; other.entries.len()];
        let mut row_totals = &mut totals[..];
        for row in other.entries.chunk_by(|x, y| x.0[0] == y.0[0]) {
            let from =
                |edge: u8, side: usize, taken: u8| edge.saturating_sub(taken).min(self.ends[side]);
            for [first, second] in &region.rectangles {
                let [top, bottom] = [first.start, first.end].map(|edge| from(edge, 0, row[0].0[0]));
                if top == bottom {
                    continue;
                }
                let (above, through) = (self.row(top), self.row(bottom));
                // Most of a region of high sums lies beyond the points that there are.
                let nearest = usize::from(from(second.start, 1, row[row.len() - 1].0[1]));
                let end = usize::from(self.ends[1]);
                if through[end] - above[end] == through[nearest] - above[nearest] {
                    continue;
                }
                for (total, &([_, taken], ways)) in row_totals.iter_mut().zip(row) {
                    let left = usize::from(from(second.start, 1, taken));
                    let right = usize::from(from(second.end, 1, taken));
                    *total += ways * (through[right] + above[left] - above[right] - through[left]);
                }
            }
            row_totals = &mut row_totals[row.len()..];
        }
        totals
    }

    #[inline]
    fn row(&self, points: u8) -> &[u64] {
        let width = usize::from(self.ends[1]) + 1;
        &self.below[usize::from(points) * width..][..width]
    }
}
