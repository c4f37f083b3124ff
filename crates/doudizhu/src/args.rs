//! The command line.

use clap::{Parser, Subcommand, ValueEnum};
use deck_check::{CheckArgs, ShapeArgs};
use deck_cli::{Common, Failure, Format as _, Mode, Outcome, number_in};
use deck_core::doudizhu::{Gift, Landlord};

const EXAMPLES: &str = "\
Examples:
  doudizhu --lang zh
  doudizhu --players 4 --landlord face-up
  doudizhu --give 1=3333BR --give kitty=SA,H10
  doudizhu --give landlord=BR --stats
  doudizhu --seed 1 --count 10000 -o eval.pkl
  doudizhu --audit
  doudizhu --count 1000 | doudizhu check";

const CHECK_EXAMPLES: &str = "\
Examples:
  doudizhu check -- java Deal
  doudizhu check --count 5000 -- python3 deal.py
  doudizhu check --pack 9 --program puzzle.js
  doudizhu check deals.txt --format json";

/// Shuffle and deal Dou Dizhu, with every deal equally likely
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, disable_help_subcommand = true)]
pub struct Args {
    /// Three players with one deck, or four with two
    #[arg(long, value_name = "3|4", default_value = "3", value_parser = number_in(3..=4), conflicts_with = "audit")]
    pub players: u64,
    /// Give the kitty to this player, or to whoever is dealt a face-up card
    #[arg(long, value_name = "1|2|3|face-up", value_parser = landlord, conflicts_with = "audit")]
    landlord: Option<Landlord>,
    /// Fix cards by rank (1=3333BR) or by name (kitty=SA,H10), also for landlord=; repeatable
    #[arg(long, value_name = "WHO=CARDS", conflicts_with = "audit")]
    pub give: Vec<Gift>,
    /// Output format [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Test anyone's deals for bias
    #[command(after_help = CHECK_EXAMPLES)]
    Check {
        #[command(flatten)]
        args: CheckArgs,
        #[command(flatten)]
        shape: ShapeArgs,
    },
}

/// Reads the value of `--landlord`.
fn landlord(text: &str) -> Result<Landlord, &'static str> {
    if text == "face-up" {
        return Ok(Landlord::FaceUp);
    }
    match text.parse() {
        Ok(player) => Ok(Landlord::Player(player)),
        Err(_) => Err("expected a player's number, or face-up"),
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Rlcard,
    Douzero,
}

impl deck_cli::Format for Format {
    const TEXT: Format = Format::Text;
    const JSON: Format = Format::Json;
    const EXTENSIONS: &[(&str, Format)] = &[("pkl", Format::Douzero)];

    fn is_binary(self) -> bool {
        self == Format::Douzero
    }
}

impl Format {
    /// Whether it is one of the formats for training AI. Those are for three players, of whom one
    /// is already the landlord.
    fn is_for_ai(self) -> bool {
        matches!(self, Format::Rlcard | Format::Douzero)
    }
}

impl Args {
    /// The format of each output.
    pub fn formats(&self, mode: Mode) -> Outcome<Vec<Format>> {
        let formats = self.common.formats(self.format, Format::Text, &mode)?;
        for format in &formats {
            Failure::refuse_if(
                format.is_for_ai() && self.players == 4,
                &format!("the {} format is for three players, not --players 4", format.name()),
            )?;
        }
        Ok(formats)
    }

    /// The landlord that was asked for, or else player 1 if any of the `formats` needs one.
    pub fn landlord(&self, formats: &[Format]) -> Option<Landlord> {
        if self.landlord.is_none() && formats.iter().any(|format| format.is_for_ai()) {
            return Some(Landlord::Player(1));
        }
        self.landlord
    }
}
