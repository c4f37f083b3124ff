//! Gathers piles of cards into deals.

use std::mem;

use deck_core::text::plural;
use deck_core::{Card, CardSet, Error, bridge, doudizhu};
use itertools::Itertools;

use super::Unwrapper;
use super::piles::{Pile, SHORTEST_LIST, SMALLEST_HAND, piles};
use super::rules::{Names, Table, is_sorted_in_runs};
use crate::invalid;

/// Makes a deal from its hands and its kitty.
type Build<D> = fn(&[Vec<Card>], &[Card]) -> Result<D, Error>;

/// A deal, and what else its text showed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealt<D> {
    /// The hands.
    pub deal: D,
    /// The shuffled pack, top first, if that was printed.
    pub order: Option<Vec<Card>>,
    /// 0 or 1, if the cards were printed as numbers from there. What a number means cannot be
    /// known, so each stands for the card that far into [`DealReader::pack`].
    pub first_number: Option<u8>,
}

/// A deal of named cards, in no known order.
impl<D> From<D> for Dealt<D> {
    fn from(deal: D) -> Dealt<D> {
        Dealt { deal, order: None, first_number: None }
    }
}

impl<D> Dealt<D> {
    /// Checks that the cards were written as those of an earlier deal with this `first_number`.
    ///
    /// # Errors
    /// If one has numbers and the other has not, or they count from different numbers.
    pub fn check_written_as(&self, first_number: Option<u8>) -> Result<(), Error> {
        if self.first_number == first_number {
            return Ok(());
        }
        let form = |first: Option<u8>| {
            first.map_or("named cards".into(), |first| format!("numbers from {first}"))
        };
        let (this, earlier) = (form(self.first_number), form(first_number));
        Err(invalid(format!("a deal of {this} follows deals of {earlier}: check them apart")))
    }
}

/// Reads deals as hands or as whole packs, of cards or of numbers.
///
/// Hands come one to a line or several, with any labels. A line with the whole pack is dealt
/// out, unless it is the sorted hands one after another, or the hands follow it. A new pack that
/// is shown before the shuffled one is passed over, and so is the landlord's hand shown again.
#[derive(Clone, Debug)]
pub struct DealReader<D> {
    /// The tables that the game is played at. The first hand decides.
    tables: &'static [Table],
    build: Build<D>,
    by_number: Vec<Card>,
    by_index: Vec<Card>,
    lines: Unwrapper,
    hands: Vec<Pile>,
    kitty: Option<Pile>,
    /// A whole pack, whose hands may follow, and whether it is still in a new pack's order.
    waiting: Option<(Dealt<D>, bool)>,
    /// The last deal's hands and then its kitty, if it had no landlord.
    last: Vec<Pile>,
}

impl DealReader<doudizhu::Deal> {
    /// For three players or four. A whole pack is for three, and is dealt in turn.
    pub fn doudizhu() -> Self {
        const TABLES: [Table; 2] = [
            Table { players: 3, hand: 17, kitty: 3, decks: 1, deals_in_turn: true },
            Table { players: 4, hand: 25, kitty: 8, decks: 2, deals_in_turn: true },
        ];
        DealReader::new(&TABLES, &doudizhu::ORDER, doudizhu::Deal::new)
    }
}

impl DealReader<bridge::Deal> {
    /// The hands are North's, East's, South's and West's. A whole pack is dealt 13 at a time.
    pub fn bridge() -> Self {
        const TABLE: Table =
            Table { players: 4, hand: 13, kitty: 0, decks: 1, deals_in_turn: false };
        DealReader::new(&[TABLE], &CardSet::STANDARD.iter().collect_vec(), |hands, _| {
            bridge::Deal::new([0, 1, 2, 3].map(|seat| hands[seat].iter().copied().collect()))
        })
    }
}

impl<D> DealReader<D> {
    fn new(tables: &'static [Table], pack: &[Card], build: Build<D>) -> Self {
        let (by_number, by_index) =
            (pack.to_vec(), pack.iter().copied().collect::<CardSet>().iter().collect());
        let (lines, hands, last) = Default::default();
        DealReader {
            tables,
            build,
            by_number,
            by_index,
            lines,
            hands,
            kitty: None,
            waiting: None,
            last,
        }
    }

    /// The cards that numbers stand for, from the first number up.
    pub fn pack(&self) -> &[Card] {
        &self.by_number
    }

    /// Reads a line, and gives the deal that it completes.
    ///
    /// # Errors
    /// If a pile has the wrong size, a card is missing or repeated, or a line has two deals.
    pub fn read_line(&mut self, line: &str) -> Result<Option<Dealt<D>>, Error> {
        let mut dealt = None;
        for pile in self.lines.with(line, piles).unwrap_or_default() {
            if let Some(next) = self.take(pile)?
                && dealt.replace(next).is_some()
            {
                return Err(invalid("a line has several deals: expected a line break after each"));
            }
        }
        Ok(dealt)
    }

    /// Ends the text, and gives a last deal that was waiting.
    ///
    /// # Errors
    /// If the text ends in the middle of a deal.
    pub fn finish(&mut self) -> Result<Option<Dealt<D>>, Error> {
        let dealt = self.read_line("]")?;
        if !self.hands.is_empty() {
            return Err(self.unfinished());
        }
        Ok(dealt.or(self.waiting.take().map(|(dealt, _)| dealt)))
    }

    fn take(&mut self, mut pile: Pile) -> Result<Option<Dealt<D>>, Error> {
        let size = pile.items.len();
        let first = self.hands.first().map_or(size, |hand| hand.items.len());
        let fits = |table: &&Table| table.is_hand(first) || table.kitty == first;
        let nearest = self.tables.iter().min_by_key(|table| first.abs_diff(table.hand));
        let table = *self.tables.iter().find(fits).or(nearest).unwrap_or(&self.tables[0]);
        let (cards, lacks_kitty) = (self.tables[0].cards(), self.hands.len() == table.players);
        let is_whole = |size| table.is_hand(size) || size == cards || size == table.kitty;
        if pile.is_numbers
            && pile.follows_word
            && !is_whole(size)
            && is_whole(size - 1)
            && size > SMALLEST_HAND
        {
            pile.items.remove(0);
        }
        // A few numbers may be anything, such as a date. Among hands of cards, so may many.
        let among_cards = self.hands.first().is_some_and(|hand| !hand.is_numbers);
        let is_noise = pile.is_numbers && (among_cards || size < SHORTEST_LIST && !lacks_kitty);
        match pile.items.len() {
            size if size == table.kitty && !(pile.is_numbers && among_cards) => {
                self.kitty = Some(pile)
            }
            _ if is_noise || self.is_landlord_again(&pile) => return Ok(None),
            size if size == cards && self.hands.is_empty() => return self.take_pack(&pile),
            size if table.is_hand(size) && !lacks_kitty => self.hands.push(pile),
            size if is_whole(size) => return Err(self.unfinished()),
            size if size > 2 * self.tables[0].hand && size > table.hand + table.kitty => {
                return Err(self.tables[0].wrong_size(&pile));
            }
            _ => return Err(table.wrong_size(&pile)),
        }
        if self.hands.len() < table.players || table.kitty > 0 && self.kitty.is_none() {
            return Ok(None);
        }
        let is_guess = self.kitty.as_ref().is_some_and(|kitty| kitty.is_numbers && !lacks_kitty);
        if is_guess && self.deal(table).is_err() {
            // Those numbers before the hands were no kitty, so it is still to come.
            self.kitty = None;
            return Ok(None);
        }
        let mut dealt = self.deal(table)?;
        self.last = mem::take(&mut self.hands);
        self.last.extend(self.kitty.take());
        let pack = self.waiting.take().filter(|(_, is_new)| !is_new).map(|(pack, _)| pack);
        dealt.order =
            pack.and_then(|pack| pack.order.filter(|_| pack.first_number == dealt.first_number));
        Ok(Some(dealt))
    }

    fn is_landlord_again(&mut self, pile: &Pile) -> bool {
        let Some((kitty, hands)) = self.last.split_last() else { return false };
        let is_it = |hand: &Pile| {
            hand.items.len() + kitty.items.len() == pile.items.len()
                && hand.items.iter().chain(&kitty.items).sorted().eq(pile.items.iter().sorted())
        };
        self.hands.is_empty() && hands.iter().any(is_it)
    }

    fn unfinished(&self) -> Error {
        let table = self.tables.iter().find(|table| table.is_hand(self.hands[0].items.len()));
        let Table { players, kitty, .. } = *table.unwrap_or(&self.tables[0]);
        let lacks_kitty = if kitty > 0 && self.kitty.is_none() { " and no kitty" } else { "" };
        let kitty = if kitty > 0 { format!(" and a kitty of {kitty}") } else { String::new() };
        let hands = plural(self.hands.len(), "hand");
        invalid(format!("a deal has {hands}{lacks_kitty}: expected {players} hands{kitty}"))
    }

    fn names<'a>(
        &self,
        piles: impl IntoIterator<Item = &'a Pile> + Clone,
    ) -> Result<Names<'_>, Error> {
        match piles.clone().into_iter().map(|pile| pile.is_numbers).all_equal_value() {
            Ok(false) => Ok(Names { pack: &self.by_index, first_number: None }),
            Ok(true) => {
                let has =
                    |number| piles.clone().into_iter().any(|pile| pile.items.contains(&number));
                let from_one = !has(0) && has(self.by_number.len() as u32);
                Ok(Names { pack: &self.by_number, first_number: Some(from_one.into()) })
            }
            Err(_) => Err(invalid("a deal has both cards and numbers: expected one or the other")),
        }
    }

    fn deal(&self, table: Table) -> Result<Dealt<D>, Error> {
        let names = self.names(self.hands.iter().chain(&self.kitty))?;
        // The landlord's hand has the kitty in it already.
        let sizes: usize = self.hands.iter().map(|hand| hand.items.len()).sum();
        let piles = self.hands.iter().chain(self.kitty.iter().filter(|_| sizes < table.cards()));
        if sizes <= table.cards() {
            names.check_whole(piles.flat_map(|pile| pile.items.iter().copied()), table.decks)?;
        }
        let hands: Vec<_> = self.hands.iter().map(|hand| names.cards(&hand.items)).try_collect()?;
        let kitty = names.cards(self.kitty.as_ref().map_or(&[], |kitty| &kitty.items))?;
        Ok(Dealt {
            deal: (self.build)(&hands, &kitty)?,
            order: None,
            first_number: names.first_number,
        })
    }

    fn take_pack(&mut self, pile: &Pile) -> Result<Option<Dealt<D>>, Error> {
        let (table, names) = (self.tables[0], self.names([pile])?);
        names.check_whole(pile.items.iter().copied(), 1)?;
        let (cards, first_number) = (names.cards(&pile.items)?, names.first_number);
        let first = u32::from(first_number.unwrap_or(0));
        let places = pile.items.iter().map(|item| (item - first) as usize).collect_vec();
        let (is_sorted, is_new) =
            (is_sorted_in_runs(&places, table.hand), is_sorted_in_runs(&places, places.len()));

        let (dealt, kitty) = cards.split_at(cards.len() - table.kitty);
        let in_turn = |seat| dealt.iter().skip(seat).step_by(table.players).copied().collect();
        let hands: Vec<Vec<Card>> = match table.deals_in_turn && !is_sorted {
            true => (0..table.players).map(in_turn).collect(),
            false => dealt.chunks(table.hand).map(Vec::from).collect(),
        };
        let deal = (self.build)(&hands, kitty)?;
        let dealt = Dealt { deal, order: (!is_sorted).then_some(cards), first_number };
        let before = self.waiting.replace((dealt, is_new));
        Ok(before.filter(|(_, was_new)| !was_new || is_new).map(|(dealt, _)| dealt))
    }
}
