//! A game's battery, fed with all the results and again with only the different ones.
//!
//! A poor seed makes results repeat, which upsets every other test. So the shuffle is then judged
//! on the different results alone. But a poor shuffle can make results repeat too, and then the
//! seed must not be blamed.

use std::collections::hash_map::Entry;

use deck_core::Error;
use deck_core::fairness::{Evidence, FALSE_ALARMS, Findings, Mistake, Repeats, Test};
use rustc_hash::FxHashMap;

use crate::games::Game;

/// How many results are kept, to be tested again when a first one repeats.
const MOST_KEPT: usize = 20_000;
/// How many results are remembered by their fingerprints.
const MOST_REMEMBERED: usize = 1_500_000;
/// Half the seeds that 32 bits hold, as with C's `srand`.
const SEEDS: f64 = (1u64 << 31) as f64;
/// In fewer results than this, even one repeat is too unlikely for a 32-bit seed to explain.
const FEWEST_TO_EXCUSE: u64 = 200;
/// Repeats that are rarer than one in so many results are too few to upset the other tests.
const HARMLESS_RARITY: u64 = 1000;
/// A game is small if a fair source repeats in more than this part of the results.
const SMALL_GAME: f64 = 0.1;
/// Repeats come in a set order if more than this part of them can be foreseen. Among results that
/// come by chance, even if there are only two, no more than a half can.
const SET_ORDER: f64 = 0.6;

pub(crate) struct Tally<'a, G: Game> {
    game: &'a G,
    pub first: G::Result,
    pub results: u64,
    history: History,
    all: G::Battery,
    /// The first results, until one repeats.
    kept: Vec<G::Result>,
    /// The battery of the different results, from the first repeat on.
    without_repeats: Option<G::Battery>,
    /// Whether that battery lacks some, because the first repeat came late.
    has_gap: bool,
}

/// What the tests found.
pub(crate) struct Found<E> {
    /// Without the test of repeats, if that found far too many.
    pub findings: Findings<E>,
    /// That test, if it did and the shuffle is not the cause.
    pub glut: Option<Test<E>>,
    /// Whether there are far too many repeats, which come from the shuffle and not from the seed.
    pub shuffle_repeats: bool,
    /// A few repeats, which a seed of 32 bits would explain.
    pub excused: Option<Repeats>,
}

impl<'a, G: Game> Tally<'a, G> {
    /// A tally for results like the `first`, which is still to be added.
    pub fn new(game: &'a G, first: &G::Result) -> Result<Self, Error> {
        Ok(Tally {
            game,
            first: first.clone(),
            results: 0,
            history: History::default(),
            all: game.battery(first)?,
            kept: Vec::new(),
            without_repeats: None,
            has_gap: false,
        })
    }

    pub fn add(&mut self, result: G::Result) -> Result<(), Error> {
        let fingerprint = self.game.add(&mut self.all, &self.first, &result)?;
        let is_new = self.history.add(fingerprint);
        self.results += 1;
        if let Some(battery) = &mut self.without_repeats {
            if is_new {
                self.game.add(battery, &self.first, &result)?;
            }
        } else if !is_new {
            let mut battery = self.game.battery(&self.first)?;
            for kept in std::mem::take(&mut self.kept) {
                self.game.add(&mut battery, &self.first, &kept)?;
            }
            self.without_repeats = Some(battery);
        } else if self.kept.len() < MOST_KEPT {
            self.kept.push(result);
        } else {
            self.has_gap = true;
        }
        Ok(())
    }

    /// How many of the results were different.
    pub fn different(&self) -> u64 {
        self.results - self.history.repeats
    }

    /// Whether the repeats come in a set order, as they do from a fixed seed or from a clock.
    pub fn repeats_in_order(&self) -> bool {
        self.history.foreseen as f64 > SET_ORDER * self.history.could_be_foreseen as f64
    }

    /// Takes a look that may raise this `part` of all the false alarms. If it `is_lenient`, the
    /// repeats of a 32-bit seed are excused: they come by luck, and a mark should not.
    pub fn look(&self, part: f64, is_lenient: bool) -> Found<G::Event> {
        let of_all = self.game.findings(&self.all).risking(part);
        let Some((test, repeats)) = glut(&of_all) else {
            return Found { findings: of_all, glut: None, shuffle_repeats: false, excused: None };
        };
        let of_all = without(of_all, test.name);
        let of_different = match self.battery_of_different() {
            Some(battery) => without(self.game.findings(battery).risking(part), test.name),
            None => of_all.clone(),
        };

        // A small game's different results are soon all that there are, and so show no bias.
        let is_small_game = repeats.expected > SMALL_GAME * repeats.results as f64;
        let is_biased = of_all.is_biased() && (is_small_game || of_different.is_biased());
        if is_biased && !self.repeats_in_order() {
            return Found { findings: of_all, glut: None, shuffle_repeats: true, excused: None };
        }
        let mut found =
            Found { findings: of_different, glut: None, shuffle_repeats: false, excused: None };
        if is_lenient && suits_a_32_bit_seed(repeats) {
            found.excused = Some(repeats);
        } else {
            found.glut = Some(test);
        }
        found
    }

    /// Even one repeat may fail a test of dependence. But if the battery without repeats has a gap,
    /// it is used only if they are common.
    fn battery_of_different(&self) -> Option<&G::Battery> {
        let are_common = HARMLESS_RARITY * self.history.repeats > self.results;
        self.without_repeats.as_ref().filter(|_| are_common || !self.has_gap)
    }

    /// The classic mistake that accounts for what a look `found`, if there is one.
    pub fn mistake(&self, found: &Found<G::Event>) -> Option<Mistake> {
        // This comes first, since a new pack is so unlikely a deal that it alone looks biased.
        let never_changes = found.glut.is_some() && self.different() == 1;
        if never_changes && self.game.is_unshuffled(&self.all, &self.first) {
            return Some(Mistake::NotShuffled);
        }
        if found.findings.is_biased() {
            let battery = found.glut.and(self.battery_of_different()).unwrap_or(&self.all);
            return self.game.mistake(battery);
        }
        None
    }
}

/// The test of repeats, if it found far too many.
fn glut<E: Copy>(findings: &Findings<E>) -> Option<(Test<E>, Repeats)> {
    for test in &findings.tests {
        if let Evidence::Repeats(repeats) = test.evidence
            && repeats.is_glut()
            && test.p_value < FALSE_ALARMS
        {
            return Some((*test, repeats));
        }
    }
    None
}

fn without<E>(mut findings: Findings<E>, name: &str) -> Findings<E> {
    findings.tests.retain(|test| test.name != name);
    findings
}

/// Whether there are at most a few times the repeats that such a seed gives on average.
fn suits_a_32_bit_seed(repeats: Repeats) -> bool {
    let results = repeats.results as f64;
    let most = 2.0 + 2.0 * results * results / SEEDS;
    repeats.results >= FEWEST_TO_EXCUSE && repeats.repeats as f64 <= most
}

/// Which results have come, and in what order. Each is known by its fingerprint.
#[derive(Default)]
struct History {
    /// Each result, with the one that last came after it.
    successors: FxHashMap<u64, Option<u64>>,
    last: Option<u64>,
    repeats: u64,
    /// How many repeats came after a result that had been followed before, or after themselves.
    could_be_foreseen: u64,
    /// How many of those were what followed it the last time, or else were itself again.
    foreseen: u64,
}

impl History {
    /// Adds a result, and says whether it is new.
    fn add(&mut self, result: u64) -> bool {
        let before = self.last.replace(result);
        let successor = before.and_then(|before| self.successors.get_mut(&before));
        let came_last_time = successor.and_then(|successor| successor.replace(result));

        let has_room = self.successors.len() < MOST_REMEMBERED;
        if let Entry::Vacant(new) = self.successors.entry(result) {
            if has_room {
                new.insert(None);
            }
            return true;
        }
        self.repeats += 1;
        if came_last_time.is_some() || before == Some(result) {
            self.could_be_foreseen += 1;
            self.foreseen += u64::from(came_last_time.or(before) == Some(result));
        }
        false
    }
}
