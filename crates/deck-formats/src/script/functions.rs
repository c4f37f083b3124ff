//! Reads the functions, from `spades(north)` to `shape(south, any 4333)` and `imps(430)`.

use deck_core::bridge::{Contract, Doubling, Expr, Scale, Seat, Vulnerability};
use deck_core::{Card, Error, Suit};

use super::shapes::read_shapes;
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

/// A function of the language.
enum Function {
    OfHand(OfHand),
    Score,
    Imps,
    Random,
}

/// A function whose first argument is a seat.
enum OfHand {
    Length(Suit),
    Tally(Scale),
    Quality,
    Cccc,
    HasCard,
    Shape,
    Tricks,
}

impl Counts {
    /// The function that a word names, in any case.
    fn function(&self, word: &str) -> Option<Function> {
        let word = word.to_ascii_lowercase();
        let of_hand = match word.as_str() {
            "score" => return Some(Function::Score),
            "rnd" => return Some(Function::Random),
            "imp" | "imps" => return Some(Function::Imps),
            "quality" => OfHand::Quality,
            "cccc" => OfHand::Cccc,
            "hascard" => OfHand::HasCard,
            "shape" => OfHand::Shape,
            "trick" | "tricks" => OfHand::Tricks,
            "hcp" | "hcps" => OfHand::Tally(self.hcp),
            "control" | "controls" => OfHand::Tally(Scale::CONTROLS),
            "loser" | "losers" => OfHand::Tally(Scale::LOSERS),
            _ => match suit(&word) {
                Some(suit) => OfHand::Length(suit),
                None => OfHand::Tally(self.alternates[alternate(&word)?]),
            },
        };
        Some(Function::OfHand(of_hand))
    }

    pub fn is_function(&self, word: &str) -> bool {
        self.function(word).is_some()
    }

    /// Reads a function and its arguments. `expression` reads one that may be any expression.
    pub fn read_function(
        &self,
        tokens: &mut Tokens,
        expression: impl FnOnce(&mut Tokens) -> Result<Expr, Error>,
    ) -> Result<Expr, Error> {
        let at = tokens.at;
        let function = tokens.expect_as("a function", |word| self.function(word))?;
        tokens.expect("(")?;
        let expr = match function {
            Function::OfHand(function) => Ok(read_of_hand(tokens, function)?),
            Function::Score => {
                let (vulnerability, contract) = read_stakes(tokens)?;
                expression(tokens)?.score(contract, vulnerability)
            }
            Function::Imps => expression(tokens)?.imps(),
            Function::Random => expression(tokens)?.random(),
        };
        tokens.expect(")")?;
        expr.map_err(|why| tokens.mistake(at, why))
    }
}

/// The number of the alternate count that a word in lower case names: 4 for `pt4`, `ace` or `aces`.
fn alternate(word: &str) -> Option<usize> {
    for (number, (name, _)) in ALTERNATES.into_iter().enumerate() {
        let has_plural = name.chars().all(char::is_alphabetic);
        let is_plural = has_plural && word.strip_suffix('s') == Some(name);
        if word == name || is_plural || word == format!("pt{number}") {
            return Some(number);
        }
    }
    None
}

/// Reads the arguments of a function whose first is a seat.
fn read_of_hand(tokens: &mut Tokens, function: OfHand) -> Result<Expr, Error> {
    let seat = read_seat(tokens)?;
    Ok(match function {
        OfHand::Length(suit) => Expr::tally(seat, Scale::LENGTH, Some(suit)),
        OfHand::Tally(scale) if tokens.peek() == "," => {
            Expr::tally(seat, scale, Some(read_suit(tokens)?))
        }
        OfHand::Tally(scale) => Expr::tally(seat, scale, None),
        OfHand::Quality => Expr::tally(seat, Scale::QUALITY, Some(read_suit(tokens)?)),
        OfHand::Cccc => Expr::cccc(seat),
        OfHand::HasCard => {
            tokens.expect(",")?;
            let card = tokens.expect_as("a card such as AS or TC", |word| {
                word.parse().ok().filter(|card: &Card| card.suit().is_some())
            })?;
            Expr::has_card(seat, card)
        }
        OfHand::Shape => {
            tokens.expect(",")?;
            read_shapes(tokens, seat)?
        }
        OfHand::Tricks => {
            tokens.expect(",")?;
            let strain = tokens.expect_as("notrump or a suit", |word| word.parse().ok())?;
            Expr::tricks(seat, strain)
        }
    })
}

/// The start of `score(vul, x3N, 9)`, up to the tricks.
fn read_stakes(tokens: &mut Tokens) -> Result<(Vulnerability, Contract), Error> {
    let vulnerability =
        tokens.expect_as("vul or nv", |word| match word.to_ascii_lowercase().as_str() {
            "vul" => Some(Vulnerability::All),
            "nv" => Some(Vulnerability::None),
            _ => None,
        })?;
    tokens.expect(",")?;
    let contract = tokens.expect_as("a contract such as x3N or x4S", |word| {
        let (level, strain) = word.strip_prefix(['x', 'X'])?.split_at_checked(1)?;
        Contract::new(level.parse().ok()?, strain.parse().ok()?, Doubling::Undoubled, Seat::North)
    })?;
    tokens.expect(",")?;
    Ok((vulnerability, contract))
}

/// Reads a comma and a suit.
fn read_suit(tokens: &mut Tokens) -> Result<Suit, Error> {
    tokens.expect(",")?;
    tokens.expect_as("spades, hearts, diamonds or clubs", suit)
}

pub(super) fn read_seat(tokens: &mut Tokens) -> Result<Seat, Error> {
    tokens.expect_as("north, east, south or west", seat)
}

/// The seat that a word names in full.
pub(super) fn seat(word: &str) -> Option<Seat> {
    Seat::ALL.into_iter().find(|seat| seat.to_string().eq_ignore_ascii_case(word))
}

/// The suit that a word names, in the singular or the plural.
pub(super) fn suit(word: &str) -> Option<Suit> {
    match word.to_ascii_lowercase().as_str() {
        "spade" | "spades" => Some(Suit::Spades),
        "heart" | "hearts" => Some(Suit::Hearts),
        "diamond" | "diamonds" => Some(Suit::Diamonds),
        "club" | "clubs" => Some(Suit::Clubs),
        _ => None,
    }
}
