//! A table of shares, each shaded by how far it is from its exact chance.

use deck_core::fairness::Share;
use deck_core::text::width;
use itertools::Itertools;

use crate::words;
use deck_cli::{Buffer, Style, pad};

/// A cell is shaded for a gap of this many standard deviations, and fully at the second.
const STEPS: [f64; 2] = [3.0, 5.0];

/// How often each thing fell in each place, beside how often it should.
#[derive(Clone, Debug)]
pub struct HeatMap {
    /// What it shows.
    pub title: String,
    /// A name for each row.
    pub rows: Vec<String>,
    /// A name for each column, in narrow characters. A terminal writes long ones downwards.
    pub columns: Vec<String>,
    /// Each column's name as the report's text has it.
    pub column_names: Vec<String>,
    /// What the rows are. It is empty if there is only one, with no name.
    pub row_title: String,
    /// What the columns are.
    pub column_title: String,
    /// The row and the column of the cell that the reason speaks of.
    pub marked: Option<(usize, usize)>,
    /// False if the program failed for something that cannot be seen in this map.
    pub shows_fault: bool,
    /// Row by row. Each has its `hits`, `trials` and fair `chance`.
    pub cells: Vec<Vec<Share<()>>>,
}

impl HeatMap {
    /// A map of these counts, whose labels are still to be given.
    pub(crate) fn unlabelled<E>(shares: &[Vec<Share<E>>]) -> HeatMap {
        let mut cells = Vec::new();
        for row in shares {
            let row =
                row.iter().map(|share| Share::new((), share.hits, share.trials, share.chance));
            cells.push(row.collect());
        }
        HeatMap {
            title: String::new(),
            rows: Vec::new(),
            columns: Vec::new(),
            column_names: Vec::new(),
            row_title: String::new(),
            column_title: String::new(),
            marked: None,
            shows_fault: true,
            cells,
        }
    }

    pub(crate) fn draw(&self, style: Style, out: &mut Vec<u8>) {
        out.line(format_args!("\n{}", style.bold(&self.title)));
        draw(&self.cells, self, style, out);
    }
}

fn draw(map: &[Vec<Share<()>>], axes: &HeatMap, style: Style, out: &mut Vec<u8>) {
    let margin = axes.rows.iter().map(|label| width(label)).max().unwrap_or(0) + 1;
    let longest = axes.columns.iter().map(|label| width(label)).max().unwrap_or(0);
    let cell = (78usize.saturating_sub(margin) / axes.columns.len().max(1)).clamp(1, 3);
    let mut row = |label: &str, cells: String| {
        out.line(format!("  {}{cells}", pad(label, margin)).trim_end())
    };
    if longest < cell {
        row("", axes.columns.iter().map(|label| format!("{label:>cell$}")).join(""));
    } else {
        for depth in 0..longest {
            let letter = |label| format!("{label:>longest$}").chars().nth(depth).unwrap_or(' ');
            row("", axes.columns.iter().map(|label| format!("{:>cell$}", letter(label))).join(""));
        }
    }
    for (label, shares) in axes.rows.iter().zip(map) {
        row(label, shares.iter().map(|share| shade(share.surprise(), cell, style)).join(""));
    }
    let key =
        [-STEPS[1], -STEPS[0], 0.0, STEPS[0], STEPS[1]].map(|surprise| shade(surprise, 1, style));
    out.line(style.fill(words::MAP_KEY, [&key[0], &key[1], &key[2], &key[3], &key[4]]));
}

fn shade(surprise: f64, columns: usize, style: Style) -> String {
    let steps = STEPS.iter().filter(|&&step| surprise.abs() >= step).count();
    match steps {
        0 => "▒".repeat(columns),
        _ if surprise < 0.0 => style.cyan(["░", "·"][steps - 1].repeat(columns)),
        _ => style.red(["▓", "█"][steps - 1].repeat(columns)),
    }
}
