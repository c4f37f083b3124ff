//! Reading boards, one at a time, from any of the formats.
//!
//! [`Lines`] cuts the bytes into text. Each format's [`Parser`](parser::Parser) gathers what the
//! lines say into a [`Draft`](draft::Draft), and [`Boards`] completes that into a [`Record`].

mod boards;
mod broken_link;
mod diagram;
mod dlm;
mod draft;
mod error;
mod format;
mod identity;
mod json;
mod lin;
mod line;
mod links;
mod machine;
mod marked;
mod one_line;
mod parameters;
mod parser;
mod pbn;
mod plain_lines;
mod printall;
mod remarks;
#[cfg(test)]
mod tests;
mod text;

use std::io::{BufReader, Read};
use std::marker::PhantomData;

use boards::{Boards, Outcome};
use deck_core::bridge::{Deal, PartialDeal};
pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
use plain_lines::PlainLines;
pub use remarks::Remarks;
use text::Text;

use super::Record;
use crate::lines::{Encoding, Lines};

/// The boards of a file, read as they are needed. It ends after its first error, and a file
/// with no boards is one.
///
/// - Text is UTF-8, unless a byte-order mark or PBN's `%Content-type` names another encoding. In
///   PBN that declares none, a line that is not UTF-8 is ISO 8859-1.
/// - Line ends and case make no difference, and the ten may be `10`.
/// - A board with no number follows the one before, and the number gives a missing dealer or
///   vulnerability. A fourth hand that is left out is filled in, and a board with more unknown
///   hands is an error unless it is read [`with_unknown_hands`](Self::with_unknown_hands).
/// - In PBN and LIN, a board comes once if it is repeated with the same number, cards, dealer,
///   vulnerability, event and date. Remembering them takes about 32 bytes a board.
/// - A line or a comment may have 1,000,000 bytes, though a web page's or a JSON array's line may
///   have more. A PBN game may have 10,000,000 bytes and 1,000 tags.
pub struct Reader<R, D = Deal> {
    source: Source<R>,
    text: Text,
    boards: Boards,
    skips_bad_boards: bool,
    has_ended: bool,
    /// Only says which type of deal the records have.
    deal_type: PhantomData<D>,
}

/// Where the boards come from.
enum Source<R> {
    /// A dealing machine's fixed records.
    Records(BufReader<R>, machine::Layout),
    /// Lines of text, and those that have been taken from them and not yet read.
    Lines(Box<Lines<R>>, PlainLines),
}

impl<R: Read> Reader<R> {
    /// A reader of `format`. With none, it recognises any of the text formats.
    pub fn new(source: R, format: Option<Format>) -> Reader<R> {
        Reader::with_encoding(source, format, None)
    }

    /// A reader of text that is in `encoding`, whatever the file declares.
    pub fn with_encoding(
        source: R,
        format: Option<Format>,
        encoding: Option<&'static Encoding>,
    ) -> Reader<R> {
        let source = match format.and_then(Format::layout) {
            Some(layout) => Source::Records(BufReader::new(source), layout),
            None => {
                let lines = Lines::with_encoding(source, encoding);
                Source::Lines(Box::new(lines), PlainLines::default())
            }
        };
        Reader {
            source,
            text: Text::new(format),
            boards: Boards::default(),
            skips_bad_boards: false,
            has_ended: false,
            deal_type: PhantomData,
        }
    }

    /// Also gives the boards that have unknown hands, which are otherwise errors.
    pub fn with_unknown_hands(self) -> Reader<R, PartialDeal> {
        let Reader { source, text, mut boards, skips_bad_boards, has_ended, .. } = self;
        boards.allows_unknown_hands = true;
        Reader { source, text, boards, skips_bad_boards, has_ended, deal_type: PhantomData }
    }
}

impl<R: Read, D> Reader<R, D> {
    /// Adds a language for [`Format::Diagram`]: its headings for each dealer and for each
    /// vulnerability, in the order of their types.
    pub fn with_headings(mut self, dealers: [&str; 4], vulnerabilities: [&str; 4]) -> Self {
        self.text.headings.add(dealers, vulnerabilities);
        self
    }

    /// Goes on after an error that is in one [`board`](ReadError::board).
    pub fn past_bad_boards(self) -> Self {
        Reader { skips_bad_boards: true, ..self }
    }

    /// The format that was given, or that has been recognised.
    pub fn format(&self) -> Option<Format> {
        self.text.format
    }

    /// What has been passed over so far.
    pub fn remarks(&self) -> &Remarks {
        &self.boards.remarks
    }

    /// Whether the text is a file of boards, and not a print-out that only resembles one. Its first
    /// few thousand bytes are enough to tell.
    ///
    /// It is one if its first board can be read. It is one too, however faulty, if it has what only
    /// such a file would: a PBN tag, LIN's cards, a web page, a link to the hand viewer, or DLM's
    /// header. Lines of numbers are one only if some number is as long as a deal's.
    ///
    /// ```
    /// use deck_formats::bridge::Reader;
    ///
    /// assert!(Reader::new(&b"[Deal \"N:AK72\"]"[..], None).is_file_of_boards());
    /// assert!(!Reader::new(&b"[\"SA\", \"SK\", \"S7\"]"[..], None).is_file_of_boards());
    /// ```
    pub fn is_file_of_boards(mut self) -> bool {
        while let Some(Ok(_)) = self.next_board() {
            if self.boards.has_signature || self.format() != Some(Format::Number) {
                return true;
            }
        }
        self.boards.has_signature
    }

    /// The next board, or the next error.
    #[inline]
    fn next_board(&mut self) -> Option<Outcome> {
        while !self.has_ended && !self.boards.has_one_due(self.held_back()) {
            match self.step() {
                Ok(true) => continue,
                Ok(false) if self.boards.is_empty() => self.boards.add_error(self.no_boards()),
                Ok(false) => {}
                Err(error) => self.boards.add_error(error),
            }
            self.has_ended = true;
        }
        let next = self.boards.pop()?;
        if next.is_err() && !self.skips_bad_boards {
            self.boards.discard_all();
            self.has_ended = true;
        }
        Some(next)
    }

    fn held_back(&self) -> usize {
        if self.text.format == Some(Format::Pbn) { pbn::HELD_BACK } else { 0 }
    }

    /// Reads one line or one machine record, and says whether there may be more.
    #[inline]
    fn step(&mut self) -> Result<bool, ReadError> {
        let (lines, plain_lines) = match &mut self.source {
            Source::Records(source, layout) => return layout.read(source, &mut self.boards),
            Source::Lines(lines, plain_lines) => (lines, plain_lines),
        };
        if let Some(parser) = self.text.parser()
            && !plain_lines.is_empty()
        {
            parser.read_plain(plain_lines, &mut self.boards)?;
            return Ok(true);
        }
        let Some(line) = lines.next_piece().map_err(ReadError::io)? else {
            if let Some(parser) = self.text.parser() {
                parser.end(&mut self.boards)?;
            }
            return Ok(false);
        };
        let number = line.number;
        let may_go_on = self.text.read(line, &mut self.boards)?;
        if self.text.parser().is_some() {
            plain_lines.refill(lines, number);
        }
        Ok(may_go_on)
    }

    /// The error for a file that has ended without a board.
    fn no_boards(&self) -> ReadError {
        let expected = self.text.format.map_or(Format::ANY_TEXT, Format::example);
        let why = if self.remarks().empty_links > 0 {
            "its hand-viewer links hold no cards".to_string()
        } else if let Some(line) = &self.text.first_line {
            format!("it begins {line}, and expected {expected}")
        } else {
            "it is empty".to_string()
        };
        ReadError::new(ReadErrorKind::NoBoards, format!("there are no boards: {why}"))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let outcome = self.next_board()?;
        Some(outcome.map(|record| {
            let deal = record.deal.whole().expect("a board with unknown hands is an error");
            record.with_deal(deal)
        }))
    }
}

impl<R: Read> Iterator for Reader<R, PartialDeal> {
    type Item = Result<Record<PartialDeal>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_board()
    }
}
