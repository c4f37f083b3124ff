//! Which two seats to count.

use itertools::Itertools;

use super::cells::{Cell, Cells};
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

/// What must be counted of North, East, South and West.
pub(super) fn needs(hands: &[Hands; 4], cells: &[Cells; 4], ties: &[Tie]) -> [Need; 4] {
    Seat::ALL.map(|seat| {
        let hands = &hands[seat as usize];
        let cells = &cells[seat as usize];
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
    let mut seats = seats_with(Need::Points, needs);
    if seats.len() <= 2 {
        seats.extend(seats_with(Need::Shape, needs));
        seats.truncate(2);
        seats.sort();
        return seats;
    }
    let samples = Seat::ALL.map(|seat| sample(seat, &cells[seat as usize]));
    let kept = Seat::ALL.map(|seat| share_kept(&hands[seat as usize], &cells[seat as usize]));
    let best = seats.into_iter().array_combinations().min_by_key(|&[first, second]| {
        // This is in proportion to the deals that counting the pair would leave. Adding one lets
        // the shares still decide between pairs that had no hit.
        let hits = hits_in_sample([first, second], condition, cells, ties, &samples);
        (hits + 1) * kept[first as usize] * kept[second as usize]
    });
    best.expect("three seats have a pair").to_vec()
}

fn seats_with(need: Need, needs: [Need; 4]) -> Vec<Seat> {
    Seat::ALL.into_iter().filter(|&seat| needs[seat as usize] == need).collect()
}

/// In how many of their sampled cells two seats may meet every tie that joins them.
fn hits_in_sample(
    pair: [Seat; 2],
    condition: &Condition,
    cells: &[Cells; 4],
    ties: &[Tie],
    samples: &[Vec<Cell>; 4],
) -> u128 {
    let mut is_hit = [true; SAMPLE];
    for tie in ties.iter().filter(|tie| tie.joins(pair[0]) && tie.joins(pair[1])) {
        let mut ranges = tie.widest_ranges(&condition.program, cells);
        for (draw, is_hit) in is_hit.iter_mut().enumerate() {
            for seat in pair {
                tie.set_cell(seat, samples[seat as usize][draw], &mut ranges);
            }
            *is_hit &= tie.may_be_met(&condition.program, &mut ranges);
        }
    }
    is_hit.into_iter().filter(|&is_hit| is_hit).count() as u128
}

/// Of the hands that have an open shape, the share that is in open cells. It is in 2^40ths and
/// rounded up, since the choice decides what a seed gives and must not hang on floating point.
fn share_kept(hands: &Hands, cells: &Cells) -> u128 {
    let kept: u64 = cells.open().map(|cell| cells.hands_in(cell)).sum();
    let all: u64 = cells.open_rows().map(|(_, row)| hands.with_shape(row.shape)).sum();
    (u128::from(kept) << 40).div_ceil(all.into())
}

/// Open cells, each as likely as its number of hands. They have a seed of their own.
fn sample(seat: Seat, cells: &Cells) -> Vec<Cell> {
    let open = cells.open().collect_vec();
    let mut running_hands = Vec::new();
    let mut total = 0;
    for &cell in &open {
        total += cells.hands_in(cell);
        running_hands.push(total);
    }
    let mut rng = Seed::from(0).rng(1 + seat as u64);
    let mut sample = Vec::new();
    for _ in 0..SAMPLE {
        let ticket = rng.below(total);
        sample.push(open[running_hands.partition_point(|&hands| hands <= ticket)]);
    }
    sample
}
