use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use super::audit::coin_flip_sort;
use super::*;
use crate::testing::is_uniform;

/// The fewest swaps that reach a goal, by trying them all, nearest first.
pub fn search(from: Vec<usize>, is_goal: impl Fn(&[usize]) -> bool) -> usize {
    let mut seen = HashSet::from([from.clone()]);
    let mut queue = VecDeque::from([(from, 0)]);
    loop {
        let (list, swaps) = queue.pop_front().unwrap();
        if is_goal(&list) {
            return swaps;
        }
        for [a, b] in (0..list.len()).array_combinations() {
            let mut next = list.clone();
            next.swap(a, b);
            if seen.insert(next.clone()) {
                queue.push_back((next, swaps + 1));
            }
        }
    }
}

#[test]
fn scrambles_are_uniform_over_all_but_the_solved_one_unlike_a_coin_flip_sort() {
    let grid = Grid::new(2).unwrap();
    assert!(is_uniform(23, |rng| {
        let scramble = Arrangement::scrambled(grid, rng);
        assert_ne!(scramble.tiles(), [0, 1, 2, 3]);
        assert_eq!(scramble.fewest_swaps(), search(scramble.tiles().to_vec(), <[_]>::is_sorted));
        scramble
    }));
    assert!(!is_uniform(23, |rng| coin_flip_sort(grid, rng)));
}

#[test]
fn tiles_come_from_the_centred_square() {
    let cut = Grid::new(3).unwrap().cut(11, 20).unwrap();
    assert_eq!((cut.side(), cut.corner(0), cut.corner(5)), (3, (1, 5), (7, 8)));
    assert!(Grid::new(3).unwrap().cut(2, 900).is_err());
}

#[test]
fn the_chances_of_swaps_are_those_of_all_scrambles_of_nine_tiles() {
    // Stirling numbers of the first kind: the permutations with 8, 7, … 1 cycles.
    let scrambles = [0, 36, 546, 4536, 22449, 67284, 118124, 109584, 40320];
    for (chance, count) in swap_chances(Grid(3)).into_iter().zip_eq(scrambles) {
        assert!((chance - f64::from(count) / 362_879.0).abs() < 1e-15);
    }
}
