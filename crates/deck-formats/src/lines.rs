//! The one way from bytes to lines of text, however an editor saved them.
//!
//! ```
//! use deck_formats::lines::Lines;
//!
//! let mut lines = Lines::new("\u{feff}first\r\nsecond".as_bytes());
//! assert_eq!(lines.next_line()?.unwrap().text(), "first");
//! assert_eq!(lines.next_line()?.unwrap().number, 2);
//! assert!(lines.next_line()?.is_none());
//! # Ok::<(), std::io::Error>(())
//! ```

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::{Arc, OnceLock};

pub use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::memchr2;

/// The most bytes of a line that are kept.
pub const LONGEST: usize = 1 << 20;
/// How many bytes are asked of the source at a time.
const BUFFER: usize = 1 << 16;

/// A line, without its ending.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u64,
    /// UTF-8 if a byte-order mark or the caller named the encoding, and otherwise as stored.
    /// NUL is left out, so ASCII is read even from UTF-16 that has no mark.
    pub bytes: &'a [u8],
    /// Whether the line is longer than [`LONGEST`], so that these bytes only begin it.
    pub is_cut: bool,
    /// Whether a byte-order mark or the caller named the encoding.
    pub is_decoded: bool,
}

impl<'a> Line<'a> {
    /// The line as UTF-8, with `�` for any other bytes.
    pub fn text(&self) -> Cow<'a, str> {
        let (text, _has_other_bytes) = encoding_rs::UTF_8.decode_without_bom_handling(self.bytes);
        text
    }
}

/// The lines of a source, in constant memory. A line ends in LF, CR LF or CR, and is given as soon
/// as it has ended, so a person can type it.
pub struct Lines<R> {
    source: BufReader<DecodeReaderBytes<Watched<R>, Vec<u8>>>,
    /// Whether the encoding is named. Where the caller did not name it, the first read tells.
    is_decoded: Arc<OnceLock<bool>>,
    /// The latest line, or the latest piece of one that is longer than [`LONGEST`].
    line: Vec<u8>,
    number: u64,
    /// Whether the last line ended in a CR, which an LF may yet follow.
    after_return: bool,
    /// How many empty lines were passed while looking for that LF, and are still to be given.
    empty_ahead: u64,
}

/// A source that tells whether it began with a byte-order mark, which the decoder hides.
struct Watched<R> {
    /// A chain never reads its first part again once that has ended. Without it, someone who types
    /// the input would have to press Ctrl-D more than once.
    source: io::Chain<R, io::Empty>,
    is_marked: Arc<OnceLock<bool>>,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(bytes)?;
        self.is_marked.get_or_init(|| Encoding::for_bom(&bytes[..length]).is_some());
        Ok(length)
    }
}

impl<R: Read> Lines<R> {
    /// The lines of `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Lines<R> {
        Lines::with_encoding(source, None)
    }

    /// The lines of a source that is in `encoding`, unless a byte-order mark names another.
    pub fn with_encoding(source: R, encoding: Option<&'static Encoding>) -> Lines<R> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).bom_override(true).strip_bom(true);
        decoder.utf8_passthru(encoding.is_none());
        let is_decoded = if encoding.is_some() { OnceLock::from(true) } else { OnceLock::new() };
        let is_decoded = Arc::new(is_decoded);
        let source = Watched { source: source.chain(io::empty()), is_marked: is_decoded.clone() };
        Lines {
            source: BufReader::with_capacity(BUFFER, decoder.build(source)),
            is_decoded,
            line: Vec::new(),
            number: 0,
            after_return: false,
            empty_ahead: 0,
        }
    }

    /// Waits for the next line. There is none at the end of the source.
    ///
    /// # Errors
    /// If the source cannot be read.
    pub fn next_line(&mut self) -> io::Result<Option<Line<'_>>> {
        // Pass over the rest of a line that was cut.
        while self.line.len() > LONGEST {
            self.read_line()?;
        }
        self.next_piece()
    }

    /// Waits for the next line, or for the next piece of one that was cut.
    pub(crate) fn next_piece(&mut self) -> io::Result<Option<Line<'_>>> {
        let begins_line = self.line.len() <= LONGEST;
        self.pass_line_feed()?;
        self.line.clear();
        if self.empty_ahead > 0 {
            self.empty_ahead -= 1;
        } else if !self.read_line()? {
            return Ok(None);
        }
        if begins_line {
            self.number += 1;
        }
        let is_cut = self.line.len() > LONGEST;
        if !is_cut && self.line.contains(&0) {
            self.line.retain(|&byte| byte != 0);
        }
        let bytes = without_file_marks(&self.line);
        let is_decoded = self.is_decoded.get() == Some(&true);
        Ok(Some(Line { number: self.number, bytes, is_cut, is_decoded }))
    }

    /// Reads to the end of a line or just past the limit, and says whether there was a line.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        loop {
            let room = LONGEST + 1 - self.line.len();
            let block = fill(&mut self.source)?;
            let block = &block[..block.len().min(room)];
            let end = memchr2(b'\r', b'\n', block);
            let length = end.unwrap_or(block.len());
            self.line.extend_from_slice(&block[..length]);
            self.after_return = block.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == room {
                return Ok(true);
            }
            if length == 0 {
                // The source has ended. A lone NUL here is half of UTF-16's last line feed.
                return Ok(self.line.iter().any(|&byte| byte != 0));
            }
        }
    }

    /// CR LF is one line end, and so is the CR CR LF of a file that was converted twice.
    fn pass_line_feed(&mut self) -> io::Result<()> {
        while self.after_return {
            match fill(&mut self.source)?.first() {
                Some(b'\n') => {
                    self.after_return = false;
                    self.empty_ahead = 0;
                }
                Some(b'\r') => self.empty_ahead += 1,
                Some(0) => {}
                _ => break,
            }
            self.source.consume(1);
        }
        self.after_return = false;
        Ok(())
    }

    /// Lets a hot loop `take` whole lines straight from what has arrived, and say how many bytes
    /// and lines it took. Says whether another whole line has arrived.
    #[inline]
    pub(crate) fn take_ready(&mut self, take: impl FnOnce(&[u8]) -> (usize, u64)) -> bool {
        // After a CR, only the next byte that is neither CR nor NUL tells where the line ends.
        let is_unsettled =
            self.after_return && matches!(self.source.buffer().first(), None | Some(b'\r' | 0));
        if is_unsettled || self.empty_ahead > 0 || self.line.len() > LONGEST {
            return false;
        }
        self.pass_line_feed().expect("the next byte has arrived");
        let (bytes, lines) = take(self.source.buffer());
        self.source.consume(bytes);
        self.number += lines;
        memchr2(b'\r', b'\n', self.source.buffer()).is_some()
    }
}

/// A line without the byte-order marks that joined files have inside them, or the Ctrl-Z with which
/// DOS ended its files.
fn without_file_marks(mut line: &[u8]) -> &[u8] {
    const CTRL_Z: u8 = 0x1a;
    loop {
        line = match line {
            [0xef, 0xbb, 0xbf, rest @ ..] => rest,
            [CTRL_Z, rest @ ..] | [rest @ .., CTRL_Z] => rest,
            _ => return line,
        };
    }
}

/// What has arrived, after waiting for some if need be.
fn fill<R: Read>(source: &mut BufReader<R>) -> io::Result<&[u8]> {
    while let Err(cause) = source.fill_buf() {
        if cause.kind() != io::ErrorKind::Interrupted {
            return Err(cause);
        }
    }
    Ok(source.buffer())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(mut lines: Lines<impl Read>) -> Vec<String> {
        let mut all = Vec::new();
        while let Some(line) = lines.next_line().unwrap() {
            all.push(if line.is_cut { "cut".into() } else { line.text().into() });
        }
        all
    }

    #[test]
    fn every_line_end_and_encoding_gives_the_same_lines() {
        for end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = ["\u{feff}a", "", "\u{feff}牌\x1a", ""].join(end);
            let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), &wide] {
                assert_eq!(all(Lines::new(bytes)), ["a", "", "牌"], "{end:?}");
            }
        }
        let gbk = Lines::with_encoding(&b"\xc5\xc6"[..], Encoding::for_label(b"gbk"));
        assert_eq!(all(gbk), ["牌"]);
    }

    #[test]
    fn a_long_line_is_cut_and_the_next_is_whole() {
        for length in [LONGEST + 1, 2 * LONGEST + 2, 3 * LONGEST] {
            let text = io::repeat(b'7').take(length as u64).chain(&b"\r\nnext"[..]);
            assert_eq!(all(Lines::new(text)), ["cut", "next"]);
        }
        for byte in [0, b'7'] {
            assert!(Lines::new(io::repeat(byte)).next_line().unwrap().unwrap().is_cut);
        }
    }
}
