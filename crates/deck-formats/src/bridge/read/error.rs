//! Why boards could not be read.

use std::{fmt, io};

use deck_core::text::grouped;
use deck_core::{Error, ErrorKind};

/// The error for something that has more bytes than its limit.
pub(super) fn too_long(what: &str, limit: usize) -> Error {
    Error::new(ErrorKind::Limit, format!("{what} is past the limit of {} bytes", grouped(limit)))
}

/// Why a file's boards could not be read. It displays as `line 9, board 2: …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    message: String,
    pub(super) line: Option<u64>,
    pub(super) board: Option<u64>,
    pub(super) boards_lost: u64,
}

/// The sorts of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text is not in the format.
    Unreadable,
    /// The cards make no deal: one is there twice, or a hand is short, long or unknown.
    IllegalDeal,
    /// The file holds no board at all.
    NoBoards,
    /// A line, a comment or a value is too long.
    Limit,
    /// The source failed.
    Io,
}

impl ReadError {
    /// Which sort of error this is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line of the fault, counting from 1. A machine's file has none.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The number of the board that the fault is in. There is none if it ends the whole file.
    pub fn board(&self) -> Option<u64> {
        self.board
    }

    /// How many boards the fault costs. A comment that is never closed may run over several.
    pub fn boards_lost(&self) -> u64 {
        self.boards_lost
    }

    pub(super) fn new(kind: ReadErrorKind, message: impl Into<String>) -> ReadError {
        ReadError { kind, message: message.into(), line: None, board: None, boards_lost: 0 }
    }

    /// A fault that the cards' or a tag's own reader found on this line.
    pub(super) fn of(error: Error, line: Option<u64>) -> ReadError {
        let kind = match error.kind() {
            ErrorKind::Impossible => ReadErrorKind::IllegalDeal,
            ErrorKind::Limit => ReadErrorKind::Limit,
            _ => ReadErrorKind::Unreadable,
        };
        ReadError { line, ..ReadError::new(kind, error.to_string()) }
    }

    pub(super) fn io(cause: io::Error) -> ReadError {
        ReadError::new(ReadErrorKind::Io, format!("cannot read it: {cause}"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.board) {
            (Some(line), Some(board)) => write!(f, "line {line}, board {board}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(board)) => write!(f, "board {board}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}
