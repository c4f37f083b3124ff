//! Redrawing the whole fleet against placing it ship by ship, on a board small enough to
//! show every layout.

use itertools::iproduct;

use super::redraw::{Occupied, Redraw};
use super::{Board, Cell, Fleet, Position, Ship};
use crate::Rng;
use crate::fairness::{Audit, Method};

const COLUMNS: usize = 6;

/// Asks the fair method, and one that places ship by ship, where ships of 3 and 2 lie in a row
/// of six cells.
pub fn audit() -> Audit {
    let board = Board::new(1, COLUMNS).expect("the board is valid");
    let fleet = Fleet::new(&[3, 2]).expect("the fleet is valid");
    let redraw = Redraw::new(&Position::unshot(board, &fleet));
    let mut layouts = Vec::new();
    for (&long, &short) in iproduct!(&redraw.places[0], &redraw.places[1]) {
        if long.meets(short, 0).is_none() {
            layouts.push(vec![long, short]);
        }
    }
    let chance = 1.0 / layouts.len() as f64;
    Audit {
        statistic: "the layout is 33322.",
        outcomes: layouts.iter().map(|ships| (picture(ships), chance)).collect(),
        methods: [
            method("redraw-the-fleet", whole_fleet, redraw.clone(), layouts.clone()),
            method("ship-by-ship", ship_by_ship, redraw, layouts),
        ],
    }
}

/// A method whose outcome is the index, among all the `layouts`, of the one that `draw` gives.
fn method(
    name: &'static str,
    draw: fn(&Redraw, &mut Rng) -> Vec<Ship>,
    redraw: Redraw,
    layouts: Vec<Vec<Ship>>,
) -> Method {
    Method::new(name, move |rng| {
        let ships = draw(&redraw, rng);
        layouts.iter().position(|layout| *layout == ships).expect("the layout is legal")
    })
}

/// The row as text, such as `333.22`.
fn picture(ships: &[Ship]) -> String {
    let mut picture = String::new();
    for column in 0..COLUMNS {
        match ships.iter().find(|ship| ship.covers(Cell { row: 0, column })) {
            Some(ship) => picture += &ship.length.to_string(),
            None => picture.push('.'),
        }
    }
    picture
}

/// The fair method.
fn whole_fleet(redraw: &Redraw, rng: &mut Rng) -> Vec<Ship> {
    let (ships, _drops) = redraw.draw(rng, u64::MAX).expect("three tries in ten succeed");
    ships
}

/// The mistake: each ship takes one of the places that the earlier ones left free.
/// It is only for boards on which the next ship always has room.
pub(super) fn ship_by_ship(redraw: &Redraw, rng: &mut Rng) -> Vec<Ship> {
    let mut occupied = Occupied::default();
    let mut ships = Vec::new();
    for places in &redraw.places {
        let mut free = places.clone();
        free.retain(|&place| occupied.clone().occupy(place, redraw.margin));
        let ship = *rng.one_of(&free);
        occupied.occupy(ship, redraw.margin);
        ships.push(ship);
    }
    ships
}
