use std::cmp::Reverse;

use itertools::Itertools;

use super::count::{Census, MOST_KEPT, has_room};
use super::redraw::Redraw;
use super::{Board, Fleet, Ship};
use crate::text::grouped;
use crate::{Error, Rng, Seed};

/// A trial run must find this many layouts for redrawing to be trusted.
const TRIAL_LAYOUTS: usize = 10;
/// A board is roomy if the trial takes no more ship drops than this.
const QUICK_TRIAL: u64 = 4_000_000;
/// A board too large to count may take this many.
const SLOW_TRIAL: u64 = 100_000_000;
/// So far above what the trials allow that no real layout should ever need it.
const MOST_DROPS: u64 = 10 * SLOW_TRIAL;

/// A fleet that is known to fit its board, and the way to lay it out fairly.
#[derive(Clone, Debug)]
pub struct Placer {
    pub(super) board: Board,
    pub(super) fleet: Fleet,
    pub(super) method: Method,
}

#[derive(Clone, Debug)]
pub(super) enum Method {
    Redraw(Redraw),
    Count(Census),
}

impl Placer {
    /// Chooses between redrawing and counting, from the board and the fleet alone.
    ///
    /// # Errors
    /// If the fleet cannot fit, or is both too tight to redraw and too large to count.
    pub fn new(board: Board, fleet: &Fleet) -> Result<Placer, Error> {
        let name = fleet.name();
        let cannot_fit =
            |why| Error::impossible(format!("{name} cannot fit on a {board} board: {why}"));
        if !has_room(board, fleet) {
            return Err(cannot_fit("there is not enough room"));
        }
        let redraw = Redraw::new(board, fleet);
        let method = if passes_trial(&redraw, QUICK_TRIAL) {
            Method::Redraw(redraw)
        } else {
            match Census::new(board, fleet, MOST_KEPT) {
                Ok(census) if census.layouts() == 0 => {
                    return Err(cannot_fit("no arrangement is legal"));
                }
                Ok(census) => Method::Count(census),
                Err(_) if passes_trial(&redraw, SLOW_TRIAL) => Method::Redraw(redraw),
                Err(limit) => {
                    return Err(Error::limit(format!(
                        "{name} on {board} is too large to count ({limit}) and too tight \
                         to draw (the limit is {} ship drops a layout)",
                        grouped(SLOW_TRIAL / TRIAL_LAYOUTS as u64)
                    )));
                }
            }
        };
        Ok(Placer { board, fleet: fleet.clone(), method })
    }

    /// The board that the ships go on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// A layout, every legal one equally likely. The ships come in the fleet's order, and
    /// those of equal length in reading order.
    ///
    /// # Errors
    /// If redrawing has no luck in a hundred times the drops that its trial allowed.
    pub fn place(&self, rng: &mut Rng) -> Result<Vec<Ship>, Error> {
        Ok(self.in_fleet_order(match &self.method {
            Method::Count(census) => census.draw(rng).into_iter().map(|(ship, _)| ship).collect(),
            Method::Redraw(redraw) => draw_within_limit(redraw, rng)?.0,
        }))
    }

    pub(super) fn in_fleet_order(&self, mut ships: Vec<Ship>) -> Vec<Ship> {
        ships.sort_by_key(|&ship| (Reverse(ship.length), ship));
        let places = (0..ships.len()).sorted_by_key(|&place| Reverse(self.fleet.lengths()[place]));
        places.zip(ships).sorted().map(|(_, ship)| ship).collect()
    }
}

pub(super) fn draw_within_limit(redraw: &Redraw, rng: &mut Rng) -> Result<(Vec<Ship>, u64), Error> {
    let no_luck = || {
        Error::limit(format!("no layout within the limit of {} ship drops", grouped(MOST_DROPS)))
    };
    redraw.draw(rng, MOST_DROPS).ok_or_else(no_luck)
}

/// The trial has a seed of its own, so its verdict is the same on every run.
fn passes_trial(redraw: &Redraw, most_drops: u64) -> bool {
    let mut rng = Seed::from(0).rng(0);
    let find_one =
        |drops_left, _| redraw.draw(&mut rng, drops_left).map(|(_, drops)| drops_left - drops);
    (0..TRIAL_LAYOUTS).try_fold(most_drops, find_one).is_some()
}
