//! Hands that are written by suits, as bridge players write them.

use deck_core::text::width;
use deck_core::{Rank, Suit};
use itertools::Itertools;

use super::spelling::Found;
use super::tokens::{Gap, Page, Token};
use super::words::Word;

/// The seats of the hands in a compass, which has North above, West beside East, and South below.
const COMPASS: [usize; 4] = [0, 3, 1, 2];

/// Where a rank's suit comes from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Suits {
    /// The last suit that was named, as in `♠ A K 3`. If suits are not letters, `S` is South.
    Named { are_letters: bool },
    /// The dots before it, as in `AK72.Q543..JT863`.
    Dotted,
    /// The heading of its column. Each suit is given with where its column starts.
    Headed(Vec<(usize, Suit)>),
}

/// The cards that follow one naming of a suit.
pub(super) struct Holding {
    suit: Suit,
    /// Whether another holding of this suit stands before it on its line.
    is_beside: bool,
    pub cards: Vec<Found>,
}

impl Suits {
    /// The ways in which these pages might give their suits.
    pub fn candidates(pages: &[Page]) -> Vec<Suits> {
        let mut all = vec![
            Suits::Named { are_letters: false },
            Suits::Named { are_letters: true },
            Suits::Dotted,
        ];
        all.extend(pages.first().and_then(headings).map(Suits::Headed));
        all
    }

    /// `card_at` gives the card that a token makes with a suit, if it makes one.
    pub fn holdings(
        &self,
        page: &Page,
        card_at: impl Fn(Suit, usize) -> Option<Found>,
    ) -> Vec<Holding> {
        let mut holdings: Vec<Holding> = Vec::new();
        let mut is_on_new_line = true;
        for (at, token) in page.tokens.iter().enumerate() {
            is_on_new_line |= token.gap.has(Gap::LINE_END);
            let last_suit = holdings.last().map(|holding| holding.suit);
            let new_suit = match self {
                Suits::Named { are_letters } => named_suit(page, token, *are_letters),
                _ => match self.implied_suit(page, token) {
                    None => continue,
                    suit if suit == last_suit && !is_on_new_line => None,
                    suit => suit,
                },
            };
            if let Some(suit) = new_suit {
                let is_beside = new_suit == last_suit && !is_on_new_line;
                holdings.push(Holding { suit, is_beside, cards: Vec::new() });
                is_on_new_line = false;
            }
            // One naming of a suit may serve all the players, but never more than its 13 cards.
            if let Some(holding) = holdings.last_mut()
                && (holding.cards.len() < Rank::ALL.len() || !matches!(self, Suits::Named { .. }))
            {
                holding.cards.extend(card_at(holding.suit, at));
            }
        }
        holdings
    }

    fn implied_suit(&self, page: &Page, token: &Token) -> Option<Suit> {
        token.word.rank()?;
        let start = token.bytes().start;
        if let Suits::Headed(columns) = self {
            let column = column(page.text, start);
            return columns.iter().rfind(|(first, _)| *first <= column).map(|(_, suit)| *suit);
        }
        let is_outside = |letter: char| !letter.is_ascii_alphanumeric() && !".-".contains(letter);
        let before = page.text[..start].rsplit(is_outside).next()?.matches('.').count();
        let after = page.text[start..].split(is_outside).next()?.matches('.').count();
        if before + after == 3 { Some(Suit::ALL[before]) } else { None }
    }
}

fn named_suit(page: &Page, token: &Token, are_letters: bool) -> Option<Suit> {
    let Word::Suit(suit) = token.word else { return None };
    let is_letter = page.text_of(token).bytes().all(|byte| byte.is_ascii_alphabetic())
        && token.bytes().len() == 1;
    if is_letter == are_letters { Some(suit) } else { None }
}

/// The columns of the first four different suits that stand side by side on a line.
fn headings(page: &Page) -> Option<Vec<(usize, Suit)>> {
    page.tokens.windows(Suit::ALL.len()).find_map(|tokens| {
        let mut columns = Vec::new();
        for token in tokens {
            let Word::Suit(suit) = token.word else { return None };
            columns.push((column(page.text, token.bytes().start), suit));
        }
        let is_heading = columns.iter().map(|(_, suit)| suit).all_unique()
            && columns.windows(2).all(|pair| pair[0].0 < pair[1].0);
        is_heading.then_some(columns)
    })
}

/// How far along its line a byte is: in cells if tabs or bars part them, or else in characters.
fn column(text: &str, at: usize) -> usize {
    let before = text[..at].rsplit('\n').next().unwrap_or_default();
    match before.matches(['\t', '|']).count() {
        0 => width(before),
        cells => cells,
    }
}

/// Whether the hands stand side by side, so that a suit is often named twice running.
pub(super) fn are_interleaved(holdings: &[Holding]) -> bool {
    let repeats = holdings.windows(2).filter(|pair| pair[0].suit == pair[1].suit).count();
    // A compass has the fewest, with four in its sixteen holdings.
    repeats * 5 > holdings.len()
}

/// Gathers interleaved holdings into hands. A hand has each suit once, so the third holding of
/// every suit belongs to the third hand.
pub(super) fn gather(holdings: Vec<Holding>) -> Vec<Vec<Found>> {
    let mut times_named = [0; 4];
    let mut hands: Vec<Vec<Found>> = Vec::new();
    let mut hands_beside = Vec::new();
    for holding in holdings {
        let hand = times_named[holding.suit as usize];
        times_named[holding.suit as usize] += 1;
        if hand == hands.len() {
            hands.push(Vec::new());
        }
        if holding.is_beside {
            hands_beside.push(hand);
        }
        hands[hand].extend(holding.cards);
    }
    let is_compass = !hands_beside.is_empty() && hands_beside.iter().all(|hand| hand % 4 == 2);
    if !is_compass {
        return hands;
    }
    let seated = hands.into_iter().enumerate().sorted_by_key(|(at, _)| (at / 4, COMPASS[at % 4]));
    seated.map(|(_, hand)| hand).collect()
}
