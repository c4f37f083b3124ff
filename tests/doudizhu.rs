//! `doudizhu`, end to end.

use itertools::Itertools;
use serde_json::Value;

use crate::support::{self, dealing, json, ok};

fn cards(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|card| card.as_str().unwrap()).collect()
}

fn hands(deal: &Value) -> Vec<Vec<&str>> {
    deal["players"].as_array().unwrap().iter().map(cards).collect()
}

/// A card's rank as RLCard writes it.
fn rank(card: &str) -> char {
    card.chars().nth(usize::from(!["BJ", "RJ"].contains(&card))).unwrap()
}

fn strength(card: &&str) -> (Option<usize>, Option<usize>) {
    ("3456789TJQKA2BR".find(rank(card)), "SHDC".find(&card[..1]))
}

#[test]
fn it_keeps_the_common_contract() {
    dealing::keeps_the_common_contract("doudizhu");
    dealing::results_depend_on_seed_and_number_alone(
        "doudizhu --players 4 --give 2=55 --landlord face-up",
    );
}

#[test]
fn the_chinese_text_is_the_textbooks() {
    let gifts = "--give 1=SA,S2,ST,H3,S3,BJ,RJ,C3,D3,S4,H4,D4,C4,S5,H5,D5,C5 --give kitty=H2,D2,C2";
    let text = ok(&format!("doudizhu --lang zh --seed 1 {gifts}"));
    let [first, second, third, kitty] = text.split_inclusive('\n').collect_array().unwrap();
    assert_eq!(
        first,
        "玩家1：[♠3, ♥3, ♦3, ♣3, ♠4, ♥4, ♦4, ♣4, ♠5, ♥5, ♦5, ♣5, ♠10, ♠A, ♠2, 小☺, 大☻]\n"
    );
    assert!(second.starts_with("玩家2：[") && third.starts_with("玩家3：["));
    assert_eq!(kitty, "底牌：[♥2, ♦2, ♣2]\n");
}

#[test]
fn every_card_is_dealt_once_and_hands_are_sorted() {
    for (players, decks, size, kitty_size) in [(3, 1, 17, 3), (4, 2, 25, 8)] {
        let deals = json(&format!("doudizhu --seed 1 -c 200 -f json --players {players}"));
        for deal in &deals {
            let hands = hands(deal);
            let kitty = cards(&deal["kitty"]);
            assert!(hands.iter().all(|hand| hand.len() == size && hand.is_sorted_by_key(strength)));
            assert_eq!((hands.len(), kitty.len()), (players, kitty_size));
            let copies = hands.concat().into_iter().chain(kitty).counts();
            assert!(copies.len() == 54 && copies.values().all(|&copies| copies == decks));
        }
        assert!(deals.iter().any(|deal| !cards(&deal["kitty"]).is_sorted_by_key(strength)));
    }
}

fn landlord(deal: &Value) -> usize {
    deal["landlord"].as_u64().unwrap() as usize
}

#[test]
fn the_landlord_takes_the_kitty_and_nothing_else_changes() {
    let command = "doudizhu --seed 2 -c 50 -f json";
    for flags in ["--landlord 2", "--landlord face-up"] {
        for (plain, deal) in json(command).iter().zip_eq(json(&format!("{command} {flags}"))) {
            let mut expected = hands(plain);
            let landlord = landlord(&deal);
            match deal["face_up"].as_str() {
                Some(card) => assert!(expected[landlord - 1].contains(&card)),
                None => assert_eq!((flags, landlord), ("--landlord 2", 2)),
            }
            expected[landlord - 1].extend(cards(&plain["kitty"]));
            expected[landlord - 1].sort_by_key(strength);
            assert_eq!((hands(&deal), &deal["kitty"]), (expected, &plain["kitty"]));
        }
    }
}

#[test]
fn the_landlords_jokers_lie_in_the_kitty_as_often_as_chance_has_it() {
    for (flags, landlords) in
        [("", &[1][..]), ("--landlord 3", &[3]), ("--landlord face-up", &[1, 2, 3])]
    {
        let deals = json(&format!("doudizhu --seed 1 -c 10000 -f json --give landlord=BR {flags}"));
        assert!(deals.iter().all(|deal| hands(deal)[landlord(deal) - 1][18..] == ["BJ", "RJ"]));
        assert_eq!(deals.iter().map(landlord).unique().sorted().collect_vec(), landlords);
        let kitties = deals.iter().map(|deal| cards(&deal["kitty"]));
        let with_a_joker = kitties.filter(|kitty| kitty.contains(&"BJ") || kitty.contains(&"RJ"));
        // 1 - 17/20 × 16/19 is 28.42%, give or take four standard deviations.
        assert!(with_a_joker.count().abs_diff(2842) < 180);
    }
}

#[test]
fn the_largest_hand_fits_in_colour() {
    let text = ok("doudizhu --players 4 --landlord 4 --give 4=TTTTTTTTBBRR --color always");
    assert_eq!(text.lines().nth(3).unwrap().split(", ").count(), 33);
}

#[test]
fn rlcard_starts_with_the_landlord() {
    for (flags, landlord) in [("", 1), ("--landlord 3", 3)] {
        let deal = &json(&format!("doudizhu --seed 3 -f json --landlord {landlord}"))[0];
        let in_turn = hands(deal).into_iter().cycle().skip(landlord - 1).take(3);
        let mut piles = in_turn
            .chain([cards(&deal["kitty"])])
            .map(|pile| pile.into_iter().sorted_by_key(strength).map(rank).join(""));
        assert_eq!(ok(&format!("doudizhu --seed 3 -f rlcard {flags}")), piles.join(" ") + "\n");
    }
}

#[test]
fn bad_requests_are_refused() {
    support::refusals(
        "doudizhu",
        &[
            (
                "--give 1=333 --give 2=33",
                1,
                "5 cards of rank 3 are given (3 3 3 3 3), but the deck has only 4",
            ),
            ("--give 1=SA --give kitty=♠A", 1, "2 cards are given as ♠A"),
            ("--give 1=B,BJ", 1, "2 cards of rank B"),
            ("--give 1=333344445555666677", 1, "18 cards are given to player 1"),
            ("--give kitty=3456 -o a.txt", 1, "4 cards are given to the kitty (3 4 5 6)"),
            ("--give landlord=333344445555666677778", 1, "21 cards are given to the landlord"),
            ("--give landlord=33334444555566667777 --give kitty=8", 1, "21 cards"),
            ("--give landlord=S3 --give kitty=3 --give 2=S3", 1, "2 cards are given as ♠3"),
            ("--give landlord=333 --give 2=33", 1, "5 cards of rank 3"),
            ("--give landlord=B --give 2=3 --landlord face-up", 2, "name the landlord by number"),
            ("--give 4=3", 2, "no player 4"),
            ("--give 1=3X", 2, "'3X' is neither ranks nor a card"),
            ("--give 1=BJRJ", 2, "'BJRJ' is ambiguous"),
            ("--give 3333", 2, "as in 1=3333BR"),
            ("--landlord 4", 2, "no player 4"),
            ("--players 4 -f rlcard", 2, "for three players"),
            ("--players 4 -o a.pkl", 2, "for three players"),
            ("--stats -f rlcard", 2, "text or json"),
            ("--audit --give 1=3", 2, "cannot be used with"),
        ],
    );
}

/// A chart's exact chances, as percentages.
fn exact(chart: &Value) -> [String; 3] {
    [0, 1, 2].map(|row| format!("{:.4}", 100.0 * chart["rows"][row]["exact"].as_f64().unwrap()))
}

#[test]
fn stats_have_the_known_probabilities() {
    let charts = support::stats("doudizhu --seed 1 --landlord 1");
    assert_eq!(exact(&charts[0]), ["18.9823", "13.2774", "30.3686"]);
    assert_eq!(exact(&charts[1]), ["9.6016", "9.5038", "18.4889"]);
    assert_eq!(charts[0]["total"], 100_000);
    assert!(charts.len() == 4 && charts[3]["statistic"] == "anybody");
    for flags in ["", "--players 4", "--players 4 --landlord face-up"] {
        support::stats(&format!("doudizhu --seed 1 -c 30000 {flags}"));
    }
    assert_eq!(
        support::partly_exact_stats("doudizhu --give 2=BR -c 10")[1]["rows"][1]["count"],
        10
    );
}

#[test]
fn the_audit_convicts_swapping_with_any_position() {
    assert_eq!(support::audit("doudizhu")["method"], "swap-with-any");
}

#[test]
fn the_lessons_plain_version_sorts_and_prints_as_the_real_one_does() {
    for seed in 1..20 {
        let plain = ok(&format!("plain-doudizhu {seed}"));
        let lists = plain.lines().map(|line| line.split(['[', ']']).nth(1).unwrap());
        let gifts = ["1", "2", "3", "kitty"]
            .iter()
            .zip_eq(lists)
            .map(|(holder, cards)| format!("--give '{holder}={cards}'"));
        let real = ok(&format!("doudizhu --lang zh {}", gifts.format(" ")));
        assert!(real.lines().take(3).eq(plain.lines().take(3)), "{plain}{real}");
    }
}
