//! Lesson 2: build, shuffle, deal and sort a game of Dou Dizhu.
//!
//! A card is a number from 0 to 53: its place in the game's order.

use deck_core::Rng;

fn main() {
    let mut deck = Vec::new();
    for card in 0..54 {
        deck.push(card);
    }
    shuffle(&mut deck, &mut course::seed().rng(1));

    let mut hands = [Vec::new(), Vec::new(), Vec::new()];
    for turn in 0..51 {
        hands[turn % 3].push(deck[turn]);
    }

    for player in 0..3 {
        // The numbers are already in the game's order, so a plain sort will do.
        hands[player].sort();
        print!("玩家{}：", player + 1);
        show(&hands[player]);
    }
    print!("底牌：");
    show(&[deck[51], deck[52], deck[53]]);
}

/// Fisher-Yates: each place takes one of the cards that are not yet settled.
fn shuffle(deck: &mut [usize], rng: &mut Rng) {
    for here in 0..deck.len() {
        let unsettled = deck.len() - here;
        let there = here + rng.below(unsettled as u64) as usize;
        deck.swap(here, there);
    }
}

fn show(cards: &[usize]) {
    let ranks = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];
    let suits = ["♠", "♥", "♦", "♣"];
    let jokers = ["小☺", "大☻"];
    print!("[");
    for place in 0..cards.len() {
        if place > 0 {
            print!(", ");
        }
        let card = cards[place];
        if card < 52 {
            print!("{}{}", suits[card % 4], ranks[card / 4]);
        } else {
            print!("{}", jokers[card - 52]);
        }
    }
    println!("]");
}
