//! Shares out a list that holds all the hands, when they were not printed as piles of their own.

use itertools::Itertools;

use super::order::Agreement;
use super::period::Printed;
use super::piles::Pile;
use super::seats::words;
use super::table::Table;
use crate::printed::is_usual;

/// Sorted hands agree on the order of their cards by so much more than the whole lists do.
const LEAST_GAIN: f64 = 0.12;

/// Where each hand's cards are in a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sharing {
    /// Each card follows its holder's name, as in `Player 2 gets ♠3`.
    Labels,
    /// Each line is a pile.
    Lines,
    /// The piles follow one another, with any kitty last.
    Blocks,
    /// Likewise, with the kitty first.
    BlocksAfterKitty,
    /// The hands take a card each in turn, as they do in columns.
    Turns,
}

impl Sharing {
    /// The way in which these lists are really hands, if they are. Otherwise they are packs.
    pub fn learn(lists: &[(Printed, &Pile)], table: &Table) -> Option<Sharing> {
        let share_all = |sharing: Sharing| {
            lists.iter().map(|(printed, list)| sharing.piles(printed, list, table)).collect_vec()
        };
        let labelled = share_all(Sharing::Labels);
        let counts = table.hands.len().max(2)..=table.sizes().len();
        // A word that goes with the suit, such as `red`, would always have the same cards.
        let firsts = labelled.iter().map(|piles| piles.iter().filter_map(|pile| pile.iter().min()));
        let do_cards_move = !firsts.map(|cards| cards.sorted().collect_vec()).all_equal();
        if is_usual(labelled.iter().map(|piles| counts.contains(&piles.len())))
            && (do_cards_move || lists.len() == 1)
        {
            return Some(Sharing::Labels);
        }
        let whole = Agreement::of(lists.iter().map(|(printed, list)| printed.cards(list)));
        let mut best = None;
        let mut best_level = whole.level + LEAST_GAIN;
        for sharing in [Sharing::Blocks, Sharing::BlocksAfterKitty, Sharing::Turns, Sharing::Lines]
        {
            let within = Agreement::of(share_all(sharing).into_iter().flatten());
            if within.is_sorted() && within.level > best_level {
                best = Some(sharing);
                // A later way must be clearly better: the lines of one hand are as sorted as it is.
                best_level = within.level * 1.02;
            }
        }
        best
    }

    /// The hands of a list, and then what is left of it.
    pub fn piles(self, printed: &Printed, list: &Pile, table: &Table) -> Vec<Vec<u8>> {
        let cards = printed.cards(list);
        match self {
            Sharing::Labels => by_labels(printed, list),
            Sharing::Lines => by_lines(printed, list),
            Sharing::Blocks => blocks(cards, &table.sizes()),
            Sharing::BlocksAfterKitty => {
                let mut turned = cards.to_vec();
                turned.rotate_left(table.kitty.min(cards.len()));
                blocks(&turned, &table.sizes())
            }
            Sharing::Turns => {
                let (dealt, rest) = cards.split_at(table.in_hands().min(cards.len()));
                let players = table.hands.len();
                let hand = |seat| dealt.iter().copied().skip(seat).step_by(players).collect_vec();
                (0..players).map(hand).chain(blocks(rest, &[table.kitty])).collect()
            }
        }
    }
}

fn blocks(mut cards: &[u8], sizes: &[usize]) -> Vec<Vec<u8>> {
    let mut piles = Vec::new();
    for &size in sizes {
        let (pile, rest) = cards.split_at(size.min(cards.len()));
        if !pile.is_empty() {
            piles.push(pile.to_vec());
        }
        cards = rest;
    }
    piles
}

fn by_lines(printed: &Printed, list: &Pile) -> Vec<Vec<u8>> {
    let mut lines: Vec<Vec<u8>> = Vec::new();
    for at in list.cards.clone() {
        let card = printed.scan.cards[at];
        match lines.last_mut() {
            Some(line) if !printed.scan.before(at).contains('\n') => line.push(card),
            _ => lines.push(vec![card]),
        }
    }
    lines
}

/// A holder is named by the last number before a card, or else by the first word on that line.
/// The piles come in the order of those names.
fn by_labels(printed: &Printed, list: &Pile) -> Vec<Vec<u8>> {
    let mut piles = std::collections::BTreeMap::<&str, Vec<u8>>::new();
    let mut holder = "";
    for at in list.cards.clone() {
        let label = printed.scan.before(at).rsplit('\n').next().unwrap_or_default();
        let number = words(label).filter(|word| word.parse::<u32>().is_ok()).last();
        holder = number.or(words(label).next()).unwrap_or(holder);
        piles.entry(holder).or_default().push(printed.scan.cards[at]);
    }
    piles.into_values().collect()
}
