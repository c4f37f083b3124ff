//! Portable Bridge Notation 2.1, in export form.

use std::io::Write;

use deck_core::Error;
use deck_core::text::quote;

use super::kept::{FIELDS, Game, Kept, PAR_TAGS, ROLL, TRICKS_TAGS, Tag, is_known};
use super::spelling::write_dotted;
use super::{Event, Hands, Record, tables};
use crate::invalid;

/// What goes between two games.
pub const GAP: &[u8] = b"\r\n";

const EVENT_TAGS: [(&str, &str); 3] = [("Event", "?"), ("Site", "?"), ("Date", "????.??.??")];
const LONGEST_LINE: usize = 255;
const NEEDS_UTF8: &str = "it needs UTF-8, and the file began in ISO 8859-1";

/// Writes a file: its [`beginning`](Self::beginning), then the games with a [`GAP`] between.
/// The default writes ISO 8859-1, as the standard asks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Writer {
    is_utf8: bool,
}

impl Writer {
    /// A writer of UTF-8, which can hold any text.
    pub const UTF_8: Writer = Writer { is_utf8: true };

    /// A writer of ISO 8859-1 if that can hold these boards' text, and otherwise of UTF-8.
    pub fn suiting(records: &[Record<impl Hands>]) -> Writer {
        Writer { is_utf8: records.iter().any(needs_utf8) }
    }

    /// What comes before the first game.
    pub fn beginning(self) -> &'static [u8] {
        if self.is_utf8 {
            b"% PBN 2.1\r\n% EXPORT\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n"
        } else {
            b"% PBN 2.1\r\n% EXPORT\r\n"
        }
    }

    /// Says whether [`write`](Self::write) will take a board.
    ///
    /// # Errors
    /// If its text cannot be written as it is.
    pub fn check(self, record: &Record<impl Hands>) -> Result<(), Error> {
        for ((name, _), value) in EVENT_TAGS.into_iter().zip(parts(&record.event)) {
            value.map_or(Ok(()), |value| self.event_tag(name, value, &mut Vec::new()))?;
        }
        self.check_kept(record)
    }

    /// Appends a game, with all that was kept if the board was read from PBN.
    ///
    /// # Errors
    /// If its text cannot be written as it is. Nothing is then appended.
    pub fn write(self, record: &Record<impl Hands>, out: &mut Vec<u8>) -> Result<(), Error> {
        let start = out.len();
        let written = match &record.kept {
            None => self.bare_game(record, out),
            Some(kept) => self.check_kept(record).and_then(|()| self.games(record, kept, out)),
        };
        written.inspect_err(|_| out.truncate(start))
    }

    fn check_kept(self, record: &Record<impl Hands>) -> Result<(), Error> {
        if record.kept.is_some() && !self.is_utf8 && needs_utf8(record) {
            let number = record.number;
            return Err(invalid(format!("PBN cannot hold board {number}'s text: {NEEDS_UTF8}")));
        }
        Ok(())
    }

    fn bare_game(self, record: &Record<impl Hands>, out: &mut Vec<u8>) -> Result<(), Error> {
        match &record.event {
            None => out.extend(b"[Event \"?\"]\r\n[Site \"?\"]\r\n[Date \"????.??.??\"]\r\n"),
            Some(event) => {
                for ((name, unknown), value) in EVENT_TAGS.into_iter().zip(event.parts()) {
                    self.event_tag(name, value.unwrap_or(unknown), out)?;
                }
            }
        }
        let (dealer, vulnerable) = (record.dealer.letter(), record.vulnerability);
        let _ = write!(
            out,
            "[Board \"{}\"]\r\n[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n[South \"?\"]\r\n\
             [Dealer \"{dealer}\"]\r\n[Vulnerable \"{vulnerable}\"]\r\n",
            record.number
        );
        deal_tag(record, out);
        out.extend(
            b"[Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n",
        );
        if record.tricks.is_some() || record.par.is_some() {
            self.as_it_is(&tables::spell(record.tricks.as_ref(), record.par.as_ref(), None), out);
        }
        Ok(())
    }

    fn games(
        self,
        record: &Record<impl Hands>,
        kept: &Kept,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let (new_tricks, new_par) = (record.tricks != kept.tricks, record.par != kept.par);
        let is_current = |tag: &Tag| {
            !(new_tricks && tag.is_among(&TRICKS_TAGS) || new_par && tag.is_among(&PAR_TAGS))
        };
        for (place, game) in kept.games.iter().enumerate() {
            out.extend(if place > 0 { GAP } else { b"" });
            if place != kept.own && game.tag("Deal").is_some_and(|deal| !is_known(deal.value)) {
                // A cover page is no part of the board that it travels with.
                self.as_it_is(game, out);
                continue;
            }
            self.text(game.opening(), out);
            let mut tags: Vec<Tag> = game.tags().collect();
            if place == kept.own {
                put_roll_first(&mut tags);
            }
            for tag in tags {
                if is_current(&tag) {
                    self.current_tag(tag, record, kept, out)?;
                    self.text(tag.lines, out);
                } else {
                    tag.comments().for_each(|comment| self.text(comment, out));
                }
            }
            if place == kept.own {
                let tricks = record.tricks.as_ref().filter(|_| new_tricks);
                let par = record.par.as_ref().filter(|_| new_par);
                self.as_it_is(&tables::spell(tricks, par, kept.filler), out);
            }
        }
        Ok(())
    }

    /// Appends a tag, with the record's value if it is one of the record's fields.
    fn current_tag(
        self,
        tag: Tag,
        record: &Record<impl Hands>,
        kept: &Kept,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let field = FIELDS.iter().position(|name| tag.is(name));
        let value = match field {
            Some(part @ 0..3) => {
                let ((name, unknown), value) = (EVENT_TAGS[part], parts(&record.event)[part]);
                // A game at another table may have a site of its own.
                let is_as_read = value == parts(&kept.event)[part] && tag.value != "?";
                if !is_as_read || tag.value.contains('"') || tag.value.starts_with('#') {
                    return self.event_tag(name, value.unwrap_or(unknown), out);
                }
                tag.value.into()
            }
            Some(3) => record.name().map_or(record.number.to_string(), String::from),
            Some(4) => record.dealer.letter().into(),
            Some(5) => record.vulnerability.to_string(),
            Some(_) => {
                deal_tag(record, out);
                return Ok(());
            }
            None => {
                self.tag(tag.name, tag.value, out);
                return Ok(());
            }
        };
        self.tag(field.map_or(tag.name, |field| FIELDS[field]), &value, out);
        Ok(())
    }

    fn as_it_is(self, game: &Game, out: &mut Vec<u8>) {
        self.text(game.opening(), out);
        for Tag { name, value, lines } in game.tags() {
            self.tag(name, value, out);
            self.text(lines, out);
        }
    }

    fn tag(self, name: &str, escaped: &str, out: &mut Vec<u8>) {
        ["[", name, " \"", escaped, "\"]\r\n"].into_iter().for_each(|part| self.encode(part, out));
    }

    fn text(self, lines: &str, out: &mut Vec<u8>) {
        for line in lines.lines() {
            self.encode(line, out);
            out.extend(b"\r\n");
        }
    }

    #[inline]
    fn encode(self, text: &str, out: &mut Vec<u8>) {
        if self.is_utf8 || text.is_ascii() {
            out.extend(text.as_bytes());
        } else {
            out.extend(text.chars().map(|letter| letter as u8));
        }
    }

    fn event_tag(self, name: &str, value: &str, out: &mut Vec<u8>) -> Result<(), Error> {
        let refuse = |why: &str| {
            let (name, value) = (name.to_lowercase(), quote(value));
            Err(invalid(format!("PBN cannot hold the {name} {value}: {why}")))
        };
        if value == "#" || value.starts_with("##") {
            return refuse("a reader would take the # as an order to copy a value");
        } else if value.contains(char::is_control) {
            return refuse("it has a character that is not printable");
        } else if !self.is_utf8 && !fits_latin1(value) {
            return refuse(NEEDS_UTF8);
        }
        let start = out.len();
        if value.contains(['"', '\\']) {
            self.tag(name, &value.replace('\\', r"\\").replace('"', r#"\""#), out);
        } else {
            self.tag(name, value, out);
        }
        match out.len() - start {
            ..=LONGEST_LINE => Ok(()),
            bytes => refuse(&format!(
                "its line would have {bytes} bytes, and the limit is {LONGEST_LINE}"
            )),
        }
    }
}

fn parts(event: &Option<impl AsRef<Event>>) -> [Option<&str>; 3] {
    event.as_ref().map(|event| event.as_ref().parts()).unwrap_or_default()
}

fn deal_tag(record: &Record<impl Hands>, out: &mut Vec<u8>) {
    out.extend(b"[Deal \"");
    out.extend([record.dealer.letter() as u8, b':']);
    write_dotted(record.dealer.clockwise().map(|seat| record.deal.hand(seat)), b'"', out);
    out.extend(b"]\r\n");
}

/// Begins with the fifteen tags of export form, and leaves the others in their order.
fn put_roll_first(tags: &mut Vec<Tag>) {
    for (place, name) in ROLL.into_iter().enumerate() {
        match tags[place..].iter().position(|tag| tag.is(name)) {
            Some(further) => tags[place..=place + further].rotate_right(1),
            None => tags.insert(place, Tag { name, value: "?", lines: "" }),
        }
        tags[place].name = name;
    }
}

fn needs_utf8(record: &Record<impl Hands>) -> bool {
    let games = record.kept.iter().flat_map(|kept| &kept.games);
    let kept = games.filter(|game| !game.text().is_ascii()).flat_map(|game| {
        let tags = game.tags().flat_map(|tag| [tag.value, tag.lines]);
        tags.chain([game.opening()]).flat_map(str::lines)
    });
    !parts(&record.event).into_iter().flatten().chain(kept).all(fits_latin1)
}

/// Whether a line reads back from ISO 8859-1. `Ã©` does not, since its bytes are UTF-8 for `é`.
fn fits_latin1(line: &str) -> bool {
    let bytes = || line.chars().map(u8::try_from).collect::<Result<Vec<_>, _>>();
    line.is_ascii() || bytes().is_ok_and(|bytes| str::from_utf8(&bytes).is_err())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_escaped_or_refused_and_never_mangled() {
        let tag = |value: &str| {
            let mut out = Vec::new();
            Writer::default().event_tag("Event", value, &mut out).map(|()| out)
        };
        assert_eq!(tag(r#"Café "A\B""#).unwrap(), b"[Event \"Caf\xe9 \\\"A\\\\B\\\"\"]\r\n");
        assert_eq!(tag(&"x".repeat(243)).unwrap().len(), 255);
        for value in [
            "a\nb",
            "a\tb",
            "\u{85}",
            "桥牌",
            "Ã©",
            "#",
            "##x",
            &"x".repeat(244),
            &"\"".repeat(122),
        ] {
            assert!(tag(value).is_err(), "{value}");
        }
    }
}
