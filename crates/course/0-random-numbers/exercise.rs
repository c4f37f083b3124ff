//! Exercise 0: mend `below_100`, so that every number is equally likely.
//!
//! Mark it with: cargo test -q --example exercise-0 -- --ignored

use deck_core::Rng;

/// A number from 0 to 99. Take your luck only from `rng.below(256)`, which is one random byte.
fn below_100(rng: &mut Rng) -> u64 {
    let byte = rng.below(256);
    byte % 100
}

fn main() {
    let mut rng = course::seed().rng(1);
    let mut counts = [0; 100];
    for _ in 0..1_000_000 {
        counts[below_100(&mut rng) as usize] += 1;
    }
    for number in 0..100 {
        println!("{number:2} {}", "#".repeat(counts[number] / 200));
    }
}

#[test]
#[ignore = "add `-- --ignored` to mark the exercise"]
fn every_number_is_equally_likely() {
    let mut rng = deck_core::Seed::from(1).rng(1);
    let mut counts = [0; 100];
    for _ in 0..1_000_000 {
        let number = below_100(&mut rng);
        assert!(number < 100, "{number} is not from 0 to 99");
        counts[number as usize] += 1;
    }
    // Luck moves a count by about 100, and hardly ever by 600.
    for number in 0..100 {
        let count = counts[number];
        assert!(9_400 < count && count < 10_600, "{number} came up {count} times, not about 10000");
    }
}
