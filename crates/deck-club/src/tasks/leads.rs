//! `--leads`: how each card of one hand fares as the opening lead.

use deck_cli::{Buffer, Failure, Job, Outcome, Report, Style, grouped, json_line};
use deck_core::Seed;
use deck_core::bridge::{Contract, Deal};
use deck_tricks::{Estimate, LeadResult, Leads};
use serde_json::json;

use super::figures::{self, write_columns};
use crate::options::Options;
use crate::request::Request;
use crate::source::Source;
use crate::words;

/// How many boards are dealt, before any is played, to see that the leader's hand is given.
const DEALS_TO_CHECK: u64 = 10;

/// Tries every lead on every board, and writes them from the best down.
pub fn leads(options: &Options, request: &Request, job: &mut Job, contract: Contract) -> Outcome {
    let source = Source::open(options, request, job, &[])?;
    // The hand may be given by a description, a condition, a script or a file, so the deals are asked.
    let sample = sample(&source, job.seed)?;
    let leader = contract.leader();
    if sample.iter().any(|deal| deal.hand(leader) != sample[0].hand(leader)) {
        return Err(Failure::Usage(format!(
            "--leads needs all 13 cards of {leader}, who leads against {contract}: \
             expected a hand such as -{} \"KJ842 Q5 T97 J63\"",
            leader.letter()
        )));
    }

    let leads = Leads::new(contract, &sample[0]);
    let counters = source.count(job, leads.counters().len(), |board, counters| {
        leads.tally(&request.solver, &board.record.whole_deal()?, counters)
    })?;
    let results = leads.results(&counters);
    job.write_report(|report, style| match report {
        Report::Text => text(contract, &results, style, options.layout.symbols),
        Report::Json => results.iter().flat_map(json).collect(),
    })
}

/// Some of the source's deals: at least one, and as many as are quick to get.
fn sample(source: &Source, seed: Seed) -> Outcome<Vec<Deal>> {
    let mut deals = Vec::new();
    match source {
        Source::Dealt(dealt, _) => {
            for number in 1..=DEALS_TO_CHECK {
                deals.push(dealt.board(number, &mut seed.rng(number))?.record.whole_deal()?);
            }
        }
        Source::Saved(saved) => {
            for board in &saved.group {
                deals.push(board.record.whole_deal()?);
            }
        }
    }
    Ok(deals)
}

/// One lead's line of JSON.
fn json(result: &LeadResult) -> Vec<u8> {
    json_line(&json!({
        "lead": result.lead.to_string(),
        "deals": result.deals,
        "beats": result.beats,
        "mean_tricks": result.tricks.mean,
        "worse": result.is_worse,
        "intervals": {"chance": result.chance.interval, "mean_tricks": result.tricks.interval},
    }))
}

/// The report for people. A star marks the leads that the sample cannot tell from the best.
fn text(contract: Contract, results: &[LeadResult], style: Style, symbols: bool) -> Vec<u8> {
    let mut out = Vec::new();
    let name = figures::contract_name(contract, style, symbols);
    out.line(style.fill(words::LEADS, [&name, &grouped(results[0].deals)]));
    out.line(style.say(words::INTERVALS));

    let is_close = results[1..].iter().any(|result| !result.is_worse);
    let mut rows = Vec::new();
    for result in results {
        let mut card = if symbols { format!("{:#}", result.lead) } else { result.lead.to_string() };
        if is_close && !result.is_worse {
            card += " *";
        }
        let tricks = figures::mean(result.tricks, figures::tricks);
        rows.push([card, figures::chance(result.chance), tricks]);
    }
    write_columns(words::LEAD_COLUMNS.map(|heading| style.say(heading)), &rows, style, &mut out);
    out.line("");
    out.line(style.say(if is_close { words::CLOSE_LEADS } else { words::CLEAR_LEAD }));
    if results[0].deals < Estimate::FEWEST_DEALS {
        out.line(style.fill(words::TOO_FEW_DEALS, [&Estimate::FEWEST_DEALS]));
    }
    out
}
