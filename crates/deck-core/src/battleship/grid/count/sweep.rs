//! Counts the paths to every skyline, cell by cell.
//!
//! Skylines with the same outline have the same moves, so they are kept and moved together.

use std::hash::BuildHasher;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::{array, mem};

use super::forecast::is_hopeless;
use super::skyline::{FINISHED, Filling, Outline, ShipsLeft};
use super::threads::{NO_PANICS, in_parallel};
use crate::battleship::Position;
use crate::hash::{QuickHashing, QuickMap};
use crate::text::grouped;

/// The most skylines that any sweep may find.
pub const MOST_SKYLINES: usize = 10_000_000;
/// A sweep that has found this many skylines pauses to ask whether it can finish.
const WORTH_FORECASTING: usize = 200_000;
/// The skylines that may be waiting their turn at once, which bounds the memory.
const MOST_WAITING: usize = 4_000_000;
/// A cell's outlines are split by hash, so that threads seldom want the same part.
const SHARDS: usize = 32;
/// Fewer outlines than this are done before a thread could start.
const WORTH_THREADS: usize = 1000;

/// A thread reports its finds this many at a time, so that threads seldom meet at the total.
const FINDS_IN_A_REPORT: usize = 1000;

/// One of the skylines that share an outline.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub left: ShipsLeft,
    /// The paths that reach it, until `numbering` replaces that with the ways to finish from it.
    pub ways: u128,
}

/// The skylines that share an outline, sorted by their ships left.
pub type Counts = Vec<Count>;
type Shard = QuickMap<Outline, Counts>;

/// The skylines whose first undecided cell is the same.
#[derive(Clone, Debug)]
pub struct Layer {
    pub shards: Vec<Shard>,
}

impl Layer {
    /// The skylines that have this outline.
    pub fn counts(&self, outline: &Outline) -> &[Count] {
        self.shards[shard_of(outline)].get(outline).map_or(&[], Vec::as_slice)
    }

    /// How many skylines there are.
    pub fn skylines(&self) -> usize {
        self.shards.iter().flat_map(Shard::values).map(Vec::len).sum()
    }

    /// How many of the position's threads are worth starting.
    pub fn threads(&self, position: &Position) -> usize {
        let outlines: usize = self.shards.iter().map(Shard::len).sum();
        if outlines < WORTH_THREADS { 1 } else { position.threads }
    }
}

fn shard_of(outline: &Outline) -> usize {
    // The table itself uses the lowest and the highest bits.
    (QuickHashing::default().hash_one(outline) >> 32) as usize % SHARDS
}

/// The number of layouts, or the limit in the way.
pub fn count(position: &Position, most_skylines: usize) -> Result<u128, String> {
    let mut layouts = 0;
    sweep(position, most_skylines, |layer| layouts = layouts_in(&layer))?;
    Ok(layouts)
}

/// The paths to the finish, given the last layer.
pub fn layouts_in(last: &Layer) -> u128 {
    last.counts(&FINISHED).first().map_or(0, |count| count.ways)
}

/// Hands each cell's layer to `passed` once its paths are counted, and last of all the finish.
/// An error names the limit in the way.
pub fn sweep(
    position: &Position,
    most_skylines: usize,
    mut passed: impl FnMut(Layer),
) -> Result<Filling, String> {
    let Some(filling) = Filling::new(position) else {
        return Err(too_many(most_skylines.min(MOST_WAITING)));
    };
    let waiting = Waiting::new(&filling);
    let mut skylines_passed = 0;
    let mut has_forecast = false;
    for cell in 0..=filling.end() {
        let layer = waiting.take(cell);
        let most = most_skylines.min(skylines_passed + MOST_WAITING);
        if cell < filling.end() {
            in_parallel(layer.threads(position), layer.shards.iter(), |shard| {
                waiting.advance(&filling, cell, shard, most)
            });
        }
        let found = waiting.found.load(Relaxed);
        if found > most && most == most_skylines {
            return Err(too_many(most_skylines));
        }
        if found > most {
            return Err(too_many(MOST_WAITING) + " at once");
        }
        if waiting.has_overflowed.load(Relaxed) {
            return Err("a count passes the limit of 2^128".into());
        }
        if !has_forecast && found > WORTH_FORECASTING {
            has_forecast = true;
            if is_hopeless(&filling, MOST_SKYLINES) {
                return Err(too_many(most_skylines));
            }
        }
        skylines_passed += layer.skylines();
        passed(layer);
    }
    Ok(filling)
}

fn too_many(limit: usize) -> String {
    format!("it passes the limit of {} partly filled boards", grouped(limit))
}

/// The layers still to come. Sums do not depend on their order, so threads change nothing.
struct Waiting {
    layers: Vec<[Mutex<Shard>; SHARDS]>,
    /// All the skylines so far, those of earlier layers too.
    found: AtomicUsize,
    has_overflowed: AtomicBool,
}

impl Waiting {
    /// The start of a sweep, where one path reaches the empty board.
    fn new(filling: &Filling) -> Waiting {
        let mut layers: Vec<[Mutex<Shard>; SHARDS]> = Vec::new();
        layers.resize_with(filling.end() + 1, || array::from_fn(|_| Mutex::default()));
        // If every ship is sunk, the empty board is already finished.
        let first = if filling.fleet == 0 { filling.end() } else { 0 };
        let empty = Outline::default();
        let shard = layers[first][shard_of(&empty)].get_mut().expect(NO_PANICS);
        shard.insert(empty, vec![Count { left: filling.fleet, ways: 1 }]);
        Waiting { layers, found: AtomicUsize::new(1), has_overflowed: AtomicBool::new(false) }
    }

    /// Takes out a cell's layer, to which no more paths will come.
    fn take(&self, cell: usize) -> Layer {
        let mut shards = Vec::with_capacity(SHARDS);
        for shard in &self.layers[cell] {
            shards.push(mem::take(&mut *shard.lock().expect(NO_PANICS)));
        }
        Layer { shards }
    }

    /// Makes every move from a shard's skylines, unless more than `most` have been found.
    fn advance(&self, filling: &Filling, cell: usize, shard: &Shard, most: usize) {
        let mut moved = Counts::new();
        let mut merged = Counts::new();
        let mut unreported = 0;
        for (outline, counts) in shard {
            filling.moves(cell, outline, counts.iter().map(|count| count.left), |next| {
                moved.clear();
                for count in counts {
                    if let Some(left) = next.after(count.left) {
                        moved.push(Count { left, ways: count.ways });
                    }
                }
                if moved.is_empty() {
                    return;
                }
                let shard = &self.layers[next.cell][shard_of(&next.outline)];
                let mut shard = shard.lock().expect(NO_PANICS);
                let there = shard.entry(next.outline).or_default();
                self.merge(there, &moved, &mut merged);
                unreported += merged.len() - there.len();
                // These lists are most of the memory, so each gets just the room that it needs.
                there.clear();
                there.reserve_exact(merged.len());
                there.extend_from_slice(&merged);
            });
            if unreported > FINDS_IN_A_REPORT {
                let found_before = self.found.fetch_add(unreported, Relaxed);
                unreported = 0;
                if found_before > most {
                    return;
                }
            }
        }
        self.found.fetch_add(unreported, Relaxed);
    }

    /// Merges two sorted lists into `sum`, adding up the paths of a skyline that is in both.
    #[inline]
    fn merge(&self, mut old: &[Count], new: &[Count], sum: &mut Counts) {
        sum.clear();
        for &Count { left, mut ways } in new {
            while let [first, rest @ ..] = old
                && first.left <= left
            {
                if first.left < left {
                    sum.push(*first);
                } else if let Some(both) = ways.checked_add(first.ways) {
                    ways = both;
                } else {
                    self.has_overflowed.store(true, Relaxed);
                }
                old = rest;
            }
            sum.push(Count { left, ways });
        }
        sum.extend_from_slice(old);
    }
}
