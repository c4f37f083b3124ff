//! Lesson 3: deal a bridge board, and count each hand's points.
//!
//! A card is a number from 0 to 51: the spades from the ace down, then the hearts, the
//! diamonds and the clubs.

fn main() {
    let mut deck = Vec::new();
    for card in 0..52 {
        deck.push(card);
    }
    // This is the shuffle of lesson 2.
    course::seed().rng(1).shuffle(&mut deck);

    let seats = ["North", "East ", "South", "West "];
    for seat in 0..4 {
        let hand = &mut deck[13 * seat..13 * (seat + 1)];
        hand.sort();
        print!("{} ", seats[seat]);
        show(hand);
        println!(" ({} HCP)", points(hand));
    }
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
fn show(hand: &[usize]) {
    let ranks = ["A", "K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2"];
    let before_suit = ["", ".", ".", "."];
    for suit in 0..4 {
        print!("{}", before_suit[suit]);
        for card in hand {
            if card / 13 == suit {
                print!("{}", ranks[card % 13]);
            }
        }
    }
}
