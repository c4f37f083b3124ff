//! Lesson 0: draw 10,000 numbers from 0 to 99, and say which came up most.

fn main() {
    let mut rng = course::seed().rng(1);

    let mut counts = [0; 100];
    for _ in 0..10_000 {
        counts[rng.below(100) as usize] += 1;
    }

    let mut highest = 0;
    for count in counts {
        if count > highest {
            highest = count;
        }
    }

    // Numbers can tie for the lead, so look at them all.
    for number in 0..100 {
        if counts[number] == highest {
            println!("{number} came up {highest} times");
        }
    }
}
