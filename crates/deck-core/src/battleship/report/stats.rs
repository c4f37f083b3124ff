//! Heat maps of where the ships fall.

use itertools::{Itertools, iproduct};

use super::format::write_grid;
use crate::battleship::count::Census;
use crate::battleship::placer::Method;
use crate::battleship::ship::row_letter;
use crate::battleship::{Board, Placer, Ship, Slots};
use crate::cli::{Buffer, Chart, Job, Outcome, Report, Row, Style, grouped, percent};

/// A longer row is charted in this many stretches.
const MOST_BARS: u64 = 40;
/// The exact map is left out if it would take longer than about a second.
const MOST_SKYLINES: usize = 2_000_000;

/// Charts how often each slot holds a ship or, in a long row, where the ships fall.
pub fn slot_stats(job: &mut Job, row: Slots) -> Outcome {
    let stretch = row.slots.div_ceil(MOST_BARS).max(1);
    let counts = job.tally(row.slots.div_ceil(stretch) as usize, |rng, counts| {
        row.place(rng)?.into_iter().for_each(|slot| counts[(slot / stretch) as usize] += 1);
        Ok(())
    })?;
    let layouts = grouped(job.count());
    let (statistic, title, total, ships) = if stretch == 1 {
        let title = job.style.pick(
            format!("How often each slot holds a ship, in {layouts} layouts"),
            format!("{layouts} 个布局中每个位置有船的频率"),
        );
        ("occupancy", title, job.count(), row.ships)
    } else {
        let title = job.style.pick(
            format!("The share of ships in each stretch of slots, in {layouts} layouts"),
            format!("{layouts} 个布局中落在各段位置的船的比例"),
        );
        ("share of ships", title, counts.iter().sum(), row.ships.min(1))
    };
    let bar = |(index, count): (u64, u64)| {
        let first = index * stretch;
        let slots = stretch.min(row.slots - first);
        let value =
            if stretch == 1 { first.to_string() } else { format!("{first}-{}", first + slots - 1) };
        Row::new(value, count, Some(slots as f64 * ships as f64 / row.slots as f64))
    };
    let rows = (0..).zip(counts).map(bar).collect();
    job.write_charts(&[Chart { statistic: statistic.into(), title, total, rows }])
}

/// Maps how often each cell holds a ship.
pub fn fleet_stats(job: &mut Job, placer: &Placer) -> Outcome {
    let board = placer.board();
    let counts = job.tally(board.rows() * board.columns(), |rng, counts| {
        let cells = placer.place(rng)?.into_iter().flat_map(Ship::cells);
        cells.for_each(|(row, column)| counts[row * board.columns() + column] += 1);
        Ok(())
    })?;
    let exact = exact_occupancy(placer);
    let cells = iproduct!(0..board.rows(), 1..=board.columns()).zip(counts).enumerate();
    let rows = cells.map(|(index, ((row, column), count))| {
        Row::new(
            format!("{}{column}", row_letter(row)),
            count,
            exact.as_ref().map(|exact| exact[index]),
        )
    });
    let layouts = grouped(job.count());
    let title = job.style.pick(
        format!("How often each cell holds a ship, in {layouts} layouts (%)"),
        format!("{layouts} 个布局中每个格子有船的频率（%）"),
    );
    let chart =
        Chart { statistic: "occupancy".into(), title, total: job.count(), rows: rows.collect() };
    if job.report == Report::Json {
        return job.write_charts(&[chart]);
    }

    let observed = chart.rows.iter().map(|row| chart.observed(row)).collect_vec();
    let mut out = heat_map(job.style, &chart.title, board, &observed);
    if let Some(exact) = exact {
        out.push(b'\n');
        out.extend(heat_map(
            job.style,
            job.style.pick("Exactly, over all layouts (%)", "全部布局的精确值（%）"),
            board,
            &exact,
        ));
    }
    job.write(out)
}

fn exact_occupancy(placer: &Placer) -> Option<Vec<f64>> {
    let chances = |census: &Census| {
        let chance = |covered| covered as f64 / census.layouts() as f64;
        census.coverage(placer.board).into_iter().map(chance).collect()
    };
    match &placer.method {
        Method::Count(census) => Some(chances(census)),
        Method::Redraw(_) => {
            Census::new(placer.board, &placer.fleet, MOST_SKYLINES).ok().as_ref().map(chances)
        }
    }
}

/// The figures and, beside or below them, the same as shades.
fn heat_map(style: Style, title: &str, board: Board, shares: &[f64]) -> Vec<u8> {
    const SHADES: [&str; 5] = ["··", "░░", "▒▒", "▓▓", "██"];
    let (lowest, highest) = shares.iter().copied().minmax().into_option().unwrap_or_default();
    let shade = |share: &f64| {
        let height = (share - lowest) / (highest - lowest).max(f64::MIN_POSITIVE);
        style.cyan(SHADES[(height * 4.0).round() as usize])
    };
    // Two columns cannot hold 100.
    let figure =
        |share: &f64| if *share < 0.995 { format!("{:2.0}", 100.0 * share) } else { "**".into() };
    let (mut figures, mut out) = (Vec::new(), Vec::new());
    write_grid(board, &shares.iter().map(figure).collect_vec(), &mut figures);
    let figures = String::from_utf8_lossy(&figures);
    let shades = shares.chunks(board.columns()).map(|row| row.iter().map(shade).join(""));

    out.line(style.bold(title));
    if 5 * board.columns() + 4 <= 80 {
        for (figures, shades) in figures.lines().zip([String::new()].into_iter().chain(shades)) {
            out.line(format!("{figures}   {shades}").trim_end());
        }
    } else {
        out.line(&figures);
        shades
            .enumerate()
            .for_each(|(row, shades)| out.line(format_args!("{} {shades}", row_letter(row))));
    }
    let all = if highest < 0.995 { "" } else { ", ** = 100" };
    out.line(format_args!(
        "{} {} {}{all}",
        percent(lowest),
        style.cyan(SHADES.concat()),
        percent(highest)
    ));
    out
}
