//! What scripts ask of a solver, seen by one that only counts points.

use std::sync::{Arc, Mutex};

use deck_core::bridge::{Answers, Deal, Dealer, Evaluator, Seat, Solve, Strain, points};
use deck_core::{Error, ErrorKind, Seed};
use itertools::Itertools;

use super::Script;

/// What the solver was asked.
#[derive(Clone, Copy, Debug)]
struct Question {
    deal: Deal,
    declarer: Seat,
    strain: Strain,
    /// The least tricks, if the question was one of yes or no.
    least: Option<u8>,
}

/// A seat takes a trick for every three points that it holds.
#[derive(Debug, Default)]
struct ByPoints(Mutex<Vec<Question>>);

impl ByPoints {
    fn answer(&self, question: Question) -> u8 {
        self.0.lock().unwrap().push(question);
        points(question.deal.hand(question.declarer)) as u8 / 3
    }
}

impl Solve for ByPoints {
    fn tricks(&self, deal: &Deal, declarer: Seat, strain: Strain) -> Result<u8, Error> {
        Ok(self.answer(Question { deal: *deal, declarer, strain, least: None }))
    }

    fn takes(&self, deal: &Deal, declarer: Seat, strain: Strain, least: u8) -> Result<bool, Error> {
        Ok(self.answer(Question { deal: *deal, declarer, strain, least: Some(least) }) >= least)
    }
}

/// Deals boards and works out the actions. Gives what was asked, which must hold no repeat.
fn questions(text: &str) -> Result<Vec<Question>, Error> {
    let solver = Arc::new(ByPoints::default());
    let script: Script = text.parse()?;
    let mut answers = Answers::new(solver.clone());
    answers.expect(&script.conditions)?;
    answers.expect(&script.observed())?;
    let dealer = Dealer::with_conditions([None; 4], &script.conditions)?;
    let observer = Evaluator::new(&script.observed())?;

    let without_solver = text.replace("tricks(south, spades)", "(hcp(south) / 3)");
    let plain: Script = without_solver.replace("tricks(west, clubs)", "(hcp(west) / 3)").parse()?;
    let tests = Evaluator::new(&plain.conditions)?;
    let actions = Evaluator::new(&plain.observed())?;
    for number in 1..=50 {
        let rng = &mut Seed::from(1).rng(number);
        let deal = dealer.deal_with(rng, &mut answers)?;
        assert!(!tests.values(&deal).contains(&0), "{text}");
        assert_eq!(
            observer.values_with(&deal, rng, &mut answers)?,
            actions.values(&deal),
            "{text}"
        );
    }
    let asked = solver.0.lock().unwrap().clone();
    let mut subjects =
        asked.iter().map(|question| (question.deal, question.declarer, question.strain));
    assert!(subjects.all_unique(), "{text}");
    Ok(asked)
}

#[test]
fn one_threshold_is_asked_as_yes_or_no_and_anything_more_as_a_count() {
    for (text, least) in [
        ("tricks(south, spades) >= 4", Some(4)),
        ("3 < tricks(south, spades)", Some(4)),
        ("not (tricks(south, spades) <= 3)", Some(4)),
        ("t = tricks(south, spades)  t > 3  action average 100 * (t >= 4)", Some(4)),
        ("t = tricks(south, spades)  t > 3  action average t", None),
        ("t = tricks(south, spades)  t > 3 and t < 6", None),
        ("tricks(south, spades) == 4", None),
        ("imps(score(nv, x1S, tricks(south, spades)) + 200) > 0", None),
        ("tricks(south, spades) > tricks(west, clubs)", None),
    ] {
        let asked = questions(text).unwrap();
        assert!(
            asked.len() >= 50 && asked.iter().all(|question| question.least == least),
            "{text}"
        );
    }
}

#[test]
fn a_deal_is_solved_only_if_the_cards_leave_a_doubt() {
    for text in [
        "tricks(south, spades) > 3 and aces(north) == 1",
        "tricks(south, spades) > 3 or aces(north) != 1",
        "aces(north) == 1 ? tricks(south, spades) > 3 : 1",
        "tricks(south, spades) > 3 and tricks(west, clubs) > 3 and aces(north) == 1",
        "action average aces(north) == 1 ? tricks(south, spades) : 0",
    ] {
        let aces = Evaluator::new(&[Script::default().expression("aces(north)").unwrap()]).unwrap();
        let asked = questions(text).unwrap();
        assert!(!asked.is_empty(), "{text}");
        assert!(asked.iter().all(|question| aces.values(&question.deal) == [1]), "{text}");
    }
    let asked = questions("tricks(south, spades) > 3 and tricks(west, clubs) > 3").unwrap();
    for question in asked {
        assert!(question.declarer == Seat::South || points(question.deal.hand(Seat::South)) >= 12);
    }
}

#[test]
fn tricks_that_never_come_are_given_up_or_refused() {
    for (text, kind) in [
        ("tricks(south, spades) == 13", ErrorKind::Limit),
        ("tricks(south, spades) > 13", ErrorKind::Impossible),
        ("rnd(tricks(south, spades)) > 1", ErrorKind::Invalid),
    ] {
        assert_eq!(questions(text).unwrap_err().kind(), kind, "{text}");
    }
}
