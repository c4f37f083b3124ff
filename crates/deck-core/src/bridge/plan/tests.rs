use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use super::*;
use crate::bridge::Operator::*;
use crate::bridge::hand::shape;
use crate::bridge::{Dealer, Evaluator, Operator, Scale, points};
use crate::counting::{binomial, multinomial};
use crate::testing::{follows, is_uniform};
use crate::{Card, CardSet, Suit};

const SCALES: [Scale; 7] = [
    Scale::LENGTH,
    Scale::HCP,
    Scale::HCP,
    Scale::LOSERS,
    Scale::CONTROLS,
    Scale::QUALITY,
    Scale::from_the_ace(&[1, -2, 0, 0, 1, 0, 3]),
];

fn join(left: Expr, operator: Operator, right: Expr) -> Expr {
    left.join(operator, right).unwrap()
}

fn value(expr: &Expr, deal: &Deal) -> i64 {
    Evaluator::new(std::slice::from_ref(expr)).unwrap().values(deal)[0]
}

/// A random expression about these seats, with up to `depth` levels of operators.
fn any_number(seats: &[Seat], depth: u32, rng: &mut Rng) -> Expr {
    let seat = *rng.one_of(seats);
    let suit = *rng.one_of(&Suit::ALL);
    match rng.below(if depth == 0 { 8 } else { 16 }) {
        0..=1 => Expr::tally(seat, *rng.one_of(&SCALES), None),
        2 => Expr::tally(seat, Scale::HCP, None),
        3..=4 => Expr::tally(seat, *rng.one_of(&SCALES), Some(suit)),
        5 => Expr::tally(seat, Scale::LENGTH, Some(suit)),
        6 => Expr::has_card(seat, Card::from_index(rng.below(52) as usize)),
        7 => Expr::shape(seat, |shape| shape[suit as usize] > shape[3 - suit as usize]),
        8 => Expr::cccc(seat),
        9 => {
            let test = any_number(seats, depth - 1, rng);
            let then = any_number(seats, depth - 1, rng);
            test.choose(then, any_number(seats, depth - 1, rng)).unwrap()
        }
        _ => join(
            any_number(seats, depth - 1, rng),
            *rng.one_of(&[Add, Add, Add, Subtract, Multiply, Divide, Remainder, Less]),
            any_number(seats, depth - 1, rng),
        ),
    }
}

/// Any condition that a deal meets, mostly with nothing to spare.
fn any_condition(deal: &Deal, depth: u32, rng: &mut Rng) -> Expr {
    let seats = [*rng.one_of(&Seat::ALL), *rng.one_of(&Seat::ALL)];
    let number = any_number(&seats, rng.below(3) as u32, rng);
    let bound = Expr::number(value(&number, deal));
    let true_now = join(number, *rng.one_of(&[Equal, GreaterOrEqual, LessOrEqual]), bound);
    let other_deal = Dealer::default().deal(rng).unwrap();
    match rng.below(if depth == 0 { 1 } else { 5 }) {
        0..=1 => true_now,
        2 => join(true_now, And, any_condition(deal, depth - 1, rng)),
        3 => join(any_condition(&other_deal, depth - 1, rng), Or, true_now),
        _ => {
            let false_now = any_condition(deal, depth - 1, rng).negated().unwrap();
            join(true_now.negated().unwrap(), Or, false_now).negated().unwrap()
        }
    }
}

/// The plan that counts all that it can, even where a plain deal would be quicker.
fn counting(conditions: &[Expr]) -> Result<Plan, Error> {
    let condition = Condition::new(conditions)?;
    Plan::check_possible(conditions)?;
    Ok(Plan::counting(&condition, &Hands::of_each_seat(&condition)?, 1 << 16, false)?.unwrap())
}

#[test]
fn no_deal_that_fits_is_left_out_and_none_that_does_not_is_let_in() {
    for number in 1..=80 {
        let rng = &mut Seed::from(14).rng(number);
        let deal = Dealer::default().deal(rng).unwrap();
        let conditions = (0..2 + number % 5).map(|_| any_condition(&deal, 2, rng)).collect_vec();
        let plan = counting(&conditions).unwrap();
        let evaluator = Evaluator::new(&conditions).unwrap();
        assert!(plan.counted.holds(&deal), "{number}");
        for drawn in (0..50).map(|_| plan.counted.draw(rng)).chain([deal]).collect_vec() {
            let is_met = evaluator.values(&drawn).iter().all(|&value| value != 0);
            let passes = plan.checks.pass_unsolved(&drawn, &mut plan.checks.values(), rng);
            assert!(Deal::new(drawn.0).is_ok() && passes == is_met, "{number}");
        }
    }
}

/// The cards of a deal but for two at each seat, and all 2,520 ways to finish it.
fn ending(rng: &mut Rng) -> (Vec<Expr>, Vec<Deal>) {
    let mut hands = Dealer::default().deal(rng).unwrap().0;
    let mut open = Vec::new();
    for hand in &mut hands {
        let cards = hand.iter().collect_vec();
        open.extend(rng.choose(2, 13).unwrap().into_iter().map(|at| cards[at as usize]));
        *hand -= open.iter().copied().collect();
    }
    let mut named = Vec::new();
    for (seat, hand) in Seat::ALL.into_iter().zip(hands) {
        named.extend(hand.iter().map(|card| Expr::has_card(seat, card)));
    }
    let mut deals = Vec::new();
    for holders in itertools::repeat_n(0..4, open.len()).multi_cartesian_product() {
        let mut finished = hands;
        for (seat, &card) in holders.into_iter().zip(&open) {
            finished[seat].insert(card);
        }
        if let Ok(deal) = Deal::new(finished) {
            deals.push(deal);
        }
    }
    (named, deals)
}

#[test]
fn counts_and_draws_match_brute_force() {
    let mut exact_counts = 0;
    for number in 1..=100 {
        let rng = &mut Seed::from(15).rng(number);
        let (mut conditions, deals) = ending(rng);
        let asked = (0..3).map(|_| any_condition(rng.one_of(&deals), 1, rng)).collect_vec();
        let evaluator = Evaluator::new(&asked).unwrap();
        let mut fitting = HashMap::new();
        for deal in deals {
            if evaluator.values(&deal).iter().all(|&value| value != 0) {
                fitting.insert(deal, 1.0);
            }
        }
        conditions.extend(asked);
        if let Some(count) = Plan::count(&conditions) {
            assert_eq!(count, fitting.len() as u128, "{number}");
            exact_counts += 1;
        }
        if !fitting.is_empty() {
            let plan = counting(&conditions).unwrap();
            assert!(fitting.keys().all(|deal| plan.counted.holds(deal)), "{number}");
            if number % 8 == 0 && fitting.len() > 1 {
                assert!(follows(&fitting, |rng| deal_by(&plan, rng)), "{number}");
            }
        }
    }
    assert!(exact_counts > 25, "{exact_counts}");
}

fn deal_by(plan: &Plan, rng: &mut Rng) -> Deal {
    plan.deal(rng, &mut Answers::default()).unwrap()
}

/// How many deals give the four seats so many spades each.
fn ways(split: &[usize]) -> u128 {
    let other_cards = split.iter().map(|spades| 13 - spades).collect_vec();
    multinomial(split) * multinomial(&other_cards)
}

fn spades(seat: Seat) -> Expr {
    Expr::tally(seat, Scale::LENGTH, Some(Suit::Spades))
}

#[test]
fn four_shapes_and_a_tie_have_their_exact_frequencies_unlike_even_shapes() {
    let fit = join(spades(Seat::North), Add, spades(Seat::South));
    let conditions = [
        join(fit, GreaterOrEqual, Expr::number(9)),
        join(spades(Seat::East), GreaterOrEqual, Expr::number(2)),
        join(spades(Seat::West), LessOrEqual, Expr::number(1)),
    ];
    let mut splits = Vec::new();
    for (north, east, west) in iproduct!(0..=13, 2..=13, 0..=1) {
        if let Some(south) = 13_usize.checked_sub(north + east + west)
            && north + south >= 9
        {
            splits.push([north, east, south, west]);
        }
    }
    assert_eq!(Plan::count(&conditions), Some(splits.iter().map(|split| ways(split)).sum()));

    let weights = splits.iter().map(|split| (*split, ways(split) as f64)).collect();
    let plan = counting(&conditions).unwrap();
    assert!(follows(&weights, |rng| deal_by(&plan, rng).0.map(|hand| usize::from(shape(hand)[0]))));
    assert!(!follows(&weights, |rng| *rng.one_of(&splits)));
}

#[test]
fn the_24_deals_of_whole_suits_are_counted_and_drawn() {
    let conditions = Seat::ALL.map(|seat| Expr::shape(seat, |shape| shape.contains(&13)));
    let dealer = Dealer::with_conditions([None; 4], &conditions).unwrap();
    assert_eq!(dealer.count(), Some(24));
    assert!(is_uniform(24, |rng| dealer.deal(rng).unwrap()));
}

/// The condition that two seats hold at least so many points between them.
fn at_least(side: [Seat; 2], least: i64) -> Expr {
    let [first, second] = side.map(|seat| Expr::tally(seat, Scale::HCP, None));
    join(join(first, Add, second), GreaterOrEqual, Expr::number(least))
}

fn percent(event: Expr) -> String {
    format!("{:.4}", 100.0 * Dealer::default().chance(&event).unwrap().probability)
}

#[test]
fn a_sides_points_have_the_known_chances_and_their_exact_frequencies() {
    let north_south = [Seat::North, Seat::South];
    let east_west = [Seat::East, Seat::West];
    assert_eq!(percent(at_least(north_south, 25)), "17.5375");
    assert_eq!(percent(join(at_least(north_south, 26), Or, at_least(east_west, 26))), "25.2913");

    // Any set of honours, with enough spot cards to make 26.
    let mut weights = HashMap::new();
    for honours in CardSet::STANDARD.iter().filter(|&card| points(card.into()) > 0).powerset() {
        let points = points(honours.iter().copied().collect());
        if points >= 33 {
            *weights.entry(points).or_default() += binomial(36, 26 - honours.len()) as f64;
        }
    }
    let plan = Plan::new(&[at_least(north_south, 33)]).unwrap();
    assert!(follows(&weights, |rng| {
        let deal = deal_by(&plan, rng);
        points(deal.hand(Seat::North) | deal.hand(Seat::South))
    }));
}
