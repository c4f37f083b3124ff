//! Lesson 4: score the poker hands of ZeroJudge b519.

fn main() {
    for hand in course::read_hands() {
        println!("{}", score(hand));
    }
}

fn score(hand: [usize; 5]) -> usize {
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
    match [of_rank[12], of_rank[11]] {
        [4, _] => 6,
        [3, 2] => 5,
        [3, _] => 3,
        [2, 2] => 2,
        [2, _] => 1,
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
