//! The flags that say which deals are wanted.

use clap::Args;
use deck_core::Error;
use deck_core::bridge::{Dealer, Description};

/// Clap's names for the flags, which a mode that takes no request refuses.
pub const REQUEST_FLAGS: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Args)]
pub struct Request {
    /// Describe North's hand, such as '15-17 balanced'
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
}

impl Request {
    /// The descriptions are read here, not by clap, so that the caret under a mistake ends
    /// the message.
    pub fn dealer(&self) -> Result<Dealer, Error> {
        let read = |flag: &str, text: &Option<String>| {
            let description = text.as_deref().map(str::parse::<Description>).transpose();
            description.map_err(|why| Error::new(why.kind(), format!("in --{flag}, {why}")))
        };
        let descriptions = [
            read("north", &self.north)?,
            read("east", &self.east)?,
            read("south", &self.south)?,
            read("west", &self.west)?,
        ];
        Dealer::new(descriptions.each_ref().map(Option::as_ref))
    }
}
