//! Reading the scripts' files.

use std::path::{Path, PathBuf};

use deck_cli::{Failure, Input, Outcome, note};
use deck_core::Seed;
use deck_formats::bridge::Reader;
use deck_formats::script::Script;

use crate::seats::Seats;

/// The longest script, in bytes.
const LONGEST_SCRIPT: u64 = 1_000_000;

/// A script, and where it came from.
pub struct ScriptFile {
    /// What messages call it.
    pub name: String,
    pub script: Script,
    /// The hands that it prints for people, before any rotation.
    pub shown: Seats,
}

impl ScriptFile {
    /// Reads each file. If there are none, it gives one empty script, so that a request with no
    /// script is not a special case.
    pub fn read_all(paths: &[PathBuf]) -> Outcome<Vec<ScriptFile>> {
        if paths.is_empty() {
            return Ok(vec![ScriptFile::new(String::new(), Script::default())]);
        }
        let piped = paths.iter().filter(|path| *path == Path::new("-")).count();
        Failure::refuse_if(piped > 1, "only one --script can come from standard input")?;
        paths.iter().map(|path| ScriptFile::read(path)).collect()
    }

    fn new(name: String, script: Script) -> ScriptFile {
        let shown = Seats::of(&script.seats_shown());
        ScriptFile { name, script, shown }
    }

    fn read(path: &Path) -> Outcome<ScriptFile> {
        let mut input = Input::open(Some(path))?;
        let bytes = input.read_all(LONGEST_SCRIPT)?;
        let name = input.name;
        let text = String::from_utf8_lossy(bytes.trim_ascii());
        if text.is_empty() {
            note(format_args!("note: {name} is empty, so it asks nothing of the deals"));
        }
        let complaint = match Script::from_bytes(&bytes) {
            Ok(script) => return Ok(ScriptFile::new(name, script)),
            // The usual complaint would quote the secret.
            Err(_) if text.parse::<Seed>().is_ok() => {
                format!("{name} holds a seed, not a script: give it to --seed-file")
            }
            Err(_) if holds_boards(&bytes) => {
                format!("{name} holds boards, not a script: give it to --input")
            }
            Err(why) => format!("in {name}, {why}"),
        };
        Err(Failure::Failed(complaint))
    }
}

/// Whether all of a file reads as boards. One line would not be enough to tell, since the number
/// after `produce` could pass for a deal's number.
fn holds_boards(bytes: &[u8]) -> bool {
    let boards: Result<Vec<_>, _> = Reader::new(bytes, None).with_unknown_hands().collect();
    boards.is_ok_and(|boards| !boards.is_empty())
}
