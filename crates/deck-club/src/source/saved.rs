//! Boards from files: read, chosen and arranged, a group at a time.

use std::ops::RangeInclusive;

use deck_cli::{Failure, Job, Outcome, Progress, grouped, note, plural};

use super::arranging::Arranger;
use super::choosing::Chooser;
use super::files::Files;
use super::losses::{Losses, Names};
use super::needs::Needs;
use crate::board::Board;
use crate::format::Format;
use crate::options::{InputOptions, Options};
use crate::request::Request;

/// How many boards are in hand at a time. The first group is read before anything is written.
/// That finds the faults in a club's file first, gives DUP its count of boards, and shows which
/// character set PBN needs.
const GROUP_SIZE: usize = 1000;

/// The boards of the run's files that fit the request.
pub struct Saved<'a> {
    pub input: &'a InputOptions,
    request: &'a Request<'a>,
    files: Files<'a>,
    chooser: Chooser<'a>,
    arranger: Arranger<'a>,
    losses: Losses,
    /// The boards in hand.
    pub group: Vec<Board>,
    /// How many boards have been tested against the request.
    tested: u64,
    /// How many have been kept, with those in hand.
    kept: u64,
}

impl<'a> Saved<'a> {
    /// Reads the first group, for boards that will be printed in these `formats`.
    pub fn open(
        options: &Options,
        input: &'a InputOptions,
        request: &'a Request<'a>,
        job: &mut Job,
        formats: &[Format],
    ) -> Outcome<Saved<'a>> {
        let mut saved = Saved {
            input,
            request,
            files: Files::new(input, Needs::new(&options.task, request, formats)),
            chooser: Chooser::new(request, job.seed)?,
            arranger: Arranger::new(options, input, request),
            losses: Losses::new(formats),
            group: Vec::new(),
            tested: 0,
            kept: 0,
        };
        // The job counts places from 1, whatever the boards' numbers are. It cannot yet know the last.
        job.renumber(1..=1);
        Progress::expect_any();
        if !saved.next_group(job)? {
            saved.files.close(&mut saved.losses);
            let boards = plural(saved.files.boards_met, "board");
            return Err(Failure::Failed(format!("no board is left: kept 0 of {boards}")));
        }
        Ok(saved)
    }

    /// The places of the boards in hand, among all that are kept.
    pub fn places(&self) -> RangeInclusive<u64> {
        let earlier = self.kept - self.group.len() as u64;
        earlier + 1..=self.kept
    }

    /// Whether more boards may follow those in hand.
    pub fn may_have_more(&self) -> bool {
        self.group.len() == GROUP_SIZE
    }

    /// Replaces the boards in hand by the next ones, and says whether there are any.
    pub fn next_group(&mut self, job: &Job) -> Outcome<bool> {
        let left = self.input.count.map_or(u64::MAX, |count| count - self.kept);
        let wanted = left.min(GROUP_SIZE as u64) as usize;
        self.group.clear();
        Progress::go_back_to(self.tested);
        while self.group.len() < wanted {
            // No more are read than could be kept, so `--count` stops before a later fault.
            let read = self.read(wanted - self.group.len())?;
            if read.is_empty() {
                break;
            }
            for (_, mut board) in self.choose(read, job)? {
                self.kept += 1;
                self.arranger.arrange(self.kept, &mut board, &mut self.losses)?;
                self.group.push(board);
            }
        }
        // The progress line has counted the boards as they were tested. Now it follows the task.
        Progress::go_back_to(self.places().start() - 1);
        if !self.may_have_more() {
            Progress::expect(self.kept);
        }
        Ok(!self.group.is_empty())
    }

    /// Reads up to `most` boards, each with its place among those that are tested.
    fn read(&mut self, most: usize) -> Outcome<Vec<(u64, Board)>> {
        let mut read = Vec::with_capacity(most);
        while read.len() < most
            && let Some(record) = self.files.next_board(&mut self.losses)?
        {
            self.tested += 1;
            read.push((self.tested, Board::new(record)));
        }
        Ok(read)
    }

    /// Keeps the boards that fit the request.
    fn choose(&self, read: Vec<(u64, Board)>, job: &Job) -> Outcome<Vec<(u64, Board)>> {
        if self.chooser.is_idle() {
            return Ok(read);
        }
        let chooser = &self.chooser;
        let fits = job.map(&read, |(place, board)| chooser.fit(*place, board.record.deal))?;
        let mut chosen = Vec::new();
        for ((place, mut board), fit) in read.into_iter().zip(fits) {
            if let Some(fit) = fit {
                board.kind = fit.kind;
                board.values = fit.values;
                chosen.push((place, board));
            }
        }
        Ok(chosen)
    }

    /// Prints the notes on what was chosen, changed and lost, with what the task found `untrue`.
    pub fn close(mut self, untrue: &Names) {
        self.files.close(&mut self.losses);
        let met = self.files.boards_met;
        let was_choosing = self.request.is_selective() || self.input.numbers.is_some();
        let falls_short = self.input.count.is_some_and(|count| self.kept < count);
        if was_choosing || falls_short || self.kept < met {
            let was_stopped = self.input.count == Some(self.kept);
            let ending = if was_stopped { ", and stopped at --count" } else { "" };
            let kept = grouped(self.kept);
            note(format_args!("note: kept {kept} of {}{ending}", plural(met, "board")));
        }
        self.arranger.close();
        self.losses.in_task(untrue);
        self.losses.note();
    }
}
