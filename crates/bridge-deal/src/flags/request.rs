//! The flags that say which deals are wanted.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use deck_cli::seconds;
use deck_club::RequestOptions;
use deck_core::bridge::{Seat, Seating, Vulnerability};

/// Clap's names for the flags, which a mode that takes no request refuses.
pub const REQUEST_FLAGS: [&str; 8] =
    ["north", "east", "south", "west", "conditions", "script", "level", "rotate"];
/// Those that only move or label a deal, which a mode that prints no board refuses.
pub const SEATING_FLAGS: [&str; 3] = ["dealer", "vulnerable", "rotate"];

#[derive(Args)]
pub struct RequestFlags {
    /// Describe North's hand, such as "15-17 balanced"
    #[arg(short = 'N', long, value_name = "DESCRIPTION", allow_hyphen_values = true)]
    north: Option<String>,
    /// Describe East's hand
    #[arg(short = 'E', long, value_name = "DESCRIPTION", allow_hyphen_values = true)]
    east: Option<String>,
    /// Describe South's hand
    #[arg(short = 'S', long, value_name = "DESCRIPTION", allow_hyphen_values = true)]
    south: Option<String>,
    /// Describe West's hand
    #[arg(short = 'W', long, value_name = "DESCRIPTION", allow_hyphen_values = true)]
    west: Option<String>,
    /// Add a condition on the whole deal, in the language of dealer; repeatable
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true)]
    conditions: Vec<String>,
    /// Deal by a dealer script (- for standard input); several are mixed evenly
    #[arg(long, value_name = "FILE", num_args = 1..)]
    script: Vec<PathBuf>,
    /// Mix the kinds of deal that these variables of the script describe, evenly or as in a:3,b:1
    #[arg(long, value_name = "A,B,C", value_delimiter = ',', requires = "script")]
    level: Vec<String>,
    /// Make this seat the dealer of every board
    #[arg(long, value_name = "N|E|S|W")]
    dealer: Option<Seat>,
    /// Give every board this vulnerability
    #[arg(long, value_name = "none|ns|ew|all")]
    vulnerable: Option<Vulnerability>,
    /// Turn each deal, so that the lesson's dealer sits where the board's number says
    #[arg(long)]
    rotate: bool,
    /// Give up solving a deal after this many seconds [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(help_heading = "Double dummy")]
    timeout: Option<Duration>,
}

impl RequestFlags {
    /// What these flags ask for. `deck-club` reads the descriptions, and not clap, so that the
    /// caret under a mistake ends the message.
    pub fn options(&self) -> RequestOptions {
        RequestOptions {
            descriptions: [&self.north, &self.east, &self.south, &self.west].map(Option::clone),
            conditions: self.conditions.clone(),
            scripts: self.script.clone(),
            levels: self.level.clone(),
            seating: Seating {
                dealer: self.dealer,
                vulnerability: self.vulnerable,
                rotates: self.rotate,
            },
            timeout: self.timeout,
        }
    }

    /// Whether anything was given in the language of `dealer`.
    pub fn has_expressions(&self) -> bool {
        !self.script.is_empty() || !self.conditions.is_empty()
    }
}
