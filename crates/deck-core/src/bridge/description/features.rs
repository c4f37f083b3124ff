//! Reads the terms that name a feature: `singleton club`, `no 5-card major`, `5-4 minors`,
//! `spades > hearts`, `stopper in hearts`.

use super::amount::{self, Amount, Bound, SIGNS};
use super::cursor::Cursor;
use super::subject::{self, MAJORS, MINORS, Subject};
use super::term::Term;
use crate::{Card, Rank, Suit};

/// The words for a short suit, each with its length.
const SHORTNESS: [(&str, u8); 5] =
    [("void", 0), ("singleton", 1), ("stiff", 1), ("doubleton", 2), ("tripleton", 3)];

const STOPPER: [&str; 3] = ["stopper", "stop", "stopped"];

/// The honours that stop a suit, each with the length that guards it: A, Kx, Qxx and Jxxx.
const GUARDED_HONOURS: [(Rank, u32); 4] =
    [(Rank::Ace, 1), (Rank::King, 2), (Rank::Queen, 3), (Rank::Jack, 4)];

const REDS: [Suit; 2] = [Suit::Hearts, Suit::Diamonds];
const BLACKS: [Suit; 2] = [Suit::Spades, Suit::Clubs];
const PAIRS_OF_SUITS: [(&str, [Suit; 2]); 6] = [
    ("majors", MAJORS),
    ("minors", MINORS),
    ("reds", REDS),
    ("red suits", REDS),
    ("blacks", BLACKS),
    ("black suits", BLACKS),
];

/// Two digits that add up to less, as in `2-3 majors`, look more like a range than two lengths.
const FEWEST_IN_TWO_SUITS: u32 = 7;

/// Reads such a term, if one comes next.
pub(super) fn parse(cursor: &mut Cursor) -> Option<Term> {
    let readers = [none_of, two_suits, comparison, held];
    readers.into_iter().find_map(|reader| cursor.attempt(reader))
}

/// Reads the likes of `no singleton or void`, which rules out both.
fn none_of(cursor: &mut Cursor) -> Option<Term> {
    if !cursor.take_word(&["no", "without"]) {
        return None;
    }
    let mut ruled_out = vec![lacking(cursor)?];
    while let Some(term) = cursor.attempt(also_lacking) {
        ruled_out.push(term);
    }
    Some(Term::Not(Box::new(Term::Any(ruled_out))))
}

/// Reads something that a hand can lack, and gives the term which says that it has it.
fn lacking(cursor: &mut Cursor) -> Option<Term> {
    let readers = [held, long_suit, at_least_one];
    readers.into_iter().find_map(|reader| cursor.attempt(reader))
}

/// Reads `or` or `nor`, and another thing that the hand lacks.
fn also_lacking(cursor: &mut Cursor) -> Option<Term> {
    if cursor.take_word(&["or", "nor"]) { lacking(cursor) } else { None }
}

/// Reads `5-card major`, as five or more: a hand with no 5-card major has no longer one either.
fn long_suit(cursor: &mut Cursor) -> Option<Term> {
    let length = amount::amount(cursor).ok()?;
    if !cursor.sees(|ahead| ahead.take('-') || ahead.take_word(&["card"])) {
        return None;
    }
    let suits = subject::length(cursor)?;
    Some(suits.term(*length.start()..=u32::MAX))
}

/// Reads a noun such as `aces`, as one or more.
fn at_least_one(cursor: &mut Cursor) -> Option<Term> {
    let subject = subject::noun(cursor)?;
    Some(subject.term(1..=u32::MAX))
}

/// Reads `an ace`, or else shortness or a stopper, with its suit before or after it.
fn held(cursor: &mut Cursor) -> Option<Term> {
    if cursor.take_word(&["a", "an"]) {
        let noun = cursor.attempt(|cursor| subject::noun(cursor).filter(|noun| !noun.is_length()));
        if let Some(tally @ Subject::Tally(..)) = noun {
            return Some(tally.term(1..=u32::MAX));
        }
    }
    let suits_before = subject::suits(cursor);
    if cursor.take_word(&STOPPER) {
        let suits = suits_before.or_else(|| cursor.attempt(suits_after))?;
        return Some(Term::Any(suits.into_iter().map(stopper).collect()));
    }

    let mut lengths = vec![cursor.take_noun(&SHORTNESS)?];
    let has_suit = suits_before.is_some();
    while let Some(length) = cursor.attempt(|cursor| other_shortness(cursor, has_suit)) {
        lengths.push(length);
    }
    let suits = suits_before.or_else(|| cursor.attempt(suits_after));
    let subject = Subject::AnyLength(suits.unwrap_or(Suit::ALL.to_vec()));
    let terms = lengths.into_iter().map(u32::from).map(|length| subject.term(length..=length));
    Some(Term::Any(terms.collect()))
}

/// Reads the suits after a feature, as in `in spades` or `in a major`.
fn suits_after(cursor: &mut Cursor) -> Option<Vec<Suit>> {
    cursor.take_word(&["in"]);
    cursor.take_word(&["a", "either"]);
    subject::suits(cursor)
}

/// Reads the `or void` of `singleton or void in spades`, where both are spades. `has_suit` says
/// that the suit came first: in `heart singleton or void in spades`, the void is another term.
fn other_shortness(cursor: &mut Cursor, has_suit: bool) -> Option<u8> {
    if !cursor.take_word(&["or"]) && !cursor.take('/') {
        return None;
    }
    let length = cursor.take_noun(&SHORTNESS)?;
    let has_its_own_suit = has_suit && cursor.sees(|ahead| suits_after(ahead).is_some());
    if has_its_own_suit { None } else { Some(length) }
}

/// Reads the noun of `2 doubletons`, where no suit is named, and gives its length.
pub(super) fn shortness_counted(cursor: &mut Cursor) -> Option<u8> {
    let length = cursor.take_noun(&SHORTNESS)?;
    if cursor.sees(names_a_suit) { None } else { Some(length) }
}

/// Whether the likes of `heart stopper` or `spade void` come next.
pub(super) fn is_after_its_suit(cursor: &mut Cursor) -> bool {
    cursor.take_word(&["spade", "heart", "diamond", "club"])
        && (cursor.take_word(&STOPPER) || cursor.take_noun(&SHORTNESS).is_some())
        && !names_a_suit(cursor)
}

/// Whether a suit comes next, or the `in` that leads to one.
fn names_a_suit(cursor: &mut Cursor) -> bool {
    cursor.take_word(&["in"]) || subject::suits(cursor).is_some()
}

/// The term which says that a suit is stopped.
fn stopper(suit: Suit) -> Term {
    let mut ways = Vec::new();
    for (rank, length) in GUARDED_HONOURS {
        let has_honour = Term::Holds(suit, Card::new(rank, suit).into(), 1..=1);
        ways.push(Term::All(vec![has_honour, Term::length(suit, length..=13)]));
    }
    Term::Any(ways)
}

/// Reads the likes of `5-4 in the majors`, which may be either way round.
fn two_suits(cursor: &mut Cursor) -> Option<Term> {
    let first = one_digit_length(cursor)?;
    cursor.take_any(&["-", "/"]);
    let second = one_digit_length(cursor)?;
    if first.start() + second.start() < FEWEST_IN_TWO_SUITS {
        return None;
    }
    cursor.take_word(&["in"]);
    cursor.take_word(&["the"]);
    let [higher, lower] = cursor.take_phrase(&PAIRS_OF_SUITS)?;
    Some(Term::Any(vec![
        Term::All(vec![Term::length(higher, first.clone()), Term::length(lower, second.clone())]),
        Term::All(vec![Term::length(lower, first), Term::length(higher, second)]),
    ]))
}

/// Reads `5` or `5+`.
fn one_digit_length(cursor: &mut Cursor) -> Option<Amount> {
    let least = cursor.peek_letter()?.to_digit(10)?;
    cursor.at += 1;
    let most = if cursor.take('+') { 13 } else { least };
    Some(least..=most)
}

/// Reads `spades > hearts`, `spades longer than hearts` or `more spades than hearts`.
fn comparison(cursor: &mut Cursor) -> Option<Term> {
    const MORE_OR_FEWER: [(&str, Bound); 2] = [("more", Bound::Above), ("fewer", Bound::Below)];
    const LONGER_OR_SHORTER: [(&str, Bound); 2] =
        [("longer than", Bound::Above), ("shorter than", Bound::Below)];

    let bound_before = cursor.take_phrase(&MORE_OR_FEWER);
    let first = subject::suit(cursor)?;
    let bound = match bound_before {
        Some(bound) if cursor.take_word(&["than"]) => bound,
        Some(_) => return None,
        None => cursor.take_phrase(&SIGNS).or_else(|| cursor.take_phrase(&LONGER_OR_SHORTER))?,
    };
    let second = subject::suit(cursor)?;

    // No term compares two suits, so list what the first may be for each length of the second.
    let mut cases = Vec::new();
    for length in 0..=13 {
        if let Some(allowed) = bound.amount(length) {
            let both = vec![Term::length(second, length..=length), Term::length(first, allowed)];
            cases.push(Term::All(both));
        }
    }
    Some(Term::Any(cases))
}
