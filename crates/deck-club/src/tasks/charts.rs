//! Charts of each seat's points, suit lengths and patterns, observed and exact.

use deck_cli::{Buffer, Chart, Job, Outcome, Report, Row, Style, grouped};
use deck_core::Suit;
use deck_core::bridge::{Seat, Spread};
use itertools::Itertools;

use crate::words::{self, seat_name};

/// What one chart tells about a seat.
#[derive(Clone, Copy)]
enum Subject {
    Points,
    Length(Suit),
    Pattern,
}

const SUBJECTS: [Subject; 6] = [
    Subject::Points,
    Subject::Length(Suit::Spades),
    Subject::Length(Suit::Hearts),
    Subject::Length(Suit::Diamonds),
    Subject::Length(Suit::Clubs),
    Subject::Pattern,
];

/// Each value of a subject, and how many deals have it.
type Weights = Vec<(String, u128)>;

/// Writes six charts for each seat, from the counters that [`Spread::tally`] has filled.
pub fn write(job: &mut Job, counters: &[u64], exact: &[Option<Spread>; 4]) -> Outcome {
    job.write_report(|report, style| {
        let mut charts = Vec::new();
        for (seat, exact) in Seat::ALL.into_iter().zip(exact) {
            let observed = Spread::observed(counters, seat);
            for subject in SUBJECTS {
                charts.push(chart(seat, subject, &observed, exact.as_ref(), style));
            }
        }
        let mut out = Chart::render_all(&charts, report, style);
        if report == Report::Text {
            out.push(b'\n');
            out.line(style.fill(words::DEALS_COUNTED, [&grouped(charts[0].total)]));
        }
        out
    })
}

fn chart(
    seat: Seat,
    subject: Subject,
    observed: &Spread,
    exact: Option<&Spread>,
    style: Style,
) -> Chart {
    let observed = weights(subject, observed);
    let mut rows = Vec::new();
    for (value, count) in &observed {
        rows.push(Row::new(value, *count as u64, None));
    }
    if let Some(exact) = exact {
        let exact = weights(subject, exact);
        let all_deals = total(&exact) as f64;
        for (row, (_, deals)) in rows.iter_mut().zip(exact) {
            row.exact = Some(deals as f64 / all_deals);
        }
    }

    let (name, title) = match subject {
        Subject::Points => ("points".into(), style.say(words::POINTS).into()),
        Subject::Length(suit) => {
            (suit.to_string(), style.fill(words::LENGTH, [&style.suit(suit).to_lowercase()]))
        }
        Subject::Pattern => ("pattern".into(), style.say(words::PATTERN).into()),
    };
    Chart {
        statistic: format!("{seat} {name}").to_lowercase(),
        title: style.fill(words::SEAT_AND, [&seat_name(style.lang, seat), &title]),
        total: total(&observed) as u64,
        rows,
    }
}

fn weights(subject: Subject, spread: &Spread) -> Weights {
    match subject {
        Subject::Points => numbered_from_zero(spread.points()),
        Subject::Length(suit) => numbered_from_zero(spread.lengths(suit)),
        Subject::Pattern => {
            let patterns = spread.patterns().into_iter();
            patterns.map(|(pattern, deals)| (pattern.iter().join("-"), deals)).collect()
        }
    }
}

fn numbered_from_zero(deals: Vec<u128>) -> Weights {
    deals.into_iter().enumerate().map(|(value, deals)| (value.to_string(), deals)).collect()
}

fn total(weights: &Weights) -> u128 {
    weights.iter().map(|(_, deals)| deals).sum()
}
