//! Tests anyone's deals for bias.

use itertools::{Itertools, iproduct, repeat_n};

use super::table::{ORDER, Table, rank_at, strength};
use super::{Bombs, Deal};
use crate::counting::binomial;
use crate::fairness::{
    Bound, CardEvent, DealShape, Family, Findings, Histogram, Meaning, PackCheck, Share, coin,
};
use crate::{Card, Error, Rng};

/// The thirteen usual ranks, and each joker as one more.
const RANKS: usize = 15;

/// Something about a player's hand as it was dealt, without the kitty. Players count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandEvent {
    /// It has four or more of a rank.
    Bomb(usize),
    /// It has every joker.
    Rocket(usize),
    /// It has so many different ranks.
    Ranks(usize, Bound),
}

/// The battery of tests for deals. [`fairness`](crate::fairness) has an example.
///
/// In its events the kitty is the holder after the last player.
#[derive(Debug)]
pub struct Check {
    table: Table,
    cards: PackCheck,
    hands: HandCheck,
    knows_ranks: bool,
    /// Whether every pack so far has ended with a sorted kitty.
    kitties_are_sorted: bool,
    coin: Rng,
}

impl Check {
    /// A check with no deals yet.
    ///
    /// # Errors
    /// If there are not three or four `players`.
    pub fn new(players: usize) -> Result<Check, Error> {
        let table = Table::new(players)?;
        let sizes = repeat_n(table.hand_size(), players).chain([table.kitty_size()]).collect_vec();
        let shape = DealShape::new(&[table.decks(); 54], Meaning::Cards(ORDER.into()), &sizes, 0)?;
        Ok(Check {
            table,
            cards: PackCheck::with_optional_orders(shape),
            hands: HandCheck::new(players)?,
            knows_ranks: true,
            kitties_are_sorted: true,
            coin: coin(),
        })
    }

    /// Leaves out the test of bombs, for cards that only stand for numbers.
    pub fn of_numbers(self) -> Check {
        Check { knows_ranks: false, ..self }
    }

    /// Adds the next deal's hands. Who is landlord makes no difference.
    ///
    /// # Errors
    /// If the deal is for another number of players.
    pub fn add(&mut self, deal: &Deal) -> Result<(), Error> {
        let players = self.table.players;
        if deal.players() != players {
            let given = deal.players();
            return Err(Error::invalid(format!(
                "a deal for {given} players follows deals for {players}"
            )));
        }
        let as_dealt = Deal { landlord: None, ..deal.clone() };
        let cards = as_dealt.hands().flatten().chain(deal.kitty()).collect_vec();
        self.hands.add(cards.iter().copied());
        self.cards.add(&places(&cards), &[])?;
        Ok(())
    }

    /// Adds the order of the next shuffled pack, top first, where that is known as well.
    ///
    /// # Errors
    /// If it is not each of the 54 cards once, or the game has two decks.
    pub fn add_order(&mut self, order: &[Card]) -> Result<(), Error> {
        if order.len() != ORDER.len() || self.table.decks() > 1 {
            return Err(Error::invalid("an order must have each card of a single pack once"));
        }
        let mut order = order.to_vec();
        if self.kitties_are_sorted {
            // A kitty that is sorted for show has no order. Mixing it does a fair one no harm.
            let kitty = &mut order[self.table.dealt()..];
            self.kitties_are_sorted = is_sorted(kitty, strength) || is_sorted(kitty, Card::index);
            self.coin.shuffle(kitty);
        }
        self.cards.add_order(&places(&order))
    }

    /// What the deals so far show.
    pub fn findings(&self) -> Findings<CardEvent<HandEvent>> {
        let findings = if self.knows_ranks {
            self.cards.findings(self.hands.tests())
        } else {
            Findings { not_run: vec!["bombs"], ..self.cards.findings(Vec::new()) }
        };
        findings.map_events(|event| event.with_cards(&ORDER))
    }
}

/// Where each of the `cards` is in [`ORDER`], which has the four suits of each rank together.
fn places(cards: &[Card]) -> Vec<u8> {
    let mut places = Vec::with_capacity(cards.len());
    for &card in cards {
        let place = card.suit().map_or(card.index(), |suit| 4 * strength(card) + suit as usize);
        places.push(place as u8);
    }
    places
}

/// Whether the cards rise, or fall, by this `key`.
fn is_sorted(cards: &[Card], key: fn(Card) -> usize) -> bool {
    let keys = cards.iter().copied().map(key);
    keys.clone().is_sorted() || keys.rev().is_sorted()
}

/// The tests that are about Dou Dizhu's own hands, to be joined to those of a [`PackCheck`].
#[derive(Debug)]
pub struct HandCheck {
    table: Table,
    /// The rank of each card, by its index.
    ranks: [u8; 54],
    hands: Vec<HandTally>,
    deals: u64,
}

#[derive(Clone, Debug, Default)]
struct HandTally {
    bombs: u64,
    rockets: u64,
    ranks: Histogram,
}

impl HandCheck {
    /// A check with no deals yet.
    ///
    /// # Errors
    /// If there are not three or four `players`.
    pub fn new(players: usize) -> Result<HandCheck, Error> {
        Ok(HandCheck {
            table: Table::new(players)?,
            ranks: std::array::from_fn(|index| strength(Card::from_index(index)) as u8),
            hands: vec![HandTally::default(); players],
            deals: 0,
        })
    }

    /// Adds the next deal, as the cards of one player after another, without the kitty.
    pub fn add(&mut self, mut cards: impl Iterator<Item = Card>) {
        for tally in &mut self.hands {
            let mut held = [0u8; RANKS];
            for card in cards.by_ref().take(self.table.hand_size()) {
                held[usize::from(self.ranks[card.index()])] += 1;
            }
            let jokers = usize::from(held[RANKS - 2] + held[RANKS - 1]);
            tally.bombs += u64::from(held.iter().any(|&copies| copies >= 4));
            tally.rockets += u64::from(jokers == 2 * self.table.decks());
            tally.ranks.add(held.iter().filter(|&&copies| copies > 0).count());
        }
        self.deals += 1;
    }

    /// The test of bombs, rockets and different ranks.
    pub fn tests(&self) -> Vec<Family<HandEvent>> {
        let chances = Bombs::chances(self.table.players, false).expect("the table is a real one");
        let rank_chances = different_ranks(self.table);
        let mut shares = Vec::new();
        for (seat, tally) in self.hands.iter().enumerate() {
            let deals = self.deals;
            shares.push(Share::new(HandEvent::Bomb(seat), tally.bombs, deals, chances.bomb));
            shares.push(Share::new(HandEvent::Rocket(seat), tally.rockets, deals, chances.rocket));
            shares.extend(tally.ranks.tails(&rank_chances, |count| HandEvent::Ranks(seat, count)));
        }
        vec![Family::new("bombs", shares)]
    }
}

/// The chance of each number of different ranks in a hand.
fn different_ranks(table: Table) -> Vec<f64> {
    let size = table.hand_size();
    // ways[cards][ranks] counts the hands that can be made from the ranks so far.
    let mut ways = vec![[0; RANKS + 1]; size + 1];
    ways[0][0] = 1;
    for (suits, _) in (0..ORDER.len()).map(rank_at).dedup_with_count() {
        let copies = suits * table.decks();
        for (cards, ranks) in iproduct!((1..=size).rev(), 1..=RANKS) {
            for held in 1..=copies.min(cards) {
                ways[cards][ranks] += ways[cards - held][ranks - 1] * binomial(copies, held);
            }
        }
    }
    ways[size].iter().map(|&ways| ways as f64 / binomial(table.cards(), size) as f64).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::{Dealer, Landlord};
    use crate::fairness::trials::{self, Dealing, Source};

    /// The findings for so many deals from a source.
    fn findings(
        mut source: Source,
        dealing: Dealing,
        deals: u64,
    ) -> Findings<CardEvent<HandEvent>> {
        let mut check = Check::new(3).unwrap();
        for _ in 0..deals {
            let order = source().into_iter().map(|card| ORDER[card]).collect_vec();
            let hands = dealing.hands(&order[..51], 3);
            check.add(&Deal::new(&hands, &order[51..]).unwrap()).unwrap();
            if dealing == Dealing::Shown {
                check.add_order(&order).unwrap();
            }
        }
        check.findings()
    }

    #[test]
    fn each_mistake_is_caught() {
        trials::assert_shuffles_are_caught(54, &Dealing::ALL, findings);
        let with_room = || trials::to_anyone_with_room(&[17, 17, 17, 3], 1);
        trials::assert_caught("anyone with room", |deals| {
            findings(with_room(), Dealing::InBlocks, deals)
        });
    }

    #[test]
    fn a_fair_shuffle_is_not_accused() {
        trials::assert_calibrated(|seed, deals| {
            findings(trials::fair(54, seed), Dealing::Shown, deals)
        });
    }

    #[test]
    fn a_sorted_kitty_is_not_taken_for_bias() {
        let mut fair = trials::fair(54, 1);
        let sorting = move || {
            let mut pack = fair();
            pack[51..].sort();
            pack
        };
        assert!(findings(Box::new(sorting), Dealing::Shown, 2000).p_value() > 0.01);
    }

    #[test]
    fn twin_cards_and_a_landlord_are_not_taken_for_bias() {
        let dealer = Dealer::new(4, Some(Landlord::FaceUp), &[]).unwrap();
        let findings = |seed: u64, deals: u64, seeds: u64| {
            let mut check = Check::new(4).unwrap();
            for number in 0..deals {
                let deal = dealer.deal(&mut crate::Seed::from(seed).rng(number % seeds)).unwrap();
                // Read back from its hands, a deal has forgotten which twin was which.
                let hands = deal.hands().map(Vec::from_iter).collect_vec();
                check.add(&Deal::new(&hands, &deal.kitty().collect_vec()).unwrap()).unwrap();
            }
            check.findings()
        };
        trials::assert_calibrated(|seed, deals| findings(seed, deals, deals));
        assert_eq!(findings(1, 24, 23).strongest().unwrap().name, "repeats");
    }

    #[test]
    fn what_is_not_a_pack_or_is_for_another_table_is_refused() {
        let mut check = Check::new(3).unwrap();
        assert!(check.add_order(&ORDER[1..]).is_err() && check.add_order(&[ORDER[0]; 54]).is_err());
        let deal = Dealer::new(4, None, &[]).unwrap().deal(&mut coin()).unwrap();
        assert!(check.add(&deal).is_err() && !check.findings().is_biased());
    }
}
