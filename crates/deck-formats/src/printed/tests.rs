use deck_core::Error;
use deck_core::battleship::{Layout, Slots};
use deck_core::doudizhu::{Deal, Dealer, ORDER};
use deck_core::{Card, Seed};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

fn deals<D>(mut reader: DealReader<D>, text: &str) -> Result<Vec<Dealt<D>>, String> {
    let mut deals = text.lines().map(|line| reader.read_line(line)).collect_vec();
    deals.push(reader.finish());
    deals.into_iter().flatten_ok().try_collect().map_err(|error: Error| error.to_string())
}

fn deal() -> Deal {
    Dealer::new(3, None, &[]).unwrap().deal(&mut Seed::from(2).rng(1)).unwrap()
}

fn number(card: Card) -> usize {
    ORDER.iter().position(|&other| other == card).unwrap()
}

/// Fills `$1` to `$3` with the hands, `$K` with the kitty, `$L` with the first hand and the kitty,
/// `$P` with the shuffled pack and `$N` with a new one.
fn printed(form: &str, name: impl Fn(Card) -> String, separator: &str) -> String {
    let deal = deal();
    let hands = deal.hands().map(Vec::from_iter);
    let others = [
        deal.kitty().collect(),
        deal.hand(1).chain(deal.kitty()).collect(),
        deal.shuffled().collect(),
        ORDER.to_vec(),
    ];
    hands.chain(others).zip("123KLPN".chars()).fold(form.into(), |text: String, (cards, key)| {
        text.replace(&format!("${key}"), &cards.into_iter().map(&name).join(separator))
    })
}

#[test]
fn a_deal_is_read_however_a_student_prints_it() {
    let forms = [
        "Deal 1 of 2, 2026-12-25\nPlayer 1: [$1]\nPlayer 2: [$2]\nPlayer 3: [$3]\nKitty: [$K]\nFace up: ♦10",
        "玩家1：$1\n玩家2：$2\n玩家3：$3\n底牌：$K",
        "Player 1 $1\nPlayer 2 $2\nPlayer 3 $3\nKitty $K",
        "$K\n$1\n$2\n$3",
        "$1 / $2 / $3 / $K",
        "{'players': [[$1], [$2], [$3]], 'kitty': [$K]}",
        "Ann:\n$L\nBo:\n$2\nCy:\n$3\n\nLeft over:\n$K",
        "$1\n$2\n$3\n$K\nThe landlord now has: $L",
        "Pack: $P",
        "[$1,\n $2,\n $3,\n $K]",
        "Before: $N\nAfter: $P\n$1\n$2\n$3\n$K",
    ];
    let names: [fn(Card) -> String; 6] = [
        |card| format!("{card:#}"),
        |card| format!("'{card}'").to_lowercase(),
        |card| format!("{card:#}").replace("Small Joker", "小王").replace("Big Joker", "大王"),
        |card| {
            card.suit().map_or(card.to_string(), |suit| {
                format!("{} {}", card.rank().unwrap(), suit.symbol())
            })
        },
        |card| number(card).to_string(),
        |card| (number(card) + 1).to_string(),
    ];
    let piles = |deal: &Deal| [2, 3].map(|player| deal.hand(player).collect_vec());
    for (form, name, separator) in itertools::iproduct!(forms, names, [", ", " ", "\t", "、"]) {
        let text = printed(&format!("{form}\n{form}"), name, separator);
        let read =
            deals(DealReader::doudizhu(), &text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(read.len(), 2, "{text}");
        assert_eq!(piles(&read[1].deal), piles(&deal()), "{text}");
        assert_eq!(
            read[1].order,
            form.contains("$P").then(|| deal().shuffled().collect()),
            "{text}"
        );
        assert_eq!(read[1].first_number, name(ORDER[0]).parse().ok(), "{text}");
    }
}

#[test]
fn a_broken_rule_is_named() {
    let text = printed("$1\n$2\n$3\n$K", |card| card.to_string(), " ");
    let numbers = printed("$P", |card| (number(card) + 1).to_string(), " ");
    for (text, message) in [
        (text.replace("S8", "S9"), "♠9 is dealt 2 times; missing: ♠8"),
        (text.replace("S8", "S1"), "a hand has 16 cards, and 'S1' is not a card: expected 17"),
        (text.replace(" HQ", ""), "the kitty has 2 cards: expected 3"),
        (
            text.replace("H2 HQ S7", ""),
            "a deal has 3 hands and no kitty: expected 3 hands and a kitty of 3",
        ),
        (numbers.replace(" 16 ", " 18 "), "card 18 is dealt 2 times; missing: card 16"),
        (numbers.replace(" 16 ", " 99 "), "99 is not a card: expected 0 to 53 or 1 to 54"),
        (numbers.replace(" 16 ", " "), "the pack has 53 cards: expected 54"),
    ] {
        assert_eq!(deals(DealReader::doudizhu(), &text).unwrap_err(), message);
    }
}

#[test]
fn a_bridge_pack_is_dealt_thirteen_at_a_time_and_has_no_order_if_its_hands_are_sorted() {
    let mut pack = (0..52).collect_vec();
    Seed::from(1).rng(1).shuffle(&mut pack);
    let read =
        |pack: &[usize]| deals(DealReader::bridge(), &format!("{pack:?}")).unwrap().remove(0);
    let shuffled = read(&pack);
    let north = shuffled.deal.hand(deck_core::bridge::Seat::North);
    assert!(
        north.iter().map(Card::index).eq(pack[..13].iter().copied().sorted())
            && shuffled.order.is_some()
    );
    let keys: [fn(&usize) -> usize; 3] = [|card| 52 - card, |card| card % 13, |card| card / 13];
    for key in keys {
        let mut sorted = pack.clone();
        sorted.chunks_mut(13).for_each(|hand| hand.sort_by_key(key));
        assert_eq!(read(&sorted), Dealt { order: None, ..shuffled.clone() });
    }
}

#[test]
fn rows_are_read_and_headings_passed_over() {
    let read = |line: &str| match RowReader::new(Slots { ships: 2, slots: 6 }).read_line(line) {
        Ok(Some(Row { positions, is_numbered })) => format!("{positions:?} {is_numbered}"),
        Ok(None) => "nothing".into(),
        Err(error) => error.to_string(),
    };
    let json = r#"{"layout":1,"slots":"6","positions":["4",1]}"#;
    for line in [
        "0\t2\t0\t0\t1\t0\t",
        "Layout 7: [0, 2, 0, 0, 1, 0]",
        "Board 7 0-2-0-0-1-0",
        "020010",
        "0 2 0 0 1 0 (2 ships)",
        "|.|2|.|.|1|.|",
        "4 1",
        json,
    ] {
        assert_eq!(read(line), "[4, 1] true", "{line}");
    }
    for line in ["0 1 0 0 1 0", ". X . . X .", "_#__#_"] {
        assert_eq!(read(line), "[1, 4] false", "{line}");
    }
    for line in [
        "Final board layout:",
        "0 1 2 3 4 5",
        "------",
        "2 ships in 6 slots",
        "Round 3",
        "Seed: 918273",
        "3",
        "",
    ] {
        assert_eq!(read(line), "nothing", "{line}");
    }
    for (line, message) in [
        ("0 2 0 0 0 0", "ship 1 is missing, so another may overlap it: expected 2 ships"),
        ("0 2 2 0 1 0", "ship 2 is in both slot 1 and slot 2"),
        ("0 2 3 0 1 0", "the row has ship 3: expected 2 ships, numbered from 1"),
        ("0 2 0 0 1", "the row has 5 slots: expected 6"),
        ("4 4", "ships 1 and 2 overlap in slot 4"),
    ] {
        assert_eq!(read(line), message);
    }
}

#[test]
fn a_row_that_is_also_listed_comes_once() {
    for text in ["4 1\n0 2 0 0 1 0\n", "0 2 0 0 1 0\n4 1\n"] {
        let mut reader = RowReader::new(Slots { ships: 2, slots: 6 });
        assert_eq!(
            text.repeat(3).lines().filter_map(|line| reader.read_line(line).unwrap()).count(),
            3
        );
    }
}

fn grids(text: &str) -> Result<Vec<Vec<Layout>>, Error> {
    let mut reader = GridReader::new("3x5".parse()?, &"3,2".parse()?);
    let layouts = text.lines().map(|line| reader.read_line(line)).flatten_ok().try_collect()?;
    reader.finish().map(|()| layouts)
}

#[test]
fn a_grid_is_read_once_however_it_is_shown() {
    for form in [
        "Final board layout:\n   1  2  3  4  5\nA  3  3  3  .  .\nB  .  .  .  .  2\nC  .  .  .  .  2\n\n3  A1-A3\n2  B5-C5",
        "FLEET\nXXX..\n....X\n....X",
        "[[1, 1, 1, 0, 0],\n [0, 0, 0, 0, 2],\n [0, 0, 0, 0, 2]]",
        "  A B C D E\n1 S S S ~ ~\n2 ~ ~ ~ ~ S\n3 ~ ~ ~ ~ S",
        "+-+-+-+-+-+\n|#|#|#| | |\n+-+-+-+-+-+\n| | | | |#|\n| | | | |#|",
        "Cruiser: a3 - a1\nDestroyer: B5-C5",
        "3 A1-A3, 2 B5-C5",
        r#"{"ships":[{"length":3,"row":0,"column":0,"direction":"across"},{"length":2,"row":1,"column":4,"direction":"down"}]}"#,
    ] {
        let layout = vec!["A1-A3, B5-C5".parse().unwrap()];
        assert_eq!(grids(&format!("{form}\n{form}")), Ok(vec![layout; 2]), "{form}");
    }
    for (text, message) in [
        ("A1-A3, A2-B2", "overlap at A2"),
        ("A1-A3", "lengths are 3: expected 3,2"),
        ("XXX..\n.X...\n.....", "ships cover 4 cells"),
        ("XXX..\n...XX\nDone", "the grid has 2 rows: expected 3"),
    ] {
        assert!(grids(text).unwrap_err().to_string().contains(message), "{text}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]
    #[test]
    fn damaged_text_gives_whole_deals_or_an_error(
        cuts in prop::collection::vec((0..400usize, 0..60usize, "[]\\[ \n:|/0-9♠X.A-]{0,6}"), 1..4),
    ) {
        let pictures = "0 2 0 0 1 0\nXXX..\n....X\n....X\nA1-A3 B5-C5\n".repeat(4);
        for text in [printed("$1\n$2\n$3\n$K\n$P", |card| card.to_string(), " "), printed("$1\n$2\n$3\n$K\n$P", |card| number(card).to_string(), " "), pictures] {
            let mut letters = text.chars().collect_vec();
            for (at, length, new) in &cuts {
                let at = at % letters.len().max(1);
                letters.splice(at..letters.len().min(at + length), new.chars());
            }
            let text = String::from_iter(letters);
            for dealt in deals(DealReader::doudizhu(), &text).unwrap_or_default() {
                prop_assert_eq!(dealt.deal.shuffled().unique().count(), 54);
            }
            let _ = (deals(DealReader::bridge(), &text), grids(&text));
            let mut rows = RowReader::new(Slots { ships: 2, slots: 6 });
            text.lines().for_each(|line| drop(rows.read_line(line)));
        }
    }
}
