//! Reads a hand as books print it: `AKQ2.K98.T4.J765`, `AK...Q`, `QTxx.J8x.9x.Q9xx`.

use super::Term;
use super::cursor::Cursor;
use crate::{Card, CardSet, Error, Rank, Suit};

/// Whether a diagram comes next, with or without spaces round its dots.
pub(super) fn is_next(cursor: &mut Cursor) -> bool {
    // One dot alone is only a full stop.
    cursor.run(|_| true).matches('.').count() > 1
        && cursor.sees(|next| {
            let first = next.chunk();
            next.pass(&first);
            first.contains('.') || next.chunk() == "."
        })
}

pub(super) fn parse(cursor: &mut Cursor) -> Result<Term, Error> {
    let from = cursor.skip_spaces();
    let (mut named, mut small_cards) = (CardSet::EMPTY, [0; 4]);
    let (mut terms, mut is_spaced) = (Vec::new(), false);
    for suit in Suit::ALL {
        if suit != Suit::Spades {
            if !cursor.take('.') {
                return Err(
                    cursor.expected("a rank, x, or a dot: a diagram has four suits and three dots")
                );
            }
            // In `AK... 5 hearts` the diagram ends at the space; in `AK. . . Q` it does not.
            is_spaced |= suit != Suit::Clubs && cursor.peek() == Some(' ');
            if is_spaced && next_is_holding(cursor) {
                cursor.skip_spaces();
            }
        }
        if cursor.peek() == Some('-') {
            cursor.at += 1;
            terms.push(Term::length(suit, 0..=0));
            continue;
        }
        loop {
            if let Some(rank) = rank(cursor) {
                cursor.name(Card::new(rank, suit), &mut named);
            } else if cursor.peek() == Some('x') {
                cursor.at += 1;
                small_cards[suit as usize] += 1;
            } else {
                break;
            }
        }
    }
    if cursor.peek().is_some_and(|letter| !" ,)".contains(letter)) {
        return Err(cursor.expected("a rank, x, or the end of the diagram"));
    }

    let size = named.len() + small_cards.iter().sum::<usize>();
    if size > named.len() {
        if size != 13 && cursor.repeated.is_none() {
            return Err(cursor
                .mistake(from, format_args!("expected 13 cards in a diagram with x, not {size}")));
        }
        terms.extend(
            Suit::ALL.map(|suit| with_small_cards(suit, named, small_cards[suit as usize])),
        );
    }
    terms.extend(named.iter().filter_map(Term::card));
    Ok(Term::All(terms))
}

fn next_is_holding(cursor: &mut Cursor) -> bool {
    cursor.sees(|next| next.chunk().chars().all(|letter| "0123456789tjqkax-.".contains(letter)))
}

/// A suit of the named cards and so many more, each below the ten and below all those named.
fn with_small_cards(suit: Suit, named: CardSet, small_cards: usize) -> Term {
    let (whole, ten) = (CardSet::of_suit(suit), Card::new(Rank::Ten, suit));
    let small = whole.iter().take_while(|&card| card < ten && !named.contains(card)).collect();
    let length = ((named & whole).len() + small_cards) as u32;
    Term::All(vec![
        Term::length(suit, length..=length),
        Term::Holds(suit, whole - named - small, 0..=0),
    ])
}

/// Moves past a rank, if one is right here.
pub(super) fn rank(cursor: &mut Cursor) -> Option<Rank> {
    let is_ten = cursor.peek() == Some('1') && cursor.chunk().starts_with("10");
    let rank = if is_ten { Rank::Ten } else { Rank::from_letter(cursor.peek()?)? };
    cursor.at += if is_ten { 2 } else { 1 };
    Some(rank)
}
