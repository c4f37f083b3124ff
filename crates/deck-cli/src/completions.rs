//! `--completions`, which prints the script that lets a shell finish the program's flags at a Tab.

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use crate::{Outcome, Output};

const NAME: &str = "completions";

/// The flag, which every program has.
pub(crate) fn flag() -> Arg {
    Arg::new(NAME)
        .long(NAME)
        .value_name("SHELL")
        .value_parser(value_parser!(Shell))
        .exclusive(true)
        .help("Print the completions for a shell")
}

/// The shell that the flag names, if it was given.
pub(crate) fn shell_in(given: &ArgMatches) -> Option<Shell> {
    given.get_one(NAME).copied()
}

/// Prints the script for all the flags and subcommands of `program`.
pub(crate) fn print(shell: Shell, mut program: Command) -> Outcome {
    let name = program.get_name().to_string();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, name, &mut script);
    Output::open(None, false)?.write(script)
}
