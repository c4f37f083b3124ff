//! Gathering tags into games, and making a board of each.

use std::borrow::Cow;
use std::mem;
use std::sync::Arc;

use deck_core::{Error, ErrorKind};

use super::inheritance::{Inheritance, inherits};
use crate::bridge::kept::{Game, Mandatory, Tag, is_known};
use crate::bridge::read::boards::Boards;
use crate::bridge::read::draft::{Draft, board_number, is_digits};
use crate::bridge::read::error::{ReadError, too_long};
use crate::bridge::read::line::trimmed;
use crate::bridge::{Event, tables};

/// The most bytes in the value of a tag that is a record's field.
const LONGEST_VALUE: usize = 1000;
const MOST_TAGS: usize = 1000;

/// The game that is being read, and what it may need of earlier ones.
#[derive(Default)]
pub struct Games {
    pub game: Game,
    /// The line of each of its tags.
    tag_lines: Vec<u64>,
    /// Whether it has a tag that is repeated or inherits, and so must be written out again.
    needs_rewriting: bool,
    pub draft: Draft,
    inheritance: Inheritance,
    /// The latest event, which the next game is likely to share.
    event: Option<Arc<Event>>,
}

impl Games {
    /// Takes text that is neither tag nor comment. Before the first tag it is no part of a game.
    pub fn section(&mut self, text: &str, boards: &mut Boards) {
        let has_words = !text.trim_ascii_start().is_empty();
        if self.game.tag_count() > 0 && (has_words || self.game.is_mid_line()) {
            self.game.push_text(text);
        } else if has_words {
            boards.remarks.left_out.insert("lines that are in no game");
        }
    }

    /// Notes a fault of the board that is being read.
    pub fn fail(&mut self, line: u64, why: Error) {
        self.draft.line = Some(line);
        self.draft.fail(why);
    }

    /// Takes a tag, which may be a `mandatory` one.
    #[inline(always)]
    pub fn tag(
        &mut self,
        mandatory: Option<Mandatory>,
        name: &str,
        mut value: &str,
        line: u64,
        boards: &mut Boards,
    ) -> Result<(), ReadError> {
        if let Some(mandatory) = mandatory {
            boards.has_signature = true;
            if mandatory.is_field() {
                value = trimmed(value);
            }
            if let Some(earlier) = self.game.mandatory(mandatory) {
                // A repeated tag is only a slip, unless it shows that another game has begun.
                let is_other_board = mandatory == Mandatory::Board && earlier.value() != value;
                if is_other_board || mandatory == Mandatory::Deal {
                    self.end_game_without_gap(boards)?;
                }
                self.needs_rewriting = true;
            }
        }
        if self.game.tag_count() + self.inheritance.standing_tags() >= MOST_TAGS {
            let why = "the game is past the limit of 1,000 tags";
            return Err(ReadError::of(Error::new(ErrorKind::Limit, why), Some(line)));
        }
        self.needs_rewriting |= inherits(value);
        self.game.push_identified_tag(mandatory, name, value);
        self.tag_lines.push(line);
        Ok(())
    }

    /// Ends a game that no empty line has ended. The next has begun already, with the first field
    /// that came again and any repeated tags just before it.
    fn end_game_without_gap(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        let tags: Vec<Tag> = self.game.tags().collect();
        let repeated_field = tags.iter().position(|tag| tag.is_field() && tag.is_repeat());
        let mut start = repeated_field.unwrap_or(tags.len());
        while start > 0 && tags[start - 1].is_repeat() {
            start -= 1;
        }
        self.game.end_line();
        let (ended, begun) = self.game.split_at(start);
        let begun_lines = self.tag_lines.split_off(start);
        self.game = ended;
        self.end_game(boards)?;
        self.game = begun;
        self.tag_lines = begun_lines;
        Ok(())
    }

    /// Hands over the game that is being read, if there is one.
    pub fn end_game(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        self.game.end_line();
        if self.game.tag_count() > 0 {
            self.inherit(boards)?;
            self.add_board(boards);
        } else if self.draft.is_faulty() {
            boards.add_once(mem::take(&mut self.draft));
        } else if !self.game.text().is_empty() {
            boards.add_text(self.game.clone());
        }
        self.game.clear();
        self.tag_lines.clear();
        Ok(())
    }

    /// Gives each tag its real value, adds the standing tags, and leaves out the repeated ones.
    fn inherit(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        let first_line = self.tag_lines.first().copied();
        if mem::take(&mut self.needs_rewriting) {
            let mut game = self.game.copy_of_opening();
            let mut tag_lines = Vec::new();
            for tag in self.game.tags() {
                if tag.is_repeat() {
                    boards.remarks.left_out.insert("repeated tags");
                    game.push_comments_of(tag);
                } else {
                    game.push_copy(tag, tag.name(), self.inheritance.resolve(tag));
                    tag_lines.push(self.tag_lines[tag.place]);
                }
            }
            self.game = game;
            self.tag_lines = tag_lines;
        } else {
            for tag in self.game.tags() {
                self.inheritance.remember(tag);
            }
        }
        self.inheritance.end_game(&mut self.game).map_err(|why| ReadError::of(why, first_line))
    }

    /// Hands over a game that has tags, as a board or as a cover page.
    fn add_board(&mut self, boards: &mut Boards) {
        let mut draft = mem::take(&mut self.draft);
        let has_number = self.read_fields(&mut draft);
        draft.occasion = self.occasion(boards);
        if draft.is_named || self.game.says_more_than_fields() {
            (draft.tricks, draft.par) = tables::read(&self.game);
            draft.game = Some(Box::new(self.game.clone()));
        }

        if self.game.has_blank_deal() && !has_number && !draft.is_faulty() {
            if let Some(cover_page) = draft.game {
                boards.add_text(*cover_page);
            }
            return;
        }
        if self.game.mandatory(Mandatory::Deal).is_none() && !draft.is_named {
            boards.lend_cards(&mut draft);
        }
        boards.add_once(draft);
    }

    /// The number that stands for the game's event and day, or is 0 if both are unknown. A game that
    /// leaves them out is taken to be of the latest.
    fn occasion(&self, boards: &Boards) -> u64 {
        let event = self.inheritance.latest(Mandatory::Event);
        let date = self.inheritance.latest(Mandatory::Date);
        let event = if is_known(event) { event } else { "" };
        let day = if is_known(date) { day(date) } else { "" };
        if event.is_empty() && day.is_empty() { 0 } else { boards.occasion((event, day)) }
    }

    /// Reads the tags that are a record's fields, and says whether the board is given a number.
    fn read_fields(&mut self, draft: &mut Draft) -> bool {
        let name = self.field(Mandatory::Event, draft).map(unescaped);
        let site = self.field(Mandatory::Site, draft).map(unescaped);
        let date = self.field(Mandatory::Date, draft).map(unescaped);
        // The games of one event all point to one copy of it.
        let parts = [name.as_deref(), site.as_deref(), date.as_deref()];
        if parts != self.event.as_deref().map(Event::parts).unwrap_or_default() {
            let [name, site, date] = parts.map(|part| part.map(String::from));
            let event = Event { name, site, date };
            self.event = if event == Event::default() { None } else { Some(Arc::new(event)) };
        }
        draft.event = self.event.clone();

        if let Some(text) = self.field(Mandatory::Dealer, draft) {
            draft.dealer = draft.ok(text.parse());
        }
        if let Some(text) = self.field(Mandatory::Vulnerable, draft) {
            draft.vulnerability = draft.ok(text.parse());
        }
        if let Some(text) = self.field(Mandatory::Deal, draft) {
            draft.deal = draft.ok(text.parse());
        }
        let deal_line = draft.line;
        let Some(board) = self.field(Mandatory::Board, draft) else { return false };
        // Some write a number as `5.`.
        let board = board.strip_suffix('.').unwrap_or(board);
        draft.is_named = is_name(board);
        if !draft.is_named {
            draft.number = draft.ok(board_number(board));
        }
        if draft.deal.is_some() {
            // If a hand turns out to be unknown, that is a fault of the Deal tag.
            draft.line = deal_line;
        }
        !draft.is_named
    }

    /// A field's value, if the game has one that says anything. The draft moves to its line.
    #[inline(always)]
    fn field(&self, field: Mandatory, draft: &mut Draft) -> Option<&str> {
        let tag = self.game.mandatory(field)?;
        let value = tag.value();
        if !is_known(value) {
            return None;
        }
        // A standing tag has no line in this game, and takes the first.
        draft.line = self.tag_lines.get(tag.place).or(self.tag_lines.first()).copied();
        if value.len() > LONGEST_VALUE {
            draft.fail(too_long("the tag's value", LONGEST_VALUE));
            return None;
        }
        Some(value)
    }
}

/// A date without its time of day. Online games give each table's own, as in `2013-08-24 18:36`.
fn day(date: &str) -> &str {
    match date.bytes().position(|byte| byte == b':') {
        Some(colon) => date[..colon].trim_end_matches(|digit: char| digit.is_ascii_digit()),
        None => date,
    }
}

/// A board called `2-1` or `cover` has no number, and so follows the one before.
fn is_name(board: &str) -> bool {
    if is_digits(board) {
        return false;
    }
    board.contains(char::is_alphabetic) || board.trim_start_matches('-').contains(['-', '.'])
}

/// A value without its escapes. Only a quote and a backslash have one.
fn unescaped(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let parts: Vec<_> = value.split(r"\\").map(|part| part.replace(r#"\""#, "\"")).collect();
    parts.join(r"\").into()
}
