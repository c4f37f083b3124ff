//! `--stats`: the scripts' statistics or, if there are none, charts of the hands.

use deck_cli::{Job, Outcome};
use deck_core::bridge::{Deal, Spread};

use super::tally::{Observation, Tally};
use super::{charts, statistics};
use crate::options::Options;
use crate::print::BoardPrinter;
use crate::request::Request;
use crate::source::{Names, Source};

/// Counts the boards, and writes the statistics or the charts.
pub fn stats(options: &Options, request: &Request, job: &mut Job) -> Outcome {
    let source = Source::open(options, request, job, &[])?;
    let mut tally = Tally::new(request);
    if tally.has_statistics() {
        observe(source, job, &mut tally, |_| {})?;
        let summaries = &tally.summaries;
        return job
            .write_report(|report, style| statistics::render(request, summaries, report, style));
    }

    let exact = exact_spreads(&source, request);
    let mut counters = Spread::counters();
    observe(source, job, &mut tally, |deal| Spread::tally(deal, &mut counters))?;
    charts::write(job, &counters, &exact)
}

/// Shows every board, in order, to the scripts' actions and to `count_deal`.
fn observe(
    mut source: Source,
    job: &mut Job,
    tally: &mut Tally,
    mut count_deal: impl FnMut(&Deal) + Send,
) -> Outcome {
    let has_actions = tally.has_actions();
    let no_printers: &[BoardPrinter] = &[];
    loop {
        let group = source.group();
        job.print_batches(
            group.places(),
            no_printers,
            |batch, (observations, deals): &mut (Vec<Observation>, Vec<Deal>)| {
                while let Some((place, rng)) = batch.next_numbered() {
                    let board = group.board(place, rng)?;
                    if has_actions {
                        observations.push(Observation::of(&board));
                    }
                    deals.push(board.record.whole_deal()?);
                }
                Ok(())
            },
            |(observations, deals)| {
                tally.add(&observations);
                for deal in &deals {
                    count_deal(deal);
                }
            },
        )?;
        if !source.next_group(job)? {
            break;
        }
    }
    source.close(&Names::default());
    Ok(())
}

/// Each seat's exact figures among the deals that fit, as far as they can be counted.
fn exact_spreads(source: &Source, request: &Request) -> [Option<Spread>; 4] {
    let unknown = [None, None, None, None];
    let [kind] = &request.kinds[..] else { return unknown };
    match source {
        Source::Dealt(dealt, _) => dealt.dealers[0].spreads(),
        Source::Saved(_) => request.dealer(kind).map_or(unknown, |dealer| dealer.spreads()),
    }
}
