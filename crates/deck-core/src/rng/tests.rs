use itertools::Itertools;

use super::*;
use crate::Seed;
use crate::testing::is_uniform;

/// Format 1's shuffle with no tricks: one draw a batch, taken apart by division.
fn plain_shuffle(rng: &mut Rng, len: u64) -> Vec<u64> {
    let mut items = (0..len).collect_vec();
    let mut batches: Vec<Vec<u64>> = Vec::new();
    for bound in (2..=len).rev() {
        match batches.last_mut() {
            Some(batch) if batch.iter().product::<u64>() <= (1 << 56) / bound => batch.push(bound),
            _ => batches.push(vec![bound]),
        }
    }
    for batch in batches {
        let mut product = batch.iter().product();
        let mut drawn = rng.below(product);
        for bound in batch {
            product /= bound;
            items.swap((len - bound) as usize, (len - bound + drawn / product) as usize);
            drawn %= product;
        }
    }
    items
}

#[test]
fn batching_and_the_sparse_list_match_the_plain_shuffle() {
    for (len, number) in (0..140).chain([16_385]).cartesian_product(1..40) {
        let seed = Seed::from(1);
        let plain = plain_shuffle(&mut seed.rng(number), len);
        let mut items = (0..len).collect_vec();
        seed.rng(number).shuffle(&mut items);
        assert_eq!(items, plain);
        let count = len.min(number * 3);
        assert_eq!(seed.rng(number).choose(count, len).unwrap(), plain[..count as usize]);
    }
}

/// The top of a number and its remainder: a careless draw is uneven in one or the other.
fn cell(drawn: u64) -> (u64, u64) {
    (drawn >> 62, drawn % 3)
}

#[test]
fn the_bounded_draw_is_uniform_where_the_shortcuts_are_not() {
    let bound = 3 << 62;
    assert!(is_uniform(9, |rng| cell(rng.below(bound))));
    assert!(!is_uniform(9, |rng| cell(rng.stream.next() % bound)));
    assert!(!is_uniform(9, |rng| cell(scale(rng.stream.next(), bound).0)));
    assert!(is_uniform(9, |rng| cell(rng.choose(1, bound).unwrap()[0])));
    assert!(is_uniform(3, |rng| rng.below_wide(3 << 126) >> 126));
    assert!(is_uniform(5, |rng| rng.below_wide(5)));
}

#[test]
fn every_order_is_equally_likely_unless_cards_swap_with_any_place() {
    assert!(is_uniform(120, |rng| {
        let mut items = [0, 1, 2, 3, 4];
        rng.shuffle(&mut items);
        items
    }));
    assert!(!is_uniform(120, |rng| {
        let mut items = [0, 1, 2, 3, 4];
        for here in 0..5 {
            items.swap(here, rng.below(5) as usize);
        }
        items
    }));
}

#[test]
fn every_choice_is_equally_likely_unless_a_clash_takes_the_next_free_number() {
    assert!(is_uniform(120, |rng| rng.choose(3, 6).unwrap()));
    assert!(is_uniform(24, |rng| rng.choose(4, 4).unwrap()));
    assert!(!is_uniform(120, |rng| {
        let mut chosen = Vec::new();
        for _ in 0..3 {
            let mut number = rng.below(6);
            while chosen.contains(&number) {
                number = (number + 1) % 6;
            }
            chosen.push(number);
        }
        chosen
    }));
}

#[test]
fn choices_at_the_edges() {
    let mut rng = Seed::from(1).rng(1);
    assert_eq!(rng.choose(0, 0), Ok(vec![]));
    assert!(rng.choose(1000, u64::MAX).unwrap().iter().all_unique());
    assert!(rng.choose(3, 2).is_err());
    assert!(rng.choose(MOST_CHOSEN + 1, u64::MAX).is_err());
}
