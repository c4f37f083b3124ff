//! Counts the layouts of a few ships by trying each one's places in turn.
//!
//! The hits are covered first, since few places cover one. The last three ships are counted by
//! arithmetic on sets. Before any shot, the first ship tries only one of each set of places that
//! the board's symmetry makes alike.

use itertools::Itertools;

use super::places::{Kind, Places, Set, WORD_BITS, contains, members, remove};
use super::symmetry;
use crate::battleship::grid::map::Tally;
use crate::battleship::{Board, Position};

/// Each ship more costs a hundred times as much, unless a sinking ties it to a cell. With the limit
/// on steps, this many also keeps every count in 64 bits.
const MOST_SHIPS: usize = 5;
/// The last ships, whose places are counted together and not tried one by one.
const COUNTED_AT_ONCE: usize = 3;
/// About how many times less work there is before any shot, thanks to symmetry.
const SAVED_BY_SYMMETRY: u64 = 6;

/// Roughly the work of a count, in words of bits, if there are few enough ships.
pub fn steps(position: &Position) -> Option<u64> {
    let free = position.free_lengths();
    if free.len() > MOST_SHIPS {
        return None;
    }
    let places = free.iter().map(|&length| position.places(length).len() as u64).collect_vec();
    let tried_one_by_one: u64 = places.iter().rev().skip(COUNTED_AT_ONCE).product();
    let most = places.into_iter().max().unwrap_or(1);
    let for_the_last_ships = most * most.div_ceil(WORD_BITS as u64);
    let mut steps = tried_one_by_one * for_the_last_ships;
    if !position.has_shots() {
        steps /= SAVED_BY_SYMMETRY;
    }
    for (_, places) in position.tied_ships() {
        steps = steps.saturating_mul(places.len() as u64);
    }
    Some(steps)
}

/// The number of layouts.
pub fn count(position: &Position) -> u128 {
    run(position, false).layouts
}

/// The number of layouts, and how many cover each cell.
pub fn tally(position: &Position) -> Tally {
    run(position, true)
}

fn run(position: &Position, is_mapping: bool) -> Tally {
    let places = &Places::new(position);
    let mut search = Search { places, is_mapping, weight: 1, uses: vec![0; places.ships.len()] };
    if !position.has_shots() {
        return run_with_symmetry(position.board, search);
    }
    let hits = position.hits().filter_map(|hit| position.board.index(hit)).collect_vec();
    let layouts = search.count(&places.all, &places.fleet, &hits).into();
    Tally { layouts, covered: search.covered() }
}

/// Searches a board with no shots, which looks the same when it is turned or flipped.
fn run_with_symmetry(board: Board, mut search: Search) -> Tally {
    let places = search.places;
    let longest = &places.fleet[0];
    let mut layouts = 0;
    for place in members(&places.all, longest) {
        search.weight = places.ships[place].map_or(0, |ship| symmetry::weight(board, ship));
        if search.weight > 0 {
            let found = search.count_with(place, &places.all, &places.fleet[1..], &[]);
            layouts += search.weight * found;
        }
    }
    // Each layout was found once for each of its longest ships.
    let repeats = u128::from(ships_of(longest, &places.fleet));
    // The counts lean towards the places that were tried. Averaging each cell with its images
    // spreads them over the places that those stood for.
    let uneven = search.covered();
    let mut covered = Vec::new();
    for cell in board.cells() {
        let images = symmetry::images(board, cell);
        let indices = images.iter().filter_map(|&image| board.index(image));
        let sum: u128 = indices.map(|index| uneven[index]).sum();
        covered.push(sum / images.len() as u128 / repeats);
    }
    Tally { layouts: u128::from(layouts) / repeats, covered }
}

/// A search in progress.
struct Search<'a> {
    places: &'a Places,
    /// Whether `uses` must be right, which takes longer.
    is_mapping: bool,
    /// How many layouts each one that is found stands for.
    weight: u64,
    /// For each place, the layouts that have a ship there.
    uses: Vec<u64>,
}

impl Search<'_> {
    /// The ways to put the ships `left` in `open` places so that they cover the `hits`.
    fn count(&mut self, open: &Set, left: &[Kind], hits: &[usize]) -> u64 {
        let mut layouts = 0;
        if let Some(&hit) = hits.first() {
            let words = open.iter().zip(&self.places.covering[hit]);
            let covering = words.map(|(open, covering)| open & covering).collect_vec();
            for (kind, others) in each_kind(left) {
                for place in members(&covering, kind) {
                    layouts += self.count_with(place, open, &others, hits);
                }
            }
        } else if left.len() > COUNTED_AT_ONCE {
            let mut later = open.clone();
            for place in members(open, &left[0]) {
                // Another ship of this length takes only later places, so that no layout is found twice.
                remove(&mut later, place);
                layouts += self.count_with(place, &later, &left[1..], hits);
            }
        } else {
            layouts = self.count_the_last(open, left);
        }
        layouts
    }

    /// Gives one ship `place`, and counts the ways to put the `others` round it.
    fn count_with(&mut self, place: usize, open: &Set, others: &[Kind], hits: &[usize]) -> u64 {
        let words = open.iter().zip(&self.places.clashes[place]);
        let still_open = words.map(|(open, clashes)| open & !clashes).collect();
        let mut hits_left = hits.to_vec();
        hits_left.retain(|&hit| !contains(&self.places.covering[hit], place));
        let layouts = self.count(&still_open, others, &hits_left);
        self.uses[place] += self.weight * layouts;
        layouts
    }

    /// The ways to put up to three ships in `open` places. For each place of one ship, the ways
    /// to put the others round it are worked out, without trying them.
    fn count_the_last(&mut self, open: &Set, left: &[Kind]) -> u64 {
        let places = self.places;
        let mut layouts = 1;
        for (kind, others) in each_kind(left) {
            let mut pairs = match &others[..] {
                [first, second] => Some(Pairs::new(places, open, first, second)),
                _ => None,
            };
            let mut found = 0;
            for place in members(open, kind) {
                let ways = if let Some(pairs) = &mut pairs {
                    pairs.clear_of(place)
                } else if let Some(last) = others.first() {
                    places.clear_of(place, open, last)
                } else {
                    1
                };
                self.uses[place] += self.weight * ways;
                found += ways;
            }
            // Each layout was found once for each of its ships of this kind.
            layouts = found / ships_of(kind, left);
            // Any one kind gives the count. Only the map needs the uses of every kind's places.
            if !self.is_mapping {
                break;
            }
        }
        layouts
    }

    /// For each cell, the layouts that have a ship there.
    fn covered(&self) -> Vec<u128> {
        let mut covered = Vec::new();
        for covering in &self.places.covering {
            let every_kind = 0..covering.len();
            let uses = members(covering, &every_kind).map(|place| u128::from(self.uses[place]));
            covered.push(uses.sum());
        }
        covered
    }
}

/// The ways to put two ships in the open places.
struct Pairs<'a> {
    places: &'a Places,
    open: &'a Set,
    first: &'a Kind,
    second: &'a Kind,
    /// For each place of either ship, how many places it leaves the other.
    partners: Vec<u64>,
    /// All the pairs of places that do not clash.
    total: u64,
    /// Room in which [`Pairs::clear_of`] notes the open places that a third ship clashes with.
    near: Set,
}

impl<'a> Pairs<'a> {
    fn new(places: &'a Places, open: &'a Set, first: &'a Kind, second: &'a Kind) -> Pairs<'a> {
        let mut partners = vec![0; places.ships.len()];
        let mut total = 0;
        for place in members(open, first) {
            partners[place] = places.clear_of(place, open, second);
            total += partners[place];
        }
        if second != first {
            for place in members(open, second) {
                partners[place] = places.clear_of(place, open, first);
            }
        }
        Pairs { places, open, first, second, partners, total, near: open.clone() }
    }

    /// The pairs that a third ship leaves: all of them, less those whose first ship it clashes
    /// with, less those whose second, plus those taken away twice. Only the few places near it
    /// are looked at.
    #[inline]
    fn clear_of(&mut self, third: usize) -> u64 {
        let clashes = &self.places.clashes[third];
        for ((near, open), clashes) in self.near.iter_mut().zip(self.open).zip(clashes) {
            *near = open & clashes;
        }
        let lost_twice: u64 = members(&self.near, self.first)
            .map(|place| self.places.clear_of(place, &self.near, self.second))
            .sum();
        let pairs = self.total + lost_twice - self.lost(self.first) - self.lost(self.second);
        // Two ships of one length make each pair in both orders.
        if self.first == self.second { pairs / 2 } else { pairs }
    }

    /// The pairs whose ship of this kind is in one of the `near` places.
    #[inline]
    fn lost(&self, kind: &Kind) -> u64 {
        members(&self.near, kind).map(|place| self.partners[place]).sum()
    }
}

/// Each kind among the ships, with the ships that are left once one of it is taken.
fn each_kind(ships: &[Kind]) -> impl Iterator<Item = (&Kind, Vec<Kind>)> {
    let firsts = (0..ships.len()).filter(|&index| index == 0 || ships[index] != ships[index - 1]);
    firsts.map(|index| (&ships[index], [&ships[..index], &ships[index + 1..]].concat()))
}

/// How many of the ships are of this kind.
fn ships_of(kind: &Kind, ships: &[Kind]) -> u64 {
    ships.iter().filter(|&other| other == kind).count() as u64
}
