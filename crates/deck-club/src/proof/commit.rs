//! `commit`: a new seed file, and the fingerprint that binds its keeper to it.

use std::fs;
use std::path::Path;

use deck_cli::{Failure, Outcome, Output, SeedFile};
use deck_core::Seed;

/// Saves a seed in a new file, and prints the file's fingerprint.
pub fn commit(path: &Path, seed: Seed) -> Outcome {
    let file = SeedFile::new(seed);
    file.save(path)?;
    let shown = Output::stdout().write(file.fingerprint() + "\n");
    // A run that fails leaves no file, so that the same command can be tried again.
    if let Err(Failure::Failed(_)) = shown {
        let _ = fs::remove_file(path);
    }
    shown
}
