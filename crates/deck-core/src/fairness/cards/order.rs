//! The order of the cards: against a new pack, and against the pack before.
//!
//! A program that shuffles the same pack again and again soon mixes it, however badly it
//! shuffles. Its mistake shows only in the step from one order to the next, and for a fair
//! source those steps are independent fair shuffles too.

use itertools::Itertools;

use super::event::{CardEvent, CardIdentity, Shares};
use crate::fairness::classic::Counted;
use crate::fairness::histogram::Histogram;
use crate::fairness::pair_tally::{PairTally, Relation};
use crate::fairness::shape::MOST_CARDS;
use crate::fairness::share::Share;
use crate::fairness::table::Table;

#[derive(Clone, Debug)]
pub(super) struct Orders {
    pub from_new: Shuffles,
    /// Here a card's number is its position in the deal before.
    pub from_last: Shuffles,
    /// Each card's position in the deal before. It is empty until there is one.
    last_positions: Vec<u8>,
}

impl Orders {
    /// For orders that list so many of the `cards`.
    pub fn new(cards: usize, listed: usize) -> Orders {
        Orders {
            from_new: Shuffles::new(cards, listed),
            from_last: Shuffles::new(cards, listed),
            last_positions: Vec::new(),
        }
    }

    pub fn add(&mut self, order: &[u8]) {
        if !self.last_positions.is_empty() {
            let mut step = [0; MOST_CARDS];
            for (was_at, &card) in step.iter_mut().zip(order) {
                *was_at = self.last_positions[usize::from(card)];
            }
            self.from_last.add(&step[..order.len()]);
        }
        self.from_new.add(order);

        self.last_positions.clone_from(&self.from_new.latest_positions);
        if order.len() < self.last_positions.len() {
            // The cards that were not listed need numbers too, and any fixed rule is fair.
            let unlisted =
                self.last_positions.iter_mut().filter(|at| usize::from(**at) == order.len());
            for (position, number) in unlisted.zip(order.len()..) {
                *position = number as u8;
            }
        }
    }
}

/// Tallies of some orders, each of which lists the same number of the cards.
#[derive(Clone, Debug)]
pub(super) struct Shuffles {
    pub count: u64,
    cards: usize,
    listed: usize,
    /// For each card in turn, how often it was at each position.
    at: Vec<u64>,
    /// For each card in turn, how often it came just before each other one.
    on_top_of: Vec<u64>,
    above: PairTally,
    rising: Histogram,
    odd: u64,
    /// Where each card is in the latest order. Those that it does not list are just past its end.
    latest_positions: Vec<u8>,
}

impl Shuffles {
    fn new(cards: usize, listed: usize) -> Shuffles {
        Shuffles {
            count: 0,
            cards,
            listed,
            at: vec![0; cards * listed],
            on_top_of: vec![0; cards * cards],
            above: PairTally::new(cards, Relation::InOrder),
            rising: Histogram::default(),
            odd: 0,
            latest_positions: vec![0; cards],
        }
    }

    fn add(&mut self, order: &[u8]) {
        let positions = &mut self.latest_positions;
        positions.fill(self.listed as u8);
        for (position, &card) in order.iter().enumerate() {
            positions[usize::from(card)] = position as u8;
            self.at[usize::from(card) * self.listed + position] += 1;
        }
        for pair in order.windows(2) {
            self.on_top_of[usize::from(pair[0]) * self.cards + usize::from(pair[1])] += 1;
        }
        self.above.add(positions.iter().copied());
        if self.listed == self.cards {
            self.rising.add(1 + positions.windows(2).filter(|pair| pair[0] > pair[1]).count());
            self.odd += swaps_to_sort(order, positions) % 2;
        }
        self.count += 1;
    }

    /// A row for each card, which events call by these `identities`.
    pub fn positions<HandEvent>(
        &self,
        identities: &[CardIdentity<usize>],
    ) -> Vec<Shares<HandEvent>> {
        let chance = 1.0 / self.cards as f64;
        let mut rows = Vec::new();
        for (card, &identity) in identities.iter().enumerate() {
            let mut row = Vec::new();
            for position in 0..self.listed {
                let hits = self.at[card * self.listed + position];
                row.push(Share::new(CardEvent::At(identity, position), hits, self.count, chance));
            }
            rows.push(row);
        }
        rows
    }

    /// The events that are about which card comes before which.
    pub fn order<HandEvent>(&self, identities: &[CardIdentity<usize>]) -> Shares<HandEvent> {
        let mut shares = Vec::new();
        if self.count == 0 {
            return shares;
        }
        if self.listed == self.cards {
            let since_last = matches!(identities[0], CardIdentity::WasAt(_));
            let chances = rising_sequences(self.cards);
            shares.extend(
                self.rising
                    .tails(&chances, |sequences| CardEvent::Rising { since_last, sequences }),
            );
            shares.push(Share::new(CardEvent::Odd { since_last }, self.odd, self.count, 0.5));
        }

        let pairs = (self.cards * (self.cards - 1)) as f64;
        let unlisted = self.cards - self.listed;
        // Of two cards that are both unlisted, neither is above the other.
        let above_chance = (1.0 - (unlisted * unlisted.saturating_sub(1)) as f64 / pairs) / 2.0;
        let on_top_chance = (self.listed - 1) as f64 / pairs;
        let above = self.above.counts();
        for [lower, higher] in (0..self.cards).array_combinations() {
            let event = CardEvent::Above(identities[lower], identities[higher]);
            shares.push(Share::new(event, above[higher][lower], self.count, above_chance));
            for [first, second] in [[lower, higher], [higher, lower]] {
                let event = CardEvent::OnTopOf(identities[first], identities[second]);
                let hits = self.on_top_of[first * self.cards + second];
                shares.push(Share::new(event, hits, self.count, on_top_chance));
            }
        }
        shares
    }

    /// How often each card was at each position, with one more column if it can be unlisted.
    pub fn counted(&self) -> Counted {
        let places: Vec<_> = (0..self.cards).map(|position| position.min(self.listed)).collect();
        let fair =
            Table::new(self.cards, self.cards, |_, _| 1.0 / self.cards as f64).merged(&places);
        let rates = Table::new(self.cards, fair.columns(), |card, place| {
            let counts = &self.at[card * self.listed..][..self.listed];
            let hits = match counts.get(place) {
                Some(&hits) => hits,
                None => self.count - counts.iter().sum::<u64>(),
            };
            hits as f64 / self.count as f64
        });
        Counted { rates, fair, trials: self.count }
    }
}

/// How many swaps put each card in turn at the position of its own number.
fn swaps_to_sort(order: &[u8], positions: &[u8]) -> u64 {
    let mut card_at = [0; MOST_CARDS];
    let mut position_of = [0; MOST_CARDS];
    card_at[..order.len()].copy_from_slice(order);
    position_of[..order.len()].copy_from_slice(positions);

    let mut swaps = 0;
    for card in 0..order.len() {
        // The card that is in the way goes to where this one was. This one is not looked at again.
        let vacated = position_of[card];
        let displaced = card_at[card];
        card_at[usize::from(vacated)] = displaced;
        position_of[usize::from(displaced)] = vacated;
        swaps += u64::from(usize::from(vacated) != card);
    }
    swaps
}

/// The chance of each number of rising sequences: the Eulerian numbers, over all orders.
fn rising_sequences(cards: usize) -> Vec<f64> {
    let mut chances = vec![0.0; cards + 1];
    chances[1] = 1.0;
    for size in 2..=cards {
        for count in (1..=size).rev() {
            // One more card has so many places that keep the count, and so many that add one to it.
            let keeping = count as f64;
            let adding = (size - count + 1) as f64;
            chances[count] = (keeping * chances[count] + adding * chances[count - 1]) / size as f64;
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fairness::trials::assert_exact;

    #[test]
    fn over_every_order_each_event_has_just_its_chance() {
        let identities = (0..6).map(CardIdentity::WasAt).collect_vec();
        for listed in [1, 3, 5, 6] {
            let mut shuffles = Shuffles::new(6, listed);
            for order in (0..6).permutations(listed) {
                shuffles.add(&order);
            }
            assert_exact(&shuffles.positions::<()>(&identities).concat());
            assert_exact(&shuffles.order::<()>(&identities));
        }
    }
}
