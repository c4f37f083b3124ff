//! Reads the terms that say how many: `15-17 hcp`, `at least 5 spades`, `losers <= 7`.

use itertools::Itertools;

use super::amount::{self, Amount, SIGNS, amount, widened};
use super::cursor::{CardCount, Cursor};
use super::subject::{self, Subject};
use super::term::Term;
use super::{diagram, features, lengths};
use crate::Error;
use crate::text::plain;

// A number with no noun means points. These limits tell it from one that counts something else.

/// No hand has more than three voids, singletons or doubletons.
const MOST_SHORT_SUITS: u32 = 3;
/// Up to this, the numbers of `5-5` or `5+ 4+ hearts` are likelier to be lengths than points.
const LONGEST_OF_TWO_SUITS: u32 = 6;
/// Up to this, the first number of `6 or 7 spades` is a length too.
const LONGEST_USUAL_SUIT: u32 = 7;
/// Up to this, the first number of `7 or 8 losers` counts the same thing as the second.
const LARGEST_USUAL_COUNT: u32 = 9;
/// From this on, two digits such as `43` or `55` are two lengths, since no hand has such points.
const FIRST_PAIR_OF_LENGTHS: u32 = 43;

/// Reads such a term, if one comes next.
pub(super) fn parse(cursor: &mut Cursor) -> Result<Option<Term>, Error> {
    if let Some(subject) = cursor.attempt(subject_first) {
        return Ok(Some(subject.term(amount(cursor)?)));
    }
    if !amount::is_next(cursor) {
        return Ok(None);
    }
    let from = cursor.skip_spaces();
    let mut first = amount(cursor)?;
    let others = cursor.attempt(|cursor| alternatives(cursor, &first)).unwrap_or_default();
    let is_digit_with_no_space = cursor.at == from + 1 && cursor.peek() != Some(' ');
    let Some(subject) = subject_after(cursor, &first)? else {
        return bare_points(cursor, from, first).map(Some);
    };
    // One digit and one letter, as in `2H`, may have been meant as a bid.
    if is_digit_with_no_space && cursor.at == from + 2 {
        cursor.like_bids.push((from, *first.start()));
    }
    if others.is_empty() {
        // As in `5 spades or more`.
        first = widened(cursor, first);
    }
    if !subject.is_points() {
        let last = others.last().unwrap_or(&first);
        cursor.latest_count = Some(CardCount { end: cursor.at, most: *last.end() });
    }

    let mut terms = Vec::new();
    for amount in [first].into_iter().chain(others) {
        refuse_limit_on_a_group(cursor, from, &subject, &amount)?;
        terms.push(subject.term(amount));
    }
    Ok(Some(if terms.len() == 1 { terms.remove(0) } else { Term::Any(terms) }))
}

/// Refuses the likes of `0-3 major`. Since `5+ major` asks it of either major, this would too,
/// and so allow five spades. Its writer more likely means both, and must say which.
fn refuse_limit_on_a_group(
    cursor: &Cursor,
    from: usize,
    subject: &Subject,
    amount: &Amount,
) -> Result<(), Error> {
    let Subject::AnyLength(suits) = subject else { return Ok(()) };
    let most = *amount.end();
    let has_only_upper_bound = *amount.start() == 0 && most < 13;
    if suits.len() == 1 || !has_only_upper_bound {
        return Ok(());
    }
    let length = if most == 0 { "0".to_string() } else { format!("0-{most}") };
    let terms = suits.iter().map(|suit| format!("{length} {suit}")).collect_vec();
    let message = format!(
        "'{}' is ambiguous: expected '{}' for every one of those suits, or '{}' for at least one",
        cursor.text_since(from),
        terms.join(" and "),
        terms.join(" or "),
    );
    Err(cursor.mistake(from, message))
}

/// Reads the start of `spades >= 5`, `hcp: 12+` or `losers 7`. A suit needs the sign, since in
/// `4 spades or hearts 12-14` the numbers are not its own.
fn subject_first(cursor: &mut Cursor) -> Option<Subject> {
    let subject = subject::noun(cursor)?;
    let has_sign = cursor.take(':') || cursor.sees(|ahead| ahead.take_phrase(&SIGNS).is_some());
    if amount::is_next(cursor) && (has_sign || !subject.is_length()) { Some(subject) } else { None }
}

/// Reads what an amount counts, if the words after it say so.
fn subject_after(cursor: &mut Cursor, amount: &Amount) -> Result<Option<Subject>, Error> {
    if cursor.take_word(&["of"]) {
        return subject::honours(cursor).map(Some);
    }
    if *amount.start() <= MOST_SHORT_SUITS {
        if let Some(length) = cursor.attempt(features::shortness_counted) {
            return Ok(Some(Subject::SuitsOf(length)));
        }
    } else if cursor.sees(features::is_after_its_suit) {
        // In `12+ heart stopper`, the number is points and not hearts.
        return Ok(None);
    }
    Ok(cursor.attempt(subject::length).or_else(|| subject::noun(cursor)))
}

/// Reads the rest of the numbers in `4 or 5 spades`, if those with no noun of their own are too
/// small to be points.
fn alternatives(cursor: &mut Cursor, first: &Amount) -> Option<Vec<Amount>> {
    let mut others = Vec::new();
    while cursor.take_word(&["or"]) {
        others.push(amount(cursor).ok()?);
    }
    let (_last, between) = others.split_last()?;
    let mut largest_bare = *first.end();
    for amount in between {
        largest_bare = largest_bare.max(*amount.end());
    }
    let noun_is_for_all = cursor.sees(|ahead| match subject_after(ahead, first) {
        Ok(Some(subject)) if subject.is_length() => largest_bare <= LONGEST_USUAL_SUIT,
        Ok(Some(subject)) => !subject.is_points() && largest_bare <= LARGEST_USUAL_COUNT,
        _ => false,
    });
    if noun_is_for_all { Some(others) } else { None }
}

/// A bare range means points, unless it could well mean something else.
fn bare_points(cursor: &mut Cursor, from: usize, bare: Amount) -> Result<Term, Error> {
    if may_be_a_length(cursor, from, &bare) {
        Err(cursor.expected(
            "'hcp' or a suit here, as in '4 spades or 5 spades', or a pattern such as 'any 55xx'",
        ))
    } else if cursor.sees(may_follow_a_term) {
        Ok(Term::Points(bare))
    } else {
        Err(cursor.expected(
            "'hcp', a suit such as 'spades', 'of AKQ in spades', or a term such as 'balanced'",
        ))
    }
}

/// A bridge player who writes `5-5`, `55`, `5+ 4+ hearts` or `5 spades or 6` means cards.
fn may_be_a_length(cursor: &mut Cursor, from: usize, bare: &Amount) -> bool {
    looks_like_two_suits(cursor, from, bare)
        || comes_before_a_count(cursor, bare)
        || continues_a_count(cursor, from, bare)
}

/// Whether a bare amount is like `5-5`, `55`, or the start of `5+ 4+ hearts`.
fn looks_like_two_suits(cursor: &mut Cursor, from: usize, bare: &Amount) -> bool {
    let low = *bare.start();
    let has_dash = cursor.text_since(from).chars().map(plain).contains(&'-');
    let is_before_number = !diagram::is_next(cursor) && cursor.sees_digit();
    let is_one_of_a_pair = if has_dash { low == *bare.end() } else { is_before_number };
    (is_one_of_a_pair && low <= LONGEST_OF_TWO_SUITS) || low >= FIRST_PAIR_OF_LENGTHS
}

/// Whether a bare amount is like the start of `8-9 or 6 spades`.
fn comes_before_a_count(cursor: &mut Cursor, bare: &Amount) -> bool {
    let count_follows = cursor.sees(|ahead| {
        while ahead.take_word(&["or"]) && amount(ahead).is_ok() {}
        matches!(subject_after(ahead, bare), Ok(Some(subject)) if !subject.is_points())
    });
    count_follows && *bare.start() <= 13
}

/// Whether a bare amount, which starts at `from`, is like the end of `5 spades or 6`.
fn continues_a_count(cursor: &mut Cursor, from: usize, bare: &Amount) -> bool {
    let Some(count) = cursor.latest_count else { return false };
    let only_or_is_between = cursor.sees(|behind| {
        behind.at = count.end;
        behind.take_word(&["or"]) && behind.skip_spaces() == from
    });
    let low = *bare.start();
    let high = *bare.end();
    let is_small = low <= LARGEST_USUAL_COUNT && (high <= LARGEST_USUAL_COUNT || high == u32::MAX);
    let is_next_length = low <= 13 && low == count.most.wrapping_add(1);
    only_or_is_between && (is_small || is_next_length)
}

/// Whether what comes next is the end, a word that joins terms, or another term.
fn may_follow_a_term(cursor: &mut Cursor) -> bool {
    matches!(cursor.peek_letter(), None | Some(',' | '(' | ')' | '&'))
        || amount::is_next(cursor)
        || diagram::is_next(cursor)
        || cursor.take_word(&["and", "with", "or", "not", "has"])
        || cursor.take_word(&lengths::KEYWORDS)
        || features::parse(cursor).is_some()
}
