//! How a program writes its cards, and the cards that this finds in a text.

use std::ops::Range;

use deck_core::Suit;
use rustc_hash::FxHashMap;

use super::holdings::{Holding, Suits};
use super::labels::LabelNumbers;
use super::tokens::{Gap, Page};
use super::words::{Cut, Word};

/// How words make names.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Grammar {
    /// Each name is one word, such as `17` or `小王`.
    Single,
    /// A name has two halves, as `♠A` and `Ace of Spades` do. Jokers are single.
    Pair(Link),
    /// A suit is given once for several ranks, as in `♠ A K 3`.
    Holdings(Suits),
}

/// How the second half of a name stands to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Link {
    /// How many tokens later it comes, which is 2 in `suit: ♠, rank: 3`.
    pub distance: usize,
    /// `NONE`, `SPACE` or `LINE_END`.
    pub gap: Gap,
}

impl Link {
    /// The link between the token at `first` and the one so many tokens later, if there is one.
    pub fn between(page: &Page, first: usize, distance: usize) -> Option<Link> {
        let mut gap = Gap::NONE;
        for token in page.tokens.get(first + 1..=first + distance)? {
            if token.gap.has(Gap::LINE_END) {
                gap = Gap::LINE_END;
            } else if token.gap != Gap::NONE && gap == Gap::NONE {
                gap = Gap::SPACE;
            }
        }
        Some(Link { distance, gap })
    }

    /// Whether a name whose halves stand so has this link. `♠10` may stand beside `♠ 9`.
    fn allows(self, found: Link) -> bool {
        found == self || self.gap == Gap::SPACE && found.gap == Gap::NONE
    }
}

/// The words of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Key {
    Single(Word),
    Pair(Word, Word),
}

/// A card where it was printed.
#[derive(Clone, Debug)]
pub(super) struct Found {
    /// The place of its name in the pack's list of names.
    pub name: u8,
    pub tokens: Range<usize>,
}

pub(super) struct Spelling {
    pub cut: Cut,
    pub grammar: Grammar,
    pub names: FxHashMap<Key, u8>,
    label_numbers: LabelNumbers,
    /// The `names` again, by the code of one word or the codes of two.
    singles: FxHashMap<u64, u8>,
    pairs: FxHashMap<(u64, u64), u8>,
}

impl Spelling {
    pub fn new(
        cut: Cut,
        grammar: Grammar,
        names: FxHashMap<Key, u8>,
        label_numbers: LabelNumbers,
    ) -> Spelling {
        let mut singles = FxHashMap::default();
        let mut pairs = FxHashMap::default();
        for (key, &name) in &names {
            match key {
                Key::Single(word) => singles.insert(word.code(), name),
                Key::Pair(first, second) => pairs.insert((first.code(), second.code()), name),
            };
        }
        Spelling { cut, grammar, names, label_numbers, singles, pairs }
    }

    /// Whether a card could be taken for no other. A column's heading may be misplaced, and a stray
    /// number would pair all the later ones wrongly. Unknown words are told from labels only by
    /// moving about, so for those it matters whether the `results_vary`.
    pub fn is_sure(&self, results_vary: bool) -> bool {
        let is_numbers = |key: &Key| matches!(key, Key::Pair(Word::Number(_), Word::Number(_)));
        let is_number = |key: &Key| matches!(key, Key::Single(Word::Number(_)));
        let has_unknown_words = self.cut == Cut::Whole && !self.names.keys().all(is_number);
        !matches!(self.grammar, Grammar::Holdings(Suits::Headed(_)))
            && !self.names.keys().any(is_numbers)
            && (results_vary || !has_unknown_words)
    }

    /// Whether Deck knows every word of the names, so that none had to be learnt from the sample.
    pub fn has_only_known_words(&self) -> bool {
        self.names.keys().all(|key| match key {
            Key::Single(Word::Card(_)) => true,
            Key::Single(Word::Number(_) | Word::Rank(_)) => self.grammar == Grammar::Single,
            Key::Pair(Word::Suit(_), rank) | Key::Pair(rank, Word::Suit(_)) => {
                rank.rank().is_some()
            }
            _ => false,
        })
    }

    /// Whether some numbers were taken for labels, though a number by itself may be a card.
    pub fn has_labels_like_cards(&self) -> bool {
        self.grammar == Grammar::Single && !self.label_numbers.is_empty()
    }

    /// The cards of a page, in the order in which they were printed.
    pub fn cards(&self, page: &Page) -> Vec<Found> {
        if let Grammar::Holdings(suits) = &self.grammar {
            return self.holdings(page, suits).into_iter().flat_map(|held| held.cards).collect();
        }
        let mut cards = Vec::with_capacity(page.tokens.len());
        let mut at = 0;
        while at < page.tokens.len() {
            match self.pair_at(page, at).or_else(|| self.single_at(page, at)) {
                Some(card) => {
                    at = card.tokens.end;
                    cards.push(card);
                }
                None => at += 1,
            }
        }
        cards
    }

    /// The cards of a page that is written by suits, with a holding for each suit that is given.
    pub fn holdings(&self, page: &Page, suits: &Suits) -> Vec<Holding> {
        suits.holdings(page, |suit, at| self.rank_at(page, suit, at))
    }

    fn pair_at(&self, page: &Page, at: usize) -> Option<Found> {
        let Grammar::Pair(link) = self.grammar else { return None };
        let second = page.tokens.get(at + link.distance)?;
        let name = *self.pairs.get(&(page.tokens[at].code, second.code))?;
        let is_linked = link.allows(Link::between(page, at, link.distance)?);
        // Where both halves are numbers, `Player 1: 0 12` would begin with the card `1 0`.
        let is_label =
            page.gap_after(at).has(Gap::COLON) && matches!(page.tokens[at].word, Word::Number(_));
        if !is_linked || is_label && matches!(second.word, Word::Number(_)) {
            return None;
        }
        Some(Found { name, tokens: at..at + link.distance + 1 })
    }

    fn single_at(&self, page: &Page, at: usize) -> Option<Found> {
        self.unless_label(page, at, *self.singles.get(&page.tokens[at].code)?)
    }

    fn rank_at(&self, page: &Page, suit: Suit, at: usize) -> Option<Found> {
        let key = Key::Pair(Word::Suit(suit), page.tokens[at].word);
        self.unless_label(page, at, *self.names.get(&key)?)
    }

    fn unless_label(&self, page: &Page, at: usize, name: u8) -> Option<Found> {
        if self.label_numbers.has(page, at) {
            None
        } else {
            Some(Found { name, tokens: at..at + 1 })
        }
    }
}
