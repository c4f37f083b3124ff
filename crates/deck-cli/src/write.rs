//! Building text in memory.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

use deck_core::text::width;

const LINE_WIDTH: usize = 80;

/// Appending to a byte buffer, which unlike other writing cannot fail.
pub trait Buffer {
    /// Appends a string.
    fn text(&mut self, text: &str);
    /// Appends anything that displays, and a line feed.
    fn line(&mut self, line: impl Display);
    /// Appends a number in decimal, several times faster than `write!`.
    fn number(&mut self, number: u64);
}

impl Buffer for Vec<u8> {
    #[inline]
    fn text(&mut self, text: &str) {
        self.extend_from_slice(text.as_bytes());
    }

    fn line(&mut self, line: impl Display) {
        let _ = writeln!(self, "{line}");
    }

    #[inline]
    fn number(&mut self, number: u64) {
        self.text(itoa::Buffer::new().format(number));
    }
}

/// A text without a terminal's colour codes and other escape sequences.
///
/// A text that has any loses its other control characters too, except for white space.
pub fn without_colours(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        Cow::Owned(anstream::adapter::strip_str(text).to_string())
    } else {
        Cow::Borrowed(text)
    }
}

/// The columns that a text takes on the screen, where colour codes take none.
fn visible_width(text: &str) -> usize {
    width(&without_colours(text))
}

/// Adds spaces after a text to fill `columns` on the screen.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(visible_width(text))))
}

/// Writes `words` after `lead`, in as many lines of 80 columns as they need.
pub fn wrap(lead: &str, words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let indent = visible_width(lead);
    let mut text = lead.to_string();
    let mut column = indent;
    for word in words {
        let needed = 1 + visible_width(word.as_ref());
        if column > indent && column + needed > LINE_WIDTH {
            text.push('\n');
            text += &" ".repeat(indent);
            column = indent;
        }
        text.push(' ');
        text += word.as_ref();
        column += needed;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_counts_screen_columns() {
        assert_eq!(pad("北\x1b[31m♥A\x1b[0m", 6), "北\x1b[31m♥A\x1b[0m  ");
    }
}
