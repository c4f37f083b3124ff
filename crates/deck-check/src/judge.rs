//! Says when there are enough results, and what they come to.
//!
//! It looks at the tests after 200 results, 400, 800 and so on, and the first alarm settles the
//! verdict. Each look could be fooled by luck, so they share the one in a million: a hundredth for
//! each of nine early looks and for the runs with the true clock, and nine tenths for the last
//! look. After an alarm it takes more results only to name the mistake.

use std::time::Duration;

use deck_cli::{Failure, Progress, grouped};
use deck_core::fairness::{FALSE_ALARMS, Mistake, Test};

use crate::games::Game;
use crate::mistakes::{self, Needed};
use crate::stop::Stop;
use crate::stopwatch::Stopwatch;
use crate::tally::{Found, Tally};

const EARLY_LOOKS: [u64; 9] = [200, 400, 800, 1600, 3200, 6400, 12_800, 25_600, 51_200];
const EARLY_RISK: f64 = 0.01;
const LAST_RISK: f64 = 0.9;

/// A quick program goes on past what is enough, up to so many results or so long.
const AMPLE: Goal = Goal { results: 100_000, time: Duration::from_secs(2) };
/// A heat map in colour wants so many results, if they come in this time.
const FOR_A_PICTURE: Goal = Goal { results: 12_000, time: Duration::from_secs(10) };
/// The more results, the surer a name is. So none is sought before these have come, or this time.
const BEFORE_NAMING: Goal = Goal { results: 1600, time: Duration::from_secs(3) };
/// A name is sought for at least so many results, if they come in this time.
const FOR_NAMING: Goal = Goal { results: 12_800, time: Duration::from_secs(30) };
/// Naming a mistake can take so many times the results, and the time, that catching it took.
const NAMING_FACTOR: u32 = 16;

/// Every program is given this long.
const LEAST_TIME: Duration = Duration::from_secs(20);
/// It goes on for as long as enough results can be had within this time.
const MOST_TIME: Duration = Duration::from_secs(5 * 60);
/// The pace varies, so a program that is this much behind is still given its chance.
const SLACK: f64 = 1.25;
/// If fewer than one result in so many is new, more would show nothing more.
const STALE: u64 = 10;

/// So many results or so much time, whichever comes first.
#[derive(Clone, Copy)]
struct Goal {
    results: u64,
    time: Duration,
}

impl Goal {
    fn is_passed_by(self, progress: Goal) -> bool {
        progress.results >= self.results || progress.time >= self.time
    }
}

/// Who decides how many results are tested.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sample {
    Chosen(u64),
    AsNeeded { wants_picture: bool },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    NoBiasFound,
    Biased,
    Repeats,
    TooFew,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::NoBiasFound => "no-bias-found",
            Verdict::Biased => "biased",
            Verdict::Repeats => "repeats",
            Verdict::TooFew => "too-few",
        }
    }
}

/// A verdict on results that were all legal, and its evidence.
pub(crate) struct Judgement<G: Game> {
    pub verdict: Verdict,
    pub mistake: Option<Mistake>,
    pub results: u64,
    pub different: u64,
    /// Whether any repeats came in a set order, as they do from a fixed seed or from a clock.
    pub repeats_in_order: bool,
    pub first: G::Result,
    pub found: Found<G::Event>,
    /// The repeats among runs with the true clock, if there were too many.
    pub clock: Option<Test<G::Event>>,
    /// The classic mistakes that take more results than were tested.
    pub unseen: Vec<Needed>,
    /// Each file's name, with the number of results before it.
    pub files: Vec<(String, u64)>,
}

impl<G: Game> Judgement<G> {
    /// Whether anything was found in how the results follow each other, which is the seed's doing.
    pub fn blames_seed(&self) -> bool {
        self.found.glut.is_some()
            || self.clock.is_some()
            || (self.is_dependent() && self.mistake.is_none())
    }

    /// Whether the strongest sign of bias is in the order of the results. Uneven dealing makes a
    /// small game repeat more too, so the test of repeats counts only if no other has failed.
    fn is_dependent(&self) -> bool {
        let findings = &self.found.findings;
        let strongest = findings
            .tests
            .iter()
            .filter(|test| test.name != "repeats" && test.p_value < FALSE_ALARMS)
            .min_by(|left, right| left.p_value.total_cmp(&right.p_value));
        match strongest {
            Some(test) => ["dependence", "reshuffling"].contains(&test.name),
            None => findings.is_biased(),
        }
    }
}

/// An early look that found bias, and the search for the mistake that follows it.
struct Alarm<E> {
    found: Found<E>,
    /// When the search is given up.
    limit: Goal,
    /// After how many results it is next tried.
    next_try: u64,
    mistake: Option<Mistake>,
}

pub(crate) struct Judge<'a, G: Game> {
    game: &'a G,
    sample: Sample,
    stopwatch: Stopwatch,
    /// The point from which the pace is measured. That leaves out a program's slow start.
    pace_from: Goal,
    tally: Option<Tally<'a, G>>,
    needed: Vec<Needed>,
    enough: u64,
    alarm: Option<Alarm<G::Event>>,
    files: Vec<(String, u64)>,
}

impl<'a, G: Game> Judge<'a, G> {
    pub fn new(game: &'a G, sample: Sample) -> Self {
        Judge {
            game,
            sample,
            stopwatch: Stopwatch::start(),
            pace_from: Goal { results: 0, time: Duration::ZERO },
            tally: None,
            needed: Vec::new(),
            enough: 0,
            alarm: None,
            files: Vec::new(),
        }
    }

    pub fn results(&self) -> u64 {
        self.tally.as_ref().map_or(0, |tally| tally.results)
    }

    pub fn begin_file(&mut self, name: &str) {
        self.files.push((name.into(), self.results()));
    }

    /// Adds a result, and says [`Stop::Enough`] if no more are wanted.
    pub fn add(&mut self, result: G::Result) -> Result<(), Stop> {
        let number = self.results() + 1;
        if let Err(error) = self.count(result) {
            let problem = format!("result {}: {error}", grouped(number));
            return Err(Stop::Failed(Failure::Failed(problem)));
        }
        Progress::advance(1);
        let is_enough = match self.sample {
            Sample::Chosen(count) => number == count,
            Sample::AsNeeded { wants_picture } => self.is_enough(wants_picture),
        };
        if is_enough { Err(Stop::Enough) } else { Ok(()) }
    }

    fn count(&mut self, result: G::Result) -> Result<(), deck_core::Error> {
        if let Some(tally) = &mut self.tally {
            return tally.add(result);
        }
        let tally = self.tally.insert(Tally::new(self.game, &result)?);
        self.needed = self.game.needed(&result);
        self.enough = mistakes::enough(&self.needed);
        tally.add(result)
    }

    fn is_enough(&mut self, wants_picture: bool) -> bool {
        let now = Goal { results: self.results(), time: self.stopwatch.elapsed() };
        if self.alarm.is_none() && EARLY_LOOKS.contains(&now.results) && self.look_early(now) {
            return true;
        }
        if wants_picture && !FOR_A_PICTURE.is_passed_by(now) {
            return false;
        }
        if self.alarm.is_some() {
            self.is_done_naming(now)
        } else if now.results >= self.enough {
            AMPLE.is_passed_by(now)
        } else {
            self.is_too_slow(now)
        }
    }

    /// Raises the alarm if there is bias. It says whether hardly any result is new any more.
    fn look_early(&mut self, now: Goal) -> bool {
        let Some(tally) = &self.tally else { return false };
        let found = tally.look(EARLY_RISK, true);
        let is_stale = found.glut.is_some() && STALE * tally.different() < now.results;
        if found.findings.is_biased() {
            let limit = Goal {
                results: FOR_NAMING.results.max(now.results * u64::from(NAMING_FACTOR)),
                time: (now.time * NAMING_FACTOR).clamp(FOR_NAMING.time, MOST_TIME),
            };
            self.alarm = Some(Alarm { found, limit, next_try: now.results, mistake: None });
        }
        is_stale
    }

    fn is_done_naming(&mut self, now: Goal) -> bool {
        let (Some(tally), Some(alarm)) = (&self.tally, &mut self.alarm) else { return false };
        if now.results >= alarm.next_try && BEFORE_NAMING.is_passed_by(now) {
            alarm.mistake = tally.mistake(&alarm.found);
            alarm.next_try = now.results + now.results / 2;
        }
        alarm.mistake.is_some() || alarm.limit.is_passed_by(now)
    }

    /// Whether, at its present pace, the program will not give enough results in time.
    fn is_too_slow(&mut self, now: Goal) -> bool {
        if now.time < LEAST_TIME / 2 {
            self.pace_from = now;
        }
        if now.time < LEAST_TIME {
            return false;
        }
        let results = (now.results - self.pace_from.results) as f64;
        let pace = results / (now.time - self.pace_from.time).as_secs_f64();
        let to_come = pace * MOST_TIME.saturating_sub(now.time).as_secs_f64();
        now.results as f64 + SLACK * to_come < self.enough as f64
    }

    /// `by_clock` has the results of some runs with the true clock.
    pub fn verdict(self, by_clock: Option<Vec<G::Result>>) -> Judgement<G> {
        let tally = self.tally.expect("a source with no result is not understood");
        let is_ours = matches!(self.sample, Sample::AsNeeded { .. });
        let risk = if is_ours || by_clock.is_some() { LAST_RISK } else { 1.0 };
        let mut found = tally.look(risk, is_ours);
        let mut mistake = None;
        if let Some(alarm) = self.alarm {
            // The alarm has settled the verdict. The later results only tell it more exactly.
            mistake = alarm.mistake;
            if !found.findings.is_biased() {
                found = alarm.found;
            }
        }
        let mistake = mistake.or_else(|| tally.mistake(&found));
        let clock = by_clock.and_then(|results| repeats_among(self.game, results));

        let tested = if found.glut.is_some() { tally.different() } else { tally.results };
        // A new pack looks biased by itself, but its fault is that it comes every time.
        let verdict = if found.findings.is_biased() && mistake != Some(Mistake::NotShuffled) {
            Verdict::Biased
        } else if found.glut.is_some() || clock.is_some() {
            Verdict::Repeats
        } else if is_ours && tested < self.enough {
            Verdict::TooFew
        } else {
            Verdict::NoBiasFound
        };
        Judgement {
            verdict,
            mistake,
            results: tally.results,
            different: tally.different(),
            repeats_in_order: tally.repeats_in_order(),
            first: tally.first,
            found,
            clock,
            unseen: self.needed.into_iter().filter(|needed| needed.results > tested).collect(),
            files: self.files,
        }
    }
}

/// The test of repeats, if these few results have far too many.
fn repeats_among<G: Game>(game: &G, results: Vec<G::Result>) -> Option<Test<G::Event>> {
    let mut tally = Tally::new(game, results.first()?).ok()?;
    for result in results {
        tally.add(result).ok()?;
    }
    tally.look(EARLY_RISK, false).glut
}
