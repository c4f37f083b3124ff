//! From bytes to lines of text, however an editor saved them.

use std::io::{self, BufRead, BufReader, Read};
use std::str;

use deck_core::text::grouped;
use deck_core::{Error, ErrorKind};
use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::ReadError;

/// The most bytes in a line or a comment.
pub(super) const LONGEST: usize = 1_000_000;

pub(super) fn too_long(what: &str, limit: usize) -> Error {
    Error::new(ErrorKind::Limit, format!("{what} is past the limit of {} bytes", grouped(limit)))
}

/// A line, without the spaces around it.
pub(super) struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

pub(super) struct Lines<R> {
    pub source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    bytes: Vec<u8>,
    decoded: String,
    number: u64,
    /// Empty lines that were passed in looking for a line feed after a carriage return.
    empty_ahead: u8,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let source = BufReader::with_capacity(1 << 16, text);
        Lines { source, bytes: Vec::new(), decoded: String::new(), number: 0, empty_ahead: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.number += 1;
        self.bytes.clear();
        if self.empty_ahead > 0 {
            self.empty_ahead -= 1;
        } else if !self.fill().map_err(ReadError::io)? {
            return Ok(None);
        }
        if self.bytes.len() > LONGEST {
            return Err(ReadError::of(too_long("the line", LONGEST), Some(self.number)));
        }
        // Passing over NUL reads the ASCII in UTF-16 that has no byte-order mark.
        if self.bytes.contains(&0) {
            self.bytes.retain(|&byte| byte != 0);
        }
        // Windows-1252 is ISO 8859-1 with the curly quotes that files of that name really hold.
        let text = str::from_utf8(&self.bytes).unwrap_or_else(|_| {
            self.decoded = WINDOWS_1252.decode_without_bom_handling(&self.bytes).0.into();
            &self.decoded
        });
        // Files that were joined have marks inside, and DOS ended its files with Ctrl-Z.
        let is_padding =
            |letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\x1a');
        Ok(Some(Line { number: self.number, text: text.trim_matches(is_padding) }))
    }

    /// Reads to the end of a line or just past the limit, and says whether there was a line.
    fn fill(&mut self) -> io::Result<bool> {
        while self.bytes.len() <= LONGEST {
            let block = self.source.fill_buf()?;
            if block.is_empty() {
                break;
            }
            let end = block.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let (length, is_return) =
                (end.unwrap_or(block.len()), end.is_some_and(|end| block[end] == b'\r'));
            self.bytes.extend_from_slice(&block[..length]);
            self.source.consume(length + usize::from(end.is_some()));
            if is_return {
                self.pass_line_feed()?;
            }
            if end.is_some() {
                return Ok(true);
            }
        }
        Ok(!self.bytes.is_empty())
    }

    /// CR LF is one line end, and so is the CR CR LF of a file that was converted twice.
    fn pass_line_feed(&mut self) -> io::Result<()> {
        for _ in 0..u8::MAX {
            match self.source.fill_buf()?.first() {
                Some(b'\n') => {
                    self.empty_ahead = 0;
                    self.source.consume(1);
                    break;
                }
                Some(b'\r') => self.empty_ahead += 1,
                Some(0) => {}
                _ => break,
            }
            self.source.consume(1);
        }
        Ok(())
    }
}
