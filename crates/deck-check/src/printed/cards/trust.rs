//! Decides whether a reading can be believed. A verdict is a mark against a student's name, so
//! where a misreading could explain what was found, the output is unreadable.

use itertools::Itertools;

use super::advice;
use super::bag::Bag;
use super::names::{MOST_RANKS, Naming};
use super::order::Agreement;
use super::period::{Printed, Text};
use super::piles::{Kind, Pile};
use super::scan::Shape;
use super::seats::words;
use super::spelling::{Key, Spelling};
use super::table::Table;
use super::template::{Hands, Order, Template, hand_piles};
use crate::printed::dealt::Name;
use crate::printed::problem::Problem;
use crate::printed::{is_usual, median, most_common};

/// A card that comes so often on average is absent by luck less than once in 10^10 samples.
const SURE_TO_COME: usize = 25;
/// A deal that is this many cards short was dealt wrongly. A shorter one is some other game.
const MOST_LOST: usize = 3;
/// Unknown names are told from labels by how they move. In fewer results, luck can mix them up.
const ENOUGH_FOR_NAMES: usize = 30;
/// In fewer results, the first cards of sorted hands may count up as players' numbers do.
const ENOUGH_FOR_NUMBERS: usize = 5;

/// Refuses cards whose suits were lost on the way, which leaves the same sign on most of them.
pub(super) fn check_suits(texts: &[&str], naming: &Naming) -> Result<(), Problem> {
    let cards = naming.cards();
    let is_on_most = |sign: char| {
        let signs: usize = texts.iter().map(|text| text.matches(sign).count()).sum();
        naming.seen() <= MOST_RANKS && signs * 2 > cards
    };
    if is_on_most(char::REPLACEMENT_CHARACTER) {
        Err(Problem::NotUtf8)
    } else if is_on_most('?') {
        Err(Problem::LostSuits)
    } else {
        Ok(())
    }
}

/// Which of the pack's names a sample uses.
pub(super) struct Usage<'a> {
    texts: &'a [Text<'a>],
    names: &'a [Name],
    table: &'a Table,
    /// The names that never come, though the sample is large enough that they should.
    absent: Vec<u8>,
}

impl<'a> Usage<'a> {
    pub fn new(texts: &'a [Text<'a>], names: &'a [Name], table: &'a Table) -> Usage<'a> {
        let cards = texts.iter().flat_map(|text| &text.scan.cards).counts();
        let all: usize = cards.values().sum();
        let mut absent = Vec::new();
        if all >= SURE_TO_COME * cards.len() {
            absent.extend((0..=u8::MAX).take(names.len()).filter(|card| !cards.contains_key(card)));
        }
        Usage { texts, names, table, absent }
    }

    /// The refusal that names the flags to give.
    pub fn other_shape(&self) -> Problem {
        let present = (0..=u8::MAX).zip(self.names).filter(|(card, _)| !self.absent.contains(card));
        let pack = present.map(|(_, name)| name.copies).sum::<usize>() / self.table.decks;
        Problem::OtherShape(advice::flags(&self.texts[0], pack, self.table))
    }

    /// The refusal for names that do not make the table's pack. If they would, were it not that
    /// some come twice in every deal, those have taken the place of others.
    pub fn other_pack(&self) -> Problem {
        let cards = self.texts.iter().flat_map(|text| &text.scan.cards).counts();
        let usual = median(cards.values().copied().collect()).max(1);
        let times = |count: usize| (count + usual / 2) / usual;
        let is_whole = cards.values().map(|&count| times(count)).sum::<usize>() == self.table.pack
            && cards.len() * 4 >= self.table.pack * 3;
        match cards.into_iter().max_by_key(|&(card, count)| (times(count), card)) {
            Some((&card, count)) if is_whole && times(count) > 1 && usual >= SURE_TO_COME => {
                let card = self.names[usize::from(card)].text.clone();
                Problem::Repeated { card, times: times(count), missing: Vec::new() }
            }
            _ => self.other_shape(),
        }
    }

    /// Whether both jokers never come. They may then have names that were not recognised.
    fn lacks_jokers(&self) -> bool {
        let is_joker = |card: &u8| {
            self.names[usize::from(*card)].card.is_some_and(|card| card.suit().is_none())
        };
        let jokers = (0..=u8::MAX).take(self.names.len()).filter(is_joker).collect_vec();
        !jokers.is_empty()
            && !self
                .texts
                .iter()
                .flat_map(|text| &text.scan.cards)
                .any(|card| jokers.contains(card))
    }

    /// Tries a template on the sample's `results`. If most are legal, that shows that the reading is
    /// right. If not, only a layout that leaves no doubt is blamed.
    pub fn confirm(
        &self,
        template: &Template,
        results: &[Printed],
        spelling: &Spelling,
        is_one_for_each_run: bool,
    ) -> Result<(), Problem> {
        let (deals, problems): (Vec<_>, Vec<_>) =
            results.iter().map(|printed| template.read(printed)).partition_result();
        let results_vary =
            !results.iter().map(|printed| &printed.scan.cards[printed.places()]).all_equal();
        let is_spelling_sure = spelling.is_sure(results_vary);
        if problems.iter().any(Problem::is_illegal) && results.len() < self.enough_for(spelling) {
            return Err(Problem::SmallSample);
        }
        if deals.len() > problems.len() {
            if !results_vary && does_text_move(results) {
                return Err(Problem::Unclear);
            }
            return self.check_pack(template, is_spelling_sure);
        }
        let are_repeats =
            problems.iter().map(|problem| matches!(problem, Problem::Repeated { .. }));
        let is_sure = is_spelling_sure
            && !self.may_have_false_name(spelling, &problems)
            && !self.may_be_wrapped_pack(results, &problems)
            && (!self.lacks_jokers() || self.names.len() > MOST_RANKS && is_usual(are_repeats))
            && self.is_own_shape(template, results)
            && (is_one_for_each_run || is_marked_off(template, results));
        if is_sure { Ok(()) } else { Err(self.other_shape()) }
    }

    /// How many results it takes to be sure of which words are cards.
    fn enough_for(&self, spelling: &Spelling) -> usize {
        if !spelling.has_only_known_words() || self.lacks_jokers() {
            ENOUGH_FOR_NAMES
        } else if spelling.has_labels_like_cards() {
            ENOUGH_FOR_NUMBERS
        } else {
            1
        }
    }

    /// Refuses a pack of legal deals that lacks some cards, or that shows too little.
    fn check_pack(&self, template: &Template, is_spelling_sure: bool) -> Result<(), Problem> {
        let is_unordered = matches!(&template.order, Order::Piles(piles) if !piles.contains(&true));
        let lacks_suits = self.names.len() <= MOST_RANKS;
        // The classic mistakes move a card to a neighbour's place, which has the same rank or suit.
        if lacks_suits && is_unordered && self.table == &Table::bridge() {
            return Err(Problem::NoSuits);
        }
        if self.absent.is_empty() || self.table.dealt() == self.table.pack {
            return Ok(());
        }
        if self.absent.len() > MOST_LOST || self.lacks_jokers() || !is_spelling_sure {
            return Err(self.other_shape());
        }
        Err(Problem::Missing(template.rules.texts(&Bag::of(&self.absent))))
    }

    /// Whether most of the `problems` lack one word that was learnt as a card. It may be a word of
    /// some label or remark, which has taken the place of a true name.
    fn may_have_false_name(&self, spelling: &Spelling, problems: &[Problem]) -> bool {
        if spelling.has_only_known_words() {
            return false;
        }
        let mut words = spelling.names.iter().filter(|(key, _)| matches!(key, Key::Single(_)));
        words.any(|(_, &place)| {
            let name = &self.names[usize::from(place)].text;
            let lacking = problems.iter().filter(
                |problem| matches!(problem, Problem::Missing(names) if names.contains(name)),
            );
            lacking.count() * 2 > problems.len()
        })
    }

    /// Whether the only fault is the length of some bare lines, which hold the whole pack in no order
    /// and are the same length every time. They need not be hands at all.
    fn may_be_wrapped_pack(&self, results: &[Printed], problems: &[Problem]) -> bool {
        let is_bare = |printed: &Printed| {
            let mut later_piles = printed.piles.iter().skip(1);
            printed.places().len() == self.table.pack
                && later_piles.all(|pile| printed.scan.before(pile.cards.start).trim().is_empty())
        };
        let mut lines = Vec::new();
        for printed in results {
            lines.extend(printed.piles.iter().map(|pile| printed.cards(pile)));
        }
        matches!(problems.iter().all_equal_value(), Ok(Problem::Sizes { .. }))
            && results.iter().all(is_bare)
            && !Agreement::of(lines).is_sorted()
    }

    /// Whether the piles are the table's, though a few cards may be lost or added.
    fn is_own_shape(&self, template: &Template, results: &[Printed]) -> bool {
        let table = self.table;
        let fits = |printed: &Printed| match &template.hands {
            Hands::Piles { first, .. } => {
                let hands = hand_piles(printed, *first, table.hands.len());
                let cards: usize = hands.iter().flatten().map(ExactSizeIterator::len).sum();
                table.are_piles_given || cards + MOST_LOST >= table.in_hands()
            }
            Hands::List { position, sharing } => {
                printed.mains().nth(*position).is_some_and(|list| {
                    let is_whole = [table.pack, table.dealt(), table.in_hands()]
                        .contains(&list.size())
                        || list.size().abs_diff(table.pack) == 1;
                    let piles = sharing.piles(printed, list, table).len();
                    is_whole
                        && !list.is_counted
                        && (table.hands.len()..=table.sizes().len()).contains(&piles)
                })
            }
        };
        results.iter().filter(|printed| fits(printed)).count() * 2 > results.len()
    }
}

/// Whether something in the layout, and not just a count of hands, says where a result begins.
/// Otherwise four hands that share a card may be one hand from each of four deals.
fn is_marked_off(template: &Template, results: &[Printed]) -> bool {
    let Hands::Piles { seats: None, .. } = template.hands else { return true };
    let layouts = results.iter().map(openings).collect_vec();
    let Some(usual) = most_common(&layouts) else { return false };
    template.rules.table.hands.len() == 1
        || !usual.iter().all_equal() && is_usual(layouts.iter().map(|layout| layout == usual))
}

/// What comes before each pile of a result: its label and how many line ends, with its kind.
fn openings(printed: &Printed) -> Vec<(Shape, usize, Kind)> {
    let opening = |pile: &Pile| {
        (pile.label, printed.scan.before(pile.cards.start).matches('\n').count(), pile.kind)
    };
    printed.piles.iter().map(opening).collect()
}

/// Whether results differ in many words. If their cards are all the same, the deal is then in
/// something that was not read.
fn does_text_move(results: &[Printed]) -> bool {
    let texts = results.iter().map(|printed| printed.scan.text_of(printed.places())).collect_vec();
    let changes = texts
        .windows(2)
        .map(|pair| words(pair[0]).zip(words(pair[1])).filter(|(old, new)| old != new).count());
    most_common(&changes.map(|count| count > MOST_LOST * 4).collect_vec()) == Some(&true)
}
