//! The flags that name files of boards, choose among the boards, and number them.

use std::path::PathBuf;

use clap::Args;
use deck_cli::{Failure, Outcome};
use deck_club::{InputOptions, Numbers};
use deck_formats::lines::Encoding;

use crate::formats::InputFormat;

#[derive(Args)]
#[command(next_help_heading = "Reading boards")]
pub struct InputFlags {
    /// Take the boards from these files, or with - from standard input; repeatable
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["from_number", "explain", "audit", "odds"])]
    pub input: Vec<PathBuf>,
    /// The input's format [default: from its extension, or its text]
    #[arg(long, value_name = "FORMAT", ignore_case = true, requires = "input")]
    input_format: Option<InputFormat>,
    /// The input's encoding, such as gbk or big5, if the file does not declare it
    #[arg(long, value_name = "NAME", value_parser = encoding, requires = "input")]
    encoding: Option<&'static Encoding>,
    /// Keep only the boards that have these numbers
    #[arg(long, value_name = "1-8,12", requires = "input")]
    boards: Option<Numbers>,
    /// Number the boards from --start, with the dealers and vulnerabilities of their new numbers
    #[arg(long, requires = "input", conflicts_with = "mode")]
    renumber: bool,
    /// Pass over any board that cannot be read or lacks a hand that is needed, and list it
    #[arg(long, requires = "input")]
    skip_bad: bool,
}

impl InputFlags {
    /// What these flags ask for, together with the values of `--count` and `--start`.
    pub fn options(&self, count: Option<u64>, start: Option<u64>) -> Outcome<InputOptions> {
        Failure::refuse_if(
            start.is_some() && !self.renumber,
            "--start cannot be used with --input alone: add --renumber, or pick boards with --boards",
        )?;
        Ok(InputOptions {
            paths: self.input.clone(),
            format: self.input_format.map(InputFormat::reader),
            encoding: self.encoding,
            numbers: self.boards.clone(),
            count,
            renumber_from: if self.renumber { Some(start.unwrap_or(1)) } else { None },
            skips_bad_boards: self.skip_bad,
        })
    }
}

/// Reads the value of `--encoding`.
fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("expected an encoding such as utf-8, gbk, big5 or windows-1250")
}
