//! Hand-viewer links and LIN, in a file of their own or wherever they stand in a web page.

use std::borrow::Cow;
use std::mem;

use percent_encoding::percent_decode_str;

use super::boards::Boards;
use super::broken_link::{ENDS, VIEWER, continues, has_query, open_link};
use super::draft::Draft;
use super::error::ReadError;
use super::lin::{Pairs, is_key};
use super::line::Line;
use super::marked::is_like_cards;
use super::parameters::Parameters;
use super::parser::{LONGEST, Parser};
use crate::invalid;

/// The most lines that one link is joined from. A whole board with its play needs about twenty.
const MOST_LINES_OF_LINK: u64 = 200;

/// Whether LIN, links or a page may begin with this line.
pub(super) fn can_begin(line: &str) -> bool {
    line.starts_with('<') || is_like_link(line) || begins_with_key(&decoded(line))
}

fn begins_with_key(text: &str) -> bool {
    text.as_bytes().get(2) == Some(&b'|') && is_key(&text[..2])
}

/// Text with each `%7C` and its like turned back into its character.
fn decoded(text: &str) -> Cow<'_, str> {
    if memchr::memchr(b'%', text.as_bytes()).is_some() {
        percent_decode_str(text).decode_utf8_lossy()
    } else {
        text.into()
    }
}

/// The parser of LIN, links and pages.
#[derive(Default)]
pub(super) struct Links {
    pairs: Pairs,
    is_page: bool,
    /// The end of a piece of a long line, which the next piece goes on from.
    unfinished: String,
    /// The latest line that may hold links. It waits, in case the next goes on with its last link.
    waiting: String,
    waiting_since: u64,
}

impl Parser for Links {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        if !self.waiting.is_empty() {
            if self.join(line) {
                return Ok(());
            }
            self.read_waiting(boards)?;
        }
        if !self.is_page && self.takes_pieces(line) {
            self.is_page = true;
            let start = line.text.get(..5).unwrap_or_default().to_ascii_lowercase();
            boards.has_signature |= start == "<!doc" || start == "<html";
        }
        self.pairs.line = line.number;
        let is_lin = !self.is_page && (self.pairs.is_in_value() || !is_like_link(line.text));
        if is_lin {
            return self.pairs.read(&decoded(line.text), boards);
        }

        let mut text = mem::take(&mut self.unfinished) + line.whole;
        if line.is_cut {
            let rest = text.split_off(text.rfind(ENDS).unwrap_or(0));
            // No link is that long, but a picture may be.
            if rest.len() <= LONGEST {
                self.unfinished = rest;
            }
            return self.search(&text, false, boards);
        }
        self.waiting = text;
        self.waiting_since = line.number;
        Ok(())
    }

    fn end(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        self.read_waiting(boards)?;
        self.pairs.end(boards);
        Ok(())
    }

    fn takes_pieces(&self, line: &Line) -> bool {
        self.is_page || !self.pairs.has_begun() && line.text.starts_with('<')
    }
}

/// Whether a line outside a page has a link, or the start of one.
fn is_like_link(line: &str) -> bool {
    !begins_with_key(line) && (has_query(line) || line.contains(VIEWER))
}

impl Links {
    /// Adds a line to the one that waits if it goes on with that one's link, and says whether so.
    fn join(&mut self, line: &Line) -> bool {
        // In a mail that is quoted, each line begins with `> `.
        let text = if self.is_page { line.text } else { line.text.trim_start_matches(['>', ' ']) };
        let is_near = line.number - self.waiting_since < MOST_LINES_OF_LINK && !line.is_cut;
        if !is_near || !open_link(&self.waiting).is_some_and(|link| continues(link, text)) {
            return false;
        }
        self.waiting.truncate(self.waiting.trim_end().len());
        self.waiting.push_str(text);
        true
    }

    /// Reads the line that waits, now that it is known to be whole.
    fn read_waiting(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        let waiting = mem::take(&mut self.waiting);
        let text = waiting.trim();
        if text.is_empty() {
            return Ok(());
        }
        self.pairs.line = self.waiting_since;
        // Prose may have a link in it, and a program's text may have `dealer=West`.
        let start = text.split(['?', '=']).next().unwrap_or_default();
        let is_only_link = !self.is_page
            && has_query(text)
            && !start.contains([' ', '(', ','])
            && text.contains(['?', '&', '|', '%']);
        self.search(text, is_only_link, boards)
    }

    /// Reads every board in some text. If it is a link and nothing else, it must hold one.
    fn search(
        &mut self,
        text: &str,
        is_only_link: bool,
        boards: &mut Boards,
    ) -> Result<(), ReadError> {
        let mut has_board = false;
        let mut empty_links = 0;
        for run in text.split(ENDS).filter(|run| run.contains(['|', '%', '=', '&'])) {
            let run = unescaped(run);
            for (place, part) in run.split(VIEWER).enumerate() {
                let follows_viewer = place > 0;
                boards.has_signature |= follows_viewer;
                if self.read_lin(part, is_only_link, boards)?
                    || self.read_parameters(part, is_only_link || follows_viewer, boards)
                {
                    has_board = true;
                } else if follows_viewer && part.starts_with(".html?") {
                    empty_links += 1;
                }
            }
        }
        if has_board {
            // Beside a board, a link with no cards is only another way to the same one.
            return Ok(());
        }
        if is_only_link {
            self.pairs.end(boards);
            let mut draft = Draft::at(self.pairs.line);
            draft.fail(invalid("the link holds no cards: expected lin=, or n=, e=, s= and w="));
            boards.add(draft);
        } else {
            boards.remarks.empty_links += empty_links;
        }
        Ok(())
    }

    /// Reads any LIN in some text, and says whether it had cards. Unless the text `is_sure` to be
    /// a link, they must look like cards.
    fn read_lin(
        &mut self,
        text: &str,
        is_sure: bool,
        boards: &mut Boards,
    ) -> Result<bool, ReadError> {
        let Some(first_bar) = text.find('|') else { return Ok(false) };
        let lower = text.to_ascii_lowercase();
        let has_cards = lower.split("md|").skip(1).any(|value| is_sure || is_like_cards(value));
        // LIN that is printed in a page may have a board's other pairs on lines of their own.
        let is_pairs = begins_with_key(text.trim()) && text.trim_end().ends_with('|');
        if has_cards || is_pairs && self.is_page {
            if has_cards && self.pairs.has_cards() {
                self.pairs.end(boards);
            }
            let from_first_key = text.get(first_bar.saturating_sub(2)..).unwrap_or(text);
            self.pairs.read(from_first_key, boards)?;
            self.pairs.end_value(boards);
        }
        Ok(has_cards)
    }

    /// Reads a link that has a parameter for each hand, and says whether this is one.
    fn read_parameters(&mut self, link: &str, is_sure: bool, boards: &mut Boards) -> bool {
        let parameters = Parameters::of(link);
        if !parameters.has_cards(is_sure) {
            return false;
        }
        self.pairs.end(boards);
        let draft = parameters.board(self.pairs.line, &mut boards.remarks);
        boards.add_once(draft);
        true
    }
}

/// A run of a page or a link, without the escapes of HTML, of scripts and of addresses.
fn unescaped(run: &str) -> String {
    let run = html_escape::decode_html_entities(run).replace(r"\u0026", "&");
    // A link inside another link is encoded twice.
    decoded(&decoded(&run)).replace("handViewer", VIEWER)
}
