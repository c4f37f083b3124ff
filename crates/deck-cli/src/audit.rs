//! Runs `--audit`, and words its findings.

use deck_core::fairness::{Audit, FALSE_ALARMS, binomial_test};
use serde_json::json;

use crate::{
    Buffer, Chart, Job, Outcome, Phrase, Report, Row, Style, grouped, json_line, percent, words,
};

/// A p-value below this is rare enough to mention, though it proves nothing.
const DOUBTFUL: f64 = 0.01;

/// A program's words for its audit.
pub struct AuditWords {
    /// What is tallied.
    pub question: Phrase,
    /// The event under test.
    pub event: Phrase,
    /// The fair method and the mistake.
    pub methods: [Phrase; 2],
}

impl Job {
    /// Runs an audit and writes its findings.
    pub fn write_audit(&mut self, audit: &Audit, words: &AuditWords) -> Outcome {
        let outcomes = audit.outcomes().len();
        let trials = self.count();
        // The fair method's counters come first, and then the mistake's.
        let counts = self.tally(2 * outcomes, |rng, counts| {
            let [fair, mistaken] = audit.trial(rng);
            counts[fair] += 1;
            counts[outcomes + mistaken] += 1;
            Ok(())
        })?;
        self.write_report(|report, style| {
            let charts = [0, 1].map(|method| Chart {
                statistic: audit.methods()[method].into(),
                title: style.say(words.methods[method]).into(),
                total: trials,
                rows: rows(audit, &counts[method * outcomes..]),
            });
            match report {
                Report::Text => text(audit, words, &charts, style),
                Report::Json => charts.iter().flat_map(|chart| json(audit, chart)).collect(),
            }
        })
    }
}

/// A row for each outcome, from one method's `counts`.
fn rows(audit: &Audit, counts: &[u64]) -> Vec<Row> {
    let mut rows = Vec::new();
    for ((label, exact), &count) in audit.outcomes().iter().zip(counts) {
        rows.push(Row::new(label, count, Some(*exact)));
    }
    rows
}

/// What one method's trials say of the event under test.
struct Finding {
    /// The share of the trials in which it happened.
    observed: f64,
    /// Its probability under a fair method.
    expected: f64,
    /// The chance that a fair method would be at least so far off.
    p_value: f64,
}

impl Finding {
    fn new(audit: &Audit, chart: &Chart) -> Finding {
        // The event under test is always the first outcome.
        let event = &chart.rows[0];
        let (_, expected) = audit.outcomes()[0];
        Finding {
            observed: chart.observed(event),
            expected,
            p_value: binomial_test(event.count, chart.total, expected),
        }
    }
}

fn json(audit: &Audit, chart: &Chart) -> Vec<u8> {
    let finding = Finding::new(audit, chart);
    json_line(&json!({
        "method": chart.statistic,
        "statistic": audit.statistic(),
        "observed": finding.observed,
        "expected": finding.expected,
        "p_value": finding.p_value,
        "fair": finding.p_value >= FALSE_ALARMS,
    }))
}

fn text(audit: &Audit, own_words: &AuditWords, charts: &[Chart; 2], style: Style) -> Vec<u8> {
    let mut out = Vec::new();
    let question = style.say(own_words.question);
    out.line(style.fill(words::TRIALS, [&question, &grouped(charts[0].total)]));
    // Both charts have one scale, so that their bars can be compared.
    let tallest = charts[0].tallest().max(charts[1].tallest());
    for chart in charts {
        out.push(b'\n');
        out.extend(chart.bars(style, tallest));
        let finding = Finding::new(audit, chart);
        let event = style.say(own_words.event);
        let observed = percent(finding.observed);
        let expected = percent(finding.expected);
        let verdict = verdict(finding.p_value, style);
        let p_value = p_in_words(finding.p_value);
        out.line(style.fill(words::FINDING, [&event, &observed, &expected, &verdict, &p_value]));
    }
    out
}

fn verdict(p_value: f64, style: Style) -> String {
    if p_value < FALSE_ALARMS {
        style.red(style.say(words::BIASED))
    } else if p_value < DOUBTFUL {
        style.bold(style.say(words::DOUBTFUL))
    } else {
        style.green(style.say(words::NO_BIAS_FOUND))
    }
}

/// A p-value as a report gives it.
pub fn p_in_words(p_value: f64) -> String {
    if p_value < 1e-300 {
        "p < 1e-300".into()
    } else if p_value < 0.001 {
        format!("p = {p_value:.1e}")
    } else {
        format!("p = {p_value:.3}")
    }
}
