//! What the check of a solution found, for people and as JSON.

use std::time::Duration;

use deck_cli::{Lang, Phrase, Style, grouped, quote};
use itertools::Itertools;
use serde_json::json;

use super::attempt::{Attempt, SMALL_BATCH};
use super::marking::Mistake;
use super::words;
use crate::marked::{Marked, fault_as_json};
use crate::program::Fault;

/// The mark of a solution. The `categories` are the names of the scores.
pub fn marked(attempt: &Attempt, categories: &[Phrase; 8], lang: Lang) -> Marked {
    let marking = &attempt.marking;
    let style = Style { lang, color: false };
    let verdict = match &attempt.fault {
        Some(fault) => fault.verdict(),
        None if attempt.is_right() => "right",
        None => "wrong",
    };

    let mut lines = findings(attempt, style);
    let headline = lines.remove(0);
    if !attempt.fails_only_at_size {
        for mistake in marking.mistakes() {
            lines.push(describe(mistake, categories, style));
        }
    } else if attempt.is_timed_out() {
        lines.push(style.say(words::TOO_SLOW).into());
    } else {
        lines.push(style.say(words::TOO_SMALL).into());
    }
    let text = lines.iter().map(|line| format!("{line}\n")).join("");
    let reason = reason(attempt, &headline, style);

    let mut json = json!({
        "verdict": verdict,
        "hands": marking.hands.len(),
        "wrong": marking.wrong(),
        "answered": marking.answered,
    });
    let mut details = String::new();
    if let Some(fault) = &attempt.fault {
        json["fault"] = fault_as_json(fault);
        details = fault.details_in(lang).into();
    }
    let results = marking.answered as u64;
    let marked = Marked::new(verdict, attempt.is_right(), results, headline, reason, text, json);
    Marked { details, ..marked }
}

/// The mark of a solution that was asked nothing, with the same fields as any other.
pub fn not_run(fault: &Fault, lang: Lang) -> Marked {
    let marked = Marked::of_fault(fault, 0, lang);
    let json = json!({
        "verdict": marked.verdict,
        "hands": 0,
        "wrong": 0,
        "answered": 0,
        "fault": fault_as_json(fault),
    });
    Marked { json, ..marked }
}

/// What happened, the most important first. There is always something to say.
fn findings(attempt: &Attempt, style: Style) -> Vec<String> {
    let marking = &attempt.marking;
    let hands = grouped(marking.hands.len());
    if attempt.is_right() {
        return vec![style.fill(words::ALL_RIGHT, [&hands])];
    }

    let mut lines = Vec::new();
    if attempt.fails_only_at_size {
        lines.push(style.fill(words::FAILED_LARGE, [&SMALL_BATCH, &hands]));
    }
    if let Some(fault) = &attempt.fault {
        lines.push(bad_ending(fault, attempt.timeout, style));
    }
    if let Some(sentence) = wrong_amount(attempt, style) {
        lines.push(sentence);
    }
    if !ran_to_the_end(attempt) && !attempt.errors.is_empty() {
        lines.push(style.say(words::ITS_ERRORS).into());
        lines.extend(attempt.errors.lines().map(|line| format!("  {line}")));
    }
    if marking.wrong() > 0 {
        let wrong = grouped(marking.wrong());
        lines.push(style.fill(words::WRONG_SCORES, [&wrong, &grouped(marking.answered)]));
    } else if marking.answered > 0 {
        lines.push(style.say(words::RIGHT_SO_FAR).into());
    }
    lines
}

/// Whether it gave one answer for each hand and ended cleanly, be the answers right or wrong.
fn ran_to_the_end(attempt: &Attempt) -> bool {
    attempt.fault.is_none() && attempt.marking.is_complete()
}

/// The headline's first line, for a table. If only scores are wrong, an example follows it.
fn reason(attempt: &Attempt, headline: &str, style: Style) -> String {
    let first_line = headline.lines().next().unwrap_or_default();
    if ran_to_the_end(attempt)
        && !attempt.fails_only_at_size
        && let Some(mistake) = attempt.marking.mistakes().next()
    {
        let cards = cards(mistake, style);
        let right = mistake.example.category().score();
        let example = style.fill(words::FOR_EXAMPLE, [&cards, &right, &given(mistake)]);
        return format!("{first_line} {example}");
    }
    first_line.to_string()
}

/// What was wrong with the way that it ended.
fn bad_ending(fault: &Fault, timeout: Duration, style: Style) -> String {
    match fault {
        Fault::Crashed { status, .. } => style.fill(words::CRASHED, [&status.say(style.lang)]),
        _ => style.fill(words::TIMED_OUT, [&timeout.as_secs_f64()]),
    }
}

/// What was wrong with how much it printed, if anything was.
fn wrong_amount(attempt: &Attempt, style: Style) -> Option<String> {
    let marking = &attempt.marking;
    let hands = grouped(marking.hands.len());
    let answered = grouped(marking.answered);
    let extra = quote(&marking.unfinished_line());
    if marking.has_endless_line() {
        return Some(style.fill(words::ENDLESS_LINE, [&extra]));
    }
    if marking.is_overfull {
        return Some(style.fill(words::TOO_MUCH, [&hands, &answered, &extra]));
    }
    let hand = marking.unanswered()?;
    let too_little = style.fill(words::TOO_LITTLE, [&answered, &hands]);
    if attempt.fails_only_at_size {
        return Some(too_little);
    }
    Some(format!("{too_little}\n{}", style.fill(words::FIRST_UNANSWERED, [&hand])))
}

/// A paragraph on one kind of mistake, with its example.
fn describe(mistake: &Mistake, categories: &[Phrase; 8], style: Style) -> String {
    let hands = grouped(mistake.hands);
    let cards = cards(mistake, style);
    let right = mistake.example.category().score();
    let category = style.say(categories[usize::from(right)]);
    let given = given(mistake);
    style.fill(words::MISTAKE, [&hands, &mistake.example, &cards, &right, &category, &given])
}

/// The example's cards, as people write them.
fn cards(mistake: &Mistake, style: Style) -> String {
    mistake.example.cards().into_iter().map(|card| style.card(card)).join(" ")
}

/// What the solution printed for the example: a digit as it is, and anything else in quotes.
fn given(mistake: &Mistake) -> String {
    match mistake.given.as_bytes() {
        [b'0'..=b'9'] => mistake.given.clone(),
        _ => quote(&mistake.given),
    }
}
