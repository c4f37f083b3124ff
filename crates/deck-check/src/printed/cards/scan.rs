//! Reduces a text to its cards, and the lines and labels that part them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::holdings::{are_interleaved, gather};
use super::spelling::{Found, Grammar, Spelling};
use super::tokens::{Gap, Lexer, Page};
use super::words::Word;
use crate::printed::median;

/// What comes again within so many cards, which is one round of the table, begins no pile.
const ONE_ROUND: usize = 4;

/// A label's words without its numbers, as a hash. So `Player 1` and `Player 2` have one shape.
pub(super) type Shape = u32;
/// The shape of a label that has no words, such as a bracket or a blank line.
pub(super) const WORDLESS: Shape = 0;

/// Something between two cards that may be part of a label.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mark {
    Text(u32),
    /// A number or a rank.
    Value,
    Suit,
    /// `S` may be South where suits are written as symbols.
    SuitLetter,
    Punctuation(Gap),
}

/// A place where a new line or a new label begins.
pub(super) struct Break {
    /// How many cards come before it.
    pub at: usize,
    pub label: Option<Shape>,
}

/// All the cards of a text.
pub(super) struct Scan<'a> {
    text: &'a str,
    pub cards: Vec<u8>,
    /// Where each card is in the text.
    bytes: Vec<Range<usize>>,
    pub breaks: Vec<Break>,
}

impl<'a> Scan<'a> {
    /// The text between this card and the one before it.
    pub fn before(&self, card: usize) -> &'a str {
        let start = if card == 0 { 0 } else { self.bytes[card - 1].end };
        self.text.get(start..self.bytes[card].start).unwrap_or_default()
    }

    /// The bytes of the text that hold these cards. Hands that stood side by side are out of order.
    pub fn span(&self, cards: Range<usize>) -> Range<usize> {
        let bytes = &self.bytes[cards];
        let start = bytes.iter().map(|card| card.start).min().unwrap_or(0);
        start..bytes.iter().map(|card| card.end).max().unwrap_or(0)
    }

    pub fn text_of(&self, cards: Range<usize>) -> &'a str {
        &self.text[self.span(cards)]
    }

    fn push(&mut self, page: &Page, card: &Found) {
        let first = &page.tokens[card.tokens.start];
        let last = &page.tokens[card.tokens.end - 1];
        self.cards.push(card.name);
        self.bytes.push(first.bytes().start..last.bytes().end);
    }
}

pub(super) struct Scanner {
    lexer: Lexer,
    spelling: Spelling,
    /// The marks that go with single cards, as `Card 7:` does, and so are no labels.
    fillers: FxHashSet<Mark>,
    /// Whether hands are written by suits and stand side by side.
    are_interleaved: bool,
}

impl Scanner {
    /// `companions` are the further words of names. `smallest_pile` is the size of a hand.
    pub fn learn(
        spelling: Spelling,
        companions: &[Word],
        pages: &[Page],
        smallest_pile: usize,
    ) -> Scanner {
        let mut distances: FxHashMap<Mark, Vec<usize>> = FxHashMap::default();
        let mut fillers = FxHashSet::default();
        for page in pages {
            let mut last_seen = FxHashMap::default();
            let mut next = 0;
            for (position, card) in spelling.cards(page).into_iter().enumerate() {
                for at in next..=card.tokens.start {
                    let word = word_mark(page, at).filter(|_| at < card.tokens.start);
                    if companions.contains(&page.tokens[at].word) {
                        fillers.extend(word);
                    }
                    for mark in punctuation(page.tokens[at].gap).chain(word) {
                        match last_seen.insert(mark, position) {
                            Some(last) if last < position => {
                                distances.entry(mark).or_default().push(position - last);
                            }
                            _ => {}
                        }
                    }
                }
                next = card.tokens.end;
            }
        }
        for (mark, distances) in distances {
            let is_frequent = distances.len() >= pages.len();
            if is_frequent && median(distances) <= ONE_ROUND.min(smallest_pile - 1) {
                fillers.insert(mark);
            }
        }
        let mut are_side_by_side = false;
        if let Grammar::Holdings(suits) = &spelling.grammar {
            are_side_by_side = are_interleaved(&spelling.holdings(&pages[0], suits));
            fillers.insert(Mark::Suit);
        }
        Scanner {
            lexer: Lexer::new(spelling.cut),
            spelling,
            fillers,
            are_interleaved: are_side_by_side,
        }
    }

    pub fn spelling(&self) -> &Spelling {
        &self.spelling
    }

    pub fn scan<'a>(&mut self, text: &'a str) -> Scan<'a> {
        let page = Page { text, tokens: self.lexer.tokens(text) };
        let mut scan = Scan {
            text,
            cards: Vec::with_capacity(page.tokens.len()),
            bytes: Vec::with_capacity(page.tokens.len()),
            breaks: Vec::new(),
        };
        if let Grammar::Holdings(suits) = &self.spelling.grammar
            && self.are_interleaved
        {
            for hand in gather(self.spelling.holdings(&page, suits)) {
                if !hand.is_empty() {
                    scan.breaks.push(Break { at: scan.cards.len(), label: Some(WORDLESS) });
                }
                for card in hand {
                    scan.push(&page, &card);
                }
            }
            return scan;
        }
        let mut next = 0;
        for card in self.spelling.cards(&page) {
            let gap = page.tokens[card.tokens.start].gap;
            if next < card.tokens.start || !gap.is_within_list() {
                let at = scan.cards.len();
                scan.breaks.extend(self.break_in(&page, next..card.tokens.start, at));
            }
            next = card.tokens.end;
            scan.push(&page, &card);
        }
        scan
    }

    /// The break that the tokens `between` two cards make, if they make one. A label is the last
    /// line that has words.
    fn break_in(&self, page: &Page, between: Range<usize>, at: usize) -> Option<Break> {
        let mut label = None;
        let mut is_new_line = false;
        let mut is_label_over = false;
        for token in between.start..=between.end {
            let gap = page.tokens[token].gap;
            is_new_line |= gap.has(Gap::LINE_END);
            is_label_over |= gap.has(Gap::LINE_END);
            let word = word_mark(page, token).filter(|_| token < between.end);
            for mark in punctuation(gap).chain(word).filter(|mark| !self.fillers.contains(mark)) {
                let shape = label.get_or_insert(WORDLESS);
                if let Mark::Text(hash) = mark {
                    *shape = if is_label_over { hash } else { shape.wrapping_add(hash) };
                    is_label_over = false;
                }
            }
        }
        if is_new_line || label.is_some() { Some(Break { at, label }) } else { None }
    }
}

/// A star or the like beside a card is no label.
fn word_mark(page: &Page, at: usize) -> Option<Mark> {
    let token = &page.tokens[at];
    match token.word {
        Word::Text(hash) => Some(Mark::Text(hash)),
        Word::Suit(_) if token.bytes().len() == 1 => Some(Mark::SuitLetter),
        Word::Suit(_) => Some(Mark::Suit),
        // The French ace, `as`, has been cut into two parts, of which the second serves as its rank.
        Word::Rank(_) if page.gap_after(at) == Gap::NONE => None,
        Word::Number(_) | Word::Rank(_) | Word::Card(_) => Some(Mark::Value),
        Word::Symbol(_) | Word::Of => None,
    }
}

fn punctuation(gap: Gap) -> impl Iterator<Item = Mark> {
    let kinds = [Gap::COLON, Gap::OPENING, Gap::CLOSING, Gap::BLANK_LINE];
    kinds.into_iter().filter(move |&kind| gap.has(kind)).map(Mark::Punctuation)
}
