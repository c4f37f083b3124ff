//! The small pieces of a line of PBN: names, strings and stray control characters.

use std::borrow::Cow;

use crate::bridge::kept::Mandatory;
use crate::bridge::read::remarks::Remarks;

/// Reads the first of some lines, if it is just one mandatory tag in export form, such as
/// `[Board "7"]`. Gives the tag with its value, and the line's length with its ending.
///
/// Most lines are like that, and this is the quick way to read them. Any doubt gives `None`.
#[inline]
pub fn exported_tag(lines: &str) -> Option<((Mandatory, &str), usize)> {
    let after_bracket = lines.as_bytes().strip_prefix(b"[")?;
    let space = after_bracket.iter().position(|&byte| byte <= b' ')?;
    let (name, after_name) = after_bracket.split_at(space);
    let mandatory = Mandatory::from_exact_name(name)?;
    let string = after_name.strip_prefix(b" \"")?;
    let length = match string {
        // A search takes longer to start than such a value takes to read.
        [b'?', b'"', ..] => 1,
        _ => memchr::memchr3(b'"', b'\\', b'\n', string)?,
    };
    let after_tag = string[length..].strip_prefix(b"\"]")?;
    let next_line = after_tag.strip_prefix(b"\r").unwrap_or(after_tag).strip_prefix(b"\n")?;
    let start = lines.len() - string.len();
    Some(((mandatory, &lines[start..start + length]), lines.len() - next_line.len()))
}

/// The name after a tag's bracket, and what follows it.
#[inline]
pub fn split_name(tag: &str) -> (&str, &str) {
    let text = tag[1..].trim_ascii_start();
    let length = text.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    let (name, rest) = text.split_at(length.unwrap_or(text.len()));
    (name, rest.trim_ascii_start())
}

/// Splits what follows an opening quote into the string and what follows its closing quote.
#[inline]
pub fn split_string(text: &str) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    let mut place = 0;
    while place < bytes.len() {
        match bytes[place] {
            b'"' => return Some((&text[..place], &text[place + 1..])),
            b'\\' => place += 2,
            _ => place += 1,
        }
    }
    None
}

/// As [`split_string`], for a tag's value. That ends only before the tag's `]` or the line's end,
/// since some programs forget to escape the quotes inside it.
#[inline]
pub fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    loop {
        (_, rest) = split_string(rest)?;
        if matches!(rest.trim_ascii_start().as_bytes(), [] | [b']', ..]) {
            let closing_quote = text.len() - rest.len() - 1;
            return Some((&text[..closing_quote], rest));
        }
    }
}

/// How many Deal tags stand in a line of a comment.
pub fn deals_in(comment: &str) -> u64 {
    let mut deals = 0;
    for (bracket, _) in comment.match_indices('[') {
        let (name, rest) = split_name(&comment[bracket..]);
        if name.eq_ignore_ascii_case("Deal") && (rest.is_empty() || rest.starts_with('"')) {
            deals += 1;
        }
    }
    deals
}

/// A line with a space for each control character, which a terminal might otherwise obey.
pub fn printable<'a>(line: &'a str, remarks: &mut Remarks) -> Cow<'a, str> {
    if !line.contains(char::is_control) {
        return line.into();
    }
    if line.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
        remarks.left_out.insert("control characters");
    }
    line.replace(char::is_control, " ").into()
}
