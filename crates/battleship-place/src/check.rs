//! `check`: tests anyone's layouts.

use clap::Parser;
use deck_check::CheckArgs;
use deck_cli::{Look, Outcome, number_in};
use deck_core::battleship::Slots;

use crate::grid_args::GridArgs;

const EXAMPLES: &str = "\
Examples:
  battleship-place check -- python3 ships.py
  battleship-place check --ships 3 --slots 10 rows.txt
  battleship-place check --fleet classic --program Fleet.java";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// How many ships each row should have
    #[arg(short = 'n', long, value_name = "N", default_value = "5", value_parser = number_in(0..=u64::MAX))]
    #[arg(conflicts_with = "grid")]
    ships: u64,
    /// How many slots each row should have
    #[arg(short = 'm', long, value_name = "M", default_value = "20", value_parser = number_in(0..=u64::MAX))]
    #[arg(conflicts_with = "grid")]
    slots: u64,
    #[command(flatten)]
    grid: Option<GridArgs>,
    #[command(flatten)]
    args: CheckArgs,
}

impl Check {
    /// `Program` is the whole command line, whose own flags may not come before `check`.
    pub fn run<Program: Parser>(&self, look: &Look) -> Outcome {
        let args = self.args.alone::<Program>()?;
        if let Some(flags) = &self.grid {
            let (board, fleet) = flags.board_and_fleet();
            args.grid(look, board, fleet)
        } else {
            args.row(look, Slots { ships: self.ships, slots: self.slots })
        }
    }
}
