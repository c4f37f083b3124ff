use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use super::report::{Level, coin_flip_sort};
use super::*;
use crate::Seed;
use crate::testing::is_uniform;

/// The fewest swaps that turn one list into another, by trying them all, nearest first.
fn search(from: Vec<usize>, goal: &[usize]) -> usize {
    let (mut seen, mut queue) = (HashSet::from([from.clone()]), VecDeque::from([(from, 0)]));
    loop {
        let (list, swaps) = queue.pop_front().unwrap();
        if list == goal {
            return swaps;
        }
        for [a, b] in (0..list.len()).array_combinations() {
            let mut next = list.clone();
            next.swap(a, b);
            queue.extend(seen.insert(next.clone()).then_some((next, swaps + 1)));
        }
    }
}

#[test]
fn scrambles_are_uniform_over_all_but_the_solved_one_unlike_a_coin_flip_sort() {
    let grid = Grid::new(2).unwrap();
    assert!(is_uniform(23, |rng| {
        let scramble = Arrangement::scrambled(grid, rng);
        assert_ne!(scramble.tiles(), [0, 1, 2, 3]);
        assert_eq!(scramble.fewest_swaps(), search(scramble.tiles().to_vec(), &[0, 1, 2, 3]));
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
fn a_level_never_starts_out_looking_finished() {
    let (grid, looks) = (Grid::new(2).unwrap(), [0, 0, 0, 3]);
    assert!(is_uniform(18, |rng| {
        let level = Level::new(grid, &looks, rng).unwrap();
        assert_ne!(level.start.tiles()[3], 3);
        level.start
    }));
    assert!(Level::new(grid, &[0; 4], &mut Seed::from(1).rng(1)).is_none());
}

#[test]
fn the_fewest_swaps_allow_for_tiles_that_look_alike() {
    for (looks, number) in
        [[0, 0, 0, 0, 0, 0, 1, 2, 3], [0, 0, 0, 1, 1, 1, 2, 2, 2], [0, 0, 1, 1, 2, 2, 3, 3, 4]]
            .into_iter()
            .cartesian_product(1..25)
    {
        let level =
            Level::new(Grid::new(3).unwrap(), &looks, &mut Seed::from(1).rng(number)).unwrap();
        let shown = level.start.tiles().iter().map(|&tile| looks[tile]).collect();
        assert_eq!((level.fewest_swaps, level.is_proven), (search(shown, &looks), true));
    }
}

#[test]
fn a_search_too_large_to_finish_says_so() {
    let looks = (0..400).map(|tile| tile / 4).collect_vec();
    let level = Level::new(Grid::new(20).unwrap(), &looks, &mut Seed::from(1).rng(1)).unwrap();
    assert!(!level.is_proven && level.fewest_swaps < level.start.fewest_swaps());
}
