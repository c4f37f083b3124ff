//! Reads the terms that say how many: `15-17 hcp`, `at least 5 spades`, `losers <= 7`.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::cursor::Cursor;
use super::subject::{self, Subject};
use super::{Term, diagram, features, lengths};
use crate::Error;
use crate::text::plain;

pub(super) type Amount = RangeInclusive<u32>;

/// How a number bounds an amount.
#[derive(Clone, Copy)]
pub(super) enum Bound {
    Exactly,
    AtLeast,
    AtMost,
    Above,
    Below,
}

pub(super) const SIGNS: [(&str, Bound); 8] = [
    ("> =", Bound::AtLeast),
    ("< =", Bound::AtMost),
    ("≥", Bound::AtLeast),
    ("≤", Bound::AtMost),
    (">", Bound::Above),
    ("<", Bound::Below),
    ("= =", Bound::Exactly),
    ("=", Bound::Exactly),
];
const BEFORE: [(&str, Bound); 16] = [
    ("exactly", Bound::Exactly),
    ("at least", Bound::AtLeast),
    ("min", Bound::AtLeast),
    ("minimum", Bound::AtLeast),
    ("at most", Bound::AtMost),
    ("up to", Bound::AtMost),
    ("max", Bound::AtMost),
    ("maximum", Bound::AtMost),
    ("no more than", Bound::AtMost),
    ("no fewer than", Bound::AtLeast),
    ("no less than", Bound::AtLeast),
    ("more than", Bound::Above),
    ("over", Bound::Above),
    ("less than", Bound::Below),
    ("fewer than", Bound::Below),
    ("under", Bound::Below),
];
const AFTER: [(&str, Bound); 6] = [
    ("or more", Bound::AtLeast),
    ("or longer", Bound::AtLeast),
    ("plus", Bound::AtLeast),
    ("or less", Bound::AtMost),
    ("or fewer", Bound::AtMost),
    ("or shorter", Bound::AtMost),
];

impl Bound {
    /// There is none below 0.
    pub fn amount(self, number: u32) -> Option<Amount> {
        Some(match self {
            Bound::Exactly => number..=number,
            Bound::AtLeast => number..=u32::MAX,
            Bound::AtMost => 0..=number,
            Bound::Above => number + 1..=u32::MAX,
            Bound::Below => 0..=number.checked_sub(1)?,
        })
    }
}

/// Reads such a term, if one comes next.
pub(super) fn parse(cursor: &mut Cursor) -> Result<Option<Term>, Error> {
    if let Some(subject) = cursor.attempt(subject_first) {
        return Ok(Some(subject.term(amount(cursor)?)));
    } else if !is_next(cursor) {
        return Ok(None);
    }
    let from = cursor.skip_spaces();
    let first = amount(cursor)?;
    let others = cursor.attempt(|next| alternatives(next, &first)).unwrap_or_default();
    let is_glued = cursor.at == from + 1 && cursor.peek() != Some(' ');
    let Some(subject) = subject::parse(cursor, &first)? else {
        return bare_points(cursor, from, first).map(Some);
    };
    if is_glued && cursor.at == from + 2 {
        cursor.like_bids.push((from, *first.start()));
    }
    // As in `5 spades or more`.
    let first = if others.is_empty() { widened(cursor, first) } else { first };
    if !subject.is_points() {
        cursor.latest_count = Some((cursor.at, *others.last().unwrap_or(&first).end()));
    }
    let terms = [first].into_iter().chain(others).map(|amount| subject.term(amount));
    Ok(Some(terms.exactly_one().unwrap_or_else(|terms| Term::Any(terms.collect()))))
}

fn is_next(cursor: &mut Cursor) -> bool {
    cursor.next_letter().is_some_and(|letter| letter.is_ascii_digit())
        || cursor.sees(|next| {
            next.take_word(&["a", "an"]);
            bound_before(next).is_some() || next.take_word(&["between"]) || next.number().is_ok()
        })
}

/// The start of `spades >= 5`, `hcp: 12+` or `losers 7`. A suit needs the sign, since in
/// `4 spades or hearts 12-14` the numbers are not its own.
fn subject_first(cursor: &mut Cursor) -> Option<Subject> {
    let subject = subject::noun(cursor)?;
    let has_sign = cursor.take(':') || cursor.sees(|next| next.take_phrase(&SIGNS).is_some());
    (is_next(cursor) && (has_sign || !subject.is_length())).then_some(subject)
}

fn bound_before(cursor: &mut Cursor) -> Option<Bound> {
    cursor.take_phrase(&SIGNS).or_else(|| cursor.take_phrase(&BEFORE))
}

pub(super) fn amount(cursor: &mut Cursor) -> Result<Amount, Error> {
    cursor.take_word(&["a", "an"]);
    let from = cursor.skip_spaces();
    let (bound, is_between) = (bound_before(cursor), cursor.take_word(&["between"]));
    let low = cursor.number()?;
    if let Some(bound) = bound.filter(|bound| !matches!(bound, Bound::Exactly)) {
        return bound.amount(low).ok_or_else(|| cursor.mistake(from, "nothing is less than 0"));
    }
    let is_span = cursor.attempt(|next| {
        let has_dash = next.take('-') && !next.sees(|next| next.take_word(&["card", "cards"]));
        (has_dash || next.take_word(&["to"]) || is_between && next.take_word(&["and"]))
            .then_some(())
    });
    let high = match is_span {
        Some(()) => cursor.number()?,
        None if cursor.take_phrase(&[("+", ())]).is_some() => u32::MAX,
        None => low,
    };
    if low > high {
        return Err(cursor.mistake(
            from,
            "expected a range from low to high, two suits as in '5-4 majors', or four lengths as in 5-4-3-1",
        ));
    }
    Ok(widened(cursor, low..=high))
}

/// One number, after any words such as `or more`.
fn widened(cursor: &mut Cursor, amount: Amount) -> Amount {
    let bound = cursor.attempt(|next| {
        let bound = next.take_phrase(&AFTER).filter(|_| amount.start() == amount.end());
        // `or more than 15 hcp` starts a term of its own.
        bound.filter(|_| !next.sees(|next| next.take_word(&["than"])))
    });
    bound.and_then(|bound| bound.amount(*amount.start())).unwrap_or(amount)
}

/// The rest of the numbers in `4 or 5 spades`, if they are too small to be points.
fn alternatives(cursor: &mut Cursor, first: &Amount) -> Option<Vec<Amount>> {
    let mut others = Vec::new();
    while cursor.take_word(&["or"]) {
        others.push(amount(cursor).ok()?);
    }
    let (_, bare) = others.split_last()?;
    let most = bare.iter().chain([first]).map(|amount| *amount.end()).max()?;
    let is_for_all = cursor.sees(|next| match subject::parse(next, first) {
        Ok(Some(subject)) => {
            !subject.is_points() && most <= if subject.is_length() { 7 } else { 9 }
        }
        _ => false,
    });
    is_for_all.then_some(others)
}

/// A bare range means points, unless it could well mean something else.
fn bare_points(cursor: &mut Cursor, from: usize, bare: Amount) -> Result<Term, Error> {
    if may_be_a_length(cursor, from, &bare) {
        Err(cursor.expected(
            "'hcp' or a suit here, as in '4 spades or 5 spades', or a pattern such as 'any 55xx'",
        ))
    } else if cursor.sees(starts_something) {
        Ok(Term::Points(bare))
    } else {
        Err(cursor.expected(
            "'hcp', a suit such as 'spades', 'of AKQ in spades', or a term such as 'balanced'",
        ))
    }
}

/// A bridge player who writes `5-5`, `55`, `5+ 4+ hearts` or `5 spades or 6` means cards.
fn may_be_a_length(cursor: &mut Cursor, from: usize, bare: &Amount) -> bool {
    let (low, high) = (*bare.start(), *bare.end());
    let has_dash = cursor.text_since(from).chars().map(plain).contains(&'-');
    let is_before_number = !diagram::is_next(cursor)
        && cursor.next_letter().is_some_and(|letter| letter.is_ascii_digit());
    let is_short = if has_dash { low == high } else { is_before_number };
    let is_before_or_and_count = cursor.sees(|next| {
        while next.take_word(&["or"]) && amount(next).is_ok() {}
        subject::parse(next, bare).is_ok_and(|subject| subject.is_some_and(|it| !it.is_points()))
    });
    let count_before_or = cursor.latest_count.filter(|&(end, _)| {
        cursor.sees(|next| {
            next.at = end;
            next.take_word(&["or"]) && next.skip_spaces() == from
        })
    });
    let continues_it = |(_, most): (usize, u32)| {
        low <= 9 && (high <= 9 || high == u32::MAX) || low <= 13 && low == most.wrapping_add(1)
    };
    is_short && low <= 6
        || is_before_or_and_count && low <= 13
        || count_before_or.is_some_and(continues_it)
        || low >= 43
}

fn starts_something(cursor: &mut Cursor) -> bool {
    matches!(cursor.next_letter(), None | Some(',' | '(' | ')' | '&'))
        || is_next(cursor)
        || diagram::is_next(cursor)
        || cursor.take_word(&["and", "with", "or", "not", "has"])
        || cursor.take_word(&lengths::KEYWORDS)
        || features::parse(cursor).is_some()
}
