//! Small helpers for reading what people type and for wording messages.
//!
//! What they give is for people, and may improve.

use std::fmt::Display;

use itertools::Itertools;

/// The most letters that a message quotes.
const LONGEST_QUOTE: usize = 80;

/// After `0x`, this many hex digits in a row are taken for a seed.
const SHORTEST_HEX_SEED: usize = 12;
/// Otherwise it takes this many, since a deal's number has up to 29 digits and is no secret.
const SHORTEST_BARE_SEED: usize = 30;

/// The columns that [`caret`] shows. A longer line would wrap, and leave the caret astray.
const CARET_COLUMNS: usize = 76;
/// The most of those columns that come before the caret.
const COLUMNS_BEFORE_CARET: usize = 60;

/// Puts a user's text in quotes: cut short, harmless to a terminal, and [`without_seeds`].
pub fn quote(text: &str) -> String {
    // More is looked at than is shown, so that a seed is still noticed where the cut falls in it.
    let start: String = text.chars().take(2 * LONGEST_QUOTE).collect();
    let mut quoted = String::from("'");
    for (index, letter) in without_seeds(&start).chars().enumerate() {
        if index == LONGEST_QUOTE {
            quoted.push('…');
            break;
        }
        if is_command(letter) {
            quoted.extend(letter.escape_default());
        } else {
            quoted.push(letter);
        }
    }
    quoted + "'"
}

/// A user's text with `�` for each character that would give orders to a terminal or a page.
/// Line feeds and tabs stay.
pub fn harmless(text: &str) -> String {
    text.replace(|letter| is_command(letter) && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

/// Whether a character is a control, or turns the direction of writing.
fn is_command(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A text with stars for the digits of anything that looks like a seed, since a seed file that
/// is given by mistake must not be shown in the complaint.
pub fn without_seeds(text: &str) -> String {
    let mut shown = String::new();
    for (is_number, letters) in &text.chars().chunk_by(char::is_ascii_hexdigit) {
        let run = String::from_iter(letters);
        let follows_0x = shown.ends_with(['x', 'X']);
        let shortest_seed = if follows_0x { SHORTEST_HEX_SEED } else { SHORTEST_BARE_SEED };
        if is_number && run.len() >= shortest_seed {
            shown += &"*".repeat(run.len());
        } else {
            shown += &run;
        }
    }
    shown
}

/// The line of `text` that holds byte `at`, and under it a caret that points there.
///
/// ```
/// assert_eq!(deck_core::text::caret("5 spads", 2), "  5 spads\n    ^");
/// ```
pub fn caret(text: &str, at: usize) -> String {
    const LINE_ENDS: [char; 2] = ['\n', '\r'];
    let text = without_seeds(text);
    let line_before = text[..at].rsplit(LINE_ENDS).next().unwrap_or_default();
    let line_after = text[at..].split(LINE_ENDS).next().unwrap_or_default();

    // What is nearest to the caret is kept, so the text before it is gathered backwards.
    let mut backwards = letters_that_fit(line_before.chars().rev(), COLUMNS_BEFORE_CARET);
    if backwards.len() < line_before.chars().count() {
        backwards.push('…');
    }
    let before = String::from_iter(backwards.into_iter().rev());
    let indent = width(&before);
    let after = String::from_iter(letters_that_fit(line_after.chars(), CARET_COLUMNS - indent));
    format!("  {before}{after}\n  {}^", " ".repeat(indent))
}

/// As many of the letters as fit in `room` columns, with a space for each control character.
fn letters_that_fit(letters: impl Iterator<Item = char>, mut room: usize) -> Vec<char> {
    let mut kept = Vec::new();
    for letter in letters {
        let shown = if is_command(letter) { ' ' } else { letter };
        if columns(shown) > room {
            break;
        }
        room -= columns(shown);
        kept.push(shown);
    }
    kept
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
#[inline]
pub fn plain(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match letter {
        ' '..='~' => letter,
        '！'..='～' => char::from((letter as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '、' => ',',
        // Spaces of no width.
        '\u{200b}' | '\u{feff}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// The columns that a text takes on a terminal, where East Asian letters and emoji take two.
pub fn width(text: &str) -> usize {
    text.chars().map(columns).sum()
}

/// The columns that one letter takes.
fn columns(letter: char) -> usize {
    match u32::from(letter) {
        // Accents that join the letter before, and invisible marks.
        0x300..=0x36f | 0x200b..=0x200f | 0xfe00..=0xfe0f | 0xfeff => 0,
        // Chinese, Japanese and Korean.
        0x1100..=0x115f | 0x2e80..=0xa4cf | 0xac00..=0xd7a3 | 0xf900..=0xfaff => 2,
        // Full-width letters and punctuation.
        0xfe10..=0xfe19 | 0xfe30..=0xfe6f | 0xff01..=0xff60 | 0xffe0..=0xffe6 => 2,
        // The joker, other emoji, and rare Chinese characters.
        0x1f0cf | 0x1f300..=0x1faff | 0x20000..=0x3ffff => 2,
        _ => 1,
    }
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
    fn no_part_of_a_seed_is_shown() {
        let seed = format!("0x{}", "5eed".repeat(16));
        for text in [&seed, &seed[..18], &"57".repeat(38), &format!("{} {seed}", "z".repeat(70))] {
            let shown = quote(text) + &caret(text, 1) + &caret(text, text.len());
            assert!(!shown.contains('5'), "{shown}");
        }
        assert_eq!(without_seeds("0x2a 53644737765488792839237440000").matches('*').count(), 0);
    }

    #[test]
    fn a_caret_allows_for_wide_letters_and_long_lines() {
        assert_eq!(caret("a\n한😀♠\u{fe0f}\tb\r\nc", 16), "  한😀♠\u{fe0f} b\n        ^");
        let shown = format!("  …{}\n  {}^", "牌".repeat(37), " ".repeat(61));
        assert_eq!(caret(&"牌".repeat(200), 300), shown);
    }

    #[test]
    fn numbers_are_grouped_in_thousands() {
        assert_eq!([0, 999, 1000, 2598960].map(grouped), ["0", "999", "1,000", "2,598,960"]);
    }
}
