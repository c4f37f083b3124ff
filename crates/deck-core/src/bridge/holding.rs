//! A suit's cards and a whole hand, as bridge players write them.

use std::str::FromStr;

use super::{in_order, shortcut};
use crate::text::quote;
use crate::{Card, CardSet, Error, Rank, Suit};

/// The cards of one suit as they were written, such as `AK10x`, where `x` is any small card.
///
/// ```
/// use deck_core::Suit;
/// use deck_core::bridge::Holding;
///
/// let holding: Holding = "AK10x".parse()?;
/// assert_eq!((holding.cards(Suit::Hearts).count(), holding.small_cards()), (3, 1));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holding {
    /// A bit for each rank.
    ranks: u16,
    /// The ranks that were written more than once, so that whoever uses them can complain.
    repeated: u16,
    small_cards: usize,
}

impl Holding {
    /// The holding that begins `text`, which may be empty, and the rest of the text.
    pub fn read(text: &str) -> (Holding, &str) {
        let mut holding = Holding::default();
        let rest = holding.add(text);
        (holding, rest)
    }

    /// Adds the ranks that begin `text`, and gives the rest of the text.
    fn add<'a>(&mut self, mut text: &'a str) -> &'a str {
        loop {
            if let Some((rank, rest)) = Rank::read(text) {
                let bit = 1 << rank as u8;
                self.repeated |= self.ranks & bit;
                self.ranks |= bit;
                text = rest;
            } else if let Some(rest) = text.strip_prefix(['x', 'X']) {
                self.small_cards += 1;
                text = rest;
            } else {
                return text;
            }
        }
    }

    /// The cards that it names in a suit, from the top. One that was written again comes again.
    pub fn cards(self, suit: Suit) -> impl Iterator<Item = Card> {
        let cards = CardSet::of_holding(suit, self.ranks.into());
        let repeated = CardSet::of_holding(suit, self.repeated.into());
        in_order(cards).chain(in_order(repeated))
    }

    /// How many times `x` was written.
    pub fn small_cards(self) -> usize {
        self.small_cards
    }
}

/// Reads ranks in any order and case, or a dash for a void.
impl FromStr for Holding {
    type Err = Error;

    fn from_str(text: &str) -> Result<Holding, Error> {
        match Holding::read(text.trim_matches('-')) {
            (holding, "") => Ok(holding),
            _ => Err(Error::invalid(format!(
                "{} is not a holding: expected ranks such as AK72",
                quote(text)
            ))),
        }
    }
}

/// A hand, or a part of one, as it was written.
/// [`PartialDeal::from_hands`](super::PartialDeal::from_hands) says whether some make a deal.
///
/// ```
/// use deck_core::bridge::Hand;
///
/// let dotted: Hand = "AK72.Q543.T863.8".parse()?;
/// assert_eq!("♠AK72 ♥Q543 ♦10863 ♣8".parse(), Ok(dotted));
/// assert_eq!("sak72hq543dt863c8".parse(), Ok(dotted));
/// assert_eq!(dotted.cards().count(), 13);
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub(super) cards: CardSet,
    /// The cards that were written more than once.
    pub(super) repeated: CardSet,
}

impl Hand {
    /// The cards from ♠A down to ♣2. One that was written again comes again.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        Suit::ALL.into_iter().flat_map(move |suit| {
            let of_suit = CardSet::of_suit(suit);
            in_order(self.cards & of_suit).chain(in_order(self.repeated & of_suit))
        })
    }

    /// The hand in which each of these cards was written once.
    pub(super) fn of_cards(cards: CardSet) -> Hand {
        Hand { cards, repeated: CardSet::EMPTY }
    }

    /// Reads a hand in any spelling, without the shortcuts.
    fn read_in_full(text: &str) -> Result<Hand, Error> {
        let is_dotted = text.contains('.');
        let holdings = if is_dotted { dotted_holdings(text) } else { marked_holdings(text) };
        holdings.and_then(Hand::of_holdings).ok_or_else(|| {
            let example = if is_dotted { "AK72.Q543.T863.8" } else { "SAK72HQ543DT863C8" };
            Error::invalid(format!("{} is not a hand: expected one such as {example}", quote(text)))
        })
    }

    /// The hand with these spades, hearts, diamonds and clubs, unless one of them has an `x`.
    fn of_holdings(holdings: [Holding; 4]) -> Option<Hand> {
        let mut hand = Hand::default();
        for (suit, holding) in Suit::ALL.into_iter().zip(holdings) {
            if holding.small_cards > 0 {
                return None;
            }
            hand.cards |= CardSet::of_holding(suit, holding.ranks.into());
            hand.repeated |= CardSet::of_holding(suit, holding.repeated.into());
        }
        Some(hand)
    }
}

/// Reads `AK72.Q543.T863.8`.
fn dotted_holdings(text: &str) -> Option<[Holding; 4]> {
    let mut holdings = [Holding::default(); 4];
    let mut parts = text.split('.');
    for holding in &mut holdings {
        *holding = parts.next()?.parse().ok()?;
    }
    if parts.next().is_some() { None } else { Some(holdings) }
}

/// Reads `SAK72HQ543DT863C8`.
fn marked_holdings(text: &str) -> Option<[Holding; 4]> {
    // A dash is a void, and a link has a plus for a space.
    const GAPS: [char; 4] = ['-', '+', ' ', '\t'];
    let mut holdings = [Holding::default(); 4];
    let mut rest = text.trim_start_matches(GAPS);
    while !rest.is_empty() {
        let (suit, after_suit) = Suit::read(rest)?;
        rest = after_suit;
        // The ranks may have gaps among them, so go on for as long as anything is read.
        loop {
            let after_ranks = holdings[suit as usize].add(rest).trim_start_matches(GAPS);
            if after_ranks.len() == rest.len() {
                break;
            }
            rest = after_ranks;
        }
    }
    Some(holdings)
}

/// Reads four holdings with dots between them, or holdings that each follow their suit. A lone
/// dash is a hand with no known cards. Every card must be named, so `x` is refused.
impl FromStr for Hand {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Hand, Error> {
        let bytes = text.as_bytes();
        match shortcut::marked_hand(bytes).or_else(|| shortcut::dotted_hand(bytes)) {
            Some(cards) => Ok(Hand::of_cards(cards)),
            None => Hand::read_in_full(text),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_shortcuts_read_what_the_full_reader_does() {
        let letters = b"....SHDcAKQjt98721 0x-e";
        let mut hands_read = 0;
        for number in 0..20_000 {
            let mut rng = crate::Seed::from(1).rng(number);
            let mut text = String::new();
            for _ in 0..rng.below(7) {
                text.push(letters[rng.below(letters.len() as u64) as usize].into());
            }
            assert_eq!(text.parse(), Hand::read_in_full(&text), "{text}");
            hands_read += u32::from(!text.is_empty() && text.parse::<Hand>().is_ok());
        }
        assert!(hands_read > 1000, "{hands_read}");
    }

    #[test]
    fn hands_are_read_in_both_forms() {
        for (text, cards) in [
            ("2A..-.10", Some("SA S2 CT")),
            ("c 10 9 + 黑桃A h- SK", Some("SA SK CT C9")),
            ("DJACK", Some("DA DJ CK")),
            ("AKA...", Some("SA SK SA")),
            ("-", Some("")),
            ("A..", None),
            ("A....", None),
            ("Ax...", None),
            ("AK", None),
            ("SA1", None),
        ] {
            let read = text.parse::<Hand>().ok().map(|hand| hand.cards().join(" "));
            assert_eq!(read.as_deref(), cards, "{text}");
        }
    }
}
