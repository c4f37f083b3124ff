//! The method for roomy boards: drop every ship anywhere, and start again on any clash.
//!
//! Every set of places is drawn equally often, so every legal one is too. Keeping the
//! ships already placed and moving only the one that clashed would not be fair.

use super::cell::LONGEST_SIDE;
use super::{Cell, Position, Ship};
use crate::{Rng, Seed};

/// A trial must find this many layouts for redrawing to be trusted.
pub(super) const TRIAL_LAYOUTS: u64 = 10;

/// The cells that ships and their margins cover, as a set of columns for each row: bit n of a
/// row stands for column n. There is one row more than any board has, for the margin.
#[derive(Clone, Default)]
pub(super) struct Occupied([u32; LONGEST_SIDE + 1]);

impl Occupied {
    /// Marks a ship's cells, and says whether they were all free.
    #[inline]
    pub fn occupy(&mut self, ship: Ship, margin: usize) -> bool {
        let (height, width) = ship.direction.extent(ship.length, margin);
        let columns = ((1 << width) - 1) << ship.column;
        let mut clashes = 0;
        for row in &mut self.0[ship.row..ship.row + height] {
            clashes |= *row & columns;
            *row |= columns;
        }
        clashes == 0
    }

    fn is_taken(&self, cell: Cell) -> bool {
        self.0[cell.row] & (1 << cell.column) != 0
    }
}

/// What redrawing needs to know of a position.
#[derive(Clone, Debug)]
pub(super) struct Redraw {
    /// For each ship left, everywhere that it could lie on its own: first the ships of the
    /// sinkings, and then the others, longest first.
    pub places: Vec<Vec<Ship>>,
    pub margin: usize,
    /// The cells that the ships must cover. No place has one of them in its margin, so a hit that
    /// is [`Occupied`] is under a ship itself.
    hits: Vec<Cell>,
}

impl Redraw {
    /// The position must have passed its check.
    pub fn new(position: &Position) -> Redraw {
        let tied = position.tied_ships().into_iter().map(|(_, places)| places);
        let free = position.free_lengths().into_iter().map(|length| position.places(length));
        let places = tied.chain(free).collect();
        Redraw { places, margin: position.fleet.margin(), hits: position.hits().collect() }
    }

    /// The first layout that fits, and how many ships were dropped to find it. There is none
    /// if that would be more than `most_drops`.
    pub fn draw(&self, rng: &mut Rng, most_drops: u64) -> Option<(Vec<Ship>, u64)> {
        let mut ships = Vec::with_capacity(self.places.len());
        let mut drops = 0;
        'fleet: loop {
            let mut occupied = Occupied::default();
            ships.clear();
            for places in &self.places {
                if drops == most_drops {
                    return None;
                }
                drops += 1;
                let ship = *rng.one_of(places);
                if !occupied.occupy(ship, self.margin) {
                    continue 'fleet;
                }
                ships.push(ship);
            }
            if self.hits.iter().all(|&hit| occupied.is_taken(hit)) {
                return Some((ships, drops));
            }
        }
    }

    /// The drops taken by each of a trial's layouts, for as many as are found within `most_drops`.
    /// The trial has a seed of its own, so it is the same on every run.
    pub fn trial(&self, most_drops: u64) -> Vec<u64> {
        let mut rng = Seed::from(0).rng(0);
        let mut drops_left = most_drops;
        let mut found = Vec::new();
        for _ in 0..TRIAL_LAYOUTS {
            let Some((_, drops)) = self.draw(&mut rng, drops_left) else {
                break;
            };
            drops_left -= drops;
            found.push(drops);
        }
        found
    }

    /// Whether a trial finds all its layouts within `most_drops`.
    pub fn passes_trial(&self, most_drops: u64) -> bool {
        self.trial(most_drops).len() as u64 == TRIAL_LAYOUTS
    }
}
