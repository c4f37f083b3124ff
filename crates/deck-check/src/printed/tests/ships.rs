//! Rows and grids, however they are drawn or listed.

use deck_core::Seed;
use deck_core::battleship::{Direction, Layout, Placer, Ship, Slots};

use itertools::Itertools;

use super::{RUNS, read, read_runs};
use crate::printed::{Learnt, Problem, Row, Sample};

const ROW: Slots = Slots { ships: 3, slots: 14 };

pub fn learn_rows(sample: &Sample) -> Learnt<Row> {
    crate::printed::rows(sample, ROW)
}

#[track_caller]
fn rows(runs: &[String]) -> Result<Vec<Row>, Problem> {
    read(&learn_rows, runs)
}

fn rule(text: &str) -> Problem {
    Problem::Rule(text.into())
}

/// Each slot's mark, where the first of `marks` is water.
fn marked(positions: &[u64], marks: &str, gap: &str) -> String {
    let ship = |slot| positions.iter().position(|&taken| taken == slot).map_or(0, |ship| ship + 1);
    (0..ROW.slots).map(|slot| marks.split(',').nth(ship(slot)).unwrap()).join(gap)
}

type PrintRow = fn(&[u64]) -> String;

/// Ways to print a row, each with whether it tells the ships apart.
const ROW_FORMS: [(PrintRow, bool); 18] = [
    (|slots| format!("[{}]", marked(slots, "' ','A','B','C'", ", ")), true),
    (
        |slots| {
            (0..14)
                .map(|at| if slots.contains(&at) { "X".into() } else { at.to_string() })
                .join(" ")
        },
        false,
    ),
    (
        |slots| {
            (1..=3)
                .sorted_by_key(|ship| slots[ship - 1])
                .map(|ship| format!("board[{}] = {ship}", slots[ship - 1]))
                .join("\n")
        },
        true,
    ),
    (|slots| slots.iter().sorted().map(|slot| format!("slot {slot} has a ship")).join("\n"), false),
    (|slots| format!("Final board layout:\n{}\t", marked(slots, "0,1,2,3", "\t")), true),
    (
        |slots| {
            format!(
                "Before: [{}]\nAfter: [{}]",
                marked(&[], "-1", ", "),
                marked(slots, "-1,0,1,2", ", ")
            )
        },
        true,
    ),
    (
        |slots| {
            format!(
                "New: {}\nMixed: {}",
                marked(&[0, 1, 2], "0,1,2,3", " "),
                marked(slots, "0,1,2,3", " ")
            )
        },
        true,
    ),
    (|slots| format!("{}\n{} (3 ships)", (0..14).join(" "), marked(slots, "0,1,2,3", " ")), true),
    (|slots| format!("Board 7 {}", marked(slots, "0,1,2,3", "-")), true),
    (|slots| format!("|{}|", marked(slots, " ,A,B,C", "|")), true),
    (|slots| format!("[\n {}\n]", marked(slots, "None,ship1,ship2,ship3", ",\n ")), true),
    (|slots| marked(slots, "0,1,2,3", "\n"), true),
    (|slots| (1..=3).map(|ships| marked(&slots[..ships], "0,1,2,3", " ")).join("\n"), true),
    (|slots| format!("--------------\n{}", marked(slots, "_,#,#,#", "")), false),
    (|slots| format!("Slots: {slots:?}"), true),
    (
        |slots| {
            slots
                .iter()
                .zip(1..)
                .map(|(slot, ship)| format!("Ship {ship} is at {}", slot + 1))
                .join("\n")
        },
        true,
    ),
    (|slots| slots.iter().sorted().join(" "), false),
    (|slots| format!("{:?}", slots.iter().sorted_by_key(|&slot| slot % 8).collect_vec()), false),
];

#[test]
fn a_row_is_read_however_it_is_drawn_or_listed() {
    let placed =
        (1..=RUNS).map(|number| ROW.place(&mut Seed::from(1).rng(number)).unwrap()).collect_vec();
    for (form, is_numbered) in ROW_FORMS {
        let runs = placed.iter().map(|slots| form(slots)).collect_vec();
        let row = |slots: &Vec<u64>| {
            let positions =
                if is_numbered { slots.clone() } else { slots.iter().copied().sorted().collect() };
            Row { positions, is_numbered }
        };
        let read = rows(&runs).unwrap_or_else(|problem| panic!("{problem:?}:\n{}", runs[0]));
        assert!(read.iter().cloned().eq(placed.iter().map(row)), "{}\n{:?}", runs[0], read[0]);
    }
}

#[test]
fn a_broken_row_is_named() {
    let good = marked(&[4, 1, 9], "0,1,2,3", " ");
    for (bad, message) in [
        (good.replace('1', "0"), Problem::Covered { found: 2, expected: 3 }),
        (good.replace('1', "2"), rule("the ships' marks are not each used once")),
        (good[2..].into(), rule("the row has 13 places: expected 14")),
        (format!("0 {good} 0"), rule("the row has 16 places: expected 14")),
    ] {
        let others = [[2, 3, 5], [7, 0, 1], [13, 12, 6], [8, 2, 11]]
            .map(|slots| marked(&slots, "0,1,2,3", " "));
        assert_eq!(rows(&[&others[..], &[bad]].concat()).unwrap_err(), message);
    }
    let overlap = rows(&["4 1 2".into(), "4 4 1".into()]).unwrap_err();
    assert_eq!(overlap, rule("ships 1 and 2 overlap in slot 4"));
    assert_eq!(
        rows(&[format!("{good} 0 0 0 0 0 0 0 0 0")]).map_err(|problem| problem.is_illegal()),
        Err(false)
    );
}

pub fn learn_grids(sample: &Sample) -> Learnt<Vec<Layout>> {
    crate::printed::grids(sample, "6x7".parse().unwrap(), &"4,3,2".parse().unwrap())
}

/// Each row's marks, with `$r` for its number in `form`. The first of `marks` is water.
fn drawn(ships: &[Ship], marks: &str, gap: &str, form: &str) -> String {
    let ship = |cell| {
        ships.iter().position(|ship| ship.cells().contains(&cell)).map_or(0, |ship| ship + 1)
    };
    let cells =
        |row| (0..7).map(|column| marks.split(',').nth(ship((row, column))).unwrap()).join(gap);
    (0..6).map(|row| form.replace("$r", &(row + 5).to_string()).replace('$', &cells(row))).join("")
}

const GRID_FORMS: [fn(&[Ship]) -> String; 20] = [
    |ships| drawn(ships, "' ','C','B','D'", ", ", "$r  [$]\n"),
    |ships| format!("[{}]", drawn(ships, "' ','X','X','X'", ", ", "[$], ")),
    |ships| {
        let marks = drawn(ships, ".,#,#,#", "", "$");
        let cell = |(mark, at)| if mark == '#' { "#".into() } else { format!("{at}") };
        marks
            .chars()
            .zip(1..)
            .map(cell)
            .chunks(7)
            .into_iter()
            .map(|mut row| row.join(" "))
            .join("\n")
    },
    |ships| {
        let cells = ships.iter().flat_map(|ship| ship.cells());
        cells.map(|(row, column)| format!("Row: {row}\nCol: {column}\n")).join("")
            + "Turn 1\nTurn 2\nTurn 3"
    },
    |ships| {
        ships
            .iter()
            .flat_map(|ship| ship.cells())
            .map(|(row, column)| 7 * row + column + 1)
            .join(" ")
    },
    |ships| {
        format!(
            "   1 2 3 4 5 6 7\n{}\n{}",
            drawn(ships, ".,4,3,2", " ", "$r  $\n"),
            ships.iter().join("\n")
        )
    },
    |ships| format!("+  A B C D E F G\n{}", drawn(ships, "~,S,S,S", " ", "$r | $ | $r\n")),
    |ships| drawn(ships, "0,1,2,3", ", ", "[$], "),
    |ships| {
        format!("[\n{}]", drawn(ships, "' ','b','c','d'", ",\n    ", "  [\n    '$r', $\n  ],\n"))
    },
    |ships| {
        // The border's mark also shows where no further ship may lie.
        let picture = drawn(ships, "0,1,1,1", " ", "8 $ 8\n").replace("0 1", "8 1");
        format!("{0}\n{1}{0}", "8 ".repeat(9), picture.replace("1 0", "1 8"))
    },
    |ships| drawn(ships, " ,#,#,#", " | ", "+---+---+\n| $ |\n"),
    |ships| drawn(ships, "🌊,🚢,🚢,🚢", "", "$r$\n"),
    |ships| format!("  ABCDEFG\n{}", drawn(ships, " ,O,O,O", "", "$r:$\n").replace("10:", "0:")),
    |ships| format!("{0}\n{1}{0}", "9 ".repeat(9), drawn(ships, "0,1,1,1", " ", "9 $ 9\n")),
    |ships| (0..=3).map(|placed| drawn(&ships[..placed], "-1,B,C,D", " ", "$\n")).join("\n"),
    |ships| {
        format!(
            "Yours\n{}Theirs\n{}",
            drawn(ships, "O,X,X,X", " ", "$\n"),
            drawn(&[], "O", " ", "$\n")
        )
    },
    |ships| ships.iter().map(|ship| format!("{} {ship}", ship.length)).join(", "),
    |ships| ships.iter().map(|ship| format!("Ship: {:?}", ship.cells().collect_vec())).join("\n"),
    |ships| {
        ships.iter().map(|ship| ship.to_string().to_lowercase().replace('-', " to ")).join("\n")
    },
    |ships| {
        let way = |ship: &Ship| {
            if ship.direction == Direction::Down { "vertical" } else { "horizontal" }
        };
        ships
            .iter()
            .map(|ship| format!("Placed at ({}, {}), {}", ship.row, ship.column, way(ship)))
            .join("\n")
    },
];

#[test]
fn a_grid_is_read_however_it_is_drawn_or_listed() {
    let placer = Placer::new("6x7".parse().unwrap(), &"4,3,2".parse().unwrap()).unwrap();
    let placed =
        (1..=40).map(|number| placer.place(&mut Seed::from(1).rng(number)).unwrap()).collect_vec();
    for form in GRID_FORMS {
        let runs = placed.iter().map(|ships| form(ships)).collect_vec();
        let read =
            read(&learn_grids, &runs).unwrap_or_else(|problem| panic!("{problem:?}:\n{}", runs[0]));
        let is_among = |(layouts, ships): (&Vec<Layout>, &Vec<Ship>)| {
            layouts.iter().any(|layout| layout.ships().iter().sorted().eq(ships.iter().sorted()))
        };
        assert!(read.len() == 40 && read.iter().zip(&placed).all(is_among), "{}", runs[0]);
    }
}

#[test]
fn a_broken_grid_is_named() {
    let fleet = |text: &str| text.split(' ').map(|ship| ship.parse().unwrap()).collect_vec();
    let picture = |text| drawn(&fleet(text), ".,X,X,X", " ", "$\n");
    for (text, message) in [
        ("A1-A4 A2-C2 F1-F2".into(), "overlap at A2"),
        (picture("A1-A4 A2-C2 F1-F2"), "found: 8"),
        (picture("A1-A5 C1-C2 F1-F2"), "not straight ships of 4,3,2"),
    ] {
        let problem = read(&learn_grids, &[text]).unwrap_err();
        assert!(problem.is_illegal() && format!("{problem:?}").contains(message), "{problem:?}");
    }
}

#[test]
fn a_blank_board_in_other_water_hides_no_overlap_and_shots_are_no_ships() {
    let fleet = |text: &str| text.split(' ').map(|ship| ship.parse().unwrap()).collect_vec();
    let picture = |text| drawn(&fleet(text), "0,1,1,1,1", " ", "$\n");
    let beside = |text| format!("{}Shots\n{}", picture(text), drawn(&[], "~", " ", "$\n"));
    let runs = ["A1-A4 C1-C3 F1-F2", "A1-A4 A2-C2 F1-F2", "A1-A4 A3-C3 F1-F2"].map(beside);
    assert_eq!(read(&learn_grids, &runs), Err(Problem::Covered { found: 8, expected: 9 }));
    let shots = ["A1-F1", "A1-F1 A4-F4"].map(picture).join("Turn\n");
    for text in [shots, picture("A1-F1 A3-F3 A5-F5 A7-B7")] {
        assert!(!read(&learn_grids, &[text]).unwrap_err().is_illegal());
    }
    let one_shot = ["A1-A4 C1-C3 F1-F2", "B1-B4 D1-D3 F2-F3", "B2-B5 D2-D4 F1-F2", "E5-E5"];
    assert_eq!(read(&learn_grids, &one_shot.map(picture)), Err(Problem::Unclear));
    let two_players = [one_shot[0], one_shot[1], "A1-A4 C1-C3 F1-F2 E5-E5"].map(picture);
    assert_eq!(read_runs(&learn_grids, &[two_players.join("Turn\n")]), Err(Problem::Unclear));
}

#[test]
fn a_short_list_in_words_is_not_blamed_as_a_drawing() {
    let row = Slots { ships: 5, slots: 20 };
    for seed in 0..40 {
        let mut file = String::new();
        for number in 1..=10 {
            let mut slots = (1..=row.slots).collect_vec();
            Seed::from(seed).rng(number).shuffle(&mut slots);
            for (ship, slot) in (1..=row.ships).zip(slots) {
                file += &format!("Ship {ship} at {slot}\n");
            }
        }
        let read = read_runs(&|sample| crate::printed::rows(sample, row), &[file]);
        assert!(!read.is_err_and(|problem| problem.is_illegal()), "seed {seed}");
    }
}
