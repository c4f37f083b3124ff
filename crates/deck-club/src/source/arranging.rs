//! Giving the boards that were kept their numbers, seats, labels and sessions.

use std::sync::Arc;

use deck_cli::{Failure, LAST_NUMBER, Outcome, grouped, note, plural};
use deck_core::bridge::Seating;
use deck_formats::bridge::Event;

use super::losses::Losses;
use crate::board::{Board, Session};
use crate::labels::Labels;
use crate::options::{InputOptions, Options, Task};
use crate::request::Request;

/// Arranges boards one after another, in the order in which they will be printed.
pub struct Arranger<'a> {
    request: &'a Request<'a>,
    labels: Labels,
    renumber_from: Option<u64>,
    /// Whether par will be worked out again, so that the file's own is no loss.
    replaces_par: bool,
    /// The session of the latest board.
    session: Option<Arc<Session>>,
    /// How many deals a new number has handed to another dealer.
    redealt: u64,
}

impl<'a> Arranger<'a> {
    pub fn new(options: &Options, input: &InputOptions, request: &'a Request<'a>) -> Arranger<'a> {
        Arranger {
            request,
            labels: Labels::new(options.event.clone(), options.layout.show),
            renumber_from: input.renumber_from,
            replaces_par: matches!(options.task, Task::Print { adds_tables: true, .. }),
            session: None,
            redealt: 0,
        }
    }

    /// Arranges the board that is kept at some place, counting from 1.
    pub fn arrange(&mut self, place: u64, board: &mut Board, losses: &mut Losses) -> Outcome {
        if let Some(first) = self.renumber_from {
            let number = first + place - 1;
            if number > LAST_NUMBER {
                let limit = grouped(LAST_NUMBER);
                return Err(Failure::Failed(format!("the numbers pass the limit of {limit}")));
            }
            board.record.renumber(number);
        }
        self.reseat(board, losses);
        losses.in_writing(place, &board.record);
        self.labels.put_on(board);
        self.join_session(place, board);
        Ok(())
    }

    /// Gives a board its dealer and vulnerability, and turns it if that was asked for.
    fn reseat(&mut self, board: &mut Board, losses: &mut Losses) {
        let record = &mut board.record;
        let old_dealer = record.dealer;
        // Whatever the seating leaves open will follow the board's number. So the board's own
        // labels are filled in, unless it has a new number. A rotation always starts from the
        // old dealer.
        let mut seating: Seating = self.request.options.seating;
        let keeps_number = self.renumber_from.is_none();
        if keeps_number || seating.rotates {
            seating.dealer = seating.dealer.or(Some(old_dealer));
        }
        if keeps_number {
            seating.vulnerability = seating.vulnerability.or(Some(record.vulnerability));
        }

        let mut untrue = record.reseat(seating);
        if self.replaces_par {
            untrue.retain(|name| name != "par");
        }
        if seating.dealer.is_none() && record.dealer != old_dealer {
            self.redealt += 1;
        }
        let turns = seating.turns(record.number);
        losses.in_reseating(record, &untrue, turns > 0);
        board.shown = self.request.script_of(board.kind).shown.turned(turns);
    }

    /// Puts a board in the session of the board before it, unless it names another event.
    fn join_session(&mut self, place: u64, board: &mut Board) {
        let event = &board.record.event;
        let belongs =
            self.session.as_ref().is_some_and(|session| belongs_to(event, &session.event));
        if !belongs {
            self.session = Some(Arc::new(Session { event: event.clone(), first_place: place }));
        }
        board.session = self.session.clone();
    }

    /// Says how many deals have a new dealer.
    pub fn close(self) {
        if self.redealt > 0 {
            note(format_args!(
                "note: the new numbers hand {} to another dealer; --rotate turns each deal so \
                 that the same hand deals",
                plural(self.redealt, "deal")
            ));
        }
    }
}

/// Whether all that a board says of its event agrees with a session's heading. Many files name
/// the event only on their first board.
fn belongs_to(own: &Option<Arc<Event>>, heading: &Option<Arc<Event>>) -> bool {
    let mut parts = occasion(own).into_iter().zip(occasion(heading));
    parts.all(|(own_part, heading_part)| own_part.is_none() || own_part == heading_part)
}

/// An event's name, site and day. Online games put each board's own time after the day.
fn occasion(event: &Option<Arc<Event>>) -> [Option<&str>; 3] {
    const DAY_LENGTH: usize = "YYYY.MM.DD".len();
    let Some(event) = event else { return [None; 3] };
    let day = event.date.as_deref().map(|date| date.get(..DAY_LENGTH).unwrap_or(date));
    [event.name.as_deref(), event.site.as_deref(), day]
}
