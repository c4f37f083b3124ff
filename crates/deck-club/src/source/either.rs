//! One face for boards that are dealt and boards that are read.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use deck_cli::{Job, Outcome};
use deck_core::{Error, Rng};

use super::dealt::Dealt;
use super::losses::Names;
use super::saved::Saved;
use crate::board::Board;
use crate::format::Format;
use crate::options::{Options, Origin};
use crate::request::Request;

/// The boards of a run, which come a group at a time.
pub enum Source<'a> {
    /// The boards that have these numbers. They are all one group, since each is dealt only
    /// when it is asked for.
    Dealt(Dealt<'a>, RangeInclusive<u64>),
    /// The boards of some files.
    Saved(Box<Saved<'a>>),
}

/// Boards in a row, any of which any thread may ask for.
pub struct Group<'a> {
    places: RangeInclusive<u64>,
    boards: Boards<'a>,
}

enum Boards<'a> {
    ToDeal(&'a Dealt<'a>),
    Read(&'a [Board]),
}

impl<'a> Group<'a> {
    /// The boards' places in the run. A place counts up by one, whatever the boards' numbers do.
    pub fn places(&self) -> RangeInclusive<u64> {
        self.places.clone()
    }

    /// The board at one of the places, given the generator for that place.
    #[inline]
    pub fn board(&self, place: u64, rng: &mut Rng) -> Result<Cow<'a, Board>, Error> {
        match self.boards {
            Boards::ToDeal(dealt) => Ok(Cow::Owned(dealt.board(place, rng)?)),
            Boards::Read(boards) => {
                let index = place - self.places.start();
                Ok(Cow::Borrowed(&boards[index as usize]))
            }
        }
    }
}

impl<'a> Source<'a> {
    /// Makes the first group ready. The boards will be printed in these `formats`, which a report
    /// leaves empty.
    pub fn open(
        options: &'a Options,
        request: &'a Request<'a>,
        job: &mut Job,
        formats: &[Format],
    ) -> Outcome<Source<'a>> {
        if let Origin::Files(input) = &options.origin {
            let saved = Saved::open(options, input, request, job, formats)?;
            return Ok(Source::Saved(Box::new(saved)));
        }
        Ok(Source::Dealt(Dealt::for_run(options, request, job.seed)?, job.numbers.clone()))
    }

    /// The boards in hand.
    pub fn group(&self) -> Group<'_> {
        match self {
            Source::Dealt(dealt, numbers) => {
                Group { places: numbers.clone(), boards: Boards::ToDeal(dealt) }
            }
            Source::Saved(saved) => {
                Group { places: saved.places(), boards: Boards::Read(&saved.group) }
            }
        }
    }

    /// Moves on to the next group, and says whether there is one.
    pub fn next_group(&mut self, job: &Job) -> Outcome<bool> {
        match self {
            Source::Dealt(..) => Ok(false),
            Source::Saved(saved) => saved.next_group(job),
        }
    }

    /// Lets `add` count every board in `size` counters, and gives their totals.
    pub fn count(
        mut self,
        job: &Job,
        size: usize,
        add: impl Fn(&Board, &mut [u64]) -> Result<(), Error> + Sync,
    ) -> Outcome<Vec<u64>> {
        let mut totals = vec![0; size];
        loop {
            let group = self.group();
            let counts = job.tally_numbers(group.places(), size, |place, rng, counters| {
                let board = group.board(place, rng)?;
                add(&board, counters)
            })?;
            for (total, count) in totals.iter_mut().zip(counts) {
                *total += count;
            }
            if !self.next_group(job)? {
                break;
            }
        }
        self.close(&Names::default());
        Ok(totals)
    }

    /// Prints the notes on what was chosen, changed and lost. The task says what it has itself
    /// left out of the boards as `untrue`.
    pub fn close(self, untrue: &Names) {
        if let Source::Saved(saved) = self {
            saved.close(untrue);
        }
    }
}
