//! Standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::AutoStream;

use super::draft::{self, Draft};
use super::paths::{behind_links, descriptor, full_path, is_windows_device, quote_path};
use super::roles::{self, Role};
use crate::{Cleanup, Failure, Outcome, Progress};

/// Where results go. A file takes its name only when it is finished.
pub struct Output {
    /// `None` is standard output.
    file: Option<File>,
    /// `None` for a stream, such as a pipe or a device, which is written as it stands.
    draft: Option<Draft>,
    /// What messages call it.
    name: String,
    is_terminal: bool,
    /// Whether it is a pipe whose reader has left, as `head` does.
    is_abandoned: bool,
}

impl Output {
    /// Standard output.
    pub fn stdout() -> Output {
        Output {
            file: None,
            draft: None,
            name: "standard output".into(),
            is_terminal: io::stdout().is_terminal(),
            is_abandoned: false,
        }
    }

    /// Opens `path`, or standard output if that is `-` or missing. It is refused if it is one of
    /// the run's inputs.
    pub fn open(path: Option<&Path>, force: bool) -> Outcome<Output> {
        let Some(path) = path.filter(|path| !names_stdout(path)) else {
            roles::assign(Role::Output, None)?;
            return Ok(Output::stdout());
        };
        roles::assign(Role::Output, Some(path))?;
        let name = quote_path(path);
        let (file, draft) = open_file(path, force).map_err(|cause| write_failure(&name, cause))?;
        let is_terminal = file.is_terminal();
        Ok(Output { file: Some(file), draft, name, is_terminal, is_abandoned: false })
    }

    /// Whether this is standard output.
    pub fn is_stdout(&self) -> bool {
        self.file.is_none()
    }

    /// Whether a person is watching.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether nobody can see what is written until it is finished.
    pub(crate) fn is_draft(&self) -> bool {
        self.draft.is_some()
    }

    /// Whether [`Output::write_if_read`] has found that the reader has left.
    pub(crate) fn is_abandoned(&self) -> bool {
        self.is_abandoned
    }

    /// Whether two paths lead to one file, which need not exist yet.
    pub fn is_same_file(first: &Path, second: &Path) -> bool {
        let place = full_path(first);
        if place.is_some() && place == full_path(second) {
            return true;
        }
        // Hard links are one file with two full paths.
        let both_exist = first.is_file() && second.is_file();
        both_exist && same_file::is_same_file(first, second).unwrap_or(false)
    }

    /// Writes `bytes` at once, with no buffer. If the reader has left, that ends the run.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Outcome {
        let written = if self.is_terminal {
            Progress::hidden(|| self.write_bytes(bytes.as_ref()))
        } else {
            self.write_bytes(bytes.as_ref())
        };
        written.map_err(|cause| write_failure(&self.name, cause))
    }

    /// As [`Output::write`], for a run that has more to do, such as other files to finish.
    /// A reader that leaves ends only this output.
    pub fn write_if_read(&mut self, bytes: impl AsRef<[u8]>) -> Outcome {
        if self.is_abandoned {
            return Ok(());
        }
        match self.write(bytes) {
            Err(Failure::ClosedPipe) => {
                self.is_abandoned = true;
                Ok(())
            }
            written => written,
        }
    }

    fn write_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        match &mut self.file {
            Some(file) => file.write_all(bytes),
            // Windows' console shows colour only if it is asked to.
            None if self.is_terminal => write_now(AutoStream::always(io::stdout()), bytes),
            None => write_now(io::stdout(), bytes),
        }
    }

    /// Closes a finished file without naming it, so that several can appear together.
    pub fn close(self) -> Outcome<Closed> {
        if self.is_draft()
            && let Some(file) = &self.file
        {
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
        Closed::publish_with(files, None)
    }

    /// Publishes the files, and in the same moment keeps the `seed` that they rest on.
    pub(crate) fn publish_with(files: Vec<Closed>, seed: Option<Cleanup>) -> Outcome {
        let mut drafts = Vec::new();
        let mut names = Vec::new();
        for file in files {
            if let Some(draft) = file.draft {
                drafts.push(draft);
                names.push(file.name);
            }
        }
        if drafts.is_empty() && seed.is_none() {
            return Ok(());
        }
        Cleanup::uninterrupted(|| {
            if let Err((index, cause)) = draft::publish_all(&drafts) {
                return Err(write_failure(&names[index], cause));
            }
            if let Some(seed_removal) = seed {
                seed_removal.cancel();
            }
            Ok(())
        })
    }
}

/// Whether a path is `-`, `/dev/stdout` or another name for standard output.
fn names_stdout(path: &Path) -> bool {
    const STDOUT_DESCRIPTOR: u32 = 1;
    path == Path::new("-") || descriptor(path) == Some(STDOUT_DESCRIPTOR)
}

fn write_now(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    stream.write_all(bytes)?;
    stream.flush()
}

fn write_failure(name: &str, cause: io::Error) -> Failure {
    match cause.kind() {
        io::ErrorKind::AlreadyExists => {
            Failure::Failed(format!("{name} already exists: add --force to replace it"))
        }
        _ => Failure::io(format_args!("write {name}"), cause),
    }
}

/// Opens a draft for a regular file, and anything else as it stands.
fn open_file(path: &Path, force: bool) -> io::Result<(File, Option<Draft>)> {
    if is_windows_device(path) {
        return Ok((File::options().write(true).open(path)?, None));
    }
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
    let target = behind_links(path);
    let (file, draft) = Draft::create(target, old.map(|old| old.permissions()))?;
    Ok((file, Some(draft)))
}
