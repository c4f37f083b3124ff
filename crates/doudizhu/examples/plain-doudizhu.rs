//! Lesson 2: build, shuffle, deal and sort a game of Dou Dizhu.
//!
//! A card is a number from 0 to 53: its place in the game's order.

use deck_core::{Error, Rng, Seed};

const RANKS: [&str; 13] = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];
const SUITS: [&str; 4] = ["♠", "♥", "♦", "♣"];

fn main() -> Result<(), Error> {
    // A seed on the command line repeats a run. Without one, every run is new.
    let seed = match std::env::args().nth(1) {
        Some(text) => text.parse()?,
        None => Seed::from_os()?,
    };

    let mut deck: Vec<usize> = (0..54).collect();
    shuffle(&mut deck, &mut seed.rng(1));

    let mut hands = [Vec::new(), Vec::new(), Vec::new()];
    for turn in 0..51 {
        hands[turn % 3].push(deck[turn]);
    }

    for (player, hand) in hands.iter_mut().enumerate() {
        // The numbers are already in the game's order, so a plain sort will do.
        hand.sort();
        println!("玩家{}：{}", player + 1, show(hand));
    }
    println!("底牌：{}", show(&deck[51..]));
    Ok(())
}

/// Fisher-Yates: each place takes one of the cards that are not yet settled.
fn shuffle(deck: &mut [usize], rng: &mut Rng) {
    for here in 0..deck.len() {
        let unsettled = deck.len() - here;
        let there = here + rng.below(unsettled as u64) as usize;
        deck.swap(here, there);
    }
}

fn show(cards: &[usize]) -> String {
    let mut names = Vec::new();
    for &card in cards {
        names.push(match card {
            52 => "小☺".to_string(),
            53 => "大☻".to_string(),
            _ => format!("{}{}", SUITS[card % 4], RANKS[card / 4]),
        });
    }
    format!("[{}]", names.join(", "))
}
