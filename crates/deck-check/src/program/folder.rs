//! Temporary folders, which go when they are dropped or `check` is interrupted.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use deck_cli::Cleanup;

use super::fault::Fault;
use super::sources::Sources;

/// The part of a folder where a copy of the submission is, and where commands run.
const WORK: &str = "work";
/// The part for temporary files. Java is given this path, since it reads no variable for it.
pub(super) const TEMPORARY_FROM_WORK: &str = "../temp";
const TEMPORARY: &str = "temp";

/// A place for a compiler or a program to work in.
pub(super) struct Folder {
    path: PathBuf,
    _removal: Cleanup,
}

impl Folder {
    /// A new folder with a copy of a submission in it.
    pub fn holding(sources: &Sources) -> Result<Folder, Fault> {
        let folder = Cleanup::uninterrupted(|| {
            let made = tempfile::Builder::new().prefix("deck-check-").tempdir()?;
            Ok(Folder { path: made.path().into(), _removal: Cleanup::new(|| drop(made)) })
        });
        let folder = folder.map_err(Fault::no_temporary_files)?;
        fs::create_dir(folder.path.join(TEMPORARY)).map_err(Fault::no_temporary_files)?;
        for file in &sources.files {
            write(&folder.work().join(&file.path), &file.bytes)?;
        }
        Ok(folder)
    }

    /// The whole folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where the copy of the submission is.
    pub fn work(&self) -> PathBuf {
        self.path.join(WORK)
    }

    /// A command that runs beside the copy, keeps its temporary files in this folder, and prints
    /// UTF-8 whatever the user's locale.
    pub fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.work());
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, self.path.join(TEMPORARY));
        }
        let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        command.env("LC_ALL", locale).env("PYTHONUTF8", "1").env("PYTHONIOENCODING", "utf-8");
        // Writing each piece of a line by itself would make Python many times slower.
        command.env_remove("PYTHONUNBUFFERED");
        command
    }
}

/// Writes a file, and makes the folders that lead to it.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent).map_err(Fault::no_temporary_files)?;
    }
    fs::write(path, bytes).map_err(Fault::no_temporary_files)
}
