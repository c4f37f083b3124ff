use itertools::Itertools;

use super::*;
use crate::{Card, CardSet};

/// The rules as a player would say them.
fn oracle(cards: [Card; 5]) -> Category {
    let mut values = cards.map(|card| card.rank().unwrap() as u8 + 2);
    values.sort();
    let is_straight =
        values == [2, 3, 4, 5, 14] || values.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let groups = values.iter().dedup_with_count().map(|(count, _)| count).sorted().collect_vec();
    match groups[..] {
        _ if is_straight && cards.iter().map(|card| card.suit()).all_equal() => {
            Category::StraightFlush
        }
        _ if is_straight => Category::Straight,
        [1, 4] => Category::FourOfAKind,
        [2, 3] => Category::FullHouse,
        [1, 1, 3] => Category::ThreeOfAKind,
        [1, 2, 2] => Category::TwoPair,
        [1, 1, 1, 2] => Category::Pair,
        _ => Category::Nothing,
    }
}

#[test]
fn every_hand_scores_as_the_oracle_says() {
    let mut hands_by_score = [0; 8];
    for (index, mut cards) in CardSet::STANDARD.iter().array_combinations().enumerate() {
        cards.swap(index % 5, index / 5 % 5);
        let hand = Hand::new(cards).unwrap();
        assert_eq!((hand.category(), hand.cards()), (oracle(cards), cards));
        hands_by_score[usize::from(hand.category().score())] += 1;
    }
    assert_eq!(hands_by_score, [1_307_648, 1_098_240, 123_552, 54_912, 10_200, 3_744, 624, 40]);
    assert_eq!(hands_by_score, Category::ALL.map(Category::frequency));
}

#[test]
fn the_hands_that_catch_published_solutions() {
    for (numbers, cards, score) in [
        ([9, 10, 11, 12, 26], "[S9, ST, SJ, SQ, HK]", 4),
        ([1, 2, 3, 4, 26], "[SA, S2, S3, S4, HK]", 0),
        ([4, 5, 6, 7, 25], "[S4, S5, S6, S7, HQ]", 0),
        ([5, 6, 7, 8, 21], "[S5, S6, S7, S8, H8]", 1),
        ([10, 11, 12, 13, 14], "[ST, SJ, SQ, SK, HA]", 4),
        ([14, 21, 22, 23, 24], "[HA, H8, H9, HT, HJ]", 0),
    ] {
        let hand = Hand::from_numbers(numbers).unwrap();
        assert_eq!(format!("{:?}", hand.cards()), cards);
        assert_eq!(hand.category().score(), score);
    }
}
