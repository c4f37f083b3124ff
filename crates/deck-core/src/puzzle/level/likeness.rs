//! Finds the tiles that a player cannot tell apart. Its numbers are part of format 1.

use itertools::Itertools;

use super::square::Square;
use crate::puzzle::Cut;

/// The board seen from some distance, as a grid of spots.
struct View {
    /// How many spots there are each way.
    across: u32,
    /// How far out of 255 a spot's brightness may differ unnoticed.
    brightness: u32,
    /// The same for its red, its green or its blue.
    colour: u32,
}

/// An eye needs a strong contrast to see a small thing, and a stronger one if it is only of
/// colour. That is where JPEG hides its errors.
const VIEWS: [View; 3] = [
    View { across: 300, brightness: 16, colour: 48 },
    View { across: 100, brightness: 6, colour: 16 },
    View { across: 30, brightness: 4, colour: 6 },
];
/// What may differ beyond that: a black pixel on white in each of the two tiles.
const STRAY_PIXELS: u64 = 2 * 255;
/// In a narrower square, one pixel is shown large enough to be a real mark.
const NARROWEST_WITH_STRAYS: u32 = 150;

/// A line this much narrower than the board is lost in the gap beside a tile. No scramble depends
/// on it, so it alone is no part of format 1.
const BOARD_TO_EDGE: u32 = 600;

/// For each pair of tiles, whether they look alike.
#[derive(Clone, Debug)]
pub struct Likeness(Vec<Vec<bool>>);

impl Likeness {
    /// Asks `are_alike` once about each pair of tiles.
    pub fn new(tiles: usize, are_alike: impl Fn(usize, usize) -> bool) -> Likeness {
        let mut table = vec![vec![true; tiles]; tiles];
        for [a, b] in (0..tiles).array_combinations() {
            table[a][b] = are_alike(a, b);
            table[b][a] = table[a][b];
        }
        Likeness(table)
    }

    /// Compares whole tiles.
    pub fn judge(square: &Square, cut: Cut) -> Likeness {
        Likeness::judge_within(0, square, cut)
    }

    /// Adds the pairs that differ only along their edges.
    pub fn overlooking_edges(&self, square: &Square, cut: Cut) -> Likeness {
        if square.side() < NARROWEST_WITH_STRAYS {
            return self.clone();
        }
        let inside = Likeness::judge_within(square.side().div_ceil(BOARD_TO_EDGE), square, cut);
        Likeness::new(self.0.len(), |a, b| self.are_alike(a, b) || inside.are_alike(a, b))
    }

    /// Compares what is left of the tiles when `edge` pixels are taken from each side.
    fn judge_within(edge: u32, square: &Square, cut: Cut) -> Likeness {
        let tiles = (0..cut.grid().tiles()).map(|tile| views(square, cut, tile, edge));
        let tiles = tiles.collect_vec();
        let strays = if square.side() < NARROWEST_WITH_STRAYS { 0 } else { STRAY_PIXELS };
        Likeness::new(tiles.len(), |a, b| {
            // The coarsest view is the quickest to tell most tiles apart.
            (0..VIEWS.len()).rev().all(|view| {
                let first = &tiles[a][view];
                let second = &tiles[b][view];
                // A spot stands for `pixels / spots` pixels. Multiplying keeps the numbers whole.
                let pixels = u64::from(cut.side()).pow(2);
                let spots = u64::from(first.side()).pow(2);
                noticed(first, second, &VIEWS[view]) * pixels <= strays * spots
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
            // A tile joins the first group in which no earlier tile is unlike it.
            let mut is_open = vec![true; row.len()];
            for (&group, &is_alike) in groups.iter().zip(row) {
                if !is_alike {
                    is_open[group] = false;
                }
            }
            let first_open = is_open.iter().position(|&is_open| is_open);
            groups.push(first_open.expect("there are as many groups as tiles"));
        }
        groups
    }
}

/// A tile without its `edge` in each of [`VIEWS`], each shrunk from the one before.
fn views(square: &Square, cut: Cut, tile: usize, edge: u32) -> Vec<Square> {
    let (left, top) = cut.corner(tile);
    let mut side = cut.side() - 2 * edge;
    let mut views = Vec::<Square>::new();
    for view in VIEWS {
        let spots = side.min(view.across / cut.grid().size());
        let shrunk = match views.last() {
            None => Square::shrunk(side, spots, |x, y| square.at(left + edge + x, top + edge + y)),
            Some(finer) => Square::shrunk(side, spots, |x, y| finer.at(x, y)),
        };
        views.push(shrunk);
        side = spots;
    }
    views
}

/// The total, over all spots, of the difference beyond what goes unnoticed.
fn noticed(first: &Square, second: &Square, view: &View) -> u64 {
    let mut total = 0;
    for (one, other) in first.pixels().iter().zip(second.pixels()) {
        let [red, green, blue] =
            [0, 1, 2].map(|part| i32::from(one[part]) - i32::from(other[part]));
        // To an eye, green is the brightest and blue the dimmest.
        let brightness = (3 * red + 6 * green + blue).unsigned_abs() / 10;
        let colour = red.abs().max(green.abs()).max(blue.abs()).unsigned_abs();
        let in_brightness = brightness.saturating_sub(view.brightness);
        let in_colour = colour.saturating_sub(view.colour);
        total += u64::from(in_brightness.max(in_colour));
    }
    total
}
