//! A script cut into words, signs and strings, and a place among them.

use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use deck_core::text::{caret, plain, quote};
use deck_core::{Error, ErrorKind, Suit};

use super::keywords::{in_dealer_v2, of_dealer_v2};
use crate::invalid;
use crate::lines::Lines;

/// The longer of two that start alike comes first.
const SIGNS: [&str; 21] = [
    "&&", "||", "==", "!=", "<=", ">=", "\\n", "<", ">", "!", "=", "+", "-", "*", "/", "%", "(",
    ")", ",", "?", ":",
];
const UNCLOSED_STRING: &str = "expected '\"' to close this string";

/// The tokens of a script, and how far they have been read.
pub(super) struct Tokens {
    text: String,
    /// Where each token is in the text.
    spans: Vec<Range<usize>>,
    /// The place of the next token.
    pub at: usize,
    /// How many brackets, signs and choices are open.
    pub depth: usize,
    /// Whether a mistake gives its line's number.
    has_lines: bool,
}

/// What some text begins with, and its length in bytes.
enum Piece {
    Token(usize),
    /// A space or a comment.
    Gap(usize),
}

impl Tokens {
    /// If it `has_lines`, a mistake gives its line's number.
    pub fn new(bytes: &[u8], has_lines: bool) -> Result<Tokens, Error> {
        let mut lines = Lines::new(bytes);
        let mut text = String::new();
        while let Some(line) = lines.next_line().expect("the bytes are in memory") {
            if line.is_cut {
                return Err(Error::new(ErrorKind::Limit, "the limit is 1 MiB in a line"));
            }
            text.push_str(&line.text());
            text.push('\n');
        }
        let mut tokens = Tokens { text, spans: Vec::new(), at: 0, depth: 0, has_lines };
        let mut from = 0;
        while from < tokens.text.len() {
            match first_piece(&tokens.text[from..]) {
                Ok(Piece::Token(length)) => {
                    tokens.spans.push(from..from + length);
                    from += length;
                }
                Ok(Piece::Gap(length)) => from += length,
                Err(why) => return Err(tokens.unreadable(from, why)),
            }
        }
        Ok(tokens)
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.spans.len()
    }

    /// The token so many places on, or nothing past the end.
    pub fn ahead(&self, places: usize) -> &str {
        self.spans.get(self.at + places).map_or("", |span| &self.text[span.clone()])
    }

    /// The next token, or nothing at the end.
    pub fn peek(&self) -> &str {
        self.ahead(0)
    }

    /// Moves past this token, in any case, if it comes next.
    pub fn take(&mut self, token: &str) -> bool {
        let is_next = self.peek().eq_ignore_ascii_case(token);
        if is_next {
            self.at += 1;
        }
        is_next
    }

    /// Moves past this token, which must come next.
    pub fn expect(&mut self, token: &str) -> Result<(), Error> {
        if self.take(token) { Ok(()) } else { Err(self.expected(format_args!("'{token}'"))) }
    }

    /// Moves past the next token if `read` makes something of it.
    pub fn take_as<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.peek())?;
        self.at += 1;
        Some(value)
    }

    /// Moves past the next token, which must be `what`, so that `read` makes something of it.
    pub fn expect_as<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.take_as(read).ok_or_else(|| self.expected(what))
    }

    /// A whole number, with any minus sign before it.
    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T, Error> {
        let sign = if self.take("-") { "-" } else { "" };
        self.expect_as(what, |digits| format!("{sign}{digits}").parse().ok())
    }

    /// What is between the quotes, if a string comes next.
    pub fn string(&mut self) -> Option<String> {
        self.take_as(|token| Some(token.strip_prefix('"')?.strip_suffix('"')?.into()))
    }

    /// A mistake at the next token.
    pub fn expected(&self, what: impl Display) -> Error {
        let found = if self.is_at_end() { "the end".into() } else { quote(self.peek()) };
        let message = of_dealer_v2(self.peek());
        self.mistake(self.at, message.unwrap_or_else(|| format!("expected {what}, not {found}")))
    }

    /// A mistake at the token in some place.
    pub fn mistake(&self, at: usize, message: impl Display) -> Error {
        let byte = match self.spans.get(at) {
            Some(span) => span.start,
            None => self.spans.last().map_or(0, |last| last.end),
        };
        self.mistake_in_text(byte, message)
    }

    /// The mistake for text that is no token.
    ///
    /// Its cause may be a quote that was lost earlier, after which all that should be inside strings
    /// is outside them. So if a quote is left over, the blame goes to the first string that runs over
    /// a line's end.
    fn unreadable(&self, at: usize, why: String) -> Error {
        let has_odd_quotes = self.text[at..].matches('"').count() % 2 == 1;
        let long_string = self.spans.iter().position(|span| self.text[span.clone()].contains('\n'));
        match long_string {
            Some(place) if has_odd_quotes => self.mistake(place, UNCLOSED_STRING),
            _ => self.mistake_in_text(at, why),
        }
    }

    /// A mistake at a byte of the text, with a caret under it.
    fn mistake_in_text(&self, at: usize, message: impl Display) -> Error {
        let line = self.text[..at].matches('\n').count() + 1;
        let place = if self.has_lines { format!("line {line}: ") } else { String::new() };
        invalid(format!("{place}{message}\n{}", caret(&self.text, at)))
    }
}

/// Whether a letter can be part of a name, a number, or a card such as `♠A` or `黑桃A`.
fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric()
        || Suit::from_letter(letter).is_some()
        || matches!(letter, '_' | '\u{fe0e}' | '\u{fe0f}' | '🂡'..='🃞')
}

/// The token or the gap that a text begins with, or else why it begins with neither.
fn first_piece(text: &str) -> Result<Piece, String> {
    let first = text.chars().next().unwrap_or(' ');
    if plain(first) == ' ' {
        Ok(Piece::Gap(first.len_utf8()))
    } else if first == '#' || text.starts_with("//") {
        Ok(Piece::Gap(text.find('\n').unwrap_or(text.len())))
    } else if let Some(comment) = text.strip_prefix("/*") {
        let inside = comment.find("*/").ok_or("expected '*/' to close this comment")?;
        Ok(Piece::Gap("/*".len() + inside + "*/".len()))
    } else if let Some(string) = text.strip_prefix('"') {
        let inside = string.find('"').ok_or(UNCLOSED_STRING)?;
        Ok(Piece::Token(1 + inside + 1))
    } else if is_in_word(first) {
        Ok(Piece::Token(word_length(text)))
    } else if let Some(sign) = SIGNS.into_iter().find(|sign| text.starts_with(sign)) {
        Ok(Piece::Token(sign.len()))
    } else {
        Err(why_no_token(first, text))
    }
}

/// The length of the word or the number that a text begins with.
fn word_length(text: &str) -> usize {
    let word = text.split(|letter| !is_in_word(letter)).next().unwrap_or(text);
    // A number needs no space after it in `10and`, or in `4333any 4432`.
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    let after_digits = word[digits..].to_ascii_lowercase();
    if digits > 0 && matches!(after_digits.as_str(), "and" | "or" | "any") {
        digits
    } else {
        word.len()
    }
}

/// What is wrong with a text whose `first` letter begins no token.
fn why_no_token(first: char, text: &str) -> String {
    match text.as_bytes() {
        [b'{', ..] => return in_dealer_v2("a shape in braces"),
        [b'$', b'0'..=b'9', ..] => return in_dealer_v2("a parameter such as $1"),
        [b'.', b'0'..=b'9', ..] => return in_dealer_v2("a decimal number"),
        _ => {}
    }
    let hint = match first {
        '&' | '|' => ": expected two of them",
        '\u{fffd}' => ": save the script as UTF-8",
        '“' | '”' => ": expected a plain '\"'",
        _ => "",
    };
    format!("{} has no meaning outside a comment or a string{hint}", quote(&first.to_string()))
}
