//! How each clause of a request cuts down the number of deals.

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
        let Some(request) = &self.request else {
            return Ok(Narrowing { steps: Vec::new(), counted: Vec::new(), checked: Vec::new() });
        };
        let descriptions = request.descriptions();
        let has_conditions = request.whole.len() > descriptions.iter().flatten().count();

        let mut steps = Vec::new();
        let mut so_far: [Option<Description>; 4] = [None, None, None, None];
        let mut is_countable = true;
        for seat in Seat::ALL {
            let Some(description) = descriptions[seat as usize] else { continue };
            for clause in &description.clauses {
                let of_seat = so_far[seat as usize].get_or_insert_with(Description::empty);
                of_seat.clauses.push(clause.clone());
                let asked = so_far.each_ref().map(Option::as_ref);
                let deals = if !is_countable {
                    None
                } else if asked == descriptions && !has_conditions {
                    // This is the whole request, which need not be worked out again.
                    self.count()
                } else {
                    Dealer::new(asked)?.count()
                };
                is_countable = deals.is_some();
                steps.push(Step { seat, clause: clause.text.clone(), deals });
            }
        }
        Ok(Narrowing {
            steps,
            counted: request.counted().seats.clone(),
            checked: request.checked(),
        })
    }
}
