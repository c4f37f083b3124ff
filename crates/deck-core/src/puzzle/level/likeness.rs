//! Finds the tiles that a player cannot tell apart. Its numbers are part of format 1.

use itertools::Itertools;

use super::Square;
use crate::puzzle::Cut;

/// An eye needs a strong contrast to see a small thing, and little to see a large one. Each
/// view is the spots across the board, and how far out of 255 a spot may differ unnoticed.
const VIEWS: [(u32, u8); 3] = [(300, 24), (100, 8), (30, 4)];
/// What may differ beyond that: a black pixel on white in each of the two tiles.
const STRAY_PIXELS: u64 = 2 * 255;
/// In a narrower square, one pixel is shown large enough to be a real mark.
const NARROWEST_WITH_STRAYS: u32 = 150;

/// For each pair of tiles, whether they look alike.
#[derive(Clone, Debug)]
pub struct Likeness(Vec<Vec<bool>>);

impl Likeness {
    pub fn new(tiles: usize, are_alike: impl Fn(usize, usize) -> bool) -> Likeness {
        let mut table = vec![vec![true; tiles]; tiles];
        for [a, b] in (0..tiles).array_combinations() {
            table[a][b] = are_alike(a, b);
            table[b][a] = table[a][b];
        }
        Likeness(table)
    }

    pub fn judge(square: &Square, cut: Cut) -> Likeness {
        let tiles = (0..cut.grid().tiles()).map(|tile| views(square, cut, tile)).collect_vec();
        let strays = if square.side() < NARROWEST_WITH_STRAYS { 0 } else { STRAY_PIXELS };
        Likeness::new(tiles.len(), |a, b| {
            // The coarsest view is the quickest to tell most tiles apart.
            (0..VIEWS.len()).rev().all(|view| {
                let (a, b, (_, unnoticed)) = (&tiles[a][view], &tiles[b][view], VIEWS[view]);
                noticed(a, b, unnoticed) * u64::from(cut.side()).pow(2)
                    <= strays * u64::from(a.side()).pow(2)
            })
        })
    }

    pub fn are_alike(&self, a: usize, b: usize) -> bool {
        self.0[a][b]
    }

    /// How many places hold a tile that looks wrong there.
    pub fn misplaced(&self, tiles: &[usize]) -> usize {
        tiles.iter().enumerate().filter(|&(place, &tile)| !self.are_alike(place, tile)).count()
    }

    /// A group number for each tile, such that any two tiles of one group look alike.
    pub fn groups(&self) -> Vec<usize> {
        let mut groups: Vec<usize> = Vec::new();
        for row in &self.0 {
            let barred = groups.iter().zip(row).filter(|(_, is_alike)| !**is_alike);
            let mut is_open = vec![true; row.len()];
            barred.for_each(|(&group, _)| is_open[group] = false);
            groups.extend(is_open.iter().position(|&is_open| is_open));
        }
        groups
    }
}

/// A tile in each of [`VIEWS`], each shrunk from the one before.
fn views(square: &Square, cut: Cut, tile: usize) -> Vec<Square> {
    let mut views: Vec<Square> = Vec::new();
    for (across, _) in VIEWS {
        let (source, (left, top), side) = match views.last() {
            Some(finer) => (finer, (0, 0), finer.side()),
            None => (square, cut.corner(tile), cut.side()),
        };
        let spots = side.min(across / cut.grid().size());
        views.push(Square::shrunk(side, spots, |x, y| source.at(left + x, top + y)));
    }
    views
}

/// The total, over all spots, by which the colour that differs most passes `unnoticed`.
fn noticed(a: &Square, b: &Square, unnoticed: u8) -> u64 {
    let excess = |(a, b): (&[u8; 3], &[u8; 3])| {
        let difference = a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]));
        u64::from(difference.saturating_sub(unnoticed))
    };
    a.pixels().iter().zip(b.pixels()).map(excess).sum()
}
