//! The way from a text's lines to the parser of its format.

use std::mem;

use deck_core::text::quote;

use super::boards::Boards;
use super::diagram::Headings;
use super::error::{ReadError, too_long};
use super::format::Format;
use super::line::Line;
use super::parser::{LONGEST, Parser};
use super::pbn::Charset;
use super::printall;
use crate::lines;

/// How many lines may come before the first that shows the format.
const MOST_TITLE_LINES: u64 = 1000;
/// What may stand alone on the first lines of both PBN and JSON.
const LONE_BRACKETS: [&str; 4] = ["[", "{", "[{", "[ {"];

/// Recognises a text's format, and passes its lines to the parser.
pub(super) struct Text {
    pub format: Option<Format>,
    pub headings: Headings,
    /// The first line that is not empty, as a message would quote it.
    pub first_line: Option<String>,
    parser: Option<Box<dyn Parser>>,
    charset: Charset,
    /// Lone brackets, with their lines' numbers. The next line tells which format they begin.
    brackets: Vec<(u64, String)>,
    /// The latest line before the format was known, with its number.
    title: (u64, String),
}

impl Text {
    /// A text in this format, or in one that is still to be recognised.
    pub fn new(format: Option<Format>) -> Text {
        Text {
            format,
            headings: Headings::english(),
            first_line: None,
            parser: None,
            charset: Charset::default(),
            brackets: Vec::new(),
            title: (0, String::new()),
        }
    }

    /// The parser, once a line has shown which.
    pub fn parser(&mut self) -> Option<&mut Box<dyn Parser>> {
        self.parser.as_mut()
    }

    /// Decodes and reads a line, and says whether it is worth going on.
    pub fn read(&mut self, raw: lines::Line, boards: &mut Boards) -> Result<bool, ReadError> {
        if self.parser.is_none() {
            self.choose_parser(raw.number, raw.text().trim(), boards)?;
        }
        let (whole, has_bad_bytes) = match self.format {
            Some(Format::Pbn) => self.charset.decode(raw),
            // The other formats keep no text, and spell their cards in ASCII or UTF-8.
            _ => (raw.text(), false),
        };
        if has_bad_bytes {
            boards.remarks.first_undecoded.get_or_insert(raw.number);
        }

        let line = Line { is_cut: raw.is_cut, ..Line::new(raw.number, &whole) };
        let is_long = line.is_cut || whole.len() > LONGEST;
        if is_long && !self.parser.as_ref().is_some_and(|parser| parser.takes_pieces(&line)) {
            return Err(ReadError::of(too_long("the line", LONGEST), Some(line.number)));
        }
        let Some(parser) = &mut self.parser else { return Ok(line.number < MOST_TITLE_LINES) };
        parser.read(&line, boards)?;
        Ok(true)
    }

    /// Chooses the parser if this line shows which, and gives it any earlier lines that are its own.
    fn choose_parser(
        &mut self,
        number: u64,
        line: &str,
        boards: &mut Boards,
    ) -> Result<(), ReadError> {
        if line.is_empty() {
            return Ok(());
        }
        self.first_line.get_or_insert_with(|| quote(line));
        if self.format.is_none() {
            if LONE_BRACKETS.contains(&line) && self.brackets.len() < 2 {
                self.brackets.push((number, line.into()));
                return Ok(());
            }
            let opening: String = self.brackets.iter().map(|(_, text)| text.as_str()).collect();
            self.format = Format::recognise(&(opening + line));
        }
        let mut earlier_lines = mem::take(&mut self.brackets);
        let title = mem::replace(&mut self.title, (number, line.into()));
        if self.format == Some(Format::Line) && printall::is_row(line) {
            // The board's number stands above its first row.
            earlier_lines.push(title);
        }
        self.parser = self.format.and_then(|format| format.parser(&self.headings));
        if let Some(parser) = &mut self.parser {
            for (number, text) in earlier_lines {
                parser.read(&Line::new(number, &text), boards)?;
            }
        }
        Ok(())
    }
}
