//! Standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::{Failure, Outcome, Progress, quote};

/// Where results go. A file takes its name only when it is finished.
pub struct Output {
    /// `None` is standard output.
    file: Option<File>,
    draft: Option<Draft>,
    name: String,
    is_terminal: bool,
}

/// A file being written beside its target, and removed unless it is finished.
struct Draft {
    path: TempPath,
    target: PathBuf,
    replaces: bool,
}

impl Output {
    /// Standard output.
    pub fn stdout() -> Output {
        let is_terminal = io::stdout().is_terminal();
        Output { file: None, draft: None, name: "standard output".into(), is_terminal }
    }

    /// Opens `path`, or standard output if that is `-` or missing.
    pub fn open(path: Option<&Path>, force: bool) -> Outcome<Output> {
        let is_stdout =
            |path: &Path| path == Path::new("-") || descriptor(path).is_some_and(|fd| fd == 1);
        let Some(path) = path.filter(|path| !is_stdout(path)) else {
            return Ok(Output::stdout());
        };
        let name = quote_path(path);
        let (file, draft) = open_file(path, force).map_err(|cause| write_failure(&name, cause))?;
        Ok(Output { is_terminal: file.is_terminal(), file: Some(file), draft, name })
    }

    /// Whether a person is watching.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether nobody can see what is written until it is finished.
    pub(crate) fn is_draft(&self) -> bool {
        self.draft.is_some()
    }

    /// Whether two paths lead to one file, which need not exist yet.
    pub fn is_same_file(a: &Path, b: &Path) -> bool {
        let place = |path: &Path| {
            let target = links(path).last()?;
            Some(folder_of(&target).canonicalize().ok()?.join(target.file_name()?))
        };
        place(a).is_some() && place(a) == place(b)
    }

    /// Writes `bytes` at once, with no buffer.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Outcome {
        let mut write = || match &mut self.file {
            Some(file) => file.write_all(bytes.as_ref()),
            None => io::stdout().write_all(bytes.as_ref()).and_then(|()| io::stdout().flush()),
        };
        let written = if self.is_terminal { Progress::hidden(write) } else { write() };
        written.map_err(|cause| write_failure(&self.name, cause))
    }

    /// Closes a finished file without naming it, so that several can appear together.
    pub fn close(self) -> Outcome<Closed> {
        if let (Some(file), Some(_)) = (&self.file, &self.draft) {
            file.sync_all().map_err(|cause| write_failure(&self.name, cause))?;
        }
        Ok(Closed { draft: self.draft, name: self.name })
    }
}

/// A file that is safely on the disk, and lacks only its name.
pub struct Closed {
    draft: Option<Draft>,
    name: String,
}

impl Closed {
    /// Gives all the files their names, or none.
    pub fn publish_all(files: Vec<Closed>) -> Outcome {
        let mut drafts: Vec<_> =
            files.into_iter().filter_map(|file| Some((file.draft?, file.name))).collect();
        // New names go first: another program may have taken one, and they can be taken back.
        drafts.sort_by_key(|(draft, _)| draft.replaces);
        let mut new_names = Vec::new();
        for (Draft { path, target, replaces }, name) in drafts {
            let named =
                if replaces { path.persist(&target) } else { path.persist_noclobber(&target) };
            if let Err(failure) = named {
                new_names.iter().for_each(|name| drop(fs::remove_file(name)));
                return Err(write_failure(&name, failure.error));
            }
            new_names.extend((!replaces).then_some(target));
        }
        Ok(())
    }
}

/// A path for a message. A long one loses its beginning, since its end says the most.
pub fn quote_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    match text.char_indices().rev().nth(75) {
        Some((cut, _)) => quote(&format!("…{}", &text[cut..])),
        None => quote(&text),
    }
}

fn write_failure(name: &str, cause: io::Error) -> Failure {
    match cause.kind() {
        io::ErrorKind::AlreadyExists => {
            Failure::Failed(format!("{name} already exists: add --force to replace it"))
        }
        _ => Failure::io(format_args!("write {name}"), cause),
    }
}

fn open_file(path: &Path, force: bool) -> io::Result<(File, Option<Draft>)> {
    let old = match fs::metadata(path) {
        // A device, a pipe or a file that the shell has opened must not be replaced.
        Ok(old) if !old.is_file() || descriptor(path).is_some() => {
            return Ok((File::options().append(true).open(path)?, None));
        }
        Ok(_) if !force => return Err(io::ErrorKind::AlreadyExists.into()),
        Ok(old) => Some(old),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Err(cause) => return Err(cause),
    };
    // A link stays a link, and the file behind it is written.
    let target = links(path).last().unwrap_or_default();
    // Opening it ourselves gives a new file the usual permissions, not tempfile's private ones.
    let (file, path) = tempfile::Builder::new()
        .prefix(".deck-")
        .suffix(".partial")
        .make_in(folder_of(&target), |path| File::create_new(path))?
        .into_parts();
    if let Some(old) = &old {
        file.set_permissions(old.permissions())?;
    }
    Ok((file, Some(Draft { path, target, replaces: old.is_some() })))
}

/// A path, and each that it links to in turn.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MOST_LINKS: usize = 64;
    let linked = |path: &PathBuf| Some(path.with_file_name(fs::read_link(path).ok()?));
    successors(Some(path.to_path_buf()), linked).take(MOST_LINKS)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// The open file of this process that a path such as `/dev/stdout` stands for.
fn descriptor(path: &Path) -> Option<u32> {
    let descriptors = Path::new("/dev/fd").canonicalize().ok()?;
    let is_listed =
        |link: &PathBuf| folder_of(link).canonicalize().is_ok_and(|folder| folder == descriptors);
    links(path).find(is_listed)?.file_name()?.to_str()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn if_one_name_is_taken_meanwhile_no_file_appears_or_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["old", "new", "taken"].map(|name| folder.path().join(name));
        fs::write(&paths[0], "old").unwrap();
        let files = paths.iter().map(|path| Output::open(Some(path), true)?.close());
        let files = files.collect::<Outcome<Vec<_>>>().unwrap();
        fs::write(&paths[2], "theirs").unwrap();
        assert!(Closed::publish_all(files).is_err());
        let left = paths.map(|path| fs::read_to_string(path).ok());
        assert_eq!(left, [Some("old".into()), None, Some("theirs".into())]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
