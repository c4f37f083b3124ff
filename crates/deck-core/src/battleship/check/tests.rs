use itertools::Itertools;

use super::moving::{Draw, free_place};
use super::*;
use crate::battleship::{Board, Fleet, Layout, Placer, Ship, Slots};
use crate::fairness::trials::{self, assert_calibrated, assert_caught, assert_exact};
use crate::fairness::{Findings, Mistake};
use crate::{Rng, Seed};

const ROW: Slots = Slots { ships: 5, slots: 20 };

fn row_findings(
    row: Slots,
    is_numbered: bool,
    layouts: u64,
    mut place: impl FnMut() -> Vec<u64>,
) -> Findings<RowEvent> {
    let mut check = RowCheck::new(row, is_numbered).unwrap();
    for _ in 0..layouts {
        // Ships with no numbers are read from left to right.
        let positions = if is_numbered { place() } else { place().into_iter().sorted().collect() };
        check.add(&positions).unwrap();
    }
    check.findings()
}

#[test]
fn each_mistake_in_shuffling_a_row_is_caught() {
    trials::assert_shuffles_are_caught(20, &["numbered"], |mut source, _, layouts| {
        row_findings(ROW, true, layouts, || {
            let row = source();
            (0..5).map(|ship| row.iter().position(|&other| other == ship).unwrap() as u64).collect()
        })
    });
}

#[test]
fn taking_the_next_free_slot_is_caught() {
    for is_numbered in [true, false] {
        assert_caught(&format!("next free slot, numbered: {is_numbered}"), |layouts| {
            let mut rng = Seed::from(1).rng(1);
            row_findings(ROW, is_numbered, layouts, || {
                let mut taken = Vec::new();
                for _ in 0..5 {
                    let mut onward = (rng.below(20)..).map(|slot| slot % 20);
                    taken.push(onward.find(|slot| !taken.contains(slot)).unwrap());
                }
                taken
            })
        });
    }
}

#[test]
fn a_fair_row_is_not_accused() {
    for (ships, slots, is_numbered) in [
        (5, 20, true),
        (5, 20, false),
        (2, 3, true),
        (4, 4, true),
        (0, 0, true),
        (3, u64::MAX, true),
    ] {
        let row = Slots { ships, slots };
        assert_calibrated(|seed, layouts| {
            let mut rng = Seed::from(seed).rng(1);
            row_findings(row, is_numbered, layouts, || row.place(&mut rng).unwrap())
        });
    }
}

#[test]
fn over_every_row_each_event_has_just_its_chance() {
    let mut all = (0..7).permutations(3);
    let findings = row_findings(Slots { ships: 3, slots: 7 }, true, 210, || all.next().unwrap());
    assert_exact(&findings.map.concat());
    for test in findings.tests.iter().filter(|test| ["order", "spacing"].contains(&test.name)) {
        let crate::fairness::Evidence::Share(furthest_out) = test.evidence else {
            panic!("{test:?}")
        };
        assert_exact(&[furthest_out]);
    }
}

/// The findings for layouts that are drawn with one mark for all ships.
fn grid_findings(
    board: Board,
    fleet: &Fleet,
    seed: u64,
    layouts: u64,
    place: impl Fn(&mut Rng) -> Vec<Ship>,
) -> Findings<GridEvent> {
    let mut check = GridCheck::new(board, fleet);
    let mut rng = Seed::from(seed).rng(1);
    for _ in 0..layouts {
        let mut marks = vec![None; board.rows() * board.columns()];
        for cell in place(&mut rng).into_iter().flat_map(Ship::cells) {
            marks[board.index(cell).unwrap()] = Some(0);
        }
        check.add_one_of(&layouts_drawn(board, fleet, &marks).unwrap()).unwrap();
    }
    check.findings()
}

#[test]
fn a_fair_grid_is_not_accused_even_if_its_picture_hides_which_ship_is_which() {
    for (board, fleet) in [("1x6", "3,2"), ("4x4", "3,2,2,1"), ("5x6", "3,2,2 no-touch")] {
        let board = board.parse().unwrap();
        let fleet = fleet.parse().unwrap();
        let placer = Placer::new(board, &fleet).unwrap();
        assert_calibrated(|seed, layouts| {
            grid_findings(board, &fleet, seed, layouts, |rng| placer.place(rng).unwrap())
        });
    }
}

#[test]
fn placing_one_ship_at_a_time_is_caught() {
    for (board, fleet) in [("1x6", "3,2"), ("10x10", "5,4,3,3,2"), ("8x8", "4,3,2 no-touch")] {
        let board: Board = board.parse().unwrap();
        let fleet: Fleet = fleet.parse().unwrap();
        let margin = usize::from(!fleet.may_touch());
        let one_at_a_time = |rng: &mut Rng| {
            let mut ships = Vec::new();
            for &length in fleet.lengths() {
                let draw = Draw { length, board, margin, tries: 1000 };
                ships.push(free_place(draw, &ships, rng).unwrap());
            }
            ships
        };
        assert_caught(&format!("one at a time, {fleet} on {board}"), |layouts| {
            grid_findings(board, &fleet, 1, layouts, one_at_a_time)
        });
    }
}

#[test]
fn a_small_fleet_placed_one_at_a_time_is_caught_in_as_many_layouts_as_are_needed() {
    let board = "6x6".parse().unwrap();
    let fleet: Fleet = "3,2,1".parse().unwrap();
    let needed = GridCheck::needed(board, &fleet).unwrap();
    let mut check = GridCheck::new(board, &fleet);
    let mut rng = Seed::from(1).rng(1);
    for _ in 0..needed {
        let ships = one_at_a_time::place(board, fleet.lengths(), 0, &mut rng).unwrap();
        check.add(&Layout::new(board, &fleet, &ships).unwrap()).unwrap();
    }
    assert!(needed <= 100_000 && check.findings().is_biased(), "{needed}");
    assert_eq!(GridCheck::needed(board, &"1,1,1".parse().unwrap()), None);
}

#[test]
fn placing_one_ship_at_a_time_is_named_and_keeping_off_an_edge_is_not() {
    let fleet: Fleet = "3,2,2 no-touch".parse().unwrap();
    let board = "6x6".parse().unwrap();
    let smaller = Placer::new("6x5".parse().unwrap(), &fleet).unwrap();
    let mut one_at_a_time = GridCheck::new(board, &fleet);
    let mut off_an_edge = GridCheck::new(board, &fleet);
    let mut rng = Seed::from(1).rng(1);
    for _ in 0..5000 {
        let mut ships = Vec::new();
        for &length in fleet.lengths() {
            let draw = Draw { length, board, margin: 1, tries: 1000 };
            ships.push(free_place(draw, &ships, &mut rng).unwrap());
        }
        one_at_a_time.add(&Layout::new(board, &fleet, &ships).unwrap()).unwrap();
        let ships = smaller.place(&mut rng).unwrap();
        off_an_edge.add(&Layout::new(board, &fleet, &ships).unwrap()).unwrap();
    }
    assert_eq!(one_at_a_time.mistake(), Some(Mistake::OneShipAtATime));
    assert!(off_an_edge.findings().is_biased() && off_an_edge.mistake().is_none());
}

#[test]
fn a_small_seed_is_caught_on_a_grid() {
    let board = "8x8".parse().unwrap();
    let fleet = "4,3,3,2".parse().unwrap();
    let placer = Placer::new(board, &fleet).unwrap();
    let place = |rng: &mut Rng| placer.place(&mut Seed::from(rng.below(1 << 16)).rng(1)).unwrap();
    assert_caught("16-bit seed on a grid", |layouts| {
        grid_findings(board, &fleet, 1, layouts, place)
    });
}

#[test]
fn a_picture_gives_every_layout_that_looks_like_it() {
    let drawn = |fleet: &str, picture: &str| {
        let marks = picture.chars().map(|mark| mark.to_digit(36)).collect_vec();
        let layouts = layouts_drawn("2x4".parse().unwrap(), &fleet.parse().unwrap(), &marks);
        layouts.map_or_else(
            |error| error.to_string(),
            |layouts| layouts.iter().map(Layout::to_string).join(" or "),
        )
    };
    assert_eq!(drawn("2,2", "xx..xx.."), "2 A1-A2, 2 B1-B2 or 2 A1-B1, 2 A2-B2");
    assert_eq!(drawn("2,2", "ab..ab.."), "2 A1-B1, 2 A2-B2");
    assert_eq!(drawn("4,2,2", "22224444"), "2 A1-A2, 2 A3-A4, 4 B1-B4");
    assert_eq!(drawn("3", "xx..x..."), "the marked cells are not straight ships of 3");
    assert!(drawn("2,2", "xx..x...").contains("cover 3 cells, so some overlap"));
    assert!(drawn("2,2 no-touch", "xx....xx").contains("touch"));
}
