//! Puts a fair method and a classic mistake to the same test.
//!
//! An audit names one event beforehand, whose probability under a fair method is known.
//! The exact binomial test then says how surprising each method's count of it is.

use std::f64::consts::TAU;

use super::{Buffer, Chart, Job, Outcome, Report, Row, Style, grouped, percent};
use crate::Rng;

/// A fair method is accused no more often than this.
const FALSE_ALARMS: f64 = 1e-6;

/// A way to draw, reduced to the outcome that the audit looks at, so that a mistake can
/// never deal a real result.
pub struct Method {
    /// The method's name in JSON.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Draws once, and gives an index into [`Audit::outcomes`].
    pub draw: Box<dyn Fn(&mut Rng) -> usize + Sync>,
}

/// A question to put to several methods.
pub struct Audit {
    /// What is tallied, for people.
    pub question: &'static str,
    /// Each outcome's label and fair probability. The first is the event under test.
    pub outcomes: Vec<(String, f64)>,
    /// That event's name in JSON.
    pub statistic: &'static str,
    /// That event for people.
    pub event: &'static str,
    /// The methods, ours first.
    pub methods: Vec<Method>,
}

impl Audit {
    pub(super) fn run(&self, job: &Job) -> Outcome<Vec<u8>> {
        let size = self.outcomes.len();
        let counts = job.tally(size * self.methods.len(), |rng, counts| {
            for (method, counts) in self.methods.iter().zip(counts.chunks_mut(size)) {
                counts[(method.draw)(rng)] += 1;
            }
            Ok(())
        })?;
        let chart = |(method, counts): (&Method, &[u64])| {
            let row = |((label, exact), &count): (&(String, f64), _)| {
                Row::new(label, count, Some(*exact))
            };
            let rows = self.outcomes.iter().zip(counts).map(row).collect();
            Chart {
                statistic: method.name.into(),
                title: method.title.into(),
                total: job.count(),
                rows,
            }
        };
        let charts: Vec<Chart> = self.methods.iter().zip(counts.chunks(size)).map(chart).collect();
        let tallest = charts.iter().map(Chart::tallest).fold(0.0, f64::max);

        let mut out = Vec::new();
        if job.report == Report::Text {
            let (question, trials) = (self.question, grouped(job.count()));
            out.line(job.style.pick(
                format!("{question} ({trials} trials)"),
                format!("{question}（{trials} 次试验）"),
            ));
        }
        for chart in &charts {
            let (observed, expected) = (chart.observed(&chart.rows[0]), self.outcomes[0].1);
            let p_value = binomial_test(chart.rows[0].count, chart.total, expected);
            if job.report == Report::Json {
                let (method, statistic, fair) =
                    (&chart.statistic, self.statistic, p_value >= FALSE_ALARMS);
                out.text(&format!(
                    r#"{{"method":"{method}","statistic":"{statistic}","observed":{observed:?},"#
                ));
                out.line(format_args!(
                    r#""expected":{expected:?},"p_value":{p_value:?},"fair":{fair}}}"#
                ));
            } else {
                out.push(b'\n');
                out.extend(chart.bars(job.style, tallest));
                out.line(self.verdict(job.style, observed, p_value));
            }
        }
        Ok(out)
    }

    fn verdict(&self, style: Style, observed: f64, p_value: f64) -> String {
        let (event, observed, expected) =
            (self.event, percent(observed), percent(self.outcomes[0].1));
        let p = if p_value < 1e-300 {
            "p < 1e-300".into()
        } else if p_value < 0.001 {
            format!("p = {p_value:.1e}")
        } else {
            format!("p = {p_value:.3}")
        };
        let verdict = if p_value >= FALSE_ALARMS {
            style.green(style.pick("FAIR: chance explains the gap", "公平：偏差在随机范围内"))
        } else {
            style.red(
                style.pick("BIASED: chance cannot explain the gap", "有偏：偏差无法用随机解释"),
            )
        };
        style.pick(
            format!("  {event}: {observed}, against {expected} if fair.\n  {verdict} (binomial test, {p})."),
            format!("  {event}：{observed}，公平时应为 {expected}。\n  {verdict}（二项检验，{p}）。"),
        )
    }
}

/// Twice the chance of a count at least as far out as `hits`, on its side of the mean.
fn binomial_test(hits: u64, trials: u64, chance: f64) -> f64 {
    // Too many hits is too few misses, so only the lower tail is ever summed.
    let is_high = hits as f64 > trials as f64 * chance;
    let (hits, chance) = if is_high { (trials - hits, 1.0 - chance) } else { (hits, chance) };
    let misses = trials - hits;
    let ln_ways = ln_factorial(trials) - ln_factorial(hits) - ln_factorial(misses);
    let mut term =
        (ln_ways + hits as f64 * chance.ln() + misses as f64 * (1.0 - chance).ln()).exp();
    let mut tail = 0.0;
    for count in (0..=hits).rev() {
        tail += term;
        term *= count as f64 / (trials - count + 1) as f64 * (1.0 - chance) / chance;
        if term <= tail * 1e-17 {
            break;
        }
    }
    (2.0 * tail).min(1.0)
}

fn ln_factorial(n: u64) -> f64 {
    if n < 100 {
        return (1..=n).map(|factor| (factor as f64).ln()).sum();
    }
    // Stirling's series, whose next term is below 10^-8 from here on.
    let n = n as f64;
    n * n.ln() - n + (TAU * n).ln() / 2.0 + 1.0 / (12.0 * n)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chance of each count, by tossing one coin after another.
    fn distribution(trials: usize, chance: f64) -> Vec<f64> {
        let mut chances = vec![0.0; trials + 1];
        chances[0] = 1.0;
        for _ in 0..trials {
            for hits in (0..=trials).rev() {
                let before = if hits > 0 { chances[hits - 1] } else { 0.0 };
                chances[hits] = chances[hits] * (1.0 - chance) + before * chance;
            }
        }
        chances
    }

    #[test]
    fn the_test_matches_summed_tails_and_keeps_its_false_alarm_rate() {
        for (trials, chance) in [(1, 0.5), (30, 1.0 / 6.0), (2000, 0.01279), (2000, 1.0 / 9.0)] {
            let chances = distribution(trials, chance);
            let mut false_alarms = 0.0;
            for hits in 0..=trials {
                let tails =
                    [&chances[..=hits], &chances[hits..]].map(|tail| tail.iter().sum::<f64>());
                let expected = (2.0 * tails[0].min(tails[1])).min(1.0);
                let p_value = binomial_test(hits as u64, trials as u64, chance);
                assert!(
                    (p_value - expected).abs() <= expected * 1e-6 + 1e-290,
                    "{hits} of {trials}"
                );
                false_alarms += if p_value < FALSE_ALARMS { chances[hits] } else { 0.0 };
            }
            assert!(false_alarms <= FALSE_ALARMS);
        }
    }
}
