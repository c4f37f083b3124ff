use std::fmt::{Debug, Display};
use std::str::FromStr;

use itertools::Itertools;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::method::Sampler;
use super::oracle::{brute_force, clash, fits, play, setup};
use super::redraw::Redraw;
use super::*;
use crate::testing::{is_uniform, seeded};
use crate::{Error, Seed};

fn shots(misses: &str, hits: &str, sunk: &str, afloat: bool) -> Shots {
    Shots {
        misses: misses.split_whitespace().flat_map(str::parse).collect(),
        hits: hits.split_whitespace().flat_map(str::parse).collect(),
        // Each word of `sunk` is read as only one of these two.
        sunk: sunk.split_whitespace().flat_map(str::parse).collect(),
        sinkings: sunk.split_whitespace().flat_map(str::parse).collect(),
        afloat,
    }
}

#[test]
fn both_methods_give_every_layout_that_fits_equally_often() {
    for (board, fleet, shots) in [
        ("1x6", "3,2", Shots::default()),
        ("3x4", "2,3,2", Shots::default()),
        ("4x3", "3,1,1", Shots::default()),
        ("4x5", "3,2,1 no-touch", Shots::default()),
        ("3x4", "2,3,2", shots("A1", "B2 B3", "", false)),
        ("3x4", "2,3,2", shots("A1", "B2 B3", "", true)),
        ("4x4", "2,3,2,1", shots("D4 A4", "B2 C3", "A1-A2", true)),
        ("4x6", "3,2,2,1 no-touch", shots("B5", "C4", "A1-B1", false)),
        ("4x4", "2,3,2", shots("D4", "B1 B3 A2", "B2:2", true)),
        // One ship could cover both of these sinkings, but they are two.
        ("4x4", "2,3,2", shots("", "B1 B4", "B2:2 B3:2", false)),
        ("4x5", "2,2,2,1", shots("A5", "B1 B4 C2", "B2:2 B3:2 D5", true)),
    ] {
        let (board, fleet) = setup(board, fleet);
        let mut layouts = brute_force(board, &fleet);
        layouts.retain(|layout| fits(layout, &shots));
        for method in [Method::Count, Method::Redraw] {
            let placer =
                Position::new(board, &fleet, &shots).unwrap().placer(Some(method)).unwrap();
            assert!(is_uniform(layouts.len(), |rng| {
                let ships = placer.place(rng).unwrap();
                assert!(ships.iter().map(|ship| &ship.length).eq(fleet.lengths()));
                assert!(
                    layouts.contains(&ships.iter().map(|ship| ship.cells().collect()).collect())
                );
                ships
            }));
        }
    }
}

#[test]
fn every_move_of_a_whole_game_has_the_map_that_brute_force_gives() {
    let mut rng = Seed::from(3).rng(1);
    let mut close_sinkings = 0;
    for (board, fleet, games) in [("2x4", "2,2,2", 800), ("2x6", "3,3,2", 30), ("3x4", "3,2,2", 10)]
    {
        let (board, fleet) = setup(board, fleet);
        let all = brute_force(board, &fleet).into_iter().collect_vec();
        for game in 0..games {
            let hidden = rng.one_of(&all);
            let mut targets = board.cells().collect_vec();
            rng.shuffle(&mut targets);
            if game % 4 > 0 {
                // A lucky player sinks one ship after another, and so has the most open sinkings.
                let mut ships = hidden.iter().collect_vec();
                rng.shuffle(&mut ships);
                targets.sort_by_key(|cell| {
                    let turn =
                        ships.iter().position(|ship| ship.contains(&(cell.row, cell.column)));
                    turn.unwrap_or(ships.len())
                });
            }
            for moves in 1..=targets.len() {
                let shots = play(hidden, &targets[..moves]);
                let layouts = all.iter().filter(|layout| fits(layout, &shots)).collect_vec();
                assert!(layouts.contains(&hidden));

                let position = Position::new(board, &fleet, &shots).unwrap();
                let map = position.map().unwrap();
                assert_eq!(map.layouts(), layouts.len() as u128, "{shots:?}");
                let covered = layouts.iter().copied().flatten().flatten().counts();
                for (cell, &count) in board.cells().zip(map.counts()) {
                    let expected = covered.get(&(cell.row, cell.column)).unwrap_or(&0);
                    assert_eq!(count, *expected as u128, "{cell} after {shots:?}");
                }

                let drawn = position.placer(None).unwrap().place(&mut rng).unwrap();
                assert!(
                    layouts.contains(&&drawn.iter().map(|ship| ship.cells().collect()).collect())
                );
                if position.letting_sinkings_share().unwrap().count() != Ok(map.layouts()) {
                    close_sinkings += 1;
                }
            }
        }
    }
    assert!(close_sinkings > 3, "only {close_sinkings} positions tell the two readings apart");
}

#[test]
fn the_german_games_shortcut_is_what_the_rule_gives() {
    let position = Position::unshot(Board::default(), &Fleet::german());
    let by_rule = Sampler::before_any_shot(&position, Redraw::new(&position));
    assert!(matches!(
        [by_rule, Sampler::new(&position, None)],
        [Ok(Sampler::Redraw(_)), Ok(Sampler::Redraw(_))]
    ));
}

#[test]
fn the_same_test_rejects_placing_ship_by_ship() {
    let (board, fleet) = setup("1x6", "3,2");
    let redraw = Redraw::new(&Position::unshot(board, &fleet));
    assert!(!is_uniform(6, |rng| audit::ship_by_ship(&redraw, rng)));
}

#[test]
fn the_known_fleets_are_counted_and_placed() {
    for (board, fleet, layouts) in [
        ("1x6", "3,2", 6),
        ("5x5", "classic", 40_424),
        ("10x10", "classic", 15_046_987_768),
        ("10x10", "classic no-touch", 1_925_751_392),
        ("6x6", "classic no-touch", 0),
        ("10x10", "russian", 1_855_545_978_831_780),
        ("7x7", "russian", 406_664),
        // The widest board, and the domino tilings of a chessboard.
        ("26x26", "26 no-touch", 52),
        ("8x8", &["2"; 32].join(","), 12_988_816),
    ] {
        let (board, fleet) = setup(board, fleet);
        assert_eq!(count_layouts(board, &fleet), Ok(layouts));
        let placed =
            Placer::new(board, &fleet).and_then(|placer| placer.place(&mut Seed::from(1).rng(1)));
        assert_eq!(placed.is_ok(), layouts > 0);
        let ships =
            placed.into_iter().flatten().map(|ship| ship.cells().collect_vec()).collect_vec();
        assert!(!ships.iter().array_combinations().any(|[a, b]| clash(a, b, &fleet)));
    }
}

#[test]
fn a_count_past_128_bits_is_refused_not_wrapped() {
    let error =
        count_layouts("26x26".parse().unwrap(), &Fleet::new(&[1; 50]).unwrap()).unwrap_err();
    assert!(error.to_string().ends_with("the limit of 2^128"));
}

#[test]
fn ships_are_read_as_people_type_them() {
    for text in ["B3-B7", "b7-b3", " B3 – B7 ", "Ｂ３－Ｂ７"] {
        assert_eq!(text.parse(), Ship::new(1, 2, 5, Direction::Across));
    }
    assert_eq!("Z26".parse(), Ship::new(25, 25, 1, Direction::Down));
    for text in ["", "B3-", "B3-C4", "B0-B2", "B25-B27", "3B", "B+3", "B3-B4-B5"] {
        assert!(text.parse::<Ship>().unwrap_err().to_string().starts_with(&format!("'{text}'")));
    }
    for (row, length) in [(0, 0), (25, 2), (usize::MAX, 2), (1, usize::MAX)] {
        assert!(Ship::new(row, 0, length, Direction::Down).is_err());
    }
}

#[test]
fn an_illegal_layout_names_its_fault() {
    let (board, fleet) = setup("5x5", "3,2 no-touch");
    let read = |text: &str| text.parse::<Layout>()?.check(board, &fleet);
    assert_eq!(read("2 E1-E2, 3 A1-C1"), Ok(()));
    assert_eq!(read("a1 - c1; e1-e2\r\n"), Ok(()));
    for (text, fault) in [
        ("A1-A3 A2-B2", "the ships A1-A3 and A2-B2 overlap at A2"),
        ("A1-A3 B4-B5", "the ships A1-A3 and B4-B5 touch"),
        ("A1-A3 E5-E6", "the ship E5-E6 is off the 5x5 board"),
        ("A1-A3 E1-E3", "the ships' lengths are 3,3: expected 3,2"),
        ("2 A1-A3", "the ship A1-A3 has length 3, not 2"),
        ("A1-A3 2", "'2' is not a ship"),
        ("", "at least one ship"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(fault), "{text}");
    }
}

/// Checks that whatever is read from texts of this pattern prints back, and that a fair share
/// of them is read. Gives those values.
fn read_and_printed_back<T>(pattern: &str) -> Vec<T>
where
    T: FromStr<Err = Error> + Display + Debug + PartialEq,
{
    let mut runner = TestRunner::new(seeded());
    let mut read = Vec::new();
    for _ in 0..1000 {
        let text = pattern.new_tree(&mut runner).unwrap().current();
        if let Ok(value) = text.parse::<T>() {
            assert_eq!(value.to_string().parse().as_ref(), Ok(&value));
            read.push(value);
        }
    }
    assert!((50..950).contains(&read.len()), "{} of {pattern} were read", read.len());
    read
}

#[test]
fn what_is_read_prints_back() {
    read_and_printed_back::<Board>("[0-3]?[0-9]? ?[xX×] ?[0-3]?[0-9]?|\\PC{0,8}");
    read_and_printed_back::<Sinking>("[a-dA-D][0-9]{1,2} ?[:：]? ?[0-9]{0,2}|\\PC{0,8}");
    read_and_printed_back::<Layout>("([1-3] )?([a-c][1-3](-[a-c][1-3])?[, ]){0,3}|\\PC{0,8}");
    for fleet in read_and_printed_back("([0-9]{1,20}[, ]){0,3}(no-touch)?|([1-4],){1,4}|\\PC{0,8}")
    {
        assert!(count_layouts(Board::new(4, 4).unwrap(), &fleet).is_ok());
    }
}
