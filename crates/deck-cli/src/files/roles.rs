//! Keeps a run from writing to a file that it reads, under whatever name.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use same_file::Handle;

use super::paths::quote_path;
use crate::exit::{Failure, Outcome};

/// What a run does with a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Output,
}

/// The run's existing files, each with its role. `None` is the role's standard stream.
static FILES: Mutex<Vec<(Role, Option<PathBuf>)>> = Mutex::new(Vec::new());

/// Gives a file a role, and refuses if it has the other already.
pub(super) fn assign(role: Role, path: Option<&Path>) -> Outcome {
    let Some(file) = regular_file(role, path) else {
        return Ok(());
    };
    let mut files = FILES.lock().expect("nothing here panics");
    for (other_role, other_path) in files.iter() {
        let other_path = other_path.as_deref();
        // Files are opened again for each comparison, since Windows cannot replace an open one.
        if *other_role != role && regular_file(*other_role, other_path).as_ref() == Some(&file) {
            let name = path.or(other_path).map_or("the file".into(), quote_path);
            return Err(Failure::Usage(format!(
                "{name} is named twice, as an input and as an output: expected a new file to write"
            )));
        }
    }
    files.push((role, path.map(Path::to_path_buf)));
    Ok(())
}

/// Opens a regular file. A terminal or a pipe may well be both read and written, so it gives none.
fn regular_file(role: Role, path: Option<&Path>) -> Option<Handle> {
    let handle = match path {
        Some(path) if path.is_file() => Handle::from_path(path).ok()?,
        Some(_) => return None,
        None if role == Role::Input => Handle::stdin().ok()?,
        None => Handle::stdout().ok()?,
    };
    let metadata = handle.as_file().metadata().ok()?;
    if metadata.is_file() { Some(handle) } else { None }
}
