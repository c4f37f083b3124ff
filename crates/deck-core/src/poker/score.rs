//! The rules of b519.

/// The score of five cards. 1-13 are the spades from ace to king, 14-26 the hearts,
/// 27-39 the diamonds and 40-52 the clubs. A repeated card counts by its rank.
#[inline]
pub fn score(cards: [u8; 5]) -> u8 {
    // Sets, with a bit for each rank (the ace lowest) and for each suit.
    let (mut ranks, mut suits) = (0u32, 0u32);
    // A four-bit counter for each rank.
    let mut seen = 0u64;
    // How many of the ten pairs of cards match in rank.
    let mut matches = 0;
    for &card in &cards {
        let index = card.wrapping_sub(1);
        let (rank, suit) = (index % 13, index / 13);
        ranks |= 1 << rank;
        suits |= 1 << suit;
        matches += (seen >> (4 * rank)) & 15;
        seen += 1 << (4 * rank);
    }

    const FIVE_IN_A_ROW: u32 = 0b11111;
    const TEN_TO_ACE: u32 = 0b1_1110_0000_0001;
    if ranks >> ranks.trailing_zeros() == FIVE_IN_A_ROW || ranks == TEN_TO_ACE {
        return if suits.is_power_of_two() { 7 } else { 4 };
    }
    // A pair is one match, two pair two, three of a kind three, a full house four, and
    // four of a kind six. Only repeated cards can make ten.
    const SCORE_BY_MATCHES: [u8; 11] = [0, 1, 2, 3, 5, 0, 6, 0, 0, 0, 6];
    SCORE_BY_MATCHES[matches as usize]
}
