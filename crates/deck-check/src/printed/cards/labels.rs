//! Tells the 2 of `Player 2` and the 9 of `9 points` from cards, by what stands beside them.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::{Gap, Page};
use super::words::Word;

/// No game has more players than this, so a label has no more numbers for them.
const MOST_PLAYERS: usize = 8;

/// What stands on one side of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Side {
    /// Nothing that a list would not have.
    List,
    LineStart,
    Word(Word),
    /// A bracket that holds no list, or a full stop.
    Sign,
}

/// What stands before a number, and what after it.
type Setting = (Side, Side);

/// The settings in which a number belongs to a label.
#[derive(Default)]
pub(super) struct LabelNumbers(FxHashSet<Setting>);

impl LabelNumbers {
    /// Finds the settings whose numbers count up, or go round the players, or are often no card.
    /// The `companions` are parts of names, and so make no label of the `14` in `Joker14`.
    pub fn learn(
        pages: &[Page],
        companions: &[Word],
        is_card: impl Fn(u32) -> bool,
    ) -> LabelNumbers {
        // Each number, with whether it could be cards.
        let mut numbers: FxHashMap<Setting, Vec<(u32, bool)>> = FxHashMap::default();
        for page in pages {
            for (at, token) in page.tokens.iter().enumerate() {
                if let Word::Number(number) = token.word
                    && let Some(setting) = setting(page, at)
                    && let (first, last) = whole_number(page, at)
                    && at == first
                {
                    let digits = &page.text[token.bytes().start..page.tokens[last].bytes().end];
                    let numbers = numbers.entry(setting).or_default();
                    numbers
                        .push((digits.parse().unwrap_or(number), first < last || is_card(number)));
                }
            }
        }
        for &word in companions {
            numbers.retain(|&(before, after), _| {
                before != Side::Word(word) && after != Side::Word(word)
            });
        }
        let mut settings = FxHashSet::default();
        for (setting, numbers) in numbers {
            let strangers = numbers.iter().filter(|(_, is_card)| !is_card).count();
            let numbers = numbers.into_iter().map(|(number, _)| number).collect_vec();
            if counts_up(&numbers)
                || goes_round(setting, &numbers)
                || strangers * 20 > numbers.len()
            {
                settings.insert(setting);
            }
        }
        LabelNumbers(settings)
    }

    /// Whether no setting was found to be a label's.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the token at this place belongs to a label, though it could be a card.
    pub fn has(&self, page: &Page, at: usize) -> bool {
        if ends_label(page, at) {
            return true;
        }
        matches!(page.tokens[at].word, Word::Number(_))
            && !self.is_empty()
            && setting(page, at).is_some_and(|setting| self.0.contains(&setting))
    }
}

/// Whether a colon follows the word that has this token, as in `A:` or `小王的牌：`.
pub(super) fn ends_label(page: &Page, at: usize) -> bool {
    let gap = page.gap_after(at);
    if gap == Gap::NONE && matches!(page.tokens[at + 1].word, Word::Text(_) | Word::Number(_)) {
        return page.gap_after(at + 1).has(Gap::COLON);
    }
    gap.has(Gap::COLON)
}

/// Whether nearly every number is one more than the last, or starts the count again.
fn counts_up(numbers: &[u32]) -> bool {
    let steps = numbers.windows(2).filter(|pair| pair[1] <= 1 || pair[1] - 1 == pair[0]).count();
    let rises = numbers.windows(2).filter(|pair| pair[1] > pair[0]).count();
    rises * 3 >= numbers.len() && steps * 10 >= (numbers.len() - 1) * 9
}

/// Whether a few numbers each come as often as the others, as the players' do. One number that
/// never changes may be the lowest card of a list, unless a word follows it, as in `17 cards`.
fn goes_round(setting: Setting, numbers: &[u32]) -> bool {
    let counts = numbers.iter().counts();
    let Some((least, most)) = counts.values().minmax().into_option() else { return false };
    if counts.len() == 1 {
        return setting.1 != Side::List;
    }
    // A sample may end in the middle of a deal.
    counts.len() <= MOST_PLAYERS && *least > 2 && most - least <= 1 && setting.0 != Side::LineStart
}

/// The first and the last token of the number that has this one. `23` may have been cut into ranks.
fn whole_number(page: &Page, at: usize) -> (usize, usize) {
    let joins_last = |at: usize| {
        page.tokens.get(at).is_some_and(|token| token.gap == Gap::NONE)
            && page.tokens[at - 1..=at].iter().all(|token| matches!(token.word, Word::Number(_)))
    };
    let mut first = at;
    while joins_last(first) {
        first -= 1;
    }
    let mut last = at;
    while joins_last(last + 1) {
        last += 1;
    }
    (first, last)
}

/// A number in the middle of a list has no setting.
fn setting(page: &Page, at: usize) -> Option<Setting> {
    let (first, last) = whole_number(page, at);
    let bytes = page.tokens[first].bytes().start..page.tokens[last].bytes().end;
    if page.text[..bytes.start].ends_with('[') && page.text[bytes.end..].starts_with(']') {
        return Some((Side::Sign, Side::Sign));
    }
    let gap_before = page.tokens[first].gap;
    let gap_after = page.gap_after(last);
    let before = if gap_before.has(Gap::LINE_END) {
        Side::LineStart
    } else if page.text[..bytes.start].ends_with(['(', '（']) {
        Side::Sign
    } else if gap_before.has(Gap::COLON) && gap_after.has(Gap::LINE_END) {
        // A lone number after a colon is a count, as in `Points: 9`.
        word_beside(page, first - 1, Gap::SPACE)
    } else {
        word_beside(page, first - 1, gap_before)
    };
    let is_closed = page.text[bytes.end..].starts_with([')', '）', '.']);
    let after = if is_closed && matches!(before, Side::LineStart | Side::Sign) {
        Side::Sign
    } else {
        word_beside(page, last + 1, gap_after)
    };
    if before == Side::List && after == Side::List { None } else { Some((before, after)) }
}

/// The neighbour at this place, if it is text and only spaces part it from the number.
fn word_beside(page: &Page, at: usize, gap: Gap) -> Side {
    if gap != Gap::NONE && gap != Gap::SPACE {
        return Side::List;
    }
    match page.tokens[at].word {
        word @ (Word::Text(_) | Word::Symbol('#')) => Side::Word(word),
        _ => Side::List,
    }
}
