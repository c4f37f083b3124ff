//! Reading boards, one at a time, from any of the formats.
//!
//! [`Lines`] cuts the bytes into text. Each format's [`Parser`] gathers what the lines say
//! into a [`Draft`](boards::Draft), and [`Boards`] completes that into a [`Record`].

mod boards;
mod diagram;
mod dlm;
mod error;
mod format;
mod json;
mod lin;
mod links;
mod machine;
mod marked;
mod one_line;
mod parser;
mod pbn;
mod remarks;
#[cfg(test)]
mod tests;

use std::io::{BufReader, Read};
use std::marker::PhantomData;

use boards::Boards;
use deck_core::bridge::{Deal, PartialDeal};
use deck_core::text::quote;
use diagram::Headings;
use error::too_long;
pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
use parser::{LONGEST, Line, Parser};
pub use remarks::Remarks;

use super::Record;
use crate::lines::{self, Encoding, Lines};

/// How many lines may come before the first that shows the format.
const MOST_TITLE_LINES: u64 = 1000;
/// How many boards of PBN are held back, so that their games at other tables can join them.
const HELD_BACK: usize = 128;

/// The boards of a file, read as they are needed. It ends after its first error, and a file
/// with no boards is one.
///
/// - Text is UTF-8, unless a byte-order mark or PBN's `%Content-type` names another encoding. In
///   PBN that declares none, a line that is not UTF-8 is ISO 8859-1.
/// - Line ends and case make no difference, and the ten may be `10`.
/// - A board with no number follows the one before, and the number gives a missing dealer or
///   vulnerability. A fourth hand that is left out is filled in.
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

enum Source<R> {
    Records(BufReader<R>, machine::Layout),
    Lines(Box<Lines<R>>),
}

/// The way from lines to their format's parser.
struct Text {
    format: Option<Format>,
    parser: Option<Box<dyn Parser>>,
    headings: Headings,
    charset: pbn::Charset,
    first_line: Option<String>,
    /// Lone brackets, with their lines. They may begin PBN or JSON, and the next line tells which.
    brackets: Vec<(u64, String)>,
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
            None => Source::Lines(Box::new(Lines::with_encoding(source, encoding))),
        };
        let (headings, charset) = (Headings::english(), pbn::Charset::default());
        let text = Text {
            format,
            parser: None,
            headings,
            charset,
            first_line: None,
            brackets: Vec::new(),
        };
        Reader {
            source,
            text,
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

    /// Reads one line or one machine record, and says whether there may be more.
    fn step(&mut self) -> Result<bool, ReadError> {
        match &mut self.source {
            Source::Records(source, layout) => layout.read(source, &mut self.boards),
            Source::Lines(lines) => {
                match (lines.next_piece().map_err(ReadError::io)?, &mut self.text) {
                    (Some(line), text) => text.read(line, &mut self.boards),
                    (None, Text { parser: Some(it), .. }) => {
                        it.end(&mut self.boards).map(|()| false)
                    }
                    (None, _) => Ok(false),
                }
            }
        }
    }

    fn has_board_due(&self) -> bool {
        let held_back = if self.text.format == Some(Format::Pbn) { HELD_BACK } else { 0 };
        self.boards.ready.len() > held_back || self.boards.ready.back().is_some_and(Result::is_err)
    }

    fn no_boards(&self) -> ReadError {
        let expected = self.text.format.map_or(Format::ANY_TEXT, Format::example);
        let why = match &self.text.first_line {
            _ if self.remarks().empty_links > 0 => "its hand-viewer links hold no cards".into(),
            Some(line) => format!("it begins {line}, and expected {expected}"),
            None => "it is empty".into(),
        };
        ReadError::new(ReadErrorKind::NoBoards, format!("there are no boards: {why}"))
    }
}

impl Text {
    /// Reads a line, and says whether it is worth going on.
    fn read(&mut self, line: lines::Line, boards: &mut Boards) -> Result<bool, ReadError> {
        let (number, is_cut) = (line.number, line.is_cut);
        if self.parser.is_none() {
            self.begin(number, line.text().trim(), boards)?;
        }
        let (whole, has_bad_bytes) = match self.format {
            Some(Format::Pbn) => self.charset.decode(line),
            // The other formats keep no text, and spell their cards in ASCII or UTF-8.
            _ => (line.text(), false),
        };
        if has_bad_bytes {
            boards.remarks.first_undecoded.get_or_insert(number);
        }
        let line = Line { number, text: trimmed(&whole), whole: &whole, is_cut };
        let takes_pieces = || self.parser.as_ref().is_some_and(|it| it.takes_pieces(&line));
        if (is_cut || whole.len() > LONGEST) && !takes_pieces() {
            return Err(ReadError::of(too_long("the line", LONGEST), Some(number)));
        }
        match &mut self.parser {
            Some(parser) => parser.read(&line, boards).map(|()| true),
            None => Ok(number < MOST_TITLE_LINES),
        }
    }

    /// Chooses the parser, if this line shows which.
    fn begin(&mut self, number: u64, line: &str, boards: &mut Boards) -> Result<(), ReadError> {
        if line.is_empty() {
            return Ok(());
        }
        self.first_line.get_or_insert_with(|| quote(line));
        if self.format.is_none() {
            if ["[", "{", "[{", "[ {"].contains(&line) && self.brackets.len() < 2 {
                self.brackets.push((number, line.into()));
                return Ok(());
            }
            let opening: String = self.brackets.iter().map(|(_, text)| text.as_str()).collect();
            self.format = Format::recognise(&(opening + line));
        }
        self.parser = self.format.and_then(|format| format.parser(&self.headings));
        for (number, text) in std::mem::take(&mut self.brackets) {
            let line = Line { number, text: &text, whole: &text, is_cut: false };
            self.parser.iter_mut().try_for_each(|parser| parser.read(&line, boards))?;
        }
        Ok(())
    }
}

/// As `str::trim`, which is slow to find that there is nothing to do.
fn trimmed(line: &str) -> &str {
    match line.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => line,
        _ => line.trim(),
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_board()?.map(|record| {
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

impl<R: Read, D> Reader<R, D> {
    fn next_board(&mut self) -> Option<Result<Record<PartialDeal>, ReadError>> {
        while !self.has_ended && !self.has_board_due() {
            let error = match self.step() {
                Ok(true) => continue,
                Ok(false) => self.boards.is_empty().then(|| self.no_boards()),
                Err(error) => Some(error),
            };
            self.boards.ready.extend(error.map(Err));
            self.has_ended = true;
        }
        let next = self.boards.ready.pop_front()?;
        if next.is_err() && !self.skips_bad_boards {
            self.boards.ready.clear();
            self.has_ended = true;
        }
        Some(next)
    }
}
