//! A place in a description's text, with the steps that every part of the parser takes.
//!
//! A method whose name begins with `take` moves past what it finds, and one that begins with
//! `peek` moves past spaces at most.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::bridge::Holding;
use crate::spelling::SELECTORS;
use crate::text::{caret, plain};
use crate::{Card, CardSet, Error};

/// The numbers that may be written as words, from 0 up.
const NUMBER_WORDS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Nothing in a hand comes near this, and four digits are likelier to be a shape.
const NUMBER_LIMIT: u32 = 1000;

/// A count of cards that has been read, such as `5 spades`.
#[derive(Clone, Copy)]
pub(super) struct CardCount {
    /// The place just after its text.
    pub end: usize,
    /// The most cards that it allows.
    pub most: u32,
}

/// A description's text, how far it has been read, and what was noticed on the way.
#[derive(Default)]
pub(super) struct Cursor {
    /// The letters as they were typed, for messages.
    typed: Vec<char>,
    /// The same letters in lower case, with pasted dashes and spaces made plain.
    letters: Vec<char>,
    /// The index of the next letter.
    pub at: usize,
    /// A card that one term has named twice.
    pub repeated: Option<Card>,
    /// Sentences about anything that the writer may have meant otherwise.
    pub notes: Vec<String>,
    /// The latest count of anything but points.
    pub latest_count: Option<CardCount>,
    /// The place and the number of each length that looks like a bid, such as `2H`.
    pub like_bids: Vec<(usize, u32)>,
}

impl Cursor {
    /// A cursor at the start of a text.
    pub fn new(text: &str) -> Cursor {
        let mut cursor = Cursor::default();
        for letter in text.chars() {
            if SELECTORS.contains(&letter) {
                continue;
            }
            cursor.typed.push(if letter.is_control() { ' ' } else { letter });
            cursor.letters.push(plain(letter).to_ascii_lowercase());
        }
        cursor
    }

    /// How many letters the whole text has.
    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// The letter here, even a space.
    pub fn peek(&self) -> Option<char> {
        self.letters.get(self.at).copied()
    }

    /// Moves past any spaces, and gives the place reached.
    pub fn skip_spaces(&mut self) -> usize {
        while self.peek() == Some(' ') {
            self.at += 1;
        }
        self.at
    }

    /// The next letter that is not a space.
    pub fn peek_letter(&mut self) -> Option<char> {
        self.skip_spaces();
        self.peek()
    }

    /// Whether the next letter that is not a space is a digit.
    pub fn sees_digit(&mut self) -> bool {
        self.peek_letter().is_some_and(|letter| letter.is_ascii_digit())
    }

    /// The next letters, for as long as they pass a test.
    pub fn peek_while(&mut self, belongs: impl Fn(char) -> bool) -> String {
        let from = self.skip_spaces();
        self.letters[from..].iter().take_while(|&&letter| belongs(letter)).collect()
    }

    /// The next letters, up to a space, a comma or a bracket.
    pub fn peek_token(&mut self) -> String {
        self.peek_while(|letter| !" ,()".contains(letter))
    }

    /// Moves past a text that is known to come next.
    pub fn skip(&mut self, text: &str) {
        self.at += text.chars().count();
    }

    /// Moves past this sign if it comes next.
    pub fn take(&mut self, sign: char) -> bool {
        let is_next = self.peek_letter() == Some(sign);
        if is_next {
            self.at += 1;
        }
        is_next
    }

    /// Moves past the next word if it is one of these.
    pub fn take_word(&mut self, words: &[&str]) -> bool {
        let word = self.peek_while(|letter| letter.is_ascii_alphabetic());
        let is_wanted = words.contains(&word.as_str());
        if is_wanted {
            self.skip(&word);
        }
        is_wanted
    }

    /// Whether the next word is one of these. The cursor stays where it is.
    pub fn sees_word(&mut self, words: &[&str]) -> bool {
        self.sees(|ahead| ahead.take_word(words))
    }

    /// Moves past one of these nouns, in the singular or the plural, and gives what it stands for.
    pub fn take_noun<T: Copy>(&mut self, nouns: &[(&str, T)]) -> Option<T> {
        for &(noun, meaning) in nouns {
            if self.take_word(&[noun, &format!("{noun}s")]) {
                return Some(meaning);
            }
        }
        None
    }

    /// Moves past the first of these phrases that comes next. A phrase is written as words and
    /// single signs, with a space between each two. If none comes next, not even a space is passed.
    pub fn take_any(&mut self, phrases: &[&str]) -> bool {
        let before = self.at;
        for phrase in phrases {
            if phrase.split(' ').all(|part| self.take_word_or_sign(part)) {
                return true;
            }
            self.at = before;
        }
        false
    }

    fn take_word_or_sign(&mut self, part: &str) -> bool {
        match part.chars().next() {
            Some(sign) if !sign.is_ascii_alphabetic() => self.take(sign),
            _ => self.take_word(&[part]),
        }
    }

    /// Like [`take_any`](Self::take_any), and gives what the phrase stands for.
    pub fn take_phrase<T: Copy>(&mut self, phrases: &[(&str, T)]) -> Option<T> {
        for &(phrase, meaning) in phrases {
            if self.take_any(&[phrase]) {
                return Some(meaning);
            }
        }
        None
    }

    /// Moves past what one of the card readers, such as `Suit::read`, finds right here.
    pub fn read<T>(&mut self, reader: impl Fn(&str) -> Option<(T, &str)>) -> Option<T> {
        let text = String::from_iter(&self.letters[self.at..]);
        let (found, rest) = reader(&text)?;
        self.skip(&text[..text.len() - rest.len()]);
        Some(found)
    }

    /// Moves past the holding that is right here, unless it is empty.
    pub fn holding(&mut self) -> Option<Holding> {
        self.read(|text| {
            let (holding, rest) = Holding::read(text);
            if rest.len() < text.len() { Some((holding, rest)) } else { None }
        })
    }

    /// What `read` finds. If that is nothing, the cursor goes back to where it was.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
        let before = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = before;
        }
        found
    }

    /// Whether `look` finds what it wants. The cursor stays where it is.
    pub fn sees(&mut self, look: impl FnOnce(&mut Cursor) -> bool) -> bool {
        let before = self.at;
        let is_seen = look(self);
        self.at = before;
        is_seen
    }

    /// Reads a number, in digits or as a word.
    pub fn number(&mut self) -> Result<u32, Error> {
        for (number, word) in NUMBER_WORDS.into_iter().enumerate() {
            if self.take_word(&[word]) {
                return Ok(number as u32);
            }
        }
        let digits = self.peek_while(|letter| letter.is_ascii_digit());
        if digits.is_empty() {
            return Err(self.expected("a number"));
        }
        match digits.parse() {
            Ok(number) if number < NUMBER_LIMIT => {
                self.skip(&digits);
                Ok(number)
            }
            _ => Err(self.expected(format_args!("a number below {NUMBER_LIMIT}"))),
        }
    }

    /// Moves past the next number if it lies in this range.
    pub fn take_number_in(&mut self, range: RangeInclusive<u32>) -> Option<u32> {
        self.attempt(|cursor| cursor.number().ok().filter(|number| range.contains(number)))
    }

    /// Adds a card to those that one term names, noting a repeat.
    pub fn add_named(&mut self, card: Card, named: &mut CardSet) {
        if !named.insert(card) {
            self.repeated = Some(card);
        }
    }

    /// What was typed from an earlier place up to here.
    pub fn text_since(&self, from: usize) -> String {
        String::from_iter(&self.typed[from..self.at]).trim().into()
    }

    /// An error that points at the next thing, and says what should have been there.
    pub fn expected(&mut self, what: impl Display) -> Error {
        let at = self.skip_spaces();
        self.mistake(at, format_args!("expected {what}"))
    }

    /// An error with a message, and then the text with a caret under a place.
    pub fn mistake(&self, at: usize, message: impl Display) -> Error {
        let text = String::from_iter(&self.typed);
        let bytes_before = String::from_iter(&self.typed[..at]).len();
        Error::invalid(format!("{message}\n{}", caret(&text, bytes_before)))
    }
}
