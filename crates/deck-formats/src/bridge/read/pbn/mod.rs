//! PBN in import form. This file finds the tags and comments in its lines, and `games` makes
//! boards of them.

mod charset;
mod games;
mod inheritance;
mod tokens;

use std::borrow::Cow;
use std::mem;

pub(super) use charset::Charset;
use deck_core::text::{plural, quote};
use games::Games;
use tokens::{deals_in, exported_tag, printable, split_name, split_string, split_value};

use super::boards::{Boards, MOST_KEPT};
use super::error::{ReadError, too_long};
use super::line::Line;
use super::parser::{LONGEST, Parser};
use super::plain_lines::PlainLines;
use crate::bridge::kept::Mandatory;
use crate::invalid;

/// How many boards are held back, so that their games at other tables can join them.
pub(super) const HELD_BACK: usize = 128;

/// Whether a file of PBN may begin with this line.
pub(super) fn can_begin(line: &str) -> bool {
    if line.starts_with('[') {
        // A tag's value may be on its next line.
        let (_, after_name) = split_name(line);
        line.contains('"') || after_name.is_empty()
    } else {
        line.starts_with(['%', ';', '{'])
    }
}

/// The parser of PBN.
#[derive(Default)]
pub(super) struct Scanner {
    games: Games,
    /// The number of the line that is being read.
    line: u64,
    comment: Option<OpenComment>,
    /// The start of a tag whose value is on a later line.
    open_tag: String,
    /// Whether the last line ended with a tag's value, so that its `]` may begin this one.
    lacks_bracket: bool,
    /// Whether the latest tag was broken and left out, so that its rows must be left out too.
    is_in_broken_tag: bool,
}

/// A `{` comment that has not yet met its `}`.
#[derive(Default)]
struct OpenComment {
    /// The line on which it began.
    line: u64,
    bytes: usize,
    /// Whether it holds another `{`.
    has_brace: bool,
    /// How many Deal tags it holds.
    deals: u64,
}

impl Parser for Scanner {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        self.line = line.number;
        let text = line.whole.trim_ascii_end();
        let text =
            if line.is_plain { Cow::from(text) } else { printable(text, &mut boards.remarks) };
        if self.comment.is_some() {
            self.scan(&text, boards)?;
        } else if line.text.is_empty() {
            self.end(boards)?;
        } else if line.text.starts_with('%') {
            self.percent_line(text.trim_start(), boards)?;
        } else if !self.open_tag.is_empty() {
            let joined = mem::take(&mut self.open_tag) + " " + &text;
            self.scan(&joined, boards)?;
        } else if mem::take(&mut self.lacks_bracket) {
            self.scan(text.trim_start().strip_prefix(']').unwrap_or(&text), boards)?;
        } else {
            self.scan(&text, boards)?;
        }
        self.check_size()
    }

    /// Takes a run of tags in export form by the quick way, and then any one line.
    fn read_plain(&mut self, lines: &mut PlainLines, boards: &mut Boards) -> Result<(), ReadError> {
        if self.comment.is_none() && self.open_tag.is_empty() {
            while let Some(((tag, value), line)) = lines.next_line_as(exported_tag) {
                self.line = line;
                self.lacks_bracket = false;
                self.is_in_broken_tag = false;
                self.games.tag(Some(tag), tag.name(), value, line, boards)?;
                if boards.has_one_due(HELD_BACK) {
                    return self.check_size();
                }
            }
        }
        match lines.next_line() {
            Some(line) => self.read(&line, boards),
            None => self.check_size(),
        }
    }

    /// Ends a game, as an empty line does too.
    fn end(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        if let Some(comment) = self.comment.take() {
            self.never_closed(&comment, "the end of the file");
        }
        if !self.open_tag.is_empty() {
            let text = mem::take(&mut self.open_tag);
            self.broken_tag(&text, boards);
        }
        self.is_in_broken_tag = false;
        self.games.end_game(boards)
    }
}

impl Scanner {
    /// Refuses a game that has grown too large to keep.
    fn check_size(&self) -> Result<(), ReadError> {
        if self.games.game.text().len() > MOST_KEPT {
            return Err(ReadError::of(too_long("the game", MOST_KEPT), Some(self.line)));
        }
        Ok(())
    }

    /// Reads a line, one tag, comment or run of other text at a time.
    #[inline]
    fn scan(&mut self, mut rest: &str, boards: &mut Boards) -> Result<(), ReadError> {
        while let Some(first) = rest.bytes().next() {
            rest = match first {
                _ if self.comment.is_some() => self.inside_comment(rest, boards)?,
                b'[' => self.tag(rest, boards)?,
                b'{' => {
                    self.comment = Some(OpenComment { line: self.line, ..OpenComment::default() });
                    self.games.game.push_comment("{");
                    &rest[1..]
                }
                b';' => {
                    self.line_comment(rest, boards);
                    ""
                }
                _ => self.section(rest, boards),
            };
        }
        match &mut self.comment {
            Some(comment) => {
                comment.bytes += 1;
                self.games.game.extend_comment("\n");
            }
            None => self.games.game.end_line(),
        }
        Ok(())
    }

    /// Reads calls, cards or a table's cells up to the next tag or comment, and gives the rest of
    /// the line. A mark inside a string begins neither.
    fn section<'a>(&mut self, text: &'a str, boards: &mut Boards) -> &'a str {
        // A bracket at the start is one that began no tag.
        let mut rest = text.strip_prefix('[').unwrap_or(text);
        loop {
            let mark = rest.bytes().position(|byte| matches!(byte, b'[' | b'{' | b';' | b'"'));
            rest = &rest[mark.unwrap_or(rest.len())..];
            let Some(string) = rest.strip_prefix('"') else { break };
            (_, rest) = split_string(string).unwrap_or_default();
        }
        if !self.is_in_broken_tag {
            self.games.section(&text[..text.len() - rest.len()], boards);
        }
        rest
    }

    /// Reads to the end of the comment or of the line, and gives the rest of the line.
    fn inside_comment<'a>(
        &mut self,
        text: &'a str,
        boards: &mut Boards,
    ) -> Result<&'a str, ReadError> {
        let Some(mut comment) = self.comment.take() else { return Ok(text) };
        let (inside, rest) = text.split_at(text.find('}').map_or(text.len(), |end| end + 1));
        comment.bytes += inside.len();
        comment.has_brace |= inside.contains('{');
        comment.deals += deals_in(inside);
        if comment.bytes > LONGEST {
            return Err(ReadError::of(too_long("the comment", LONGEST), Some(comment.line)));
        }
        self.games.game.extend_comment(inside);
        if !inside.ends_with('}') {
            self.comment = Some(comment);
        } else if comment.has_brace && comment.deals > 0 {
            // The `}` is that of a later board's comment.
            self.never_closed(&comment, &format!("another comment's }} on line {}", self.line));
        } else {
            note_commented_out(comment.deals, comment.line, boards);
        }
        Ok(rest)
    }

    /// Fails the board in which a comment began that ran on to some `end`.
    fn never_closed(&mut self, comment: &OpenComment, end: &str) {
        let boards = plural(comment.deals, "board");
        let why = format!("a {{ comment is never closed: it runs over {boards}, to {end}");
        self.games.fail(comment.line, invalid(why));
        self.games.draft.swallowed += comment.deals;
    }

    /// Reads a `%` line. Those that head a file are left for the writer to give afresh.
    fn percent_line(&mut self, text: &str, boards: &mut Boards) -> Result<(), ReadError> {
        if charset::begins_file(text.as_bytes()) {
            boards.has_signature = true;
            self.end(boards)?;
        } else if !charset::is_header(text) {
            self.line_comment(text, boards);
            self.games.game.end_line();
        }
        Ok(())
    }

    /// Keeps a comment that runs to the end of its line.
    fn line_comment(&mut self, text: &str, boards: &mut Boards) {
        note_commented_out(deals_in(text), self.line, boards);
        self.games.game.push_comment(text);
    }

    /// Reads a tag from its bracket on, and gives the rest of the line.
    #[inline]
    fn tag<'a>(&mut self, text: &'a str, boards: &mut Boards) -> Result<&'a str, ReadError> {
        let (name, after_name) = split_name(text);
        if after_name.is_empty() {
            self.open_tag = text.into();
            return Ok("");
        }
        let string = after_name.strip_prefix('"').filter(|_| !name.is_empty());
        let Some((value, rest)) = string.and_then(split_value) else {
            let is_field = Mandatory::from_name(name).is_some_and(Mandatory::is_field);
            if string.is_none() && !is_field {
                return Ok(self.section(text, boards));
            }
            self.broken_tag(text, boards);
            return Ok("");
        };
        self.is_in_broken_tag = false;
        self.games.tag(Mandatory::from_name(name), name, value, self.line, boards)?;
        self.lacks_bracket = rest.is_empty();
        Ok(rest.trim_ascii_start().strip_prefix(']').unwrap_or(rest))
    }

    /// Takes the rest of a line that begins as a tag and is none. It is a fault only if the board
    /// needs the tag. Otherwise it is left out, since no program could read it if it were kept.
    fn broken_tag(&mut self, text: &str, boards: &mut Boards) {
        let (name, _) = split_name(text);
        let Some(field) = Mandatory::from_name(name).filter(|tag| tag.is_field()) else {
            boards.remarks.left_out.insert("broken tags");
            self.is_in_broken_tag = true;
            return;
        };
        boards.has_signature |= text.contains('"');
        // In Big5 and GBK, a letter's second byte may be a backslash.
        let may_be_letter = !text.is_ascii() && text.contains(r#"\""#);
        let hint = if may_be_letter { ", or --encoding if the text is garbled" } else { "" };
        let why = format!("{} is not a tag: expected [{} \"…\"]{hint}", quote(text), field.name());
        self.games.fail(self.line, invalid(why));
    }
}

/// Counts the deals in a comment that began on this line.
fn note_commented_out(deals: u64, line: u64, boards: &mut Boards) {
    if deals > 0 {
        boards.remarks.commented_out += deals;
        boards.remarks.first_commented_out.get_or_insert(line);
    }
}
