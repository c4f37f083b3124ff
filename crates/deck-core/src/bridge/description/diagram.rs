//! Reads a hand as books and web pages print it: `AKQ2.K98.T4.J765`, `AK...Q`,
//! `QTxx.J8x.9x.Q9xx`, `AKQ2 K98 T4 J765` or `♠AKQ2 ♥K98 ♦104 ♣J765`.

use super::cursor::Cursor;
use super::term::Term;
use crate::{Card, CardSet, Error, Rank, Suit};

/// With no dots, fewer cards than this are more likely to be numbers and other terms.
const FEWEST_PASTED: usize = 11;

/// What has been read of a hand.
#[derive(Default)]
struct Diagram {
    /// The cards that are named.
    cards: Vec<Card>,
    /// How often each suit has an `x`.
    small_cards: [usize; 4],
    /// The suits that are marked as empty.
    voids: Vec<Suit>,
}

impl Diagram {
    /// How many cards there are, named or not.
    fn size(&self) -> usize {
        self.cards.len() + self.small_cards.iter().sum::<usize>()
    }

    /// Reads the holding that is right here, and says whether there was one.
    fn read(&mut self, cursor: &mut Cursor, suit: Suit) -> bool {
        if cursor.peek() == Some('-') {
            cursor.at += 1;
            self.voids.push(suit);
            return true;
        }
        let Some(holding) = cursor.holding() else { return false };
        self.cards.extend(holding.cards(suit));
        self.small_cards[suit as usize] += holding.small_cards();
        true
    }
}

/// Whether a diagram comes next.
pub(super) fn is_next(cursor: &mut Cursor) -> bool {
    has_dots(cursor) || cursor.sees(|ahead| pasted(ahead).is_some())
}

/// Reads the diagram that comes next.
pub(super) fn parse(cursor: &mut Cursor) -> Result<Term, Error> {
    let from = cursor.skip_spaces();
    let without_dots = if has_dots(cursor) { None } else { pasted(cursor) };
    let diagram = match without_dots {
        Some(diagram) => diagram,
        None => dotted(cursor)?,
    };

    let mut named = CardSet::EMPTY;
    for &card in &diagram.cards {
        cursor.add_named(card, &mut named);
    }
    let mut terms = Vec::new();
    for &suit in &diagram.voids {
        terms.push(Term::length(suit, 0..=0));
    }
    let size = diagram.size();
    let has_small_cards = size > diagram.cards.len();
    if has_small_cards {
        if size != 13 && cursor.repeated.is_none() {
            let message = format!("expected 13 cards in a diagram with x, not {size}");
            return Err(cursor.mistake(from, message));
        }
        for suit in Suit::ALL {
            terms.push(with_small_cards(suit, named, diagram.small_cards[suit as usize]));
        }
    } else if (FEWEST_PASTED..13).contains(&size) {
        let hand = cursor.text_since(from);
        let note = format!("the hand '{hand}' has {size} cards, so chance makes it up to 13");
        cursor.notes.push(note);
    }
    terms.extend(named.iter().filter_map(Term::card));
    Ok(Term::All(terms))
}

/// Whether a diagram with dots comes next, with or without spaces round them.
fn has_dots(cursor: &mut Cursor) -> bool {
    let rest_of_text = cursor.peek_while(|_| true);
    // One dot alone is only a full stop.
    if rest_of_text.matches('.').count() < 2 {
        return false;
    }
    cursor.sees(|ahead| {
        let first = ahead.peek_token();
        ahead.skip(&first);
        first.contains('.') || ahead.peek_token() == "."
    })
}

/// Reads four holdings with dots between them.
fn dotted(cursor: &mut Cursor) -> Result<Diagram, Error> {
    let mut diagram = Diagram::default();
    let mut has_spaces = false;
    for suit in Suit::ALL {
        if suit != Suit::Spades {
            if !cursor.take('.') {
                let what = "a rank, x, or a dot: a diagram has four suits and three dots";
                return Err(cursor.expected(what));
            }
            // In `AK... 5 hearts` the diagram ends at the space; in `AK. . . Q` it does not.
            if suit != Suit::Clubs && cursor.peek() == Some(' ') {
                has_spaces = true;
            }
            if has_spaces && cursor.sees(is_a_holding) {
                cursor.skip_spaces();
            }
        }
        diagram.read(cursor, suit);
    }
    if !is_at_a_break(cursor) {
        return Err(cursor.expected("a rank, x, or the end of the diagram"));
    }
    Ok(diagram)
}

/// Reads a whole hand, or nearly, that has no dots. If there is none, the cursor stays.
fn pasted(cursor: &mut Cursor) -> Option<Diagram> {
    let before = cursor.at;
    for reader in [spaced, marked] {
        if let Some(diagram) = reader(cursor)
            && diagram.size() >= FEWEST_PASTED
            && is_at_a_break(cursor)
        {
            return Some(diagram);
        }
        cursor.at = before;
    }
    None
}

/// Reads four holdings with spaces between them.
fn spaced(cursor: &mut Cursor) -> Option<Diagram> {
    let mut diagram = Diagram::default();
    for suit in Suit::ALL {
        cursor.skip_spaces();
        if !diagram.read(cursor, suit) || !is_at_a_break(cursor) {
            return None;
        }
    }
    Some(diagram)
}

/// Reads holdings that each follow their suit's letter, symbol or name.
fn marked(cursor: &mut Cursor) -> Option<Diagram> {
    let mut diagram = Diagram::default();
    let mut suits_read = Vec::new();
    while let Some(suit) = cursor.attempt(|cursor| new_suit(cursor, &suits_read)) {
        suits_read.push(suit);
        cursor.take_any(&[":"]);
        let after_suit = cursor.at;
        cursor.skip_spaces();
        if !diagram.read(cursor, suit) {
            cursor.at = after_suit;
            cursor.take_any(&["void"]);
            diagram.voids.push(suit);
        }
        // Some pages put a space between cards.
        while cursor.sees(is_one_card) && diagram.size() < 13 {
            cursor.skip_spaces();
            diagram.read(cursor, suit);
        }
    }
    if suits_read.is_empty() { None } else { Some(diagram) }
}

/// Reads a suit that has not come before. Any but the first may follow a comma.
fn new_suit(cursor: &mut Cursor, suits_read: &[Suit]) -> Option<Suit> {
    if !suits_read.is_empty() {
        cursor.take(',');
    }
    cursor.skip_spaces();
    cursor.read(Suit::read).filter(|suit| !suits_read.contains(suit))
}

/// Whether a rank or an `x` comes next, standing alone.
fn is_one_card(cursor: &mut Cursor) -> bool {
    (cursor.take('x') || cursor.read(Rank::read).is_some()) && is_at_a_break(cursor)
}

/// Whether the cursor is at a space, a comma, a closing bracket or the end.
fn is_at_a_break(cursor: &Cursor) -> bool {
    cursor.peek().is_none_or(|letter| " ,)".contains(letter))
}

/// Whether what comes next has only the letters of a diagram.
fn is_a_holding(cursor: &mut Cursor) -> bool {
    cursor.peek_token().chars().all(|letter| "0123456789tjqkax-.".contains(letter))
}

/// The term which says that a suit has its named cards and so many more, each below the ten and
/// below all those named.
fn with_small_cards(suit: Suit, named: CardSet, small_cards: usize) -> Term {
    let whole_suit = CardSet::of_suit(suit);
    let ten = Card::new(Rank::Ten, suit);
    let small: CardSet =
        whole_suit.iter().take_while(|&card| card < ten && !named.contains(card)).collect();
    let forbidden = whole_suit - named - small;
    let length = ((named & whole_suit).len() + small_cards) as u32;
    Term::All(vec![Term::length(suit, length..=length), Term::Holds(suit, forbidden, 0..=0)])
}
