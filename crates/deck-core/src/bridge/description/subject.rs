//! Reads what an amount counts: points, a suit, a major, losers, top honours and the like.

use super::amount::Amount;
use super::cursor::Cursor;
use super::term::Term;
use crate::bridge::Scale;
use crate::{Card, CardSet, Error, Rank, Suit};

pub(super) const MAJORS: [Suit; 2] = [Suit::Spades, Suit::Hearts];
pub(super) const MINORS: [Suit; 2] = [Suit::Diamonds, Suit::Clubs];

/// The names for high-card points.
const POINTS: [&str; 7] =
    ["hcp", "hcps", "points", "point", "pts", "high card points", "high - card points"];

/// The other things that can be added up over a hand, in the singular.
const TALLIES: [(&str, Scale); 8] = [
    ("loser", Scale::LOSERS),
    ("ltc", Scale::LOSERS),
    ("control", Scale::CONTROLS),
    ("ace", Scale::from_the_ace(&[1])),
    ("king", Scale::from_the_ace(&[0, 1])),
    ("queen", Scale::from_the_ace(&[0, 0, 1])),
    ("jack", Scale::from_the_ace(&[0, 0, 0, 1])),
    ("ten", Scale::from_the_ace(&[0, 0, 0, 0, 1])),
];

/// The phrases that ask the same of two suits.
const BOTH_SUITS: [(&str, [Suit; 2]); 4] = [
    ("both majors", MAJORS),
    ("each major", MAJORS),
    ("both minors", MINORS),
    ("each minor", MINORS),
];

/// What an amount counts.
#[derive(Clone)]
pub(super) enum Subject {
    /// The hand's high-card points.
    Points,
    /// The length of at least one of these suits.
    AnyLength(Vec<Suit>),
    /// The length of both of these suits.
    EachLength([Suit; 2]),
    /// How many suits have this length.
    SuitsOf(u8),
    /// How many of these cards of one suit the hand holds.
    Cards(Suit, CardSet),
    /// What the hand, or one suit, comes to on a scale.
    Tally(Scale, Option<Suit>),
}

impl Subject {
    /// The term which says that the hand has this amount of the subject.
    pub fn term(&self, amount: Amount) -> Term {
        match self {
            Subject::Points => Term::Points(amount),
            Subject::AnyLength(suits) if suits.len() == 1 => Term::length(suits[0], amount),
            Subject::AnyLength(suits) => Term::Any(length_terms(suits, &amount)),
            Subject::EachLength(suits) => Term::All(length_terms(suits, &amount)),
            Subject::SuitsOf(length) => Term::patterns(|pattern| {
                let suits = pattern.iter().filter(|&other| other == length).count();
                amount.contains(&(suits as u32))
            }),
            Subject::Cards(suit, cards) => Term::Holds(*suit, *cards, amount),
            Subject::Tally(scale, suit) => Term::Tally(*scale, *suit, amount),
        }
    }

    pub fn is_points(&self) -> bool {
        matches!(self, Subject::Points)
    }

    pub fn is_length(&self) -> bool {
        matches!(self, Subject::AnyLength(_) | Subject::EachLength(_))
    }
}

/// For each suit, the term which says that it has this length.
fn length_terms(suits: &[Suit], length: &Amount) -> Vec<Term> {
    suits.iter().map(|&suit| Term::length(suit, length.clone())).collect()
}

/// Reads the likes of `-card major`, `cards in spades`, `card suit` and `in both minors`.
pub(super) fn length(cursor: &mut Cursor) -> Option<Subject> {
    let says_card = cursor.take_any(&["- card", "card", "cards"]);
    cursor.take_word(&["in"]);
    if let Some(suits) = cursor.take_phrase(&BOTH_SUITS) {
        return Some(Subject::EachLength(suits));
    }
    cursor.take_word(&["a", "either", "one"]);
    let named_suits = suits(cursor);
    let says_suit = cursor.take_any(&["suit"]);
    match named_suits {
        Some(suits) => Some(Subject::AnyLength(suits)),
        None if says_card && says_suit => Some(Subject::AnyLength(Suit::ALL.to_vec())),
        None => None,
    }
}

/// Reads one word for what is counted, such as `spades`, `hcp` or `losers`. The last two may be
/// followed by `in` and a suit.
pub(super) fn noun(cursor: &mut Cursor) -> Option<Subject> {
    if let Some(suit) = suit(cursor) {
        return Some(Subject::AnyLength(vec![suit]));
    }
    let is_points = cursor.take_any(&POINTS);
    let scale = if is_points { Scale::HCP } else { cursor.take_noun(&TALLIES)? };
    let only_suit = cursor.attempt(in_a_suit);
    if is_points && only_suit.is_none() {
        return Some(Subject::Points);
    }
    Some(Subject::Tally(scale, only_suit))
}

/// Reads `in` and a suit.
fn in_a_suit(cursor: &mut Cursor) -> Option<Suit> {
    if cursor.take_word(&["in"]) { suit(cursor) } else { None }
}

/// Reads a suit, or `major` or `minor` for either of two.
pub(super) fn suits(cursor: &mut Cursor) -> Option<Vec<Suit>> {
    if let Some(pair) = cursor.take_phrase(&[("major", MAJORS), ("minor", MINORS)]) {
        return Some(pair.to_vec());
    }
    Some(vec![suit(cursor)?])
}

/// Reads a suit by its name, its letter or its symbol.
pub(super) fn suit(cursor: &mut Cursor) -> Option<Suit> {
    cursor.attempt(|cursor| {
        let word = cursor.peek_while(|letter| letter.is_ascii_alphabetic());
        let end_of_word = cursor.at + word.len();
        let suit = cursor.read(Suit::read)?;
        // The suit must be the whole word: the `h` of `hcp` is not hearts.
        if cursor.at >= end_of_word { Some(suit) } else { None }
    })
}

/// Reads what follows `of` in `2+ of AKQ in spades` or `2 of the top 3 in spades`.
pub(super) fn honours(cursor: &mut Cursor) -> Result<Subject, Error> {
    let says_top = cursor.take_any(&["the top", "top"]);
    let ranks = if says_top { top_ranks(cursor)? } else { listed_ranks(cursor)? };
    let Some(suit) = suit(cursor) else {
        return Err(cursor.expected("spades, hearts, diamonds or clubs"));
    };
    let mut cards = CardSet::EMPTY;
    for rank in ranks {
        cursor.add_named(Card::new(rank, suit), &mut cards);
    }
    Ok(Subject::Cards(suit, cards))
}

/// Reads `3 honours in`, after `top`, and gives that many ranks from the top.
fn top_ranks(cursor: &mut Cursor) -> Result<Vec<Rank>, Error> {
    let Some(count) = cursor.take_number_in(1..=13) else {
        return Err(cursor.expected("a number of cards, as in 'top 3'"));
    };
    cursor.take_word(&["honours", "honors", "cards"]);
    cursor.take_word(&["in"]);
    Ok(Rank::ALL[13 - count as usize..].to_vec())
}

/// Reads `AKQ in`.
fn listed_ranks(cursor: &mut Cursor) -> Result<Vec<Rank>, Error> {
    let mut ranks = Vec::new();
    while ranks.is_empty() || !cursor.take_word(&["in"]) {
        cursor.skip_spaces();
        match cursor.read(Rank::read) {
            Some(rank) => ranks.push(rank),
            None if ranks.is_empty() => return Err(cursor.expected("ranks such as AKQ")),
            None => return Err(cursor.expected("another rank, or 'in' and a suit")),
        }
    }
    Ok(ranks)
}
