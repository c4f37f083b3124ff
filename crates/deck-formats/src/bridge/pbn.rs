//! Portable Bridge Notation 2.1, in export form.

use deck_core::Error;
use deck_core::text::quote;

use super::kept::{Game, Kept, Mandatory, PAR_TAGS, TRICKS_TAGS, Tag};
use super::spelling::{vulnerability_name, write_dotted, write_number};
use super::{Event, Hands, Record, tables};
use crate::invalid;

/// What goes between two games.
pub const GAP: &[u8] = b"\r\n";

/// The tags for the parts of an [`Event`], in their order.
const EVENT_TAGS: [Mandatory; 3] = [Mandatory::Event, Mandatory::Site, Mandatory::Date];
/// The standard's limit, in bytes and with the line's ending.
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
        if record.event.is_some() {
            self.write_event(record, &mut Vec::new())?;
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
            None => self.write_bare_game(record, out),
            Some(kept) => self.write_kept_games(record, kept, out),
        };
        if written.is_err() {
            out.truncate(start);
        }
        written
    }

    /// Refuses kept text that this writer's character set cannot hold.
    fn check_kept(self, record: &Record<impl Hands>) -> Result<(), Error> {
        if record.kept.is_some() && !self.is_utf8 && needs_utf8(record) {
            let number = record.number;
            return Err(invalid(format!("PBN cannot hold board {number}'s text: {NEEDS_UTF8}")));
        }
        Ok(())
    }

    /// Appends the game of a board that has nothing but a record's fields.
    fn write_bare_game(self, record: &Record<impl Hands>, out: &mut Vec<u8>) -> Result<(), Error> {
        if record.event.is_some() {
            self.write_event(record, out)?;
        } else {
            out.extend(b"[Event \"?\"]\r\n[Site \"?\"]\r\n[Date \"????.??.??\"]\r\n");
        }
        out.extend(b"[Board \"");
        write_number(record.number, out);
        out.extend(b"\"]\r\n[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n[South \"?\"]\r\n");
        write_dealer_tag(record, out);
        write_vulnerable_tag(record, out);
        write_deal_tag(record, out);
        out.extend(
            b"[Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n",
        );
        if record.tricks.is_some() || record.par.is_some() {
            let tags = tables::spell(record.tricks.as_ref(), record.par.as_ref(), None);
            self.write_unchanged(&tags, out);
        }
        Ok(())
    }

    /// Appends all the games that were kept with a board.
    fn write_kept_games(
        self,
        record: &Record<impl Hands>,
        kept: &Kept,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        self.check_kept(record)?;
        for (place, game) in kept.games.iter().enumerate() {
            if place > 0 {
                out.extend(GAP);
            }
            if kept.is_cover(place) {
                self.write_unchanged(game, out);
            } else if place == kept.own {
                self.write_own_game(game, record, kept, out)?;
            } else {
                self.write_lines(game.opening(), out);
                for tag in game.tags() {
                    self.write_kept_tag(tag, record, kept, out)?;
                }
            }
        }
        Ok(())
    }

    /// Appends a board's own game: the mandatory tags, then its others in their order, and then
    /// any table and par that are new.
    fn write_own_game(
        self,
        game: &Game,
        record: &Record<impl Hands>,
        kept: &Kept,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        self.write_lines(game.opening(), out);
        for mandatory in Mandatory::ALL {
            match game.mandatory(mandatory) {
                Some(tag) => self.write_kept_tag(tag, record, kept, out)?,
                None => self.write_mandatory(mandatory, "?", record, kept, out)?,
            }
        }
        for tag in game.tags().filter(|tag| tag.mandatory().is_none()) {
            self.write_kept_tag(tag, record, kept, out)?;
        }
        let new_tricks = record.tricks.as_ref().filter(|_| record.tricks != kept.tricks);
        let new_par = record.par.as_ref().filter(|_| record.par != kept.par);
        self.write_unchanged(&tables::spell(new_tricks, new_par, kept.filler), out);
        Ok(())
    }

    /// Appends a tag and its lines. Of a table or par that the record no longer has, only the
    /// comments are written.
    fn write_kept_tag(
        self,
        tag: Tag,
        record: &Record<impl Hands>,
        kept: &Kept,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let is_old_table = record.tricks != kept.tricks && tag.is_among(&TRICKS_TAGS);
        let is_old_par = record.par != kept.par && tag.is_among(&PAR_TAGS);
        if is_old_table || is_old_par {
            for comment in tag.comments() {
                self.write_lines(comment, out);
            }
            return Ok(());
        }
        match tag.mandatory() {
            Some(mandatory) => self.write_mandatory(mandatory, tag.value(), record, kept, out)?,
            None => self.write_tag(tag.name(), tag.value(), out),
        }
        self.write_lines(tag.lines(), out);
        Ok(())
    }

    /// Appends a mandatory tag, with the record's value if it is a field, and otherwise with the
    /// one that was `read`.
    fn write_mandatory(
        self,
        tag: Mandatory,
        read: &str,
        record: &Record<impl Hands>,
        kept: &Kept,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        match tag {
            Mandatory::Event | Mandatory::Site | Mandatory::Date => {
                let value = event_part(record.event.as_deref(), tag);
                // A game at another table may have a site of its own, so the file's words stay
                // unless the record's were changed, or they need escapes.
                let is_unchanged = value == event_part(kept.event.as_deref(), tag);
                let is_plain = read != "?" && !read.contains('"') && !read.starts_with('#');
                if is_unchanged && is_plain {
                    self.write_tag(tag.name(), read, out);
                } else {
                    self.write_event_tag(tag, value, out)?;
                }
            }
            Mandatory::Board => match record.name() {
                Some(name) => self.write_tag(tag.name(), name, out),
                None => self.write_tag(tag.name(), &record.number.to_string(), out),
            },
            Mandatory::Dealer => write_dealer_tag(record, out),
            Mandatory::Vulnerable => write_vulnerable_tag(record, out),
            Mandatory::Deal => write_deal_tag(record, out),
            _ => self.write_tag(tag.name(), read, out),
        }
        Ok(())
    }

    /// Appends a game just as it is.
    fn write_unchanged(self, game: &Game, out: &mut Vec<u8>) {
        self.write_lines(game.opening(), out);
        for tag in game.tags() {
            self.write_tag(tag.name(), tag.value(), out);
            self.write_lines(tag.lines(), out);
        }
    }

    /// Appends the Event, Site and Date tags.
    fn write_event(self, record: &Record<impl Hands>, out: &mut Vec<u8>) -> Result<(), Error> {
        for tag in EVENT_TAGS {
            self.write_event_tag(tag, event_part(record.event.as_deref(), tag), out)?;
        }
        Ok(())
    }

    /// Appends one of those, whose value may be any text that a user gave.
    fn write_event_tag(
        self,
        tag: Mandatory,
        value: Option<&str>,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let value = value.unwrap_or(if tag == Mandatory::Date { "????.??.??" } else { "?" });
        let start = out.len();
        if value.contains(['"', '\\']) {
            self.write_tag(tag.name(), &value.replace('\\', r"\\").replace('"', r#"\""#), out);
        } else {
            self.write_tag(tag.name(), value, out);
        }
        let bytes = out.len() - start;

        let why = if value == "#" || value.starts_with("##") {
            "a reader would take the # as an order to copy a value".to_string()
        } else if value.contains(char::is_control) {
            "it has a character that is not printable".to_string()
        } else if !self.is_utf8 && !fits_latin1(value) {
            NEEDS_UTF8.to_string()
        } else if bytes > LONGEST_LINE {
            format!("its line would have {bytes} bytes, and the limit is {LONGEST_LINE}")
        } else {
            return Ok(());
        };
        let name = tag.name().to_lowercase();
        Err(invalid(format!("PBN cannot hold the {name} {}: {why}", quote(value))))
    }

    /// Appends a tag whose value already has its escapes.
    fn write_tag(self, name: &str, value: &str, out: &mut Vec<u8>) {
        out.push(b'[');
        out.extend(name.as_bytes());
        out.extend(b" \"");
        self.encode(value, out);
        out.extend(b"\"]\r\n");
    }

    fn write_lines(self, lines: &str, out: &mut Vec<u8>) {
        for line in lines.lines() {
            self.encode(line, out);
            out.extend(b"\r\n");
        }
    }

    /// Appends text in the writer's character set.
    #[inline]
    fn encode(self, text: &str, out: &mut Vec<u8>) {
        if self.is_utf8 || text.is_ascii() {
            out.extend(text.as_bytes());
        } else {
            // The first 256 characters of Unicode are those of ISO 8859-1.
            out.extend(text.chars().map(|letter| letter as u8));
        }
    }
}

/// What an event has for one of the [`EVENT_TAGS`].
fn event_part(event: Option<&Event>, tag: Mandatory) -> Option<&str> {
    event?.parts()[tag as usize]
}

fn write_dealer_tag(record: &Record<impl Hands>, out: &mut Vec<u8>) {
    out.extend(b"[Dealer \"");
    out.push(record.dealer.letter() as u8);
    out.extend(b"\"]\r\n");
}

fn write_vulnerable_tag(record: &Record<impl Hands>, out: &mut Vec<u8>) {
    out.extend(b"[Vulnerable \"");
    out.extend(vulnerability_name(record.vulnerability).as_bytes());
    out.extend(b"\"]\r\n");
}

/// Export form begins with the dealer's hand.
fn write_deal_tag(record: &Record<impl Hands>, out: &mut Vec<u8>) {
    out.extend(b"[Deal \"");
    out.extend([record.dealer.letter() as u8, b':']);
    write_dotted(record.dealer.clockwise().map(|seat| record.deal.hand(seat)), b'"', out);
    out.extend(b"]\r\n");
}

/// Whether a board has text that ISO 8859-1 cannot hold.
fn needs_utf8(record: &Record<impl Hands>) -> bool {
    let mut event = record.event.iter().flat_map(|event| event.parts()).flatten();
    let mut games = record.kept.iter().flat_map(|kept| &kept.games);
    !(event.all(fits_latin1) && games.all(game_fits_latin1))
}

fn game_fits_latin1(game: &Game) -> bool {
    if game.text().is_ascii() {
        return true;
    }
    let mut texts = vec![game.opening()];
    for tag in game.tags() {
        texts.extend([tag.value(), tag.lines()]);
    }
    texts.into_iter().flat_map(str::lines).all(fits_latin1)
}

/// Whether a line reads back from ISO 8859-1. `Ã©` does not, since its bytes are UTF-8 for `é`.
fn fits_latin1(line: &str) -> bool {
    if line.is_ascii() {
        return true;
    }
    let bytes: Result<Vec<u8>, _> = line.chars().map(u8::try_from).collect();
    bytes.is_ok_and(|bytes| str::from_utf8(&bytes).is_err())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The Event tag that has this value.
    fn tag(value: &str) -> Result<Vec<u8>, Error> {
        let mut out = Vec::new();
        Writer::default().write_event_tag(Mandatory::Event, Some(value), &mut out)?;
        Ok(out)
    }

    #[test]
    fn a_tag_is_escaped_or_refused_and_never_mangled() {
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
