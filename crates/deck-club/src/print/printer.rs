//! A board in the format that was asked for, and the check that the format can hold it.

use std::ops::RangeInclusive;

use deck_cli::{Buffer, Failure, Job, Outcome, Printer, Style};
use deck_core::Error;
use deck_core::bridge::Deal;
use deck_formats::bridge::{Record, dlm, json, lin, line, machine, pbn};

use super::diagram::Diagram;
use super::hand_record::HandRecord;
use super::listing::Listing;
use crate::board::Board;
use crate::format::Format;
use crate::labels::Labels;
use crate::options::Layout;

/// Dealers and vulnerabilities come round again after this many boards.
const CYCLE: usize = 16;
const CHECKED: &str = "the format was checked against the boards";

/// Writes boards to one output.
pub struct BoardPrinter {
    format: Format,
    pub(crate) style: Style,
    /// The number of the first board.
    first_number: u64,
    /// How many boards there are. Of a long file only the first group is counted, which is
    /// already more than the formats that need a count can hold.
    count: u64,
    diagram: Diagram,
    listing: Listing,
    hand_record: HandRecord,
    pbn: pbn::Writer,
}

impl BoardPrinter {
    /// A printer for each output, of boards that are still to be dealt.
    pub fn for_dealing(
        formats: &[Format],
        job: &Job,
        layout: Layout,
        labels: &Labels,
    ) -> Outcome<Vec<BoardPrinter>> {
        // One cycle of boards, with any cards, shows all that a format could object to.
        let any_deal = Deal::from_number(0).expect("0 is a deal");
        let mut opening = Vec::new();
        for number in job.numbers.clone().take(CYCLE) {
            opening.push(labels.board(number, any_deal));
        }
        let pbn = pbn_writer(&opening);
        let places = job.numbers.clone();
        let printers = BoardPrinter::for_outputs(formats, job, layout, &opening[0], places, pbn);
        check_all(&printers, 1, &opening, "leave out --start").map_err(Failure::Usage)?;
        Ok(printers)
    }

    /// A printer for each output, of boards that are read and start with the `opening` ones.
    pub(crate) fn for_saved(
        formats: &[Format],
        job: &Job,
        layout: Layout,
        opening: &[Board],
        may_have_more: bool,
    ) -> Vec<BoardPrinter> {
        // If these boards have comments or further tags, a later board's could be in any script.
        let has_extras = opening.iter().any(|board| board.record.extras().next().is_some());
        let pbn =
            if may_have_more && has_extras { pbn::Writer::UTF_8 } else { pbn_writer(opening) };
        let places = 1..=opening.len() as u64;
        BoardPrinter::for_outputs(formats, job, layout, &opening[0], places, pbn)
    }

    fn for_outputs(
        formats: &[Format],
        job: &Job,
        layout: Layout,
        first: &Board,
        places: RangeInclusive<u64>,
        pbn: pbn::Writer,
    ) -> Vec<BoardPrinter> {
        let mut printers = Vec::new();
        for (&format, style) in formats.iter().zip(job.styles()) {
            let event = first.record.event.clone();
            printers.push(BoardPrinter {
                format,
                style,
                first_number: first.record.number,
                count: places.end() + 1 - places.start(),
                diagram: Diagram::new(style, layout.symbols),
                listing: Listing::new(style, layout.symbols),
                hand_record: HandRecord::new(style.lang, layout.per_page, event, *places.start()),
                pbn,
            });
        }
        printers
    }

    /// Says why the format cannot hold a board at this place in its file, counting from 1.
    fn check(&self, place: u64, board: &Board, advice: &str) -> Result<(), String> {
        let number = board.record.number;
        let (due, why) = match self.format {
            Format::Dlm => {
                (self.first_number + place - 1, "needs numbers that run on without a gap")
            }
            _ => (place, "has no board numbers"),
        };
        if self.format.is_for_machine() && number != due {
            return Err(format!(
                "the {} format {why}, so a machine would deal board {number} as board {due}: {advice}",
                self.format.name()
            ));
        }
        let trial = match self.format {
            Format::Dup => machine::write_dup(&cards_of(board), self.count, &mut Vec::new()),
            Format::Dlm => self.dlm().map(drop),
            Format::Pbn => self.pbn.check(&board.record),
            _ => Ok(()),
        };
        trial.map_err(|why| why.to_string())
    }

    fn dlm(&self) -> Result<dlm::Writer, Error> {
        dlm::Writer::new(self.first_number..=self.first_number + self.count - 1)
    }
}

/// Says why some output cannot hold these boards, of which the first has this place in its file.
/// The `advice` is for a number that is out of its place.
pub fn check_all(
    printers: &[BoardPrinter],
    first_place: u64,
    boards: &[Board],
    advice: &str,
) -> Result<(), String> {
    for (place, board) in (first_place..).zip(boards) {
        for printer in printers {
            printer.check(place, board, advice)?;
        }
    }
    Ok(())
}

/// A writer of ISO 8859-1, as the standard asks, unless one of these boards needs UTF-8.
fn pbn_writer(boards: &[Board]) -> pbn::Writer {
    let records: Vec<_> = boards.iter().map(|board| board.record.clone()).collect();
    pbn::Writer::suiting(&records)
}

/// A board's number and cards, for a format that needs all four hands.
fn cards_of(board: &Board) -> Record {
    Record::new(board.record.number, board.record.deal.whole().expect(CHECKED))
}

impl Printer for BoardPrinter {
    type Result = Board;

    #[inline]
    fn write(&self, place: u64, board: &Board, out: &mut Vec<u8>) {
        let record = &board.record;
        match self.format {
            Format::Text => self.diagram.write(board, out),
            Format::Suits => self.listing.write(board, out),
            Format::Html => self.hand_record.write(place, board, out),
            Format::Line => line::write(record, out),
            Format::Json => json::write(record, out),
            Format::Pbn => self.pbn.write(record, out).expect(CHECKED),
            Format::Lin => lin::write(record, out),
            Format::Link => lin::write_link(record, out),
            Format::Number => out.line(cards_of(board).deal.number()),
            Format::Dup => machine::write_dup(&cards_of(board), self.count, out).expect(CHECKED),
            Format::Bri => machine::write_bri(&cards_of(board), out),
            Format::Dge => machine::write_dge(&cards_of(board), out),
            Format::Dlm => self.dlm().expect(CHECKED).write(&cards_of(board), out),
        }
    }

    fn begin(&self, out: &mut Vec<u8>) {
        match self.format {
            Format::Pbn => out.extend(self.pbn.beginning()),
            Format::Html => self.hand_record.begin(out),
            Format::Dlm => self.dlm().expect(CHECKED).begin(out),
            _ => {}
        }
    }

    #[inline]
    fn part(&self, out: &mut Vec<u8>) {
        match self.format {
            Format::Text | Format::Suits => out.push(b'\n'),
            Format::Pbn => out.extend(pbn::GAP),
            _ => {}
        }
    }

    fn end(&self, out: &mut Vec<u8>) {
        match self.format {
            Format::Html => self.hand_record.end(out),
            Format::Dlm => self.dlm().expect(CHECKED).end(out),
            _ => {}
        }
    }
}
