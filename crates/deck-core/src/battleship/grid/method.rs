//! The choice between redrawing and counting. Every number here is part of format 1.

use super::count::{Effort, Numbering};
use super::redraw::{Redraw, TRIAL_LAYOUTS};
use super::{Board, Fleet, Position};
use crate::Error;
use crate::text::grouped;

// A *trial* redraws ten layouts from a fixed seed, to see how many ships must be dropped for them.

/// A board is roomy if the trial takes no more ship drops than this.
const QUICK_TRIAL: u64 = 4_000_000;
/// A tighter one is counted if it has no more skylines than this.
const MOST_SKYLINES: usize = 4_000_000;
/// One with more may take this many drops.
pub(super) const SLOW_TRIAL: u64 = 100_000_000;

/// A way to draw layouts. Each is exactly fair, but a seed gives different layouts with each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Drops the whole fleet again until it fits. It starts at once, and is slow on a tight board.
    Redraw,
    /// Counts the layouts, which may take seconds, and then finds each one quickly by its number.
    Count,
}

/// A method, ready for one position.
#[derive(Clone, Debug)]
pub(super) enum Sampler {
    Redraw(Redraw),
    Count(Numbering),
}

impl Sampler {
    /// Prepares the `method` that was asked for, or else the one that suits the position.
    pub fn new(position: &Position, method: Option<Method>) -> Result<Sampler, Error> {
        position.check()?;
        let redraw = Redraw::new(position);
        let is_redrawn = match method {
            Some(Method::Count) => false,
            Some(Method::Redraw) => {
                // Redrawing alone would take seconds to give up on a fleet that cannot fit.
                if !redraw.passes_trial(QUICK_TRIAL / 10) && position.is_plainly_impossible() {
                    return Err(position.no_layout());
                }
                true
            }
            None if position.has_shots() => redraw.passes_trial(trial_after_shots(&redraw)),
            None if is_the_german_game(position) => true,
            None => return Sampler::before_any_shot(position, redraw),
        };
        if is_redrawn {
            return Ok(Sampler::Redraw(redraw));
        }
        match Numbering::new(position, Effort::FULL.skylines) {
            Ok(numbering) => Sampler::counting(position, numbering),
            Err(_) if position.is_plainly_impossible() => Err(position.no_layout()),
            Err(limit) => Err(position.too_large(&format!("{limit}; try the redraw method"))),
        }
    }

    /// Redraws if that is quick, counts if that is possible, and else redraws slowly.
    pub fn before_any_shot(position: &Position, redraw: Redraw) -> Result<Sampler, Error> {
        if redraw.passes_trial(QUICK_TRIAL) {
            return Ok(Sampler::Redraw(redraw));
        }
        match Numbering::new(position, MOST_SKYLINES) {
            Ok(numbering) => Sampler::counting(position, numbering),
            Err(_) if redraw.passes_trial(SLOW_TRIAL) => Ok(Sampler::Redraw(redraw)),
            Err(limit) => Err(Error::limit(format!(
                "{} on {} is too large to count ({limit}) and too tight to draw (the limit is {} \
                 ship drops a layout)",
                position.fleet.name(),
                position.board,
                grouped(SLOW_TRIAL / TRIAL_LAYOUTS)
            ))),
        }
    }

    fn counting(position: &Position, numbering: Numbering) -> Result<Sampler, Error> {
        if numbering.tally.layouts == 0 {
            Err(position.no_layout())
        } else {
            Ok(Sampler::Count(numbering))
        }
    }
}

/// As shots take places away, counting gets cheaper, and so redrawing is allowed less.
fn trial_after_shots(redraw: &Redraw) -> u64 {
    let places: u64 = redraw.places.iter().map(|places| places.len() as u64).sum();
    (places * places / 4).min(QUICK_TRIAL)
}

/// [`Sampler::before_any_shot`] takes seconds to choose redrawing for this common game. A test
/// checks that it does.
fn is_the_german_game(position: &Position) -> bool {
    position.board == Board::default()
        && !position.fleet.may_touch()
        && position.left == Fleet::german().lengths()
}
