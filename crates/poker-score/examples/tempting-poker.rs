//! Lesson 4's tempting attempt. It passes b519's sample, and it is WRONG.

use std::io;

fn main() -> io::Result<()> {
    for line in io::stdin().lines().skip(1) {
        let hand: Vec<usize> = line?.split_whitespace().flat_map(str::parse).collect();
        println!("{}", score(&hand));
    }
    Ok(())
}

fn score(hand: &[usize]) -> usize {
    let mut ranks: Vec<usize> = hand.iter().map(|card| card % 13).collect();
    ranks.sort();
    let mut matches = 0;
    for first in 0..ranks.len() {
        for second in 0..first {
            matches += usize::from(ranks[first] == ranks[second]);
        }
    }
    let is_straight = matches == 0 && (ranks[4] - ranks[0] == 4 || ranks == [0, 1, 10, 11, 12]);
    let is_suited = hand.iter().all(|card| card / 13 == hand[0] / 13);
    match matches {
        0 if is_straight && is_suited => 7,
        0 if is_straight => 4,
        4 => 5,
        _ => matches,
    }
}
