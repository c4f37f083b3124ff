use std::collections::HashMap;

use itertools::Itertools;
use proptest::prelude::*;

use super::hand::shape;
use super::shuffle::gather;
use super::*;
use crate::counting::{binomial, multinomial};
use crate::testing::{follows, is_uniform, seeded};
use crate::{CardSet, Deck, Error, ErrorKind, Seed};

/// Reads descriptions of North, East, South and West, of which any may be empty.
fn read(texts: [&str; 4]) -> [Option<Description>; 4] {
    texts.map(|text| if text.is_empty() { None } else { Some(text.parse().unwrap()) })
}

fn dealer(texts: [&str; 4]) -> Result<Dealer, Error> {
    Dealer::new(read(texts).each_ref().map(Option::as_ref))
}

#[test]
fn the_plain_deal_is_a_plain_shuffle_and_deal() {
    for number in 1..500 {
        let mut deck = Deck::standard();
        deck.shuffle(&mut Seed::from(3).rng(number));
        let deal = Dealer::default().deal(&mut Seed::from(3).rng(number)).unwrap();
        for (seat, cards) in Seat::ALL.into_iter().zip(deck.cards().chunks(13)) {
            assert_eq!(deal.hand(seat), cards.iter().copied().collect());
        }
    }
}

#[test]
fn boards_follow_the_laws_of_duplicate() {
    let boards =
        (1..=17).map(|n| format!("{}-{}", Board(n).dealer().letter(), Board(n).vulnerability()));
    let laws = "N-None E-NS S-EW W-All N-NS E-EW S-All W-None N-EW E-All S-None W-NS N-All E-None S-NS W-EW N-None";
    assert_eq!(boards.format(" ").to_string(), laws);
}

#[test]
fn deal_numbers_match_pavliceks() {
    for (number, deal) in [
        (0, "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"),
        (9, "AKQJT98765432... .AKQJT98765432.. ..AKQJT9876543.6 ..2.AKQJT9875432"),
        (10u128.pow(27) - 1, "AK72.Q543.T863.8 QJ84.KT762.AK4.7 T953.9.972.QJ643 6.AJ8.QJ5.AKT952"),
        (Deal::total() - 1, "...AKQJT98765432 ..AKQJT98765432. .AKQJT98765432.. AKQJT98765432..."),
    ] {
        let found = Deal::from_number(number).unwrap();
        assert_eq!(found.to_string(), deal);
        assert_eq!(found.number(), number);
    }
    assert_eq!(Deal::from_number(Deal::total()), None);
}

#[test]
fn the_known_counts_are_exact() {
    for (south, north, deals) in [
        ("15-17 hcp, balanced", "", 2610137721058114653884217600),
        (
            "15-17 hcp, balanced",
            "8+ hcp, 4 spades or 4 hearts, 0-4 spades, 0-4 hearts",
            545761576082484398168481600,
        ),
        ("15-17 hcp, balanced", "8-9 hcp, 5+ spades, 4+ hearts", 19467451336239649747771200),
        ("20-21 hcp, balanced", "13+ hcp, balanced", 5247312957380058125702400),
        (
            "5-10 hcp, 6 spades, 2+ of AKQ in spades, 0-3 hearts, 0-4 diamonds, 0-4 clubs",
            "",
            254916645090935674525156800,
        ),
        ("18+ hcp, any 7600", "20+ hcp, balanced", 240124881244147200),
        ("0+ hcp", "0+ hcp", Deal::total()),
        ("has SA", "", Deal::total() / 4),
    ] {
        assert_eq!(dealer([north, "", south, ""]).unwrap().count(), Some(deals), "{south}");
    }
}

#[test]
fn an_impossible_request_says_why() {
    for (texts, why) in [
        (["20+", "", "25+", ""], "need at least 45 points"),
        (["11+", "10+", "10+", "10+"], "need at least 41 points"),
        (["has SA SK SQ HA", "10+", "10+", "8+"], "need at least 41 points"),
        (["0-9", "0-9", "0-9", "0-9"], "at most 36 points"),
        (["5+ hearts", "5+ hearts", "4+ hearts", ""], "at least 14 hearts"),
        (["has SA", "", "AK...", ""], "SA is given twice, to North and to South"),
        (["AAK...", "", "", ""], "SA is given twice for North"),
        (["14 spades", "", "", ""], "North cannot hold 14 spades"),
        (["", "41 hcp", "", ""], "East cannot hold 41 points"),
        (["AKQJT98.AKQJT98..", "", "", ""], "North is given 14 cards"),
        (["balanced, 6 clubs", "", "", ""], "no North hand"),
        (["2+ of AKQ in clubs", "", "", "2+ of AKQ in clubs"], "North and West cannot both"),
        (["has SA or has HA", "has SA or has HA", "has SA or has HA", ""], "as asked: SA HA"),
        (["2+ of 98765 in spades"; 4], "cannot share as asked"),
        (["3 aces", "", "2 aces", ""], "as asked: SA HA DA CA"),
        (["0 losers, 0-8 hcp", "", "", ""], "no North hand"),
    ] {
        let error = dealer(texts).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Impossible && error.to_string().contains(why),
            "{error}"
        );
    }
}

#[test]
fn giving_up_names_the_obstacle() {
    // That is nine of the eight spot cards, but no one count shows it.
    let north = "4+ of 9876543 in spades";
    let east = "4+ of 8765432 in spades";
    let dealer = dealer([north, east, "0-4 clubs", "1+ of 9876532 in spades"]).unwrap();
    let error = dealer.deal(&mut Seed::from(1).rng(1)).unwrap_err();
    assert!(
        error.kind() == ErrorKind::Limit && error.to_string().contains("obstacle is West"),
        "{error}"
    );
}

/// Two or three open cards at each seat, so that every deal can be listed.
const ENDING: [&str; 4] = ["AT9.A87.A87.A8", "K87.KT9.KT9.T9", "65.J654.Q65.K7", "4.32.J432.654"];

/// Every deal of the ending that fits, by trying them all.
fn brute_force(texts: [&str; 4]) -> Vec<Deal> {
    let descriptions = read(texts).map(Option::unwrap);
    let mut deals = vec![read(ENDING).map(|hand| hand.unwrap().named())];
    for (seat, description) in descriptions.iter().enumerate() {
        let mut with_seat_filled = Vec::new();
        for hands in deals {
            let free = CardSet::STANDARD - gather(&hands);
            for cards in free.iter().combinations(13 - hands[seat].len()) {
                let mut filled = hands;
                filled[seat] |= cards.into_iter().collect();
                if description.fits(filled[seat]) {
                    with_seat_filled.push(filled);
                }
            }
        }
        deals = with_seat_filled;
    }
    deals.into_iter().map(Deal).collect()
}

/// Descriptions of the ending, with more asked of each seat.
fn in_ending(extras: [&str; 4]) -> [String; 4] {
    [0, 1, 2, 3].map(|seat| {
        format!("{}, {}", ENDING[seat], extras[seat]).trim_end_matches([',', ' ']).into()
    })
}

#[test]
fn every_deal_that_fits_is_equally_likely() {
    for (extras, is_exact) in [
        (["19+ hcp", "has S2", "", ""], true),
        (["17-19, 4 spades or 4 hearts", "", "3+ clubs, 7+ hcp", ""], true),
        (["1 of Q32 in spades, 18+", "10+ hcp", "8+, balanced", ""], false),
        (["has SQ or has CQ", "12+ hcp", "not has C3 C2", "2+ spades, 3+ hcp"], false),
    ] {
        let texts = in_ending(extras);
        let texts = texts.each_ref().map(String::as_str);
        let deals = brute_force(texts);
        let dealer = dealer(texts).unwrap();
        assert_eq!(dealer.count(), is_exact.then_some(deals.len() as u128));
        let equal_weights = deals.iter().map(|&deal| (deal, 1.0)).collect();
        assert!(follows(&equal_weights, |rng| dealer.deal(rng).unwrap()));
    }
}

#[test]
fn spot_cards_fall_evenly_within_their_group() {
    let dealer = dealer(["AKxx.AKQ.AKQ.AKQ", "", "QJ6x.JT9.JT9.JT9", ""]).unwrap();
    // South takes one of the four spades below the six, and North two of the six spots left.
    assert!(is_uniform(4 * 15, |rng| {
        let deal = dealer.deal(rng).unwrap();
        (deal.hand(Seat::North), deal.hand(Seat::South))
    }));
}

/// How many spades each seat holds.
fn spades(deal: &Deal) -> [usize; 4] {
    deal.0.map(|hand| usize::from(shape(hand)[0]))
}

/// How many deals split the spades in each way that gives every seat at least so many.
fn weights(least: [usize; 4]) -> HashMap<[usize; 4], f64> {
    let mut weights = HashMap::new();
    for split in least.map(|least| least..=13).into_iter().multi_cartesian_product() {
        if split.iter().sum::<usize>() == 13 {
            let spades: [usize; 4] = split.try_into().unwrap();
            let other_cards = spades.map(|held| 13 - held);
            weights.insert(spades, (multinomial(&spades) * multinomial(&other_cards)) as f64);
        }
    }
    weights
}

#[test]
fn suit_lengths_have_their_exact_frequencies_unlike_one_hand_after_the_other() {
    for least in [[0, 0, 0, 0], [5, 0, 0, 0], [5, 0, 4, 0], [4, 3, 3, 0]] {
        let texts = least.map(|n| if n > 0 { format!("{n}+ spades") } else { String::new() });
        let dealer = dealer(texts.each_ref().map(String::as_str)).unwrap();
        assert!(follows(&weights(least), |rng| spades(&dealer.deal(rng).unwrap())), "{least:?}");
    }
    // The mistake: North alone, then South from what North has left.
    let north = dealer(["5-9 spades", "", "", ""]).unwrap();
    let is_fair = follows(&weights([5, 0, 4, 0]), |rng| {
        let held = spades(&north.deal(rng).unwrap())[0];
        // The other 39 cards, as 1 for a spade and 0 for any other. South's are in the middle.
        let mut cards = (0..39).map(|card| usize::from(card < 13 - held)).collect_vec();
        while cards[13..26].iter().sum::<usize>() < 4 {
            rng.shuffle(&mut cards);
        }
        [held, cards[..13].iter().sum(), cards[13..26].iter().sum(), cards[26..].iter().sum()]
    });
    assert!(!is_fair);
}

#[test]
fn both_hands_points_have_their_exact_frequencies() {
    // Each honour goes to North, to South or elsewhere; spot cards fill up the two hands.
    // The key is North's and South's points, and then how many honours each holds.
    let mut by_honours = HashMap::from([(([0, 0], [0, 0]), 1.0)]);
    for value in [1, 2, 3, 4].repeat(4) {
        let mut with_honour = by_honours.clone();
        for ((points, held), ways) in by_honours {
            for hand in 0..2 {
                let mut more_points: [u32; 2] = points;
                let mut more_held: [usize; 2] = held;
                more_points[hand] += value;
                more_held[hand] += 1;
                *with_honour.entry((more_points, more_held)).or_default() += ways;
            }
        }
        by_honours = with_honour;
    }
    let mut weights = HashMap::new();
    for (([north, south], [north_held, south_held]), ways) in by_honours {
        if north >= 12 && (south <= 5 || south >= 14) && north_held.max(south_held) <= 13 {
            let north_spots = 13 - north_held;
            let spots = binomial(36, north_spots) * binomial(36 - north_spots, 13 - south_held);
            *weights.entry([north, south]).or_default() += ways * spots as f64;
        }
    }
    let dealer = dealer(["12+", "", "0-5 or 14+", ""]).unwrap();
    assert!(follows(&weights, |rng| {
        let deal = dealer.deal(rng).unwrap();
        [Seat::North, Seat::South].map(|seat| points(deal.hand(seat)))
    }));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..seeded() })]
    #[test]
    fn counts_match_brute_force(extras in prop::array::uniform4(
        "|((not )?(([3-9]|1[0-9])\\+ hcp|[2-4] (spades|clubs)|balanced|has [SC][QJ32]|1 of Q3 in clubs)( or | |, )){1,2}0\\+ hcp"
    )) {
        let texts = in_ending(extras.each_ref().map(String::as_str));
        let texts = texts.each_ref().map(String::as_str);
        let deals = brute_force(texts);
        match dealer(texts) {
            Err(_) => prop_assert!(deals.is_empty()),
            Ok(dealer) => {
                prop_assert!(dealer.count().is_none_or(|count| count == deals.len() as u128));
                prop_assert!(deals.is_empty() || deals.contains(&dealer.deal(&mut Seed::from(1).rng(1)).unwrap()));
            }
        }
    }
}
