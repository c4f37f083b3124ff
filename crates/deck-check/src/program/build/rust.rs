//! Builds Rust: with Cargo if there is a `Cargo.toml`, and otherwise with `rustc`.

use itertools::Itertools;

use crate::program::fault::Fault;
use crate::program::sources::{Sources, entry, files_at, never_uses};
use crate::program::workshop::{Commands, Workshop, split_words, words};

pub(super) fn build(workshop: &Workshop, sources: &Sources) -> Result<Commands, Fault> {
    // This is the folder that `cargo install` puts programs in.
    let bin = workshop.new_folder("bin")?;
    if workshop.folder.work().join("Cargo.toml").exists() {
        let mut flags = split_words("install -q --debug --path=. --root");
        flags.push(workshop.made("").into());
        workshop.run(&["cargo"], &flags)?;
    } else {
        let mains = sources.code().filter(|file| file.calls("fn main")).collect_vec();
        let main = entry(&mains, never_uses)?;
        let mut flags = split_words("--edition=2021 -Awarnings --crate-name=program --out-dir");
        flags.extend(words(&[&bin, &main.path]));
        workshop.run(&["rustc"], &flags)?;
    }
    let mut made = files_at(&bin, bin.clone())?;
    made.retain(|file| file.path.extension().is_none_or(|extension| extension == "exe"));
    let program = entry(&made.iter().collect_vec(), never_uses)?;
    Ok(Commands { separate: words(&[&program.path]), launcher: None })
}
