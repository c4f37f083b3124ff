//! What may stand between a program's name and a subcommand.

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory};

use crate::{Failure, Outcome, command_line};

/// Refuses the flags for dealing, which a subcommand would ignore, except the `harmless` ones.
/// `Program` is the whole command line, and the result is all that was given.
pub fn refuse_flags_before_subcommand<Program: CommandFactory>(
    harmless: &[&str],
) -> Outcome<ArgMatches> {
    let words = command_line::words().map_err(Failure::Usage)?;
    let program = Program::command();
    let given = program.clone().get_matches_from(words);
    let command = given.subcommand_name().unwrap_or_default();
    for flag in program.get_arguments().filter(|flag| !flag.is_global_set()) {
        let name = flag.get_long().unwrap_or_default();
        let is_given = given.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine);
        let advice = format!(
            "--{name} before {command} is for dealing: {command}'s own flags come after it"
        );
        Failure::refuse_if(is_given && !harmless.contains(&name), &advice)?;
    }
    Ok(given)
}
