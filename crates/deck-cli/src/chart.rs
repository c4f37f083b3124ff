//! Tallies as bar charts that fit 80 columns, or as JSON.

use deck_core::text::width;
use serde_json::json;

use crate::{Buffer, Report, Style, grouped, json_line, pad, words};

const LINE_WIDTH: usize = 80;
/// The width of each of the two columns of percentages.
const PERCENT_WIDTH: usize = 10;
/// The spaces before the label, the count and the bar.
const GAPS_WIDTH: usize = 6;
/// A chart with more rows than this leaves out those that never came up, which would bury the rest.
const MOST_ROWS_SHOWN_IN_FULL: usize = 10;

/// How often each of several things happened.
pub struct Chart {
    /// The chart's name in JSON, which no language changes.
    pub statistic: String,
    /// Its heading for people.
    pub title: String,
    /// How many chances each row had.
    pub total: u64,
    /// The bars.
    pub rows: Vec<Row>,
}

/// One bar of a [`Chart`].
pub struct Row {
    /// The row's name in JSON.
    pub value: String,
    /// Its name for people.
    pub label: String,
    /// How often it happened.
    pub count: u64,
    /// Its true probability, if that is known.
    pub exact: Option<f64>,
}

impl Row {
    /// A row whose name is the same in every language.
    pub fn new(value: impl ToString, count: u64, exact: Option<f64>) -> Row {
        Row { value: value.to_string(), label: value.to_string(), count, exact }
    }

    /// Gives the row another name for people.
    pub fn labelled(self, label: impl Into<String>) -> Row {
        Row { label: label.into(), ..self }
    }
}

/// A probability as a percentage, with enough digits to tell rare from impossible.
pub fn percent(probability: f64) -> String {
    let percent = 100.0 * probability;
    if percent > 0.0 && percent < 0.001 {
        format!("{percent:.1e}%")
    } else {
        format!("{percent:.3}%")
    }
}

impl Chart {
    /// Several charts, one after another.
    pub fn render_all(charts: &[Chart], report: Report, style: Style) -> Vec<u8> {
        let mut out = Vec::new();
        for chart in charts {
            if report == Report::Json {
                out.extend(chart.json());
                continue;
            }
            if !out.is_empty() {
                out.push(b'\n');
            }
            out.extend(chart.bars(style, chart.tallest()));
        }
        out
    }

    /// The share of the chances that a row took.
    pub fn observed(&self, row: &Row) -> f64 {
        row.count as f64 / self.total.max(1) as f64
    }

    /// The largest share that any row took.
    pub fn tallest(&self) -> f64 {
        self.rows.iter().map(|row| self.observed(row)).fold(f64::MIN_POSITIVE, f64::max)
    }

    /// The chart for people, where a share of `full` fills the line.
    pub(crate) fn bars(&self, style: Style, full: f64) -> Vec<u8> {
        let columns = Columns::new(self);
        let mut out = Vec::new();
        out.line(style.bold(&self.title));
        let [count, observed, exact] = words::CHART_COLUMNS.map(|column| style.say(column));
        out.line(columns.line("", count, observed, exact, ""));
        for row in &self.rows {
            if row.count == 0 && self.rows.len() > MOST_ROWS_SHOWN_IN_FULL {
                continue;
            }
            let share = self.observed(row);
            let length = (share / full * columns.bar_width() as f64).round() as usize;
            let bar = if length == 0 { String::new() } else { style.cyan("█".repeat(length)) };
            let exact = row.exact.map(percent).unwrap_or_default();
            out.line(columns.line(&row.label, &grouped(row.count), &percent(share), &exact, &bar));
        }
        out
    }

    fn json(&self) -> Vec<u8> {
        let mut rows = Vec::new();
        for row in &self.rows {
            rows.push(json!({
                "value": row.value,
                "count": row.count,
                "observed": self.observed(row),
                "exact": row.exact,
            }));
        }
        json_line(&json!({"statistic": self.statistic, "total": self.total, "rows": rows}))
    }
}

/// How the lines of one chart are laid out.
struct Columns {
    label_width: usize,
    count_width: usize,
    /// Whether there is a column of exact probabilities.
    has_exact: bool,
}

impl Columns {
    fn new(chart: &Chart) -> Columns {
        Columns {
            label_width: chart.rows.iter().map(|row| width(&row.label)).max().unwrap_or(0),
            count_width: grouped(chart.total).len().max("count".len()),
            has_exact: chart.rows.iter().any(|row| row.exact.is_some()),
        }
    }

    /// The room that is left for the longest bar.
    fn bar_width(&self) -> usize {
        let taken = self.label_width + self.count_width + 2 * PERCENT_WIDTH + GAPS_WIDTH;
        LINE_WIDTH.saturating_sub(taken)
    }

    fn line(&self, label: &str, count: &str, observed: &str, exact: &str, bar: &str) -> String {
        let mut figures = align_right(count, self.count_width);
        figures += &align_right(observed, PERCENT_WIDTH);
        if self.has_exact {
            figures += &align_right(exact, PERCENT_WIDTH);
        }
        let line = format!("  {}  {figures}  {bar}", pad(label, self.label_width));
        line.trim_end().to_string()
    }
}

/// Adds spaces before a text to fill `columns` on the screen.
fn align_right(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text))) + text
}
