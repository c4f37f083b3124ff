//! Odds and chances, in words and in JSON.

use deck_cli::{Job, Outcome, Report, Style, grouped, json_line};
use deck_core::bridge::{Chance, Odds};
use serde_json::{Value, json};

use crate::words;

/// A smaller percentage is written with an exponent.
const LEAST_PLAIN_PERCENT: f64 = 0.001;
/// Below this, the n of "1 in n" needs its decimals.
const LEAST_ROUNDED_ODDS: f64 = 100.0;
/// From here on a float no longer holds every digit of a whole number.
const LEAST_INEXACT_ODDS: f64 = 1e15;

/// Writes odds which, unless they are exact, rest on so many trials.
pub fn write_odds(job: &mut Job, odds: &Odds, trials: u64) -> Outcome {
    let figures = json!({"deals": odds.deals.to_string(), "probability": odds.probability()});
    write(job, &with_interval(figures, odds.interval, trials), |style| {
        let chance = in_words(odds.probability(), style);
        let Some(interval) = odds.interval else {
            return style.fill(words::EXACT_ODDS, [&odds.deals, &chance]);
        };
        let [low, high] = interval.map(|end| in_words(end, style));
        let deals = if odds.deals == 0 { "0".into() } else { format!("{:.2e}", odds.deals as f64) };
        style.fill(words::ESTIMATED_ODDS, [&deals, &grouped(trials), &chance, &low, &high])
    })
}

/// Writes a chance which, unless it is exact, rests on so many deals.
pub fn write_chance(job: &mut Job, chance: Chance, deals: u64) -> Outcome {
    let figures = json!({"probability": chance.probability});
    write(job, &with_interval(figures, chance.interval, deals), |style| {
        let probability = in_words(chance.probability, style);
        let Some(interval) = chance.interval else {
            return style.fill(words::EXACT_CHANCE, [&probability]);
        };
        let [low, high] = interval.map(|end| in_words(end, style));
        style.fill(words::ESTIMATED_CHANCE, [&probability, &grouped(deals), &low, &high])
    })
}

/// Writes in how many of a file's boards something holds.
pub fn write_share(job: &mut Job, share: Chance, hits: u64, boards: u64) -> Outcome {
    let figures = json!({"probability": share.probability, "hits": hits});
    write(job, &with_interval(figures, share.interval, boards), |style| {
        let share = in_words(share.probability, style);
        style.fill(words::SHARE_OF_BOARDS, [&grouped(hits), &grouped(boards), &share])
    })
}

/// Writes the `figures` to each output that takes JSON, and the `text` to the others.
fn write(job: &mut Job, figures: &Value, text: impl Fn(Style) -> String) -> Outcome {
    job.write_report(|report, style| match report {
        Report::Json => json_line(figures),
        Report::Text => (text(style) + "\n").into_bytes(),
    })
}

/// Says in the figures whether they are exact, and if not how sure they are.
fn with_interval(mut figures: Value, interval: Option<[f64; 2]>, total: u64) -> Value {
    figures["exact"] = json!(interval.is_none());
    if let Some(interval) = interval {
        figures["interval"] = json!(interval);
        figures["total"] = json!(total);
    }
    figures
}

/// Such as `23.57% (1 in 4.24)`.
fn in_words(probability: f64, style: Style) -> String {
    if probability == 0.0 {
        return "0".into();
    }
    // Four significant digits, so that the ends of an interval differ.
    let percent = 100.0 * probability;
    let percent = if percent < LEAST_PLAIN_PERCENT {
        format!("{percent:.3e}%")
    } else {
        let decimals = (3.0 - percent.log10().floor()) as usize;
        format!("{percent:.decimals$}%")
    };
    let one_in = 1.0 / probability;
    let one_in = if one_in < LEAST_ROUNDED_ODDS {
        format!("{one_in:.2}")
    } else if one_in < LEAST_INEXACT_ODDS {
        grouped(one_in.round())
    } else {
        format!("{one_in:.3e}")
    };
    style.fill(words::CHANCE, [&percent, &one_in])
}
