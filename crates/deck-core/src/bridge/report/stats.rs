//! Each seat's points, suit lengths and patterns, observed and exact.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Request, seat_name};
use crate::Suit;
use crate::bridge::exact::{Profile, profiles};
use crate::bridge::hand::{POINT_COUNTS, Shape, all_shapes, pattern, points, shape};
use crate::bridge::{Dealer, Seat};
use crate::cli::{Chart, Job, Outcome, Row};
use crate::hash::QuickMap;

/// For each shape, a weight for each point count: the deals seen, or the ways that exist.
type Spread = Vec<(Shape, [u128; POINT_COUNTS])>;

/// Six charts for each seat.
pub fn stats(job: &Job, request: Request, dealer: &Dealer) -> Outcome<Vec<Chart>> {
    let places: QuickMap<Shape, usize> = all_shapes().zip(0..).collect();
    let per_seat = POINT_COUNTS * places.len();
    let counts = job.tally(4 * per_seat, |rng, counts| {
        for (hand, counts) in dealer.deal(rng)?.0.into_iter().zip(counts.chunks_mut(per_seat)) {
            counts[POINT_COUNTS * places[&shape(hand)] + points(hand) as usize] += 1;
        }
        Ok(())
    })?;

    let profiles = profiles(request)?;
    // Undescribed seats with the same named cards, usually none, have the same chances.
    let mut known = HashMap::new();
    let mut charts = Vec::new();
    for ((seat, profile), counts) in
        Seat::ALL.into_iter().zip(&profiles).zip(counts.chunks(per_seat))
    {
        let by_points = counts
            .chunks(POINT_COUNTS)
            .map(|counts| std::array::from_fn(|points| counts[points].into()));
        let key = (profile.is_described.then_some(seat), profile.named);
        let exact = known.entry(key).or_insert_with(|| exact_spread(dealer, &profiles, seat));
        charts.extend(seat_charts(
            job,
            seat,
            &all_shapes().zip(by_points).collect(),
            exact.as_ref(),
        ));
    }
    Ok(charts)
}

/// The exact spread is known where the seat can be one of the two that are counted.
fn exact_spread(dealer: &Dealer, profiles: &[Profile], seat: Seat) -> Option<Spread> {
    dealer.count()?;
    let spread = |dealer: &Dealer, side| {
        dealer.pair.as_ref().map(|pair| pair.ways_by_shape_and_points(side))
    };
    match dealer.counted.iter().position(|&counted| counted == seat) {
        Some(side) => spread(dealer, side),
        None if dealer.counted.len() == 2 => None,
        None => spread(&Dealer::counting(profiles, [&[seat], &dealer.counted[..]].concat()), 0),
    }
}

fn seat_charts(job: &Job, seat: Seat, observed: &Spread, exact: Option<&Spread>) -> Vec<Chart> {
    let (style, name) = (job.style, seat_name(job.style.lang, seat));
    let chart = |english: &str,
                 chinese: &str,
                 values: Vec<String>,
                 value_of: &dyn Fn(Shape, usize) -> String| {
        let by_value = |spread: &Spread| {
            let cells = spread
                .iter()
                .flat_map(|(shape, weights)| weights.iter().enumerate().map(|cell| (*shape, cell)));
            let cells = cells.filter(|(_, (_, weight))| **weight > 0);
            cells
                .map(|(shape, (points, &weight))| (value_of(shape, points), weight))
                .into_grouping_map()
                .sum()
        };
        let (observed, exact) = (by_value(observed), exact.map(by_value));
        let row = |value: String| {
            let weight =
                |weights: &HashMap<String, u128>| weights.get(&value).copied().unwrap_or(0);
            let chance = exact
                .as_ref()
                .map(|exact| weight(exact) as f64 / exact.values().sum::<u128>() as f64);
            Row::new(&value, weight(&observed) as u64, chance)
        };
        Chart {
            statistic: format!("{seat} {english}").to_lowercase(),
            title: style.pick(format!("{name}: {english}"), format!("{name}：{chinese}")),
            total: job.count(),
            rows: values.into_iter().map(row).collect(),
        }
    };
    let up_to = |most: usize| (0..=most).map(|value| value.to_string()).collect();
    let mut charts = vec![chart("points", "大牌点", up_to(POINT_COUNTS - 1), &|_, points| {
        points.to_string()
    })];
    for suit in Suit::ALL {
        let chinese = format!("{}张数", style.lang.suit(suit));
        charts.push(chart(&suit.to_string(), &chinese, up_to(13), &|shape, _| {
            shape[suit as usize].to_string()
        }));
    }
    let patterns = all_shapes()
        .map(pattern)
        .sorted()
        .dedup()
        .map(|pattern| pattern.iter().join("-"))
        .collect();
    charts.push(chart("pattern", "牌型", patterns, &|shape, _| pattern(shape).iter().join("-")));
    charts
}
