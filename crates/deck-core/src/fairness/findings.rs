//! What a whole battery of tests found, as data. `E` is the game's list of events.

use super::family::Family;
use super::share::Share;
use super::test::{Evidence, FALSE_ALARMS, Test};

/// What a battery of tests found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Findings<E> {
    /// How many results were tested.
    pub results: u64,
    /// The tests that were run, the plainest first.
    pub tests: Vec<Test<E>>,
    /// The names of the tests whose fair chances could not be known.
    pub not_run: Vec<&'static str>,
    /// Where things fell, row by row, for a heat map. It is empty if the chances are unknown.
    pub map: Vec<Vec<Share<E>>>,
    /// How large a bias could have shown: an event of the first test, with the fewest hits that
    /// would be called too many. There is none if the results are too few for that.
    pub reach: Option<Share<E>>,
}

impl<E: Copy> Findings<E> {
    /// Runs a battery, and allows for the number of its tests.
    pub(crate) fn new(
        results: u64,
        families: Vec<Family<E>>,
        repeats: Option<Test<E>>,
    ) -> Findings<E> {
        let mut tests: Vec<_> = families.iter().filter_map(Family::test).chain(repeats).collect();
        let battery = tests.len() as f64;
        for test in &mut tests {
            test.p_value = (test.p_value * battery).min(1.0);
        }
        let first_run = families.iter().find(|family| !family.is_empty());
        let reach = first_run.and_then(|family| family.reach(FALSE_ALARMS / battery));
        Findings { results, tests, not_run: Vec::new(), map: Vec::new(), reach }
    }
}

impl<E> Findings<E> {
    /// The smallest p-value of any test.
    pub fn p_value(&self) -> f64 {
        self.tests.iter().map(|test| test.p_value).fold(1.0, f64::min)
    }

    /// The p-value of the test with this name, or 1 if it was not run.
    pub(crate) fn p_value_of(&self, name: &str) -> f64 {
        self.tests.iter().find(|test| test.name == name).map_or(1.0, |test| test.p_value)
    }

    /// The findings of a look that may raise only this `part` of all the false alarms. Whoever
    /// looks again and again, and stops at the first alarm, must share them out among the looks.
    pub fn risking(mut self, part: f64) -> Findings<E> {
        for test in &mut self.tests {
            test.p_value = (test.p_value / part).min(1.0);
        }
        self
    }

    /// Whether a p-value is below [`FALSE_ALARMS`]. If none is, the source may still be biased.
    pub fn is_biased(&self) -> bool {
        self.p_value() < FALSE_ALARMS
    }

    /// The test with the smallest p-value. But a glut of repeats upsets every other test, so
    /// then it is that one.
    pub fn strongest(&self) -> Option<&Test<E>> {
        for test in &self.tests {
            let is_glut = matches!(test.evidence, Evidence::Repeats(repeats) if repeats.is_glut());
            if is_glut && test.p_value < FALSE_ALARMS {
                return Some(test);
            }
        }
        self.tests.iter().min_by(|left, right| left.p_value.total_cmp(&right.p_value))
    }

    /// The same findings, with each event as `convert` puts it.
    pub(crate) fn map_events<F>(self, convert: impl Fn(E) -> F) -> Findings<F> {
        let mut map = Vec::new();
        for row in self.map {
            map.push(row.into_iter().map(|share| share.map_event(&convert)).collect());
        }
        Findings {
            results: self.results,
            tests: self.tests.into_iter().map(|test| test.map_event(&convert)).collect(),
            not_run: self.not_run,
            map,
            reach: self.reach.map(|share| share.map_event(&convert)),
        }
    }
}
