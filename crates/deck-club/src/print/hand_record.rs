//! The hand record: one web page that needs nothing else, fits a phone, and prints in whole sheets.
//!
//! The markup is in this crate's `templates` folder. A template escapes all that is put into it.

use std::fmt;
use std::sync::Arc;

use askama::Template;
use deck_cli::{Buffer, Lang};
use deck_core::bridge::{Seat, Strain, points};
use deck_core::text::harmless;
use deck_core::{CardSet, Suit};
use deck_formats::bridge::{Event, PartialDeal, Record};

use super::snippet::holding;
use super::wording::{self, DECLARERS, Headings, seat_initial};
use crate::board::{Board, Session};
use crate::words;

/// How many par contracts fit in a corner.
const MOST_CONTRACTS: usize = 4;
/// A suit of this many cards is set small where boards are printed four to a page.
const WIDE_SUIT: usize = 8;
/// A suit of this many cards is always set small, to keep to its own room.
const LONG_SUIT: usize = 10;
/// A board's number is set small from here on.
const LONG_NUMBER: u64 = 1_000_000;
/// An event's name of more bytes is set small, so that it does not push boards off the sheet.
const LONGEST_LARGE_NAME: usize = 50;

const END_OF_SHEET: &str = "</main></section>\n";
const END_OF_PAGE: &str = "</body>\n</html>\n";

/// Prints a hand record.
pub struct HandRecord {
    lang: Lang,
    per_page: u64,
    /// The session of the first board, and of every board that was dealt.
    first_session: Session,
    headings: Headings,
    /// For each vulnerability, words that fit a corner.
    vulnerabilities: [&'static str; 4],
    /// The markup of the compass, which is the same on every board.
    compass: String,
}

/// The start of the web page, with its style sheet.
#[derive(Template)]
#[template(path = "start.html")]
struct Start {
    lang: &'static str,
    title: String,
    per_page: u64,
}

/// The start of one printed sheet.
#[derive(Template)]
#[template(path = "sheet.html")]
struct Sheet {
    name: String,
    has_long_name: bool,
    /// The site and the date, as far as they are known.
    details: Vec<String>,
}

/// The compass in the middle of a board.
#[derive(Template)]
#[template(path = "compass.html")]
struct Compass {
    /// For each seat, one character.
    initials: [&'static str; 4],
}

/// One board.
#[derive(Template)]
#[template(path = "board.html")]
struct Article<'a> {
    page: &'a HandRecord,
    record: &'a Record<PartialDeal>,
    /// For each seat, its hand unless that is hidden or unknown.
    hands: [Option<Hand>; 4],
    hides_nothing: bool,
}

/// The ranks in each suit of a hand, and its points.
struct Hand {
    spades: &'static str,
    hearts: &'static str,
    diamonds: &'static str,
    clubs: &'static str,
    points: u32,
}

impl Hand {
    fn new(cards: CardSet) -> Hand {
        Hand {
            spades: &holding(cards, Suit::Spades).text,
            hearts: &holding(cards, Suit::Hearts).text,
            diamonds: &holding(cards, Suit::Diamonds).text,
            clubs: &holding(cards, Suit::Clubs).text,
            points: points(cards),
        }
    }
}

impl HandRecord {
    /// For boards of which the first has this event and this place.
    pub fn new(lang: Lang, per_page: u64, event: Option<Arc<Event>>, place: u64) -> HandRecord {
        let compass = Compass { initials: Seat::ALL.map(|seat| seat_initial(lang, seat)) };
        HandRecord {
            lang,
            per_page,
            first_session: Session { event, first_place: place },
            headings: Headings::new(lang),
            vulnerabilities: words::VULNERABLE_IN_SHORT.map(|phrase| lang.say(phrase)),
            compass: compass.to_string(),
        }
    }

    /// Appends what comes before the first board.
    pub fn begin(&self, out: &mut Vec<u8>) {
        let title = self.name_of(&self.first_session);
        render(&Start { lang: self.lang.tag(), title, per_page: self.per_page }, out);
    }

    /// Appends the board at some place, on a new sheet if one is due.
    pub fn write(&self, place: u64, board: &Board, out: &mut Vec<u8>) {
        let session = board.session.as_deref().unwrap_or(&self.first_session);
        if (place - session.first_place).is_multiple_of(self.per_page) {
            if place > self.first_session.first_place {
                out.text(END_OF_SHEET);
            }
            render(&self.sheet(session), out);
        }
        let article = Article {
            page: self,
            record: &board.record,
            hands: Seat::ALL.map(|seat| board.visible_hand(seat).map(Hand::new)),
            hides_nothing: board.hides_nothing(),
        };
        render(&article, out);
    }

    /// Appends what comes after the last board.
    pub fn end(&self, out: &mut Vec<u8>) {
        out.text(END_OF_SHEET);
        out.text(END_OF_PAGE);
    }

    fn sheet(&self, session: &Session) -> Sheet {
        let name = self.name_of(session);
        let mut details = Vec::new();
        if let Some(event) = &session.event {
            details.extend(event.site.as_deref().map(harmless));
            details.extend(event.date.as_deref().map(harmless));
        }
        Sheet { has_long_name: name.len() > LONGEST_LARGE_NAME, name, details }
    }

    /// The name of a session's event, or else a plain title.
    fn name_of(&self, session: &Session) -> String {
        let name = session.event.as_ref().and_then(|event| event.name.as_deref());
        harmless(name.unwrap_or(self.lang.say(words::HAND_RECORD)))
    }
}

/// What `board.html` asks about its board.
impl Article<'_> {
    fn dealer(&self) -> &str {
        &self.page.headings.dealers[self.record.dealer as usize].text
    }

    fn vulnerability(&self) -> &str {
        self.page.vulnerabilities[self.record.vulnerability as usize]
    }

    /// The highest level that a declarer makes. A dash says that nothing makes, so a count that
    /// the file lacks gets `?`.
    fn level(&self, seat: &Seat, strain: &Strain) -> String {
        match self.record.tricks.and_then(|table| table.level(*seat, *strain)) {
            Some(level) => level.to_string(),
            None if self.record.lacks_tricks(*seat, *strain) => "?".into(),
            None => "-".into(),
        }
    }
}

/// Appends a template and a line feed.
fn render(template: &impl Template, out: &mut Vec<u8>) {
    template.render_into(&mut Appender(out)).expect("writing to memory cannot fail");
    out.push(b'\n');
}

/// Lets a template write straight to the bytes of an output.
struct Appender<'a>(&'a mut Vec<u8>);

impl fmt::Write for Appender<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.text(text);
        Ok(())
    }
}
