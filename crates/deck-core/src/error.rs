use std::fmt;

/// Why a text could not be read or a request could not be met.
///
/// It displays as a sentence for the person who made the request. Programs
/// should look at [`Error::kind`], since the wording may improve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The sorts of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not in the expected form.
    Invalid,
    /// The request is well formed, and no outcome fits it.
    Impossible,
    /// The request is past a stated limit. Outcomes that fit it may exist.
    Limit,
    /// The operating system gave no randomness.
    System,
}

impl Error {
    /// Which sort of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// An error of this sort, for a crate that builds on this one.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn impossible(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Impossible, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
