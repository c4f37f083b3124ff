//! The flags that say how boards look, and which event they are for.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use deck_cli::{Failure, Outcome};
use deck_club::{Format, Layout, Seats};
use deck_formats::bridge::{Date, Event};

/// As many as a club's hand record has on a sheet.
const USUAL_PER_PAGE: u64 = 18;

#[derive(Args)]
pub struct LayoutFlags {
    /// Mark the suits with ♠♥♦♣ in the text and suits formats
    #[arg(long, conflicts_with_all = ["odds", "chance", "stats", "audit"])]
    symbols: bool,
    /// Print only these hands in text, suits and html
    #[arg(long, value_name = "N,S", conflicts_with = "mode")]
    show: Option<Seats>,
    /// How many boards html prints to a page [default: 18]
    #[arg(long, value_name = "N", conflicts_with = "mode")]
    #[arg(value_parser = PossibleValuesParser::new(["4", "6", "18"]).try_map(|text| text.parse::<u64>()))]
    per_page: Option<u64>,
    /// The event's name, for pbn and html
    #[arg(long, value_name = "TEXT")]
    event: Option<String>,
    /// Where it is played, for pbn and html
    #[arg(long, value_name = "TEXT")]
    site: Option<String>,
    /// When it is played, for pbn and html
    #[arg(long, value_name = "YYYY.MM.DD")]
    date: Option<Date>,
}

impl LayoutFlags {
    /// How the boards are to look.
    pub fn layout(&self) -> Layout {
        let per_page = self.per_page.unwrap_or(USUAL_PER_PAGE);
        Layout { symbols: self.symbols, show: self.show, per_page }
    }

    /// As much of the event as was given.
    pub fn event(&self) -> Event {
        let date = self.date.as_ref().map(Date::to_string);
        Event::new(self.event.clone(), self.site.clone(), date)
    }

    /// Refuses a flag that none of the outputs' formats has a use for.
    pub fn refuse_unused(&self, formats: &[Format]) -> Outcome {
        let has_text = formats.contains(&Format::Text) || formats.contains(&Format::Suits);
        let has_html = formats.contains(&Format::Html);
        Failure::refuse_if(
            self.symbols && !has_text,
            "--symbols is for the text and suits formats",
        )?;
        Failure::refuse_if(
            self.show.is_some() && !has_text && !has_html,
            "--show is for the text, suits and html formats: the others keep all four hands, and \
             -f outranks a script's format",
        )?;
        Failure::refuse_if(
            self.per_page.is_some() && !has_html,
            "--per-page is for the html format",
        )?;
        Failure::refuse_if(
            self.event() != Event::default() && !formats.iter().any(|format| format.holds_event()),
            "--event, --site and --date are for the pbn and html formats",
        )
    }
}
