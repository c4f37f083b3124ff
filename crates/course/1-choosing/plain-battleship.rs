//! Lesson 1: five ships go into twenty slots, with every layout equally likely.

fn main() {
    let mut rng = course::seed().rng(1);

    let mut free_slots = Vec::new();
    for slot in 0..20 {
        free_slots.push(slot);
    }

    // Each slot holds the number of its ship, or 0.
    let mut board = [0; 20];
    for ship in 1..=5 {
        // Drawing from the free slots alone means that no draw can clash.
        let choice = rng.below(free_slots.len() as u64) as usize;
        // The last free slot moves into the hole, so nothing else has to shift.
        let slot = free_slots.swap_remove(choice);
        board[slot] = ship;
    }

    println!("Final board layout:");
    for ship in board {
        print!("{ship}\t");
    }
    println!();
}
