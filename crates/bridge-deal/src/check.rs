//! `check`: tests anyone's deals.

use deck_check::{CheckArgs, ShapeArgs};
use deck_cli::{Look, Outcome};
use deck_club::in_all_languages;

use crate::formats::InputFormat;

const EXAMPLES: &str = "\
Examples:
  bridge-deal check season/*.pbn
  bridge-deal check --program class/* -o marks.csv
  bridge-deal check --hands 2x5 -- python3 deal.py";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckFlags {
    #[command(flatten)]
    args: CheckArgs,
    #[command(flatten)]
    shape: ShapeArgs,
    /// The format of the boards [default: by extension, or recognised]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(conflicts_with_all = ["hands", "pack", "lines"])]
    input_format: Option<InputFormat>,
}

impl CheckFlags {
    pub fn run(&self, look: &Look) -> Outcome {
        let format = |path: &_| InputFormat::settle(self.input_format, path);
        #[expect(clippy::redundant_closure, reason = "it must take a reader of any lifetime")]
        self.args.bridge(look, &self.shape, &format, |reader| in_all_languages(reader))
    }
}
