//! Lays out a heat map for the page, beside the one that chance alone gives.
//!
//! A cell's colour says how many standard deviations it is from its fair share, on one scale for
//! both maps. So luck stays pale however few the results, and bias shows as bands of colour.
//! Only the cells are drawn in SVG. The labels are ordinary text, which keeps its size on a phone.

use std::collections::BTreeMap;

use deck_cli::Lang;
use deck_core::Seed;
use deck_core::fairness::Share;
use deck_core::text::{harmless, width};
use itertools::Itertools;

use super::words;
use crate::heat_map::HeatMap;

/// Colours as red, green and blue. Most colour-blind eyes tell this blue from this red.
const TOO_SELDOM: [u8; 3] = [20, 85, 165];
const AS_EXPECTED: [u8; 3] = [246, 246, 244];
const TOO_OFTEN: [u8; 3] = [190, 20, 35];
/// How many shades each of blue and red has.
const SHADES: i32 = 12;
/// The fewest standard deviations that get the deepest shade. Luck almost never reaches it.
const LEAST_DEEPEST_GAP: f64 = 5.0;
/// At most this part of the cells get the deepest shade, or a gross bias would lose its shape.
const MOST_DEEPEST_CELLS: f64 = 0.2;
/// Blue and red print as the same grey, so a blue cell of this shade or deeper has a white dash.
const LIGHTEST_DASHED_SHADE: i32 = 3;
/// So many labels fit along a map on a phone.
const LABELS_ON_A_PHONE: usize = 14;
/// So many fit along a map that has the whole width of a projector.
const LABELS_ON_A_PROJECTOR: usize = 60;
/// Columns' labels that are wider than this many letters are written downwards.
const WIDEST_LEVEL_LABEL: usize = 2;

/// All that `picture.html` needs to draw a heat map.
pub(super) struct Picture {
    pub title: String,
    pub rows: Axis,
    pub columns: Axis,
    /// Whether the two maps are so wide that one goes above the other.
    pub is_wide: bool,
    pub shows_fault: bool,
    /// What was dealt, and then what chance alone gives.
    pub figures: [Figure; 2],
}

/// The title and the labels along one side of a map.
pub(super) struct Axis {
    pub title: String,
    pub labels: Vec<Label>,
}

/// The name of a row or a column.
pub(super) struct Label {
    pub text: String,
    /// `marked` or `major` if it is always shown, `minor` if only where there is room, or `hidden`.
    pub class: &'static str,
}

/// One of the two maps.
pub(super) struct Figure {
    pub caption: &'static str,
    /// How far the cells are from their fair shares, in words.
    pub range: String,
    /// The cells of each colour are one shape, which keeps a class's page light.
    pub shapes: Vec<Shape>,
    /// The white dashes, as an SVG path.
    pub dashes: String,
    /// The row and the column of the cell that has a ring round it.
    pub marked: Option<(usize, usize)>,
}

/// All the cells of one colour.
pub(super) struct Shape {
    pub colour: String,
    /// An SVG path, in which a cell is 1 wide and 1 high.
    pub path: String,
}

impl Picture {
    pub fn new(map: &HeatMap, lang: Lang) -> Picture {
        let deepest_gap = deepest_gap(&map.cells);
        let mut dealt = Figure::new(lang.say(words::THIS_ONE), &map.cells, deepest_gap, lang);
        dealt.marked = map.marked;
        let fair_cells = by_chance(&map.cells);
        let fair = Figure::new(lang.say(words::A_FAIR_ONE), &fair_cells, deepest_gap, lang);

        let marked_row = map.marked.map(|(row, _)| row);
        let marked_column = map.marked.map(|(_, column)| column);
        Picture {
            title: map.title.clone(),
            rows: Axis::new(&map.row_title, &map.rows, marked_row),
            columns: Axis::new(&map.column_title, &map.column_names, marked_column),
            is_wide: map.column_names.len() > 2 * map.rows.len(),
            shows_fault: map.shows_fault,
            figures: [dealt, fair],
        }
    }
}

impl Axis {
    /// Where not all the names fit, they are shown at even steps, and the `marked` one always is.
    fn new(title: &str, names: &[String], marked: Option<usize>) -> Axis {
        let step = names.len().div_ceil(LABELS_ON_A_PHONE);
        let mut labels = Vec::new();
        for (place, name) in names.iter().enumerate() {
            let crowds_the_marked = marked.is_some_and(|marked| place.abs_diff(marked) < step);
            let class = if marked == Some(place) {
                "marked"
            } else if place % step == 0 && !crowds_the_marked {
                "major"
            } else if names.len() <= LABELS_ON_A_PROJECTOR {
                "minor"
            } else {
                "hidden"
            };
            labels.push(Label { text: harmless(name.trim()), class });
        }
        Axis { title: title.to_string(), labels }
    }

    /// Whether any label is too wide to stand level above a column.
    pub fn has_wide_labels(&self) -> bool {
        self.labels.iter().any(|label| width(&label.text) > WIDEST_LEVEL_LABEL)
    }
}

impl Figure {
    fn new(
        caption: &'static str,
        cells: &[Vec<Share<()>>],
        deepest_gap: f64,
        lang: Lang,
    ) -> Figure {
        let mut paths: BTreeMap<i32, String> = BTreeMap::new();
        let mut dashes = String::new();
        for (y, row) in cells.iter().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                let shade = shade(cell, deepest_gap);
                *paths.entry(shade).or_default() += &format!("M{x} {y}h1v1h-1z");
                if shade <= -LIGHTEST_DASHED_SHADE {
                    dashes += &format!("M{x}.15 {y}.5h.7");
                }
            }
        }
        let mut shapes = Vec::new();
        for (shade, path) in paths {
            shapes.push(Shape { colour: colour(shade), path });
        }
        Figure { caption, range: range(cells, lang), shapes, dashes, marked: None }
    }
}

/// How many standard deviations get the deepest shade.
fn deepest_gap(cells: &[Vec<Share<()>>]) -> f64 {
    let mut gaps = cells.iter().flatten().map(|cell| cell.surprise().abs()).collect_vec();
    gaps.retain(|gap| gap.is_finite());
    gaps.sort_by(f64::total_cmp);
    let place = (gaps.len() as f64 * (1.0 - MOST_DEEPEST_CELLS)) as usize;
    gaps.get(place).map_or(LEAST_DEEPEST_GAP, |gap| gap.max(LEAST_DEEPEST_GAP))
}

/// From `-SHADES` for the deepest blue, through 0, to `SHADES` for the deepest red.
fn shade(cell: &Share<()>, deepest_gap: f64) -> i32 {
    let depth = (cell.surprise() / deepest_gap).clamp(-1.0, 1.0);
    // Raising it to the power of 1.5 keeps the usual luck, of one or two deviations, faint.
    let curved = depth * depth.abs().sqrt();
    (curved * f64::from(SHADES)).round() as i32
}

/// A shade as a page writes it, such as `#be1423`.
fn colour(shade: i32) -> String {
    let deepest = if shade < 0 { TOO_SELDOM } else { TOO_OFTEN };
    let depth = f64::from(shade.abs()) / f64::from(SHADES);
    let mut colour = String::from("#");
    for (pale, deep) in AS_EXPECTED.into_iter().zip(deepest) {
        let mixed = f64::from(pale) * (1.0 - depth) + f64::from(deep) * depth;
        colour += &format!("{:02x}", mixed.round() as u8);
    }
    colour
}

/// The same map from a fair source, whose counts are off by luck alone.
fn by_chance(cells: &[Vec<Share<()>>]) -> Vec<Vec<Share<()>>> {
    // The seed is fixed, so that the same results always give the same page.
    let mut rng = Seed::from(0).rng(1);
    let mut fair_cells = Vec::new();
    for row in cells {
        let mut fair_row = Vec::new();
        for cell in row {
            // The sum of twelve even draws from -0.5 to 0.5 is close to a bell curve whose
            // standard deviation is 1.
            let mut luck = 0.0;
            for _ in 0..12 {
                luck += rng.below(1001) as f64 / 1000.0 - 0.5;
            }
            let mean = cell.trials as f64 * cell.chance;
            let deviation = (mean * (1.0 - cell.chance)).sqrt();
            let hits = (mean + luck * deviation).round() as u64;
            fair_row.push(Share::new((), hits.min(cell.trials), cell.trials, cell.chance));
        }
        fair_cells.push(fair_row);
    }
    fair_cells
}

/// Says what the emptiest and the fullest cell hold, as percentages of their fair shares.
fn range(cells: &[Vec<Share<()>>], lang: Lang) -> String {
    let possible = cells.iter().flatten().filter(|cell| cell.chance > 0.0);
    let percents = possible.map(|cell| (100.0 * cell.observed() / cell.chance).round() as u64);
    let (least, most) = percents.minmax().into_option().unwrap_or((100, 100));
    lang.fill(words::RANGE, [&least, &most])
}
