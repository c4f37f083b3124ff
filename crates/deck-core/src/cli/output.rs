//! Standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process;

use super::{Failure, Outcome, Progress, quote};

/// Where results go. A file takes its name only in [`Output::finish`].
pub struct Output {
    /// `None` is standard output.
    file: Option<File>,
    draft: Option<Draft>,
    name: String,
    is_terminal: bool,
}

/// A file being written beside its target, and removed unless it is finished.
struct Draft {
    path: PathBuf,
    target: PathBuf,
    force: bool,
}

impl Output {
    /// Standard output.
    pub fn stdout() -> Output {
        let is_terminal = io::stdout().is_terminal();
        Output { file: None, draft: None, name: "standard output".into(), is_terminal }
    }

    /// Opens `path`, or standard output if that is `-` or missing.
    pub fn open(path: Option<&Path>, force: bool) -> Outcome<Output> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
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

    /// Writes `bytes` at once, with no buffer.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Outcome {
        let mut write = || match &mut self.file {
            Some(file) => file.write_all(bytes.as_ref()),
            None => io::stdout().write_all(bytes.as_ref()).and_then(|()| io::stdout().flush()),
        };
        let written = if self.is_terminal { Progress::hidden(write) } else { write() };
        written.map_err(|cause| write_failure(&self.name, cause))
    }

    /// Gives a finished file its name.
    pub fn finish(self) -> Outcome {
        self.close()?.publish()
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
    /// Gives the file its name.
    pub fn publish(self) -> Outcome {
        self.draft
            .map_or(Ok(()), |draft| draft.publish())
            .map_err(|cause| write_failure(&self.name, cause))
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
        // A device or a pipe holds nothing to lose, and must not be replaced by a file.
        Ok(old) if !old.is_file() => return Ok((File::options().write(true).open(path)?, None)),
        Ok(_) if !force => return Err(io::ErrorKind::AlreadyExists.into()),
        Ok(old) => Some(old),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Err(cause) => return Err(cause),
    };
    // A link stays a link, and the file behind it is written. A loop of links failed above.
    let mut target = path.to_path_buf();
    while let Ok(linked) = fs::read_link(&target) {
        target = target.with_file_name(linked);
    }
    let mut drafts = (0..u32::MAX)
        .map(|n| target.with_file_name(format!(".deck-{}-{n}.partial", process::id())));
    let path = drafts.find(|path| fs::symlink_metadata(path).is_err()).unwrap_or_default();
    let file = File::create_new(&path)?;
    let draft = Draft { path, target, force };
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    Ok((file, Some(draft)))
}

impl Draft {
    fn publish(&self) -> io::Result<()> {
        // Unlike a rename, a link fails if another program has taken the name meanwhile.
        if !self.force && fs::hard_link(&self.path, &self.target).is_ok() {
            return Ok(());
        }
        if !self.force && self.target.exists() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        // Memory sticks have no links, so they come here too.
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
