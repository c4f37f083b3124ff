//! Choosing a seed, and keeping it in a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use deck_core::Seed;
use sha2::{Digest, Sha256};

use crate::{Cleanup, Failure, Input, Outcome, Progress, quote_path};

/// The flags that a mode which draws nothing must refuse, by clap's names for them.
pub const SEED_FLAGS: [&str; 4] = ["show_seed", "seed_file", "save_seed", "salt"];

/// A seed file is one short line.
const LONGEST_FILE: u64 = 4096;

/// The flags that choose a seed.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct SeedArgs {
    /// Repeat a run: a decimal number, or 0x and up to 64 hex digits
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Print the seed on standard error
    #[arg(long)]
    show_seed: bool,
}

impl SeedArgs {
    /// The given seed or a fresh one, shown if that was asked for.
    pub fn settle(&self) -> Outcome<Seed> {
        let seed = match self.seed {
            Some(seed) => seed,
            None => Seed::from_os()?,
        };
        self.show_if_asked(seed)?;
        Ok(seed)
    }

    fn show_if_asked(&self, seed: Seed) -> Outcome {
        if self.show_seed {
            Progress::hidden(|| writeln!(io::stderr(), "{seed}"))
                .map_err(|cause| Failure::Failed(format!("cannot show the seed: {cause}")))?;
        }
        Ok(())
    }
}

/// The flags that choose a seed, with those that keep it for a real game.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
#[command(group = ArgGroup::new("known_seed").multiple(true).args(["seed", "show_seed", "seed_file", "save_seed"]))]
pub struct KeptSeedArgs {
    #[command(flatten)]
    plain: SeedArgs,
    /// Write the seed to a new file that only you can read
    #[arg(long, value_name = "FILE")]
    pub(crate) save_seed: Option<PathBuf>,
    /// Take the seed from a file
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    pub(crate) seed_file: Option<PathBuf>,
    /// Mix this text into the seed, so that one seed serves many games
    #[arg(long, value_name = "TEXT", requires = "known_seed", allow_hyphen_values = true)]
    salt: Option<String>,
}

impl KeptSeedArgs {
    /// The first of [`SEED_FLAGS`] that was given, as it is typed.
    pub fn flag_given(&self) -> Option<&'static str> {
        if self.plain.show_seed {
            Some("--show-seed")
        } else if self.seed_file.is_some() {
            Some("--seed-file")
        } else if self.save_seed.is_some() {
            Some("--save-seed")
        } else if self.salt.is_some() {
            Some("--salt")
        } else {
            None
        }
    }

    /// Whether `--seed` or `--seed-file` was given.
    pub fn is_chosen(&self) -> bool {
        self.plain.seed.is_some() || self.seed_file.is_some()
    }

    /// The seed to deal with, and the file that must be saved before any result is written.
    /// The `usual` seed, if there is one, takes the place of a fresh one.
    pub(crate) fn settle(&self, usual: Option<Seed>) -> Outcome<(Seed, Option<SeedToSave>)> {
        // Refuse now, before any work is done, what saving would refuse later.
        if let Some(path) = &self.save_seed
            && path.symlink_metadata().is_ok()
        {
            return Err(cannot_save(path, io::ErrorKind::AlreadyExists.into()));
        }
        let seed = if let Some(path) = &self.seed_file {
            SeedFile::read(path)?.seed
        } else if let Some(seed) = self.plain.seed.or(usual) {
            seed
        } else {
            Seed::from_os()?
        };
        self.plain.show_if_asked(seed)?;
        let file = SeedFile::new(seed);
        let key = file.key(self.salt.as_deref());
        let to_save = self.save_seed.clone().map(|path| SeedToSave { file, path });
        Ok((key, to_save))
    }
}

/// What `--save-seed` asks for.
pub(crate) struct SeedToSave {
    pub file: SeedFile,
    pub path: PathBuf,
}

/// A seed, and the bytes of the file that holds it.
pub struct SeedFile {
    seed: Seed,
    bytes: Vec<u8>,
}

impl SeedFile {
    /// The seed as `--seed` takes it, and a line feed.
    pub fn new(seed: Seed) -> SeedFile {
        SeedFile { seed, bytes: format!("{seed}\n").into_bytes() }
    }

    /// Reads a file that holds a seed and nothing else, however an editor saved it.
    pub fn read(path: &Path) -> Outcome<SeedFile> {
        let mut input = Input::open(Some(path))?;
        let bytes = input.read_all(LONGEST_FILE)?;
        let mut text = Vec::new();
        Input::decode(&bytes[..])
            .read_to_end(&mut text)
            .map_err(|cause| input.cannot_read(cause))?;
        // The message does not quote the file, which may be a secret with one slip in it.
        let seed = String::from_utf8_lossy(&text).trim().parse().map_err(|_| {
            Failure::Failed(format!(
                "{} is not a seed file: expected one line, with a decimal number \
                 or 0x and up to 64 hex digits",
                input.name
            ))
        })?;
        Ok(SeedFile { seed, bytes })
    }

    /// Makes a new file that only its owner can read. It never replaces one.
    pub fn save(&self, path: &Path) -> Outcome {
        self.save_for_now(path).map(Cleanup::cancel)
    }

    /// Saves the seed, to be removed again unless something that rests on it is delivered.
    pub fn save_for_now(&self, path: &Path) -> Outcome<Cleanup> {
        Failure::refuse_if(path == Path::new("-"), "a seed is saved to a named file, not to '-'")?;
        let saved = Cleanup::uninterrupted(|| {
            let mut file = create_private(path)?;
            let created = path.to_owned();
            let removal = Cleanup::new(|| drop(fs::remove_file(created)));
            file.write_all(&self.bytes)?;
            file.sync_all()?;
            Ok(removal)
        });
        saved.map_err(|cause| cannot_save(path, cause))
    }

    /// The seed as it is stored.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The seed to deal with: the stored one, or SHA-256 of its bytes and then the salt's.
    pub fn key(&self, salt: Option<&str>) -> Seed {
        let Some(salt) = salt else {
            return self.seed;
        };
        let hash = Sha256::new().chain_update(self.seed.to_bytes()).chain_update(salt).finalize();
        Seed::from_bytes(hash.into())
    }

    /// The file's SHA-256, as `sha256sum` prints it.
    pub fn fingerprint(&self) -> String {
        Sha256::digest(&self.bytes).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Makes a file that does not exist yet. On Unix only its owner can read it.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}

fn cannot_save(path: &Path, cause: io::Error) -> Failure {
    let name = quote_path(path);
    Failure::Failed(match cause.kind() {
        io::ErrorKind::AlreadyExists => format!(
            "{name} already exists, and a seed is never saved over a file: \
             for a new game, choose a new name. Dealing from the old seed with --seed-file \
             would give the same boards, cards or ships as last time"
        ),
        _ => format!("cannot save the seed to {name}: {cause}"),
    })
}
