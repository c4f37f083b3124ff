//! Decides which runs of a program are evidence, so that the verdict is on the program and never
//! on our way of running it.
//!
//! Most results come from quick runs: a launcher, a false clock, no pauses, several at once. They
//! are trusted to show a biased shuffle, and nothing else. A crash, a hang, a broken rule or a
//! repeat must show again in true runs, each a process of its own with the true clock. If it does
//! not, the quick runs are thrown away, and the verdict comes from true runs alone. The seed is
//! always judged in true runs.

use std::collections::HashSet;
use std::io::Read;
use std::time::Duration;

use deck_cli::Failure;
use itertools::Itertools;

use crate::games::Game;
use crate::judge::{Judge, Judgement, Sample, Verdict};
use crate::program::{Clock, Fault, Program};
use crate::reading::Reading;
use crate::runs::{Plan, read_runs};
use crate::stop::{Misread, Sink, Stop};
use crate::stopwatch::Stopwatch;

/// So many quick runs show whether a launcher suits, and whether one run prints all that is wanted.
const RUNS_ALONE: usize = 3;
/// So many true runs are enough to show a fault that comes nearly every time.
const FEW_RUNS: usize = 8;
/// If any of those repeat, so many more are made, since a small game repeats by luck too.
const MORE_RUNS: usize = 16;
/// The runs that judge the seed begin this far apart, like those of students who start together.
/// A clock that counts seconds then repeats on any machine, and one that counts milliseconds does not.
const GAP_FOR_THE_SEED: Duration = Duration::from_millis(30);
/// Other true runs are only kept from sharing a millisecond.
const LEAST_GAP: Duration = Duration::from_millis(2);
/// A seed from the clock gives one new result a second. This many runs, this far apart, look for
/// a fault among a minute of them.
const RUNS_IN_A_MINUTE: usize = 120;
const HALF_A_SECOND: Duration = Duration::from_millis(500);
/// Outputs are taken to be the same if so many of their first bytes are.
const BYTES_COMPARED: u64 = 64 << 10;
/// True runs make the pauses that quick ones skip, so they are given at least this long.
const TIME_FOR_PAUSES: Duration = Duration::from_secs(120);
/// After a crash, quick runs go on for this long at most, to see whether there is bias too.
const TIME_AFTER_A_CRASH: Duration = Duration::from_secs(20);

/// What the runs of a program come to.
pub(crate) enum Finding<G: Game> {
    /// Its results were tested. If they are biased, it may also have a fault in some runs.
    Judged(Box<Judgement<G>>, Option<Fault>),
    /// It went wrong after so many results.
    Failed(Trouble, u64),
}

/// What can go wrong in a single run.
pub(crate) enum Trouble {
    Misread(Misread),
    Fault(Fault),
}

impl Trouble {
    /// The name of its verdict. Two troubles with the same name confirm each other.
    fn verdict(&self) -> &'static str {
        match self {
            Trouble::Misread(misread) if misread.problem.is_illegal() => "illegal",
            Trouble::Misread(_) => "unreadable",
            Trouble::Fault(fault) => fault.verdict(),
        }
    }

    /// The trouble that stopped a reading, unless it had only had enough.
    fn of(stop: Stop) -> Option<Trouble> {
        match stop {
            Stop::Enough => None,
            Stop::Misread(misread) => Some(Trouble::Misread(misread)),
            Stop::Fault(fault) => Some(Trouble::Fault(fault)),
            Stop::Failed(Failure::Failed(cause)) => Some(Trouble::Fault(Fault::Unreadable(cause))),
            Stop::Failed(_) => Some(Trouble::Fault(Fault::Unreadable(String::new()))),
        }
    }
}

/// One program, and how the user asked for it to be checked.
pub(crate) struct Examiner<'a, G: Game> {
    pub game: &'a G,
    pub program: &'a Program,
    pub sample: Sample,
    pub timeout: Duration,
    pub threads: usize,
    /// Each series of runs is read afresh, so that it owes nothing to any other.
    pub new_reading: &'a dyn Fn() -> Reading<'a, G>,
}

/// What one series of runs gave.
struct Evidence<'a, G: Game> {
    reading: Reading<'a, G>,
    judge: Judge<'a, G>,
    trouble: Option<Trouble>,
}

impl<G: Game> Evidence<'_, G> {
    fn verdict_of_trouble(&self) -> Option<&'static str> {
        self.trouble.as_ref().map(Trouble::verdict)
    }

    /// This evidence if the `truth` has the same trouble, or else the `truth`.
    fn unless_refuted_by(self, truth: Self) -> Self {
        match truth.trouble {
            Some(trouble) if self.verdict_of_trouble() == Some(trouble.verdict()) => {
                self.confirmed_by(trouble)
            }
            _ => truth,
        }
    }

    /// What the program is blamed for is shown from the true run. Why its output cannot be read
    /// is better told from the many quick ones.
    fn confirmed_by(mut self, trouble: Trouble) -> Self {
        if trouble.verdict() != "unreadable" {
            self.trouble = Some(trouble);
        }
        self
    }
}

impl<'a, G: Game> Examiner<'a, G> {
    pub fn examine(&self) -> Finding<G> {
        let quick = self.gather(self.quick_plan());
        if self.program.is_built()
            && let Some(suspicion) = quick.verdict_of_trouble()
        {
            return self.conclude(self.confirm(suspicion, quick));
        }
        let finding = self.conclude(quick);
        if self.is_in_doubt(&finding) {
            return self.conclude(self.gather(self.true_plan()));
        }
        finding
    }

    fn quick_plan(&self) -> Plan {
        Plan {
            clock: Clock::Varied,
            workers: self.threads,
            runs_alone: RUNS_ALONE,
            gap: Duration::ZERO,
            most_runs: usize::MAX,
            timeout: self.timeout,
        }
    }

    /// One true run after another.
    fn true_plan(&self) -> Plan {
        Plan {
            clock: Clock::True,
            workers: 1,
            runs_alone: 0,
            gap: LEAST_GAP,
            most_runs: usize::MAX,
            timeout: self.timeout.max(TIME_FOR_PAUSES),
        }
    }

    /// True runs that overlap. A pause after seeding would hide a clock from runs that take turns.
    fn plan_for_the_seed(&self, runs: usize) -> Plan {
        Plan { workers: FEW_RUNS, gap: GAP_FOR_THE_SEED, most_runs: runs, ..self.true_plan() }
    }

    fn gather(&self, plan: Plan) -> Evidence<'a, G> {
        let mut reading = (self.new_reading)();
        let mut judge = Judge::new(self.game, self.sample);
        let trouble = self.read(plan, &mut reading, &mut |result| judge.add(result));
        Evidence { reading, judge, trouble }
    }

    /// Reads runs until `put` has had enough, the plan's runs are made, or there is trouble.
    fn read(
        &self,
        plan: Plan,
        reading: &mut Reading<G>,
        put: &mut Sink<G::Result>,
    ) -> Option<Trouble> {
        let mut crashes = Crashes::default();
        let ending = read_runs(self.program, plan, &mut |run| match run {
            Ok(source) => {
                reading.read(source, put)?;
                crashes.count_good_run()
            }
            Err(fault @ Fault::Crashed { .. }) if plan.clock == Clock::Varied => {
                crashes.count(fault)
            }
            Err(fault) => Err(Stop::Fault(fault)),
        });
        // The reading may still be holding results back. An illegal one matters more than a fault.
        let stop = match ending {
            Ok(()) => reading.finish(put).err(),
            Err(Stop::Fault(fault)) => match reading.finish(put) {
                Err(Stop::Misread(misread)) if misread.problem.is_illegal() => {
                    Some(Stop::Misread(misread))
                }
                _ => Some(Stop::Fault(fault)),
            },
            Err(stop) => Some(stop),
        };
        let trouble = stop.and_then(Trouble::of);
        let is_illegal = trouble.as_ref().is_some_and(|trouble| trouble.verdict() == "illegal");
        match crashes.first {
            Some((crash, _)) if !is_illegal => Some(Trouble::Fault(crash)),
            _ => trouble,
        }
    }

    /// Looks in true runs for the trouble that the `quick` ones had, and gives the evidence that
    /// then stands: the quick runs if the trouble is confirmed, and otherwise true runs alone.
    fn confirm(&self, suspicion: &str, mut quick: Evidence<'a, G>) -> Evidence<'a, G> {
        let mut plan = self.true_plan();
        if suspicion == "timed-out" {
            plan.timeout = self.timeout;
        }
        let few = self.gather(Plan { most_runs: FEW_RUNS, ..plan });
        // A few runs may be too few to learn a layout from, but a fault needs no layout.
        if few.verdict_of_trouble() == Some(suspicion)
            || matches!(few.trouble, Some(Trouble::Fault(_)))
        {
            return quick.unless_refuted_by(few);
        }
        if self.true_outputs_repeat() {
            // Outputs that are all the same show no layout, so they are read with the quick runs'.
            let slow_plan = Plan { most_runs: RUNS_IN_A_MINUTE, gap: HALF_A_SECOND, ..plan };
            let stopwatch = Stopwatch::start();
            let trouble = self.read(slow_plan, &mut quick.reading, &mut |_| {
                if stopwatch.elapsed() < TIME_FOR_PAUSES { Ok(()) } else { Err(Stop::Enough) }
            });
            if let Some(trouble) = trouble.filter(|trouble| trouble.verdict() == suspicion) {
                return quick.confirmed_by(trouble);
            }
        }
        quick.unless_refuted_by(self.gather(plan))
    }

    /// Whether most true runs that begin together print just the same, as with a clock's seed.
    fn true_outputs_repeat(&self) -> bool {
        let mut outputs = HashSet::new();
        let ending = read_runs(self.program, self.plan_for_the_seed(FEW_RUNS), &mut |run| {
            let mut output = Vec::new();
            // An error here comes with a fault, which is given next.
            let _ = run.map_err(Stop::Fault)?.bytes.take(BYTES_COMPARED).read_to_end(&mut output);
            outputs.insert(output);
            Ok(())
        });
        ending.is_ok() && 2 * outputs.len() <= FEW_RUNS
    }

    /// Judges the seed, and comes to a finding.
    fn conclude(&self, evidence: Evidence<'a, G>) -> Finding<G> {
        let Evidence { mut reading, judge, mut trouble } = evidence;
        let results = judge.results();
        let mut repeats = None;
        if trouble.is_none() && self.program.is_built() {
            match self.repeats_by_seed(&mut reading) {
                Ok(found) => repeats = found,
                Err(found) => trouble = Some(found),
            }
        }
        match trouble {
            None => {
                let mut judgement = judge.verdict(repeats);
                // Where the clock could not be varied, the results come from seeds that follow each
                // other. Those look biased after any shuffle, unless a known mistake explains them.
                let all_repeat = judgement.clock.is_some() && judgement.found.glut.is_some();
                if all_repeat && judgement.mistake.is_none() {
                    judgement.verdict = Verdict::Repeats;
                }
                Finding::Judged(Box::new(judgement), None)
            }
            Some(Trouble::Fault(fault)) if results > 0 => {
                let judgement = judge.verdict(None);
                if judgement.verdict == Verdict::Biased && !judgement.blames_seed() {
                    Finding::Judged(Box::new(judgement), Some(fault))
                } else {
                    Finding::Failed(Trouble::Fault(fault), results)
                }
            }
            Some(trouble) => Finding::Failed(trouble, results),
        }
    }

    /// The first result of each of some true runs that begin together, if many of them repeat.
    /// On a busy machine two of them may share a millisecond, so a few repeats prove nothing.
    fn repeats_by_seed(&self, reading: &mut Reading<G>) -> Result<Option<Vec<G::Result>>, Trouble> {
        let mut results = self.first_results(FEW_RUNS, reading)?;
        if results.iter().all_unique() {
            return Ok(None);
        }
        results.extend(self.first_results(MORE_RUNS, reading)?);
        let repeats = results.len() - results.iter().unique().count();
        Ok(if 3 * repeats >= results.len() { Some(results) } else { None })
    }

    fn first_results(
        &self,
        runs: usize,
        reading: &mut Reading<G>,
    ) -> Result<Vec<G::Result>, Trouble> {
        let plan = self.plan_for_the_seed(runs);
        let mut results = Vec::new();
        let ending = read_runs(self.program, plan, &mut |run| {
            let ending = reading.read(run.map_err(Stop::Fault)?, &mut |result| {
                results.push(result);
                Err(Stop::Enough)
            });
            if let Err(Stop::Enough) = ending { Ok(()) } else { ending }
        });
        match ending.err().and_then(Trouble::of) {
            Some(trouble) => Err(trouble),
            None => Ok(results),
        }
    }

    /// Whether a finding from quick runs says something that true runs have not borne out.
    fn is_in_doubt(&self, finding: &Finding<G>) -> bool {
        let is_built = self.program.is_built();
        match finding {
            // All that we do to a command is to run it several times at once.
            Finding::Judged(judgement, _) => {
                let had_our_help = is_built || self.threads > 1;
                had_our_help && judgement.blames_seed() && judgement.clock.is_none()
            }
            // The true runs for the seed did not fit the layout that the quick ones had.
            Finding::Failed(Trouble::Misread(_), _) => is_built,
            Finding::Failed(Trouble::Fault(_), _) => false,
        }
    }
}

/// Counts the runs that crash, and says when it is no use going on.
#[derive(Default)]
struct Crashes {
    /// The first crash, and the time since it.
    first: Option<(Fault, Stopwatch)>,
    crashed_runs: usize,
    good_runs: usize,
}

impl Crashes {
    fn count(&mut self, crash: Fault) -> Result<(), Stop> {
        self.first.get_or_insert((crash, Stopwatch::start()));
        self.crashed_runs += 1;
        self.may_go_on()
    }

    fn count_good_run(&mut self) -> Result<(), Stop> {
        self.good_runs += 1;
        self.may_go_on()
    }

    fn may_go_on(&self) -> Result<(), Stop> {
        let Some((crash, stopwatch)) = &self.first else { return Ok(()) };
        let nearly_always_crashes =
            self.crashed_runs >= FEW_RUNS && self.crashed_runs > 3 * self.good_runs;
        if nearly_always_crashes || stopwatch.elapsed() > TIME_AFTER_A_CRASH {
            return Err(Stop::Fault(crash.clone()));
        }
        Ok(())
    }
}
