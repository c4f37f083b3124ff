//! Looks at source code just closely enough to tell its words from its comments and strings.

use std::ops::Range;

/// How a language begins a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comments {
    /// With `//` or `/*`.
    Slashes,
    /// With `#`.
    Hashes,
}

/// Source code whose comments and strings are blanked out. Every other byte keeps its place.
pub(super) struct Code {
    text: String,
}

impl Code {
    pub fn new(source: &[u8], comments: Comments) -> Code {
        let mut text = String::with_capacity(source.len());
        while text.len() < source.len() {
            let rest = &source[text.len()..];
            if let Some(length) = length_of_prose(rest, comments) {
                for &byte in &rest[..length] {
                    text.push(if byte == b'\n' { '\n' } else { ' ' });
                }
            } else if rest[0].is_ascii() {
                text.push(char::from(rest[0]));
            } else {
                // Outside comments and strings, other alphabets are only found in names.
                text.push('_');
            }
        }
        Code { text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where `name` stands as a whole word.
    pub fn places_of(&self, name: &str) -> Vec<Range<usize>> {
        let mut places = Vec::new();
        for (start, _) in self.text.match_indices(name) {
            let end = start + name.len();
            if !self.text[..start].ends_with(is_in_word)
                && !self.text[end..].starts_with(is_in_word)
            {
                places.push(start..end);
            }
        }
        places
    }

    /// Where `name` stands before a bracket, as it does when a function is defined or called.
    pub fn calls_of(&self, name: &str) -> Vec<Range<usize>> {
        let mut places = self.places_of(name);
        places.retain(|place| self.text[place.end..].trim_start().starts_with('('));
        places
    }
}

/// The places of a source's strings, with their quotes.
pub(super) fn strings(source: &[u8], comments: Comments) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    let mut start = 0;
    while start < source.len() {
        let length = length_of_prose(&source[start..], comments);
        if let Some(length) = length
            && source[start] == b'"'
        {
            places.push(start..start + length);
        }
        start += length.unwrap_or(1);
    }
    places
}

/// Whether a character can be part of a name.
pub(super) fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names, keywords and numbers in a piece of code.
pub(super) fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty())
}

/// The length of the comment or the string with which `rest` begins, if it begins with one.
fn length_of_prose(rest: &[u8], comments: Comments) -> Option<usize> {
    match (comments, rest) {
        (Comments::Hashes, [b'#', ..]) | (Comments::Slashes, [b'/', b'/', ..]) => {
            Some(position_of(rest, b"\n").unwrap_or(rest.len()))
        }
        (Comments::Slashes, [b'/', b'*', inside @ ..]) => Some(2 + position_of(inside, b"*/")? + 2),
        (_, [b'"', b'"', b'"', inside @ ..] | [b'\'', b'\'', b'\'', inside @ ..]) => {
            Some(3 + position_of(inside, &rest[..3])? + 3)
        }
        (_, [b'"' | b'\'', ..]) => length_of_string(rest),
        _ => None,
    }
}

/// The length of a string with its quotes, if it is closed on the line where it opens.
fn length_of_string(rest: &[u8]) -> Option<usize> {
    let quote = rest[0];
    let mut length = 1;
    loop {
        match *rest.get(length)? {
            b'\n' => return None,
            b'\\' => length += 2,
            byte if byte == quote => return Some(length + 1),
            _ => length += 1,
        }
    }
}

fn position_of(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_blanked_and_the_rest_stays_in_place() {
        let source = "a /* b\nc */ d(\"e\\\"//\", '\"'); // f\n牌 'g";
        let blanked = "a     \n     d(       ,    );     \n___ 'g";
        assert_eq!(Code::new(source.as_bytes(), Comments::Slashes).text(), blanked);
        let source = "a // b # c\n'''d\n'e''' f";
        let blanked = "a // b    \n    \n      f";
        assert_eq!(Code::new(source.as_bytes(), Comments::Hashes).text(), blanked);
    }
}
