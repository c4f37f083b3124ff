//! Up to two described hands are drawn from counts, and the rest are checked.

use itertools::Itertools;

use super::profiles::{self, is_described, profiles};
use crate::bridge::exact::Counted;
use crate::bridge::{Deal, Description, Seat};
use crate::text::{grouped, quote};
use crate::{Error, Rng};

/// How many whole deals are tried for one board before giving up.
const MOST_TRIES: u32 = 2_000_000;

/// Descriptions of the hands, made ready to draw from.
#[derive(Clone, Debug)]
pub(in crate::bridge) struct FirstWay {
    /// The deals that each try is drawn from.
    pub counted: Counted,
    /// The descriptions that the counts do not guarantee.
    pub checked: Vec<(Seat, Description)>,
}

impl FirstWay {
    /// Chooses the seats to count, and counts them.
    pub fn new(descriptions: [Option<&Description>; 4]) -> Result<FirstWay, Error> {
        let profiles = profiles(descriptions)?;
        let mut described = Vec::new();
        for seat in Seat::ALL {
            if let Some(description) = descriptions[seat as usize]
                && is_described(description)
            {
                described.push((seat, description));
            }
        }
        // The fewer deals the counted seats leave, the fewer are drawn in vain.
        let choices = described.iter().map(|&(seat, _)| seat).combinations(described.len().min(2));
        let counted = choices
            .map(|seats| Counted::new(&profiles, seats))
            .min_by_key(Counted::deals)
            .expect("there is always a choice, if only of no seat");
        if counted.deals() == 0 {
            let seats = counted.seats.iter().join(" and ");
            return Err(Error::impossible(format!(
                "no deal fits: {seats} cannot both hold such hands"
            )));
        }
        let mut checked = Vec::new();
        for (seat, description) in described {
            let is_guaranteed = counted.seats.contains(&seat) && profiles::is_complete(description);
            if !is_guaranteed {
                checked.push((seat, description.clone()));
            }
        }
        Ok(FirstWay { counted, checked })
    }

    /// Draws deals until one passes every check.
    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        let mut failures = [0; 4];
        for _ in 0..MOST_TRIES {
            let deal = self.counted.draw(rng);
            match self.first_misfit(&deal) {
                None => return Ok(deal),
                Some(check) => failures[check] += 1,
            }
        }
        Err(self.give_up(failures))
    }

    /// The first of the checks that a deal fails.
    pub fn first_misfit(&self, deal: &Deal) -> Option<usize> {
        self.checked.iter().position(|(seat, description)| !description.fits(deal.hand(*seat)))
    }

    /// Blames the check that passed the smallest share of the deals that reached it.
    fn give_up(&self, failures: [u32; 4]) -> Error {
        let pass_rates = (0..self.checked.len()).map(|check| pass_rate(failures, check));
        let worst = pass_rates.position_min_by(f64::total_cmp).unwrap_or(0);
        let (seat, description) = &self.checked[worst];
        Error::limit(format!(
            "gave up at the limit of {} tries for one board: the obstacle is {seat}, {}, \
             which is too rare or impossible beside the other hands",
            grouped(MOST_TRIES),
            quote(&description.to_string())
        ))
    }
}

/// The share of the deals that reached a check and passed it, when every deal failed somewhere.
fn pass_rate(failures: [u32; 4], check: usize) -> f64 {
    let passed: u32 = failures[check + 1..].iter().sum();
    // Adding one keeps a check that hardly any deal reached from taking the blame.
    f64::from(passed + 1) / f64::from(passed + failures[check] + 1)
}
