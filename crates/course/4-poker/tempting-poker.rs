//! Lesson 4's tempting attempt. It passes b519's sample, and it is WRONG.

fn main() {
    for hand in course::read_hands() {
        println!("{}", score(hand));
    }
}

fn score(hand: [usize; 5]) -> usize {
    let mut ranks = [0; 5];
    let mut is_suited = true;
    let mut matches = 0;
    for place in 0..5 {
        ranks[place] = hand[place] % 13;
        if hand[place] / 13 != hand[0] / 13 {
            is_suited = false;
        }
        for earlier in 0..place {
            if ranks[earlier] == ranks[place] {
                matches += 1;
            }
        }
    }
    ranks.sort();
    if matches == 0 && (ranks[4] - ranks[0] == 4 || ranks == [0, 1, 10, 11, 12]) {
        return if is_suited { 7 } else { 4 };
    }
    // Two cards match in 1 way, three in 3 and four in 6, so only a full house is out of step.
    if matches == 4 { 5 } else { matches }
}
