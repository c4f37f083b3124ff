//! Opening one file of boards.

use std::io::Read;
use std::path::Path;

use deck_cli::{Input, Lang, Outcome};
use deck_core::bridge::Seat;
use deck_formats::bridge::{Format, PartialDeal, ReadError, ReadErrorKind, Reader};
use deck_formats::lines::Encoding;

use crate::words::{self, seat_name};

/// The format that was given, or else the one that a file's extension names.
pub fn format_of_file(given: Option<Format>, path: &Path) -> Option<Format> {
    given.or_else(|| Format::from_extension(path.extension()?.to_str()?))
}

/// Lets a reader read our own diagrams and listings in Chinese, as well as in English.
pub fn in_all_languages<R: Read>(mut reader: Reader<R>) -> Reader<R> {
    for lang in [Lang::Simplified, Lang::Traditional] {
        let dealers = Seat::ALL.map(|seat| lang.fill(words::DEALER, [&seat_name(lang, seat)]));
        let vulnerabilities = words::VULNERABLE.map(|phrase| lang.say(phrase));
        reader = reader.with_headings(dealers.each_ref().map(String::as_str), vulnerabilities);
    }
    reader
}

/// An open file of boards.
pub struct BoardFile {
    /// What messages call it.
    pub name: String,
    /// Its boards, which go on past a bad one.
    pub boards: Reader<Box<dyn Read + Send>, PartialDeal>,
}

impl BoardFile {
    /// Opens a file, or standard input for `-`.
    pub fn open(
        path: &Path,
        format: Option<Format>,
        encoding: Option<&'static Encoding>,
    ) -> Outcome<BoardFile> {
        let Input { name, bytes, .. } = Input::open(Some(path))?;
        let reader = Reader::with_encoding(bytes, format_of_file(format, path), encoding);
        let boards = in_all_languages(reader).past_bad_boards().with_unknown_hands();
        Ok(BoardFile { name, boards })
    }

    /// Says where a fault is, and what it is.
    pub fn describe(&self, why: &ReadError) -> String {
        let name = &self.name;
        if why.kind() == ReadErrorKind::NoBoards && self.boards.format().is_none() {
            format!("in {name}, {why}; a dealing machine's file needs --input-format")
        } else {
            format!("in {name}, {why}")
        }
    }
}
