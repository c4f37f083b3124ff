//! `battleship-place`, end to end.

use itertools::Itertools;

use crate::support::{self, dealing, json, ok};

/// Each ship's slot, read from the text format.
fn positions_in(text: &str, ships: usize, slots: usize) -> Vec<usize> {
    let (_, row) = text.split_once(":\n").unwrap();
    let row: Vec<usize> =
        row.strip_suffix("\t\n").unwrap().split('\t').map(|value| value.parse().unwrap()).collect();
    assert_eq!((row.len(), row.iter().filter(|&&value| value > 0).count()), (slots, ships));
    (1..=ships).map(|ship| row.iter().position(|&value| value == ship).unwrap()).collect()
}

#[test]
fn it_keeps_the_common_contract() {
    dealing::keeps_the_common_contract("battleship-place");
    dealing::results_depend_on_seed_and_number_alone("battleship-place --fleet classic");
    dealing::results_depend_on_seed_and_number_alone(
        "battleship-place --fleet russian --board 7x7",
    );
}

#[test]
fn the_three_formats_show_the_same_slots() {
    let text = ok("battleship-place --seed 1 --lang zh");
    assert!(text.starts_with("最终游戏板布局:\n"));
    let positions = positions_in(&text, 5, 20);
    assert_eq!(ok("battleship-place --seed 1 -f positions"), positions.iter().join(" ") + "\n");
    let quoted = positions.iter().join("\",\"");
    assert_eq!(
        ok("battleship-place --seed 1 -f json"),
        format!("{{\"layout\":1,\"slots\":\"20\",\"positions\":[\"{quoted}\"]}}\n")
    );
}

#[test]
fn empty_full_and_enormous_rows_work() {
    assert_eq!(ok("battleship-place -n 0 -m 2"), "Final board layout:\n0\t0\t\n");
    assert_eq!(
        ok("battleship-place -n 0 -m 0 -f json"),
        "{\"layout\":1,\"slots\":\"0\",\"positions\":[]}\n"
    );
    assert_eq!(ok("battleship-place -n 0 -f positions -c 2"), "\n\n");
    positions_in(&ok("battleship-place -n 300 -m 300"), 300, 300);
    let far = ok("battleship-place --seed 1 -n 1000 -m 18446744073709551615 -f positions");
    let far =
        far.split_whitespace().map(|slot| slot.parse::<u64>().unwrap()).unique().collect_vec();
    assert!(far.len() == 1000 && far.iter().any(|&slot| slot > u64::MAX / 100 * 99));
}

#[test]
fn the_three_formats_show_the_same_fleet() {
    let command = "battleship-place --seed 4 --board 6x11 --fleet 2,5,1";
    let layout = &json(&format!("{command} -f json"))[0];
    assert_eq!([&layout["layout"], &layout["rows"], &layout["columns"]], [1, 6, 11]);
    let mut grid = vec![vec![".".to_string(); 11]; 6];
    let mut list = Vec::new();
    for ship in layout["ships"].as_array().unwrap() {
        let [length, row, column] =
            ["length", "row", "column"].map(|key| ship[key].as_u64().unwrap() as usize);
        let mut names = Vec::new();
        for step in 0..length {
            let (row, column) = if ship["direction"] == "down" {
                (row + step, column)
            } else {
                (row, column + step)
            };
            grid[row][column] = length.to_string();
            names.push(format!("{}{}", &"ABCDEF"[row..=row], column + 1));
        }
        list.push(format!("{length}  {}-{}", names[0], names[length - 1]));
    }
    let rows = grid
        .iter()
        .zip('A'..)
        .map(|(cells, letter)| format!("{letter}  {}", cells.join("  ")))
        .join("\n");
    let numbers = "   1  2  3  4  5  6  7  8  9 10 11";
    assert_eq!(
        ok(command),
        format!("Final board layout:\n{numbers}\n{rows}\n\n{}\n", list.join("\n"))
    );
    assert_eq!(ok(&format!("{command} -f positions")), list.join(", ").replace("  ", " ") + "\n");
}

#[test]
fn either_grid_flag_implies_the_other() {
    let spelled_out = ok("battleship-place --seed 1 --board 10x10 --fleet 5,4,3,3,2");
    assert_eq!(ok("battleship-place --seed 1 --board 10x10"), spelled_out);
    assert_eq!(ok("battleship-place --seed 1 --fleet classic"), spelled_out);
    let russian = ok("battleship-place --seed 1 --fleet 4,3,3,2,2,2,1,1,1,1 --no-touch");
    assert_eq!(ok("battleship-place --seed 1 --fleet russian"), russian);
}

#[test]
fn odds_are_exact_and_zero_is_no_error() {
    assert_eq!(ok("battleship-place --odds --seed 1"), "1860480\n");
    assert_eq!(ok("battleship-place --odds --board 5x5 -f json"), "{\"layouts\":\"40424\"}\n");
    assert_eq!(ok("battleship-place --odds --board 6x6 --no-touch"), "0\n");
    assert_eq!(ok("battleship-place --odds -n 21"), "0\n");
}

#[test]
fn bad_requests_are_refused() {
    support::refusals(
        "battleship-place",
        &[
            ("-n 21", 1, "21 ships cannot fit in 20 slots"),
            ("-m 1000000000000", 1, "use --format positions"),
            ("-m 1000000000000 --explain", 1, "use fewer slots"),
            ("-n 10000001 -m 99999999 -f json", 1, "limit of 10,000,000"),
            ("-n 100000 -m 100000 --odds", 1, "limit of 100,000 digits"),
            ("-m 18446744073709551616", 2, "from 0 to 18446744073709551615"),
            ("--board 6x6 --no-touch -o a.txt", 1, "cannot fit on a 6x6 board"),
            ("--fleet 11", 1, "cannot fit"),
            ("--board 27x5", 2, "from 1 to 26"),
            ("--fleet 5,x", 2, "'x' is not a ship's length"),
            ("--fleet 3,0", 2, "a length of 1 or more"),
            ("--fleet classic -n 3", 2, "cannot be used with"),
            ("--no-touch -m 30", 2, "cannot be used with"),
            ("--board 26x26 --map", 1, "the limit of 10,000,000 partly filled boards"),
            ("--odds -c 2", 2, "cannot be used with"),
            ("--odds -f positions", 2, "text or json"),
            (
                &format!("--board 26x26 --fleet {}", ["5,4,3,2"; 40].join(",")),
                1,
                "too large to count (it passes the limit of 4,000,000",
            ),
        ],
    );
}

#[test]
fn stats_match_the_exact_occupancy() {
    assert_eq!(support::stats("battleship-place --seed 1")[0]["rows"][19]["exact"], 0.25);
    support::stats("battleship-place --seed 1 -m 18446744073709551615");
    support::stats("battleship-place --seed 1 -n 0 -m 0");
    support::stats("battleship-place --seed 1 --board 7x7 --fleet russian -c 20000");
    support::stats("battleship-place --seed 1 --board 3x26 --fleet 3,2");
    // Four of the six layouts cover the first cell.
    assert_eq!(
        support::stats("battleship-place --seed 1 --board 1x6 --fleet 3,2")[0]["rows"][0]["exact"],
        4.0 / 6.0
    );
}

#[test]
fn the_audit_convicts_placing_ship_by_ship() {
    assert!(
        (support::audit("battleship-place")["observed"].as_f64().unwrap() - 0.125).abs() < 0.002
    );
}

#[test]
fn the_lessons_plain_version_keeps_the_rules_and_reaches_every_slot() {
    let slots =
        (1..40).flat_map(|seed| positions_in(&ok(&format!("plain-battleship {seed}")), 5, 20));
    assert_eq!(slots.unique().count(), 20);
}
