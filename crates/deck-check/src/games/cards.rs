//! Every game that deals cards: a pack, the sizes of the piles, and the rest undealt.

use std::sync::Arc;

use deck_cli::Style;
use deck_core::fairness::{DealShape, Findings, Meaning, Mistake, PackCheck, Share};
use deck_core::{Card, Error, ErrorKind, Rank};
use itertools::Itertools;

use super::card_sentences::{Event, Sentences};
use super::game::{Game, Stored};
use super::own_hands::{CardGame, HandTests};
use crate::heat_map::HeatMap;
use crate::mistakes::{self, Needed};
use crate::printed::{Deals, Dealt, Form, Learnt, Name, Sample, Table};
use crate::words::{self, Nouns};

pub(crate) struct Cards<'a> {
    pub game: CardGame,
    /// What a deal may be.
    pub tables: Vec<Table>,
    /// The text that a line must hold to be read.
    pub wanted_lines: Option<&'a str>,
    /// The reader of the game's own files, if it has any.
    pub stored: Option<&'a dyn Stored<Dealt>>,
}

pub(crate) struct Battery {
    pack: PackCheck,
    hands: HandTests,
    /// The card that each name stands for. It is empty if that is unknown.
    cards: Vec<Card>,
}

impl Cards<'_> {
    fn sentences<'a>(&self, first: &'a Dealt, style: Style) -> Sentences<'a> {
        Sentences { game: self.game, form: &first.form, style }
    }
}

impl Game for Cards<'_> {
    type Result = Dealt;
    type Battery = Battery;
    type Event = Event;

    const NOUNS: Nouns = words::DEALS;

    fn stored(&self) -> Option<&dyn Stored<Dealt>> {
        self.stored
    }

    fn wanted_lines(&self) -> Option<&str> {
        self.wanted_lines
    }

    fn learn(&self, sample: &Sample) -> Learnt<Dealt> {
        Ok(Box::new(Deals::learn(sample, &self.tables)?))
    }

    fn forms(&self, style: Style) -> String {
        let forms = match self.game {
            CardGame::Doudizhu => words::DOUDIZHU_FORMS,
            CardGame::Bridge => words::BRIDGE_FORMS,
        };
        format!("{}\n{}", style.say(forms), style.say(words::SHAPE_FORMS))
    }

    fn battery(&self, first: &Dealt) -> Result<Battery, Error> {
        Ok(Battery {
            pack: PackCheck::new(shape(first)?),
            hands: HandTests::new(self.game, &first.form),
            cards: first.form.names.iter().filter_map(|name| name.card).collect(),
        })
    }

    fn add(&self, battery: &mut Battery, first: &Dealt, dealt: &Dealt) -> Result<u64, Error> {
        let is_same_form =
            Arc::ptr_eq(&dealt.form, &first.form) || are_alike(&dealt.form, &first.form);
        if !is_same_form || dealt.order.len() != first.order.len() {
            let unlike = "its cards are not written as the first deal's are: check them apart";
            return Err(Error::new(ErrorKind::Invalid, unlike));
        }
        let fingerprint = battery.pack.add(&dealt.piles, &dealt.order)?;
        if !battery.cards.is_empty() {
            battery.hands.add(dealt.piles.iter().map(|&name| battery.cards[usize::from(name)]));
        }
        Ok(fingerprint)
    }

    fn findings(&self, battery: &Battery) -> Findings<Event> {
        let mut findings = battery.pack.findings(battery.hands.tests());
        findings.not_run = battery.hands.not_run();
        findings
    }

    fn mistake(&self, battery: &Battery) -> Option<Mistake> {
        battery.pack.mistake()
    }

    fn is_unshuffled(&self, battery: &Battery, dealt: &Dealt) -> bool {
        battery.pack.is_unshuffled(&dealt.piles, &dealt.order)
    }

    fn needed(&self, first: &Dealt) -> Vec<Needed> {
        shape(first).map(|shape| mistakes::in_deals(&shape)).unwrap_or_default()
    }

    fn show(&self, first: &Dealt, style: Style) -> Vec<String> {
        self.sentences(first, style).deal(first)
    }

    fn describe(&self, event: Event, first: &Dealt, style: Style) -> String {
        self.sentences(first, style).event(event)
    }

    fn heat_map(&self, map: &[Vec<Share<Event>>], first: &Dealt, style: Style) -> HeatMap {
        self.sentences(first, style).heat_map(map)
    }
}

/// What the tests need to know of a source whose deals are like this one.
fn shape(dealt: &Dealt) -> Result<DealShape, Error> {
    let names = &dealt.form.names;
    let copies = names.iter().map(|name| name.copies).collect_vec();
    let meaning = match names.iter().map(|name| name.card).collect() {
        Some(cards) => Meaning::Cards(cards),
        None if are_numbers_or_ranks(names) => Meaning::Rising,
        None => Meaning::Unknown,
    };
    DealShape::new(&copies, meaning, &dealt.form.sizes, dealt.order.len())
}

/// The reader lists such names from low to high. Two of them may be jokers.
fn are_numbers_or_ranks(names: &[Name]) -> bool {
    let numbers = names.iter().filter(|name| name.text.parse::<u64>().is_ok()).count();
    let ranks = names.iter().filter(|name| name.text.parse::<Rank>().is_ok()).count();
    numbers.max(ranks) + 2 >= names.len()
}

/// Whether the deals of two files can be tested together, though one has `SA` and the other `♠A`.
fn are_alike(form: &Form, other: &Form) -> bool {
    let mut pairs = form.names.iter().zip(&other.names);
    form.sizes == other.sizes
        && form.names.len() == other.names.len()
        && pairs.all(|(name, other)| {
            let is_same =
                name.card == other.card && (name.card.is_some() || name.text == other.text);
            is_same && name.copies == other.copies
        })
}
