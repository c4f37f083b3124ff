//! The rules of b519.
//!
//! A hand is summed up in one number, which has a hex digit for each rank. The digit is how many
//! cards have that rank, with the aces on the right. So A-A-2-4-4 is 0x2012.

/// What each card adds to that number: a 1 in its rank's digit.
static ONE_OF_ITS_RANK: [u64; 256] = {
    let mut table = [0; 256];
    let mut card = 0;
    while card < table.len() {
        let rank = (card as u8).wrapping_sub(1) % 13;
        table[card] = 1 << (4 * rank);
        card += 1;
    }
    table
};

/// One card each of five ranks in a row.
const FIVE_IN_A_ROW: u64 = 0x11111;
/// One each of the king, queen, jack and ten, and at the other end the ace.
const TEN_TO_ACE: u64 = 0x1_1110_0000_0001;
/// The lowest bit of every rank's digit.
const EVERY_RANK: u64 = 0x1_1111_1111_1111;

/// The score of five cards. 1-13 are the spades from ace to king, 14-26 the hearts,
/// 27-39 the diamonds and 40-52 the clubs. A repeated card counts by its rank.
#[inline]
pub fn score(cards: [u8; 5]) -> u8 {
    let counts: u64 = cards.iter().map(|&card| ONE_OF_ITS_RANK[card as usize]).sum();

    let lowest_rank = counts.trailing_zeros() / 4;
    if counts >> (4 * lowest_rank) == FIVE_IN_A_ROW || counts == TEN_TO_ACE {
        let is_one_suit = cards.iter().all(|&card| suit(card) == suit(cards[0]));
        // A straight flush, or a straight.
        return if is_one_suit { 7 } else { 4 };
    }

    // In binary, the counts 1, 2, 3 and 4 are 001, 010, 011 and 100.
    let one_or_three = counts & EVERY_RANK;
    let two_or_three = (counts >> 1) & EVERY_RANK;
    let has_four = (counts >> 2) & EVERY_RANK != 0;
    let has_three = one_or_three & two_or_three != 0;
    // How many ranks come two or three times. `x & (x - 1)` is x without its lowest bit.
    let second_group = two_or_three & two_or_three.wrapping_sub(1);
    let groups = u8::from(two_or_three != 0) + u8::from(second_group != 0);

    if has_four {
        6 // Four of a kind.
    } else if has_three && groups == 2 {
        5 // A full house.
    } else if has_three {
        3 // Three of a kind.
    } else {
        groups // Nothing, a pair or two pair.
    }
}

/// A card's suit, from 0 to 3.
#[inline]
fn suit(card: u8) -> u8 {
    card.wrapping_sub(1) / 13
}
