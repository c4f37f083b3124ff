//! Finds the cards in a line of text.

use deck_core::text::plain;
use deck_core::{Card, Rank, Suit};

/// The fewest cards in a player's hand, in any game that is read.
pub(super) const SMALLEST_HAND: usize = 13;
/// Fewer numbers than this may be anything, such as a date.
pub(super) const SHORTEST_LIST: usize = 11;

/// Some cards that were printed together.
#[derive(Clone, Debug, Default)]
pub(super) struct Pile {
    /// Each card's index, or the number that stands for it.
    pub items: Vec<u32>,
    pub is_numbers: bool,
    /// Whether a word stands right before it, so that its first number may be part of a label.
    pub follows_word: bool,
    /// A word among or beside the cards, which may be a misspelt one.
    pub stray: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Card(Card),
    Number(u32),
    Word(&'a str),
    /// Punctuation that may end a label or a hand.
    Break,
}

/// The piles in a line: its cards if it names several, or else its numbers.
pub(super) fn piles(line: &str) -> Vec<Pile> {
    let tokens = tokens(line);
    let named = tokens.iter().filter(|token| matches!(token, Token::Card(_))).count();
    let is_numbers = named < 2;
    let item = |token: &Token| match *token {
        Token::Card(card) if !is_numbers => Some(card.index() as u32),
        Token::Number(number) if is_numbers => Some(number),
        _ => None,
    };
    let pile = |tokens: &[Token]| {
        let first = tokens.iter().position(|token| item(token).is_some())?;
        let last = tokens.iter().rposition(|token| item(token).is_some())?;
        let before = first.checked_sub(1).map(|before| tokens[before]);
        let beside = tokens[first..tokens.len().min(last + 2)].iter().copied().chain(before);
        let stray = beside.filter(|token| item(token).is_none()).find_map(|token| match token {
            Token::Word(word) => Some(word.into()),
            Token::Number(number) => Some(number.to_string()),
            _ => None,
        });
        let mut items = Vec::with_capacity(last + 1 - first);
        items.extend(tokens.iter().filter_map(item));
        Some(Pile {
            items,
            is_numbers,
            follows_word: matches!(before, Some(Token::Word(_))),
            stray,
        })
    };
    let parts = tokens.split(|token| *token == Token::Break).filter_map(pile);
    let mut parts: Vec<Pile> = parts.collect();
    // Breaks part hands only if some part is a hand. If not, they part cards or suits.
    if parts.len() > 1 && parts.iter().all(|part| part.items.len() < SMALLEST_HAND) {
        let after_label = tokens.iter().position(|token| *token == Token::Break).filter(|&end| {
            is_numbers && tokens[..end].iter().any(|token| matches!(token, Token::Word(_)))
        });
        parts = pile(&tokens[after_label.unwrap_or(0)..]).into_iter().collect();
    }
    parts.retain(|part| part.items.len() > 1);
    parts
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start, mut previous) = (Vec::with_capacity(64), 0, "");
    for (at, letter) in line.char_indices().chain([(line.len(), ' ')]) {
        let is_break = match if letter.is_ascii() { letter } else { plain(letter) } {
            ']' | '}' | '/' | '|' | ':' | '=' | ';' | '】' => true,
            ' ' | '\t' | ',' | '[' | '{' | '(' | ')' | '"' | '\'' | '.' | '【' | '。' => false,
            _ => continue,
        };
        let word = &line[start..at];
        start = at + letter.len_utf8();
        if !word.is_empty() {
            let token = token(word);
            let whole =
                if matches!(token, Token::Card(_)) { None } else { in_two_words(previous, word) };
            previous = if whole.is_some() || matches!(token, Token::Card(_)) { "" } else { word };
            tokens.truncate(tokens.len() - usize::from(whole.is_some()));
            tokens.push(whole.map_or(token, Token::Card));
        }
        if is_break {
            previous = "";
            tokens.push(Token::Break);
        }
    }
    tokens
}

fn token(word: &str) -> Token<'_> {
    if let Ok(number) = word.parse() {
        return Token::Number(number);
    }
    // The usual spellings are read here, because a million deals are 54 million words.
    let mut letters = word.chars();
    let suited = |rank, suit| Some(Card::new(Rank::from_letter(rank)?, Suit::from_letter(suit)?));
    let usual = match [letters.next(), letters.next(), letters.next(), letters.next()] {
        [Some(a), Some(b), None, _] => suited(b, a).or_else(|| suited(a, b)),
        [Some(suit), Some('1'), Some('0'), None] | [Some('1'), Some('0'), Some(suit), None] => {
            suited('T', suit)
        }
        _ => None,
    };
    let could_be_card = || word.len() == 2 || !word.is_ascii() || word.len() >= "BigJoker".len();
    let card = usual.or_else(|| could_be_card().then(|| word.parse().ok())?);
    card.map_or(Token::Word(word), Token::Card)
}

/// Such as `Big Joker` or `♠ 10`. A suit's letter on its own is more often part of a label.
fn in_two_words(first: &str, second: &str) -> Option<Card> {
    let is_symbol = |word: &str| {
        !word.is_ascii() && word.starts_with(|letter| Suit::from_letter(letter).is_some())
    };
    let is_half = second.eq_ignore_ascii_case("joker") || is_symbol(first) || is_symbol(second);
    (is_half && !first.is_empty()).then(|| format!("{first}{second}").parse().ok())?
}
