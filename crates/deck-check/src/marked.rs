//! One program's verdict and its evidence, as plain data.

use deck_cli::{Buffer, Lang, Style};
use deck_core::fairness::Mistake;
use serde_json::{Value, json};

use crate::heat_map::HeatMap;
use crate::program::{Fault, SourceLine};
use crate::prose::fold;
use crate::words;

/// What a check says of one program, or of some files. Its words are in the chosen language.
#[derive(Clone, Debug)]
pub struct Marked {
    /// The verdict's name, such as `no-bias-found`.
    pub verdict: &'static str,
    /// Whether that verdict means exit 0.
    pub is_passed: bool,
    /// How many results were read.
    pub results: u64,
    /// The report's first line, such as `BIASED, on the evidence of 200 deals.`
    pub headline: String,
    /// Why, in a sentence or two on one line, for a table.
    pub reason: String,
    /// What follows the advice and the lines, up to the map, in lines that are harmless to a terminal.
    pub text: String,
    /// What the compiler or the program said if it failed, or why it was not run.
    pub details: String,
    /// The object that `-f json` prints, which is always in English.
    pub json: Value,
    /// Where things fell.
    pub map: Option<HeatMap>,
    /// The classic mistake that accounts for the evidence, if just one does.
    pub mistake: Option<Mistake>,
    /// What is wrong, what to change and the lesson. With no known cause, it is the evidence of bias.
    pub advice: Vec<String>,
    /// The lines of the program's source that draw random numbers or seed them, if it is to blame.
    pub lines: Vec<SourceLine>,
}

impl Marked {
    /// A mark with no map and no advice.
    pub fn new(
        verdict: &'static str,
        is_passed: bool,
        results: u64,
        headline: String,
        reason: String,
        text: String,
        json: Value,
    ) -> Marked {
        Marked {
            verdict,
            is_passed,
            results,
            headline,
            reason,
            text,
            details: String::new(),
            json,
            map: None,
            mistake: None,
            advice: Vec::new(),
            lines: Vec::new(),
        }
    }

    /// The mark of a program that failed after so many `results`.
    pub fn of_fault(fault: &Fault, results: u64, lang: Lang) -> Marked {
        let verdict = fault.verdict();
        let headline = words::verdict_name(verdict, lang).into();
        let reason = fault.sentence(lang);
        let text = with_details(&reason, fault.details_in(lang));
        let json = json!({
            "results": results, "verdict": verdict, "tests": [], "mistake": null, "lines": [],
            "fault": fault_as_json(fault),
        });
        let marked = Marked::new(verdict, false, results, headline, reason, text, json);
        Marked { details: fault.details_in(lang).into(), ..marked }
    }

    /// The whole report, for a terminal.
    pub fn to_text(&self, style: Style) -> Vec<u8> {
        let mut out = Vec::new();
        out.line(if self.is_passed {
            style.green(&self.headline)
        } else {
            style.red(&self.headline)
        });
        if !self.advice.is_empty() {
            out.line(paragraph(&self.advice));
        }
        if !self.lines.is_empty() {
            out.line(style.say(words::RANDOM_LINES));
            for SourceLine { file, line, text } in &self.lines {
                out.line(format_args!("  {file}:{line}: {text}"));
            }
            out.line("");
        }
        out.text(&self.text);
        if let Some(map) = &self.map {
            map.draw(style, &mut out);
        }
        out
    }
}

/// Each sentence begins a line.
pub(crate) fn paragraph(sentences: &[String]) -> String {
    sentences.iter().map(|sentence| fold(sentence) + "\n").collect()
}

/// A sentence about a fault, and then what the compiler or the program said.
pub(crate) fn with_details(sentence: &str, details: &str) -> String {
    let mut text = fold(sentence) + "\n";
    for line in details.lines() {
        text += &format!("  {line}\n");
    }
    text
}

pub(crate) fn fault_as_json(fault: &Fault) -> Value {
    json!({"problem": fault.sentence(Lang::English), "details": fault.details()})
}
