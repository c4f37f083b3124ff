//! The formats, and how each is recognised.

use super::diagram::{self, Diagrams, Headings};
use super::one_line::{self, HandLines, NumberLines};
use super::parser::Parser;
use super::{dlm, json, links, machine, pbn, printall};

/// The formats that a [`Reader`](crate::bridge::Reader) reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Portable Bridge Notation, in import or export form.
    Pbn,
    /// LIN, plain or percent-encoded, and hand-viewer links, alone or in a web page.
    Lin,
    /// Four dotted hands on a line, or what `dealer` prints with `printoneline` or `printall`.
    Line,
    /// One object a line, as [`json::write`](crate::bridge::json::write) gives it, or an array.
    Json,
    /// One of Richard Pavlicek's deal numbers a line.
    Number,
    /// The compass diagram and the suit-by-suit listing that `bridge-deal` prints.
    Diagram,
    /// A dealing machine's DUP file.
    Dup,
    /// A dealing machine's BRI file.
    Bri,
    /// A dealing machine's DGE file.
    Dge,
    /// Duplimate's DLM file.
    Dlm,
}

impl Format {
    /// What a message says was expected, if no format was recognised.
    pub(super) const ANY_TEXT: &str = "PBN, LIN, DLM, a hand-viewer link, a line of four hands, \
        dealer's print-out, or what bridge-deal writes as text, suits, json or number";

    /// The format that a file's extension names, in any case. `txt` names none.
    pub fn from_extension(extension: &str) -> Option<Format> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "pbn" => Format::Pbn,
            "lin" | "link" | "html" | "htm" => Format::Lin,
            "line" => Format::Line,
            "json" | "jsonl" | "ndjson" => Format::Json,
            "number" => Format::Number,
            "dup" => Format::Dup,
            "bri" => Format::Bri,
            "dge" => Format::Dge,
            "dlm" => Format::Dlm,
            _ => return None,
        })
    }

    /// The text format whose files can begin with this line. A title or a blank has none.
    pub fn recognise(line: &str) -> Option<Format> {
        let line = line.trim();
        if json::can_begin(line) {
            Some(Format::Json)
        } else if dlm::can_begin(line) {
            Some(Format::Dlm)
        } else if pbn::can_begin(line) {
            Some(Format::Pbn)
        } else if links::can_begin(line) {
            Some(Format::Lin)
        } else if one_line::is_hands(line) || printall::is_row(line) {
            Some(Format::Line)
        } else if one_line::is_number(line) {
            Some(Format::Number)
        } else if diagram::can_begin(line) {
            Some(Format::Diagram)
        } else {
            None
        }
    }

    /// What a message says was expected.
    pub(super) fn example(self) -> &'static str {
        match self {
            Format::Pbn => "PBN with a [Deal \"…\"] tag",
            Format::Lin => "LIN with an md|…| pair, or a hand-viewer link",
            Format::Line => "four hands such as AK72.Q543.T863.8",
            Format::Json => json::EXPECTED,
            Format::Number => "a deal's number",
            Format::Diagram => "a board as bridge-deal prints it",
            Format::Dup | Format::Bri | Format::Dge => "a dealing machine's records",
            Format::Dlm => "a Duplimate document with its boards",
        }
    }

    /// A new parser, if this is a format of text.
    pub(super) fn parser(self, headings: &Headings) -> Option<Box<dyn Parser>> {
        Some(match self {
            Format::Pbn => Box::new(pbn::Scanner::default()),
            Format::Lin => Box::new(links::Links::default()),
            Format::Line => Box::new(HandLines::default()),
            Format::Number => Box::new(NumberLines),
            Format::Json => Box::new(json::Objects::default()),
            Format::Diagram => Box::new(Diagrams::new(headings.clone())),
            Format::Dlm => Box::new(dlm::Document::default()),
            Format::Dup | Format::Bri | Format::Dge => return None,
        })
    }

    /// The layout of its records, if this is a dealing machine's format.
    pub(super) fn layout(self) -> Option<machine::Layout> {
        match self {
            Format::Bri => Some(machine::Layout::BRI),
            Format::Dge => Some(machine::Layout::DGE),
            Format::Dup => Some(machine::Layout::DUP),
            _ => None,
        }
    }
}
