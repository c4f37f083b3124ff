//! Finds drawn boards: where a line's cells are, and which marks are water.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use deck_core::text::plural;
use itertools::{Itertools, iproduct};

use super::cells::Cut;
use super::{Board, Cells, FIRST_SIGN, Finder, Mark, is_near, lines};
use crate::printed::median;
use crate::printed::problem::Problem;

/// The commonest mark is water, but on a crowded board it is one of these.
const WATER: [&str; 12] = ["", ".", "0", "~", "-", "_", "-1", "O", "·", "□", "○", "None"];
/// A line has at most so many cells of labels and borders beside its row.
const MOST_BESIDE: usize = 6;

/// What is to be found.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub rows: usize,
    pub columns: usize,
    /// How many cells the ships cover.
    pub covered: usize,
}

/// Where a program draws its boards, and with what.
#[derive(Clone)]
pub(super) struct Frame {
    size: Size,
    cut: Cut,
    /// Whether a row is what stands between two brackets, and not a line.
    is_bracketed: bool,
    margin: Margin,
    water: Vec<String>,
    /// The kind of water that also makes a border round the board, if there is one.
    border: Option<String>,
    /// The marks that the sample's rows have, in order.
    marks: Vec<String>,
    /// Whether the sample's boards differ.
    does_vary: bool,
}

/// How many cells lie outside the row, at one end of its line.
#[derive(Clone, Copy)]
enum Margin {
    Before(usize),
    After(usize),
}

/// The frame that finds the most different boards in some texts, if any finds one. Among those
/// that find nearly as many, it is a sure one whose boards are nearest to the fleet's size.
pub(super) fn learn(texts: &[&str], sizes: &[Size]) -> Option<Box<dyn Finder>> {
    let mut found = Vec::new();
    for (&size, cut, is_bracketed) in iproduct!(sizes, Cut::ALL, [false, true]) {
        let margin = Margin::After(0);
        let bare = Frame {
            size,
            cut,
            is_bracketed,
            margin,
            water: vec![],
            border: None,
            marks: vec![],
            does_vary: false,
        };
        let mut rows =
            texts.iter().flat_map(|text| bare.pieces(text)).map(|(_, cells)| cells).collect_vec();
        rows.retain(|cells| {
            (size.columns..=size.columns + bare.most_beside()).contains(&cells.len())
        });
        for water in waters(&rows, size) {
            let Some(mut frame) = bare.with_water(&water, &rows) else { continue };
            let boards = texts.iter().flat_map(|text| frame.boards(text));
            let boards = boards.filter_map(|board| board.cells.ok()).unique();
            let counts =
                boards.map(|cells| cells.len()).filter(|&count| is_near(count, size.covered));
            let counts = counts.collect_vec();
            frame.does_vary = counts.len() > 1;
            found.push((counts.len(), median(counts).abs_diff(size.covered), frame));
        }
    }
    let greatest = found.iter().map(|(variety, ..)| *variety).max()?;
    found.retain(|(variety, ..)| variety * 4 > greatest);
    let (.., frame) =
        found.into_iter().min_by_key(|(_, misfit, frame)| (!frame.is_sure(), *misfit))?;
    Some(Box::new(frame))
}

/// The marks that may be water. A blank board for shots may have a water of its own, a second mark
/// may show where no further ship may lie, or each empty cell may show its own name.
fn waters<'a>(rows: &[Vec<&'a str>], size: Size) -> Vec<Vec<&'a str>> {
    if size.covered >= size.rows * size.columns {
        return vec![Vec::new()];
    }
    let mut columns: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for row in rows {
        for (column, mark) in row.iter().rev().enumerate() {
            columns.entry(mark).or_default().push(column);
        }
    }
    let marks =
        columns.keys().copied().sorted_by_key(|mark| columns[mark].len()).rev().collect_vec();
    let mut waters = Vec::new();
    waters.extend(marks.iter().find(|mark| WATER.contains(mark)).map(|&mark| vec![mark]));
    waters.extend(marks.iter().take(2).map(|&mark| vec![mark]));
    // The ships may be commoner than the second water.
    waters.extend(marks.iter().skip(1).take(2).map(|&second| vec![marks[0], second]));
    // A mark that never moves is no ship.
    let is_still = |mark: &&str| columns[mark].len() > 2 && columns[mark].iter().all_equal();
    let still = marks.iter().copied().filter(is_still).collect_vec();
    if still.len() * 2 > size.rows * size.columns {
        waters.push(still);
    }
    waters.into_iter().unique().collect()
}

/// Whether a mark begins and ends each of these lines, and fills enough of them to lie above and below
/// each board.
fn surrounds(mark: &str, lines: &[&Vec<&str>], size: Size) -> bool {
    let filled = lines.iter().filter(|cells| cells.iter().all(|&cell| cell == mark)).count();
    lines.iter().all(|cells| cells.first() == Some(&mark) && cells.last() == Some(&mark))
        && (filled + 1) * (size.rows + 2) >= 2 * lines.len()
}

impl Frame {
    /// A cell that is alone on its line can only be told from a label if it has none.
    fn most_beside(&self) -> usize {
        if self.size.columns == 1 { 0 } else { MOST_BESIDE }
    }

    /// The frame whose rows hold the most water, unless that leaves water outside them. The board
    /// would then be larger.
    fn with_water(&self, water: &[&str], lines: &[Vec<&str>]) -> Option<Frame> {
        let mut frame =
            Frame { water: water.iter().map(|&mark| mark.into()).collect(), ..self.clone() };
        let rows = lines.iter().filter(|cells| frame.is_watery(cells)).collect_vec();
        if water.len() == 2 {
            let border = water.iter().find(|mark| surrounds(mark, &rows, self.size));
            frame.border = border.map(|&mark| mark.into());
        }
        let water_inside = |margin: Margin| {
            let windows = rows.iter().filter_map(|cells| frame.window(cells, margin));
            windows.map(|cells| frame.open_water_in(cells)).sum::<usize>()
        };
        let margins =
            (0..=MOST_BESIDE).flat_map(|cells| [Margin::After(cells), Margin::Before(cells)]);
        let margin = margins.rev().max_by_key(|&margin| water_inside(margin))?;
        let outside = rows.iter().map(|cells| frame.open_water_in(cells)).sum::<usize>()
            - water_inside(margin);
        // A row's own number may look like water, on one line of a board.
        let is_tight = outside * 2 <= rows.len() || self.size.rows == 1 && outside == 0;
        let marks: BTreeSet<&str> = rows
            .iter()
            .filter_map(|cells| frame.window(cells, margin))
            .flatten()
            .copied()
            .collect();
        frame.margin = margin;

        frame.marks = marks.into_iter().map(String::from).collect();
        (is_tight && !rows.is_empty()).then_some(frame)
    }

    /// The cells of each line, or of each innermost pair of brackets, with its bytes.
    fn pieces<'a>(&self, text: &'a str) -> Vec<(Range<usize>, Vec<&'a str>)> {
        if !self.is_bracketed {
            return lines(text).map(|(bytes, line)| (bytes, self.cut.cells(line))).collect();
        }
        let mut pieces = Vec::new();
        for ((start, opening), (end, closing)) in text.match_indices(['[', ']']).tuple_windows() {
            if opening == "[" && closing == "]" {
                // Node wraps a long list, and gives each bracket a line of its own.
                let lines = text[start + 1..end].lines().filter(|line| !line.trim().is_empty());
                let cells = lines.flat_map(|line| self.cut.cells(line));
                pieces.push((start..end + 1, cells.collect()));
            }
        }
        pieces
    }

    fn window<'a, 'b>(&self, cells: &'b [&'a str], margin: Margin) -> Option<&'b [&'a str]> {
        let start = match margin {
            Margin::Before(before) => before,
            Margin::After(after) => cells.len().checked_sub(self.size.columns + after)?,
        };
        cells.get(start..start + self.size.columns)
    }

    fn is_water(&self, cell: &str) -> bool {
        self.water.iter().any(|water| water == cell)
    }

    fn is_border(&self, cell: &str) -> bool {
        self.border.as_deref() == Some(cell)
    }

    /// How many of these cells are water that is never a border.
    fn open_water_in(&self, cells: &[&str]) -> usize {
        cells.iter().filter(|cell| self.is_water(cell) && !self.is_border(cell)).count()
    }

    fn water_in(&self, cells: &[&str]) -> usize {
        cells.iter().filter(|cell| self.is_water(cell)).count()
    }

    /// Whether a line has half the water of an average row.
    fn is_watery(&self, cells: &[&str]) -> bool {
        let Size { rows, columns, covered } = self.size;
        let is_short_mark = |cell: &&str| cell.chars().count() <= 2;
        if columns == 1 {
            return self.water_in(cells) > 0 || cells.iter().all(is_short_mark);
        }
        2 * self.water_in(cells) >= columns.saturating_sub(covered.div_ceil(rows))
    }

    /// The row on a line, if it has one. A board of one row may be a little too short or too long.
    fn row<'a, 'b>(&self, line: &'b [&'a str]) -> Option<&'b [&'a str]> {
        let columns = self.size.columns;
        let is_mark = |cell: &&str| self.marks.iter().any(|mark| mark == cell);
        let window =
            self.window(line, self.margin).filter(|_| line.len() <= columns + self.most_beside());
        let is_all_inside = window.is_some_and(|row| self.water_in(row) == self.water_in(line));
        if self.size.rows == 1 && !is_all_inside {
            let is_misfit = line.len().abs_diff(columns) * 4 < columns
                && line.iter().all(is_mark)
                && self.is_watery(line);
            return if is_misfit { Some(line) } else { None };
        }
        window.filter(|row| self.is_watery(row) || self.size.rows > 1 && row.iter().all(is_mark))
    }

    fn mark(&self, cell: &str) -> Mark {
        let known = self.marks.iter().position(|mark| mark == cell).unwrap_or(self.marks.len());
        cell.parse()
            .ok()
            .filter(|&number| number < FIRST_SIGN)
            .unwrap_or(FIRST_SIGN + known as Mark)
    }

    fn board(&self, span: Range<usize>, rows: &[&[&str]]) -> Board {
        let size = self.size;
        let mut cells = Cells::new();
        for (place, cell) in (0..).zip(rows.iter().copied().flatten()) {
            if !self.is_water(cell) {
                cells.push((place, self.mark(cell)));
            }
        }
        let cells = if rows.len() != size.rows {
            Err(Problem::Rule(format!(
                "the board has {}: expected {}",
                plural(rows.len(), "line"),
                size.rows
            )))
        } else if rows[0].len() != size.columns {
            let places = plural(rows[0].len(), "place");
            Err(Problem::Rule(format!("the row has {places}: expected {}", size.columns)))
        } else {
            Ok(cells)
        };
        Board { span, cells }
    }
}

impl Finder for Frame {
    fn boards(&self, text: &str) -> Vec<Board> {
        let pieces = self.pieces(text);
        let mut boards: Vec<Board> = Vec::new();
        let mut rows = Vec::new();
        let mut span = 0..0;
        let border_rows = usize::from(self.border.is_some());
        for (at, (bytes, cells)) in pieces.iter().enumerate() {
            let row = self.row(cells);
            if let Some(row) = row {
                span = if rows.is_empty() { bytes.clone() } else { span.start..bytes.end };
                rows.push(row);
            }
            // A rule may run between two rows, but words may not.
            let has_words = row.is_none() && text[bytes.clone()].contains(char::is_alphanumeric);
            if rows.len() == self.size.rows + 2 * border_rows || has_words || at + 1 == pieces.len()
            {
                // A few rows alone are a heading or a border.
                if rows.len() * 2 > self.size.rows + 4 * border_rows {
                    let inside = &rows[border_rows..rows.len() - border_rows];
                    boards.push(self.board(span.clone(), inside));
                } else if let Some(last) = boards.last_mut()
                    && last.span.end == span.start
                    && rows.iter().any(|row| self.water_in(row) > 0)
                    && last.cells.as_ref().is_ok_and(|cells| cells.len() < self.size.covered)
                {
                    // The board goes on, so the cells that it lacks may be in these rows.
                    last.cells = Err(Problem::Unclear);
                }
                rows.clear();
            }
        }
        boards.retain(|board| !board.cells.as_ref().is_ok_and(Vec::is_empty));
        boards
    }

    fn is_sure(&self) -> bool {
        let is_spaced = matches!(self.cut, Cut::Words | Cut::Bars | Cut::Commas | Cut::Spaces);
        self.size.columns > 1 && self.water.len() == 1 && (is_spaced || self.does_vary)
    }
}
