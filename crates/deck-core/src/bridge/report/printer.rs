//! Choosing a format, and checking that it can hold what is asked of it.

use std::ops::RangeInclusive;

use clap::ValueEnum;

use super::html::HandRecord;
use super::machine::{self, MOST_DUP_BOARDS};
use super::text::Text;
use super::{Event, notation};
use crate::bridge::{Board, Deal, Seat};
use crate::cli::{self, Buffer, Format as _, Job, Outcome};
use crate::{Error, Rng};

/// The output formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print the docs as help")]
pub enum Format {
    Text,
    Suits,
    Line,
    Json,
    Number,
    Pbn,
    Lin,
    Html,
    Dup,
    Bri,
    Dge,
}

impl cli::Format for Format {
    const TEXT: Format = Format::Text;
    const JSON: Format = Format::Json;
    const EXTENSIONS: &[(&str, Format)] = &[("htm", Format::Html)];

    fn is_binary(self) -> bool {
        matches!(self, Format::Dup | Format::Bri | Format::Dge)
    }
}

/// Writes a job's boards in one format.
pub struct Printer {
    format: Format,
    numbers: RangeInclusive<u64>,
    text: Text,
    hand_record: HandRecord,
    pbn_opening: Vec<u8>,
}

impl Printer {
    /// Fails if the format cannot hold the job's board numbers or the event's text.
    pub fn new(format: Format, job: &Job, symbols: bool, event: &Event) -> Result<Printer, Error> {
        let (start, count) = (*job.numbers.start(), job.count());
        if format.is_binary() && start != 1 {
            return Err(Error::invalid(format!(
                "the {} format has no board numbers, so a machine would deal board {start} as board 1: \
                 leave out --start",
                format.name()
            )));
        }
        if format == Format::Dup && count > MOST_DUP_BOARDS {
            return Err(Error::invalid(format!(
                "{count} boards are past the dup format's limit of {MOST_DUP_BOARDS}"
            )));
        }
        Ok(Printer {
            format,
            numbers: job.numbers.clone(),
            text: Text { style: job.style, symbols },
            hand_record: HandRecord::new(job.style.lang, event, job.numbers.clone()),
            pbn_opening: if format == Format::Pbn {
                notation::pbn_opening(event)?
            } else {
                Vec::new()
            },
        })
    }

    /// Writes a whole file, with a board from `deal` for each number.
    pub fn write_all(
        &self,
        job: &mut Job,
        deal: impl Fn(&mut Rng) -> Result<Deal, Error> + Sync,
    ) -> Outcome {
        let (beginning, end) = match self.format {
            Format::Pbn => (notation::PBN_HEADER.into(), ""),
            Format::Html => (self.hand_record.beginning(), HandRecord::END),
            _ => (String::new(), ""),
        };
        job.write(beginning)?;
        let is_spaced = matches!(self.format, Format::Text | Format::Suits);
        job.write_each(is_spaced, |number, rng, out| {
            deal(rng).map(|deal| self.write(Board(number), &deal, out))
        })?;
        job.write(end)
    }

    /// Appends one board.
    #[inline]
    pub fn write(&self, board: Board, deal: &Deal, out: &mut Vec<u8>) {
        match self.format {
            Format::Text => self.text.diagram(board, deal, out),
            Format::Suits => self.text.listing(board, deal, out),
            Format::Line => notation::line(deal, Seat::North, b'\n', out),
            Format::Json => notation::json(board, deal, out),
            Format::Number => out.line(deal.number()),
            Format::Pbn => {
                out.text(if board.0 == *self.numbers.start() { "" } else { "\r\n" });
                notation::pbn(&self.pbn_opening, board, deal, out);
            }
            Format::Lin => notation::lin(board, deal, out),
            Format::Html => self.hand_record.board(board, deal, out),
            Format::Dup => machine::dup(deal, *self.numbers.end(), out),
            Format::Bri => machine::bri(deal, out),
            Format::Dge => machine::dge(deal, out),
        }
    }
}
