//! Tells early that a sweep is hopeless, by making a small part of it.
//!
//! A ship that reaches below the next row leaves a *spike* in the outline, at some column and
//! depth, and it is the combinations of spikes that make skylines many. So allow only one spike in
//! three, chosen at random, and sweep. A skyline with four spikes then has at best one chance in 81
//! of being met, and so one that is met stands for 81. On average the total can only fall short of
//! the true number, since a skyline is also lost when all the paths to it are.

use std::mem;

use super::skyline::{Filling, Outline, ShipsLeft};
use crate::Seed;
use crate::hash::QuickMap;

/// One spike in this many is allowed.
const ONE_IN: usize = 3;

/// Whether there are far more than `most` skylines. Two samples must both say so, and by a wide
/// margin, so that luck refuses nothing that could be counted.
pub fn is_hopeless(filling: &Filling, most: usize) -> bool {
    let far_more = most + most / 2;
    (1..=2).all(|sample| forecast(filling, sample, far_more) > far_more)
}

/// Roughly how many skylines there are, or fewer. It stops once that is past `enough`.
/// Each number of a `sample` allows other spikes.
pub fn forecast(filling: &Filling, sample: u64, enough: usize) -> usize {
    let spikes = Spikes::choose(filling, sample);
    let mut total = 0usize;
    let mut layers = vec![QuickMap::<Outline, Vec<ShipsLeft>>::default(); filling.end() + 1];
    layers[0].insert(Outline::default(), vec![filling.fleet]);
    for cell in 0..filling.end() {
        for (outline, mut fleets) in mem::take(&mut layers[cell]) {
            fleets.sort();
            fleets.dedup();
            let skylines = spikes.stands_for(&outline, cell).saturating_mul(fleets.len());
            total = total.saturating_add(skylines);
            filling.moves(cell, &outline, fleets.iter().copied(), |next| {
                let mut moved = fleets.iter().filter_map(|&left| next.after(left)).peekable();
                if moved.peek().is_some() && spikes.stands_for(&next.outline, next.cell) > 0 {
                    layers[next.cell].entry(next.outline).or_default().extend(moved);
                }
            });
        }
        if total > enough {
            break;
        }
    }
    total
}

/// The spikes that one sample allows.
struct Spikes {
    width: usize,
    /// For each depth and column, how many spikes one there stands for: 0 if it is not allowed.
    worth: Vec<Vec<usize>>,
}

impl Spikes {
    fn choose(filling: &Filling, sample: u64) -> Spikes {
        let width = filling.width;
        let mut rng = Seed::from(0).rng(sample);
        let mut worth = vec![vec![0; width.next_multiple_of(ONE_IN)]; filling.height + 1];
        for row in &mut worth {
            for columns in row.chunks_mut(ONE_IN) {
                columns[rng.below(ONE_IN as u64) as usize] = ONE_IN;
            }
        }
        // Every path must cover the hits, so the spikes that do are all allowed.
        for (cell, pieces) in filling.pieces.iter().enumerate() {
            for piece in pieces {
                if piece.hits > 0 {
                    worth[cell / width + piece.height][cell % width] = 1;
                }
            }
        }
        Spikes { width, worth }
    }

    /// How many outlines this one stands for, when its first undecided cell is `cell`.
    fn stands_for(&self, outline: &Outline, cell: usize) -> usize {
        let next_row = cell / self.width + 1;
        let mut outlines = 1usize;
        for column in 0..self.width {
            let depth = usize::from(outline[column]);
            // A ship and its margin are two columns of one depth, and make one spike.
            let is_continued = column > 0 && outline[column - 1] == outline[column];
            if depth > next_row && !is_continued {
                outlines = outlines.saturating_mul(self.worth[depth][column]);
            }
        }
        outlines
    }
}
