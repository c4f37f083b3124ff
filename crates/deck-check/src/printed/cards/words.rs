//! What a word means, and how a word such as `♠10` or `AKQ` falls into parts.

use std::hash::BuildHasher;

use deck_core::text::plain;
use deck_core::{Card, Rank, Suit};
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

/// No name of a suit, a rank or a joker has more bytes than `Little Joker`.
const LONGEST_NAME: usize = 12;

/// A word, or a part of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Word {
    Suit(Suit),
    Rank(Rank),
    /// A joker, or one of Unicode's playing cards.
    Card(Card),
    Number(u32),
    /// Any other letters. A hash stands for them, since it is quicker to compare.
    Text(u32),
    /// A sign that is neither a letter nor a digit, such as a star.
    Symbol(char),
    /// The `of` in `Ace of Spades`, which says no more than a space does.
    Of,
}

impl Word {
    /// A word that is taken whole, whatever it may mean.
    pub fn whole(text: &str) -> Word {
        let digits: String = text.chars().map(plain).collect();
        if !digits.starts_with('+')
            && let Ok(number) = digits.parse()
        {
            return Word::Number(number);
        }
        Word::Text(FxBuildHasher.hash_one(text) as u32)
    }

    /// A number that no other word has. Cards are looked up by it, since it is quicker to compare.
    pub fn code(self) -> u64 {
        let (kind, value) = match self {
            Word::Suit(suit) => (0, suit as u32),
            Word::Rank(rank) => (1, rank as u32),
            Word::Card(card) => (2, card.index() as u32),
            Word::Number(number) => (3, number),
            Word::Text(hash) => (4, hash),
            Word::Symbol(sign) => (5, u32::from(sign)),
            Word::Of => (6, 0),
        };
        (kind << u32::BITS) | u64::from(value)
    }

    /// The rank that this stands for beside a suit, where 11 is a jack, and 1 or 14 an ace.
    pub fn rank(self) -> Option<Rank> {
        match self {
            Word::Rank(rank) => Some(rank),
            Word::Number(1) => Some(Rank::Ace),
            Word::Number(15) => Some(Rank::Two),
            Word::Number(number @ 2..=14) => Some(Rank::ALL[number as usize - 2]),
            _ => None,
        }
    }

    /// The words that are ranks wherever they stand: the ranks' names, and the numbers 2 to 10.
    pub fn plain_ranks() -> impl Iterator<Item = Word> {
        Rank::ALL.into_iter().map(Word::Rank).chain((2..=10).map(Word::Number))
    }
}

/// How finely words are cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cut {
    /// Not at all.
    Whole,
    /// Into suits, ranks, numbers and other text, so `♠10` has two parts.
    Parts,
    /// Likewise, but `1097` is three ranks.
    Ranks,
}

/// A part of a word, with its length in bytes.
pub(super) type Part = (Word, usize);

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Digits,
    Letters,
    /// Chinese and its neighbours, which leave no spaces between their words.
    Unspaced,
    Symbols,
}

impl Script {
    fn of(letter: char) -> Script {
        match plain(letter) {
            '0'..='9' => Script::Digits,
            // The faces are in 小☺ and 大☻, which are jokers.
            '\u{3040}'..='\u{9fff}' | '☺' | '☻' => Script::Unspaced,
            letter if letter.is_alphabetic() => Script::Letters,
            _ => Script::Symbols,
        }
    }
}

impl Cut {
    pub fn parts(self, word: &str) -> Vec<Part> {
        if self == Cut::Whole {
            return vec![(Word::whole(word), word.len())];
        }
        let mut parts = Vec::new();
        for (script, letters) in &word.chars().chunk_by(|&letter| Script::of(letter)) {
            let run: String = letters.collect();
            let found = match script {
                Script::Digits if self == Cut::Ranks => ranks_in(&run),
                Script::Digits => None,
                Script::Letters => names_in_letters(&run, run == word),
                Script::Unspaced => Some(names_among_text(&run)),
                Script::Symbols => Some(run.chars().map(symbol).collect()),
            };
            parts.extend(found.unwrap_or_else(|| vec![(Word::whole(&run), run.len())]));
        }
        parts
    }
}

/// The ranks in a number such as `1097`, if it has nothing else.
fn ranks_in(mut digits: &str) -> Option<Vec<Part>> {
    let mut ranks = Vec::new();
    while !digits.is_empty() {
        let (_, rest) = Rank::read(digits)?;
        let rank = &digits[..digits.len() - rest.len()];
        ranks.push((Word::whole(rank), rank.len()));
        digits = rest;
    }
    Some(ranks)
}

/// The suits and ranks in `AKQ` or `AceOfSpades`, if the letters have nothing else.
fn names_in_letters(letters: &str, are_whole_word: bool) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    let mut rest = letters;
    let mut has_small_letter = false;
    while !rest.is_empty() {
        let has_of = rest.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("of"));
        let part = if has_of { (Word::Of, 2) } else { longest_name(rest)? };
        has_small_letter |= part.1 == 1 && rest.starts_with(char::is_lowercase);
        parts.push(part);
        rest = &rest[part.1..];
    }
    let is_prose = are_whole_word && has_small_letter && parts.len() > 1 && !are_cards(&parts);
    if is_prose { None } else { Some(parts) }
}

/// Whether ranks and suits take turns, and none is left over. So `ahkd` is two cards, but `has` and
/// the German `Acht` are only words.
fn are_cards(parts: &[Part]) -> bool {
    let are_ranks = parts.iter().map(|(word, _)| word.rank().is_some());
    parts.len().is_multiple_of(2) && are_ranks.tuple_windows().all(|(this, next)| this != next)
}

/// The suits, ranks and jokers in text such as `你的牌黑桃三`, with the text between them.
fn names_among_text(text: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut done = 0;
    for (at, _) in text.char_indices() {
        if at >= done
            && let Some(name) = longest_name(&text[at..])
        {
            if at > done {
                parts.push((Word::whole(&text[done..at]), at - done));
            }
            parts.push(name);
            done = at + name.1;
        }
    }
    if done < text.len() {
        parts.push((Word::whole(&text[done..]), text.len() - done));
    }
    parts
}

/// The longest suit, rank or joker that begins a text.
fn longest_name(text: &str) -> Option<Part> {
    // The core's reader passes over 的, which here belongs to a label.
    let starts = (1..=LONGEST_NAME).rev().filter_map(|end| text.get(..end));
    starts.filter(|start| !start.contains('的')).find_map(|start| Some((name(start)?, start.len())))
}

fn name(text: &str) -> Option<Word> {
    if let Ok(suit) = text.parse() {
        return Some(Word::Suit(suit));
    }
    if let Ok(rank) = text.parse() {
        return Some(Word::Rank(rank));
    }
    let card: Card = text.parse().ok()?;
    let has_halves = card.suit().is_some() && text.chars().count() > 1;
    if has_halves { None } else { Some(Word::Card(card)) }
}

fn symbol(sign: char) -> Part {
    // The console of DOS drew the codes 3 to 6 as suits.
    let word = match sign {
        '\x03' => Word::Suit(Suit::Hearts),
        '\x04' => Word::Suit(Suit::Diamonds),
        '\x05' => Word::Suit(Suit::Clubs),
        '\x06' => Word::Suit(Suit::Spades),
        _ => name(&sign.to_string()).unwrap_or(Word::Symbol(sign)),
    };
    (word, sign.len_utf8())
}
