//! What every text format's reader must do.

use super::boards::Boards;
use super::error::ReadError;
use super::line::Line;
use super::plain_lines::PlainLines;

/// The most bytes in a line, a comment or a value.
pub(super) const LONGEST: usize = 1_000_000;

/// Takes one text format's lines in turn. A fault in one board goes to [`Boards`] with that
/// board, and an error is one that the reading cannot go on from.
pub(super) trait Parser: Send {
    /// Takes the next line.
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError>;

    /// Takes at least one of some plain lines. A parser may have a quicker way than one by one.
    fn read_plain(&mut self, lines: &mut PlainLines, boards: &mut Boards) -> Result<(), ReadError> {
        match lines.next_line() {
            Some(line) => self.read(&line, boards),
            None => Ok(()),
        }
    }

    /// Hands over whatever is still open at the end of the file.
    fn end(&mut self, _boards: &mut Boards) -> Result<(), ReadError> {
        Ok(())
    }

    /// Whether this line may be longer than [`LONGEST`], and so come in pieces.
    fn takes_pieces(&self, _line: &Line) -> bool {
        false
    }
}
