//! Dealing a lesson's boards, and carrying out its scripts' `average`, `frequency` and `printes`.

use std::sync::Mutex;

use deck_cli::{Buffer, Chart, Job, Outcome, Report, Row, Style, json_line, pad, remark};
use deck_core::bridge::{Deal, Spread};
use deck_core::text::width;
use deck_formats::script::{Bin, Statistic, Summary};
use itertools::Itertools;
use serde_json::json;

use super::{Boards, Lesson};
use crate::args::Args;
use crate::printer::BoardPrinter;
use crate::words;

const NO_PANICS: &str = "another thread panicked";

/// Prints the boards, and then the scripts' statistics on standard error.
pub fn deal(job: &mut Job, printers: &[BoardPrinter], lesson: &Lesson, args: &Args) -> Outcome {
    let printers = if lesson.format().is_some() || args.names_output() { printers } else { &[] };
    let boards = lesson.boards(job.seed, args.from_number)?;
    let summaries = run(job, printers, &boards, args, |_| ())?;
    let style = args.common.look.style(false);
    remark(report(lesson, &summaries, Report::Text, style));
    Ok(())
}

/// `--stats`: the scripts' statistics or, if they have none, the usual charts.
pub fn stats(job: &mut Job, lesson: &Lesson, args: &Args) -> Outcome {
    let (boards, counters) = (lesson.boards(job.seed, None)?, Mutex::new(Spread::counters()));
    let tally = |deal: &Deal| Spread::tally(deal, &mut counters.lock().expect(NO_PANICS));
    let summaries = run(job, &[], &boards, args, tally)?;
    if summaries.iter().any(|summary| !summary.statistics().is_empty()) {
        return job.write_report(|form, style| report(lesson, &summaries, form, style));
    }
    let exact = if let [only] = &boards.dealers[..] { only.spreads() } else { Default::default() };
    crate::stats::write(job, &counters.into_inner().expect(NO_PANICS), &exact)
}

/// Deals every board, and gives each script's totals.
fn run(
    job: &mut Job,
    printers: &[BoardPrinter],
    boards: &Boards,
    args: &Args,
    also: impl Fn(&Deal) + Sync,
) -> Outcome<Vec<Summary>> {
    let scripts = boards.lesson.scripts.iter();
    let summaries: Vec<Summary> = scripts.map(|(script, _)| Summary::new(script)).try_collect()?;
    if summaries.iter().any(Summary::has_text) {
        job.keep_in_order();
    }
    let (summaries, labels) = (Mutex::new(summaries), args.labels.settle());
    job.in_batches(printers, |batch| {
        let mut text = String::new();
        while let Some((number, rng)) = batch.next_numbered() {
            let board = boards.board(number, rng)?;
            let script = boards.lesson.kinds[board.kind].script;
            summaries.lock().expect(NO_PANICS)[script].record(&board.deal, &mut text);
            also(&board.deal);
            batch.print(&labels.put_on(board.record));
        }
        remark(text);
        Ok(())
    })?;
    Ok(summaries.into_inner().expect(NO_PANICS))
}

fn report(lesson: &Lesson, summaries: &[Summary], form: Report, style: Style) -> Vec<u8> {
    let mut out = Vec::new();
    for (summary, (_, name)) in summaries.iter().zip(&lesson.scripts) {
        let statistics = summary.statistics();
        if form == Report::Text && summaries.len() > 1 && !statistics.is_empty() {
            out.line(style.bold(name));
        }
        let label_width = |statistic: &Statistic| match statistic {
            Statistic::Average { label, .. } => width(&title(label, style.say(words::AVERAGE))),
            _ => 0,
        };
        let column = statistics.iter().map(label_width).max().unwrap_or(0);
        for statistic in statistics {
            match (statistic, form) {
                (Statistic::Average { label, mean }, Report::Json) => out.extend(json_line(
                    &json!({"statistic": label, "mean": mean, "total": summary.deals()}),
                )),
                (Statistic::Average { label, mean }, Report::Text) => {
                    let label = pad(&title(&label, style.say(words::AVERAGE)), column);
                    out.line(
                        mean.map_or(format!("{label}  -"), |mean| format!("{label}  {mean:8.3}")),
                    );
                }
                (Statistic::Frequency { label, counts }, _) => {
                    out.extend(Chart::render_all(
                        &[chart(label, counts, summary, style)],
                        form,
                        style,
                    ));
                }
                _ => {}
            }
        }
    }
    out
}

fn chart(label: String, counts: Vec<(Vec<Bin>, u64)>, summary: &Summary, style: Style) -> Chart {
    let name = |bins: &[Bin], [low, high]: [&str; 2]| {
        let name = |bin: &Bin| match bin {
            Bin::Low => low.into(),
            Bin::At(value) => value.to_string(),
            Bin::High => high.into(),
        };
        bins.iter().map(name).join(", ")
    };
    let is_in_bounds = |bins: &[Bin]| bins.iter().all(|bin| matches!(bin, Bin::At(_)));
    let counts = counts.into_iter().filter(|(bins, count)| *count > 0 || is_in_bounds(bins));
    let rows = counts.map(|(bins, count)| {
        let row = Row::new(name(&bins, ["low", "high"]), count, None);
        row.labelled(name(&bins, words::OUT_OF_BOUNDS.map(|word| style.say(word))))
    });
    let title = title(&label, style.say(words::FREQUENCY));
    Chart { statistic: label, title, total: summary.deals(), rows: rows.collect() }
}

/// A script's label as one harmless line.
fn title(label: &str, if_empty: &str) -> String {
    let label = label.replace(char::is_control, " ");
    if label.trim().is_empty() { if_empty.into() } else { label.trim_end().into() }
}
