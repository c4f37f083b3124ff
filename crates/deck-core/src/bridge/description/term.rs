//! What a description means.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::bridge::hand::{MOST_POINTS, Shape, all_shapes, pattern, points, shape};
use crate::bridge::{Expr, Operator, Scale, Seat};
use crate::{Card, CardSet, Error, Suit};

/// Every point count, as a set in which bit `n` stands for `n` points.
const ANY_POINTS: u64 = (2 << MOST_POINTS) - 1;

/// Something that is true or false of one hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::bridge) enum Term {
    /// The hand's high-card points are in this range.
    Points(RangeInclusive<u32>),
    /// How many of some cards of one suit the hand holds. Suit length, a named card and
    /// suit quality are all this.
    Holds(Suit, CardSet, RangeInclusive<u32>),
    /// The hand has one of these patterns, which are sorted and longest suit first.
    Pattern(Vec<Shape>),
    /// What the hand, or one suit, comes to on a scale.
    Tally(Scale, Option<Suit>, RangeInclusive<u32>),
    /// This term is false.
    Not(Box<Term>),
    /// Every one of these terms is true.
    All(Vec<Term>),
    /// At least one of these terms is true.
    Any(Vec<Term>),
}

/// A term with the words that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::bridge) struct Clause {
    pub text: String,
    pub term: Term,
}

impl Term {
    /// The length of a suit is in a range.
    pub fn length(suit: Suit, range: RangeInclusive<u32>) -> Term {
        Term::Holds(suit, CardSet::of_suit(suit), range)
    }

    /// The hand has a pattern that passes a test.
    pub fn patterns(is_wanted: impl Fn(&Shape) -> bool) -> Term {
        Term::Pattern(all_shapes().map(pattern).filter(is_wanted).sorted().dedup().collect())
    }

    /// The hand holds a card. There is no such term for a joker.
    pub fn card(card: Card) -> Option<Term> {
        card.suit().map(|suit| Term::Holds(suit, card.into(), 1..=1))
    }

    /// Whether the term is true of a hand.
    pub fn fits(&self, hand: CardSet) -> bool {
        match self {
            Term::Points(range) => range.contains(&points(hand)),
            Term::Holds(_, cards, range) => range.contains(&((hand & *cards).len() as u32)),
            Term::Pattern(patterns) => patterns.contains(&pattern(shape(hand))),
            Term::Tally(scale, Some(suit), range) => {
                range.contains(&(scale.of(hand.holding(*suit)) as u32))
            }
            Term::Tally(scale, None, range) => {
                let by_suit = Suit::ALL.map(|suit| scale.of(hand.holding(suit)) as u32);
                range.contains(&by_suit.iter().sum())
            }
            Term::Not(term) => !term.fits(hand),
            Term::All(terms) => terms.iter().all(|term| term.fits(hand)),
            Term::Any(terms) => terms.iter().any(|term| term.fits(hand)),
        }
    }

    /// The condition that a seat's hand fits the term.
    pub fn of(&self, seat: Seat) -> Result<Expr, Error> {
        match self {
            Term::Points(range) => within(Expr::tally(seat, Scale::HCP, None), range),
            Term::Holds(suit, cards, range) => {
                let scale = Scale::cards(cards.iter().filter_map(Card::rank));
                within(Expr::tally(seat, scale, Some(*suit)), range)
            }
            Term::Pattern(patterns) => {
                Ok(Expr::shape(seat, |shape| patterns.contains(&pattern(shape))))
            }
            Term::Tally(scale, suit, range) => within(Expr::tally(seat, *scale, *suit), range),
            Term::Not(term) => term.of(seat)?.negated(),
            Term::All(terms) => joined(terms, seat, Operator::And),
            Term::Any(terms) => joined(terms, seat, Operator::Or),
        }
    }

    /// The point counts with which a hand of this shape can make the term come out as `wanted`,
    /// as a set in which bit `n` stands for `n` points. A question about particular cards might
    /// come out either way, and so rules out nothing.
    pub fn points_allowed(&self, shape: Shape, wanted: bool) -> u64 {
        match self {
            Term::Points(range) => {
                let counts = (0..=MOST_POINTS).filter(|count| range.contains(count) == wanted);
                counts.map(|count| 1 << count).sum()
            }
            Term::Tally(..) => ANY_POINTS,
            Term::Holds(..) if self.needs_cards() => ANY_POINTS,
            Term::Holds(suit, _, range) => {
                let length = u32::from(shape[*suit as usize]);
                if range.contains(&length) == wanted { ANY_POINTS } else { 0 }
            }
            Term::Pattern(patterns) => {
                if patterns.contains(&pattern(shape)) == wanted {
                    ANY_POINTS
                } else {
                    0
                }
            }
            Term::Not(term) => term.points_allowed(shape, !wanted),
            Term::All(terms) | Term::Any(terms) => {
                let of_each_part = terms.iter().map(|term| term.points_allowed(shape, wanted));
                // An `All` is true only if every part is true, and an `Any` is false only if
                // every part is false. In the other two cases, one part is enough.
                let needs_every_part = matches!(self, Term::All(_)) == wanted;
                if needs_every_part {
                    of_each_part.fold(ANY_POINTS, |so_far, allowed| so_far & allowed)
                } else {
                    of_each_part.fold(0, |so_far, allowed| so_far | allowed)
                }
            }
        }
    }

    /// The terms inside this one that have no parts of their own.
    pub fn leaves(&self) -> Vec<&Term> {
        match self {
            Term::Not(term) => term.leaves(),
            Term::All(terms) | Term::Any(terms) => terms.iter().flat_map(Term::leaves).collect(),
            _ => vec![self],
        }
    }

    /// The smallest parts of this term that must each hold.
    pub fn requirements(&self) -> Vec<&Term> {
        match self {
            Term::All(terms) => terms.iter().flat_map(Term::requirements).collect(),
            _ => vec![self],
        }
    }

    /// Whether shape and points are too little to decide the term.
    pub fn needs_cards(&self) -> bool {
        self.leaves().iter().any(|leaf| match leaf {
            Term::Holds(_, cards, _) => cards.len() < 13,
            _ => matches!(leaf, Term::Tally(..)),
        })
    }

    /// Whether the term looks at this suit and nothing else.
    pub fn is_about(&self, suit: Suit) -> bool {
        self.leaves().iter().all(|leaf| matches!(leaf, Term::Holds(asked, ..) if *asked == suit))
    }

    /// The cards that the term names, if holding them all is all that it asks.
    pub fn named(&self) -> Option<CardSet> {
        match self {
            Term::Holds(_, cards, range) if *range.start() as usize == cards.len() => Some(*cards),
            _ => None,
        }
    }

    /// Why the term alone asks for more than there is, if it does.
    pub fn excess(&self) -> Option<String> {
        match self {
            Term::Points(range) if *range.start() > MOST_POINTS => Some(format!(
                "{} points: the deck has 40, and thirteen cards hold at most {MOST_POINTS}",
                range.start()
            )),
            Term::Holds(suit, _, range) if *range.start() > 13 => {
                Some(format!("{} {suit}: a suit has 13 cards", range.start()))
            }
            _ => None,
        }
    }
}

/// The condition that a value lies in a range.
fn within(value: Expr, range: &RangeInclusive<u32>) -> Result<Expr, Error> {
    let least = Expr::number((*range.start()).into());
    let most = Expr::number((*range.end()).into());
    let is_enough = value.clone().join(Operator::GreaterOrEqual, least)?;
    let is_not_too_much = value.join(Operator::LessOrEqual, most)?;
    is_enough.join(Operator::And, is_not_too_much)
}

/// The conditions that a seat fits each of some terms, joined by `and` or by `or`.
fn joined(terms: &[Term], seat: Seat, operator: Operator) -> Result<Expr, Error> {
    let Some((first, others)) = terms.split_first() else {
        // "All of none" is true, which is 1, and "any of none" is false.
        return Ok(Expr::number(if operator == Operator::And { 1 } else { 0 }));
    };
    let mut whole = first.of(seat)?;
    for term in others {
        whole = whole.join(operator, term.of(seat)?)?;
    }
    Ok(whole)
}
