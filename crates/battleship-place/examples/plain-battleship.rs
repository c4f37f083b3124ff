//! Lesson 1: five ships go into twenty slots, with every layout equally likely.

use deck_core::{Error, Rng, Seed};

const SHIPS: usize = 5;
const SLOTS: usize = 20;

fn main() -> Result<(), Error> {
    // A seed on the command line repeats a run. Without one, every run is new.
    let seed = match std::env::args().nth(1) {
        Some(text) => text.parse()?,
        None => Seed::from_os()?,
    };
    let board = place_ships(&mut seed.rng(1));

    println!("Final board layout:");
    for ship in board {
        print!("{ship}\t");
    }
    println!();
    Ok(())
}

/// Each slot holds the number of its ship, or 0.
fn place_ships(rng: &mut Rng) -> [usize; SLOTS] {
    let mut board = [0; SLOTS];

    let mut free_slots = Vec::new();
    for slot in 0..SLOTS {
        free_slots.push(slot);
    }

    for ship in 1..=SHIPS {
        // Drawing from the free slots alone means that no draw can clash.
        let choice = rng.below(free_slots.len() as u64) as usize;
        // The last free slot moves into the hole, so nothing else has to shift.
        let slot = free_slots.swap_remove(choice);
        board[slot] = ship;
    }
    board
}
