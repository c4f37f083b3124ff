//! Reads the terms that give all four suit lengths, from `balanced` to `shape 54xx`.

use itertools::Itertools;

use super::cursor::Cursor;
use super::term::Term;
use crate::bridge::hand::{Shape, all_shapes, pattern};
use crate::{Error, Suit};

/// The words that begin such a term.
pub(super) const KEYWORDS: [&str; 9] =
    ["balanced", "bal", "unbalanced", "unbal", "semibalanced", "semibal", "semi", "any", "shape"];

const BALANCED: [Shape; 3] = [[4, 3, 3, 3], [4, 4, 3, 2], [5, 3, 3, 2]];
const SEMIBALANCED: [Shape; 5] =
    [[4, 3, 3, 3], [4, 4, 3, 2], [5, 3, 3, 2], [5, 4, 2, 2], [6, 3, 2, 2]];

/// A suit's length, where `None` is an `x`: any length.
type Length = Option<u32>;
/// A length for each of the four suits.
type Lengths = [Length; 4];

/// Reads such a term, if one comes next.
pub(super) fn parse(cursor: &mut Cursor) -> Result<Option<Term>, Error> {
    let from = cursor.skip_spaces();
    let term = if let Some(term) = balance(cursor)? {
        term
    } else if let Some(term) = bracketed(cursor)? {
        term
    } else if take_keyword(cursor, "any") {
        in_any_order(lengths(cursor, &['-'])?)
    } else if take_keyword(cursor, "shape") {
        match bracketed(cursor)? {
            Some(term) => term,
            None => in_suit_order(lengths(cursor, &['=', '-'])?),
        }
    } else if cursor.sees(|ahead| parted(ahead, '-').is_some()) {
        in_any_order(lengths(cursor, &['-'])?)
    } else if cursor.sees(|ahead| length(ahead).is_some() && ahead.take('=')) {
        in_suit_order(lengths(cursor, &['='])?)
    } else if cursor.sees(|ahead| packed(ahead).is_some()) {
        return Err(bare_digits_mistake(cursor, from));
    } else {
        return Ok(None);
    };
    cursor.take_word(&["hand", "distribution"]);
    Ok(Some(term))
}

/// Reads `balanced`, `semibalanced` or `unbalanced`, if one comes next.
fn balance(cursor: &mut Cursor) -> Result<Option<Term>, Error> {
    let term = if cursor.take_word(&["balanced", "bal"]) {
        Term::Pattern(BALANCED.to_vec())
    } else if cursor.take_word(&["unbalanced", "unbal"]) {
        Term::Not(Box::new(Term::Pattern(BALANCED.to_vec())))
    } else if cursor.take_word(&["semibalanced", "semibal"]) {
        Term::Pattern(SEMIBALANCED.to_vec())
    } else if cursor.take_word(&["semi"]) {
        cursor.take('-');
        if !cursor.take_word(&["balanced", "bal"]) {
            return Err(cursor.expected("'balanced'"));
        }
        Term::Pattern(SEMIBALANCED.to_vec())
    } else {
        return Ok(None);
    };
    Ok(Some(term))
}

/// The error for four digits with no word before them, such as `5431` or `1517`.
fn bare_digits_mistake(cursor: &mut Cursor, from: usize) -> Error {
    let digits = cursor.peek_while(is_digit_or_x);
    if lengths(cursor, &['-']).is_err() {
        let message = "expected a range such as 15-17, or four lengths that add up to 13";
        return cursor.mistake(from, message);
    }
    let in_order = digits.chars().join("=");
    let message = format!(
        "{digits} is ambiguous: expected 'any {digits}' for any order, \
         or '{in_order}' for spades, hearts, diamonds, clubs"
    );
    cursor.mistake(from, message)
}

/// Whether lengths with brackets come next.
pub(super) fn is_bracketed(cursor: &mut Cursor) -> bool {
    cursor.sees(|ahead| groups(ahead).is_some())
}

/// Reads the likes of `5(332)`, where the lengths in brackets may come in any order.
fn bracketed(cursor: &mut Cursor) -> Result<Option<Term>, Error> {
    let from = cursor.skip_spaces();
    let Some(groups) = cursor.attempt(groups) else { return Ok(None) };
    let orders_of_each_group =
        groups.iter().map(|group| group.iter().copied().permutations(group.len()).unique());
    let mut terms = Vec::new();
    for ordered_groups in orders_of_each_group.multi_cartesian_product() {
        let lengths = ordered_groups.concat().try_into().expect("the groups hold four lengths");
        check_13_cards(cursor, from, lengths)?;
        terms.push(in_suit_order(lengths));
    }
    Ok(Some(Term::Any(terms)))
}

/// Reads four lengths as groups: `5(332)` is a group of one and a group of three. Some lengths
/// must share a group.
fn groups(cursor: &mut Cursor) -> Option<Vec<Vec<Length>>> {
    let from = cursor.skip_spaces();
    let mut groups: Vec<Vec<Length>> = Vec::new();
    let mut lengths_read = 0;
    while lengths_read < 4 {
        if lengths_read > 0 {
            // A space may follow only the first length, as in `5 (332)`. In `12 (13 or 14)` the
            // digits are points.
            if lengths_read > 1 && cursor.peek() == Some(' ') {
                return None;
            }
            cursor.take_any(&["=", "-"]);
        }
        let group = group(cursor)?;
        lengths_read += group.len();
        groups.push(group);
    }
    if lengths_read > 4 || cursor.peek().is_some_and(is_digit_or_x) {
        return None;
    }
    // `(10-12)` is points, and `(5-4-3-1)` an ordinary bracket round a pattern.
    let is_ordinary_bracket = groups.len() == 1 && cursor.at - from > "(5431)".len();
    if is_ordinary_bracket || groups.len() == 4 { None } else { Some(groups) }
}

/// Reads one digit or `x`, or several in brackets.
fn group(cursor: &mut Cursor) -> Option<Vec<Length>> {
    if !cursor.take('(') {
        let digit = cursor.peek_letter().filter(|&letter| is_digit_or_x(letter))?;
        cursor.at += 1;
        return Some(vec![digit.to_digit(10)]);
    }
    let inside = cursor.peek_while(|letter| is_digit_or_x(letter) || "-=".contains(letter));
    cursor.skip(&inside);
    let digits = inside.chars().filter(|&letter| is_digit_or_x(letter));
    let lengths = digits.map(|digit| digit.to_digit(10)).collect_vec();
    if !lengths.is_empty() && cursor.take(')') { Some(lengths) } else { None }
}

/// Moves past a word that may run straight into lengths which begin with `x`, as in `shapexx54`.
fn take_keyword(cursor: &mut Cursor, keyword: &str) -> bool {
    let is_next = cursor.peek_while(char::is_alphabetic).trim_end_matches('x') == keyword;
    if is_next {
        cursor.skip(keyword);
    }
    is_next
}

/// The term which says that the spades, hearts, diamonds and clubs have these lengths.
fn in_suit_order(lengths: Lengths) -> Term {
    let mut terms = Vec::new();
    for suit in Suit::ALL {
        if let Some(length) = lengths[suit as usize] {
            terms.push(Term::length(suit, length..=length));
        }
    }
    Term::All(terms)
}

/// The term which says that the suits have these lengths, in any order.
fn in_any_order(lengths: Lengths) -> Term {
    let shapes = all_shapes().filter(|&shape| has_lengths(shape, lengths));
    Term::Pattern(shapes.map(pattern).sorted().dedup().collect())
}

/// Whether each suit of a shape has the length that is wanted of it.
fn has_lengths(shape: Shape, wanted: Lengths) -> bool {
    (0..4).all(|suit| wanted[suit].is_none_or(|length| length == u32::from(shape[suit])))
}

/// Reads four lengths that thirteen cards can have, with one of `signs` or nothing between them.
fn lengths(cursor: &mut Cursor, signs: &[char]) -> Result<Lengths, Error> {
    let from = cursor.skip_spaces();
    let with_signs = signs.iter().find_map(|&sign| cursor.attempt(|cursor| parted(cursor, sign)));
    let Some(lengths) = with_signs.or_else(|| packed(cursor)) else {
        let example = "5431".chars().join(&signs[0].to_string());
        return Err(cursor.mistake(from, format!("expected four suit lengths, such as {example}")));
    };
    check_13_cards(cursor, from, lengths)?;
    Ok(lengths)
}

/// Refuses lengths that cannot add up to 13.
fn check_13_cards(cursor: &Cursor, from: usize, lengths: Lengths) -> Result<(), Error> {
    let cards: u32 = lengths.iter().flatten().sum();
    let has_x = lengths.contains(&None);
    if cards == 13 || (cards < 13 && has_x) {
        return Ok(());
    }
    Err(cursor.mistake(from, format!("expected lengths that add up to 13, not {cards}")))
}

fn is_digit_or_x(letter: char) -> bool {
    letter.is_ascii_digit() || letter == 'x'
}

/// Reads four lengths with nothing between them, as in `54xx`.
fn packed(cursor: &mut Cursor) -> Option<Lengths> {
    let digits = cursor.peek_while(is_digit_or_x);
    cursor.skip(&digits);
    digits.chars().map(|digit| digit.to_digit(10)).collect_array()
}

/// Reads four lengths with a sign between them, as in `10=1=1=1`.
fn parted(cursor: &mut Cursor, sign: char) -> Option<Lengths> {
    let mut lengths = [None; 4];
    for (index, slot) in lengths.iter_mut().enumerate() {
        if index > 0 && !cursor.take(sign) {
            return None;
        }
        *slot = length(cursor)?;
    }
    Some(lengths)
}

/// Reads a number or an `x`.
fn length(cursor: &mut Cursor) -> Option<Length> {
    if cursor.take('x') {
        return Some(None);
    }
    let number = cursor.number().ok()?;
    Some(Some(number))
}
