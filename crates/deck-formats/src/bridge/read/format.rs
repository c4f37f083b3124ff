use super::diagram::{self, Diagrams, Headings};
use super::one_line::{self, OneLine};
use super::{Parser, lin, pbn};

/// The formats that a [`Reader`](super::Reader) reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Portable Bridge Notation, in import or export form.
    Pbn,
    /// LIN, plain or percent-encoded, and hand-viewer links, one a line.
    Lin,
    /// Four dotted hands on a line, bare or as `dealer`'s `printoneline` gives them.
    Line,
    /// One object a line, as [`json::write`](crate::bridge::json::write) gives it.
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
}

impl Format {
    pub(super) const ANY_TEXT: &str = "PBN, LIN, a hand-viewer link, a line of four hands, \
        or what bridge-deal writes as text, suits, json or number";

    /// The format that a file's extension names, in any case. `txt` names none.
    pub fn from_extension(extension: &str) -> Option<Format> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "pbn" => Format::Pbn,
            "lin" => Format::Lin,
            "line" => Format::Line,
            "json" | "jsonl" | "ndjson" => Format::Json,
            "number" => Format::Number,
            "dup" => Format::Dup,
            "bri" => Format::Bri,
            "dge" => Format::Dge,
            _ => return None,
        })
    }

    /// The text format whose files can begin with this line. A title or a blank has none.
    pub fn recognise(line: &str) -> Option<Format> {
        let line = line.trim();
        Some(match line {
            _ if one_line::is_json(line) => Format::Json,
            _ if pbn::can_begin(line) => Format::Pbn,
            _ if lin::can_begin(line) => Format::Lin,
            _ if one_line::is_hands(line) => Format::Line,
            _ if one_line::is_number(line) => Format::Number,
            _ if diagram::can_begin(line) => Format::Diagram,
            _ => return None,
        })
    }

    /// What a message says was expected.
    pub(super) fn example(self) -> &'static str {
        match self {
            Format::Pbn => "PBN with a [Deal \"…\"] tag",
            Format::Lin => "LIN with an md|…| pair, or a hand-viewer link",
            Format::Line => "four hands such as AK72.Q543.T863.8",
            Format::Json => "one JSON object a line, with north, east, south and west",
            Format::Number => "a deal's number",
            Format::Diagram => "a board as bridge-deal prints it",
            Format::Dup | Format::Bri | Format::Dge => "a dealing machine's records",
        }
    }

    pub(super) fn parser(self, headings: &Headings) -> Option<Box<dyn Parser>> {
        Some(match self {
            Format::Pbn => Box::new(pbn::Games::default()),
            Format::Lin => Box::new(lin::Pairs::default()),
            Format::Line | Format::Json | Format::Number => Box::new(OneLine::new(self)),
            Format::Diagram => Box::new(Diagrams::new(headings.clone())),
            Format::Dup | Format::Bri | Format::Dge => return None,
        })
    }
}
