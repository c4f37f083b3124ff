//! Shapes sentences for a terminal.

use deck_core::text::width;

/// The width of the narrowest usual terminal.
const LINE_WIDTH: usize = 80;
/// A line may end after any of these. Chinese has no spaces, so it breaks at its punctuation.
const BREAKS: [char; 5] = [' ', '，', '；', '。', '：'];

/// The text with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_ascii_uppercase(), letters.as_str()),
        None => String::new(),
    }
}

/// Breaks a sentence into lines that fit a terminal.
pub(crate) fn fold(sentence: &str) -> String {
    let mut folded = String::new();
    let mut line = String::new();
    for piece in sentence.split_inclusive(BREAKS) {
        let fits = width(&line) + width(piece.trim_end()) <= LINE_WIDTH;
        if !fits && !line.is_empty() {
            folded += line.trim_end();
            folded.push('\n');
            line.clear();
        }
        line += piece;
    }
    folded + line.trim_end()
}
