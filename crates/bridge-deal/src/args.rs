//! The command line.

use clap::Parser;
use deck_core::bridge::report::{Date, Event, Format};
use deck_core::bridge::{Deal, Description};
use deck_core::cli::{Common, Failure, Outcome};

const TERMS_AND_EXAMPLES: &str = "\
Terms of a description, joined by not, and, or and commas:
  15-17 hcp   8+ hcp      5+ spades    0-1 clubs   balanced   semibalanced
  any 5431    5=4=3=1     shape 54xx   has SA HK   2+ of AKQ in spades
  AK...Q      QTxx.J8x.9x.Q9xx

Examples:
  bridge-deal --symbols
  bridge-deal -c 32 -o monday.pbn
  bridge-deal -c 16 -S '15-17 balanced' -N '8+, 4 spades or 4 hearts' -o stayman.html
  bridge-deal -S '18+ hcp, any 7600' -N '20+ hcp, balanced' --odds";

const DEALING: [&str; 7] = ["north", "east", "south", "west", "count", "show_seed", "stats"];

/// Deal bridge boards, with every deal that fits equally likely
#[derive(Parser)]
#[command(version, after_help = TERMS_AND_EXAMPLES)]
pub struct Args {
    /// Describe North's hand, such as '15-17 balanced'
    #[arg(
        short = 'N',
        long,
        value_name = "DESCRIPTION",
        conflicts_with = "audit",
        allow_hyphen_values = true
    )]
    north: Option<String>,
    /// Describe East's hand
    #[arg(
        short = 'E',
        long,
        value_name = "DESCRIPTION",
        conflicts_with = "audit",
        allow_hyphen_values = true
    )]
    east: Option<String>,
    /// Describe South's hand
    #[arg(
        short = 'S',
        long,
        value_name = "DESCRIPTION",
        conflicts_with = "audit",
        allow_hyphen_values = true
    )]
    south: Option<String>,
    /// Describe West's hand
    #[arg(
        short = 'W',
        long,
        value_name = "DESCRIPTION",
        conflicts_with = "audit",
        allow_hyphen_values = true
    )]
    west: Option<String>,
    /// Give the deal that has this number, as --format number prints it
    #[arg(long, value_name = "N", value_parser = numbered_deal, conflicts_with_all = DEALING, conflicts_with_all = ["audit", "odds"])]
    pub from_number: Option<Deal>,
    /// Output format [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,
    /// Mark the suits with ♠♥♦♣ in the text and suits formats
    #[arg(long, conflicts_with_all = ["odds", "stats", "audit"])]
    pub symbols: bool,
    /// The event's name, for pbn and html
    #[arg(long, value_name = "TEXT")]
    event: Option<String>,
    /// Where it is played, for pbn and html
    #[arg(long, value_name = "TEXT")]
    site: Option<String>,
    /// When it is played, for pbn and html
    #[arg(long, value_name = "YYYY.MM.DD")]
    date: Option<Date>,
    /// Print how many deals fit, and how likely one is
    #[arg(long, group = "mode", help_heading = "Modes", conflicts_with_all = ["count", "start"])]
    pub odds: bool,
    #[command(flatten)]
    pub common: Common,
}

fn numbered_deal(text: &str) -> Result<Deal, String> {
    let deal = text.parse().ok().and_then(Deal::from_number);
    deal.ok_or_else(|| format!("expected a whole number from 0 to {}", Deal::total() - 1))
}

impl Args {
    /// The format, if it has a use for every flag that was given.
    pub fn format(&self) -> Outcome<Format> {
        let format = self.common.format(self.format, self.odds)?;
        Failure::refuse_if(
            self.symbols && !matches!(format, Format::Text | Format::Suits),
            "--symbols is for the text and suits formats",
        )?;
        Failure::refuse_if(
            self.event() != Event::default() && !matches!(format, Format::Pbn | Format::Html),
            "--event, --site and --date are for the pbn and html formats",
        )?;
        Ok(format)
    }

    /// North's, East's, South's and West's. They are read here, not by clap, so that the
    /// caret under a mistake ends the message.
    pub fn descriptions(&self) -> Outcome<[Option<Description>; 4]> {
        let read = |flag: &str, text: &Option<String>| {
            let description = text.as_deref().map(str::parse).transpose();
            description.map_err(|mistake| Failure::Usage(format!("in --{flag}, {mistake}")))
        };
        Ok([
            read("north", &self.north)?,
            read("east", &self.east)?,
            read("south", &self.south)?,
            read("west", &self.west)?,
        ])
    }

    pub fn event(&self) -> Event {
        Event { name: self.event.clone(), site: self.site.clone(), date: self.date.clone() }
    }
}
