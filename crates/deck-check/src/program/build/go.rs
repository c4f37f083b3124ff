//! Builds Go.

use std::env::consts::EXE_SUFFIX;

use itertools::Itertools;

use crate::program::fault::Fault;
use crate::program::sources::{Sources, entry, never_uses};
use crate::program::workshop::{Commands, Workshop, words};

pub(super) fn build(workshop: &Workshop, sources: &Sources) -> Result<Commands, Fault> {
    let mains = sources.code().filter(|file| file.calls("func main")).collect_vec();
    let main = entry(&mains, never_uses)?;
    let program = workshop.made(&format!("program{EXE_SUFFIX}"));
    let mut flags = words(&[&"build", &"-o", &program, &main.path]);
    // Naming the files works with a `go.mod` and without. Other packages are found through that.
    for file in sources.code() {
        if file.path.parent() == main.path.parent() && !file.calls("func main") {
            flags.push(file.path.clone().into());
        }
    }
    workshop.run(&["go"], &flags)?;
    Ok(Commands { separate: words(&[&program]), launcher: None })
}
