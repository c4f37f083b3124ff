//! Learns how a program writes its cards, from which words it prints and how often.

mod jokers;
mod movers;
mod pairs;
mod singles;

use deck_core::{Card, CardSet, Rank, Suit};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::holdings::Suits;
use super::labels::LabelNumbers;
use super::spelling::{Grammar, Key, Spelling};
use super::table::{MOST_CARDS, Table};
use super::tokens::Page;
use super::words::{Cut, Word};
use crate::printed::dealt::Name;
use crate::printed::median;

/// A pack with no suits has so many names: the ranks, and the jokers.
pub(super) const MOST_RANKS: usize = 15;
/// The variety of a spelling is measured in runs of so many cards.
const RUN: usize = 8;
/// A spelling with the right number of names needs this share of the greatest variety that such a
/// spelling has. With less, it has found only a new pack or a few remarks.
const FITTING_SHARE: f64 = 0.25;
/// Any other spelling must find nearly as much, as it does when a suit is dealt twice.
const MISFITTING_SHARE: f64 = 0.8;
/// A bridge hand has 3.25 cards for each suit that it names, and a list has 1.
const LEAST_FOR_A_SUIT: f64 = 2.3;

/// The start of a sample, cut in each of the three ways.
pub(super) struct Pages<'a> {
    whole: Vec<Page<'a>>,
    parts: Vec<Page<'a>>,
    ranks: Vec<Page<'a>>,
}

impl<'a> Pages<'a> {
    pub fn new(texts: &[&'a str]) -> Pages<'a> {
        Pages {
            whole: Page::all(texts, Cut::Whole),
            parts: Page::all(texts, Cut::Parts),
            ranks: Page::all(texts, Cut::Ranks),
        }
    }

    pub fn cut(&self, cut: Cut) -> &[Page<'a>] {
        match cut {
            Cut::Whole => &self.whole,
            Cut::Parts => &self.parts,
            Cut::Ranks => &self.ranks,
        }
    }
}

/// How much of the pack a spelling finds, with the best first. Where `D` is the queen, Deck knows only
/// 48 of the names, and plain words do better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    WholePack,
    PartOfPack,
    Doubtful,
}

/// A spelling, and what it finds in the sample.
pub(super) struct Naming {
    pub spelling: Spelling,
    pub names: Vec<Name>,
    /// How often each name comes.
    pub counts: Vec<usize>,
    /// How many different runs of cards there are. Shuffled cards have the most.
    variety: usize,
    /// The further words of some names, such as the `null` of `大王 null` or a surname. They are no labels.
    pub companions: Vec<Word>,
}

impl Naming {
    /// The first spelling that finds the cards which move about. Those that Deck knows come first.
    pub fn learn(pages: &Pages, table: &Table) -> Option<Naming> {
        let mut candidates = Vec::new();
        candidates.extend(by_suits(pages));
        candidates.extend(pairs::best(pages, table));
        candidates.extend(singles::candidates(pages, table));
        candidates.retain(|naming| naming.variety > 0);
        let whole_packs = candidates.iter().filter(|naming| naming.seen() == table.names());
        let all_cards = whole_packs.map(Naming::cards).max().unwrap_or(usize::MAX);
        candidates.sort_by_key(|naming| naming.promise(table, all_cards));

        let fitting = candidates.iter().filter(|naming| naming.fits(table));
        let greatest = fitting.map(|naming| naming.variety).max().unwrap_or(0);
        let chosen = candidates.into_iter().find(|naming| {
            let least_share = if naming.fits(table) { FITTING_SHARE } else { MISFITTING_SHARE };
            naming.variety as f64 >= least_share * greatest as f64
        })?;
        Some(jokers::complete(chosen, pages, table))
    }

    /// Leaves out the names that never come, if the pack is another than all of them make.
    pub fn without_unused_names(self, pages: &Pages, table: &Table) -> Naming {
        if self.names.iter().map(|name| name.copies).sum::<usize>() == table.names() {
            return self;
        }
        let mut entries = self.entries();
        entries.retain(|(key, _)| self.counts[usize::from(self.spelling.names[key])] > 0);
        let Spelling { cut, grammar, .. } = self.spelling;
        Naming::with_companions(pages, cut, grammar, entries, self.companions)
    }

    /// Tries a spelling. Several keys may have one name, as `10` and `T` do.
    fn new(pages: &Pages, cut: Cut, grammar: Grammar, entries: Vec<(Key, Name)>) -> Naming {
        Naming::with_companions(pages, cut, grammar, entries, Vec::new())
    }

    fn with_companions(
        pages: &Pages,
        cut: Cut,
        grammar: Grammar,
        entries: Vec<(Key, Name)>,
        companions: Vec<Word>,
    ) -> Naming {
        let names = entries.iter().map(|(_, name)| name).sorted_by_key(|name| sort_key(name));
        let names = names.dedup().take(MOST_CARDS).cloned().collect_vec();
        let mut places = FxHashMap::default();
        for (key, name) in &entries {
            if let Some(place) = names.iter().position(|other| other == name) {
                places.insert(*key, place as u8);
            }
        }
        let mut numbers = FxHashSet::default();
        for Key::Single(word) | Key::Pair(_, word) in places.keys() {
            numbers.insert(*word);
        }
        let pages = pages.cut(cut);
        let label_numbers = LabelNumbers::learn(pages, &companions, |number| {
            numbers.contains(&Word::Number(number))
        });
        let spelling = Spelling::new(cut, grammar, places, label_numbers);

        let found = pages.iter().flat_map(|page| spelling.cards(page));
        let cards = found.map(|card| card.name).collect_vec();
        let mut counts = vec![0; names.len()];
        for &card in &cards {
            counts[usize::from(card)] += 1;
        }
        let runs: FxHashSet<&[u8]> = cards.windows(RUN.min(cards.len()).max(1)).collect();
        Naming { variety: runs.len(), spelling, names, counts, companions }
    }

    /// Every key with its name, from which a naming can be made again.
    fn entries(&self) -> Vec<(Key, Name)> {
        let entry = |(key, place): (&Key, &u8)| (*key, self.names[usize::from(*place)].clone());
        self.spelling.names.iter().map(entry).collect()
    }

    /// Some spelling that has the whole pack finds `all_cards` in the sample. If known names are
    /// found as often, they have missed nothing, and any card that they lack was never dealt.
    fn promise(&self, table: &Table, all_cards: usize) -> Promise {
        let misses_nothing = self.seen() == CardSet::STANDARD.len() || self.cards() >= all_cards;
        if self.is_known() && misses_nothing || self.seen() == table.names() {
            Promise::WholePack
        } else if self.is_known() || self.names.len() == table.names() {
            Promise::PartOfPack
        } else {
            Promise::Doubtful
        }
    }

    /// Whether Deck knows what the names mean.
    fn is_known(&self) -> bool {
        self.names.first().is_some_and(|name| name.card.is_some())
    }

    /// How many cards the sample has.
    pub fn cards(&self) -> usize {
        self.counts.iter().sum()
    }

    /// How many names the sample has.
    pub fn seen(&self) -> usize {
        self.counts.iter().filter(|&&count| count > 0).count()
    }

    /// Whether the names are as few as ranks are, so that each stands for several cards.
    pub fn are_ranks(&self, table: &Table) -> bool {
        !table.is_pack_given && (Rank::ALL.len()..=MOST_RANKS).contains(&self.names.len())
    }

    /// Whether the sample has about as many names as the pack. Its jokers may be still unknown.
    fn fits(&self, table: &Table) -> bool {
        self.seen().abs_diff(table.names()) <= table.names() / 16 + 1
            || self.are_ranks(table) && self.seen() >= Rank::ALL.len()
    }
}

/// Known cards go by their index, numbers rise, and other names go by their text.
fn sort_key(name: &Name) -> (Option<Card>, u32, &str) {
    let rank = name.text.parse().ok().map(|rank: Rank| rank as u32 + 2);
    (name.card, name.text.parse().ok().or(rank).unwrap_or(u32::MAX), &name.text)
}

fn known(card: Card) -> Name {
    Name { text: format!("{card:#}"), card: Some(card), copies: 1 }
}

fn unknown(text: &str) -> Name {
    Name { text: text.into(), card: None, copies: 1 }
}

/// The spelling in which a suit is given once for several ranks, if the sample has one.
fn by_suits(pages: &Pages) -> Option<Naming> {
    let mut entries = Vec::new();
    for suit in Suit::ALL {
        for word in Word::plain_ranks().chain([1, 11, 12, 13, 14].map(Word::Number)) {
            let card = word.rank().map(|rank| Card::new(rank, suit));
            entries.extend(card.map(|card| (Key::Pair(Word::Suit(suit), word), known(card))));
        }
    }
    let mut namings = Vec::new();
    for suits in Suits::candidates(&pages.ranks) {
        let naming =
            Naming::new(pages, Cut::Ranks, Grammar::Holdings(suits.clone()), entries.clone());
        let holdings = pages.ranks.iter().flat_map(|page| naming.spelling.holdings(page, &suits));
        let sizes = holdings.map(|holding| holding.cards.len());
        let sizes = sizes.filter(|&size| size > 0).collect_vec();
        // One long holding, such as a key to the ranks, could make the average by itself.
        let are_long =
            naming.cards() as f64 >= LEAST_FOR_A_SUIT * sizes.len() as f64 && median(sizes) > 1;
        let has_every_suit = naming.seen() > CardSet::STANDARD.len() * 3 / 4;
        if has_every_suit && are_long {
            namings.push(naming);
        }
    }
    namings.into_iter().rev().max_by_key(|naming| naming.variety)
}
