//! How often an event happened, beside how often it should.

/// How often an event happened, beside how often it should. `E` is the game's list of events.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share<E> {
    /// What was watched for.
    pub event: E,
    /// How often it happened.
    pub hits: u64,
    /// How often it could have.
    pub trials: u64,
    /// Its exact probability, if the source is fair.
    pub chance: f64,
}

impl<E> Share<E> {
    /// An event that had so many `hits` in so many `trials`.
    pub fn new(event: E, hits: u64, trials: u64, chance: f64) -> Share<E> {
        Share { event, hits, trials, chance }
    }

    /// The part of the trials in which the event happened.
    pub fn observed(&self) -> f64 {
        self.hits as f64 / self.trials.max(1) as f64
    }

    /// How far the count is above its mean, or below if negative, in about standard deviations.
    /// It is the root of the likelihood-ratio statistic, which suits small counts too.
    pub fn surprise(&self) -> f64 {
        let trials = self.trials as f64;
        let of_hits = ln_likelihood_ratio(self.hits, trials * self.chance);
        let of_misses =
            ln_likelihood_ratio(self.trials - self.hits, trials * (1.0 - self.chance).max(0.0));
        let size = (2.0 * (of_hits + of_misses)).max(0.0).sqrt();
        size.copysign(self.observed() - self.chance)
    }

    /// The same counts, for the event as `convert` puts it.
    pub(crate) fn map_event<F>(self, convert: impl Fn(E) -> F) -> Share<F> {
        Share::new(convert(self.event), self.hits, self.trials, self.chance)
    }
}

/// One outcome's term of the statistic, when it came `count` times and so many were `due`.
fn ln_likelihood_ratio(count: u64, due: f64) -> f64 {
    if count == 0 { 0.0 } else { count as f64 * (count as f64 / due).ln() }
}
