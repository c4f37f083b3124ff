//! The fewest swaps that make a picture look whole, when tiles can stand in for each other.

use itertools::Itertools;

use super::likeness::Likeness;

/// How many steps a search may take before it settles for the best so far.
const MOST_STEPS: usize = 3000;
/// How many tries [`try_everything`] may make, once divided by the cube of the number of tiles.
/// A million finish any puzzle of nine, and a large one is not worth a long wait.
const MOST_TRIES: usize = 1_000_000 * 9 * 9 * 9;

/// A place that holds a tile of the wrong group. Tiles of one group can stand in for each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    /// The group of the tile that belongs there.
    wanted: usize,
    /// The group of the tile that lies there.
    shown: usize,
}

impl Misfit {
    /// The misfit with which one swap puts both right.
    fn opposite(self) -> Misfit {
        Misfit { wanted: self.shown, shown: self.wanted }
    }
}

/// The fewest swaps found for these tiles, and whether no fewer will do.
pub fn fewest_swaps(likeness: &Likeness, tiles: &[usize]) -> (usize, bool) {
    let groups = likeness.groups();
    let mut misfits = Vec::new();
    for (place, &tile) in tiles.iter().enumerate() {
        if groups[place] != groups[tile] {
            misfits.push(Misfit { wanted: groups[place], shown: groups[tile] });
        }
    }
    let mut search = Search { steps: 0, is_complete: true };
    let mut best = search.fewest_swaps(misfits);
    let mut pairs = (0..tiles.len()).array_combinations();
    let groups_tell_all = pairs.all(|[a, b]| likeness.are_alike(a, b) == (groups[a] == groups[b]));
    if groups_tell_all {
        return (best, search.is_complete);
    }
    // In a gradient a tile also resembles some outside its group, which may save swaps.
    let mut tries_left = MOST_TRIES / tiles.len().pow(3);
    try_everything(likeness, &mut tiles.to_vec(), 0, &mut best, &mut tries_left);
    (best, tries_left > 0)
}

/// Fills the last place with each tile that may lie there, in turn, and goes on to the rest.
fn try_everything(
    likeness: &Likeness,
    tiles: &mut [usize],
    swaps: usize,
    best: &mut usize,
    tries_left: &mut usize,
) {
    // A swap mends two places at most.
    if *tries_left == 0 || swaps + likeness.misplaced(tiles).div_ceil(2) >= *best {
        return;
    }
    *tries_left -= 1;
    let Some(last) = tiles.len().checked_sub(1) else {
        *best = swaps;
        return;
    };
    for place in (0..=last).rev() {
        if likeness.are_alike(tiles[place], last) {
            tiles.swap(place, last);
            let swaps = if place == last { swaps } else { swaps + 1 };
            try_everything(likeness, &mut tiles[..last], swaps, best, tries_left);
            tiles.swap(place, last);
        }
    }
}

/// The search among groups of interchangeable tiles.
struct Search {
    steps: usize,
    is_complete: bool,
}

impl Search {
    /// Swaps one misplaced tile to each place that wants it, in turn, and keeps the best.
    fn fewest_swaps(&mut self, mut misfits: Vec<Misfit>) -> usize {
        if misfits.is_empty() {
            return 0;
        }
        self.steps += 1;
        misfits.sort_unstable();
        // A swap that puts two tiles right is never a mistake.
        let (moving, mut targets) =
            match misfits.iter().find(|misfit| has(&misfits, misfit.opposite())) {
                Some(&misfit) => (misfit, vec![misfit.opposite()]),
                None => fewest_choices(&misfits),
            };
        // Try first the targets that set up such a swap. `false` sorts before `true`.
        targets.sort_by_key(|&target| !has(&misfits, left_behind(moving, target).opposite()));
        // Where there is a choice, every cycle has three tiles or more, and saves one swap.
        let lower_bound = misfits.len() - misfits.len() / 3;

        let mut best = usize::MAX;
        for target in targets {
            if best == lower_bound {
                break;
            }
            if best < usize::MAX && self.steps > MOST_STEPS {
                self.is_complete = false;
                break;
            }
            let mut rest = misfits.clone();
            for swapped in [moving, target] {
                rest.remove(rest.partition_point(|&misfit| misfit < swapped));
            }
            let left = left_behind(moving, target);
            if left.wanted != left.shown {
                rest.push(left);
            }
            best = best.min(1 + self.fewest_swaps(rest));
        }
        best
    }
}

fn has(sorted: &[Misfit], misfit: Misfit) -> bool {
    sorted.binary_search(&misfit).is_ok()
}

/// What the `moving` tile's place becomes, once that tile has been swapped with the `target`'s.
fn left_behind(moving: Misfit, target: Misfit) -> Misfit {
    Misfit { wanted: moving.wanted, shown: target.shown }
}

/// The misplaced tile with the fewest different places to go, and those places. A tile
/// with no twin has only one.
fn fewest_choices(sorted: &[Misfit]) -> (Misfit, Vec<Misfit>) {
    let by_wanted = sorted.chunk_by(|one, next| one.wanted == next.wanted);
    let targets = by_wanted.min_by_key(|places| places.iter().dedup().count()).unwrap_or_default();
    let moving = sorted.iter().find(|misfit| misfit.shown == targets[0].wanted);
    (*moving.expect("a wanted tile is somewhere"), targets.iter().copied().dedup().collect())
}
