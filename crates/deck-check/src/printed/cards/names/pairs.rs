//! Learns names that have two halves, in any language. The ranks from 5 up are much the same
//! everywhere. The words that keep standing beside them are the suits, and the words that keep
//! standing beside the suits are the other ranks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use deck_core::{Card, Rank, Suit};
use itertools::{Itertools, iproduct};

use super::{FITTING_SHARE, Naming, Pages, known, unknown};
use crate::printed::cards::spelling::{Grammar, Key, Link};
use crate::printed::cards::table::Table;
use crate::printed::cards::tokens::{Gap, Page};
use crate::printed::cards::words::{Cut, Word};
use crate::printed::dealt::Name;

/// The halves of `rank = 3 , suit = Suit.CLUBS` are so many words apart.
const FARTHEST: usize = 4;
/// No pack of ours has more suits than this.
const MOST_SUITS: usize = 5;
/// The suits and the ranks are among so many of the commonest words, with the labels.
const COMMON_WORDS: usize = 60;
/// A way that is seen so many times less often than another is only a remark, such as `3 spades`.
const RAREST: usize = 6;

/// One way in which the halves may stand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    is_rank_first: bool,
    link: Link,
}

/// How often two words stand so, and their text the first time that they did.
struct Sighting<'a> {
    count: usize,
    text: &'a str,
}

/// The sightings by what would be the suit, and what the rank.
type Sightings<'a> = BTreeMap<(Word, Word), Sighting<'a>>;

/// The way that finds the most cards. Any other pairs a half with its neighbour's, and so loses a
/// card from each list.
pub(super) fn best(pages: &Pages, table: &Table) -> Option<Naming> {
    let parts = pages.cut(Cut::Parts);
    let middles = middle_ranks(parts);
    let mut ways = Vec::new();
    for (order, sightings) in sightings(parts) {
        for (suits, count) in suits(&sightings, &middles) {
            ways.push((count, order, entries(order, &suits, &sightings, table)));
        }
    }
    let commonest = ways.iter().map(|(count, ..)| *count).max()?;
    ways.retain(|(count, ..)| count * RAREST > commonest);
    ways.sort_by_key(|(_, order, _)| order.link);
    let mut namings = Vec::new();
    for (_, order, entries) in ways {
        namings.push(Naming::new(pages, Cut::Parts, Grammar::Pair(order.link), entries));
    }
    let greatest = namings.iter().map(|naming| naming.variety).max()?;
    namings.retain(|naming| naming.variety as f64 >= FITTING_SHARE * greatest as f64);
    let merit = |naming: &Naming| {
        let is_known = naming.is_known();
        (is_known || naming.fits(table), naming.cards(), is_known)
    };
    namings.into_iter().rev().max_by_key(merit)
}

/// The words for 5 to the king. In a language that Deck does not know, they are taken to be the commonest
/// words after the suits and whatever goes with every card.
fn middle_ranks(pages: &[Page]) -> Vec<Word> {
    let counts = pages.iter().flat_map(|page| &page.tokens).map(|token| token.word).counts();
    let words = counts.keys().copied().sorted_by_key(|word| (Reverse(counts[word]), *word));
    let mut words = words.take(COMMON_WORDS).collect_vec();
    // The numbers of the deals are far rarer than a rank.
    let count_of_rank = words.get(Rank::ALL.len()).map_or(0, |word| counts[word]);
    words.retain(|word| counts[word] * RAREST > count_of_rank);
    let is_middle =
        |word: &Word| word.rank().is_some_and(|rank| (Rank::Five..=Rank::King).contains(&rank));
    let known = words.iter().copied().filter(is_middle).collect_vec();
    if known.len() > 2 {
        known
    } else {
        words.into_iter().skip(2 * MOST_SUITS).take(MOST_SUITS).collect()
    }
}

fn sightings<'a>(pages: &[Page<'a>]) -> BTreeMap<Order, Sightings<'a>> {
    let mut seen = rustc_hash::FxHashMap::default();
    for page in pages {
        for (at, distance) in iproduct!(0..page.tokens.len(), 1..=FARTHEST) {
            let Some(link) = Link::between(page, at, distance) else { continue };
            let first = &page.tokens[at];
            let second = &page.tokens[at + distance];
            // Where each line has a card such as `A♠`, no name is that `♠` and the next line's rank.
            let tears_words = first.gap == Gap::NONE && page.gap_after(at + distance) == Gap::NONE;
            if tears_words && link.gap == Gap::LINE_END {
                continue;
            }
            let text = &page.text[first.bytes().start..second.bytes().end];
            seen.entry((link, first.word, second.word)).or_insert((0, text)).0 += 1;
        }
    }
    let mut all: BTreeMap<Order, Sightings> = BTreeMap::new();
    for ((link, first, second), (count, text)) in seen {
        for (is_rank_first, halves) in [(false, (first, second)), (true, (second, first))] {
            let order = Order { is_rank_first, link };
            all.entry(order).or_default().insert(halves, Sighting { count, text });
        }
    }
    all
}

/// What the suits may be, and how often they are seen: those that Deck knows, or the few words that
/// stand beside nearly all the middle ranks.
fn suits(sightings: &Sightings, middles: &[Word]) -> Vec<(Vec<Word>, usize)> {
    let mut counts: BTreeMap<Word, usize> = BTreeMap::new();
    for ((suit, rank), sighting) in sightings {
        if middles.contains(rank) {
            *counts.entry(*suit).or_default() += sighting.count;
        }
    }
    let all: usize = counts.values().sum();
    let known = counts.iter().filter(|(word, _)| matches!(word, Word::Suit(_)));
    let known: usize = known.map(|(_, count)| count).sum();
    counts.retain(|_, count| *count * 2 * MOST_SUITS >= all);
    let common: usize = counts.values().sum();
    let mut sets = Vec::new();
    if known > 0 {
        sets.push((Suit::ALL.map(Word::Suit).to_vec(), known));
    }
    if known < common && common * 4 > all * 3 && (2..=MOST_SUITS).contains(&counts.len()) {
        sets.push((counts.into_keys().collect(), common));
    }
    sets
}

/// The words that keep standing beside these suits.
fn ranks(suits: &[Word], sightings: &Sightings) -> Vec<Word> {
    let mut counts_by_suit: BTreeMap<Word, Vec<usize>> = BTreeMap::new();
    for ((suit, rank), sighting) in sightings {
        let may_be_rank = match rank {
            Word::Number(_) => true,
            Word::Card(_) => false,
            _ => !suits.contains(rank),
        };
        if suits.contains(suit) && may_be_rank {
            counts_by_suit.entry(*rank).or_default().push(sighting.count);
        }
    }
    // Each word's commonest suit is left out, since `♠Joker` and `Player C has` go with only one.
    let mut counts: BTreeMap<Word, usize> = BTreeMap::new();
    for (word, by_suit) in counts_by_suit {
        counts.insert(word, by_suit.into_iter().sorted().rev().skip(1).sum());
    }
    let usual = counts.values().copied().k_largest(Rank::ALL.len() / 2).last().unwrap_or(0);
    counts.retain(|_, count| *count * 5 > usual * 2);
    counts.into_keys().collect()
}

/// Whether these words mean the ranks that they seem to. Among thirteen words, a `1` beside an `A`
/// may be the ten. Among more, it is a second ace, unless the teacher has named some other pack.
fn are_usual_ranks(words: &[Word], table: &Table) -> bool {
    let has_spare_words = words.len() > Rank::ALL.len() && !table.is_pack_given;
    words.iter().all(|word| word.rank().is_some())
        && (has_spare_words || words.iter().map(|word| word.rank()).all_unique())
}

/// Every suit with every rank. The names have meanings if all the halves have.
fn entries(order: Order, suits: &[Word], sightings: &Sightings, table: &Table) -> Vec<(Key, Name)> {
    let ranks = ranks(suits, sightings);
    let key = |suit, rank| match order {
        Order { is_rank_first: true, .. } => Key::Pair(rank, suit),
        Order { is_rank_first: false, .. } => Key::Pair(suit, rank),
    };
    let are_known =
        suits.iter().all(|suit| matches!(suit, Word::Suit(_))) && are_usual_ranks(&ranks, table);
    let mut entries = Vec::new();
    if are_known {
        for (suit, word) in iproduct!(Suit::ALL, Word::plain_ranks().chain(ranks).collect_vec()) {
            let card = word.rank().map(|rank| Card::new(rank, suit));
            entries.extend(card.map(|card| (key(Word::Suit(suit), word), known(card))));
        }
    } else {
        for (&suit, &rank) in iproduct!(suits, &ranks) {
            let sighting = sightings.get(&(suit, rank));
            entries.extend(sighting.map(|sighting| (key(suit, rank), unknown(sighting.text))));
        }
    }
    entries
}
