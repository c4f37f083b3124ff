//! The kinds of board that a request mixes: one for each script at each of its levels.

use deck_cli::{Failure, Outcome, quote};
use deck_core::Error;
use deck_core::bridge::Expr;

use super::scripts::ScriptFile;
use crate::options::RequestOptions;

/// One script, at one of its levels.
pub struct Kind {
    /// The script's place in the request's list.
    pub script: usize,
    /// The variable that `--level` named, if it was given.
    pub level: Option<String>,
    /// This kind's share of the boards.
    pub weight: u32,
    /// All that a deal of this kind must meet, besides the descriptions.
    pub conditions: Vec<Expr>,
}

/// The kinds of board that these scripts make.
pub fn read_kinds(scripts: &[ScriptFile], options: &RequestOptions) -> Outcome<Vec<Kind>> {
    let mut kinds = Vec::new();
    for (script, file) in scripts.iter().enumerate() {
        let mut conditions = file.script.conditions.clone();
        for text in &options.conditions {
            conditions.push(file.script.expression(text).map_err(|why| in_flag("where", why))?);
        }
        let whole_script = Kind { script, level: None, weight: 1, conditions };
        for level in &options.levels {
            kinds.push(at_level(&whole_script, file, level)?);
        }
        if options.levels.is_empty() {
            kinds.push(whole_script);
        }
    }
    Ok(kinds)
}

/// Narrows a script's deals to one level, which is written as `slam` or as `slam:3`.
fn at_level(whole_script: &Kind, file: &ScriptFile, text: &str) -> Outcome<Kind> {
    let (level, weight) = text.split_once(':').unwrap_or((text, "1"));
    let level = level.trim();
    let Some(variable) = file.script.variable(level) else {
        let why = format!("in --level, {} is not a variable of {}", quote(level), file.name);
        return Err(Failure::Usage(why));
    };
    let Ok(weight @ 1..) = weight.trim().parse::<u32>() else {
        return Err(Failure::Usage(format!(
            "in --level, {} is not a weight: expected a whole number from 1, as in a:3,b:1",
            quote(weight.trim())
        )));
    };
    let mut conditions = whole_script.conditions.clone();
    conditions.push(variable.clone());
    Ok(Kind { script: whole_script.script, level: Some(level.into()), weight, conditions })
}

/// Says which flag's text has a mistake.
pub fn in_flag(flag: &str, why: Error) -> Error {
    Error::new(why.kind(), format!("in --{flag}, {why}"))
}
