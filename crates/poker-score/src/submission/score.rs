//! The rules of b519.

/// Each hex digit of a sum of these counts the cards of one rank, with the aces last.
static ONE_OF_ITS_RANK: [u64; 256] = {
    let (mut table, mut card) = ([0; 256], 0);
    while card < table.len() {
        table[card] = 1 << (4 * ((card as u8).wrapping_sub(1) % 13));
        card += 1;
    }
    table
};

/// The score of five cards. 1-13 are the spades from ace to king, 14-26 the hearts,
/// 27-39 the diamonds and 40-52 the clubs. A repeated card counts by its rank.
#[inline]
pub fn score(cards: [u8; 5]) -> u8 {
    let counts: u64 = cards.iter().map(|&card| ONE_OF_ITS_RANK[card as usize]).sum();

    const FIVE_IN_A_ROW: u64 = 0x11111;
    const TEN_TO_ACE: u64 = 0x1_1110_0000_0001;
    if counts >> (counts.trailing_zeros() / 4 * 4) == FIVE_IN_A_ROW || counts == TEN_TO_ACE {
        let suit = |card: u8| card.wrapping_sub(1) / 13;
        return if cards.iter().all(|&card| suit(card) == suit(cards[0])) { 7 } else { 4 };
    }

    // The ranks whose count has its 1 bit, its 2 bit or its 4 bit set.
    const EVERY_RANK: u64 = 0x1_1111_1111_1111;
    let (odd, paired, fours) =
        (counts & EVERY_RANK, (counts >> 1) & EVERY_RANK, (counts >> 2) & EVERY_RANK);
    let has_three = odd & paired != 0;
    let sets = u8::from(paired != 0) + u8::from(paired & paired.wrapping_sub(1) != 0);
    match (fours != 0, has_three, sets) {
        (true, _, _) => 6,
        (_, true, 2) => 5,
        (_, true, _) => 3,
        // Nothing, a pair or two pair.
        _ => sets,
    }
}
