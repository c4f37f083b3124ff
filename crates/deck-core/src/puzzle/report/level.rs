//! A level of the game, where tiles that look alike can stand in for each other.

use std::iter::repeat_with;

use itertools::Itertools;

use crate::Rng;
use crate::puzzle::{Arrangement, Grid};

/// How many steps the search for the fewest swaps may take before it settles for the best so far.
const MOST_STEPS: usize = 3000;

/// A misplaced tile: the look that its place wants, and the look that it has.
type Arrow = (usize, usize);

/// Where a level starts, and what it takes to finish.
pub struct Level {
    /// The tiles at the start.
    pub start: Arrangement,
    /// The fewest swaps found that make the picture look whole.
    pub fewest_swaps: usize,
    /// Whether no fewer will do. With many groups of look-alikes that is too hard to prove.
    pub is_proven: bool,
}

impl Level {
    /// Tiles look alike if their entries in `looks` are equal. If all are, there is no level.
    pub fn new(grid: Grid, looks: &[usize], rng: &mut Rng) -> Option<Level> {
        if looks.iter().all_equal() {
            return None;
        }
        let arrows = |start: &Arrangement| {
            let every =
                looks.iter().zip(start.tiles()).map(|(&wanted, &tile)| (wanted, looks[tile]));
            every.filter(|(wanted, shown)| wanted != shown).collect_vec()
        };
        // Some tile differs, so at most a third of all scrambles look finished.
        let start = repeat_with(|| Arrangement::scrambled(grid, rng))
            .find(|start| !arrows(start).is_empty())?;
        let mut search = Search { steps: 0, is_complete: true };
        let fewest_swaps = search.fewest_swaps(arrows(&start));
        Some(Level { start, fewest_swaps, is_proven: search.is_complete })
    }
}

struct Search {
    steps: usize,
    is_complete: bool,
}

impl Search {
    /// Swaps one misplaced tile to each place that wants it, in turn, and keeps the best.
    fn fewest_swaps(&mut self, mut arrows: Vec<Arrow>) -> usize {
        if arrows.is_empty() {
            return 0;
        }
        self.steps += 1;
        arrows.sort_unstable();
        let exists = |arrow: Arrow| arrows.binary_search(&arrow).is_ok();
        // A swap that puts two tiles right is never a mistake.
        let (moving, mut targets) =
            match arrows.iter().find(|&&(wanted, shown)| exists((shown, wanted))) {
                Some(&(wanted, shown)) => ((wanted, shown), vec![(shown, wanted)]),
                None => fewest_choices(&arrows),
            };
        // Best first: a target that sets up such a swap.
        targets.sort_by_key(|&(_, shown)| !exists((shown, moving.0)));
        // Where there is a choice, every ring has three tiles or more, and saves one swap.
        let lower_bound = arrows.len() - arrows.len() / 3;

        let mut best = usize::MAX;
        for target in targets {
            if best == lower_bound {
                break;
            } else if best < usize::MAX && self.steps > MOST_STEPS {
                self.is_complete = false;
                break;
            }
            let mut rest = arrows.clone();
            for used in [moving, target] {
                rest.remove(rest.partition_point(|&arrow| arrow < used));
            }
            rest.extend(Some((moving.0, target.1)).filter(|(wanted, shown)| wanted != shown));
            best = best.min(1 + self.fewest_swaps(rest));
        }
        best
    }
}

/// The misplaced tile with the fewest different places to go, and those places. A tile
/// with no twin has only one. The arrows must be sorted.
fn fewest_choices(arrows: &[Arrow]) -> (Arrow, Vec<Arrow>) {
    let by_wanted = arrows.chunk_by(|a, b| a.0 == b.0);
    let targets = by_wanted.min_by_key(|places| places.iter().dedup().count()).unwrap_or_default();
    let moving = arrows.iter().find(|(_, shown)| *shown == targets[0].0);
    (*moving.expect("a wanted tile is somewhere"), targets.iter().copied().dedup().collect())
}
