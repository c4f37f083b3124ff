//! The one note that names all that the files held and the outputs do not.

use std::collections::BTreeSet;

use deck_cli::{note, plural};
use deck_formats::bridge::{PartialDeal, Record, Remarks};
use itertools::Itertools;

use crate::format::Format;
use crate::numbers::Numbers;

/// A file can invent any number of tags, so a note names no more things than this.
const MOST_NAMES: usize = 60;

/// What has been lost so far.
#[derive(Default)]
pub struct Losses {
    /// For each output of boards, what its format has no room for.
    no_room: Vec<(Format, Names)>,
    /// How many boards a machine's file would give another dealer or vulnerability.
    unusual_boards: u64,
    /// What the files hold that is not read.
    unread: Names,
    /// What was left out because a change may have made it false.
    untrue: Names,
    has_turned_comments: bool,
    /// How many times the very same board came again.
    repeats: u64,
    /// The numbers that have been written.
    numbers: Numbers,
    /// The numbers that have been written for more than one board.
    shared_numbers: Numbers,
}

impl Losses {
    /// For a run that writes boards in these formats. A report has none.
    pub fn new(formats: &[Format]) -> Losses {
        let no_room = formats.iter().map(|&format| (format, Names::default())).collect();
        Losses { no_room, ..Losses::default() }
    }

    /// Whether an output of boards has a format that passes this test.
    fn writes(&self, is_wanted: fn(Format) -> bool) -> bool {
        self.no_room.iter().any(|(format, _)| is_wanted(*format))
    }

    /// Takes what the reader of a file passed over.
    pub fn in_reading(&mut self, remarks: &Remarks) {
        self.repeats += remarks.repeats;
        for name in &remarks.left_out {
            self.unread.add(name);
        }
    }

    /// Takes what a change of seats made `untrue` of a board.
    pub fn in_reseating(&mut self, record: &Record<PartialDeal>, untrue: &[String], turned: bool) {
        for name in untrue {
            self.untrue.add(name);
        }
        if turned && self.writes(|format| format == Format::Pbn) {
            self.has_turned_comments |= record.extras().any(|name| name == "comments");
        }
    }

    /// Takes what the task made `untrue` of the boards.
    pub fn in_task(&mut self, untrue: &Names) {
        for name in &untrue.0 {
            self.untrue.add(name);
        }
    }

    /// Takes a board that is about to be written at some place, counting from 1.
    pub fn in_writing(&mut self, place: u64, record: &Record<PartialDeal>) {
        for (format, lost) in &mut self.no_room {
            add_what_has_no_room(*format, place, record, lost);
        }
        if self.writes(Format::is_for_machine) && !record.is_standard() {
            self.unusual_boards += 1;
        }
        // A board that has a name, such as 2-1, is known by that and not by its number.
        if self.writes(|format| !format.is_bare_deal()) && record.name().is_none() {
            let is_new = self.numbers.insert(record.number);
            if !is_new {
                self.shared_numbers.insert(record.number);
            }
        }
    }

    /// Prints the note, if there is anything to say.
    pub fn note(&self) {
        let mut clauses = Vec::new();
        // A report prints no boards, so it loses nothing of them.
        if !self.no_room.is_empty() {
            self.describe_outputs(&mut clauses);
        }
        if self.repeats > 0 {
            let repeats = plural(self.repeats, "repeat");
            clauses.push(format!("a board that comes again counts once ({repeats})"));
        }
        if !clauses.is_empty() {
            note(format_args!("note: {}", clauses.join(";\n      ")));
        }
    }

    /// Adds a clause for each way in which the outputs differ from the files.
    fn describe_outputs(&self, clauses: &mut Vec<String>) {
        if !self.shared_numbers.is_empty() {
            clauses.push(format!(
                "more than one board is numbered {}: --renumber gives each a number of its own",
                self.shared_numbers
            ));
        }
        if self.unusual_boards > 0 {
            clauses.push(format!(
                "a machine's file holds only cards, which changes the dealer or vulnerability of \
                 {}: --renumber --rotate keeps the hand that deals",
                plural(self.unusual_boards, "board")
            ));
        }
        // Formats that lose the same things share a clause.
        for lost in self.no_room.iter().map(|(_, lost)| lost).unique() {
            let Some(list) = lost.list() else { continue };
            let losers = self.no_room.iter().filter(|(_, its_loss)| its_loss == lost);
            let formats = losers.map(|(format, _)| format.name()).unique().join(" and ");
            clauses.push(format!("{formats} cannot hold the {list}"));
        }
        if let Some(list) = self.unread.list() {
            clauses.push(format!("left out the input's {list}"));
        }
        if let Some(list) = self.untrue.list() {
            clauses.push(format!("left out the {list}, which may no longer hold"));
        }
        if self.has_turned_comments {
            let clause = "the comments are as they were written, and may name the old seats";
            clauses.push(clause.into());
        }
    }
}

/// Adds to `lost` whatever a format cannot hold of the board at some place.
fn add_what_has_no_room(
    format: Format,
    place: u64,
    record: &Record<PartialDeal>,
    lost: &mut Names,
) {
    if format != Format::Pbn {
        for name in record.extras() {
            lost.add(name);
        }
    }
    if let Some(event) = &record.event
        && !format.holds_event()
    {
        lost.add_if(event.name.is_some(), "events");
        lost.add_if(event.site.is_some(), "sites");
        lost.add_if(event.date.is_some(), "dates");
    }
    if !format.holds_tricks() {
        lost.add_if(record.tricks.is_some(), "tables of tricks");
        lost.add_if(record.par.is_some(), "par");
    }
    if format.is_bare_deal() {
        lost.add_if(record.number != place, "boards' numbers");
        lost.add_if(!record.is_standard(), "unusual dealers and vulnerabilities");
    }
}

/// The names of things that are lost. Our own words are in lower case, and PBN's tags are not.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Names(BTreeSet<String>);

impl Names {
    /// Adds a name, unless there are too many.
    pub fn add(&mut self, name: &str) {
        if self.0.len() <= MOST_NAMES && !self.0.contains(name) {
            self.0.insert(name.into());
        }
    }

    fn add_if(&mut self, is_lost: bool, name: &str) {
        if is_lost {
            self.add(name);
        }
    }

    /// Such as `auctions, play and tag ScoreTable`. There is no list of no names.
    fn list(&self) -> Option<String> {
        let mut words = Vec::new();
        let mut tags = Vec::new();
        for name in &self.0 {
            if name.starts_with(char::is_lowercase) {
                words.push(name.clone());
            } else {
                tags.push(name.clone());
            }
        }
        if self.0.len() > MOST_NAMES {
            tags.push("more".into());
        }
        if let Some(list) = in_prose(&tags) {
            let noun = if tags.len() == 1 { "tag" } else { "tags" };
            words.push(format!("{noun} {list}"));
        }
        in_prose(&words)
    }
}

/// Such as `a, b and c`. There is no list of no names.
pub fn in_prose(names: &[String]) -> Option<String> {
    let (last, others) = names.split_last()?;
    if others.is_empty() {
        Some(last.clone())
    } else {
        Some(format!("{} and {last}", others.join(", ")))
    }
}
