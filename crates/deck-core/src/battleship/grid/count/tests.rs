use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use super::*;
use crate::battleship::grid::map::Tally;
use crate::battleship::grid::oracle::{brute_force, fits, setup, shoot, shoot_by_the_box};
use crate::battleship::{Method, Placer, Shots, Sinking};
use crate::{ErrorKind, Rng, Seed};

/// Counts and maps by both methods, which must agree.
fn by_both(position: &Position) -> Tally {
    let by_cell = Numbering::new(position, Effort::FULL.skylines).unwrap().tally;
    assert_eq!(search::tally(position), by_cell, "{position:?}");
    assert_eq!(search::count(position), by_cell.layouts);
    assert_eq!(sweep::count(position, Effort::FULL.skylines), Ok(by_cell.layouts));
    by_cell
}

/// No shots, and then many games in progress, a few of which fit no layout.
fn games(board: Board, fleet: &Fleet, rng: &mut Rng) -> Vec<Shots> {
    let mut games = vec![Shots::default()];
    let Ok(placer) = Position::unshot(board, fleet).placer(Some(Method::Count)) else {
        return games;
    };
    for one_in in [1, 2, 2, 3, 4, 8] {
        games.push(shoot(board, &placer.place(rng).unwrap(), one_in, rng));
    }
    // A sinking from another layout often fits none.
    games[3].sunk.push(placer.place(rng).unwrap()[0]);
    games[3].misses.clear();
    for _ in 0..15 {
        games.push(shoot_by_the_box(board, &placer.place(rng).unwrap(), rng));
    }
    // So does one that is made up.
    if let Some(&cell) = games[7].hits.first() {
        games[7].sinkings.push(Sinking { cell, length: 2 });
    }
    games
}

#[test]
fn both_methods_match_brute_force_before_and_after_shots() {
    let fleets = ["1", "4", "1,1,1", "3,2", "2,2,2", "3,1,2,1", "4,3,3", "2,2,2,2", "3,3,2,2,1"];
    let mut rng = Seed::from(1).rng(1);
    let mut possible = 0;
    let mut impossible = 0;
    let mut open = 0;
    for (rows, columns, fleet, rule) in iproduct!(1..=4, 1..=5, fleets, ["", " no-touch"]) {
        let (board, fleet) = setup(&format!("{rows}x{columns}"), &format!("{fleet}{rule}"));
        if fleet.lengths().len() == 5 && fleet.may_touch() && rows * columns > 12 {
            continue; // Too many for brute force.
        }
        let all = brute_force(board, &fleet);
        for shots in games(board, &fleet, &mut rng) {
            let position = Position::new(board, &fleet, &shots).unwrap();
            let layouts = all.iter().filter(|layout| fits(layout, &shots)).collect_vec();
            assert_eq!(position.count(), Ok(layouts.len() as u128), "{board} {fleet} {shots:?}");
            if layouts.is_empty() {
                impossible += 1;
                assert_eq!(position.map().unwrap_err().kind(), ErrorKind::Impossible);
                // A placer may still take two sinkings for one ship that was named twice.
                if !position.has_sinkings_within_one_ship() {
                    assert_eq!(position.placer(None).unwrap_err().kind(), ErrorKind::Impossible);
                }
                continue;
            }
            possible += 1;
            open += usize::from(!position.open_sinkings().is_empty());
            let covered = layouts.into_iter().flatten().flatten().counts();
            let covered = iproduct!(0..rows, 0..columns)
                .map(|cell| *covered.get(&cell).unwrap_or(&0) as u128);
            assert_eq!(Map::new(&position, by_both(&position)).counts(), covered.collect_vec());
        }
    }
    assert!(possible > 500 && impossible > 200 && open > 100, "{possible} {impossible} {open}");
}

#[test]
fn the_methods_agree_where_brute_force_cannot_go() {
    let mut rng = Seed::from(2).rng(1);
    for (board, fleet) in [("7x7", "classic"), ("6x9", "3,3,3,2,2"), ("9x8", "classic no-touch")] {
        let (board, fleet) = setup(board, fleet);
        by_both(&Position::unshot(board, &fleet).with_threads(3));
        let placer = Placer::new(board, &fleet).unwrap();
        for one_in in [2, 3, 4, 6, 9] {
            let shots = Shots {
                afloat: false,
                ..shoot(board, &placer.place(&mut rng).unwrap(), one_in, &mut rng)
            };
            assert!(by_both(&Position::new(board, &fleet, &shots).unwrap()).layouts > 0);
        }
    }
}

/// The skylines of format 1, found just as FORMAT.md words it.
fn skylines_by_the_format(board: Board, fleet: &Fleet) -> usize {
    let margin = usize::from(!fleet.may_touch());
    let [width, height] = [board.rows().min(board.columns()), board.rows().max(board.columns())]
        .map(|side| side + margin);
    let mut to_visit =
        vec![(vec![0; width], fleet.lengths().iter().copied().sorted().collect_vec())];
    let mut seen = HashSet::new();
    let mut is_finished = false;
    while let Some((depths, left)) = to_visit.pop() {
        if !seen.insert((depths.clone(), left.clone())) {
            continue;
        }
        let column = depths.iter().position_min().unwrap();
        let ships =
            iproduct!(left.iter().enumerate(), [false, true]).map(|((index, length), is_down)| {
                let long = length + margin;
                let short = 1 + margin;
                (Some(index), if is_down { (long, short) } else { (short, long) })
            });
        for (ship, (down, across)) in ships.chain([(None, (1, 1))]) {
            let row = depths[column];
            let is_free = depths
                .get(column..column + across)
                .is_some_and(|under| under.iter().all(|&depth| depth == row));
            if row + down > height || !is_free {
                continue;
            }
            let mut depths = depths.clone();
            depths[column..column + across].fill(row + down);
            let mut left = left.clone();
            if let Some(index) = ship {
                left.remove(index);
            }
            if margin > 0 {
                for beside in [column.max(1) - 1, (column + across).min(width - 1)] {
                    let to_the_left = if beside == 0 { height } else { depths[beside - 1] };
                    let to_the_right = *depths.get(beside + 1).unwrap_or(&height);
                    depths[beside] = depths[beside].max(to_the_left.min(to_the_right));
                }
            }
            let needed: usize = left.iter().map(|length| (length + margin) * (1 + margin)).sum();
            if left.is_empty() {
                is_finished = true;
            } else if depths.iter().sum::<usize>() + needed <= width * height {
                to_visit.push((depths, left));
            }
        }
    }
    seen.len() + usize::from(is_finished)
}

/// A stored seed's method depends on this number, so no speeding up may change it.
#[test]
fn the_limit_falls_exactly_at_the_skylines_of_format_1() {
    for (board, fleet) in [
        ("1x6", "3,2"),
        ("5x5", "classic"),
        ("4x7", "3,3,2,1,1"),
        ("5x6", "5,5,4,4,3,3,3,2,1"),
        ("6x6", "classic no-touch"),
        ("7x7", "russian"),
        ("3x12", "3,2,2,1,1 no-touch"),
        ("8x6", "4,3,2,1,1 no-touch"),
    ] {
        let (board, fleet) = setup(board, fleet);
        let skylines = skylines_by_the_format(board, &fleet);
        let position = Position::unshot(board, &fleet);
        for position in [position.clone(), position.with_threads(3)] {
            assert!(Numbering::new(&position, skylines).is_ok(), "{board} {fleet}");
            assert!(Numbering::new(&position, skylines - 1).is_err(), "{board} {fleet}");
        }
    }
}

fn position_with_hits(board: &str, fleet: &str, hits: &str) -> Position {
    let (board, fleet) = setup(board, fleet);
    let hits = hits.split_whitespace().flat_map(str::parse).collect();
    Position::new(board, &fleet, &Shots { hits, ..Shots::default() }).unwrap()
}

#[test]
fn the_forecast_is_near_the_truth_and_sees_what_is_hopeless() {
    for (board, fleet, hits) in
        [("8x8", "classic", ""), ("9x9", "russian", "E5"), ("15x15", "2,2,2,2", "")]
    {
        let position = position_with_hits(board, fleet, hits);
        let filling = skyline::Filling::new(&position).unwrap();
        let mut skylines = 0;
        sweep::sweep(&position, usize::MAX, |layer| skylines += layer.skylines()).unwrap();
        let forecast = forecast::forecast(&filling, 1, usize::MAX);
        assert!((skylines / 4..skylines * 3 / 2).contains(&forecast), "{forecast} for {skylines}");
    }
    for (board, fleet, hits) in
        [("26x26", "classic", ""), ("19x19", "classic", "B2"), ("14x14", "german", "")]
    {
        let filling = skyline::Filling::new(&position_with_hits(board, fleet, hits)).unwrap();
        assert!(forecast::is_hopeless(&filling, sweep::MOST_SKYLINES));
    }
}
