//! Cuts a text into words, and notes the punctuation between them.

use std::ops::Range;

use deck_core::Card;
use rustc_hash::FxHashMap;

use super::vocabulary::Vocabulary;
use super::words::{Cut, Word};

/// What stands between two words, as a set with one bit for each kind of punctuation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Gap(u8);

impl Gap {
    /// The gap between two parts of one word.
    pub const NONE: Gap = Gap(0);
    pub const SPACE: Gap = Gap(1);
    pub const COMMA: Gap = Gap(2);
    pub const COLON: Gap = Gap(4);
    /// The start of a list.
    pub const OPENING: Gap = Gap(8);
    /// The end of a list.
    pub const CLOSING: Gap = Gap(16);
    pub const LINE_END: Gap = Gap(32);
    pub const BLANK_LINE: Gap = Gap(64);

    pub fn has(self, kind: Gap) -> bool {
        self.0 & kind.0 != 0
    }

    /// Whether it has only what parts two cards of one list.
    pub fn is_within_list(self) -> bool {
        self.0 & !(Gap::SPACE.0 | Gap::COMMA.0) == 0
    }

    /// This gap and then another. Two line ends make a blank line.
    pub fn then(self, next: Gap) -> Gap {
        if self.has(Gap::LINE_END) && next.has(Gap::LINE_END) {
            return Gap(self.0 | next.0 | Gap::BLANK_LINE.0);
        }
        Gap(self.0 | next.0)
    }

    /// The gap that a character makes, which is none if it belongs to a word.
    #[inline]
    fn of(letter: char) -> Gap {
        match letter {
            '0'..='9' | 'a'..='z' | 'A'..='Z' | '♠'..='♧' => Gap::NONE,
            ' ' => Gap::SPACE,
            '\n' => Gap::LINE_END,
            ',' | '，' | '、' => Gap::COMMA,
            ':' | '：' => Gap::COLON,
            '[' | '{' | '【' => Gap::OPENING,
            ']' | '}' | '】' | '|' | '/' | ';' | '；' => Gap::CLOSING,
            '\x01'..='\x06' | '#' | '*' | '@' | '$' | '&' | '%' | '^' | '+' | '?' => Gap::NONE,
            // The rest of ASCII, quotation marks, arrows, lines for boxes, Chinese punctuation,
            // and the codes that ask for an emoji.
            '\0'..='\u{bf}'
            | '\u{2000}'..='\u{21ff}'
            | '\u{2500}'..='\u{259f}'
            | '\u{3000}'..='\u{303f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{ff01}'..='\u{ff0f}' => Gap::SPACE,
            _ => Gap::NONE,
        }
    }
}

/// A word where it was printed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub word: Word,
    /// The word's [`Word::code`], which is worked out only once.
    pub code: u64,
    /// What stands before it.
    pub gap: Gap,
    start: u32,
    end: u32,
}

impl Token {
    pub fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Cuts texts into tokens.
pub(super) struct Lexer {
    cut: Cut,
    /// The gap that each ASCII character makes.
    ascii_gaps: [Gap; 128],
    vocabulary: Vocabulary<Token>,
    /// The jokers' names of two words that it has met.
    jokers: FxHashMap<Box<str>, Card>,
}

impl Lexer {
    pub fn new(cut: Cut) -> Lexer {
        Lexer {
            cut,
            ascii_gaps: std::array::from_fn(|code| Gap::of(char::from(code as u8))),
            vocabulary: Vocabulary::new(),
            jokers: FxHashMap::default(),
        }
    }

    pub fn tokens(&mut self, text: &str) -> Vec<Token> {
        let mut tokens = Vec::with_capacity(text.len() / 2);
        let mut gap = Gap::LINE_END;
        let mut word_start = 0;
        for (at, letter) in text.char_indices() {
            let kind = match self.ascii_gaps.get(letter as usize) {
                Some(&kind) => kind,
                None => Gap::of(letter),
            };
            if kind == Gap::NONE {
                continue;
            }
            if word_start < at {
                gap = self.push_word(text, word_start..at, gap, &mut tokens);
            }
            gap = gap.then(kind);
            word_start = at + letter.len_utf8();
        }
        if word_start < text.len() {
            self.push_word(text, word_start..text.len(), gap, &mut tokens);
        }
        tokens
    }

    /// Adds the tokens of the word at these `bytes`, which follows a `gap`. It gives that gap back if
    /// the word has no tokens.
    #[inline(always)]
    fn push_word(
        &mut self,
        text: &str,
        bytes: Range<usize>,
        mut gap: Gap,
        tokens: &mut Vec<Token>,
    ) -> Gap {
        let word = &text.as_bytes()[bytes.clone()];
        if word == b"s" && is_possessive(&text[..bytes.start]) {
            return gap;
        }
        let new_tokens;
        let of_word = match self.vocabulary.get(word) {
            Some(known_tokens) => known_tokens,
            None => {
                new_tokens = tokens_of_word(&text[bytes.clone()], self.cut);
                self.vocabulary.insert(word, &new_tokens);
                &new_tokens
            }
        };
        let offset = bytes.start as u32;
        for &token in of_word {
            tokens.push(Token {
                gap,
                start: offset + token.start,
                end: offset + token.end,
                ..token
            });
            gap = Gap::NONE;
        }
        if word.eq_ignore_ascii_case(b"joker") {
            self.join_joker(text, tokens);
        }
        gap
    }

    /// Makes one token of the last two, if they are a joker's name such as `Big Joker`.
    fn join_joker(&mut self, text: &str, tokens: &mut Vec<Token>) {
        let [.., first, second] = tokens[..] else { return };
        let name = &text[first.bytes().start..second.bytes().end];
        let joker = match self.jokers.get(name) {
            Some(&joker) => joker,
            None => {
                let Ok(joker) = name.parse() else { return };
                self.jokers.insert(name.into(), joker);
                joker
            }
        };
        tokens.truncate(tokens.len() - 2);
        let word = Word::Card(joker);
        tokens.push(Token { word, code: word.code(), end: second.end, ..first });
    }
}

/// The tokens of a word, placed as if it began its text.
fn tokens_of_word(text: &str, cut: Cut) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    for (word, length) in cut.parts(text) {
        let end = start + length as u32;
        if word != Word::Of {
            tokens.push(Token { word, code: word.code(), gap: Gap::NONE, start, end });
        }
        start = end;
    }
    tokens
}

/// Whether an `s` after this text is that of `Ann's`, and no spade.
fn is_possessive(before: &str) -> bool {
    before.strip_suffix(['\'', '’']).is_some_and(|owner| owner.ends_with(char::is_alphanumeric))
}

/// A text with its tokens.
pub(super) struct Page<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
}

impl<'a> Page<'a> {
    /// A page for each of some texts.
    pub fn all(texts: &[&'a str], cut: Cut) -> Vec<Page<'a>> {
        let mut lexer = Lexer::new(cut);
        texts.iter().map(|text| Page { text, tokens: lexer.tokens(text) }).collect()
    }

    pub fn text_of(&self, token: &Token) -> &'a str {
        &self.text[token.bytes()]
    }

    /// The gap after a token. The end of the text counts as a line's end.
    pub fn gap_after(&self, at: usize) -> Gap {
        self.tokens.get(at + 1).map_or(Gap::LINE_END, |next| next.gap)
    }
}
