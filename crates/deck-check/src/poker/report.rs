//! What the check of a solution found, for people and as JSON.

use deck_cli::{Lang, Phrase, Style, grouped, quote};
use itertools::Itertools;
use serde_json::json;

use super::attempt::{Attempt, SMALL_BATCH};
use super::marking::Mistake;
use super::words;
use crate::Marked;
use crate::program::Fault;

pub fn marked(attempt: &Attempt, categories: &[Phrase; 8], lang: Lang) -> Marked {
    let (marking, style) = (&attempt.marking, Style { lang, color: false });
    let (hands, answered) = (grouped(marking.hands.len()), grouped(marking.answered));
    let failed_large = || style.fill(words::FAILED_LARGE, [&SMALL_BATCH, &hands]);
    let wrong = || style.fill(words::WRONG_SCORES, [&grouped(marking.wrong()), &answered]);
    let faults =
        [ending(attempt, style), amount(attempt, style)].into_iter().flatten().collect_vec();

    let mut lines = Vec::from_iter(attempt.fails_only_at_size.then(failed_large));
    lines.extend(faults.iter().cloned());
    if !faults.is_empty() && !attempt.errors.is_empty() {
        lines.push(style.say(words::ITS_ERRORS).into());
        lines.extend(attempt.errors.lines().map(|line| format!("  {line}")));
    }
    match (attempt.is_right(), marking.wrong(), marking.answered) {
        (true, ..) => lines.push(style.fill(words::ALL_RIGHT, [&hands])),
        (_, 1.., _) => lines.push(wrong()),
        (_, _, 1..) => lines.push(style.say(words::RIGHT_SO_FAR).into()),
        _ => {}
    }
    let mut reason = lines[0].lines().next().unwrap_or_default().to_string();
    if attempt.fails_only_at_size {
        let advice = if attempt.is_timed_out() { words::TOO_SLOW } else { words::TOO_SMALL };
        lines.push(style.say(advice).into());
    } else {
        lines.extend(marking.mistakes().map(|kind| mistake(kind, categories, style)));
        if let Some(kind) = marking.mistakes().next().filter(|_| faults.is_empty()) {
            let right = kind.example.category().score();
            let example =
                style.fill(words::FOR_EXAMPLE, [&cards(kind, style), &right, &given(kind)]);
            reason = format!("{reason} {example}");
        }
    }

    let verdict = match &attempt.fault {
        Some(fault) => fault.verdict(),
        None if attempt.is_right() => "right",
        None => "wrong",
    };
    let mut marked = Marked {
        details: String::new(),
        verdict,
        is_passed: attempt.is_right(),
        results: marking.answered as u64,
        headline: lines.remove(0),
        reason,
        text: lines.iter().flat_map(|line| [line, "\n"]).collect(),
        json: json!({
            "verdict": verdict, "hands": marking.hands.len(), "wrong": marking.wrong(),
            "answered": marking.answered,
        }),
        map: None,
        mistake: None,
        advice: Vec::new(),
        lines: Vec::new(),
    };
    if let Some(fault) = &attempt.fault {
        marked.json["fault"] = Marked::of_fault(fault, 0, lang).json["fault"].take();
    }
    marked
}

/// The mark of a solution that was asked nothing, with the same fields as any other.
pub fn not_run(fault: &Fault, lang: Lang) -> Marked {
    let marked = Marked::of_fault(fault, 0, lang);
    let json = json!({
        "verdict": marked.verdict, "hands": 0, "wrong": 0, "answered": 0,
        "fault": marked.json["fault"],
    });
    Marked { json, ..marked }
}

/// What was wrong with the way that it ended.
fn ending(attempt: &Attempt, style: Style) -> Option<String> {
    attempt.fault.as_ref().map(|fault| match fault {
        Fault::Crashed { status, .. } => style.fill(words::CRASHED, [&status.say(style.lang)]),
        _ => style.fill(words::TIMED_OUT, [&attempt.timeout.as_secs_f64()]),
    })
}

/// What was wrong with how much it printed.
fn amount(attempt: &Attempt, style: Style) -> Option<String> {
    let marking = &attempt.marking;
    let (hands, answered) = (grouped(marking.hands.len()), grouped(marking.answered));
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

fn mistake(kind: &Mistake, categories: &[Phrase; 8], style: Style) -> String {
    let (hands, right) = (grouped(kind.hands), kind.example.category().score());
    let (cards, name) = (cards(kind, style), style.say(categories[usize::from(right)]));
    style.fill(words::MISTAKE, [&hands, &kind.example, &cards, &right, &name, &given(kind)])
}

fn cards(kind: &Mistake, style: Style) -> String {
    kind.example.cards().into_iter().map(|card| style.card(card)).join(" ")
}

fn given(Mistake { given, .. }: &Mistake) -> String {
    if given.len() == 1 && given.parse::<u8>().is_ok() { given.clone() } else { quote(given) }
}
