//! What the tests saw, in sentences.

use deck_cli::{Style, grouped};
use deck_core::fairness::{Evidence, FALSE_ALARMS, Repeats, Share, Test};
use itertools::Itertools;

use crate::games::Game;
use crate::judge::{Judgement, Verdict};
use crate::prose::capitalised;
use crate::words;

/// A p-value below this is worth a second look, though it proves nothing.
const DOUBTFUL: f64 = 0.001;

/// A judgement, and what it takes to speak of it.
pub(super) struct Tested<'a, G: Game> {
    pub game: &'a G,
    pub judgement: &'a Judgement<G>,
    pub style: Style,
}

impl<G: Game> Tested<'_, G> {
    /// The evidence for the verdict. The first sentence says the most.
    pub fn sentences(&self) -> Vec<String> {
        match self.judgement.verdict {
            Verdict::Biased => [self.of_bias(), self.of_repeats()].concat(),
            Verdict::Repeats => [self.of_repeats(), vec![self.apart_from_repeats()]].concat(),
            Verdict::NoBiasFound | Verdict::TooFew => self.of_what_could_hide(),
        }
    }

    /// Every test, with that of repeats last.
    pub fn tests(&self) -> Vec<&Test<G::Event>> {
        let mut tests = self.judgement.found.findings.tests.iter().collect_vec();
        if let Some(repeats) = self.test_of_repeats() {
            tests.retain(|test| test.name != repeats.name);
            tests.push(repeats);
        }
        tests
    }

    /// The test that found far too many repeats, unless the shuffle is their cause.
    pub fn test_of_repeats(&self) -> Option<&Test<G::Event>> {
        let Judgement { found, clock, .. } = self.judgement;
        found.glut.as_ref().or(clock.as_ref().filter(|_| !found.shuffle_repeats))
    }

    /// The failed test to speak of: one that can be pointed at in the map, or else the strongest.
    pub fn telling_test(&self) -> Option<&Test<G::Event>> {
        let findings = &self.judgement.found.findings;
        let mut failed = findings.tests.iter().filter(|test| test.p_value < FALSE_ALARMS);
        let in_the_map = failed.find(|test| self.cell_of(test).is_some());
        let in_the_map = in_the_map.filter(|test| matches!(test.evidence, Evidence::Share(_)));
        in_the_map.or(findings.strongest()).filter(|_| findings.is_biased())
    }

    /// The row and the column of the map that hold a test's event.
    pub fn cell_of(&self, test: &Test<G::Event>) -> Option<(usize, usize)> {
        let (Evidence::Share(share) | Evidence::Spread(share)) = test.evidence else { return None };
        for (row, cells) in self.judgement.found.findings.map.iter().enumerate() {
            if let Some(column) = cells.iter().position(|cell| cell.event == share.event) {
                return Some((row, column));
            }
        }
        None
    }

    fn of_bias(&self) -> Vec<String> {
        let style = self.style;
        let Some(test) = self.telling_test() else { return Vec::new() };
        let mut sentences = vec![self.evidence(test, style.say(G::NOUNS.fair))];
        if matches!(test.evidence, Evidence::Spread(_)) {
            sentences.push(style.say(words::SPREAD).into());
        }
        sentences.push(style.say(words::NOT_LUCK).into());
        if self.judgement.mistake.is_none() {
            sentences.push(style.say(words::NO_MISTAKE_FITS).into());
        }
        sentences
    }

    /// How many results came again, and the first that did.
    fn of_repeats(&self) -> Vec<String> {
        let style = self.style;
        let Some(test) = self.test_of_repeats() else { return Vec::new() };
        let Evidence::Repeats(repeats) = test.evidence else { return Vec::new() };
        if self.judgement.found.glut.is_none() {
            return vec![style.fill(words::CLOCK_REPEATS, [&repeats.repeats, &repeats.results])];
        }
        let mut sentences = vec![self.evidence(test, style.say(G::NOUNS.fair))];
        if let Some([earlier, later]) = repeats.first {
            let sentence =
                style.fill(words::FIRST_REPEAT, [&self.place(later), &self.place(earlier)]);
            sentences.push(capitalised(&sentence));
        }
        sentences
    }

    /// Where the result with this `number` is, such as `result 3 of 'monday.pbn'`.
    fn place(&self, number: u64) -> String {
        let files = &self.judgement.files;
        match files.iter().rfind(|(_, results_before)| *results_before < number) {
            Some((file, results_before)) if files.len() > 1 => {
                self.style.fill(words::RESULT_OF, [&grouped(number - results_before), file])
            }
            _ => self.style.fill(words::RESULT, [&grouped(number)]),
        }
    }

    fn apart_from_repeats(&self) -> String {
        let Judgement { unseen, different, .. } = self.judgement;
        let rest = if unseen.is_empty() { words::REST_IS_EVEN } else { words::REST_IS_FEW };
        self.style.fill(rest, [&self.results(*different)])
    }

    fn of_what_could_hide(&self) -> Vec<String> {
        let style = self.style;
        let Judgement { verdict, found, unseen, .. } = self.judgement;
        let mut sentences = Vec::new();
        if let Some(most) = unseen.iter().map(|needed| needed.results).max() {
            let mut mistakes = unseen.iter().map(|needed| style.say(needed.mistake));
            let mistakes = mistakes.join(style.say(words::SEMICOLON));
            sentences.push(style.fill(words::UNSEEN, [&mistakes, &self.results(most)]));
        }
        if *verdict == Verdict::TooFew {
            sentences.push(style.say(words::TIME_RAN_OUT).into());
        }
        sentences.push(match found.findings.reach {
            Some(reach) => {
                let [observed, chance] = percents(&reach);
                style.fill(words::REACH, [&self.describe(reach.event), &observed, &chance])
            }
            None => style.say(words::NO_REACH).into(),
        });
        if let Some(test) = found.findings.strongest().filter(|test| test.p_value < DOUBTFUL) {
            let evidence = self.evidence(test, style.say(words::CHANCE_ALONE));
            sentences.push(style.fill(words::WORTH_MORE, [&evidence]));
        }
        if let Some(excused) = found.excused {
            sentences.push(style.fill(words::WIDE_SEED, [&grouped(excused.repeats)]));
        }
        sentences
    }

    pub fn describe(&self, event: G::Event) -> String {
        self.game.describe(event, &self.judgement.first, self.style)
    }

    /// So many results, such as `200 deals`.
    pub fn results(&self, count: u64) -> String {
        if count == 1 {
            self.style.say(G::NOUNS.one).into()
        } else {
            self.style.fill(G::NOUNS.many, [&grouped(count)])
        }
    }

    /// What a test saw, beside what the `standard` gives.
    pub fn evidence(&self, test: &Test<G::Event>, standard: &str) -> String {
        let style = self.style;
        match test.evidence {
            Evidence::Share(share) | Evidence::Spread(share) => {
                // An event that compares a result with the one before has one trial fewer.
                let trials = match self.judgement.found.findings.results.checked_sub(share.trials) {
                    Some(0 | 1) => self.results(share.trials),
                    _ => style.fill(words::COMPARISONS, [&grouped(share.trials)]),
                };
                let event = self.describe(share.event);
                let [observed, chance] = percents(&share);
                let blanks: [&dyn std::fmt::Display; 5] =
                    [&event, &observed, &trials, &standard, &chance];
                capitalised(&style.fill(words::SHARE, blanks))
            }
            Evidence::Repeats(Repeats { results, repeats, expected, .. }) => {
                let expected = match expected {
                    ..0.01 => style.say(words::ALMOST_NONE).into(),
                    ..10.0 => format!("{expected:.2}"),
                    _ => grouped(expected.round()),
                };
                let results = self.results(results);
                style.fill(words::REPEATS, [&results, &grouped(repeats), &standard, &expected])
            }
        }
    }
}

/// The observed and the exact share, with enough digits to tell them apart.
fn percents<E>(share: &Share<E>) -> [String; 2] {
    let gap = 100.0 * (share.observed() - share.chance).abs();
    let digits = (1.0 - gap.log10().floor()).clamp(1.0, 4.0) as usize;
    [percent(share.observed(), digits), percent(share.chance, digits)]
}

/// A part as a percentage. One that is tiny gets more digits, so that it is not shown as 0.
fn percent(part: f64, digits: usize) -> String {
    let percent = 100.0 * part;
    if percent == 0.0 || percent >= 0.1 {
        format!("{percent:.digits$}%")
    } else if percent >= 0.001 {
        format!("{percent:.4}%")
    } else {
        format!("{percent:.1e}%")
    }
}
