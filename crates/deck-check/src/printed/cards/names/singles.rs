//! Learns names of one word each: pictures, numbers, ranks with no suits, or anything else.

use deck_core::CardSet;
use itertools::Itertools;

use super::movers::{Census, Usage, lines};
use super::{Naming, Pages, known, unknown};
use crate::printed::cards::spelling::{Grammar, Key};
use crate::printed::cards::table::Table;

use crate::printed::cards::words::{Cut, Word};
use crate::printed::dealt::Name;
use crate::printed::median;

/// With more different words than this, they cannot be the ranks and a few labels.
const MOST_RANK_WORDS: usize = 20;

/// The spellings to try, in order.
pub(super) fn candidates(pages: &Pages, table: &Table) -> Vec<Naming> {
    let pictures =
        CardSet::STANDARD.iter().map(|card| (Key::Single(Word::Card(card)), known(card)));
    let pictures = Naming::new(pages, Cut::Parts, Grammar::Single, pictures.collect());

    let words = moving_words(pages, table);

    let ranks = Word::plain_ranks()
        .filter_map(|word| Some((Key::Single(word), unknown(&word.rank()?.to_string()))));
    let ranks = Naming::new(pages, Cut::Ranks, Grammar::Single, ranks.collect());

    // A few digits in other text are no ranks.
    if table.is_pack_given || ranks.seen() < 13 {
        vec![pictures, words]
    } else if words.names.len() > MOST_RANK_WORDS {
        vec![pictures, words, ranks]
    } else {
        vec![pictures, ranks, words]
    }
}

/// The words that move about, and that come about as often as one another.
fn moving_words(pages: &Pages, table: &Table) -> Naming {
    let whole_words = pages.cut(Cut::Whole);
    let mut census = Census::default();
    let mut position = 0;
    for page in whole_words {
        for at in 0..page.tokens.len() {
            census.add(page, at, position);
            position += 1;
        }
    }
    let are_lines_long = position > 3 * lines(whole_words);
    let mut usages = census.usages();
    let companions = companions(&usages, table);
    usages.retain(|usage| !companions.contains(&usage.word));
    let entries = names_among(usages, are_lines_long, table);
    Naming::with_companions(pages, Cut::Whole, Grammar::Single, entries, companions)
}

/// The later words of a name such as `New York`, which move only with the first.
/// There are none if the pack would then be short of names, since cards may stick together too.
fn companions(usages: &[Usage], table: &Table) -> Vec<Word> {
    let movers = usages.iter().filter(|usage| usage.moves()).collect_vec();
    let mut companions = Vec::new();
    for usage in &movers {
        let is_its_leader =
            |other: &&Usage| Some(other.word) == usage.follows && other.count == usage.count;
        if movers.iter().any(is_its_leader) {
            companions.push(usage.word);
        }
    }
    if movers.len() - companions.len() < table.names() { Vec::new() } else { companions }
}

/// The words that are names, and no labels or remarks.
fn names_among(mut usages: Vec<Usage>, are_lines_long: bool, table: &Table) -> Vec<(Key, Name)> {
    let first_number = first_number(&usages, table);
    usages.retain(|usage| !usage.is_placed_as_label(are_lines_long));
    // With a fixed seed or a single deal, nothing moves.
    if usages.iter().filter(|usage| usage.moves()).count() * 2 >= table.names().min(13) {
        usages.retain(Usage::moves);
    }

    // A card that is dealt twice is still a card, and a rare word is a remark.
    let commonest = usages.iter().map(|usage| usage.count).k_largest(table.names());
    let usual = median(commonest.collect());
    usages.retain(|usage| usage.count * 3 > usual && usage.count * 2 <= usual * 5);

    let numbers = usages.iter().filter(|usage| matches!(usage.word, Word::Number(_))).count();
    // Among numbers a word is a remark, unless it completes the pack, as the `J` of `9 10 J` does.
    let is_complete =
        table.is_pack_given && usages.len() == table.names() && numbers < usages.len();
    if numbers * 3 > usages.len() * 2 && !is_complete {
        usages.retain(|usage| matches!(usage.word, Word::Number(_)));
        if let Some(range) = numbers_in_range(&usages, first_number, table) {
            return range;
        }
    }
    // A label moves a little if a remark before it comes and goes.
    let usual_freedom = median(usages.iter().map(Usage::freedom).collect());
    while usages.len() > table.names()
        && usages.last().is_some_and(|usage| usage.freedom() * 3 < usual_freedom)
    {
        usages.pop();
    }
    if usages.len() < 2 {
        return Vec::new();
    }
    usages.iter().map(|usage| (Key::Single(usage.word), unknown(usage.text))).collect()
}

/// Whether numbered cards count from 0 or from 1. Of 0 and 52, the card moves more than the label
/// does, or else comes more often.
fn first_number(usages: &[Usage], table: &Table) -> u32 {
    let likeness_to_card = |number: usize| {
        let usage = usages.iter().find(|usage| usage.word == Word::Number(number as u32))?;
        Some((usage.moves(), usage.count))
    };
    if likeness_to_card(0) > likeness_to_card(table.names()) { 0 } else { 1 }
}

/// The pack's numbers from the `first`, if the sample's numbers are most of those and no others.
fn numbers_in_range(usages: &[Usage], first: u32, table: &Table) -> Option<Vec<(Key, Name)>> {
    let size = table.names() as u32;
    let range = (first..first + size).map(Word::Number).collect_vec();
    let is_within = usages.iter().all(|usage| range.contains(&usage.word) || !usage.moves());
    if !is_within || usages.len() * 2 <= range.len() {
        return None;
    }
    let names = (first..).map(|number: u32| unknown(&number.to_string()));
    Some(range.into_iter().map(Key::Single).zip(names).collect())
}
