//! Tells unknown names from labels. A label keeps its place, and a card moves about.

use std::collections::{BTreeMap, BTreeSet};

use crate::printed::cards::labels::ends_label;
use crate::printed::cards::tokens::{Gap, Page};
use crate::printed::cards::words::Word;

/// A label comes again after one of only a few distances: one within a deal, and one between deals.
const FEW_DISTANCES: usize = 3;

/// How a word is used in a sample.
pub(super) struct Usage<'a> {
    pub word: Word,
    pub text: &'a str,
    pub count: usize,
    /// The places where it stands, which two words share if they always stand together.
    pub positions: Vec<usize>,
    /// The word before it in the same phrase, if that is the same every time.
    pub follows: Option<Word>,
    before_colon: usize,
    at_line_start: usize,
    /// The different distances after which it came again.
    distances: BTreeSet<usize>,
}

impl Usage<'_> {
    /// How freely it moves, as the number of different distances after which it came again.
    pub fn freedom(&self) -> usize {
        self.distances.len()
    }

    pub fn moves(&self) -> bool {
        self.freedom() > FEW_DISTANCES
    }

    /// Whether it stands as a label does, even one that goes round the table: before a colon, or
    /// at the start of a line if lines have many cards.
    pub fn is_placed_as_label(&self, are_lines_long: bool) -> bool {
        self.before_colon * 2 > self.count || are_lines_long && self.at_line_start == self.count
    }
}

/// Counts the words of a sample.
#[derive(Default)]
pub(super) struct Census<'a> {
    usages: BTreeMap<Word, Usage<'a>>,
}

impl<'a> Census<'a> {
    /// Counts a token. Distances are measured by its `position` in the whole sample.
    pub fn add(&mut self, page: &Page<'a>, at: usize, position: usize) {
        let token = &page.tokens[at];
        let word_before =
            if token.gap == Gap::SPACE { Some(page.tokens[at - 1].word) } else { None };
        let usage = self.usages.entry(token.word).or_insert_with(|| Usage {
            word: token.word,
            text: page.text_of(token),
            count: 0,
            positions: Vec::new(),
            follows: word_before,
            before_colon: 0,
            at_line_start: 0,
            distances: BTreeSet::new(),
        });
        if usage.follows != word_before {
            usage.follows = None;
        }
        usage.count += 1;
        usage.before_colon += usize::from(ends_label(page, at));
        usage.at_line_start += usize::from(token.gap.has(Gap::LINE_END));
        if let Some(last) = usage.positions.last() {
            usage.distances.insert(position - last);
        }
        usage.positions.push(position);
    }

    /// The words, with those that move most freely first.
    pub fn usages(self) -> Vec<Usage<'a>> {
        let mut usages: Vec<_> = self.usages.into_values().collect();
        usages.sort_by_key(|usage| std::cmp::Reverse(usage.freedom()));
        usages
    }
}

/// How many lines of these pages have words.
pub(super) fn lines(pages: &[Page]) -> usize {
    pages.iter().flat_map(|page| &page.tokens).filter(|token| token.gap.has(Gap::LINE_END)).count()
}
