//! The character set that a PBN file declares.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::lines::Line;

const DECLARATION: &str = "content-type";

/// The character set that the file at hand has declared, if any.
#[derive(Default)]
pub struct Charset(Option<&'static Encoding>);

impl Charset {
    /// The text of the file's next line, and whether some of its bytes are not in the character set.
    pub fn decode<'a>(&mut self, line: Line<'a>) -> (Cow<'a, str>, bool) {
        let Line { bytes: line, is_decoded, .. } = line;
        if begins_file(line) {
            self.0 = None;
        } else if is_percent_line(line, DECLARATION) {
            self.0 = declared(&String::from_utf8_lossy(line).to_ascii_lowercase());
        }
        match (self.0, str::from_utf8(line)) {
            (None, Ok(text)) => (text.into(), false),
            (_, Ok(text)) if is_decoded => (text.into(), text.contains('\u{fffd}')),
            // This is ISO 8859-1 with the curly quotes that files of that name really hold.
            (None, Err(_)) => WINDOWS_1252.decode_without_bom_handling(line),
            (Some(declared), _) => declared.decode_without_bom_handling(line),
        }
    }
}

/// The character set in `%content-type: text/x-pbn; charset=big5`.
fn declared(line: &str) -> Option<&'static Encoding> {
    let (_, label) = line.split_once("charset")?;
    let label = label.split(';').next()?.trim_matches([' ', '=', '"']);
    // A declaration that could be read is not in UTF-16, whatever it says.
    Some(Encoding::for_label(label.as_bytes()).map_or(UTF_8, Encoding::output_encoding))
}

/// Whether a line begins with `%` and then this word, in any case.
fn is_percent_line(line: &[u8], word: &str) -> bool {
    let Some(rest) = line.strip_prefix(b"%") else { return false };
    let start = rest.trim_ascii_start().get(..word.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether a line is `% PBN 2.1` or its like. Files that were joined have several.
pub fn begins_file(line: &[u8]) -> bool {
    // A longer line is a remark that only begins with the word.
    let is_short = line.len() <= "%  PBN 2.10".len();
    is_percent_line(line, "PBN ") && line.last().is_some_and(u8::is_ascii_digit) && is_short
}

/// Whether a line says only how its own file is written.
pub fn is_header(line: &str) -> bool {
    is_percent_line(line.as_bytes(), DECLARATION) || line[1..].trim().eq_ignore_ascii_case("EXPORT")
}
