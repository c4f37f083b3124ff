//! Prepares the languages that need no building. A syntax error counts as failing to compile.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::program::fault::Fault;
use crate::program::sources::{File, Sources, entry};
use crate::program::workshop::{Commands, Workshop, words};

/// Checks a file's syntax, and says where Python really is. The command on the PATH may be a
/// wrapper that takes longer to start than Python does.
const CHECK_PYTHON: &str =
    "import py_compile, sys; print(sys.executable); sys.exit(py_compile.main())";

pub(super) fn python(workshop: &Workshop, sources: &Sources) -> Result<Commands, Fault> {
    let tools: &[&str] =
        if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
    let main = path_to_run(main_file(sources)?);
    // With -I, a file of the submission cannot stand in for a module that the check needs.
    let ran = workshop.run(tools, &words(&[&"-I", &"-Xutf8", &"-c", &CHECK_PYTHON, &main]))?;
    let python = ran.output.trim();
    let launcher = workshop.write("launcher.py", include_str!("../launchers/launcher.py"))?;
    Ok(Commands {
        separate: words(&[&python, &main]),
        launcher: Some(words(&[&python, &launcher, &main])),
    })
}

pub(super) fn javascript(workshop: &Workshop, sources: &Sources) -> Result<Commands, Fault> {
    let main = path_to_run(main_file(sources)?);
    let node = workshop.run(&["node", "nodejs"], &words(&[&"--check", &main]))?.tool;
    let launcher = workshop.write("launcher.cjs", include_str!("../launchers/launcher.cjs"))?;
    Ok(Commands {
        separate: words(&[&node, &main]),
        launcher: Some(words(&[&node, &launcher, &main])),
    })
}

/// A file that begins with `#!`. We read that line ourselves, so the file need not be executable.
pub(super) fn any_other(sources: &Sources) -> Result<Commands, Fault> {
    let main = main_file(sources)?;
    let interpreter = main.interpreter().expect("a script is known by its first line");
    let mut separate = interpreter.iter().map(OsString::from).collect_vec();
    // The student's machine may keep the interpreter somewhere else, so then the PATH is searched.
    let named = Path::new(&interpreter[0]);
    if !named.is_file() {
        separate[0] = named.file_name().unwrap_or_default().into();
    }
    separate.push(path_to_run(main).into());
    Ok(Commands { separate, launcher: None })
}

fn main_file(sources: &Sources) -> Result<&File, Fault> {
    entry(&sources.code().collect_vec(), File::imports)
}

/// The path as messages should show it: without `./`, unless it would then look like a flag.
fn path_to_run(file: &File) -> PathBuf {
    let name = file.name();
    if name.starts_with('-') { file.path.clone() } else { file.path.iter().skip(1).collect() }
}
