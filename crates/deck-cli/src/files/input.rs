//! A named file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::paths::quote_path;
use super::roles::{self, Role};
use crate::{Failure, Outcome};

/// Something to read, and what messages call it.
pub struct Input {
    /// The quoted path, or `standard input`.
    pub name: String,
    /// The bytes as they are stored.
    pub bytes: Box<dyn Read + Send>,
    /// Whether a person is typing it.
    pub is_typed: bool,
}

impl Input {
    /// Keeps every output of the run off `path`, where `-` is standard input. [`Input::open`] does
    /// so too: this is for a file that is opened late, by other means, or perhaps never.
    pub fn declare(path: &Path) -> Outcome {
        let file = if path == Path::new("-") { None } else { Some(path) };
        roles::assign(Role::Input, file)
    }

    /// Opens `path`, or standard input if that is `-` or missing.
    pub fn open(path: Option<&Path>) -> Outcome<Input> {
        let path = path.unwrap_or(Path::new("-"));
        Input::declare(path)?;
        if path == Path::new("-") {
            return Ok(Input {
                name: "standard input".into(),
                bytes: Box::new(io::stdin()),
                is_typed: io::stdin().is_terminal(),
            });
        }
        let name = quote_path(path);
        let file =
            File::open(path).map_err(|cause| Failure::io(format_args!("read {name}"), cause))?;
        Ok(Input { name, bytes: Box::new(file), is_typed: false })
    }

    /// The failure of a read.
    pub fn cannot_read(&self, cause: io::Error) -> Failure {
        Failure::io(format_args!("read {}", self.name), cause)
    }

    /// All the bytes of something small, which is refused past `most`.
    pub fn read_all(&mut self, most: u64) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.bytes.by_ref().take(most + 1).read_to_end(&mut bytes);
        let length = read.map_err(|cause| self.cannot_read(cause))?;
        if length as u64 > most {
            let name = &self.name;
            let most = crate::grouped(most);
            return Err(Failure::Failed(format!("{name} is past the limit of {most} bytes")));
        }
        Ok(bytes)
    }

    /// Turns UTF-16 into UTF-8, and drops a byte-order mark. Unmarked bytes pass unchanged.
    pub fn decode<R: Read>(bytes: R) -> impl Read {
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
    }
}
