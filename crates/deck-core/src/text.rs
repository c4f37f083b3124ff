//! Small helpers for reading what people type and for wording messages.
//!
//! What they give is for people, and may improve.

use std::fmt::Display;

/// Puts a user's text in quotes, cut short and made harmless to a terminal.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 80;
    let mut quoted = String::from("'");
    for (index, letter) in text.chars().take(LONGEST + 1).enumerate() {
        match letter {
            _ if index == LONGEST => quoted.push('…'),
            _ if letter.is_control() => quoted.extend(letter.escape_default()),
            _ => quoted.push(letter),
        }
    }
    quoted + "'"
}

/// Writes a whole number with commas between the thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Counts a noun in English: `1 card`, `2 cards`.
pub fn plural(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// The ASCII twin of a full-width character, or of a space or dash from a word processor.
pub fn plain(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match letter {
        '！'..='～' => char::from((letter as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '、' => ',',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// The columns that a text takes on a terminal, where Chinese characters take two.
pub fn width(text: &str) -> usize {
    let is_wide = |letter| matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ff01}'..='\u{ff60}');
    text.chars().map(|letter| 1 + usize::from(is_wide(letter))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_are_short_and_hold_no_control_characters() {
        assert_eq!(quote("a\x1b[2Jb"), "'a\\u{1b}[2Jb'");
        assert_eq!(quote(&"x".repeat(500)), format!("'{}…'", "x".repeat(80)));
    }

    #[test]
    fn numbers_are_grouped_in_thousands() {
        assert_eq!([0, 999, 1000, 2598960].map(grouped), ["0", "999", "1,000", "2,598,960"]);
    }
}
