//! Reads the formats in which bridge boards are stored.

use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use deck_cli::{Failure, note, plural};
use deck_core::CardSet;
use deck_core::bridge::{Deal, Seat};
use deck_formats::bridge::{self, Format, ReadError, ReadErrorKind};
use deck_formats::lines::Encoding;

use super::game::Stored;
use crate::printed::{Dealt, Form, Name, Problem};
use crate::stop::{Misread, Sink, Source, Stop};

pub(crate) struct StoredBoards<'f> {
    /// What a path's boards are in, if a flag or its extension says.
    pub format: &'f (dyn Fn(&Path) -> Option<Format> + Sync),
    /// Gives a reader the headings of the program's own text.
    pub with_headings: fn(bridge::Reader<&mut dyn Read>) -> bridge::Reader<&mut dyn Read>,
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
        (self.format)(path).is_some()
            || (self.with_headings)(bridge::Reader::new(&mut head, None)).is_file_of_boards()
    }

    fn read(
        &self,
        source: Source,
        encoding: Option<&'static Encoding>,
        put: &mut Sink<Dealt>,
    ) -> Result<(), Stop> {
        let format = (self.format)(source.path);
        let mut boards =
            (self.with_headings)(bridge::Reader::with_encoding(source.bytes, format, encoding));
        for record in &mut boards {
            let record = record.map_err(|error| stop(&error, source.name))?;
            put(dealt(&record.deal))?;
        }
        if let Some(line) = boards.remarks().first_commented_out {
            let name = source.name;
            let boards = plural(boards.remarks().commented_out, "board");
            note(format_args!("note: in {name}, line {line}: left out {boards} inside a comment"));
        }
        Ok(())
    }
}

/// Why the reading of a source stops at this error.
fn stop(error: &ReadError, source: &str) -> Stop {
    let problem = match error.kind() {
        ReadErrorKind::IllegalDeal => Problem::Rule(error.to_string()),
        ReadErrorKind::Io | ReadErrorKind::Limit => {
            return Stop::Failed(Failure::Failed(format!("in {source}, {error}")));
        }
        _ => Problem::Unparsed(error.to_string()),
    };
    Stop::Misread(Misread { problem, source: source.into(), line: error.line(), text: Vec::new() })
}
