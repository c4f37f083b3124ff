//! One test's result, as data. `E` is the game's list of events.

use super::share::Share;

/// The p-value below which a source is called biased. A fair one is accused no more often.
pub const FALSE_ALARMS: f64 = 1e-6;

/// One test of a battery.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Test<E> {
    /// Its name, such as `holders`.
    pub name: &'static str,
    /// A fair source gives a value this small, in any test of the battery, at most this often.
    pub p_value: f64,
    /// What it saw.
    pub evidence: Evidence<E>,
}

/// The most surprising thing that a test saw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence<E> {
    /// One event came too often or too seldom.
    Share(Share<E>),
    /// Many events were each a little out, and this one most.
    Spread(Share<E>),
    /// Whole results came again.
    Repeats(Repeats),
}

impl<E> Test<E> {
    /// The same test, with its event as `convert` puts it.
    pub(super) fn map_event<F>(self, convert: impl Fn(E) -> F) -> Test<F> {
        let evidence = match self.evidence {
            Evidence::Share(share) => Evidence::Share(share.map_event(convert)),
            Evidence::Spread(share) => Evidence::Spread(share.map_event(convert)),
            Evidence::Repeats(repeats) => Evidence::Repeats(repeats),
        };
        Test { name: self.name, p_value: self.p_value, evidence }
    }
}

/// How many results were the same as an earlier one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Repeats {
    /// How many results were compared: the first 1,500,000 at most.
    pub results: u64,
    /// How many of them had come before.
    pub repeats: u64,
    /// How many a fair source gives on average, or at most if its outcomes cannot be counted.
    pub expected: f64,
    /// The first result to come again, and then its repeat, counted from 1.
    pub first: Option<[u64; 2]>,
}

impl Repeats {
    /// Whether there are so many that the source seems to have few results to choose from: over
    /// twice the repeats that are due, or under half the different results.
    pub fn is_glut(&self) -> bool {
        let different = (self.results - self.repeats) as f64;
        let different_due = self.results as f64 - self.expected;
        self.repeats as f64 > 2.0 * self.expected || 2.0 * different < different_due
    }

    /// About how many equally likely results would give this many repeats.
    pub fn pool(&self) -> f64 {
        let different = (self.results - self.repeats) as f64;
        let mut pool = different.max(1.0);
        // Grow the pool until so many draws from it would show as many different results.
        while -pool * (-(self.results as f64) / pool).exp_m1() < different - 0.1 {
            pool *= 1.01;
        }
        pool
    }
}
