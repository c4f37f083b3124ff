//! `--double-dummy`: the twenty counts of tricks, and par, on each board.

use deck_cli::{Failure, Outcome};
use deck_core::Error;
use deck_core::bridge::{Seat, Strain, TrickTable};
use deck_formats::bridge::{PartialDeal, Record};
use deck_tricks::{Solver, par};
use itertools::iproduct;

use crate::format::Format;

/// What the user should know about a board that was given to the solver.
#[derive(Default)]
pub struct Solved {
    /// Why it has no new table, or that its old one was wrong.
    pub note: Option<String>,
    /// The tags that were left out, since they rested on the old table.
    pub untrue: Vec<String>,
}

/// Refuses to solve boards if no output would show their tables.
pub fn refuse_unseen_tables(formats: &[Format], may_show_all_hands: bool) -> Outcome {
    Failure::refuse_if(
        !formats.iter().any(|format| format.holds_tricks()),
        "--double-dummy is for the text, html, pbn and json formats: choose one with -f, which \
         outranks a script's format",
    )?;
    let keeps_all_hands = formats.contains(&Format::Pbn) || formats.contains(&Format::Json);
    Failure::refuse_if(
        !may_show_all_hands && !keeps_all_hands,
        "--double-dummy needs all four hands on show, since a table gives the others away: \
         use --show NESW, or write pbn or json too",
    )
}

/// Solves a board that has its final seats, dealer and vulnerability. One that takes too long is
/// left as it is.
pub fn solve(solver: &Solver, record: &mut Record<PartialDeal>) -> Result<Solved, Error> {
    let board = record.name().map_or(record.number.to_string(), String::from);
    let mut solved = Solved::default();
    match solver.table(&record.whole_deal()?) {
        Ok(table) => {
            if contradicts(record, &table) {
                solved.note = Some(format!("board {board} had a wrong table, which is replaced"));
            }
            let par = par(&table, record.dealer, record.vulnerability);
            solved.untrue = record.set_tricks(table, par.expect("all twenty counts are known"));
        }
        Err(why) => {
            let fate = if record.tricks.is_some() { "keeps its file's" } else { "has no" };
            solved.note = Some(format!("board {board} {fate} table, since {why}"));
        }
    }
    Ok(solved)
}

/// Whether a board's own table is wrong about what can be made. Only levels are compared, since
/// a file's count under 7 may be a filler.
fn contradicts(record: &Record<PartialDeal>, solved: &TrickTable) -> bool {
    let Some(given) = &record.tricks else { return false };
    iproduct!(Seat::ALL, Strain::ALL).any(|(seat, strain)| {
        !record.lacks_tricks(seat, strain)
            && given.level(seat, strain) != solved.level(seat, strain)
    })
}
