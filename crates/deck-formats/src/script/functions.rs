//! Reads the functions that look at a hand, from `spades(north)` to `shape(south, any 4333)`.

use deck_core::bridge::{Expr, Scale, Seat};
use deck_core::text::quote;
use deck_core::{Card, Error, Suit};

use super::tokens::Tokens;

/// The other names of `pt0` to `pt9`, and what they count unless a script says otherwise.
const ALTERNATES: [(&str, &[i16]); 10] = [
    ("ten", &[0, 0, 0, 0, 1]),
    ("jack", &[0, 0, 0, 1]),
    ("queen", &[0, 0, 1]),
    ("king", &[0, 1]),
    ("ace", &[1]),
    ("top2", &[1; 2]),
    ("top3", &[1; 3]),
    ("top4", &[1; 4]),
    ("top5", &[1; 5]),
    ("c13", &[6, 4, 2, 1]),
];

/// The scales that a script may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counts {
    pub hcp: Scale,
    pub alternates: [Scale; 10],
}

impl Default for Counts {
    fn default() -> Counts {
        Counts {
            hcp: Scale::HCP,
            alternates: ALTERNATES.map(|(_, values)| Scale::from_the_ace(values)),
        }
    }
}

enum Function {
    Length(Suit),
    Tally(Scale),
    Quality,
    Cccc,
    HasCard,
    Shape,
    /// `dealer` has it, and this is why we do not.
    Refused(&'static str),
}

impl Counts {
    fn function(&self, word: &str) -> Option<Function> {
        let word = word.to_ascii_lowercase();
        let is = |name: &str| {
            word == name
                || word.strip_suffix('s') == Some(name) && name.chars().all(char::is_alphabetic)
        };
        let alternate =
            |(number, (name, _)): (usize, &(&str, _))| is(name) || word == format!("pt{number}");
        Some(match word.as_str() {
            "quality" => Function::Quality,
            "cccc" => Function::Cccc,
            "hascard" => Function::HasCard,
            "shape" => Function::Shape,
            "score" | "trick" | "tricks" | "imp" | "imps" => Function::Refused(
                "there is no double-dummy solver, so tricks, score and imps are left out",
            ),
            "rnd" => Function::Refused("to even out kinds of deal, name them in --level"),
            _ if is("hcp") => Function::Tally(self.hcp),
            _ if is("control") => Function::Tally(Scale::CONTROLS),
            _ if is("loser") => Function::Tally(Scale::LOSERS),
            _ => match suit(&word) {
                Some(suit) => Function::Length(suit),
                None => Function::Tally(
                    self.alternates[ALTERNATES.iter().enumerate().position(alternate)?],
                ),
            },
        })
    }

    pub fn is_function(&self, word: &str) -> bool {
        self.function(word).is_some()
    }

    /// Reads a function and its arguments, if one comes next.
    pub fn read_function(&self, tokens: &mut Tokens) -> Result<Option<Expr>, Error> {
        let Some(function) = self.function(tokens.peek()) else { return Ok(None) };
        if let Function::Refused(why) = function {
            let name = quote(tokens.peek());
            return Err(tokens.mistake(tokens.at, format_args!("{name} is not supported: {why}")));
        }
        tokens.at += 1;
        tokens.expect("(")?;
        let seat = read_seat(tokens)?;
        let read_suit = |tokens: &mut Tokens| {
            tokens.expect(",")?;
            tokens.expect_as("spades, hearts, diamonds or clubs", suit).map(Some)
        };
        let expr = match function {
            Function::Length(suit) => Expr::tally(seat, Scale::LENGTH, Some(suit)),
            Function::Tally(scale) if tokens.peek() == "," => {
                Expr::tally(seat, scale, read_suit(tokens)?)
            }
            Function::Tally(scale) => Expr::tally(seat, scale, None),
            Function::Quality => Expr::tally(seat, Scale::QUALITY, read_suit(tokens)?),
            Function::HasCard => {
                tokens.expect(",")?;
                let card =
                    |word: &str| word.parse().ok().filter(|card: &Card| card.suit().is_some());
                Expr::has_card(seat, tokens.expect_as("a card such as AS or TC", card)?)
            }
            Function::Shape => tokens.expect(",").and_then(|()| read_shapes(tokens, seat))?,
            Function::Cccc | Function::Refused(_) => Expr::cccc(seat),
        };
        tokens.expect(")").map(|()| Some(expr))
    }
}

pub(super) fn seat(word: &str) -> Option<Seat> {
    Seat::ALL.into_iter().find(|seat| seat.to_string().eq_ignore_ascii_case(word))
}

pub(super) fn read_seat(tokens: &mut Tokens) -> Result<Seat, Error> {
    tokens.expect_as("north, east, south or west", seat)
}

pub(super) fn suit(word: &str) -> Option<Suit> {
    let word = word.to_ascii_lowercase();
    Suit::ALL
        .into_iter()
        .find(|suit| [word.clone(), format!("{word}s")].contains(&suit.to_string()))
}

fn four_lengths(word: &str) -> Option<[Option<u8>; 4]> {
    let length = |letter: u8| match letter {
        b'x' | b'X' => Some(None),
        _ => letter.is_ascii_digit().then(|| Some(letter - b'0')),
    };
    word.bytes().map(length).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// `any 4333 + 54xx - any 0xxx`, where the last that matches a hand decides.
fn read_shapes(tokens: &mut Tokens, seat: Seat) -> Result<Expr, Error> {
    let (mut list, mut is_added) = (Vec::new(), true);
    loop {
        let (is_any_order, at) = (tokens.take("any"), tokens.at);
        let lengths = tokens.expect_as("four lengths, such as 5431 or 54xx", four_lengths)?;
        let cards: u8 = lengths.iter().flatten().sum();
        if cards > 13 || cards < 13 && !lengths.contains(&None) {
            return Err(
                tokens.mistake(at, format_args!("expected lengths that add up to 13, not {cards}"))
            );
        }
        list.push((is_added, is_any_order, lengths));
        is_added = !tokens.take("-");
        // `dealer` reads a comma, or no sign at all, as a plus.
        let has_sign = !is_added || tokens.take("+") || tokens.take(",");
        let next = tokens.peek();
        if !has_sign && !next.eq_ignore_ascii_case("any") && four_lengths(next).is_none() {
            break;
        }
    }
    Ok(Expr::shape(seat, |shape| {
        let matches = |&&(_, is_any_order, lengths): &&(bool, bool, [Option<u8>; 4])| {
            if !is_any_order {
                return lengths
                    .into_iter()
                    .zip(shape)
                    .all(|(wanted, held)| wanted.is_none_or(|it| it == held));
            }
            let suits_of = |length: u8| shape.iter().filter(|&&held| held == length).count();
            let wanted_of = |length: u8| lengths.iter().filter(|&&it| it == Some(length)).count();
            lengths.into_iter().flatten().all(|length| suits_of(length) >= wanted_of(length))
        };
        list.iter().rev().find(matches).is_some_and(|&(is_added, ..)| is_added)
    }))
}
