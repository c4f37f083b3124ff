//! PBN in import form: the tags that make a board, among comments, auctions and tables.

use std::mem;
use std::sync::Arc;

use deck_core::Error;
use deck_core::text::quote;

use super::boards::{Boards, Draft, board_number};
use super::lines::{LONGEST, too_long};
use super::{Line, Parser, ReadError};
use crate::bridge::Event;
use crate::invalid;

/// The tags that are used. Any other is passed over.
const TAGS: [&str; 7] = ["Event", "Site", "Date", "Board", "Dealer", "Vulnerable", "Deal"];
const BOARD: usize = 3;
const DEAL: usize = 6;
const LONGEST_VALUE: usize = 1000;

pub(super) fn can_begin(line: &str) -> bool {
    line.starts_with(['%', ';', '{']) || line.starts_with('[') && line.contains('"')
}

/// A game's value for each of [`TAGS`], with its line.
type Values = [Option<(u64, String)>; 7];

#[derive(Default)]
pub(super) struct Games {
    /// The line on which an open comment began, and its bytes so far.
    comment: Option<(u64, usize)>,
    game: Values,
    previous: Values,
    /// What `##` has set for the games that follow.
    standing: Values,
    event: Option<Arc<Event>>,
}

impl Parser for Games {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        let mut rest = match &mut self.comment {
            None if line.text.is_empty() => return self.end_game(boards),
            None if line.text.starts_with('%') => return Ok(()),
            None => line.text,
            Some((first_line, bytes)) => {
                let (inside, after) = line.text.split_once('}').unzip();
                *bytes += inside.unwrap_or(line.text).len() + 1;
                if *bytes > LONGEST {
                    return Err(ReadError::of(too_long("the comment", LONGEST), Some(*first_line)));
                }
                let Some(after) = after else { return Ok(()) };
                self.comment = None;
                after
            }
        };
        while let Some(start) = rest.bytes().position(|byte| b"[{\";".contains(&byte)) {
            let (mark, after) = rest[start..].split_at(1);
            rest = match mark {
                "[" => self.tag(after, line.number, boards)?,
                "\"" => split_string(after, |_| true).map_or("", |(_, after)| after),
                "{" if after.contains('}') => after.split_once('}').unwrap_or_default().1,
                _ => {
                    self.comment = (mark == "{").then_some((line.number, after.len()));
                    ""
                }
            };
        }
        Ok(())
    }

    fn end(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        match self.comment {
            Some((line, _)) => {
                Err(ReadError::of(invalid("a { comment is never closed"), Some(line)))
            }
            None => self.end_game(boards),
        }
    }
}

impl Games {
    /// Reads a tag from just after its bracket, and gives the rest of the line.
    fn tag<'a>(
        &mut self,
        text: &'a str,
        line: u64,
        boards: &mut Boards,
    ) -> Result<&'a str, ReadError> {
        let named = text.trim_start();
        let (name, after) =
            named.split_at(named.bytes().take_while(u8::is_ascii_alphanumeric).count());
        // A quote that no bracket follows is one that its writer forgot to escape.
        let closes = |rest: &str| rest.trim_start().bytes().next().is_none_or(|next| next == b']');
        let string =
            after.trim_start().strip_prefix('"').map(|string| split_string(string, closes));
        let Some(tag) = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name)) else {
            return Ok(string.map_or(after, |string| string.unwrap_or_default().1));
        };
        // Some programs leave out the empty line between games.
        if self.game[tag].is_some() && (self.game[DEAL].is_some() || tag == BOARD) {
            self.end_game(boards)?;
        }
        let fault = match string.flatten() {
            Some((value, _)) if value.len() > LONGEST_VALUE => {
                too_long("the tag's value", LONGEST_VALUE)
            }
            Some((value, rest)) => {
                self.set(tag, line, unescaped(value));
                return Ok(rest);
            }
            None => invalid(format!(
                "{} is not a tag: expected [{} \"…\"]",
                quote(&format!("[{text}")),
                TAGS[tag]
            )),
        };
        let mut draft = Draft::at(line);
        draft.number = self.game[BOARD].as_ref().and_then(|(_, number)| number.parse().ok());
        draft.deal = draft.ok(Err(fault));
        boards.add(draft).map(|()| "")
    }

    fn set(&mut self, tag: usize, line: u64, mut value: String) {
        if value == "#" {
            value = self.previous[tag].clone().unwrap_or_default().1;
        } else if value.starts_with("##") {
            value.drain(..2);
            self.standing[tag] = Some((line, value.clone()));
        }
        self.game[tag] = Some((line, value));
    }

    fn end_game(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        if self.game.iter().all(Option::is_none) {
            return Ok(());
        }
        let mut game = mem::take(&mut self.game);
        for (value, standing) in game.iter_mut().zip(&self.standing) {
            *value = value.take().or_else(|| standing.clone());
        }
        let [name, site, date, board, dealer, vulnerable, deal] = game.each_ref().map(known);
        let mut draft = Draft::default();
        draft.event = self.shared_event([name, site, date].map(|value| Some(value?.1)));
        draft.dealer = parse(&mut draft, dealer, str::parse);
        draft.vulnerability = parse(&mut draft, vulnerable, str::parse);
        draft.deal = parse(&mut draft, deal, str::parse);
        draft.number = parse(&mut draft, board.filter(|(_, text)| !is_name(text)), board_number);
        for (previous, value) in self.previous.iter_mut().zip(game) {
            *previous = value.or(previous.take());
        }
        boards.add_once(draft)
    }

    /// The games of one event all point to one copy of it.
    fn shared_event(&mut self, parts: [Option<&str>; 3]) -> Option<Arc<Event>> {
        if self.event.as_deref().map(Event::parts).unwrap_or_default() != parts {
            let [name, site, date] = parts.map(|part| part.map(String::from));
            self.event = (parts != [None; 3]).then(|| Arc::new(Event { name, site, date }));
        }
        self.event.clone()
    }
}

/// A board called `2-1` or `cover` has no number, and so follows the one before.
fn is_name(board: &str) -> bool {
    board.contains(char::is_alphabetic) || board.trim_start_matches('-').contains(['-', '.'])
}

/// A value, unless it is empty or stands for one that is unknown.
fn known(value: &Option<(u64, String)>) -> Option<(u64, &str)> {
    let (line, text) = value.as_ref()?;
    (!matches!(text.as_str(), "" | "?" | "????.??.??")).then_some((*line, text))
}

fn parse<T>(
    draft: &mut Draft,
    value: Option<(u64, &str)>,
    read: fn(&str) -> Result<T, Error>,
) -> Option<T> {
    let (line, text) = value?;
    draft.line = Some(line);
    draft.ok(read(text))
}

/// Splits text at the first quote that is not escaped and that `closes`, going by what follows.
fn split_string(text: &str, closes: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' if closes(&text[at + 1..]) => return Some((&text[..at], &text[at + 1..])),
            _ => {}
        }
    }
    None
}

/// Only a quote and a backslash are escaped. A tab, which export form forbids, becomes a space.
fn unescaped(value: &str) -> String {
    let value = value.trim();
    if !value.contains(['\\', '\t']) {
        return value.into();
    }
    let parts: Vec<_> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    parts.join("\\").replace('\t', " ")
}
