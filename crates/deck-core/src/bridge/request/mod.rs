//! Descriptions and conditions: the way that they are dealt, and what can be said of them.

mod mix;
mod narrowing;
mod odds;
mod spread;

use std::sync::OnceLock;

pub use mix::kind_of_board;
pub use narrowing::{Narrowing, Step};
pub use odds::{Chance, Odds};
pub use spread::Spread;

use super::described::{Described, profiles};
use super::exact::Counted;
use super::plan::Plan;
use super::{Deal, Description, Expr, Seat};
use crate::{Error, Rng};

#[derive(Clone, Debug)]
pub(super) struct Request {
    /// North's, East's, South's and West's.
    descriptions: [Option<Description>; 4],
    /// The descriptions as expressions, and then the conditions.
    whole: Vec<Expr>,
    method: Method,
    count: OnceLock<Option<u128>>,
}

#[derive(Clone, Debug)]
enum Method {
    /// With the plan that takes over when it gives up, if that is much better.
    Described(Box<Described>, OnceLock<Result<Plan, Error>>),
    Planned(Plan),
}

impl Request {
    pub fn new(
        descriptions: [Option<&Description>; 4],
        conditions: &[Expr],
    ) -> Result<Request, Error> {
        let described =
            || Seat::ALL.into_iter().zip(descriptions).filter_map(|(seat, it)| Some((seat, it?)));
        let mut whole = described().map(|(seat, it)| it.of(seat)).collect::<Result<Vec<_>, _>>()?;
        whole.extend_from_slice(conditions);
        let method = if conditions.is_empty() && described().all(|(_, it)| !it.has_tally()) {
            let described = Described::new(descriptions)?;
            if !described.checked.is_empty() {
                Plan::check_few_cards(&whole)?;
            }
            Method::Described(Box::new(described), OnceLock::new())
        } else {
            // The profiles have the plainest words for what a description alone cannot do.
            if described().next().is_some() {
                profiles(descriptions)?;
            }
            Method::Planned(Plan::new(&whole)?)
        };
        let descriptions = descriptions.map(Option::<&Description>::cloned);
        Ok(Request { descriptions, whole, method, count: OnceLock::new() })
    }

    fn descriptions(&self) -> [Option<&Description>; 4] {
        self.descriptions.each_ref().map(Option::as_ref)
    }

    /// The deals that each try is drawn from.
    fn counted(&self) -> &Counted {
        match &self.method {
            Method::Described(described, _) => &described.counted,
            Method::Planned(plan) => &plan.counted,
        }
    }

    /// The seats that are looked at after each try.
    fn checked(&self) -> Vec<Seat> {
        match &self.method {
            Method::Described(described, _) => described.checked.iter().map(|it| it.0).collect(),
            Method::Planned(plan) => plan.tested_seats(),
        }
    }

    pub fn count(&self) -> Option<u128> {
        if self.checked().is_empty() {
            return Some(self.counted().deals());
        }
        *self.count.get_or_init(|| Plan::count(&self.whole))
    }

    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        match &self.method {
            Method::Planned(plan) => plan.deal(rng),
            Method::Described(described, plan) => described.deal(rng).or_else(|gave_up| {
                let plan =
                    plan.get_or_init(|| Plan::new(&self.whole)).as_ref().map_err(Error::clone)?;
                if !plan.gains_on(&described.counted) {
                    return Err(gave_up);
                }
                plan.deal(rng).or(Err(gave_up))
            }),
        }
    }
}
