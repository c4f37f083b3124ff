//! The boards of each file in turn, without those that `--boards` or `--skip-bad` leaves out.

use std::path::PathBuf;
use std::slice;

use deck_cli::{Failure, Outcome, note, plural};
use deck_formats::bridge::{PartialDeal, Record};

use super::file::BoardFile;
use super::losses::Losses;
use super::needs::Needs;
use crate::numbers::Numbers;
use crate::options::InputOptions;

/// The run's files. Each is opened only when it is reached.
pub struct Files<'a> {
    options: &'a InputOptions,
    needs: Needs,
    unopened: slice::Iter<'a, PathBuf>,
    current: Option<BoardFile>,
    /// The numbers that `--boards` asks for, and that no board has had so far.
    unmet: Numbers,
    /// How many boards were met, whether or not they were given out.
    pub boards_met: u64,
}

impl<'a> Files<'a> {
    /// A board that lacks a hand which the run `needs` counts as a bad one.
    pub fn new(options: &'a InputOptions, needs: Needs) -> Files<'a> {
        Files {
            options,
            needs,
            unopened: options.paths.iter(),
            current: None,
            unmet: options.numbers.clone().unwrap_or_default(),
            boards_met: 0,
        }
    }

    /// The next board, until the last file ends.
    pub fn next_board(&mut self, losses: &mut Losses) -> Outcome<Option<Record<PartialDeal>>> {
        let options = self.options;
        loop {
            let Some(file) = &mut self.current else {
                let Some(path) = self.unopened.next() else { return Ok(None) };
                self.current = Some(BoardFile::open(path, options.format, options.encoding)?);
                continue;
            };
            let Some(read) = file.boards.next() else {
                self.close_file(losses);
                continue;
            };
            let (number, count) = match &read {
                Ok(record) => (record.number, 1),
                Err(why) => match why.board() {
                    Some(number) => (number, why.boards_lost()),
                    // A fault that is in no one board spoils the whole file.
                    None => return Err(Failure::Failed(file.describe(why))),
                },
            };
            self.boards_met += count;
            self.unmet.remove(number);
            let is_picked = options.numbers.as_ref().is_none_or(|picked| picked.contains(number));
            // A fault that costs several boards may hide one that was picked, so it is reported.
            if !is_picked && count == 1 {
                continue;
            }

            let fault = match read {
                Err(why) => file.describe(&why),
                Ok(record) => match self.needs.check(&record) {
                    Ok(()) => return Ok(Some(record)),
                    Err(why) => format!("in {}, {why}", file.name),
                },
            };
            if !options.skips_bad_boards {
                return Err(Failure::Failed(fault + "; --skip-bad passes over such boards"));
            }
            note(format_args!("note: skipped a board: {fault}"));
        }
    }

    /// Says which boards were asked for in vain, and what was passed over in the last file.
    pub fn close(&mut self, losses: &mut Losses) {
        let was_read_through = self.current.is_none() && self.unopened.len() == 0;
        if was_read_through && !self.unmet.is_empty() {
            note(format_args!("note: in --boards, no board is numbered {}", self.unmet));
        }
        self.close_file(losses);
    }

    /// Says what was passed over in the current file.
    fn close_file(&mut self, losses: &mut Losses) {
        let Some(BoardFile { name, boards }) = self.current.take() else { return };
        let remarks = boards.remarks();
        losses.in_reading(remarks);
        if let Some(line) = remarks.first_commented_out {
            let boards = plural(remarks.commented_out, "board");
            note(format_args!("note: in {name}, line {line}: left out {boards} inside a comment"));
        }
        if remarks.empty_links > 0 {
            let links = plural(remarks.empty_links, "hand-viewer link");
            note(format_args!("note: in {name}, left out {links} with no cards"));
        }
        if let Some(line) = remarks.first_undecoded {
            note(format_args!(
                "note: in {name}, line {line}: some text is in another encoding, and was read \
                 as \u{fffd}; name the right one with --encoding"
            ));
        }
    }
}
