//! Testing boards that were read against the request.

use deck_core::bridge::{Evaluator, Seat};
use deck_core::{Error, Seed};
use deck_formats::bridge::PartialDeal;

use crate::request::Request;

/// A request that is ready to test deals.
pub struct Chooser<'a> {
    request: &'a Request<'a>,
    /// The conditions of each kind of board.
    tests: Vec<Evaluator>,
    /// Only a script's `rnd` draws on it.
    seed: Seed,
}

/// How a deal fits the request.
pub struct Fit {
    /// The first kind of board that it is.
    pub kind: usize,
    /// What is worked out on it.
    pub values: Vec<i64>,
}

impl<'a> Chooser<'a> {
    pub fn new(request: &'a Request, seed: Seed) -> Result<Chooser<'a>, Error> {
        let mut tests = Vec::new();
        for kind in &request.kinds {
            tests.push(Evaluator::new(&kind.conditions)?);
        }
        Ok(Chooser { request, tests, seed })
    }

    /// Whether every deal fits with nothing to work out, as in a plain conversion.
    pub fn is_idle(&self) -> bool {
        !self.request.is_selective() && !self.request.has_values()
    }

    /// How a deal fits, if it does. Its `place` among the deals that are tested decides what
    /// `rnd` draws for it.
    pub fn fit(&self, place: u64, deal: PartialDeal) -> Result<Option<Fit>, Error> {
        let request = self.request;
        for (seat, description) in Seat::ALL.into_iter().zip(&request.descriptions) {
            if let Some(description) = description
                && !description.fits(deal.hand(seat))
            {
                return Ok(None);
            }
        }
        // A board with unknown hands gets this far only if there is nothing more to work out.
        let Some(deal) = deal.whole() else {
            return Ok(Some(Fit { kind: 0, values: Vec::new() }));
        };

        let mut rng = self.seed.rng(place);
        let mut answers = request.answers.clone();
        for (kind, test) in self.tests.iter().enumerate() {
            if test.all_hold(&deal, &mut rng, &mut answers)? {
                let values = request.values(kind, &deal, &mut rng, &mut answers)?;
                return Ok(Some(Fit { kind, values }));
            }
        }
        Ok(None)
    }
}
