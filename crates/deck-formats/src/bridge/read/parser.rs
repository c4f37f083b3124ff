//! What every text format's reader is given, and must do.

use super::boards::Boards;
use super::error::ReadError;

/// The most bytes in a line, a comment or a value.
pub(super) const LONGEST: usize = 1_000_000;

/// A line of text, without its ending.
pub(super) struct Line<'a> {
    pub number: u64,
    /// Without the spaces around it.
    pub text: &'a str,
    /// With those spaces.
    pub whole: &'a str,
    /// Whether the line is so long that more of it follows.
    pub is_cut: bool,
    /// Whether it is known to be printable ASCII.
    pub is_plain: bool,
}

impl Line<'_> {
    /// A whole line of any text.
    pub fn new(number: u64, whole: &str) -> Line<'_> {
        Line { number, text: whole.trim(), whole, is_cut: false, is_plain: false }
    }
}

/// Takes one text format's lines in turn. A fault in one board goes to [`Boards`] with that
/// board, and an error is one that the reading cannot go on from.
pub(super) trait Parser: Send {
    /// Takes the next line.
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError>;

    /// Hands over whatever is still open at the end of the file.
    fn end(&mut self, _boards: &mut Boards) -> Result<(), ReadError> {
        Ok(())
    }

    /// Whether this line may be longer than [`LONGEST`], and so come in pieces.
    fn takes_pieces(&self, _line: &Line) -> bool {
        false
    }
}
