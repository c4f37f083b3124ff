//! `--odds` and `--chance`: how many deals fit, and how likely something is among them.

use deck_cli::{Buffer, Failure, Job, Outcome, Report, Style, grouped, json_line, note};
use deck_core::ErrorKind;
use deck_core::bridge::{Chance, Dealer, Evaluator, Odds};
use serde_json::{Value, json};

use crate::args::Args;
use crate::lesson::Lesson;
use crate::words;

/// How many deals an estimate looks at.
const TRIALS: u64 = 1_000_000;

pub fn odds(job: &mut Job, lesson: &Lesson, args: &Args) -> Outcome {
    lesson.refuse_mix("--odds")?;
    let odds = match lesson.dealer() {
        Ok(dealer) => count_or_estimate(job, &dealer)?,
        Err(why) if why.kind() == ErrorKind::Impossible => {
            note(format_args!("note: {why}"));
            Odds::exact(0)
        }
        Err(error) => return Err(error.into()),
    };
    refuse_seed_if_exact(odds.interval, args)?;
    let figures = json!({"deals": odds.deals.to_string(), "probability": odds.probability()});
    job.write_report(|report, style| match report {
        Report::Text => text(&odds, style),
        Report::Json => json(figures.clone(), odds.interval),
    })
}

pub fn chance(job: &mut Job, lesson: &Lesson, args: &Args) -> Outcome {
    lesson.refuse_mix("--chance")?;
    let event = lesson.expression("chance", args.chance.as_deref().unwrap_or_default())?;
    let (dealer, deals) = (lesson.dealer()?, job.count());
    let Chance { probability, interval, .. } = match dealer.chance(&event) {
        Some(exact) => exact,
        None => {
            let evaluator = Evaluator::new(&[event])?;
            let hits = job.tally(1, |rng, hits| {
                hits[0] += u64::from(evaluator.values(&dealer.deal(rng)?)[0] != 0);
                Ok(())
            })?;
            Chance::estimate(hits[0], deals).expect("each hit was a deal")
        }
    };
    refuse_seed_if_exact(interval, args)?;
    job.write_report(|report, style| {
        let chance = in_words(probability, style);
        let text = match (report, interval.map(|ends| ends.map(|end| in_words(end, style)))) {
            (Report::Json, _) => return json(json!({"probability": probability}), interval),
            (_, None) => style.fill(words::EXACT_CHANCE, [&chance]),
            (_, Some([low, high])) => {
                style.fill(words::ESTIMATED_CHANCE, [&chance, &grouped(deals), &low, &high])
            }
        };
        (text + "\n").into_bytes()
    })
}

fn refuse_seed_if_exact(interval: Option<[f64; 2]>, args: &Args) -> Outcome {
    match args.common.seed.flag_given().filter(|_| interval.is_none()) {
        Some(flag) => Err(Failure::Usage(format!(
            "{flag} has no use here: these odds are exact, and draw nothing"
        ))),
        None => Ok(()),
    }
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

fn json(mut object: Value, interval: Option<[f64; 2]>) -> Vec<u8> {
    object["exact"] = json!(interval.is_none());
    if let Some(interval) = interval {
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
