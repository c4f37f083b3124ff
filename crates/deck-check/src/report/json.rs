//! The report on legal results as JSON, which is always in English.

use deck_cli::{Lang, Style};
use deck_core::fairness::Mistake;
use itertools::Itertools;
use serde_json::{Value, json};

use super::evidence::Tested;
use crate::games::Game;
use crate::judge::{Judgement, Verdict};
use crate::marked::fault_as_json;
use crate::program::{Fault, SourceLine};
use crate::words;

pub(super) fn to_json<G: Game>(
    game: &G,
    judgement: &Judgement<G>,
    lines: &[SourceLine],
    fault: Option<&Fault>,
) -> Value {
    let style = Style { lang: Lang::English, color: false };
    let tested = Tested { game, judgement, style };
    let findings = &judgement.found.findings;

    let mut tests = Vec::new();
    for test in tested.tests() {
        let evidence = tested.evidence(test, style.say(words::CHANCE_ALONE));
        tests.push(json!({"name": test.name, "p_value": test.p_value, "evidence": evidence}));
    }
    let strongest = match judgement.verdict {
        Verdict::Repeats => Some("repeats"),
        _ => findings.strongest().map(|test| test.name),
    };
    let reach = findings.reach.map(|share| {
        let event = tested.describe(share.event);
        json!({"event": event, "expected": share.chance, "detectable": share.observed()})
    });
    let lines =
        lines.iter().map(|line| json!({"file": line.file, "line": line.line, "text": line.text}));
    let could_hide = judgement.unseen.iter().map(|needed| style.say(needed.mistake));
    let first = game.show(&judgement.first, style);

    let mut report = json!({
        "results": judgement.results,
        "verdict": judgement.verdict.name(),
        "tests": tests,
        "mistake": judgement.mistake.map(Mistake::name),
        "lines": lines.collect_vec(),
        "strongest": strongest,
        "not_run": findings.not_run,
        "reach": reach,
        "distinct": judgement.different,
        "could_hide": could_hide.collect_vec(),
        "first": first.iter().map(|line| line.trim()).collect_vec(),
    });
    if let Some(fault) = fault {
        report["fault"] = fault_as_json(fault);
    }
    report
}
