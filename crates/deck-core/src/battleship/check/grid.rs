//! The battery for a fleet on a grid.

use std::cmp::Ordering;
use std::sync::OnceLock;

use itertools::Itertools;

use super::moving::{Draw, ShipTendency, free_place, have_contact};
use super::one_at_a_time::{self, Prediction};
use super::room;
use crate::battleship::{Board, Cell, Fleet, Layout, Map, Ship, count_layouts, map_layouts};
use crate::fairness::{Comparison, Family, Findings, Mistake, Seen, Share, Table, coin};
use crate::{Error, Rng};

/// A ship that finds no other place in this many tries stays where it is.
const TRIES_TO_MOVE: usize = 100;

/// Something that may happen on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridEvent {
    /// A ship covers this cell.
    Covered(Cell),
    /// Some two ships touch, if only at a corner.
    Touching,
    /// A ship of this length leans this way more than it does when moved to a random free place.
    /// Ties are not counted.
    Leans(usize, ShipTendency),
    /// The layout shares more cells with the one before than it does when turned upside down.
    /// Ties are not counted.
    LikeLast,
}

/// How often one of two things that should be alike beat the other.
#[derive(Clone, Copy, Debug, Default)]
struct Contest {
    wins: u64,
    losses: u64,
}

impl Contest {
    fn add(&mut self, outcome: Ordering) {
        self.wins += u64::from(outcome.is_gt());
        self.losses += u64::from(outcome.is_lt());
    }

    fn share(self, event: GridEvent) -> Share<GridEvent> {
        Share::new(event, self.wins, self.wins + self.losses, 0.5)
    }
}

/// The battery of [tests](crate::fairness) for a fleet on a grid. Ships of equal length are
/// interchangeable.
#[derive(Debug)]
pub struct GridCheck {
    board: Board,
    fleet: Fleet,
    layouts: u64,
    covered: Vec<u64>,
    touching: u64,
    /// The sum of [`room::ln_room`] over the layouts.
    ln_room: f64,
    /// For each length in the fleet, a contest for each tendency.
    tendencies: Vec<(usize, [Contest; ShipTendency::ALL.len()])>,
    like_last: Contest,
    /// Which cells the layout before covered.
    last: Vec<bool>,
    seen: Seen,
    coin: Rng,
    /// What fair layouts give, if they can be counted.
    counted: OnceLock<Option<Counted>>,
    /// What placing one ship at a time gives.
    predictions: OnceLock<Vec<Prediction>>,
}

/// The exact chances for a fleet on a board.
#[derive(Debug)]
struct Counted {
    map: Map,
    /// The chance that some ships touch, if they may and that can be counted too.
    touching: Option<f64>,
}

impl Counted {
    fn new(board: Board, fleet: &Fleet) -> Option<Counted> {
        let map = map_layouts(board, fleet).ok()?;
        let mut touching = None;
        if fleet.may_touch()
            && let Ok(apart) = count_layouts(board, &fleet.clone().no_touch())
        {
            touching = Some(1.0 - apart as f64 / map.layouts() as f64);
        }
        Some(Counted { map, touching })
    }
}

impl GridCheck {
    /// A check with no layouts yet.
    pub fn new(board: Board, fleet: &Fleet) -> GridCheck {
        let cells = board.rows() * board.columns();
        let lengths = fleet.lengths().iter().sorted().rev().dedup();
        GridCheck {
            board,
            fleet: fleet.clone(),
            layouts: 0,
            covered: vec![0; cells],
            touching: 0,
            ln_room: 0.0,
            tendencies: lengths
                .map(|&length| (length, [Contest::default(); ShipTendency::ALL.len()]))
                .collect(),
            like_last: Contest::default(),
            last: vec![false; cells],
            seen: Seen::default(),
            coin: coin(),
            counted: OnceLock::new(),
            predictions: OnceLock::new(),
        }
    }

    /// Adds the next layout.
    ///
    /// # Errors
    /// If it is not of this fleet on this board.
    pub fn add(&mut self, layout: &Layout) -> Result<(), Error> {
        layout.check(self.board, &self.fleet)?;
        let ships = layout.ships();
        let cells = ships
            .iter()
            .flat_map(|ship| ship.cells())
            .filter_map(|cell| self.board.index(cell))
            .collect_vec();
        let last_cell = self.last.len() - 1;
        let shared = cells.iter().filter(|&&cell| self.last[cell]).count();
        let shared_if_turned = cells.iter().filter(|&&cell| self.last[last_cell - cell]).count();
        self.like_last.add(shared.cmp(&shared_if_turned));
        self.last.fill(false);
        for cell in cells {
            self.covered[cell] += 1;
            self.last[cell] = true;
        }
        self.touching += u64::from(have_contact(ships));
        self.ln_room += room::ln_room(self.board, &self.fleet, ships, &mut self.coin);
        self.move_ships(ships);
        self.seen.add(layout);
        self.layouts += 1;
        Ok(())
    }

    /// Adds the next layout, which is only known to be one of [these](super::layouts_drawn).
    ///
    /// # Errors
    /// If there is none, or as [`GridCheck::add`].
    pub fn add_one_of(&mut self, layouts: &[Layout]) -> Result<(), Error> {
        if layouts.is_empty() {
            return Err(Error::invalid("there is no layout to add"));
        }
        let layout = self.coin.one_of(layouts);
        self.add(layout)
    }

    /// Compares one ship of each length with itself in a random free place.
    fn move_ships(&mut self, ships: &[Ship]) {
        let board = self.board;
        let margin = usize::from(!self.fleet.may_touch());
        for (length, contests) in &mut self.tendencies {
            let alike = ships.iter().positions(|ship| ship.length == *length).collect_vec();
            let mut others = ships.to_vec();
            let ship = others.swap_remove(*self.coin.one_of(&alike));
            let draw = Draw { length: *length, board, margin, tries: TRIES_TO_MOVE };
            let elsewhere = free_place(draw, &others, &mut self.coin).unwrap_or(ship);
            for (tendency, contest) in ShipTendency::ALL.into_iter().zip(contests) {
                let where_it_is = tendency.measure(ship, &others, board);
                contest.add(where_it_is.cmp(&tendency.measure(elsewhere, &others, board)));
            }
        }
    }

    fn counted(&self) -> Option<&Counted> {
        self.counted.get_or_init(|| Counted::new(self.board, &self.fleet)).as_ref()
    }

    /// What the layouts so far show. The first call counts the layouts, which may take seconds.
    pub fn findings(&self) -> Findings<GridEvent> {
        let counted = self.counted();
        let mut families = Vec::new();
        let mut not_run = Vec::new();
        let mut map = Vec::new();
        if let Some(counted) = counted {
            let cells = self.cells(&counted.map);
            map = cells.chunks(self.board.columns()).map(Vec::from).collect();
            let ln_fair_room = room::ln_fair_room(&self.fleet, counted.map.layouts() as f64);
            let aimed = (self.layouts as f64 * ln_fair_room - self.ln_room).exp();
            families.push(Family::new("cells", cells).with_evidence(Some(aimed)));
        } else {
            not_run.push("cells");
        }
        if let Some(chance) = counted.and_then(|counted| counted.touching) {
            let share = Share::new(GridEvent::Touching, self.touching, self.layouts, chance);
            families.push(Family::new("touching", [share]));
        } else if self.fleet.may_touch() {
            not_run.push("touching");
        }
        families.push(self.places());
        families.push(Family::new("dependence", [self.like_last.share(GridEvent::LikeLast)]));

        let repeats = match counted {
            Some(counted) => Some(self.seen.test(counted.map.layouts() as f64, true)),
            None => self.fewest_layouts().map(|fewest| self.seen.test(fewest, false)),
        };
        if repeats.is_none() {
            not_run.push("repeats");
        }
        Findings { not_run, map, ..Findings::new(self.layouts, families, repeats) }
    }

    fn cells(&self, map: &Map) -> Vec<Share<GridEvent>> {
        let mut shares = Vec::new();
        for ((cell, &hits), chance) in self.board.cells().zip(&self.covered).zip(map.chances()) {
            shares.push(Share::new(GridEvent::Covered(cell), hits, self.layouts, chance));
        }
        shares
    }

    fn places(&self) -> Family<GridEvent> {
        let mut shares = Vec::new();
        for &(length, contests) in &self.tendencies {
            for (tendency, contest) in ShipTendency::ALL.into_iter().zip(contests) {
                shares.push(contest.share(GridEvent::Leans(length, tendency)));
            }
        }
        Family::new("places", shares)
    }

    /// The classic mistake that accounts for the layouts so far, if it does. Ask only if they
    /// [are biased](Findings::is_biased). None is named if the layouts cannot be counted.
    pub fn mistake(&self) -> Option<Mistake> {
        let counted = self.counted()?;
        let trials = self.layouts as f64;
        let hits = [&self.covered[..], &[self.touching]].concat();
        let chances = [counted.map.chances(), vec![counted.touching.unwrap_or(0.0)]].concat();
        let seen = Table::new(1, hits.len(), |_, column| hits[column] as f64 / trials);
        let fair = Table::new(1, hits.len(), |_, column| chances[column]);

        let predictions =
            self.predictions.get_or_init(|| one_at_a_time::predictions(self.board, &self.fleet));
        for predicted in predictions {
            let comparison = Comparison::new(&seen, &predicted.rates, &fair, trials);
            let comparison = comparison.simulated(trials, predicted.layouts);
            if comparison.fits() && comparison.is_clear() {
                return Some(Mistake::OneShipAtATime);
            }
        }
        None
    }

    /// How many layouts it takes to catch [`Mistake::OneShipAtATime`], if they can be counted. There
    /// is no number if that way of placing is fair, as it is for ships of one cell that may touch.
    pub fn needed(board: Board, fleet: &Fleet) -> Option<u64> {
        room::needed(board, fleet)
    }

    /// A number of layouts that there are at least: each ship in turn has all its places on an
    /// empty board, less the most that those before it can spoil. A crowded board has no such bound.
    fn fewest_layouts(&self) -> Option<f64> {
        let lengths = self.fleet.lengths().iter().copied().sorted().rev().collect_vec();
        let mut layouts = 1.0;
        for (placed, &length) in lengths.iter().enumerate() {
            let before = &lengths[..placed];
            let spoilt: usize = before.iter().map(|&other| self.most_spoilt(length, other)).sum();
            let free = self.places_for(length).checked_sub(spoilt).filter(|&free| free > 0)?;
            // Ships of one length may have come in any order.
            let alike = 1 + before.iter().filter(|&&other| other == length).count();
            layouts *= free as f64 / alike as f64;
        }
        Some(f64::max(layouts.floor(), 1.0))
    }

    /// How many places a ship has on the empty board.
    fn places_for(&self, length: usize) -> usize {
        let across = self.board.rows() * (self.board.columns() + 1).saturating_sub(length);
        let down = self.board.columns() * (self.board.rows() + 1).saturating_sub(length);
        if length == 1 { across } else { across + down }
    }

    /// The most places that a ship of the `other` length can take away from one of this `length`.
    fn most_spoilt(&self, length: usize, other: usize) -> usize {
        let both_margins = if self.fleet.may_touch() { 0 } else { 2 };
        let parallel = (other + both_margins + length - 1) * (1 + both_margins);
        let crosswise = (other + both_margins) * (length + both_margins);
        if length == 1 { parallel } else { parallel + crosswise }
    }
}

#[cfg(test)]
#[test]
fn the_fewest_layouts_are_no_more_than_there_are() {
    for (board, fleet) in
        [("6x6", "3,2,2,1"), ("7x7", "2,1,1 no-touch"), ("1x9", "2,1"), ("3x3", "2")]
    {
        let board = board.parse().unwrap();
        let fleet = fleet.parse().unwrap();
        let fewest = GridCheck::new(board, &fleet).fewest_layouts().unwrap();
        let all = count_layouts(board, &fleet).unwrap() as f64;
        assert!(fewest <= all && fewest > all / 10.0, "{fleet}: {fewest} of {all}");
    }
}
