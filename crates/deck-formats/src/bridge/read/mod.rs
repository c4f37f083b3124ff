//! Reading boards, one at a time, from any of the formats.
//!
//! [`Lines`] cuts the bytes into text. Each format's [`Parser`] gathers what the lines say
//! into a [`Draft`](boards::Draft), and [`Boards`] completes that into a [`Record`].

mod boards;
mod diagram;
mod error;
mod format;
mod lin;
mod lines;
mod machine;
mod marked;
mod one_line;
mod pbn;
#[cfg(test)]
mod tests;

use std::io::Read;

use boards::Boards;
use deck_core::text::quote;
use diagram::Headings;
pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
use lines::{Line, Lines};

use super::Record;

/// How many lines may come before the first that shows the format.
const MOST_TITLE_LINES: u64 = 1000;

/// Takes one text format's lines in turn.
trait Parser: Send {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError>;

    /// Hands over whatever is still open at the end of the file.
    fn end(&mut self, _boards: &mut Boards) -> Result<(), ReadError> {
        Ok(())
    }
}

/// The boards of a file, read as they are needed. It ends after its first error, and a file
/// with no boards is one.
///
/// - Text is UTF-16 if a byte-order mark says so, and otherwise UTF-8 or, failing that,
///   ISO 8859-1. Line ends and case make no difference, and the ten may be `10`.
/// - A board with no number follows the one before, and the number gives a missing dealer or
///   vulnerability. A fourth hand that is left out is filled in.
/// - In PBN and LIN, a board that is repeated with the same cards comes once. Remembering
///   them takes about 32 bytes a board.
/// - A line or a comment may have 1,000,000 bytes, and the value of a PBN tag that is used 1,000.
pub struct Reader<R> {
    lines: Lines<R>,
    format: Option<Format>,
    parser: Option<Box<dyn Parser>>,
    headings: Headings,
    boards: Boards,
    first_line: Option<String>,
    /// How the reading ended, once it has. An error waits here for the boards before it.
    ending: Option<Result<(), ReadError>>,
}

impl<R: Read> Reader<R> {
    /// A reader of `format`. With none, it recognises any of the text formats.
    pub fn new(source: R, format: Option<Format>) -> Reader<R> {
        Reader {
            lines: Lines::new(source),
            format,
            parser: None,
            headings: Headings::english(),
            boards: Boards::default(),
            first_line: None,
            ending: None,
        }
    }

    /// Adds a language for [`Format::Diagram`]: its headings for each dealer and for each
    /// vulnerability, in the order of their types.
    pub fn with_headings(mut self, dealers: [&str; 4], vulnerabilities: [&str; 4]) -> Reader<R> {
        self.headings.add(dealers, vulnerabilities);
        self
    }

    /// Reads one line or one machine record, and says whether there may be more.
    fn step(&mut self) -> Result<bool, ReadError> {
        if let Some(layout) = self.format.and_then(machine::Layout::of) {
            return layout.read(&mut self.lines, &mut self.boards);
        }
        let Some(line) = self.lines.next()? else {
            self.parser.iter_mut().try_for_each(|parser| parser.end(&mut self.boards))?;
            return Ok(false);
        };
        if self.first_line.is_none() && !line.text.is_empty() {
            self.first_line = Some(quote(line.text));
        }
        if self.parser.is_none() {
            self.format = self.format.or_else(|| Format::recognise(line.text));
            self.parser = self.format.and_then(|format| format.parser(&self.headings));
        }
        match &mut self.parser {
            Some(parser) => parser.read(&line, &mut self.boards).map(|()| true),
            None => Ok(line.number < MOST_TITLE_LINES),
        }
    }

    fn check_not_empty(&self) -> Result<(), ReadError> {
        let expected = self.format.map_or(Format::ANY_TEXT, Format::example);
        let why = match &self.first_line {
            _ if !self.boards.is_empty() => return Ok(()),
            Some(line) => format!("there are no boards: it begins {line}, and expected {expected}"),
            None => "there are no boards: it is empty".into(),
        };
        Err(ReadError::new(ReadErrorKind::NoBoards, why))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.boards.ready.is_empty() && self.ending.is_none() {
            self.ending = match self.step() {
                Ok(true) => None,
                Ok(false) => Some(self.check_not_empty()),
                Err(error) => Some(Err(error)),
            };
        }
        let ready = self.boards.ready.pop_front();
        ready.map(Ok).or_else(|| self.ending.replace(Ok(()))?.err().map(Err))
    }
}
