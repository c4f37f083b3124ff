//! Reads a description: a function for each level of binding, loosest first.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::cursor::Cursor;
use super::{Clause, Description, Term, diagram, lengths};
use crate::text::plain;
use crate::{Card, CardSet, Error, Suit};

/// The longest description, in characters. It also bounds the time that counting takes.
const LONGEST: usize = 1000;
/// The deepest that brackets and `not` may nest, which bounds the recursion.
const DEEPEST: usize = 20;

const A_TERM: &str =
    "a term such as '15-17 hcp', '5+ spades', 'balanced', 'any 5431', 'has SA' or 'AK...Q'";

pub(super) fn parse(text: &str) -> Result<Description, Error> {
    let cursor = &mut Cursor::new(text);
    if text.chars().count() > LONGEST {
        return Err(cursor.mistake(LONGEST, format_args!("the limit is {LONGEST} characters")));
    }
    let clauses = comma_list(cursor, 0)?;
    match cursor.next_letter() {
        None => Ok(Description { clauses, repeated: cursor.repeated }),
        Some(_) => Err(cursor.expected("no ')' here, since none is open")),
    }
}

fn comma_list(cursor: &mut Cursor, depth: usize) -> Result<Vec<Clause>, Error> {
    let mut clauses = or_list(cursor, depth)?;
    while cursor.take(',') {
        cursor.take_word(&["and"]);
        clauses.extend(or_list(cursor, depth)?);
    }
    Ok(clauses)
}

fn or_list(cursor: &mut Cursor, depth: usize) -> Result<Vec<Clause>, Error> {
    let from = cursor.at;
    let mut choices = vec![and_list(cursor, depth)?];
    while cursor.take_word(&["or"]) {
        choices.push(and_list(cursor, depth)?);
    }
    if choices.len() == 1 {
        return Ok(choices.remove(0));
    }
    Ok(vec![Clause {
        text: cursor.text_since(from),
        term: Term::Any(choices.into_iter().map(all).collect()),
    }])
}

fn and_list(cursor: &mut Cursor, depth: usize) -> Result<Vec<Clause>, Error> {
    let mut clauses = single(cursor, depth)?;
    while !matches!(cursor.next_letter(), None | Some(',' | ')'))
        && !cursor.sees(|next| next.take_word(&["or"]))
    {
        cursor.take_word(&["and"]);
        clauses.extend(single(cursor, depth)?);
    }
    Ok(clauses)
}

fn single(cursor: &mut Cursor, depth: usize) -> Result<Vec<Clause>, Error> {
    let from = cursor.skip_spaces();
    if depth > DEEPEST {
        return Err(cursor.mistake(from, format_args!("the limit is {DEEPEST} levels of nesting")));
    }
    if cursor.take('(') {
        let clauses = comma_list(cursor, depth + 1)?;
        return if cursor.take(')') { Ok(clauses) } else { Err(cursor.expected("')'")) };
    }
    let term = if cursor.take_word(&["not"]) {
        Term::Not(Box::new(all(single(cursor, depth + 1)?)))
    } else {
        term(cursor)?
    };
    Ok(vec![Clause { text: cursor.text_since(from), term }])
}

fn all(clauses: Vec<Clause>) -> Term {
    Term::All(clauses.into_iter().map(|clause| clause.term).collect())
}

fn term(cursor: &mut Cursor) -> Result<Term, Error> {
    if diagram::is_next(cursor) {
        diagram::parse(cursor)
    } else if cursor.take_word(&["has"]) {
        named_cards(cursor)
    } else if let Some(term) = lengths::parse(cursor)? {
        Ok(term)
    } else if cursor.next_letter().is_some_and(|letter| letter.is_ascii_digit()) {
        amount(cursor)
    } else if cursor.chunk().parse::<Card>().is_ok() {
        Err(cursor.expected("'has' before a card, as in 'has SA or has HK'"))
    } else if cursor.sees(|next| suit(next).is_some()) {
        Err(cursor.expected("a length before a suit, as in '4 spades or 4 hearts'"))
    } else {
        Err(cursor.expected(A_TERM))
    }
}

fn named_cards(cursor: &mut Cursor) -> Result<Term, Error> {
    let mut named = CardSet::EMPTY;
    loop {
        let word = cursor.chunk();
        match word.parse::<Card>() {
            Ok(card) if card.suit().is_some() => cursor.name(card, &mut named),
            _ if named.is_empty() => return Err(cursor.expected("a card such as SA or H10")),
            _ => return Ok(Term::All(named.iter().filter_map(Term::card).collect())),
        }
        cursor.pass(&word);
    }
}

/// A number or a range, and what it counts.
fn amount(cursor: &mut Cursor) -> Result<Term, Error> {
    let from = cursor.at;
    let range = range(cursor)?;
    if let Some(suit) = suit(cursor) {
        Ok(Term::length(suit, range))
    } else if cursor.take_word(&["of"]) {
        quality(cursor, range)
    } else if cursor.take_word(&["hcp", "hcps", "points", "point", "pts"]) {
        Ok(Term::Points(range))
    } else if may_be_a_length(cursor, from, &range) {
        Err(cursor.expected(
            "'hcp' or a suit here, as in '4 spades or 5 spades', or a pattern such as 'any 55xx'",
        ))
    } else if cursor.sees(starts_something) {
        Ok(Term::Points(range))
    } else {
        Err(cursor.expected(
            "'hcp', a suit such as 'spades', 'of AKQ in spades', or a term such as 'balanced'",
        ))
    }
}

/// A bare range means points, but a bridge player who writes `5-5`, `5+ 4+ hearts` or
/// `0-1 or 5+ spades` means cards.
fn may_be_a_length(cursor: &mut Cursor, from: usize, bare: &RangeInclusive<u32>) -> bool {
    let has_dash = cursor.text_since(from).chars().map(plain).contains(&'-');
    let is_before_number = !diagram::is_next(cursor)
        && cursor.next_letter().is_some_and(|letter| letter.is_ascii_digit());
    let is_before_or_and_suit = cursor.sees(|next| {
        while next.take_word(&["or"]) && range(next).is_ok() {}
        suit(next).is_some() || next.take_word(&["of"])
    });
    let is_short = if has_dash { bare.start() == bare.end() } else { is_before_number };
    is_short && *bare.start() <= 6 || is_before_or_and_suit && *bare.start() <= 13
}

fn starts_something(cursor: &mut Cursor) -> bool {
    matches!(cursor.next_letter(), None | Some(',' | '(' | ')' | '0'..='9'))
        || diagram::is_next(cursor)
        || cursor.take_word(&["and", "or", "not", "has"])
        || cursor.take_word(&lengths::KEYWORDS)
}

fn range(cursor: &mut Cursor) -> Result<RangeInclusive<u32>, Error> {
    let from = cursor.at;
    let low = cursor.number()?;
    let high = if cursor.take('+') {
        u32::MAX
    } else if cursor.take('-') {
        cursor.number()?
    } else {
        low
    };
    if low > high {
        return Err(cursor
            .mistake(from, "expected a range from low to high, or four lengths as in 5-4-3-1"));
    }
    Ok(low..=high)
}

fn suit(cursor: &mut Cursor) -> Option<Suit> {
    Suit::ALL.into_iter().find(|suit| {
        let plural = suit.to_string();
        cursor.take_word(&[&plural, plural.trim_end_matches('s')])
    })
}

/// The rest of `2+ of AKQ in spades`.
fn quality(cursor: &mut Cursor, range: RangeInclusive<u32>) -> Result<Term, Error> {
    let mut ranks = Vec::new();
    while ranks.is_empty() || !cursor.take_word(&["in"]) {
        cursor.skip_spaces();
        let what =
            if ranks.is_empty() { "ranks such as AKQ" } else { "another rank, or 'in' and a suit" };
        ranks.push(diagram::rank(cursor).ok_or_else(|| cursor.expected(what))?);
    }
    let suit = suit(cursor).ok_or_else(|| cursor.expected("spades, hearts, diamonds or clubs"))?;
    let mut cards = CardSet::EMPTY;
    ranks.into_iter().for_each(|rank| cursor.name(Card::new(rank, suit), &mut cards));
    Ok(Term::Holds(suit, cards, range))
}
