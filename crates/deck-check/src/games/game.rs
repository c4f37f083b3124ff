//! What a check needs of a game.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use deck_cli::Style;
use deck_core::Error;
use deck_core::fairness::{Findings, Mistake, Share};
use deck_formats::lines::Encoding;

use crate::heat_map::HeatMap;
use crate::mistakes::Needed;
use crate::printed::{Learnt, Sample};
use crate::stop::{Sink, Source, Stop};
use crate::words::Nouns;

/// The formats in which a game's results are stored, which have a reader of their own.
pub(crate) trait Stored<T>: Sync {
    /// Whether a source that begins with these bytes is in one of them.
    fn recognises(&self, path: &Path, head: &[u8]) -> bool;

    fn read(
        &self,
        source: Source,
        encoding: Option<&'static Encoding>,
        put: &mut Sink<T>,
    ) -> Result<(), Stop>;
}

/// Several methods are given the `first` result, which says how all of them are written.
pub(crate) trait Game: Sync {
    /// One legal result.
    type Result: Clone + Eq + Hash;
    /// The tests, with their counts so far.
    type Battery;
    /// What those tests watch for.
    type Event: Copy + PartialEq;

    /// What the game's results are called.
    const NOUNS: Nouns;

    fn stored(&self) -> Option<&dyn Stored<Self::Result>> {
        None
    }

    /// The text that a line must hold to be read, if not every line is.
    fn wanted_lines(&self) -> Option<&str> {
        None
    }

    /// How the sample prints its results.
    fn learn(&self, sample: &Sample) -> Learnt<Self::Result>;

    /// The forms that are read, one to a line.
    fn forms(&self, style: Style) -> String;

    /// A battery with no results yet.
    fn battery(&self, first: &Self::Result) -> Result<Self::Battery, Error>;

    /// Adds a result, unless it is of another kind than the first. It gives a number that two
    /// results share if one repeats the other.
    fn add(
        &self,
        battery: &mut Self::Battery,
        first: &Self::Result,
        result: &Self::Result,
    ) -> Result<u64, Error>;

    fn findings(&self, battery: &Self::Battery) -> Findings<Self::Event>;

    /// The classic mistake that accounts for a bias, if just one does.
    fn mistake(&self, battery: &Self::Battery) -> Option<Mistake>;

    /// Whether a result is what a program gives if it leaves out the shuffle.
    fn is_unshuffled(&self, battery: &Self::Battery, result: &Self::Result) -> bool;

    /// How many such results it takes to catch each classic mistake.
    fn needed(&self, first: &Self::Result) -> Vec<Needed>;

    /// How a result was read, line by line.
    fn show(&self, first: &Self::Result, style: Style) -> Vec<String>;

    /// An event as a clause, such as `the kitty holds ♠3`.
    fn describe(&self, event: Self::Event, first: &Self::Result, style: Style) -> String;

    /// The findings' `map`, which is not empty, with its labels.
    fn heat_map(
        &self,
        map: &[Vec<Share<Self::Event>>],
        first: &Self::Result,
        style: Style,
    ) -> HeatMap;
}

/// A number that equal things share, and others hardly ever do.
pub(super) fn fingerprint(thing: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish()
}
