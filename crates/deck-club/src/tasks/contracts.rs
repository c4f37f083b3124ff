//! `--contract`: how some contracts fare on the same deals.

use deck_cli::{Buffer, Chart, Job, Outcome, Report, Row, Style, grouped, json_line, note};
use deck_core::bridge::{Contract, Vulnerability};
use deck_tricks::{Comparison, ContractResult, Estimate};
use serde_json::json;

use super::figures::{self, write_columns};
use crate::options::{Options, Origin};
use crate::request::Request;
use crate::source::Source;
use crate::words;

const VULNERABILITIES: [Vulnerability; 4] =
    [Vulnerability::None, Vulnerability::NorthSouth, Vulnerability::EastWest, Vulnerability::All];

/// A way to score one table's result against another's.
#[derive(Clone, Copy)]
enum Scoring {
    Imps,
    Matchpoints,
}

impl Scoring {
    /// The figure at which neither contract is the better.
    fn level(self) -> f64 {
        match self {
            Scoring::Imps => 0.0,
            Scoring::Matchpoints => 0.5,
        }
    }

    /// What a contract gains over the first for its declarer's side. The first has no gain.
    fn gain(self, result: &ContractResult) -> Option<Estimate> {
        match self {
            Scoring::Imps => Some(result.gain?.imps),
            Scoring::Matchpoints => Some(result.gain?.matchpoints),
        }
    }
}

/// Plays the contracts on every board, and writes how they compare.
pub fn contracts(
    options: &Options,
    request: &Request,
    job: &mut Job,
    contracts: &[Contract],
) -> Outcome {
    // The counters hold only tricks, so the vulnerability can be settled after the play. The
    // first few count the boards that have each vulnerability.
    let playing = Comparison::new(contracts, Vulnerability::None);
    let size = VULNERABILITIES.len() + playing.counters().len();
    let source = Source::open(options, request, job, &[])?;
    let counters = source.count(job, size, |board, counters| {
        let (vulnerabilities, tricks) = counters.split_at_mut(VULNERABILITIES.len());
        vulnerabilities[board.record.vulnerability as usize] += 1;
        playing.tally(&request.solver, &board.record.whole_deal()?, tricks)
    })?;
    let (vulnerabilities, tricks) = counters.split_at(VULNERABILITIES.len());

    let vulnerability = if let Origin::Files(_) = options.origin {
        shared_vulnerability(vulnerabilities)
    } else {
        request.seating(&request.scripts[0]).vulnerability.unwrap_or(Vulnerability::None)
    };
    let results = Comparison::new(contracts, vulnerability).results(tricks);
    let symbols = options.layout.symbols;
    job.write_report(|report, style| match report {
        Report::Text => Page { results: &results, style, symbols }.text(vulnerability),
        Report::Json => results.iter().flat_map(json).collect(),
    })
}

/// The vulnerability of a file's boards if they all have the same, and otherwise none.
fn shared_vulnerability(boards_of_each: &[u64]) -> Vulnerability {
    let mut found = VULNERABILITIES.to_vec();
    found.retain(|&vulnerability| boards_of_each[vulnerability as usize] > 0);
    if let [only] = found[..] {
        return only;
    }
    note(
        "note: the boards' vulnerabilities differ, so all are scored with nobody vulnerable; \
         --vulnerable chooses another",
    );
    Vulnerability::None
}

/// One contract's line of JSON.
fn json(result: &ContractResult) -> Vec<u8> {
    let mut line = json!({
        "contract": result.contract.to_string(),
        "deals": result.deals,
        "made": result.made,
        "mean_tricks": result.tricks.mean,
        "mean_score": result.score.mean,
    });
    let mut differs = json!({});
    let mut intervals = json!({
        "chance": result.chance.interval,
        "mean_tricks": result.tricks.interval,
        "mean_score": result.score.interval,
    });
    for (key, scoring) in [("imps", Scoring::Imps), ("matchpoints", Scoring::Matchpoints)] {
        // The first contract is exactly level with itself.
        let level = scoring.level();
        let gain = scoring.gain(result);
        line[key] = json!(gain.map_or(level, |gain| gain.mean));
        differs[key] = json!(gain.is_some_and(|gain| gain.differs_from(level)));
        intervals[key] = json!(gain.map_or([level, level], |gain| gain.interval));
    }
    line["differs"] = differs;
    line["intervals"] = intervals;
    line["deals_by_tricks"] = json!(result.deals_by_tricks);
    json_line(&line)
}

/// The report for people.
struct Page<'a> {
    results: &'a [ContractResult],
    style: Style,
    symbols: bool,
}

impl Page<'_> {
    fn text(&self, vulnerability: Vulnerability) -> Vec<u8> {
        let style = self.style;
        let first = &self.results[0];
        let mut out = Vec::new();
        let vulnerable = style.say(words::VULNERABLE[vulnerability as usize]);
        out.line(style.fill(words::CONTRACTS, [&grouped(first.deals), &vulnerable]));
        out.line(style.say(words::INTERVALS));
        if self.results.iter().any(|result| side(result) != side(first)) {
            out.line(style.say(words::OWN_SIDE));
        }

        let mut rows = Vec::new();
        for result in self.results {
            rows.push([
                self.name(result),
                figures::chance(result.chance),
                figures::mean(result.tricks, figures::tricks),
                figures::mean(result.score, |score| format!("{score:+.0}")),
            ]);
        }
        let headings = words::CONTRACT_COLUMNS.map(|heading| style.say(heading));
        write_columns(headings, &rows, style, &mut out);
        if self.results.len() > 1 {
            self.write_gains(&mut out);
        }
        out.line("");
        let charts: Vec<Chart> = self.results.iter().map(|result| self.chart(result)).collect();
        out.extend(Chart::render_all(&charts, Report::Text, style));
        out
    }

    /// Appends each contract against the first: the figures, and then what they show.
    fn write_gains(&self, out: &mut Vec<u8>) {
        let style = self.style;
        let mut rows = Vec::new();
        let mut verdicts = Vec::new();
        for result in self.results {
            let Some(gain) = result.gain else { continue };
            rows.push([
                self.name(result),
                figures::mean(gain.imps, |imps| format!("{imps:+.2}")),
                figures::mean(gain.matchpoints, figures::percent),
            ]);
            verdicts.push(self.verdict(result, Scoring::Imps, gain.imps));
            verdicts.push(self.verdict(result, Scoring::Matchpoints, gain.matchpoints));
        }
        let against = style.fill(words::AGAINST, [&self.name(&self.results[0])]);
        let [imps, matchpoints] = words::GAIN_COLUMNS.map(|heading| style.say(heading));
        write_columns([&against, imps, matchpoints], &rows, style, out);
        out.line("");
        if self.results[0].deals < Estimate::FEWEST_DEALS {
            out.line(style.fill(words::TOO_FEW_DEALS, [&Estimate::FEWEST_DEALS]));
            return;
        }
        for verdict in verdicts {
            out.line(verdict);
        }
    }

    /// A sentence on what a contract's `gain` over the first one shows.
    fn verdict(&self, result: &ContractResult, scoring: Scoring, gain: Estimate) -> String {
        let style = self.style;
        let first = &self.results[0];
        let at_scoring = style.say(match scoring {
            Scoring::Imps => words::AT_IMPS,
            Scoring::Matchpoints => words::AT_MATCHPOINTS,
        });
        let name = self.name(result);
        let first_name = self.name(first);
        if !gain.differs_from(scoring.level()) {
            return style.fill(words::CANNOT_TELL, [&at_scoring, &name, &first_name]);
        }
        let declarer_gains = gain.mean > scoring.level();
        if side(result) == side(first) {
            let phrase = if declarer_gains { words::BETTER } else { words::WORSE };
            return style.fill(phrase, [&at_scoring, &name, &first_name]);
        }

        // What is better for one side is worse for the other, so the sentence names the side.
        let (phrase, gainer, figure) = if declarer_gains {
            (words::GAIN_BY_PLAYING, side(result), gain.mean)
        } else {
            // The other side's figure is as far above level as this one is below.
            (words::GAIN_BY_DEFENDING, side(first), 2.0 * scoring.level() - gain.mean)
        };
        let amount = match scoring {
            Scoring::Imps => style.fill(words::IMPS_A_DEAL, [&format!("{figure:.2}")]),
            Scoring::Matchpoints => style.fill(words::OF_MATCHPOINTS, [&figures::percent(figure)]),
        };
        let gainer = style.say(words::SIDES[gainer]);
        style.fill(phrase, [&at_scoring, &gainer, &name, &first_name, &amount])
    }

    /// On how many deals declarer took each number of tricks.
    fn chart(&self, result: &ContractResult) -> Chart {
        let deals = &result.deals_by_tricks;
        // Only the empty rows at the ends go, since a gap between others is part of the shape.
        let fewest = deals.iter().position(|&count| count > 0).unwrap_or(0);
        let most = deals.iter().rposition(|&count| count > 0).unwrap_or(0);
        let mut rows = Vec::new();
        for (tricks, &count) in deals.iter().enumerate().take(most + 1).skip(fewest) {
            let outcome = words::result(result.contract, tricks as u8);
            rows.push(Row::new(tricks, count, None).labelled(format!("{tricks:2} {outcome:>3}")));
        }
        Chart {
            statistic: result.contract.to_string(),
            title: self.style.fill(words::TRICKS_IN, [&self.name(result)]),
            total: result.deals,
            rows,
        }
    }

    fn name(&self, result: &ContractResult) -> String {
        figures::contract_name(result.contract, self.style, self.symbols)
    }
}

/// The side that plays a contract, as its place in [`words::SIDES`].
fn side(result: &ContractResult) -> usize {
    words::side(result.contract.declarer)
}
