//! The command line.

mod game;

use clap::{Parser, Subcommand, ValueEnum};
use deck_cli::{Common, Mode, Outcome, SEED_FLAGS, number_in};
use deck_core::battleship::{Position, Slots};
use game::GameArgs;

use crate::check::Check;
use crate::grid_args::GridArgs;

const EXAMPLES: &str = "\
Examples:
  battleship-place --ships 3 --slots 10
  battleship-place -n 5 -m 1000000000000 -f positions
  battleship-place --fleet russian
  battleship-place --board 8x8 --fleet 4,3,2 --no-touch --odds
  battleship-place --map --miss E5,F6 --hit D4 --sunk A1-A3 --afloat
  battleship-place --map --hit D3,D5 --sunk D4:2 --afloat
  battleship-place --fleet classic --stats
  battleship-place --count 1000 | battleship-place check";

/// The flags of [`GridArgs`], by clap's names for them.
const GRID: [&str; 3] = ["board", "fleet", "no_touch"];

/// Place ships in a row of slots or on a grid, with every layout equally likely
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, allow_negative_numbers = true, disable_help_subcommand = true)]
#[command(mut_arg("audit", |audit| audit.conflicts_with_all(GRID)))]
pub struct Args {
    /// How many numbered ships go in the row
    #[arg(short = 'n', long, value_name = "N", default_value = "5", value_parser = number_in(0..=u64::MAX))]
    #[arg(conflicts_with_all = GRID, conflicts_with = "audit")]
    ships: u64,
    /// How many slots the row has
    #[arg(short = 'm', long, value_name = "M", default_value = "20", value_parser = number_in(0..=u64::MAX))]
    #[arg(conflicts_with_all = GRID, conflicts_with = "audit")]
    slots: u64,
    #[command(flatten)]
    grid: Option<GridArgs>,
    /// Output format [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    pub game: GameArgs,
    /// Print the exact number of layouts
    #[arg(long, group = "mode", help_heading = "Modes", conflicts_with_all = ["count", "start"])]
    #[arg(conflicts_with_all = SEED_FLAGS)]
    odds: bool,
    /// Print the exact chance of a ship in each cell, and the best shot
    #[arg(long, group = "mode", help_heading = "Modes", conflicts_with_all = ["count", "start"])]
    #[arg(conflicts_with_all = SEED_FLAGS, conflicts_with_all = ["ships", "slots"])]
    map: bool,
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Test anyone's layouts for bias
    Check(Check),
}

/// The modes that only this program has.
#[derive(Clone, Copy, PartialEq)]
pub enum ExactMode {
    Odds,
    Map,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Positions,
    Json,
}

impl deck_cli::Format for Format {
    const TEXT: Format = Format::Text;
    const JSON: Format = Format::Json;
}

impl Args {
    pub fn mode(&self) -> Mode<ExactMode> {
        if self.odds {
            Mode::Extra(ExactMode::Odds)
        } else if self.map {
            Mode::Extra(ExactMode::Map)
        } else {
            self.common.mode(None)
        }
    }

    /// The format of each output.
    pub fn formats(&self) -> Outcome<Vec<Format>> {
        self.common.formats(self.format, Format::Text, &self.mode())
    }

    /// The ships and the slots, for when no flag asks for a grid.
    pub fn row(&self) -> Slots {
        Slots { ships: self.ships, slots: self.slots }
    }

    /// The board, the fleet and the shots, if any flag asks for a grid.
    pub fn position(&self, threads: usize) -> Outcome<Option<Position>> {
        let wants_a_grid = self.grid.is_some() || self.map || self.game.are_given();
        if !wants_a_grid {
            return Ok(None);
        }
        let (board, fleet) = self.grid.clone().unwrap_or_default().board_and_fleet();
        Ok(Some(Position::new(board, &fleet, &self.game.shots())?.with_threads(threads)))
    }
}
