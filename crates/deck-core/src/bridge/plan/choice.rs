//! Which two seats to count.

use itertools::Itertools;

use super::cells::Cells;
use super::clauses::Condition;
use super::hands::Hands;
use super::ties::Tie;
use crate::Seed;
use crate::bridge::Seat;

/// How many cells of each seat are drawn, to see how often the ties between two may be met.
const SAMPLE: usize = 1000;

/// What must be counted of a seat, if it is not to be tested.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    Nothing,
    Shape,
    /// Its points, the cards of its suits, or its ties to another seat.
    Points,
}

pub(super) fn needs(hands: &[Hands; 4], cells: &[Cells; 4], ties: &[Tie]) -> [Need; 4] {
    Seat::ALL.map(|seat| {
        let (hands, cells) = (&hands[seat as usize], &cells[seat as usize]);
        if hands.minds_cards || cells.limits_points() || ties.iter().any(|tie| tie.joins(seat)) {
            Need::Points
        } else if cells.limits_shape {
            Need::Shape
        } else {
            Need::Nothing
        }
    })
}

/// Up to two seats, in order. All four shapes can be counted, so of more than two that need
/// their points, these are the two whose points and ties rule out the most.
pub(super) fn seats(
    condition: &Condition,
    hands: &[Hands; 4],
    cells: &[Cells; 4],
    ties: &[Tie],
    needs: [Need; 4],
) -> Vec<Seat> {
    let with = |need| Seat::ALL.into_iter().filter(move |&seat| needs[seat as usize] == need);
    if with(Need::Points).count() <= 2 {
        return with(Need::Points).chain(with(Need::Shape)).take(2).sorted().collect();
    }
    let samples = Seat::ALL.map(|seat| sample(seat, &cells[seat as usize]));
    let kept = Seat::ALL.map(|seat| share_kept(&hands[seat as usize], &cells[seat as usize]));
    let score = |pair: &Vec<Seat>| {
        let mut is_met = [true; SAMPLE];
        for tie in ties.iter().filter(|tie| pair.iter().all(|&seat| tie.joins(seat))) {
            let mut ranges = tie.vague(&condition.program, cells);
            for (draw, is_met) in is_met.iter_mut().enumerate() {
                pair.iter().for_each(|&seat| {
                    tie.show_cell(seat, samples[seat as usize][draw], &mut ranges)
                });
                *is_met &= tie.may_be_met(&condition.program, &mut ranges);
            }
        }
        let hits = is_met.into_iter().filter(|&is_met| is_met).count() as u128;
        (hits + 1) * kept[pair[0] as usize] * kept[pair[1] as usize]
    };
    with(Need::Points).combinations(2).min_by_key(score).unwrap_or_default()
}

/// Of the hands that have an open shape, those in open cells, in 2^40ths and rounded up.
fn share_kept(hands: &Hands, cells: &Cells) -> u128 {
    let kept: u64 = cells.open().map(|(row, points)| cells.rows[row].hands[points]).sum();
    let all: u64 = cells.open_rows().map(|(_, row)| hands.with_shape(row.shape)).sum();
    (u128::from(kept) << 40).div_ceil(all.into())
}

/// Open cells, each as likely as its number of hands. They have a seed of their own.
fn sample(seat: Seat, cells: &Cells) -> Vec<(usize, usize)> {
    let (mut rng, mut total) = (Seed::from(0).rng(1 + seat as u64), 0);
    let running = |cell: (usize, usize)| {
        total += cells.rows[cell.0].hands[cell.1];
        (cell, total)
    };
    let running = cells.open().map(running).collect_vec();
    let mut draw = || {
        let ticket = rng.below(total);
        running[running.partition_point(|&(_, hands)| hands <= ticket)].0
    };
    (0..SAMPLE).map(|_| draw()).collect()
}
