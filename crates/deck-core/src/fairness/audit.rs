use std::fmt;

use crate::Rng;

/// One question, put to a game's fair method and to its classic mistake.
///
/// It names one event beforehand, whose probability under a fair method is known. A method
/// shows only its answer to the question, so that a mistake can never deal a real result.
pub struct Audit {
    pub(crate) statistic: &'static str,
    pub(crate) outcomes: Vec<(String, f64)>,
    pub(crate) methods: [Method; 2],
}

/// A way to draw, reduced to an index into the audit's outcomes.
pub(crate) struct Method {
    name: &'static str,
    draw: Box<dyn Fn(&mut Rng) -> usize + Send + Sync>,
}

impl Method {
    pub fn new(
        name: &'static str,
        draw: impl Fn(&mut Rng) -> usize + Send + Sync + 'static,
    ) -> Method {
        Method { name, draw: Box::new(draw) }
    }
}

impl Audit {
    /// The event under test, such as `north has no clubs`.
    pub fn statistic(&self) -> &str {
        self.statistic
    }

    /// Each possible answer's label and fair probability. The first is the event under test.
    pub fn outcomes(&self) -> &[(String, f64)] {
        &self.outcomes
    }

    /// The names of the fair method and of the mistake.
    pub fn methods(&self) -> [&str; 2] {
        self.methods.each_ref().map(|method| method.name)
    }

    /// Draws once with each method, and gives their answers' places in [`Audit::outcomes`].
    pub fn trial(&self, rng: &mut Rng) -> [usize; 2] {
        self.methods.each_ref().map(|method| (method.draw)(rng))
    }
}

impl fmt::Debug for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audit").field("statistic", &self.statistic).finish_non_exhaustive()
    }
}
