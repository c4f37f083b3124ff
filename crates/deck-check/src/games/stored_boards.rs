//! Reads the formats in which bridge boards are stored.

use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use deck_cli::{Failure, note, plural};
use deck_core::CardSet;
use deck_core::bridge::{Deal, Seat};
use deck_formats::bridge::{self, Format, ReadErrorKind};
use deck_formats::lines::{Encoding, Lines};
use deck_formats::printed::Problem;

use super::game::Stored;
use crate::printed::{Dealt, Form, Name};
use crate::stop::{Misread, Sink, Source, Stop};

/// A shorter number is more likely a card or a heading than a deal's number.
const SHORTEST_NUMBER: usize = 15;

/// What only PBN, LIN or a page of links would hold, even if its first board is faulty.
const SIGNS: [&str; 8] = ["\n% ", "[event ", "[deal ", "vg|", "pn|", "md|", "handviewer", "<html"];

pub(crate) struct StoredBoards<'f> {
    pub format: &'f (dyn Fn(&Path) -> Option<Format> + Sync),
    pub teach: fn(bridge::Reader<&mut dyn Read>) -> bridge::Reader<&mut dyn Read>,
}

/// A deal from a file of boards.
fn dealt(deal: &Deal) -> Dealt {
    static FORM: LazyLock<Arc<Form>> = LazyLock::new(|| {
        let names = CardSet::STANDARD.iter();
        let names = names.map(|card| Name { text: card.to_string(), card: Some(card), copies: 1 });
        Arc::new(Form { names: names.collect(), sizes: vec![13; 4], is_games_own: true })
    });
    let mut piles = Vec::with_capacity(CardSet::STANDARD.len());
    for seat in Seat::ALL {
        piles.extend(deal.hand(seat).iter().map(|card| card.index() as u8));
    }
    Dealt { form: Arc::clone(&FORM), piles, order: Vec::new() }
}

impl Stored<Dealt> for StoredBoards<'_> {
    fn recognises(&self, path: &Path, mut head: &[u8]) -> bool {
        let mut lines = Lines::new(head);
        let telling = |line: &str| {
            Format::recognise(line)
                .filter(|&it| it != Format::Number || line.trim().len() >= SHORTEST_NUMBER)
        };
        let formats = std::iter::from_fn(|| Some(telling(&lines.next_line().ok()??.text())));
        let format = { formats }.find_map(|format| format);
        // A student's list or dictionary may begin as PBN does, and hands as our own layouts do.
        let text = format!("\n{}", String::from_utf8_lossy(head)).to_ascii_lowercase();
        (self.format)(path).is_some()
            || matches!(format, Some(Format::Dlm | Format::Number))
            || format.is_some() && SIGNS.iter().any(|sign| text.contains(sign))
            || format.is_some()
                && matches!((self.teach)(bridge::Reader::new(&mut head, None)).next(), Some(Ok(_)))
    }

    fn read(
        &self,
        source: Source,
        encoding: Option<&'static Encoding>,
        put: &mut Sink<Dealt>,
    ) -> Result<(), Stop> {
        let format = (self.format)(source.path);
        let mut boards =
            (self.teach)(bridge::Reader::with_encoding(source.bytes, format, encoding));
        for record in &mut boards {
            let stop = |why: bridge::ReadError| {
                let problem = match why.kind() {
                    ReadErrorKind::IllegalDeal => Problem::Rule(why.to_string()),
                    ReadErrorKind::Io | ReadErrorKind::Limit => {
                        return Stop::Failed(Failure::Failed(format!("in {}, {why}", source.name)));
                    }
                    _ => Problem::Unparsed(why.to_string()),
                };
                let (source, line) = (source.name.into(), why.line());
                Stop::Misread(Misread { problem, source, line, text: Vec::new() })
            };
            put(dealt(&record.map_err(stop)?.deal))?;
        }
        if let Some(line) = boards.remarks().first_commented_out {
            let (name, boards) = (source.name, plural(boards.remarks().commented_out, "board"));
            note(format_args!("note: in {name}, line {line}: left out {boards} inside a comment"));
        }
        Ok(())
    }
}
