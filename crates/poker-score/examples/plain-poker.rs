//! Lesson 4: score the poker hands of ZeroJudge b519.

use std::error::Error;
use std::io;

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers: Vec<usize> = Vec::new();
    for word in io::read_to_string(io::stdin())?.split_whitespace() {
        numbers.push(word.parse()?);
    }
    // The first number is the count, and the rest come in fives.
    if let [_count, cards @ ..] = &numbers[..] {
        for hand in cards.chunks(5) {
            println!("{}", score(hand));
        }
    }
    Ok(())
}

fn score(hand: &[usize]) -> u8 {
    // Cards count from 1 and arrays from 0, so subtract before dividing.
    let mut of_rank = [0; 13];
    let mut of_suit = [0; 4];
    for card in hand {
        of_rank[(card - 1) % 13] += 1;
        of_suit[(card - 1) / 13] += 1;
    }

    if is_straight(of_rank) {
        return if of_suit.contains(&5) { 7 } else { 4 };
    }
    // Which ranks match makes no difference, only the sizes of the two largest groups.
    of_rank.sort();
    match (of_rank[12], of_rank[11]) {
        (4, _) => 6,
        (3, 2) => 5,
        (3, _) => 3,
        (2, 2) => 2,
        (2, _) => 1,
        _ => 0,
    }
}

/// Tries all ten straights. In the last one, rank 13 is the ace again.
fn is_straight(of_rank: [usize; 13]) -> bool {
    for lowest in 0..10 {
        let mut found = 0;
        for rank in lowest..lowest + 5 {
            if of_rank[rank % 13] == 1 {
                found += 1;
            }
        }
        if found == 5 {
            return true;
        }
    }
    false
}
