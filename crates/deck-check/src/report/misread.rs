//! The report of a result that is illegal, or of text that was not understood.

use deck_cli::{Buffer, Lang, Style, grouped};
use deck_core::Card;
use deck_core::text::harmless;
use deck_formats::lines::LONGEST;
use itertools::Itertools;
use serde_json::json;

use super::Report;
use crate::games::Game;
use crate::marked::Marked;
use crate::printed::Problem;
use crate::prose::{capitalised, fold};
use crate::stop::Misread;
use crate::words;

impl<G: Game> Report<'_, G> {
    /// The mark for something illegal or unreadable, which follows so many good `results`.
    pub fn misread(&self, misread: &Misread, mut results: u64) -> Marked {
        let Misread { problem, source, line, text } = misread;
        let mut verdict = "unreadable";
        let mut headline = self.lang.say(words::UNREADABLE).to_string();
        if problem.is_illegal() {
            results += 1;
            verdict = "illegal";
            headline = self.lang.fill(words::ILLEGAL, [&grouped(results)]);
        }
        let reason = capitalised(&sentence(problem, self.lang));
        let details = format!("{}\n{}", fold(&reason), self.quotation(misread));
        let english = sentence(problem, Lang::English);
        let json = json!({
            "results": results, "verdict": verdict, "tests": [], "mistake": null, "lines": [],
            verdict: {"problem": english.trim_end_matches('.'), "source": source, "line": line, "text": text},
        });
        Marked::new(verdict, false, results, headline, reason, details, json)
    }

    /// Where the problem is, the lines that show it, and what was expected in their place.
    fn quotation(&self, misread: &Misread) -> String {
        let lang = self.lang;
        // A source has its English name, since JSON has it so in every language.
        let place = &match misread.source.strip_prefix(&Lang::English.fill(words::OUTPUT_OF, [&""]))
        {
            Some(program) => lang.fill(words::OUTPUT_OF, [&program]),
            None => misread.source.clone(),
        };
        let mut out = Vec::new();
        out.line(match misread.line.filter(|_| !misread.text.is_empty()) {
            Some(line) => lang.fill(words::UP_TO_LINE, [place, &grouped(line)]),
            None if misread.problem == Problem::NoResult => lang.fill(words::IS_EMPTY, [place]),
            None => lang.fill(words::IN_SOURCE, [place]),
        });
        for line in &misread.text {
            out.line(format_args!("  {line}"));
        }
        if matches!(misread.problem, Problem::NoResult | Problem::Unclear | Problem::OtherShape(_))
        {
            out.line(lang.say(words::EXPECTED));
            out.line(self.game.forms(Style { lang, color: false }));
        }
        String::from_utf8_lossy(&out).into()
    }
}

fn sentence(problem: &Problem, lang: Lang) -> String {
    harmless(&match problem {
        Problem::Repeated { card, times, missing } if missing.is_empty() => {
            lang.fill(words::DEALT_AGAIN, [&name(card, lang), times])
        }
        Problem::Repeated { card, times, missing } => {
            lang.fill(words::REPEATED, [&name(card, lang), times, &names(missing, lang)])
        }
        Problem::Missing(cards) => lang.fill(words::MISSING, [&names(cards, lang)]),
        Problem::Sizes { found, expected } => {
            lang.fill(words::SIZES, [&found.iter().join(", "), &expected.iter().join(", ")])
        }
        Problem::Covered { found, expected } if found < expected => {
            lang.fill(words::UNCOVERED, [found, expected])
        }
        Problem::Covered { found, expected } => lang.fill(words::COVERED, [found, expected]),
        Problem::Rule(rule) => lang.fill(words::BROKEN_RULE, [rule]),
        Problem::Unparsed(cause) => lang.fill(words::UNPARSED, [cause]),
        Problem::NoResult => lang.say(words::NO_RESULT).into(),
        Problem::Unclear => lang.say(words::UNCLEAR).into(),
        Problem::OtherShape(flags) if flags.is_empty() => lang.say(words::UNKNOWN_SHAPE).into(),
        Problem::OtherShape(flags) => lang.fill(words::OTHER_SHAPE, [flags]),
        Problem::SmallSample => lang.say(words::SMALL_SAMPLE).into(),
        Problem::Disagreement => lang.say(words::DISAGREEMENT).into(),
        Problem::NoKitty => lang.say(words::NO_KITTY).into(),
        Problem::NoSuits => lang.say(words::NO_SUITS).into(),
        Problem::LongLine => lang.fill(words::LONG_LINE, [&grouped(LONGEST)]),
        Problem::Pickle => lang.say(words::PICKLE).into(),
        Problem::NotUtf8 => lang.say(words::NOT_UTF8).into(),
        Problem::LostSuits => lang.say(words::LOST_SUITS).into(),
    })
}

/// A card as the reader names it, but with a joker that Deck knows in the report's language.
fn name(text: &str, lang: Lang) -> String {
    let jokers = [Card::SMALL_JOKER, Card::BIG_JOKER];
    match jokers.into_iter().find(|joker| format!("{joker:#}") == text) {
        Some(joker) => Style { lang, color: false }.card(joker),
        None => text.into(),
    }
}

fn names(texts: &[String], lang: Lang) -> String {
    texts.iter().map(|text| name(text, lang)).join(", ")
}
