//! The flags of `commit` and `verify`, which show that nobody picked the boards.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use deck_cli::{LAST_NUMBER, Look, Outcome, Output, SeedFile, number_in};
use deck_club::VerifyOptions;
use deck_core::Seed;

use crate::flags::RequestFlags;
use crate::formats::InputFormat;

/// A fingerprint is a SHA-256, which has 256 bits.
const FINGERPRINT_DIGITS: usize = 64;

const COMMIT_EXAMPLES: &str = r#"Examples:
  bridge-deal commit season.seed
  bridge-deal -c 32 --seed-file season.seed --salt "session 1, 4 17 23" -o played.pbn"#;

#[derive(Args)]
#[command(after_help = COMMIT_EXAMPLES)]
pub struct Commit {
    /// The seed file to make, which must not exist
    file: PathBuf,
    /// Keep this seed, not a fresh one. Anyone can guess a small seed from its fingerprint
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
}

impl Commit {
    /// Makes the seed file.
    pub fn run(&self) -> Outcome {
        let seed = match self.seed {
            Some(seed) => seed,
            None => Seed::from_os()?,
        };
        deck_club::commit(&self.file, seed)
    }
}

const VERIFY_EXAMPLES: &str = r#"Examples:
  bridge-deal commit season.seed
  bridge-deal -c 32 --seed-file season.seed --salt "4 17 23" -o played.pbn
  bridge-deal verify played.pbn -c 32 --seed-file season.seed --salt "4 17 23""#;

#[derive(Args)]
#[command(after_help = VERIFY_EXAMPLES)]
#[command(group = ArgGroup::new("secret").required(true).args(["seed_file", "seed"]))]
pub struct Verify {
    /// The boards that were played, in any format that --input reads
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Their format [default: from the extension, or the text]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    input_format: Option<InputFormat>,
    /// How many boards were planned [default: as many as there are]
    #[arg(short, long, value_name = "N", value_parser = number_in(1..=LAST_NUMBER))]
    count: Option<u64>,
    /// The number of the first board that was planned
    #[arg(long, value_name = "K", value_parser = number_in(1..=LAST_NUMBER), default_value = "1")]
    start: u64,
    /// The seed file that they were dealt from
    #[arg(long, value_name = "FILE")]
    seed_file: Option<PathBuf>,
    /// The seed itself, in place of its file
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// The salt that they were dealt with
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    salt: Option<String>,
    /// What commit printed, as it was published
    #[arg(long, value_name = "HEX", value_parser = fingerprint)]
    fingerprint: Option<String>,
    #[command(flatten)]
    request: RequestFlags,
}

impl Verify {
    /// Deals the boards again, and compares.
    pub fn run(&self, look: &Look) -> Outcome {
        let seed_file = match &self.seed_file {
            Some(path) => SeedFile::read(path)?,
            None => SeedFile::new(self.seed.expect("clap requires one of the two")),
        };
        let options = VerifyOptions {
            paths: self.files.clone(),
            format: self.input_format.map(InputFormat::reader),
            start: self.start,
            count: self.count,
            seed_file,
            salt: self.salt.clone(),
            fingerprint: self.fingerprint.clone(),
            request: self.request.options(),
        };
        let output = Output::stdout();
        let style = look.style(output.is_terminal());
        deck_club::verify(&options, output, style)
    }
}

/// Reads the value of `--fingerprint`.
fn fingerprint(text: &str) -> Result<String, &'static str> {
    let hex = text.trim().to_ascii_lowercase();
    if hex.len() == FINGERPRINT_DIGITS && hex.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        Ok(hex)
    } else {
        Err("expected the 64 hex digits that commit printed")
    }
}
