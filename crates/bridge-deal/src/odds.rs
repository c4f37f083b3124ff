//! `--odds`: how many deals fit, and how likely one is.

use deck_cli::{Buffer, Failure, Job, Outcome, Report, Style, grouped, json_line, note};
use deck_core::ErrorKind;
use deck_core::bridge::{Dealer, Odds};
use serde_json::json;

use crate::args::Args;
use crate::words;

/// How many deals an estimate looks at.
const TRIALS: u64 = 1_000_000;

pub fn run(job: &mut Job, args: &Args) -> Outcome {
    let odds = match args.request.dealer() {
        Ok(dealer) => count_or_estimate(job, &dealer)?,
        Err(why) if why.kind() == ErrorKind::Impossible => {
            note(format_args!("note: {why}"));
            Odds::exact(0)
        }
        Err(error) => return Err(error.into()),
    };
    if let (None, Some(flag)) = (odds.interval, args.common.seed.flag_given()) {
        let why = format!("{flag} has no use here: these odds are exact, and draw nothing");
        return Err(Failure::Usage(why));
    }
    job.write_report(|report, style| match report {
        Report::Text => text(&odds, style),
        Report::Json => json(&odds),
    })
}

fn count_or_estimate(job: &mut Job, dealer: &Dealer) -> Outcome<Odds> {
    if let Some(deals) = dealer.count() {
        return Ok(Odds::exact(deals));
    }
    job.renumber(1..=TRIALS);
    let hits = job.tally(1, |rng, hits| {
        hits[0] += u64::from(dealer.trial(rng));
        Ok(())
    })?;
    Ok(dealer.estimate(hits[0], TRIALS).expect("each hit was a trial"))
}

fn json(odds: &Odds) -> Vec<u8> {
    let (deals, exact) = (odds.deals.to_string(), odds.interval.is_none());
    let mut object = json!({"deals": deals, "probability": odds.probability(), "exact": exact});
    if let Some(interval) = odds.interval {
        object["interval"] = json!(interval);
    }
    json_line(&object)
}

fn text(odds: &Odds, style: Style) -> Vec<u8> {
    let (mut out, chance) = (Vec::new(), in_words(odds.probability(), style));
    match odds.interval.map(|ends| ends.map(|end| in_words(end, style))) {
        None => out.line(style.fill(words::EXACT_ODDS, [&odds.deals, &chance])),
        Some([low, high]) => {
            let deals = odds.deals as f64;
            let deals = if deals == 0.0 { "0".into() } else { format!("{deals:.2e}") };
            let trials = grouped(TRIALS);
            out.line(style.fill(words::ESTIMATED_ODDS, [&deals, &trials, &chance, &low, &high]));
        }
    }
    out
}

fn in_words(probability: f64, style: Style) -> String {
    // Four significant digits, so that the ends of an interval differ.
    let percent = match 100.0 * probability {
        0.0 => return "0".into(),
        percent if percent < 0.001 => format!("{percent:.3e}%"),
        percent => format!("{percent:.*}%", (3.0 - percent.log10().floor()) as usize),
    };
    let one_in = match 1.0 / probability {
        n if n < 100.0 => format!("{n:.2}"),
        n if n < 1e15 => grouped(n.round()),
        n => format!("{n:.3e}"),
    };
    style.fill(words::CHANCE, [&percent, &one_in])
}
