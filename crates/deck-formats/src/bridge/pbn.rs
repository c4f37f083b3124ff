//! Portable Bridge Notation 2.1, in export form.

use std::io::Write;

use deck_core::Error;
use deck_core::text::quote;

use super::hands::write_dotted;
use super::{Event, Record};
use crate::invalid;

/// What goes between two games.
pub const GAP: &[u8] = b"\r\n";

const EVENT_TAGS: [(&str, &str); 3] = [("Event", "?"), ("Site", "?"), ("Date", "????.??.??")];
const LONGEST_LINE: usize = 255;

/// Writes a file: its [`beginning`](Self::beginning), then the games with a [`GAP`] between.
/// The default writes ISO 8859-1, as the standard asks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Writer {
    is_utf8: bool,
}

impl Writer {
    /// A writer of ISO 8859-1 if that can hold these boards' events, and otherwise of UTF-8.
    pub fn suiting(records: &[Record]) -> Writer {
        let events = records.iter().filter_map(|record| record.event.as_deref());
        let mut letters = events.flat_map(Event::parts).flatten().flat_map(str::chars);
        Writer { is_utf8: letters.any(|letter| u8::try_from(letter).is_err()) }
    }

    /// What comes before the first game.
    pub fn beginning(self) -> &'static [u8] {
        if self.is_utf8 {
            b"% PBN 2.1\r\n% EXPORT\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n"
        } else {
            b"% PBN 2.1\r\n% EXPORT\r\n"
        }
    }

    /// Appends a game.
    ///
    /// # Errors
    /// If the event's text cannot be written as it is. Nothing is then appended.
    pub fn write(self, record: &Record, out: &mut Vec<u8>) -> Result<(), Error> {
        let start = out.len();
        let parts = record.event.as_deref().map(Event::parts).unwrap_or_default();
        for ((name, unknown), value) in EVENT_TAGS.into_iter().zip(parts) {
            self.tag(name, value.unwrap_or(unknown), out).inspect_err(|_| out.truncate(start))?;
        }
        let (dealer, vulnerable) = (record.dealer.letter(), record.vulnerability);
        let _ = write!(
            out,
            "[Board \"{}\"]\r\n[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n[South \"?\"]\r\n\
             [Dealer \"{dealer}\"]\r\n[Vulnerable \"{vulnerable}\"]\r\n[Deal \"{dealer}:",
            record.number
        );
        write_dotted(record.dealer.clockwise().map(|seat| record.deal.hand(seat)), b'"', out);
        out.extend(
            b"]\r\n[Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n",
        );
        Ok(())
    }

    fn tag(self, name: &str, value: &str, out: &mut Vec<u8>) -> Result<(), Error> {
        let refuse = |why: &str| {
            Err(invalid(format!(
                "PBN cannot hold the {} {}: {why}",
                name.to_lowercase(),
                quote(value)
            )))
        };
        if value == "#" || value.starts_with("##") {
            return refuse("a reader would take the # as an order to copy a value");
        }
        let start = out.len();
        ["[", name, " \""].into_iter().for_each(|part| out.extend(part.as_bytes()));
        for letter in value.chars() {
            match u8::try_from(letter) {
                _ if letter.is_control() => {
                    return refuse("it has a character that is not printable");
                }
                Ok(byte @ (b'"' | b'\\')) => out.extend([b'\\', byte]),
                _ if self.is_utf8 => out.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
                Ok(byte) => out.push(byte),
                Err(_) => return refuse("the file began in ISO 8859-1, which lacks a character"),
            }
        }
        out.extend(b"\"]\r\n");
        match out.len() - start {
            ..=LONGEST_LINE => Ok(()),
            bytes => refuse(&format!(
                "its line would have {bytes} bytes, and the limit is {LONGEST_LINE}"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_escaped_or_refused_and_never_mangled() {
        let tag = |value: &str| {
            let mut out = Vec::new();
            Writer::default().tag("Event", value, &mut out).map(|()| out)
        };
        assert_eq!(tag(r#"Café "A\B""#).unwrap(), b"[Event \"Caf\xe9 \\\"A\\\\B\\\"\"]\r\n");
        assert_eq!(tag(&"x".repeat(243)).unwrap().len(), 255);
        for value in
            ["a\nb", "a\tb", "\u{85}", "桥牌", "#", "##x", &"x".repeat(244), &"\"".repeat(122)]
        {
            assert!(tag(value).is_err(), "{value}");
        }
    }
}
