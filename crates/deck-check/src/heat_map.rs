//! A table of shares, each shaded by how far it is from its exact chance.

use deck_cli::{Buffer, Style, pad};
use deck_core::fairness::Share;
use deck_core::text::width;
use itertools::Itertools;

use crate::words;

/// A cell is shaded if it is so many standard deviations out. Luck does that to 1 cell in 370.
const SMALL_GAP: f64 = 3.0;
/// It is shaded fully at so many, which luck almost never gives.
const LARGE_GAP: f64 = 5.0;
/// A terminal's 80 columns, less the indent.
const MAP_WIDTH: usize = 78;
/// Room for a label of two characters and a space.
const WIDEST_CELL: usize = 3;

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

    /// Draws the map in characters, with its title above and its key below.
    pub(crate) fn draw(&self, style: Style, out: &mut Vec<u8>) {
        let margin = widest(&self.rows) + 1;
        let room = MAP_WIDTH.saturating_sub(margin);
        let cell_width = (room / self.columns.len().max(1)).clamp(1, WIDEST_CELL);

        out.line(format_args!("\n{}", style.bold(&self.title)));
        for heading in self.headings(cell_width) {
            out.line(format!("  {}{heading}", pad("", margin)).trim_end());
        }
        for (label, row) in self.rows.iter().zip(&self.cells) {
            let cells = row.iter().map(|cell| shaded(cell.surprise(), cell_width, style)).join("");
            out.line(format_args!("  {}{cells}", pad(label, margin)));
        }
        let gaps = [-LARGE_GAP, -SMALL_GAP, 0.0, SMALL_GAP, LARGE_GAP];
        let key = gaps.map(|gap| shaded(gap, 1, style));
        out.line(style.fill(words::MAP_KEY, [&key[0], &key[1], &key[2], &key[3], &key[4]]));
    }

    /// The lines that name the columns. Names that would touch each other are written downwards,
    /// one letter to a line.
    fn headings(&self, cell_width: usize) -> Vec<String> {
        let longest = widest(&self.columns);
        if longest < cell_width {
            return vec![self.columns.iter().map(|name| format!("{name:>cell_width$}")).join("")];
        }
        let mut lines = vec![String::new(); longest];
        for name in &self.columns {
            let padded = format!("{name:>longest$}");
            for (line, letter) in lines.iter_mut().zip(padded.chars()) {
                *line += &format!("{letter:>cell_width$}");
            }
        }
        lines
    }
}

fn widest(labels: &[String]) -> usize {
    labels.iter().map(|label| width(label)).max().unwrap_or(0)
}

/// A cell that is `gap` standard deviations above its fair share, or below if that is negative.
fn shaded(gap: f64, cell_width: usize, style: Style) -> String {
    if gap <= -LARGE_GAP {
        style.cyan("·".repeat(cell_width))
    } else if gap <= -SMALL_GAP {
        style.cyan("░".repeat(cell_width))
    } else if gap >= LARGE_GAP {
        style.red("█".repeat(cell_width))
    } else if gap >= SMALL_GAP {
        style.red("▓".repeat(cell_width))
    } else {
        "▒".repeat(cell_width)
    }
}
