//! The chores that the lessons' programs share, so that each shows only its own idea.
//!
//! This crate is internal, and may change in any release.

use std::{env, io, process};

use deck_core::Seed;

/// The seed on the command line, which repeats a run. Without one, every run is new.
pub fn seed() -> Seed {
    let seed = match env::args_os().nth(1) {
        Some(text) => text.to_string_lossy().parse(),
        None => Seed::from_os(),
    };
    match seed {
        Ok(seed) => seed,
        Err(error) => stop(&error.to_string()),
    }
}

/// The poker hands on standard input, where a count comes first and then cards in fives.
pub fn read_hands() -> Vec<[usize; 5]> {
    let text = match io::read_to_string(io::stdin()) {
        Ok(text) => text,
        Err(error) => stop(&error.to_string()),
    };
    let mut hands = Vec::new();
    let mut hand = [0; 5];
    let mut held = 0;
    for word in text.split_whitespace().skip(1) {
        // The `echo` of Windows's cmd keeps its quotes.
        hand[held] = match word.trim_matches('"').parse() {
            Ok(card @ 1..=52) => card,
            _ => stop(&format!("{word:?} is not a card: expected a number from 1 to 52")),
        };
        held += 1;
        if held == 5 {
            hands.push(hand);
            held = 0;
        }
    }
    if held > 0 {
        stop("the last hand is short: expected a count, and then cards in fives");
    }
    hands
}

fn stop(message: &str) -> ! {
    eprintln!("error: {message}");
    process::exit(1)
}
