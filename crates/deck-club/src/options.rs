//! What the user asked for, as plain values.

use std::path::PathBuf;
use std::time::Duration;

use deck_core::bridge::{Contract, Deal, Seating};
use deck_formats::bridge::{self as formats, Event};
use deck_formats::lines::Encoding;

use crate::numbers::Numbers;
use crate::seats::Seats;

/// Everything that one run is asked to do.
pub struct Options {
    /// Where the boards come from.
    pub origin: Origin,
    /// Which boards are wanted.
    pub request: RequestOptions,
    /// What is done with them.
    pub task: Task,
    /// How they look when they are printed.
    pub layout: Layout,
    /// The name, site and date that replace the boards' own. Any of them may be unknown.
    pub event: Event,
    /// A flag that was given to show or keep the seed. An exact answer draws nothing, and so
    /// refuses it.
    pub seed_flag: Option<&'static str>,
}

/// Where the boards come from.
pub enum Origin {
    /// They are dealt from the seed.
    Shuffle,
    /// There is one, which has these cards.
    Given(Deal),
    /// They are read from files.
    Files(InputOptions),
}

/// What is done with the boards.
pub enum Task {
    /// Print them.
    Print {
        /// Whether each board gets its table of tricks and par.
        adds_tables: bool,
        /// Whether a format or a file was named. If not, a script may ask for statistics alone.
        is_output_named: bool,
    },
    /// Print each board after the steps that led to it.
    Explain,
    /// Report a script's statistics or, if it has none, chart the hands.
    Stats,
    /// Say how many deals fit the request.
    Odds,
    /// Say how likely this expression is to hold.
    Chance(String),
    /// Play these contracts on each deal, and compare them.
    Contracts(Vec<Contract>),
    /// Rank the opening leads against this contract.
    Leads(Contract),
}

/// Which deals are wanted, as it was typed. The default asks for nothing.
#[derive(Default, PartialEq)]
pub struct RequestOptions {
    /// The descriptions of North, East, South and West.
    pub descriptions: [Option<String>; 4],
    /// Conditions on the whole deal, in the language of `dealer`.
    pub conditions: Vec<String>,
    /// The files of the scripts, where `-` is standard input.
    pub scripts: Vec<PathBuf>,
    /// The scripts' variables that name the kinds of deal to mix, such as `slam` or `slam:3`.
    pub levels: Vec<String>,
    /// The dealer and vulnerability that replace a script's or a file's, and whether to rotate.
    pub seating: Seating,
    /// How long the solver may take over one deal.
    pub timeout: Option<Duration>,
}

/// Which files to read, which of their boards to keep, and how to number them.
pub struct InputOptions {
    /// The files, where `-` is standard input.
    pub paths: Vec<PathBuf>,
    /// Their format, if it is not to be recognised.
    pub format: Option<formats::Format>,
    /// Their encoding, if they do not declare it.
    pub encoding: Option<&'static Encoding>,
    /// The numbers of the boards to keep, if not all.
    pub numbers: Option<Numbers>,
    /// The most boards to keep.
    pub count: Option<u64>,
    /// The new number of the first board, if the boards are to be renumbered.
    pub renumber_from: Option<u64>,
    /// Whether a board that cannot be used is passed over. Otherwise it ends the run.
    pub skips_bad_boards: bool,
}

/// How boards look to people.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Whether text marks the suits with ♠♥♦♣, and not with letters.
    pub symbols: bool,
    /// The hands to print, in place of those that a script prints.
    pub show: Option<Seats>,
    /// How many boards a hand record has on each page.
    pub per_page: u64,
}
