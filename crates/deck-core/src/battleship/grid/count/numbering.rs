//! Goes back over a sweep, to learn how many layouts each skyline leads to.
//!
//! That is enough to find a layout from its number. And the layouts that make a move are the
//! paths to it times the endings after it, which gives the map.

use std::sync::Mutex;

use super::skyline::{Filling, Move, Outline, ShipsLeft};
use super::sweep::{Counts, Layer, layouts_in, sweep};
use super::threads::{NO_PANICS, in_parallel};
use crate::Rng;
use crate::battleship::grid::map::Tally;
use crate::battleship::{Position, Ship};

/// For each skyline that leads to a layout, how many layouts it leads to.
#[derive(Clone, Debug)]
pub struct Numbering {
    filling: Filling,
    endings: Vec<Layer>,
    pub tally: Tally,
}

impl Numbering {
    /// An error names the limit in the way.
    pub fn new(position: &Position, most_skylines: usize) -> Result<Numbering, String> {
        let mut layers = Vec::new();
        let filling = sweep(position, most_skylines, |layer| layers.push(layer))?;
        let board = position.board;
        let finish = &mut layers[filling.end()];
        let mut tally = Tally { layouts: layouts_in(finish), covered: vec![0; board.area()] };
        // A finished layout has one ending: to do nothing more.
        for counts in finish.shards.iter_mut().flat_map(|shard| shard.values_mut()) {
            counts[0].ways = 1;
        }

        for (cell, pieces) in filling.pieces.iter().enumerate().rev() {
            let (earlier, later) = layers.split_at_mut(cell + 1);
            let step = StepBack { filling: &filling, cell, later };
            let layouts_by_piece = step.over(&mut earlier[cell], position);
            for (piece, layouts) in pieces.iter().zip(layouts_by_piece) {
                let Some(ship) = piece.ship else { continue };
                for index in ship.indices(board) {
                    tally.covered[index] += layouts;
                }
            }
        }
        Ok(Numbering { filling, endings: layers, tally })
    }

    /// Draws a layout's number and follows the counts to it. Each ship comes with the
    /// number of layouts still possible once it is placed.
    pub fn draw(&self, rng: &mut Rng) -> Vec<(Ship, u128)> {
        let mut number = rng.below_wide(self.tally.layouts);
        let mut cell = 0;
        let mut outline = Outline::default();
        let mut left = self.filling.fleet;
        let mut ships = Vec::new();
        while left != 0 {
            let pieces = &self.filling.pieces[cell];
            // The moves share out the numbers in turn, each taking as many as it has endings.
            let mut chosen = None;
            self.filling.moves(cell, &outline, [left].into_iter(), |next| {
                if chosen.is_some() {
                    return;
                }
                let Some(left_after) = next.after(left) else { return };
                // Water is the last choice, so it needs no looking up.
                let is_water = pieces[next.piece].ship.is_none();
                let endings = if is_water { u128::MAX } else { self.endings(&next, left_after) };
                if number < endings {
                    chosen = Some((next, left_after, endings));
                } else {
                    number -= endings;
                }
            });
            let (next, left_after, endings) =
                chosen.expect("the moves' endings add up to the skyline's");
            if let Some(ship) = pieces[next.piece].ship {
                ships.push((ship, endings));
            }
            cell = next.cell;
            outline = next.outline;
            left = left_after;
        }
        ships
    }

    /// The ways to finish after a move, with these ships `left`.
    fn endings(&self, next: &Move, left: ShipsLeft) -> u128 {
        let counts = self.endings[next.cell].counts(&next.outline);
        counts.iter().find(|count| count.left == left).map_or(0, |count| count.ways)
    }
}

/// The work at one cell, when the layers after it already hold endings.
struct StepBack<'a> {
    filling: &'a Filling,
    cell: usize,
    later: &'a [Layer],
}

impl StepBack<'_> {
    /// Turns a layer's paths into endings, and gives the layouts that have each piece here.
    fn over(&self, layer: &mut Layer, position: &Position) -> Vec<u128> {
        let pieces = self.filling.pieces[self.cell].len();
        let totals = Mutex::new(vec![0; pieces]);
        in_parallel(layer.threads(position), layer.shards.iter_mut(), |shard| {
            let mut layouts = vec![0; pieces];
            let mut endings = Vec::new();
            shard.retain(|outline, counts| {
                self.find_endings(outline, counts, &mut endings, &mut layouts);
                for (count, &ways) in counts.iter_mut().zip(&endings) {
                    count.ways = ways;
                }
                // A dead end is never needed again.
                counts.retain(|count| count.ways > 0);
                !counts.is_empty()
            });
            let mut totals = totals.lock().expect(NO_PANICS);
            for (total, layouts) in totals.iter_mut().zip(layouts) {
                *total += layouts;
            }
        });
        totals.into_inner().expect(NO_PANICS)
    }

    /// Fills `endings` for each skyline of one outline, and adds to each piece's `layouts`.
    fn find_endings(
        &self,
        outline: &Outline,
        paths: &Counts,
        endings: &mut Vec<u128>,
        layouts: &mut [u128],
    ) {
        endings.clear();
        endings.resize(paths.len(), 0);
        self.filling.moves(self.cell, outline, paths.iter().map(|count| count.left), |next| {
            // Both lists are in order, so one walk along each pairs them up.
            let mut there = self.later[next.cell - self.cell - 1].counts(&next.outline);
            for (here, endings) in paths.iter().zip(&mut *endings) {
                let Some(left) = next.after(here.left) else { continue };
                while let [passed, rest @ ..] = there
                    && passed.left < left
                {
                    there = rest;
                }
                if let Some(reached) = there.first()
                    && reached.left == left
                {
                    *endings += reached.ways;
                    layouts[next.piece] += here.ways * reached.ways;
                }
            }
        });
    }
}
