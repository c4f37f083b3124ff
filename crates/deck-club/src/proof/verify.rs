//! `verify`: deals each board of a file again, and compares.

use std::fmt::Display;
use std::path::PathBuf;

use deck_cli::{Buffer, Failure, Outcome, Output, Progress, SeedFile, Style, grouped, quote};
use deck_core::Seed;
use deck_formats::bridge::{Format, Record};

use super::plan::Plan;
use crate::options::RequestOptions;
use crate::request::Request;
use crate::source::{BoardFile, Dealt};
use crate::words;

/// The boards that were played, and how they are said to have been dealt.
pub struct VerifyOptions {
    /// The files of boards.
    pub paths: Vec<PathBuf>,
    /// Their format, if it is not to be recognised.
    pub format: Option<Format>,
    /// The number of the first board that was planned.
    pub start: u64,
    /// How many boards were planned, if that is known.
    pub count: Option<u64>,
    /// The seed that they were dealt from.
    pub seed_file: SeedFile,
    /// The salt that they were dealt with.
    pub salt: Option<String>,
    /// The fingerprint that was published, in lower case.
    pub fingerprint: Option<String>,
    /// The request that they were dealt to.
    pub request: RequestOptions,
}

/// Checks that the files hold just the boards that the seed deals, and says so.
pub fn verify(options: &VerifyOptions, mut output: Output, style: Style) -> Outcome {
    let mut request = Request::read(&options.request, None)?;
    request.refuse_idle_timeout()?;
    request.ignore_actions();
    let about_seed = check_fingerprint(options, style)?;

    let seed = options.seed_file.key(options.salt.as_deref());
    let progress = Progress::start(style.lang);
    let plan = Plan::new(options.start, options.count);
    let mut verifier = Verifier { dealt: Dealt::new(&request, seed)?, seed, plan };
    for path in &options.paths {
        verifier.compare(BoardFile::open(path, options.format, None)?)?;
    }
    let first = options.start;
    let last = verifier.plan.end().map_err(Failure::Failed)?;
    drop(progress);

    let numbers = if first == last { first.to_string() } else { format!("{first}-{last}") };
    let mut report = Vec::new();
    report.line(about_seed);
    report.line(style.green(style.fill(words::ALL_MATCH, [&grouped(last + 1 - first), &numbers])));
    output.write(report)
}

/// Compares the seed file with the published fingerprint, and gives a sentence about that.
fn check_fingerprint(options: &VerifyOptions, style: Style) -> Outcome<String> {
    let as_it_is = options.seed_file.fingerprint();
    // Mail or an editor may have changed the file's line end, so the seed is also tried in the
    // form that `commit` writes.
    let as_made = SeedFile::new(options.seed_file.seed()).fingerprint();
    let Some(published) = &options.fingerprint else {
        return Ok(style.fill(words::FINGERPRINT_UNCHECKED, [&as_made]));
    };
    if *published != as_it_is && *published != as_made {
        return Err(Failure::Failed(format!(
            "the fingerprint differs: the seed file has {as_it_is}, not {published}"
        )));
    }
    Ok(style.green(style.say(words::FINGERPRINT_MATCHES)))
}

/// Deals the planned boards again.
struct Verifier<'a> {
    dealt: Dealt<'a>,
    seed: Seed,
    plan: Plan,
}

impl Verifier<'_> {
    /// Compares each board of a file with the one that the seed deals for its number.
    fn compare(&mut self, mut file: BoardFile) -> Outcome {
        let mut place = 0;
        while let Some(played) = file.boards.next() {
            let played = played.map_err(|why| Failure::Failed(file.describe(&why)))?;
            let played = played.to_whole().map_err(|why| fault_in(&file, why))?;
            place += 1;
            let format = file.boards.format();
            let number = self.number_of(&played, format, place)?;
            self.plan.add(number).map_err(|why| fault_in(&file, why))?;
            if let Some(difference) = difference(&played, &self.deal(number)?, has_labels(format)) {
                // If the very first board differs, the command is the likelier culprit.
                let hint =
                    if place == 1 { "; are the salt and the flags as they were?" } else { "" };
                return Err(fault_in(&file, format!("board {number} differs: {difference}{hint}")));
            }
            Progress::advance(1);
        }
        if let Some(line) = file.boards.remarks().first_commented_out {
            return Err(fault_in(&file, format!("line {line}: a board stands inside a comment")));
        }
        self.plan.end_file().map_err(|why| fault_in(&file, why))
    }

    /// The number of the board at some place in a file, counting from 1.
    fn number_of(&self, played: &Record, format: Option<Format>, place: u64) -> Outcome<u64> {
        let has_number = match format {
            Some(Format::Line | Format::Number | Format::Bri | Format::Dge) => false,
            // Most programs write 1 as a DUP file's first number, whatever it is.
            Some(Format::Dup) => played.number != place,
            _ => true,
        };
        if has_number {
            return Ok(played.number);
        }
        // A later file may be the same boards again, or the next ones.
        let first = self.plan.first();
        if place == 1 && played.deal == self.deal(first)?.deal {
            return Ok(first);
        }
        Ok(self.plan.next_number())
    }

    /// The board that the seed deals for this number.
    fn deal(&self, number: u64) -> Outcome<Record> {
        Ok(self.dealt.board(number, &mut self.seed.rng(number))?.record.to_whole()?)
    }
}

fn fault_in(file: &BoardFile, why: impl Display) -> Failure {
    Failure::Failed(format!("in {}, {why}", file.name))
}

/// Whether a format holds each board's dealer and vulnerability.
fn has_labels(format: Option<Format>) -> bool {
    use Format::{Bri, Dge, Dlm, Dup, Line, Number};
    !matches!(format, Some(Line | Number | Bri | Dge | Dup | Dlm))
}

/// The first way in which a board that was played differs from the one that is dealt.
fn difference(played: &Record, dealt: &Record, has_labels: bool) -> Option<String> {
    if played.deal != dealt.deal {
        Some(contrast("the deal", played.deal, dealt.deal))
    } else if let Some(name) = played.name() {
        Some(contrast("its label", quote(name), dealt.number))
    } else if has_labels && played.dealer != dealt.dealer {
        Some(contrast("the dealer", played.dealer, dealt.dealer))
    } else if has_labels && played.vulnerability != dealt.vulnerability {
        Some(contrast("the vulnerability", played.vulnerability, dealt.vulnerability))
    } else {
        None
    }
}

fn contrast(what: &str, found: impl Display, expected: impl Display) -> String {
    format!("{what} is {found}, and should be {expected}")
}
