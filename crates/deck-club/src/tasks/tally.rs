//! Carrying out the scripts' `average`, `frequency` and `printes` on the boards that fit.

use deck_cli::remark;
use deck_core::text::harmless;
use deck_formats::script::Summary;

use crate::board::Board;
use crate::request::Request;

/// What a script's actions need to know of a board.
pub struct Observation {
    kind: usize,
    values: Vec<i64>,
}

impl Observation {
    pub fn of(board: &Board) -> Observation {
        Observation { kind: board.kind, values: board.values.clone() }
    }
}

/// The running totals of the scripts' actions.
pub struct Tally<'a> {
    request: &'a Request<'a>,
    /// One for each script.
    pub summaries: Vec<Summary>,
}

impl<'a> Tally<'a> {
    pub fn new(request: &'a Request) -> Tally<'a> {
        Tally { request, summaries: request.summaries.clone() }
    }

    /// Whether a script has an `average` or a `frequency`.
    pub fn has_statistics(&self) -> bool {
        self.summaries.iter().any(|summary| !summary.statistics().is_empty())
    }

    /// Whether there is anything to count or to print for each board.
    pub fn has_actions(&self) -> bool {
        self.has_statistics() || self.request.prints_text()
    }

    /// Counts the next boards, and prints on standard error what `printes` says of them.
    pub fn add(&mut self, observations: &[Observation]) {
        let mut text = String::new();
        for Observation { kind, values } in observations {
            let script = self.request.kinds[*kind].script;
            self.summaries[script].record_values(values, &mut text);
        }
        remark(harmless(&text));
    }
}
