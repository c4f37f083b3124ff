//! The report on legal results. It says what is wrong and what to change, then quotes the program's
//! own lines, and gives the statistics last.

use deck_cli::{Buffer, Style, p_in_words, pad};
use deck_core::fairness::FALSE_ALARMS;

use super::Report;
use super::advice::advice;
use super::evidence::Tested;
use super::json::to_json;
use crate::games::Game;
use crate::heat_map::HeatMap;
use crate::judge::{Judgement, Verdict};
use crate::marked::{Marked, paragraph, with_details};
use crate::program::{Fault, SourceLine};
use crate::words;

/// How many different results a program that repeats must give, to have a heat map. The few deals
/// of a fixed seed would look like a gross bias.
const FEWEST_MAPPED: u64 = 100;
/// A cell that is so many standard deviations out is plain to see in a map.
const PLAIN_TO_SEE: f64 = 5.0;
/// The columns for a test's question, in the table of tests.
const QUESTION_WIDTH: usize = 42;

/// What is known of a program, apart from its results.
#[derive(Default)]
pub(crate) struct Circumstances {
    /// The lines of its source that draw random numbers or seed them.
    pub lines: Vec<SourceLine>,
    /// How some of its runs failed, if any did.
    pub fault: Option<Fault>,
}

impl<G: Game> Report<'_, G> {
    /// The mark for results that were all legal.
    pub fn verdict(&self, judgement: &Judgement<G>, circumstances: &Circumstances) -> Marked {
        let style = Style { lang: self.lang, color: false };
        let tested = Tested { game: self.game, judgement, style };
        let headline = match judgement.verdict {
            Verdict::NoBiasFound => words::CHECK_NO_BIAS,
            Verdict::Biased => words::CHECK_BIASED,
            Verdict::Repeats => words::CHECK_REPEATS,
            Verdict::TooFew => words::CHECK_TOO_FEW,
        };
        let is_blamed = matches!(judgement.verdict, Verdict::Biased | Verdict::Repeats);
        let lines = if is_blamed { circumstances.lines.clone() } else { Vec::new() };
        let fault = circumstances.fault.as_ref();
        let mut sentences = tested.sentences();
        let mut reason = sentences[0].clone();
        let mut advice = advice(&tested);
        if is_blamed && advice.is_empty() {
            // No cause is known, so the evidence is the best account of what is wrong.
            advice = std::mem::take(&mut sentences);
        }

        let mut paragraphs = Vec::new();
        if let Some(fault) = fault {
            let sentence = style.fill(words::ALSO_FAILS, [&fault.sentence(self.lang)]);
            paragraphs.push(with_details(&sentence, fault.details()));
            reason = format!("{reason} {sentence}");
        }
        if !sentences.is_empty() {
            paragraphs.push(paragraph(&sentences));
        }
        let first = self.game.show(&judgement.first, style);
        paragraphs.push(format!("{}\n{}\n", style.say(words::FIRST_RESULT), first.join("\n")));
        paragraphs.push(table_of_tests(&tested));

        Marked {
            details: String::new(),
            verdict: judgement.verdict.name(),
            is_passed: judgement.verdict == Verdict::NoBiasFound,
            results: judgement.results,
            headline: style.fill(headline, [&tested.results(judgement.results)]),
            reason,
            text: paragraphs.join("\n"),
            json: to_json(self.game, judgement, &lines, fault),
            map: heat_map(&tested),
            mistake: judgement.mistake,
            advice,
            lines,
        }
    }
}

fn table_of_tests<G: Game>(tested: &Tested<G>) -> String {
    let style = tested.style;
    let mut rows = Vec::new();
    for test in tested.tests() {
        let mut finding = p_in_words(test.p_value);
        if test.p_value < FALSE_ALARMS {
            finding = format!("{finding:12} {}", style.say(words::TEST_BIASED));
        }
        rows.push((test.name, finding));
    }
    for &name in &tested.judgement.found.findings.not_run {
        rows.push((name, style.say(words::NOT_RUN).into()));
    }

    let mut out = Vec::new();
    for (name, finding) in rows {
        let (label, question) = words::test_words(name, style.lang);
        out.line(format_args!("  {} {} {finding}", pad(label, 12), pad(question, QUESTION_WIDTH)));
    }
    String::from_utf8_lossy(&out).into()
}

fn heat_map<G: Game>(tested: &Tested<G>) -> Option<HeatMap> {
    let Judgement { verdict, found, first, .. } = tested.judgement;
    let findings = &found.findings;
    if findings.map.is_empty() || (*verdict == Verdict::Repeats && findings.results < FEWEST_MAPPED)
    {
        return None;
    }
    let mut map = tested.game.heat_map(&findings.map, first, tested.style);
    map.marked = tested.telling_test().and_then(|test| tested.cell_of(test));
    let has_plain_cell =
        map.cells.iter().flatten().any(|cell| cell.surprise().abs() >= PLAIN_TO_SEE);
    map.shows_fault = match verdict {
        Verdict::Biased => map.marked.is_some() || has_plain_cell,
        Verdict::Repeats => false,
        Verdict::NoBiasFound | Verdict::TooFew => true,
    };
    Some(map)
}
