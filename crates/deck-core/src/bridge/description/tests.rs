use proptest::prelude::*;

use super::*;
use crate::Seed;
use crate::bridge::{Deal, Dealer, Seat};
use crate::testing::seeded;

fn read(text: &str) -> Description {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn terms_mean_what_the_manual_says() {
    // 15 points, 5=4=3=1.
    let hand = read("AKT73.QJ54.K82.Q").named();
    let fitting = "15 hcp; 15-17; 15+; 15 any 5431; 5 spades; 0-1 club; 5-4-3-1; 1-3-4-5; any 54xx; \
        5=4=3=1; shape 54xx; shape xx31; 5=x=x=1; has SA hq; has 10♠; 2 of AKQ in spades; \
        3+ of A K Q J 10 in spades; AK...Q; AKTxx.QJxx.K8x.Q; AK10xx.QJ5x.Kxx.Q; not balanced; \
        not has SA SQ; 6 spades and 6 hearts or 15 hcp; not 6 spades 4 hearts; \
        (6 spades, 6 hearts) or 1 club; AK... 4 hearts; AK . Q . . Q; ...Q 15; \
        14 or 15 hcp; 5-15 5 spades; 8+ 4 hearts; 15-17 or 6 spades";
    let failing = "16+ hcp; 4 spades; balanced; semibalanced; 4=5=3=1; shape 45xx; any 55xx; \
        has SQ; 1 of AKQ in spades; AK.-..Q; AKxxx.QJxx.Kxx.Q; AKT3x.QJxx.Kxx.Q; \
        6 spades, 6 hearts or 15 hcp; not 5 spades or 5 hearts; not (6 spades or 4 hearts); has SA SA";
    for (texts, fits) in [(fitting, true), (failing, false)] {
        texts.split(';').for_each(|text| assert_eq!(read(text).fits(hand), fits, "{text}"));
    }
}

#[test]
fn case_spacing_and_pasted_dashes_make_no_difference() {
    let meaning = |text| read(text).requirements().into_iter().cloned().collect::<Vec<_>>();
    for (plain, other) in [
        ("15-17 hcp, balanced", "15 – 17HCP  Balanced"),
        ("5+ spades, 4 hearts", "5 +Spade，and 4hearts"),
        ("semibalanced", "Semi-balanced"),
        ("any 5431", "5 – 4 – 3 – 1"),
        ("shape xx54", "SHAPExx54"),
        ("10=1=1=1", "10 = 1 = 1 = 1"),
        ("AKQ2.K98.T4.J765", "akq2. k98. 104. j765"),
    ] {
        assert_eq!(meaning(plain), meaning(other), "{other}");
    }
}

#[test]
fn a_mistake_has_a_caret_under_it() {
    // The caret belongs where the bar is.
    for (marked, expected) in [
        ("|", "a term"),
        ("15-17, |balnced", "a term"),
        ("5+ |spdes", "a suit"),
        ("|5431", "'any 5431' for any order, or '5=4=3=1'"),
        ("any |5432", "add up to 13, not 14"),
        ("|5=4=3", "four suit lengths"),
        ("|17-15", "low to high"),
        ("4 |or 5 spades", "'4 spades or 5 spades'"),
        ("0-1 |or 3 or 5+ spades", "'4 spades or 5 spades'"),
        ("5+ |4+ hearts", "'hcp' or a suit"),
        ("|1517", "a range such as 15-17"),
        ("balanced|.", "a term"),
        ("has SA or |HK", "'has' before a card"),
        ("4 spades or |hearts", "a length before a suit"),
        ("5-5|", "'any 55xx'"),
        ("has |S1", "a card"),
        ("2+ of AKQ |spades", "'in'"),
        ("AK|Z.Q.J.T", "a rank"),
        ("AK.Q.J|", "three dots"),
        ("|AKxx.Q..", "13 cards"),
        ("(balanced|", "')'"),
        ("balanced|)", "none is open"),
        ("balanced or|", "a term"),
    ] {
        let text = marked.replace('|', "");
        let message = text.parse::<Description>().unwrap_err().to_string();
        let caret = format!("\n  {text}\n  {}^", " ".repeat(marked.find('|').unwrap()));
        assert!(message.contains(expected) && message.ends_with(&caret), "{message}");
    }
}

#[test]
fn length_and_nesting_are_limited() {
    for text in ["(".repeat(900), "not ".repeat(200), "balanced ".repeat(200)] {
        assert!(text.parse::<Description>().unwrap_err().to_string().starts_with("the limit is"));
    }
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn whatever_is_read_prints_and_reads_back(
        text in "((not |\\()?([0-9](-[0-9]|\\+)? ?(hcp|spades|of AK in clubs)?|balanced|any 54xx|has SA|[AKx2]{0,2}\\.\\.Q\\.)\\)?( |,| or | and )?){1,3}|\\PC{0,12}"
    ) {
        if let Ok(description) = text.parse::<Description>() {
            prop_assert_eq!(description.to_string().parse(), Ok(description));
        }
    }

    #[test]
    fn a_printed_hand_describes_itself(number: u64) {
        let deal: Deal = Dealer::default().deal(&mut Seed::from(1).rng(number)).unwrap();
        for (text, seat) in deal.to_string().split(' ').zip(Seat::ALL) {
            prop_assert_eq!(read(text).named(), deal.hand(seat));
        }
    }
}
