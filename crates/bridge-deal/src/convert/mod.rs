//! `--input`: boards that come from files, written in any format or charted.

mod input;

use std::path::PathBuf;

use clap::Args;
use deck_cli::{Failure, Job, Mode, Outcome, Progress, SEED_FLAGS};
use deck_core::bridge::{Dealer, Spread};
use deck_formats::bridge::Record;
pub use input::{InputFormat, read_all, reader};
use itertools::Itertools;

use crate::args::{self, Format};
use crate::printer::BoardPrinter;
use crate::request::REQUEST_FLAGS;
use crate::stats;

/// How many boards are read before any is written. That finds the faults in a club's file
/// first, gives DUP its count, and shows which character set PBN needs.
const OPENING: usize = 1000;

#[derive(Args)]
pub struct InputArgs {
    /// Take the boards from a file, or with - from standard input; repeatable
    #[arg(long, value_name = "FILE", conflicts_with_all = REQUEST_FLAGS, conflicts_with_all = SEED_FLAGS)]
    #[arg(conflicts_with_all = ["from_number", "count", "start", "explain", "audit", "odds"])]
    pub input: Vec<PathBuf>,
    /// The input's format [default: from its extension, or its text]
    #[arg(long, value_name = "FORMAT", ignore_case = true, requires = "input")]
    input_format: Option<InputFormat>,
}

pub fn run(job: &mut Job, formats: &[Format], args: &args::Args) -> Outcome {
    let boards = read_all(&args.files.input, args.files.input_format);
    Progress::expect_any();
    if args.mode() == Mode::Stats {
        return chart(job, boards);
    }
    let labels = args.labels.settle();
    let mut boards = boards.map_ok(|record| labels.put_on(args.request.seat(record)));
    let opening: Vec<Record> = boards.by_ref().take(OPENING).try_collect()?;
    let places = 1..=opening.len() as u64;
    let printers = BoardPrinter::for_each_output(formats, job, args.symbols, &opening, places);
    let checked = (1..).zip(opening.into_iter().map(Ok).chain(boards)).map(|(place, record)| {
        let record = record?;
        BoardPrinter::check_all(&printers, place, &record).map_err(Failure::Failed)?;
        Ok(record)
    });
    job.print_all(&printers, checked, OPENING as u64)
}

/// The exact figures beside the file's are those of a fair deal.
fn chart(job: &mut Job, boards: impl Iterator<Item = Outcome<Record>>) -> Outcome {
    let mut counters = Spread::counters();
    for record in boards {
        Spread::tally(&record?.deal, &mut counters);
        Progress::advance(1);
    }
    stats::write(job, &counters, &Dealer::default().spreads())
}
