//! A line of text, as a parser is given it.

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

/// As `str::trim`, which is slow to find that there is nothing to do.
#[inline]
pub(super) fn trimmed(text: &str) -> &str {
    match text.as_bytes() {
        [] => text,
        [only] if only.is_ascii_graphic() => text,
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => text,
        _ => text.trim(),
    }
}
