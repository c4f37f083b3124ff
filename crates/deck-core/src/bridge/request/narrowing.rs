//! The working behind a request.

use crate::Error;
use crate::bridge::{Dealer, Description, Seat};

/// How a request narrows the deals down, and how they are then drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrowing {
    /// The clauses of the descriptions, seat by seat.
    pub steps: Vec<Step>,
    /// The seats that are drawn from counts.
    pub counted: Vec<Seat>,
    /// The seats that are checked on each whole deal.
    pub checked: Vec<Seat>,
}

/// One clause of a description.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The seat that it describes.
    pub seat: Seat,
    /// Its words.
    pub clause: String,
    /// The deals that fit it and every step before, if they can be counted.
    pub deals: Option<u128>,
}

impl Dealer {
    /// Counts the deals again after each clause of the request.
    ///
    /// # Errors
    /// If a part of the request cannot be made into a dealer.
    pub fn narrowing(&self) -> Result<Narrowing, Error> {
        let mut so_far: [Option<Description>; 4] = Default::default();
        let mut steps = Vec::new();
        let Some(whole_request) = &self.request else {
            return Ok(Narrowing { steps, counted: Vec::new(), checked: Vec::new() });
        };
        let request = whole_request.descriptions();
        let is_all = whole_request.whole.len() == request.iter().flatten().count();
        for (seat, description) in Seat::ALL.into_iter().zip(request) {
            for clause in description.iter().flat_map(|description| &description.clauses) {
                let part = so_far[seat as usize].get_or_insert_with(Description::empty);
                part.clauses.push(clause.clone());
                let is_countable = steps.last().is_none_or(|step: &Step| step.deals.is_some());
                let deals = match so_far.each_ref().map(Option::as_ref) {
                    _ if !is_countable => None,
                    whole if is_all && whole == request => self.count(),
                    part => Dealer::new(part)?.count(),
                };
                steps.push(Step { seat, clause: clause.text.clone(), deals });
            }
        }
        let (counted, checked) = (whole_request.counted().seats.clone(), whole_request.checked());
        Ok(Narrowing { steps, counted, checked })
    }
}
