//! What a request says about the output: how many boards, in which format, and which hands.

use deck_cli::{Failure, Mode, Outcome, note};
use deck_core::Seed;
use deck_formats::script::{Print, Summary};
use itertools::Itertools;

use super::read::Request;
use crate::format::Format;
use crate::seats::Seats;

/// How many deals a statistic rests on if they must be solved, which is slow.
const SOLVED_SAMPLE: u64 = 1000;

impl Request<'_> {
    /// The first seed that a script sets, and what messages call that script.
    pub fn seed(&self) -> Option<(Seed, &str)> {
        self.scripts.iter().find_map(|file| Some((file.script.seed?, file.name.as_str())))
    }

    /// The scripts' titles. A mix has them all on every board, or they would tell its kind.
    pub fn title(&self) -> Option<String> {
        let titles = self.scripts.iter().filter_map(|file| file.script.title.as_ref());
        let title = titles.unique().join(" + ");
        if title.is_empty() { None } else { Some(title) }
    }

    /// The most boards that a script asks for.
    pub fn produce(&self) -> Option<u64> {
        self.scripts.iter().filter_map(|file| file.script.produce).max()
    }

    /// How many deals a statistic rests on when nothing says.
    pub fn usual_sample(&self) -> u64 {
        if self.needs_solver { SOLVED_SAMPLE } else { <Mode>::Stats.usual_count() }
    }

    /// The format nearest to the scripts' first print action. There is none if they print no deal.
    pub fn format(&self) -> Option<Format> {
        match self.scripts.iter().find_map(|file| file.script.print())? {
            Print::Compact => Some(Format::Line),
            Print::Pbn => Some(Format::Pbn),
            _ => Some(Format::Text),
        }
    }

    /// Whether a script prints text of its own for each deal, as `printes` does.
    pub fn prints_text(&self) -> bool {
        self.summaries.iter().any(Summary::has_text)
    }

    /// Whether any board will show all four hands. The seats in `show` outrank the scripts'.
    pub fn may_show_all(&self, show: Option<Seats>) -> bool {
        self.scripts.iter().any(|file| show.unwrap_or(file.shown) == Seats::ALL)
    }

    /// Refuses a fixed dealer or vulnerability that the formats would lose.
    pub fn check_formats(&self, formats: &[Format]) -> Outcome {
        let mut fixes_dealer = false;
        let mut fixes_vulnerability = false;
        for file in &self.scripts {
            let seating = self.seating(file);
            fixes_dealer |= seating.dealer.is_some() && !seating.rotates;
            fixes_vulnerability |= seating.vulnerability.is_some();
        }

        if let Some(machine) = formats.iter().find(|format| format.is_for_machine()) {
            let cannot_hold = format!(
                "the {} format holds only cards, for ordinary boards, so it cannot hold a fixed",
                machine.name()
            );
            Failure::refuse_if(fixes_dealer, &format!("{cannot_hold} dealer: add --rotate"))?;
            let advice = "leave out --vulnerable and any script's vulnerable line, or write pbn";
            let refusal = format!("{cannot_hold} vulnerability: {advice}");
            Failure::refuse_if(fixes_vulnerability, &refusal)?;
        }

        if formats.iter().all(|format| format.is_bare_deal()) {
            let given = self.options.seating;
            let name = formats[0].name();
            Failure::refuse_if(
                (given.dealer.is_some() && !given.rotates) || given.vulnerability.is_some(),
                &format!("the {name} format holds only cards, not a fixed dealer or vulnerability"),
            )?;
            // A script that asks for this format knows what it holds.
            if fixes_vulnerability && self.format() != Some(formats[0]) {
                note(format_args!(
                    "note: the {name} format holds only cards, and not the script's vulnerability"
                ));
            }
        }
        Ok(())
    }
}
