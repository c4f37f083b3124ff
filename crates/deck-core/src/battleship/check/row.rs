//! The battery for ships in a row of slots.

use itertools::{Itertools, iproduct};

use super::stretches::{MOST_STRETCHES, Stretch, Stretches};
use crate::battleship::Slots;
use crate::fairness::{
    Bound, DealShape, Family, Findings, Histogram, Meaning, Mistake, PackCheck, Seen, Share, coin,
    hypergeometric, ln_choose,
};
use crate::text::plural;
use crate::{Error, Rng};

/// How many ships, from the first, are watched one by one.
const MOST_WATCHED_SINGLY: usize = 32;
/// How many are watched in pairs.
const MOST_WATCHED_IN_PAIRS: usize = 8;

/// Something that may happen in a row. Ships and slots count from 0. Where the ships have no
/// numbers, ships 0 and 1 are two that were picked at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowEvent {
    /// This ship is in one of these slots.
    In(usize, Stretch),
    /// Some ship is in this slot.
    Occupied(u64),
    /// The first ship is to the left of the second.
    LeftOf(usize, usize),
    /// The second ship is so many slots to the right of the first, going round at the end.
    Apart(usize, usize, Stretch),
    /// So many ships have another in the next slot.
    Neighbours(Bound),
    /// So many ships are in slots that had one in the layout before.
    SameSlots(Bound),
    /// The second ship is so many slots to the right of where the first was in the layout before,
    /// going round at the end.
    Follows(usize, usize, Stretch),
}

/// How far to the right of one ship another was.
#[derive(Debug)]
struct Gap {
    from: usize,
    to: usize,
    steps: Stretches,
    /// How often it was so without going round at the end.
    times_to_the_right: u64,
}

impl Gap {
    /// The gap may be anything from `least` up to the number of `slots`.
    fn new(from: usize, to: usize, least: u64, slots: u64) -> Gap {
        Gap { from, to, steps: Stretches::new(least, slots), times_to_the_right: 0 }
    }

    fn add(&mut self, from_slots: &[u64], to_slots: &[u64], slots: u64) {
        let from = from_slots[self.from];
        let to = to_slots[self.to];
        self.steps.add(if to < from { slots - (from - to) } else { to - from });
        self.times_to_the_right += u64::from(from < to);
    }
}

/// The battery of [tests](crate::fairness) for ships in a row of slots.
#[derive(Debug)]
pub struct RowCheck {
    row: Slots,
    is_numbered: bool,
    layouts: u64,
    places: Vec<Stretches>,
    /// Only for a row that is short enough to be watched slot by slot.
    occupied: Vec<u64>,
    /// Between two ships of one layout.
    gaps: Vec<Gap>,
    /// From a ship of one layout to a ship of the next.
    gaps_from_before: Vec<Gap>,
    neighbours: Histogram,
    same_slots: Histogram,
    /// Each ship's slot in the layout before, and the same slots in order.
    before: Vec<u64>,
    before_sorted: Vec<u64>,
    seen: Seen,
    coin: Rng,
    /// The layouts as deals, in which the slots are the cards and the ships are dealt one pile of
    /// them. That is how a mistake is named. There is none if the row is longer than any pack.
    as_deals: Option<PackCheck>,
}

impl RowCheck {
    /// A check with no layouts yet. Unless the ships are numbered, their order means nothing.
    ///
    /// # Errors
    /// If the ships cannot fit, or are too many.
    pub fn new(row: Slots, is_numbered: bool) -> Result<RowCheck, Error> {
        row.check()?;
        let ships = row.ships as usize;
        // Ships with no numbers are all alike, so one of them, or one pair, speaks for all.
        let singly = ships.min(if is_numbered { MOST_WATCHED_SINGLY } else { 1 });
        let paired = ships.min(if is_numbered { MOST_WATCHED_IN_PAIRS } else { 2 });
        let gaps =
            (0..paired).array_combinations().map(|[from, to]| Gap::new(from, to, 1, row.slots));
        let gaps_from_before =
            iproduct!(0..paired, 0..paired).map(|(from, to)| Gap::new(from, to, 0, row.slots));
        Ok(RowCheck {
            row,
            is_numbered,
            layouts: 0,
            places: vec![Stretches::new(0, row.slots); singly],
            occupied: vec![0; if row.slots <= MOST_STRETCHES { row.slots as usize } else { 0 }],
            gaps: gaps.collect(),
            gaps_from_before: gaps_from_before.collect(),
            neighbours: Histogram::default(),
            same_slots: Histogram::default(),
            before: Vec::new(),
            before_sorted: Vec::new(),
            seen: Seen::default(),
            coin: coin(),
            as_deals: row.deal_shape(is_numbered).map(PackCheck::new),
        })
    }

    /// Adds the next layout: each ship's slot, counted from 0.
    ///
    /// # Errors
    /// As [`Slots::check_layout`].
    pub fn add(&mut self, positions: &[u64]) -> Result<(), Error> {
        let sorted = self.row.sorted(positions)?;
        self.seen.add(if self.is_numbered { positions } else { &sorted });
        if let Some(as_deals) = &mut self.as_deals {
            let pile = as_cards(positions);
            as_deals.add(&pile, if self.is_numbered { &pile } else { &[] })?;
        }
        let mut ships = positions.to_vec();
        if !self.is_numbered {
            self.coin.shuffle(&mut ships);
        }

        for (places, &slot) in self.places.iter_mut().zip(&ships) {
            places.add(slot);
        }
        if !self.occupied.is_empty() {
            for &slot in &ships {
                self.occupied[slot as usize] += 1;
            }
        }
        for gap in &mut self.gaps {
            gap.add(&ships, &ships, self.row.slots);
        }
        self.neighbours.add(sorted.windows(2).filter(|pair| pair[1] - pair[0] == 1).count());

        if self.layouts > 0 {
            for gap in &mut self.gaps_from_before {
                gap.add(&self.before, &ships, self.row.slots);
            }
            let reused = ships.iter().filter(|slot| self.before_sorted.binary_search(slot).is_ok());
            self.same_slots.add(reused.count());
        }
        self.before = ships;
        self.before_sorted = sorted;
        self.layouts += 1;
        Ok(())
    }

    /// What the layouts so far show.
    pub fn findings(&self) -> Findings<RowEvent> {
        let mut places = Vec::new();
        for (ship, stretches) in self.places.iter().enumerate() {
            places.push(stretches.shares(|slots| RowEvent::In(ship, slots)));
        }
        let occupied_chance = self.row.ships as f64 / self.row.slots as f64;
        let mut occupied = Vec::new();
        for (slot, &hits) in (0..).zip(&self.occupied) {
            occupied.push(Share::new(
                RowEvent::Occupied(slot),
                hits,
                self.layouts,
                occupied_chance,
            ));
        }

        let families = vec![
            Family::of_shuffle("places", &places).and(occupied.clone()),
            self.order(),
            self.spacing(),
            self.dependence(),
        ];
        let repeats = self.seen.test(self.different_layouts(), true);
        let map = if self.is_numbered || occupied.is_empty() { places } else { vec![occupied] };
        Findings { map, ..Findings::new(self.layouts, families, Some(repeats)) }
    }

    fn order(&self) -> Family<RowEvent> {
        let mut shares = Vec::new();
        if self.is_numbered {
            for gap in &self.gaps {
                let event = RowEvent::LeftOf(gap.from, gap.to);
                shares.push(Share::new(event, gap.times_to_the_right, self.layouts, 0.5));
            }
        }
        Family::new("order", shares)
    }

    fn spacing(&self) -> Family<RowEvent> {
        let mut shares = Vec::new();
        for gap in &self.gaps {
            shares.extend(gap.steps.shares(|steps| RowEvent::Apart(gap.from, gap.to, steps)));
        }
        shares.extend(self.neighbours.tails(&neighbour_chances(self.row), RowEvent::Neighbours));
        Family::new("spacing", shares)
    }

    fn dependence(&self) -> Family<RowEvent> {
        let mut shares = Vec::new();
        for gap in &self.gaps_from_before {
            shares.extend(gap.steps.shares(|steps| RowEvent::Follows(gap.from, gap.to, steps)));
        }
        let ships = self.row.ships as usize;
        let chances = hypergeometric(self.row.slots, ships, ships);
        shares.extend(self.same_slots.tails(&chances, RowEvent::SameSlots));
        Family::new("dependence", shares)
    }

    /// How many layouts can be told apart.
    fn different_layouts(&self) -> f64 {
        let mut ln_layouts = 0.0;
        for placed in 0..self.row.ships {
            ln_layouts += ((self.row.slots - placed) as f64).ln();
            if !self.is_numbered {
                ln_layouts -= ((placed + 1) as f64).ln();
            }
        }
        ln_layouts.exp().round()
    }

    /// As [`PackCheck::mistake`]. None is named in a row of more than 256 slots.
    pub fn mistake(&self) -> Option<Mistake> {
        self.as_deals.as_ref()?.mistake()
    }

    /// Whether a layout has the ships side by side at one end, as a row that was never shuffled does.
    pub fn is_unshuffled(&self, positions: &[u64]) -> bool {
        let pile = as_cards(positions);
        let order = if self.is_numbered { &pile[..] } else { &[] };
        self.as_deals.as_ref().is_some_and(|as_deals| as_deals.is_unshuffled(&pile, order))
    }
}

/// The slots of a row that is no longer than a pack.
fn as_cards(positions: &[u64]) -> Vec<u8> {
    positions.iter().map(|&slot| slot as u8).collect()
}

impl Slots {
    /// Checks a layout that was made elsewhere: each ship's slot, counted from 0.
    ///
    /// # Errors
    /// If there are too few or too many ships, one is past the end, or two share a slot.
    pub fn check_layout(self, positions: &[u64]) -> Result<(), Error> {
        self.sorted(positions)?;
        Ok(())
    }

    /// This row as a deal of one pile, in which the slots are the cards. There is none if it has
    /// no ship, or more slots than any pack has cards.
    pub fn deal_shape(self, is_numbered: bool) -> Option<DealShape> {
        let slots = usize::from(u16::try_from(self.slots).ok()?);
        let ships = usize::try_from(self.ships).ok()?;
        let ordered = if is_numbered { ships } else { 0 };
        DealShape::new(&vec![1; slots], Meaning::Rising, &[ships], ordered).ok()
    }

    /// The slots of a legal layout, from left to right.
    fn sorted(self, positions: &[u64]) -> Result<Vec<u64>, Error> {
        let sorted = positions.iter().copied().sorted_unstable().collect_vec();
        let problem = if positions.len() as u64 != self.ships {
            format!("the row has {}: expected {}", plural(positions.len(), "ship"), self.ships)
        } else if let Some(slot) = sorted.last().filter(|&&slot| slot >= self.slots) {
            format!(
                "a ship is in slot {slot}: expected {}, counted from 0",
                plural(self.slots, "slot")
            )
        } else if let Some(slot) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            let ships = positions.iter().positions(|&other| other == slot[0]).map(|ship| ship + 1);
            format!("ships {} overlap in slot {}", ships.take(2).format(" and "), slot[0])
        } else {
            return Ok(sorted);
        };
        Err(Error::invalid(problem))
    }
}

/// The chance of each number of ships that have another in the next slot. The others end a run
/// of ships, and the runs go in the gaps between empty slots.
fn neighbour_chances(row: Slots) -> Vec<f64> {
    let ships = row.ships as usize;
    let gaps = (row.slots - row.ships).saturating_add(1);
    let ways_to_join = ln_choose(row.ships.saturating_sub(1), ships);
    let ways_to_place_runs = ln_choose(gaps, ships);
    let all_layouts = ln_choose(row.slots, ships)[ships];
    (0..ships)
        .map(|joined| {
            (ways_to_join[joined] + ways_to_place_runs[ships - joined] - all_layouts).exp()
        })
        .collect()
}
