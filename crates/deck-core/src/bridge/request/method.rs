//! A request, and which of the two ways deals it.

use std::sync::OnceLock;

use crate::bridge::exact::Counted;
use crate::bridge::plan::Plan;
use crate::bridge::stored_seeds::{FirstWay, profiles};
use crate::bridge::{Answers, Deal, Description, Expr, Seat};
use crate::{Error, Rng};

/// All that is asked of a deal, and the way to meet it.
#[derive(Clone, Debug)]
pub(in crate::bridge) struct Request {
    /// North's, East's, South's and West's.
    descriptions: [Option<Description>; 4],
    /// The descriptions as expressions, and then the conditions.
    pub(super) whole: Vec<Expr>,
    pub(super) method: Method,
    /// What [`Request::count`] found, which may have taken long.
    count: OnceLock<Option<u128>>,
}

/// The two ways to deal a request.
#[derive(Clone, Debug)]
pub(super) enum Method {
    /// For simple descriptions alone. The plan is made only if the first way gives up.
    FirstWay(Box<FirstWay>, OnceLock<Result<Plan, Error>>),
    /// For anything else.
    Planned(Plan),
}

impl Request {
    /// Checks the descriptions and the conditions, and chooses how to deal them.
    pub fn new(
        descriptions: [Option<&Description>; 4],
        conditions: &[Expr],
    ) -> Result<Request, Error> {
        let mut whole = Vec::new();
        for seat in Seat::ALL {
            if let Some(description) = descriptions[seat as usize] {
                whole.push(description.of(seat)?);
            }
        }
        whole.extend_from_slice(conditions);

        let has_tally = descriptions.into_iter().flatten().any(Description::has_tally);
        let method = if conditions.is_empty() && !has_tally {
            let first_way = FirstWay::new(descriptions)?;
            if !first_way.checked.is_empty() {
                Plan::check_possible(&whole)?;
            }
            Method::FirstWay(Box::new(first_way), OnceLock::new())
        } else {
            // If the descriptions alone are impossible, this says why more plainly than a plan.
            if descriptions.iter().any(Option::is_some) {
                profiles(descriptions)?;
            }
            Method::Planned(Plan::new(&whole)?)
        };
        let descriptions = descriptions.map(|description| description.cloned());
        Ok(Request { descriptions, whole, method, count: OnceLock::new() })
    }

    pub(super) fn descriptions(&self) -> [Option<&Description>; 4] {
        self.descriptions.each_ref().map(Option::as_ref)
    }

    /// The deals that each try is drawn from.
    pub(super) fn counted(&self) -> &Counted {
        match &self.method {
            Method::FirstWay(first_way, _) => &first_way.counted,
            Method::Planned(plan) => &plan.counted,
        }
    }

    /// The seats that are looked at after each try.
    pub(super) fn checked(&self) -> Vec<Seat> {
        match &self.method {
            Method::FirstWay(first_way, _) => {
                first_way.checked.iter().map(|&(seat, _)| seat).collect()
            }
            Method::Planned(plan) => plan.tested_seats(),
        }
    }

    /// Exactly how many deals fit, if they can be counted.
    pub fn count(&self) -> Option<u128> {
        if self.checked().is_empty() {
            return Some(self.counted().deals());
        }
        *self.count.get_or_init(|| Plan::count(&self.whole))
    }

    /// A deal that fits.
    pub fn deal(&self, rng: &mut Rng, answers: &mut Answers) -> Result<Deal, Error> {
        let (first_way, spare_plan) = match &self.method {
            Method::Planned(plan) => return plan.deal(rng, answers),
            Method::FirstWay(first_way, spare_plan) => (first_way, spare_plan),
        };
        let gave_up = match first_way.deal(rng) {
            Ok(deal) => return Ok(deal),
            Err(gave_up) => gave_up,
        };
        match spare_plan.get_or_init(|| Plan::new(&self.whole)) {
            // If the plan gives up too, the first error is the clearer, since it names a seat.
            Ok(plan) if plan.gains_on(&first_way.counted) => {
                plan.deal(rng, answers).or(Err(gave_up))
            }
            Ok(_) => Err(gave_up),
            Err(error) => Err(error.clone()),
        }
    }
}
