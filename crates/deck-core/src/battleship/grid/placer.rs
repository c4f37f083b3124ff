//! Drawing one layout of a fleet, by whichever method was chosen.

use std::cmp::Reverse;

use itertools::Itertools;

use super::count::Effort;
use super::method::{SLOW_TRIAL, Sampler};
use super::redraw::Redraw;
use super::{Board, Fleet, Map, Method, Position, Ship};
use crate::text::grouped;
use crate::{Error, Rng};

/// So far above what the trials allow that no layout that they let through should ever need it.
const MOST_DROPS: u64 = 10 * SLOW_TRIAL;

/// How many layouts in a row may be thrown back because two sinkings share a ship.
const MOST_THROWN_BACK: u64 = 1_000_000;

/// A fleet on its board, and the way to lay it out fairly.
#[derive(Clone, Debug)]
pub struct Placer {
    /// What the sampler draws from.
    position: Position,
    pub(super) sampler: Sampler,
    /// The position that was asked for, if some of the sampler's layouts must be thrown back.
    pub(super) stricter: Option<Position>,
    /// For each ship of the fleet, its index when they are sorted longest first.
    sorted_indices: Vec<usize>,
}

impl Position {
    /// A placer of the layouts that fit. With no `method`, the position alone decides which.
    ///
    /// If two sinkings can only be of one ship, that ship is taken to have been named twice.
    ///
    /// # Errors
    /// If no layout fits, or the position is too large for the method.
    pub fn placer(&self, method: Option<Method>) -> Result<Placer, Error> {
        // Format 1 draws as if two sinkings might be of one ship, and stored seeds rely on that.
        // Throwing those layouts back leaves the others equally likely, and each with its seeds.
        let mut position = self.clone();
        let mut stricter = None;
        if self.has_sinkings_within_one_ship() {
            position = self.letting_sinkings_share()?;
            if !self.is_plainly_impossible() {
                stricter = Some(self.clone());
            }
        }
        let sampler = Sampler::new(&position, method)?;
        let sorted_indices = sorted_indices(self.fleet.lengths());
        Ok(Placer { position, sampler, stricter, sorted_indices })
    }
}

/// Where each of the lengths goes when they are sorted longest first. Equals keep their order.
fn sorted_indices(lengths: &[usize]) -> Vec<usize> {
    let longest_first = (0..lengths.len()).sorted_by_key(|&index| Reverse(lengths[index]));
    let mut sorted_indices = vec![0; lengths.len()];
    for (sorted_index, index) in longest_first.enumerate() {
        sorted_indices[index] = sorted_index;
    }
    sorted_indices
}

impl Placer {
    /// Chooses between redrawing and counting, from the board and the fleet alone. To give
    /// shots or a method, use [`Position::placer`].
    ///
    /// # Errors
    /// If the fleet cannot fit, or is both too tight to redraw and too large to count.
    pub fn new(board: Board, fleet: &Fleet) -> Result<Placer, Error> {
        Position::unshot(board, fleet).placer(None)
    }

    /// The board that the ships go on.
    pub fn board(&self) -> Board {
        self.position.board
    }

    /// A layout, every one that fits equally likely. The ships come in the fleet's order, and
    /// those of equal length in reading order.
    ///
    /// # Errors
    /// If redrawing has no luck in 1,000,000,000 ship drops.
    pub fn place(&self, rng: &mut Rng) -> Result<Vec<Ship>, Error> {
        self.first_that_fits(|| match &self.sampler {
            Sampler::Count(numbering) => {
                Ok(numbering.draw(rng).into_iter().map(|(ship, _)| ship).collect())
            }
            Sampler::Redraw(redraw) => draw_within_limit(redraw, rng).map(|(ships, _)| ships),
        })
    }

    /// Calls `draw` for the ships left until they fit, which is nearly always at once.
    /// The result is the whole fleet, in its order.
    pub(super) fn first_that_fits(
        &self,
        mut draw: impl FnMut() -> Result<Vec<Ship>, Error>,
    ) -> Result<Vec<Ship>, Error> {
        for _ in 0..MOST_THROWN_BACK {
            let ships = self.in_fleet_order(draw()?);
            match &self.stricter {
                Some(stricter) if stricter.has_sinkings_that_share(&ships) => continue,
                _ => return Ok(ships),
            }
        }
        Err(Error::limit(format!(
            "no layout had a ship for each sinking, within the limit of {} tries: give a sunk \
             ship by its two ends",
            grouped(MOST_THROWN_BACK)
        )))
    }

    /// Roughly how many ships are dropped for each layout, if the method is redrawing. Finding
    /// out takes up to half a second.
    pub fn usual_drops(&self) -> Option<u64> {
        let Sampler::Redraw(redraw) = &self.sampler else {
            return None;
        };
        let drops = redraw.trial(SLOW_TRIAL / 2);
        if drops.is_empty() {
            return Some(SLOW_TRIAL);
        }
        Some(drops.iter().sum::<u64>() / drops.len() as u64)
    }

    /// Roughly how many minutes so many layouts will take, if they are redrawn, that takes more
    /// than a minute, and [`Method::Count`] would be quicker.
    pub fn minutes_of_slow_redrawing(&self, layouts: u64, threads: usize) -> Option<u128> {
        const DROPS_A_MINUTE: u128 = 3_000_000_000;
        /// Finding a layout by its number costs about as much as this many drops.
        const DROPS_LIKE_COUNTING: u64 = 10_000;
        /// For fewer layouts, the estimate would be much of the job.
        const WORTH_ESTIMATING: u64 = 30;

        if layouts < WORTH_ESTIMATING {
            return None;
        }
        let drops = self.usual_drops()?;
        let all_drops = u128::from(drops) * u128::from(layouts);
        let minutes = all_drops.div_ceil(DROPS_A_MINUTE * threads.max(1) as u128);
        if drops > DROPS_LIKE_COUNTING && minutes > 1 { Some(minutes) } else { None }
    }

    /// The exact map of the layouts that are drawn, if it takes no more than about a second or,
    /// after shots, if it can be had at all. Later releases may give it for more fleets.
    pub fn quick_map(&self) -> Option<Map> {
        if let Some(stricter) = &self.stricter {
            return stricter.map().ok();
        }
        match &self.sampler {
            Sampler::Count(numbering) => Some(Map::new(&self.position, numbering.tally.clone())),
            Sampler::Redraw(_) if self.position.has_shots() => self.position.map().ok(),
            Sampler::Redraw(_) => self.position.map_within(Effort::QUICK).ok(),
        }
    }

    /// The ships that were drawn and the sunk ones, in the order of the fleet.
    fn in_fleet_order(&self, mut ships: Vec<Ship>) -> Vec<Ship> {
        ships.extend(&self.position.sunk);
        ships.sort_by_key(|&ship| (Reverse(ship.length), ship));
        self.sorted_indices.iter().map(|&index| ships[index]).collect()
    }
}

/// A layout of the ships left, and how many ships were dropped to find it.
pub(super) fn draw_within_limit(redraw: &Redraw, rng: &mut Rng) -> Result<(Vec<Ship>, u64), Error> {
    redraw.draw(rng, MOST_DROPS).ok_or_else(|| {
        Error::limit(format!(
            "no layout within the limit of {} ship drops: try the count method",
            grouped(MOST_DROPS)
        ))
    })
}
