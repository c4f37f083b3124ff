//! Lesson 3: deal a bridge board, and count each hand's points.
//!
//! A card is a number from 0 to 51: the spades from the ace down, then the hearts, the
//! diamonds and the clubs.

use deck_core::{Error, Seed};

const SEATS: [&str; 4] = ["North", "East", "South", "West"];
const RANKS: [char; 13] = ['A', 'K', 'Q', 'J', 'T', '9', '8', '7', '6', '5', '4', '3', '2'];

fn main() -> Result<(), Error> {
    // A seed on the command line repeats a run. Without one, every run is new.
    let seed = match std::env::args().nth(1) {
        Some(text) => text.parse()?,
        None => Seed::from_os()?,
    };

    let mut deck: Vec<usize> = (0..52).collect();
    // This is the shuffle of lesson 2.
    seed.rng(1).shuffle(&mut deck);

    for seat in 0..4 {
        let hand = &mut deck[13 * seat..13 * (seat + 1)];
        hand.sort();
        println!("{:5} {} ({} HCP)", SEATS[seat], show(hand), points(hand));
    }
    Ok(())
}

/// High-card points: 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack.
fn points(hand: &[usize]) -> usize {
    let mut points = 0;
    for card in hand {
        let rank = card % 13;
        if rank < 4 {
            points += 4 - rank;
        }
    }
    points
}

/// The four suits with dots between them, as in `AK72.Q543.T863.8`.
fn show(hand: &[usize]) -> String {
    let mut suits = [String::new(), String::new(), String::new(), String::new()];
    for card in hand {
        suits[card / 13].push(RANKS[card % 13]);
    }
    suits.join(".")
}
