//! Gives the strings of C and C++ the bytes that they had on the student's machine.
//!
//! `char suit[5] = "黑桃"` fits in GBK, and overflows in UTF-8. But the compiler must be given UTF-8,
//! because the second byte of a character in GBK or Big5 may look like a backslash.

use encoding_rs::Encoding;

use crate::program::code::{self, Comments};

/// The source, with each character of its strings that is not ASCII written as escapes.
pub(super) fn in_encoding(source: &str, encoding: &'static Encoding) -> String {
    let mut changed = String::new();
    let mut done = 0;
    for place in code::strings(source.as_bytes(), Comments::Slashes) {
        let before = &source[..place.start];
        // A letter before the quote, as in `L"…"`, gives the string an encoding of its own.
        if before.ends_with(code::is_in_word) || before.trim_end().ends_with("include") {
            continue;
        }
        changed.push_str(&source[done..place.start]);
        for letter in source[place.clone()].chars() {
            if letter.is_ascii() {
                changed.push(letter);
            } else {
                changed.push_str(&escapes(letter, encoding));
            }
        }
        done = place.end;
    }
    changed + &source[done..]
}

/// These are in octal, since an escape in hexadecimal would take in any digits that follow it.
fn escapes(letter: char, encoding: &'static Encoding) -> String {
    let text = letter.to_string();
    let (bytes, _, _) = encoding.encode(&text);
    bytes.iter().map(|byte| format!("\\{byte:03o}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_strings_are_changed() {
        let source = "#include \"牌.h\"\nf(\"功1\", L\"功\"); // \"功\"";
        let changed = "#include \"牌.h\"\nf(\"\\245\\1341\", L\"功\"); // \"功\"";
        assert_eq!(in_encoding(source, encoding_rs::BIG5), changed);
    }
}
