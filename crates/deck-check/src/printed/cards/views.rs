//! Learns a template from a sample: which piles are the new pack, the shuffled pack and the hands.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::bag::Bag;
use super::lists::Sharing;
use super::order::Agreement;
use super::period::Printed;
use super::piles::{Kind, Pile};
use super::rules::{Deal, Rules};
use super::seats::Seats;
use super::template::{Hands, Order, Template, cards_at, comes_from, different_hands, hand_piles};
use crate::printed::dealt::Name;
use crate::printed::problem::Problem;
use crate::printed::{is_usual, most_common};

/// With fewer results than this, a card may lie in one hand every time by luck.
const ENOUGH_RESULTS: usize = 20;

/// Some results that all have their hands and lists in the same positions.
pub(super) struct Sample<'a> {
    pub results: Vec<Printed<'a>>,
    kinds: Vec<Kind>,
    /// For each position, whether its pile changes from one result to the next.
    is_fresh: Vec<bool>,
}

impl<'a> Sample<'a> {
    /// Keeps those results that have the commonest layout.
    pub fn new(mut results: Vec<Printed<'a>>) -> Sample<'a> {
        let layout = |printed: &Printed| printed.mains().map(|pile| pile.kind).collect_vec();
        let layouts = results.iter().map(layout).collect_vec();
        let kinds = most_common(&layouts).cloned().unwrap_or_default();
        results.retain(|printed| layout(printed).starts_with(&kinds));
        let mut sample = Sample { results, kinds, is_fresh: Vec::new() };
        sample.is_fresh =
            (0..sample.kinds.len()).map(|position| sample.changes(position)).collect();
        sample
    }

    fn piles_at(&self, position: usize) -> Vec<Vec<u8>> {
        self.results.iter().map(|printed| cards_at(printed, &(position..position + 1))).collect()
    }

    fn changes(&self, position: usize) -> bool {
        let piles = self.piles_at(position);
        if self.kinds[position] == Kind::List {
            return piles.len() > 1 && !Agreement::of(&piles).is_sorted();
        }
        !is_usual(piles.iter().map(|pile| Bag::of(pile) == Bag::of(&piles[0])))
    }

    /// The positions of the lists, but only of those that change if anything does.
    fn lists(&self) -> Vec<usize> {
        let is_still = !self.is_fresh.contains(&true);
        let lists = self.kinds.iter().positions(|&kind| kind == Kind::List);
        lists.filter(|&position| is_still || self.is_fresh[position]).collect()
    }

    /// The position of the shuffled pack, if one is printed. Two that differ are a contradiction.
    fn shuffled_list(&self) -> Result<Option<usize>, Problem> {
        let lists = self.lists();
        let Some(&first) = lists.first() else { return Ok(None) };
        let other =
            lists.iter().copied().find(|&later| self.piles_at(later) != self.piles_at(first));
        match other {
            Some(_) if self.is_fresh[first] => Err(Problem::Disagreement),
            // If nothing changes, the first list is the new pack.
            other => Ok(other.or(Some(first))),
        }
    }

    /// The piles that come again in nearly every result.
    fn fixtures(&self) -> FxHashSet<Bag> {
        let mut piles = Vec::new();
        for printed in &self.results {
            let others = printed.piles.iter().filter(|pile| !pile.is_main());
            piles.extend(others.map(|pile| Bag::of(printed.cards(pile))));
        }
        let mut counts = piles.into_iter().counts();
        counts.retain(|_, count| *count * 10 >= self.results.len() * 9);
        counts.into_keys().collect()
    }

    pub fn template(&self, rules: Rules) -> Result<Template, Problem> {
        // What never changes and comes first is a new pack, however it is laid out.
        let first_fresh = self.is_fresh.iter().position(|&is_fresh| is_fresh).unwrap_or(0);
        let list = self.shuffled_list()?;
        let mut template = Template {
            rules,
            hands: Hands::Piles { first: first_fresh, seats: None },
            kitty_size: None,
            source: None,
            order: Order::Piles(Vec::new()),
            fixtures: self.fixtures(),
        };
        if self.kinds[first_fresh..].contains(&Kind::Hand) {
            self.learn_hands(&mut template, first_fresh, list)?;
        } else {
            self.learn_list(&mut template, list.ok_or(Problem::Unclear)?)?;
        }
        Ok(template)
    }

    fn learn_hands(
        &self,
        template: &mut Template,
        mut first: usize,
        list: Option<usize>,
    ) -> Result<(), Problem> {
        let players = template.rules.table.hands.len();
        let mut pack = list.map(|position| position..position + 1);
        // Twice as many hands as players are a pack in rows, and then the hands.
        let counts = self.results.iter().map(|printed| different_hands(printed, first).len());
        let different = most_common(&counts.collect_vec()).copied().unwrap_or(0);
        if different == 2 * players && pack.is_none() {
            pack = Some(first..first + players);
            first += players;
        } else if different > players {
            return Err(Problem::Unclear);
        }

        let mut labels = Vec::new();
        for printed in &self.results {
            let hands = hand_piles(printed, first, players)?;
            labels.push(hands.iter().map(|hand| printed.scan.before(hand.start)).collect_vec());
        }
        let seats = Seats::learn(&labels);
        let has_seats = seats.is_some();
        template.hands = Hands::Piles { first, seats };
        template.kitty_size = self.kitty_size(template);

        let deals = self.deals(template);
        template.order = order_in_piles(&deals);
        if deals.iter().any(|(_, deal)| deal.is_kitty_taken) && template.kitty_size.is_none() {
            return self.check_choice_of_landlord(template, first);
        }
        let Some(pack) = pack.filter(|pack| self.is_fresh[pack.start] && deals.len() > 1) else {
            return Ok(());
        };
        match places_in_pack(&deals, &pack) {
            Some(places) => {
                // A list of the sorted hands is no shuffled pack.
                if !Agreement::of(piles_in_pack(&deals, &pack, &places)).is_sorted() {
                    let size = cards_at(&deals[0].0, &pack).len();
                    template.order = Order::Pack { positions: pack.clone(), size };
                }
                template.source = Some((pack, places));
                Ok(())
            }
            // Players who always get the same cards are judged on those, whatever the pack shows.
            None if has_seats && deals.iter().map(|(_, deal)| &deal.piles).all_equal() => Ok(()),
            None => Err(Problem::Disagreement),
        }
    }

    fn learn_list(&self, template: &mut Template, position: usize) -> Result<(), Problem> {
        let table = template.rules.table.clone();
        let lists = self
            .results
            .iter()
            .filter_map(|printed| Some((*printed, printed.mains().nth(position)?)));
        let lists = lists.collect_vec();
        // Further piles are the hands of some other game, and those must be judged themselves.
        let is_hand = |printed: &Printed, pile: &Pile| {
            !pile.is_main()
                && (table.kitty.max(1) + 1..=table.pack / 2).contains(&pile.size())
                && !template.fixtures.contains(&Bag::of(printed.cards(pile)))
        };
        let has_hands = |printed: &Printed| printed.piles.iter().any(|pile| is_hand(printed, pile));
        if is_usual(self.results.iter().map(has_hands)) {
            return Err(Problem::Unclear);
        }
        let packs = self.piles_at(position);
        if is_usual(packs.windows(2).map(|pair| is_one_step(&pair[0], &pair[1]))) {
            return Err(Problem::Disagreement);
        }

        let sharing = Sharing::learn(&lists, &table);
        template.hands = Hands::List { position, sharing: sharing.unwrap_or(Sharing::Blocks) };
        template.kitty_size = self.kitty_size(template);
        let deals = self.deals(template);
        if sharing.is_some() || packs.len() == 1 && !table.hands.is_empty() {
            template.order = order_in_piles(&deals);
            return Ok(());
        }
        let mut size = most_common(&packs.iter().map(Vec::len).collect_vec()).copied().unwrap_or(0);
        let kitties = packs.iter().filter_map(|pack| pack.get(table.in_hands()..table.dealt()));
        if Agreement::of(kitties).is_sorted() && self.is_fresh[position] {
            size = table.in_hands();
        }
        template.order = Order::Pack { positions: position..position + 1, size };
        Ok(())
    }

    /// The commonest size of the kitty, if the results usually print one.
    fn kitty_size(&self, template: &Template) -> Option<usize> {
        let due = template.rules.table.kitty;
        let sizes = self.results.iter().map(|printed| size_of_kitty(printed, due)).collect_vec();
        if due == 0 || !is_usual(sizes.iter().map(Option::is_some)) {
            return None;
        }
        most_common(&sizes.into_iter().flatten().collect_vec()).copied()
    }

    /// The results whose hands keep the rules.
    fn deals(&self, template: &Template) -> Vec<(Printed<'a>, Deal)> {
        self.results
            .iter()
            .filter_map(|printed| Some((*printed, template.deal(printed).ok()?)))
            .collect()
    }

    /// A kitty that is drawn by lot is fair only if no card decides who takes it.
    fn check_choice_of_landlord(&self, template: &Template, first: usize) -> Result<(), Problem> {
        let mut landlords = Vec::new();
        for printed in &self.results {
            let largest = printed.mains().skip(first).filter(|pile| pile.kind == Kind::Hand);
            landlords.extend(
                largest.max_by_key(|pile| pile.size()).map(|pile| Bag::of(printed.cards(pile))),
            );
        }
        let is_always_held = |(card, name): (u8, &Name)| {
            name.copies == 1 && is_usual(landlords.iter().map(|hand| hand.count(card) > 0))
        };
        let does_vary = landlords.iter().unique().count() >= ENOUGH_RESULTS;
        if does_vary && (0..=u8::MAX).zip(&template.rules.names).any(is_always_held) {
            return Err(Problem::NoKitty);
        }
        Ok(())
    }
}

/// The size of a result's kitty. That is a pile of the size that is `due`, or else a pile of nearly
/// that size with cards of no hand.
fn size_of_kitty(printed: &Printed, due: usize) -> Option<usize> {
    let mut hands = Bag::of(&[]);
    for pile in printed.mains().filter(|pile| pile.kind == Kind::Hand) {
        hands.add(printed.cards(pile));
    }
    let mut size = None;
    for pile in printed.piles.iter().filter(|pile| !pile.is_main()) {
        let is_apart = pile.size() > 1 && hands.shared(printed.cards(pile)) == 0;
        if pile.size() == due {
            return Some(due);
        } else if pile.size().abs_diff(due) == 1 && is_apart {
            size = Some(pile.size());
        }
    }
    size
}

/// The order in each pile that is surely not sorted.
fn order_in_piles(deals: &[(Printed, Deal)]) -> Order {
    let piles = deals.first().map_or(0, |(_, deal)| deal.piles.len());
    if deals.iter().any(|(_, deal)| deal.is_kitty_taken) {
        return Order::Piles(Vec::new());
    }
    let is_shuffled =
        |at: usize| Agreement::of(deals.iter().map(|(_, deal)| &deal.piles[at])).is_shuffled();
    Order::Piles((0..piles).map(is_shuffled).collect())
}

/// The places in the pack from which each pile comes, if they are the same every time.
fn places_in_pack(deals: &[(Printed, Deal)], positions: &Range<usize>) -> Option<Vec<Vec<usize>>> {
    let packs = deals.iter().map(|(printed, _)| cards_at(printed, positions)).collect_vec();
    let piles = &deals[0].1.piles;
    let mut places = vec![Vec::new(); piles.len()];
    for place in 0..packs[0].len() {
        let times_held = |holder: &usize| {
            let holds = |((_, deal), pack): &(&(Printed, Deal), &Vec<u8>)| {
                pack.get(place).is_some_and(|card| deal.piles[*holder].contains(card))
            };
            deals.iter().zip(&packs).filter(holds).count()
        };
        let holder = (0..piles.len()).max_by_key(times_held)?;
        if times_held(&holder) * 10 >= deals.len() * 9 {
            places[holder].push(place);
        }
    }
    let dealt: usize = piles.iter().map(Vec::len).sum();
    let is_all_placed = places.iter().map(Vec::len).sum::<usize>() >= dealt.min(packs[0].len());
    let agree = deals.iter().zip(&packs).map(|((_, deal), pack)| comes_from(deal, pack, &places));
    (is_all_placed && is_usual(agree)).then_some(places)
}

/// Each pile's cards, in the order in which they lie in the pack.
fn piles_in_pack(
    deals: &[(Printed, Deal)],
    positions: &Range<usize>,
    places: &[Vec<usize>],
) -> Vec<Vec<u8>> {
    let mut piles = Vec::new();
    for (printed, _) in deals {
        let pack = cards_at(printed, positions);
        for places in places {
            piles.push(places.iter().filter_map(|&place| pack.get(place).copied()).collect());
        }
    }
    piles
}

/// Whether the second pack is the first after one swap, as when a program shows its working.
fn is_one_step(before: &[u8], after: &[u8]) -> bool {
    before.iter().zip(after).filter(|(old, new)| old != new).count() == 2
}
