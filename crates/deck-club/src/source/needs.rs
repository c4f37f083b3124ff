//! Which hands a run cannot do without. A bidding lesson's file may give only two.

use deck_core::bridge::Seat;
use deck_formats::bridge::{PartialDeal, Record};

use super::losses::in_prose;
use crate::format::Format;
use crate::options::Task;
use crate::request::Request;
use crate::seats::Seats;

/// The hands that a run needs.
pub struct Needs {
    /// Some seats, and what a message calls the thing that needs their cards.
    list: Vec<(Seats, String)>,
}

impl Needs {
    /// What a task needs, which prints the boards in these formats.
    pub fn new(task: &Task, request: &Request, formats: &[Format]) -> Needs {
        let mut list = Vec::new();
        let flag = match task {
            Task::Print { adds_tables: true, .. } => Some("--double-dummy"),
            Task::Stats => Some("--stats"),
            Task::Chance(_) => Some("--chance"),
            Task::Contracts(_) | Task::Leads(_) => Some("--contract"),
            _ => None,
        };
        if let Some(flag) = flag {
            list.push((Seats::ALL, flag.to_string()));
        }
        if let Some(format) = formats.iter().find(|format| format.needs_four_hands()) {
            list.push((Seats::ALL, format!("the {} format", format.name())));
        }
        if request.has_conditions() {
            list.push((Seats::ALL, "a condition on the whole deal".into()));
        }
        if request.has_values() {
            list.push((Seats::ALL, "a script's action".into()));
        }
        for (seat, description) in Seat::ALL.into_iter().zip(&request.descriptions) {
            if description.is_some() {
                list.push((Seats::of(&[seat]), format!("the description of {seat}")));
            }
        }
        Needs { list }
    }

    /// Says which of a board's hands are needed and unknown, if any is.
    pub fn check(&self, record: &Record<PartialDeal>) -> Result<(), String> {
        for (seats, user) in &self.list {
            let mut missing = Vec::new();
            for seat in Seat::ALL {
                if seats.contains(seat) && !record.deal.is_known(seat) {
                    missing.push(seat.to_string());
                }
            }
            if let Some(missing) = in_prose(&missing) {
                let board = record.name().map_or(record.number.to_string(), String::from);
                return Err(format!(
                    "board {board} has no cards for {missing}, which {user} needs"
                ));
            }
        }
        Ok(())
    }
}
