//! Reads a description: a function for each level of binding, loosest first.

use itertools::Itertools;

use super::cursor::Cursor;
use super::term::{Clause, Term};
use super::{counts, diagram, features, lengths, subject};
use crate::{Card, CardSet, Error, Suit};

/// The longest description, in characters. It also bounds the time that counting takes.
const LONGEST: usize = 1000;
/// The deepest that brackets and `not` may nest, which bounds the recursion.
const DEEPEST: usize = 20;

/// What a message says was expected, where no term begins.
const A_TERM: &str =
    "a term such as '15-17 hcp', '5+ spades', 'balanced', 'any 5431', 'has SA' or 'AK...Q'";

/// What a message says to someone who describes a hand by its bid.
const A_BID: &str = "a bid's meaning depends on the system, so say what the hand holds: see \
    Recipes in DESCRIPTIONS.md, such as '15-17 balanced' for 1NT, or '5-10 hcp, 6 spades' for a weak two";

/// The words that name a bid, alone or after its level.
const BID_WORDS: [&str; 16] = [
    "n",
    "nt",
    "notrump",
    "weak",
    "strong",
    "preempt",
    "opening",
    "opener",
    "overcall",
    "takeout",
    "stayman",
    "transfer",
    "invitational",
    "game",
    "limit",
    "pass",
];

/// Terms that must all hold, and how they were joined.
struct AndList {
    clauses: Vec<Clause>,
    /// Whether any two are joined at all.
    has_several: bool,
    /// Whether any two stand side by side, with no word between them.
    has_side_by_side: bool,
}

/// Reads a whole description.
pub(super) fn parse(cursor: &mut Cursor) -> Result<Vec<Clause>, Error> {
    if cursor.len() > LONGEST {
        return Err(cursor.mistake(LONGEST, format!("the limit is {LONGEST} characters")));
    }
    let clauses = comma_list(cursor, 0)?;
    if cursor.peek_letter().is_some() {
        return Err(cursor.expected("no ')' here, since none is open"));
    }
    // `5S 3H` gives two lengths, but a lone `1S`, `2H` or `3C` is more likely a bid.
    if let [(at, 1..=3)] = cursor.like_bids[..] {
        return Err(cursor.mistake(at, format!("for a length, write the suit's name; {A_BID}")));
    }
    Ok(clauses)
}

/// Reads parts with commas between them. `depth` counts the brackets and `not`s round them.
fn comma_list(cursor: &mut Cursor, depth: usize) -> Result<Vec<Clause>, Error> {
    let mut clauses = or_list(cursor, depth)?;
    while cursor.take(',') {
        cursor.take_word(&["and", "with"]);
        clauses.extend(or_list(cursor, depth)?);
    }
    Ok(clauses)
}

/// Reads parts with `or` between them.
fn or_list(cursor: &mut Cursor, depth: usize) -> Result<Vec<Clause>, Error> {
    let from = cursor.at;
    let mut choices = vec![and_list(cursor, depth)?];
    while cursor.take_word(&["or"]) {
        choices.push(and_list(cursor, depth)?);
    }
    if choices.len() == 1 {
        return Ok(choices.remove(0).clauses);
    }
    note_doubtful_or(cursor, &choices);
    let terms = choices.into_iter().map(|choice| all(choice.clauses)).collect();
    Ok(vec![Clause { text: cursor.text_since(from), term: Term::Any(terms) }])
}

/// Adds a note to the likes of `12+ 5+ spades or 5+ hearts`, whose writer may have meant the
/// points for both suits.
fn note_doubtful_or(cursor: &mut Cursor, choices: &[AndList]) {
    let has_side_by_side = choices.iter().any(|choice| choice.has_side_by_side);
    let has_lone_term = choices.iter().any(|choice| !choice.has_several);
    if !has_side_by_side || !has_lone_term {
        return;
    }
    let mut texts = Vec::new();
    for choice in choices {
        texts.push(choice.clauses.iter().map(|clause| &clause.text).join(" "));
    }
    let reading = texts.join(") or (");
    cursor.notes.push(format!(
        "this is read as '({reading})': for a term to hold in either case, part it by a comma"
    ));
}

/// Reads terms with `and`, `with`, `&` or only a space between them.
fn and_list(cursor: &mut Cursor, depth: usize) -> Result<AndList, Error> {
    let first = single(cursor, depth)?;
    let mut list = AndList { clauses: first, has_several: false, has_side_by_side: false };
    while !matches!(cursor.peek_letter(), None | Some(',' | ')')) && !cursor.sees_word(&["or"]) {
        let has_word = cursor.take_word(&["and", "with"]) || cursor.take('&');
        if !has_word {
            list.has_side_by_side = true;
        }
        list.has_several = true;
        list.clauses.extend(single(cursor, depth)?);
    }
    Ok(list)
}

/// Reads a term, a `not` with what it denies, or all that is in a pair of brackets.
fn single(cursor: &mut Cursor, depth: usize) -> Result<Vec<Clause>, Error> {
    let from = cursor.skip_spaces();
    if depth > DEEPEST {
        return Err(cursor.mistake(from, format!("the limit is {DEEPEST} levels of nesting")));
    }
    if !lengths::is_bracketed(cursor) && cursor.take('(') {
        let clauses = comma_list(cursor, depth + 1)?;
        if !cursor.take(')') {
            return Err(cursor.expected("')'"));
        }
        return Ok(clauses);
    }
    let term = if cursor.take_word(&["not"]) {
        let denied = single(cursor, depth + 1)?;
        Term::Not(Box::new(all(denied)))
    } else {
        term(cursor)?
    };
    Ok(vec![Clause { text: cursor.text_since(from), term }])
}

/// The term which says that every clause holds.
fn all(clauses: Vec<Clause>) -> Term {
    Term::All(clauses.into_iter().map(|clause| clause.term).collect())
}

/// Reads one term, by trying each kind in turn.
fn term(cursor: &mut Cursor) -> Result<Term, Error> {
    if diagram::is_next(cursor) {
        diagram::parse(cursor)
    } else if cursor.take_word(&["has"]) {
        named_cards(cursor)
    } else if cursor.sees(is_a_bid) {
        let at = cursor.skip_spaces();
        Err(cursor.mistake(at, A_BID))
    } else if let Some(term) = lengths::parse(cursor)? {
        Ok(term)
    } else if let Some(term) = features::parse(cursor) {
        Ok(term)
    } else if let Some(term) = counts::parse(cursor)? {
        Ok(term)
    } else if cursor.peek_token().parse::<Card>().is_ok() {
        Err(cursor.expected("'has' before a card, as in 'has SA or has HK'"))
    } else if cursor.sees(|ahead| subject::suit(ahead).is_some()) {
        Err(cursor.expected("a length before a suit, as in '4 spades or 4 hearts'"))
    } else {
        Err(cursor.expected(A_TERM))
    }
}

/// Whether the likes of `1NT` or `a weak two` come next.
fn is_a_bid(cursor: &mut Cursor) -> bool {
    cursor.take_word(&["a"]);
    cursor.take_number_in(1..=7);
    cursor.take_word(&BID_WORDS) || cursor.take_any(&["no trump"])
}

/// Reads the cards after `has`.
fn named_cards(cursor: &mut Cursor) -> Result<Term, Error> {
    let mut named = CardSet::EMPTY;
    while let Some(cards) = cursor.attempt(cards_of_a_word) {
        for card in cards {
            cursor.add_named(card, &mut named);
        }
    }
    if named.is_empty() {
        return Err(cursor.expected("a card such as SA or H10, or several such as SAK"));
    }
    Ok(Term::All(named.iter().filter_map(Term::card).collect()))
}

/// Reads `SA`, `10h`, or several cards after each suit, as in `SAKHQ`.
fn cards_of_a_word(cursor: &mut Cursor) -> Option<Vec<Card>> {
    let word = cursor.peek_token();
    let end = cursor.at + word.chars().count();
    // In `has SA 5hearts`, the 5 is a length.
    let is_length = word.starts_with(|first: char| first.is_ascii_digit())
        && word.chars().filter(char::is_ascii_alphabetic).count() > 1;
    if !is_length && let Ok(card) = word.parse::<Card>() {
        cursor.at = end;
        let is_joker = card.suit().is_none();
        return if is_joker { None } else { Some(vec![card]) };
    }
    let mut cards = Vec::new();
    while cursor.at < end {
        let suit = cursor.read(Suit::read)?;
        let holding = cursor.holding()?;
        if holding.small_cards() > 0 {
            return None;
        }
        cards.extend(holding.cards(suit));
    }
    if cards.is_empty() { None } else { Some(cards) }
}
