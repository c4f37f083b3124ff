//! Known deals, printed in any way.

use std::collections::BTreeMap;

use deck_core::doudizhu::strength;
use deck_core::{Card, CardSet, Seed};
use itertools::Itertools;

use super::{RUNS, read};
use crate::printed::dealt::Dealt;
use crate::printed::{Deals, Learnt, Problem, Sample, Table};

pub type Name = fn(Card) -> String;

pub const RANKS: &str = "2 3 4 5 6 7 8 9 10 J Q K A";
pub const WORDS: &str = "Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace";
pub const FRENCH: &str = "2 3 4 5 6 7 8 9 10 valet dame roi as";
pub const ITALIAN: &str = "due tre quattro cinque sei sette otto nove dieci fante donna re asso";
pub const NUMBERS: &str = "0 1 2 3 4 5 6 7 8 9 10 11 12";

pub fn shuffled(cards: usize, number: u64) -> Vec<Card> {
    let mut pack = CardSet::WITH_JOKERS.iter().take(cards).collect_vec();
    Seed::from(1).rng(number).shuffle(&mut pack);
    pack
}

/// Dou Dizhu's hands and kitty from a pack of 54, or else bridge hands.
pub fn hands(pack: &[Card]) -> Vec<Vec<Card>> {
    pack.chunks(if pack.len() == 54 { 17 } else { 13 }).map(Vec::from).collect()
}

pub fn sorted(cards: &[Card]) -> Vec<Card> {
    cards.iter().copied().sorted_by_key(|&card| (strength(card), card.index())).collect()
}

pub fn symbol(card: Card) -> String {
    format!("{card:#}").replace("Small Joker", "小王").replace("Big Joker", "大王")
}

pub fn symbols(cards: &[Card]) -> String {
    cards.iter().copied().map(symbol).join(" ")
}

/// A joker's name, or the `form` with a word for the suit in place of `$s`, and for the rank of `$r`.
pub fn halves(card: Card, suits: &str, ranks: &str, jokers: [&str; 2], form: &str) -> String {
    let index = card.index();
    if index >= 52 {
        return jokers[index - 52].into();
    }
    let suit = suits.split(' ').nth(index / 13).unwrap();
    let rank = ranks.split(' ').nth(index % 13).unwrap();
    form.replace("$s", suit).replace("$r", rank)
}

/// Fills `$1` to `$4` with the piles and `$a` to `$d` with them sorted, `$L` with the first hand and
/// the kitty, `$P` with the shuffled pack, `$N` with a new one, `$F` with one card and `$#` with
/// the run's number.
pub fn runs(cards: usize, form: &str, name: Name, separator: &str) -> Vec<String> {
    each_run(|number| {
        let pack = shuffled(cards, number);
        let piles = hands(&pack);
        let mut all = piles.clone();
        all.extend(piles.iter().map(|pile| sorted(pile)));
        all.push(sorted(&[&piles[0][..], &piles[3]].concat()));
        all.extend([pack.clone(), sorted(&pack), vec![pack[number as usize % 51]]]);
        let mut text = form.replace("$#", &number.to_string());
        for (cards, key) in all.into_iter().zip("1234abcdLPNF".chars()) {
            text = text.replace(&format!("${key}"), &cards.into_iter().map(name).join(separator));
        }
        text
    })
}

/// What each run prints, by its number.
pub fn each_run(print: impl Fn(u64) -> String) -> Vec<String> {
    (1..=RUNS).map(print).collect()
}

pub fn learner(tables: Vec<Table>) -> impl Fn(&Sample) -> Learnt<Dealt> {
    move |sample| Ok(Box::new(Deals::learn(sample, &tables)?))
}

/// Reads Dou Dizhu if there are 54 `cards`, and otherwise bridge.
#[track_caller]
pub fn deals(cards: usize, runs: &[String]) -> Result<Vec<Dealt>, Problem> {
    read(&learner(if cards == 54 { Table::doudizhu() } else { vec![Table::bridge()] }), runs)
}

/// For each card, the pile that has it in each deal.
fn holders(deals: impl Iterator<Item = Vec<usize>>, size: usize) -> Vec<Vec<usize>> {
    let mut holders: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for deal in deals {
        for (place, card) in deal.into_iter().enumerate() {
            holders.entry(card).or_default().push(place / size);
        }
    }
    holders.into_values().collect()
}

/// Checks that each card has its holder. Unknown names may stand for any cards, but for the same
/// ones in every deal, so cards are compared by the holders that they have over all the deals.
#[track_caller]
pub fn assert_read(cards: usize, runs: &[String]) -> Dealt {
    let read = deals(cards, runs).unwrap_or_else(|problem| panic!("{problem:?}:\n{}", runs[0]));
    let size = read[0].form.sizes[0];
    let found = read.iter().map(|dealt| dealt.piles.iter().map(|&card| card.into()).collect());
    let dealt =
        (1..=RUNS).map(|number| shuffled(cards, number).into_iter().map(Card::index).collect());
    let mut found = holders(found, size);
    let mut dealt = holders(dealt, size);
    let known = if read[0].form.names[0].card.is_some() { 52 } else { 0 };
    found[known..].sort();
    dealt[known..].sort();
    assert!(found == dealt, "{}\n{:?}", runs[0], read[0].piles);
    read[0].clone()
}
