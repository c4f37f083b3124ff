//! Redrawing the whole fleet against placing it ship by ship, on a board small enough to
//! show every layout.

use itertools::{Itertools, iproduct};

use crate::battleship::redraw::{Redraw, Water};
use crate::battleship::{Board, Fleet, Placer, Ship};
use crate::cli::{Audit, Lang, Method};
use crate::{Error, Rng};

/// Tallies the layouts of ships of 3 and 2 in a row of six cells.
pub fn audit(lang: Lang) -> Result<Audit, Error> {
    let (board, fleet) = (Board::new(1, 6)?, Fleet::new(&[3, 2])?);
    let (placer, redraw) = (Placer::new(board, &fleet)?, Redraw::new(board, &fleet));
    let pairs = iproduct!(redraw.berths[0].clone(), redraw.berths[1].clone());
    let layouts = pairs
        .filter(|(a, b)| a.cells().all(|cell| !b.cells().contains(&cell)))
        .map(|(a, b)| [a, b])
        .collect_vec();
    let picture = |ships: &[Ship; 2]| {
        let at = |column| ships.iter().find(|ship| ship.cells().contains(&(0, column)));
        (0..board.columns())
            .map(|column| at(column).map_or(".".into(), |ship| ship.length.to_string()))
            .join("")
    };
    let outcomes =
        layouts.iter().map(|ships| (picture(ships), 1.0 / layouts.len() as f64)).collect();
    let index = move |ships: Vec<Ship>| {
        layouts.iter().position(|layout| *layout == *ships).expect("the layout is legal")
    };
    let index_too = index.clone();
    Ok(Audit {
        question: lang.pick(
            "Where do ships of 3 and 2 lie on a 1x6 board?",
            "长 3 和长 2 的两艘船在 1x6 的棋盘上怎样摆放？",
        ),
        outcomes,
        statistic: "the layout is 33322.",
        event: lang.pick("The first layout", "第一种布局"),
        methods: vec![
            Method {
                name: "redraw-the-fleet",
                title: lang.pick(
                    "Ours: on a clash, start the whole fleet again",
                    "本程序：一旦冲突，整支舰队重新摆放",
                ),
                draw: Box::new(move |rng| {
                    index(placer.place(rng).expect("three tries in ten succeed"))
                }),
            },
            Method {
                name: "ship-by-ship",
                title: lang.pick(
                    "The mistake: place ship by ship where there is room",
                    "常见错误：一艘一艘放进剩下的空位",
                ),
                draw: Box::new(move |rng| index_too(ship_by_ship(&redraw, rng))),
            },
        ],
    })
}

/// Only for boards on which the next ship always has room.
pub(in crate::battleship) fn ship_by_ship(redraw: &Redraw, rng: &mut Rng) -> Vec<Ship> {
    let mut water = Water::default();
    let place = |berths: &Vec<Ship>| {
        let free =
            berths.iter().filter(|&&ship| water.clone().occupy(ship, redraw.margin)).collect_vec();
        let ship = **rng.one_of(&free);
        water.occupy(ship, redraw.margin);
        ship
    };
    redraw.berths.iter().map(place).collect()
}
