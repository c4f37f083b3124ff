//! Scores poker hands in the format of ZeroJudge problem b519.

mod args;
mod explain;
mod generate;
mod score;
mod stats;
mod submission;
mod words;

use std::process::ExitCode;

use args::{Args, Command};
use deck_cli::{Failure, Lang, Outcome, Output, Report};
use score::Mode;

fn main() -> ExitCode {
    deck_cli::main(run)
}

fn run(args: Args) -> Outcome {
    // ZeroJudge is in Taiwan, and sets the problem in Traditional characters.
    let look = args.look.with_bare_chinese(Lang::Traditional);
    let mut output = Output::open(None, false)?;
    let style = look.style(output.is_terminal());
    let Some(command) = args.command else {
        let mode = if args.explain {
            Mode::Explain
        } else if args.stats {
            Mode::Stats(args.format.unwrap_or(Report::Text))
        } else {
            Mode::Scores
        };
        return score::run(args.file.as_deref(), mode, style, output);
    };
    Failure::refuse_if(
        args.file.is_some() || args.explain || args.stats,
        "a file, --explain and --stats are for scoring, not for a subcommand",
    )?;
    match command {
        Command::Submission { language, plain } => output.write(language.submission(plain)?),
        Command::Generate(request) => generate::run(&request, &look, output),
        Command::Check(request) => request.run(&look, &words::CATEGORIES),
    }
}
