//! The report of a result that is illegal, or of text that was not understood.

use deck_cli::{Buffer, Lang, Style, grouped};
use deck_formats::printed::Problem;
use itertools::Itertools;
use serde_json::json;

use super::Report;
use crate::games::Game;
use crate::marked::Marked;
use crate::prose::{capitalised, fold};
use crate::stop::Misread;
use crate::words;

impl<G: Game> Report<'_, G> {
    /// The mark for something illegal or unreadable, which follows so many good `results`.
    pub fn misread(&self, misread: &Misread, results: u64) -> Marked {
        let (Misread { problem, source, line, text }, lang) = (misread, self.lang);
        // JSON has the source in English, whatever the language.
        let program = source.strip_prefix(&Lang::English.fill(words::OUTPUT_OF, [&""]));
        let place = &program.map_or(source.clone(), |name| lang.fill(words::OUTPUT_OF, [&name]));
        let (verdict, results, headline) = match problem.is_illegal() {
            true => ("illegal", results + 1, lang.fill(words::ILLEGAL, [&grouped(results + 1)])),
            false => ("unreadable", results, lang.say(words::UNREADABLE).into()),
        };
        let (reason, mut out) = (capitalised(&sentence(problem, lang)), Vec::new());
        out.line(fold(&reason));
        out.line(match line.filter(|_| !text.is_empty()) {
            Some(line) => lang.fill(words::UP_TO_LINE, [place, &grouped(line)]),
            None if *problem == Problem::NoResult => lang.fill(words::IS_EMPTY, [place]),
            None => lang.fill(words::IN_SOURCE, [place]),
        });
        text.iter().for_each(|line| out.line(format_args!("  {line}")));
        if matches!(problem, Problem::NoResult | Problem::Unclear) {
            let forms = self.game.forms(Style { lang, color: false });
            out.line(format_args!("{}\n{forms}", lang.say(words::EXPECTED)));
        }
        let english = sentence(problem, Lang::English);
        let json = json!({
            "results": results, "verdict": verdict, "tests": [], "mistake": null, "lines": [],
            verdict: {"problem": english.trim_end_matches('.'), "source": source, "line": line, "text": text},
        });
        let text = String::from_utf8_lossy(&out).into();
        Marked::new(verdict, false, results, headline, reason, text, json)
    }
}

fn sentence(problem: &Problem, lang: Lang) -> String {
    let sizes = |sizes: &[usize]| sizes.iter().join(", ");
    deck_core::text::harmless(&match problem {
        Problem::Repeated { card, times, missing } => {
            lang.fill(words::REPEATED, [card, times, &missing.join(", ")])
        }
        Problem::Missing(cards) => lang.fill(words::MISSING, [&cards.join(", ")]),
        Problem::Sizes { found, expected } => {
            lang.fill(words::SIZES, [&sizes(found), &sizes(expected)])
        }
        Problem::Covered { found, expected } => lang.fill(
            if found < expected { words::UNCOVERED } else { words::COVERED },
            [found, expected],
        ),
        Problem::Rule(rule) => lang.fill(words::BROKEN_RULE, [rule]),
        Problem::Unparsed(cause) => lang.fill(words::UNPARSED, [cause]),
        Problem::NoResult => lang.say(words::NO_RESULT).into(),
        Problem::Unclear => lang.say(words::UNCLEAR).into(),
        Problem::NotUtf8 => lang.say(words::NOT_UTF8).into(),
        Problem::LostSuits => lang.say(words::LOST_SUITS).into(),
    })
}
