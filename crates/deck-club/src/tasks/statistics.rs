//! The results of the scripts' `average` and `frequency`, for people and as JSON.

use deck_cli::{Buffer, Chart, Report, Row, Style, json_line, pad};
use deck_core::text::{grouped, harmless, width};
use deck_formats::script::{Bin, Statistic, Summary};
use itertools::Itertools;
use serde_json::json;

use crate::request::Request;
use crate::words;

/// The statistics of each script, from its summary.
pub fn render(request: &Request, summaries: &[Summary], report: Report, style: Style) -> Vec<u8> {
    let mut out = Vec::new();
    for (summary, file) in summaries.iter().zip(&request.scripts) {
        let statistics = summary.statistics();
        if statistics.is_empty() {
            continue;
        }
        if report == Report::Text && summaries.len() > 1 {
            out.line(style.bold(&file.name));
        }
        write_statistics(&statistics, summary.deals(), report, style, &mut out);
        if report == Report::Text {
            out.line(style.fill(words::DEALS_COUNTED, [&grouped(summary.deals())]));
        }
    }
    out
}

/// Appends one script's statistics, which rest on so many deals.
fn write_statistics(
    statistics: &[Statistic],
    deals: u64,
    report: Report,
    style: Style,
    out: &mut Vec<u8>,
) {
    // The means stand in one column, after the widest label.
    let mut label_width = 0;
    for statistic in statistics {
        if let Statistic::Average { label, .. } = statistic {
            label_width = label_width.max(width(&title(label, style.say(words::AVERAGE))));
        }
    }

    for statistic in statistics {
        match statistic {
            Statistic::Average { label, mean } if report == Report::Json => {
                out.extend(json_line(&json!({"statistic": label, "mean": mean, "total": deals})));
            }
            Statistic::Average { label, mean } => {
                let label = pad(&title(label, style.say(words::AVERAGE)), label_width);
                match mean {
                    Some(mean) => out.line(format_args!("{label}  {mean:8.3}")),
                    None => out.line(format_args!("{label}  -")),
                }
            }
            Statistic::Frequency { label, counts } => {
                let chart = frequency_chart(label, counts, deals, style);
                out.extend(Chart::render_all(&[chart], report, style));
            }
            _ => {}
        }
    }
}

/// A frequency as a chart. A bin outside the script's bounds is shown only if a deal fell there.
fn frequency_chart(label: &str, counts: &[(Vec<Bin>, u64)], deals: u64, style: Style) -> Chart {
    let out_of_bounds = words::OUT_OF_BOUNDS.map(|word| style.say(word));
    let mut rows = Vec::new();
    for (bins, count) in counts {
        let is_in_bounds = bins.iter().all(|bin| matches!(bin, Bin::At(_)));
        if is_in_bounds || *count > 0 {
            let row = Row::new(bin_names(bins, ["low", "high"]), *count, None);
            rows.push(row.labelled(bin_names(bins, out_of_bounds)));
        }
    }
    let title = title(label, style.say(words::FREQUENCY));
    Chart { statistic: label.into(), title, total: deals, rows }
}

/// Such as `4, high`, given the words for the bins below and above the bounds.
fn bin_names(bins: &[Bin], [low, high]: [&str; 2]) -> String {
    let mut names = bins.iter().map(|bin| match bin {
        Bin::Low => low.into(),
        Bin::At(value) => value.to_string(),
        Bin::High => high.into(),
    });
    names.join(", ")
}

/// A script's label as one harmless line.
fn title(label: &str, if_empty: &str) -> String {
    let label = harmless(&label.replace(['\n', '\t'], " "));
    if label.trim().is_empty() { if_empty.into() } else { label.trim_end().into() }
}
