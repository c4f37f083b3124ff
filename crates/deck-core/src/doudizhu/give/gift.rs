use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::doudizhu::table::{ORDER, Pile, RANK_LETTERS, Table, rank_at, strength};
use crate::text::{plain, quote};
use crate::{Card, Error, Rank, Suit};

/// Cards that a player, the kitty or the landlord must get, read from text such as `1=3333BR`
/// (by rank), `kitty=♠A,♥10` (by name) or `landlord=BR` (anywhere in the landlord's hand,
/// kitty included).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gift {
    pub(in crate::doudizhu) holder: Holder,
    pub(in crate::doudizhu) wishes: Vec<Wish>,
}

/// Who gets a gift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::doudizhu) enum Holder {
    /// Counted from 1.
    Player(usize),
    Kitty,
    Landlord,
}

/// One wanted card. Named cards sort first, so that they are set aside before a wish for
/// their rank can take them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::doudizhu) enum Wish {
    /// This very card.
    Named(Card),
    /// Any card of one of the game's ranks, from 0 to 14.
    OfRank(usize),
}

impl Wish {
    /// Whether the card at a place in [`ORDER`] will do.
    pub fn is_met_by(self, place: usize) -> bool {
        match self {
            Wish::Named(card) => ORDER[place] == card,
            Wish::OfRank(rank) => rank_at(place) == rank,
        }
    }

    /// The physical cards that will do.
    pub fn cards(self, table: Table) -> Pile {
        table.pile(|place| self.is_met_by(place))
    }

    /// The game's rank, from 0 to 14.
    pub fn rank(self) -> usize {
        match self {
            Wish::Named(card) => strength(card),
            Wish::OfRank(rank) => rank,
        }
    }

    /// Reads a wish for each rank in the likes of `3333BR`.
    fn ranks(mut letters: &str) -> Option<Vec<Wish>> {
        let mut wishes = Vec::new();
        while !letters.is_empty() {
            let (card, rest) = card_of_first_rank(letters)?;
            wishes.push(Wish::OfRank(strength(card)));
            letters = rest;
        }
        Some(wishes)
    }

    /// Reads one card by its name, or else several by their ranks.
    fn read(word: &str) -> Result<Vec<Wish>, Error> {
        if let Ok(card) = word.parse() {
            return Ok(vec![Wish::Named(card)]);
        }
        let letters = word.to_ascii_uppercase();
        if letters.contains("BJ") || letters.contains("RJ") {
            return Err(Error::invalid(format!(
                "{} is ambiguous: expected BR for the two jokers, or JB for a jack and a joker",
                quote(word)
            )));
        }
        Wish::ranks(&letters).ok_or_else(|| {
            Error::invalid(format!(
                "{} is neither ranks nor a card: expected letters from 3456789TJQKA2BR, \
                 or cards parted by commas, such as ♠A,♥10",
                quote(word)
            ))
        })
    }
}

/// Some card of the rank that begins `letters`, and the rest of them.
fn card_of_first_rank(letters: &str) -> Option<(Card, &str)> {
    match letters.split_at_checked(1)? {
        ("B", rest) => Some((Card::SMALL_JOKER, rest)),
        ("R", rest) => Some((Card::BIG_JOKER, rest)),
        _ => {
            let (rank, rest) = Rank::read(letters)?;
            Some((Card::new(rank, Suit::Spades), rest))
        }
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Wish::Named(card) => card.fmt(f),
            Wish::OfRank(rank) => char::from(RANK_LETTERS[rank]).fmt(f),
        }
    }
}

impl fmt::Display for Gift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let holder = match self.holder {
            Holder::Player(player) => player.to_string(),
            Holder::Kitty => "kitty".into(),
            Holder::Landlord => "landlord".into(),
        };
        write!(f, "{holder}={}", self.wishes.iter().format(","))
    }
}

impl FromStr for Gift {
    type Err = Error;

    fn from_str(text: &str) -> Result<Gift, Error> {
        let plain_text: String = text.chars().map(plain).collect();
        let Some((holder, cards)) = plain_text.split_once('=') else {
            return Err(not_a_gift(text));
        };
        let holder = match holder.trim().to_ascii_lowercase().as_str() {
            "kitty" | "底牌" => Holder::Kitty,
            "landlord" | "地主" => Holder::Landlord,
            number => match number.parse() {
                Ok(player @ 1..=4) => Holder::Player(player),
                _ => return Err(not_a_gift(text)),
            },
        };
        let mut wishes = Vec::new();
        for item in cards.split(',') {
            // One card's name may hold a space, as the jokers' do.
            if let Ok(card) = item.parse() {
                wishes.push(Wish::Named(card));
                continue;
            }
            for word in item.split(' ') {
                wishes.extend(Wish::read(word)?);
            }
        }
        if wishes.is_empty() { Err(not_a_gift(text)) } else { Ok(Gift { holder, wishes }) }
    }
}

fn not_a_gift(text: &str) -> Error {
    Error::invalid(format!(
        "cannot read {}: expected a player's number, 'kitty' or 'landlord', then = and cards, \
         as in 1=3333BR",
        quote(text)
    ))
}
