//! The hands open to a seat, going by the clauses on its single suits.

use itertools::{Itertools, iproduct};

use super::clauses::Condition;
use crate::bridge::Seat;
use crate::bridge::exact::{SuitRule, check_named};
use crate::bridge::expr::{HOLDINGS, Range, Table};
use crate::bridge::hand::{POINT_COUNTS, Shape, holdings, points, shape};
use crate::counting::binomial;
use crate::{CardSet, Error, Suit};

/// Something known of one suit, by its length and then for each number of points that it can hold.
pub(super) type ByLength<T> = [Vec<(usize, T)>; 14];

pub(super) struct Hands {
    /// The cards that every one of them holds.
    pub named: CardSet,
    /// The cards that are named for no seat.
    free: CardSet,
    pub rules: [SuitRule; 4],
    /// Whether a rule allows some holdings of a length and not others.
    pub minds_cards: bool,
}

impl Hands {
    pub fn of_each_seat(condition: &Condition) -> Result<[Hands; 4], Error> {
        let allowed = Seat::ALL.map(|seat| Suit::ALL.map(|suit| allowed(condition, seat, suit)));
        let mut named = [CardSet::EMPTY; 4];
        for (seat, suit) in iproduct!(Seat::ALL, Suit::ALL) {
            let Some(allowed) = &allowed[seat as usize][suit as usize] else { continue };
            let in_all = allowed.iter().positions(|&is_allowed| is_allowed).reduce(|a, b| a & b);
            let in_all = in_all.ok_or_else(|| {
                Error::impossible(format!("no deal fits: {seat} cannot hold such {suit}"))
            })?;
            named[seat as usize] |= CardSet::of_holding(suit, in_all);
            if named[seat as usize].len() > 13 {
                return Err(Error::impossible(format!("{seat} is given more than 13 cards")));
            }
        }
        let free = check_named(named)?;
        let mut allowed = allowed.into_iter().flatten();
        Ok(named.map(|named| {
            let rules = Suit::ALL.map(|suit| rule(suit, allowed.next().flatten(), named, free));
            let minds_cards = Suit::ALL.into_iter().zip(&rules).any(|(suit, rule)| {
                let mut verdicts = [[false; 2]; 14];
                for holding in holdings(suit, named, free).take_while(|_| rule.allowed.is_some()) {
                    verdicts[holding.count_ones() as usize][usize::from(rule.allows(holding))] =
                        true;
                }
                verdicts.contains(&[true; 2])
            });
            Hands { named, free, rules, minds_cards }
        }))
    }

    /// How many hands of a shape hold the named cards, whatever the rules say.
    pub fn with_shape(&self, lengths: Shape) -> u64 {
        let (named, free) = (shape(self.named), shape(self.free));
        let ways = |suit: usize| match lengths[suit].checked_sub(named[suit]) {
            Some(more) => binomial(free[suit].into(), more.into()) as u64,
            None => 0,
        };
        (0..4).map(ways).product()
    }

    /// For each suit, how many holdings are allowed.
    pub fn ways(&self) -> [ByLength<u64>; 4] {
        Suit::ALL.map(|suit| self.gather(suit, |_| 1, |a, b| a + b))
    }

    /// The least and the most that a suit comes to on a scale.
    pub fn ranges(&self, suit: Suit, (_, table): &Table) -> ByLength<Range> {
        self.gather(suit, |holding| Range::exactly(table[holding].into()), Range::span)
    }

    fn gather<T: Copy>(
        &self,
        suit: Suit,
        value: impl Fn(usize) -> T,
        merge: impl Fn(T, T) -> T,
    ) -> ByLength<T> {
        let (rule, mut grid) = (&self.rules[suit as usize], [[None; 11]; 14]);
        for holding in holdings(suit, self.named, self.free).filter(|&holding| rule.allows(holding))
        {
            let cards = CardSet::of_holding(Suit::Spades, holding);
            let slot = &mut grid[usize::from(shape(cards)[0])][points(cards) as usize];
            *slot = Some(slot.map_or(value(holding), |so_far| merge(so_far, value(holding))));
        }
        grid.map(|row| {
            row.into_iter().enumerate().filter_map(|(at, slot)| Some((at, slot?))).collect()
        })
    }
}

/// From the four suits to the hands of one shape, by their points. Suits `join` into a hand,
/// and hands with equal points `merge`.
pub(super) fn by_points<T: Copy>(
    suits: &[ByLength<T>; 4],
    lengths: Shape,
    join: impl Fn(T, T) -> T,
    merge: impl Fn(T, T) -> T,
) -> [Option<T>; POINT_COUNTS] {
    let of_suit = |suit: usize| &suits[suit][usize::from(lengths[suit])];
    let mut so_far = [None; POINT_COUNTS];
    of_suit(0).iter().for_each(|&(points, value)| so_far[points] = Some(value));
    for suit in 1..4 {
        let mut next = [None; POINT_COUNTS];
        for (points, before) in so_far.into_iter().enumerate() {
            let Some(before) = before else { continue };
            for &(more, value) in of_suit(suit) {
                let (slot, both) = (&mut next[points + more], join(before, value));
                *slot = Some(slot.map_or(both, |others| merge(others, both)));
            }
        }
        so_far = next;
    }
    so_far
}

/// For each holding, whether it meets the clauses on one seat's suit, if there are any.
fn allowed(condition: &Condition, seat: Seat, suit: Suit) -> Option<Vec<bool>> {
    let clauses = condition.clauses.iter().copied();
    let clauses =
        clauses.filter(|it| (it.seat(), it.suit()) == (Some(seat), Some(suit))).collect_vec();
    (!clauses.is_empty()).then(|| {
        let (parts, mut values) = (condition.parts_of(&clauses), vec![0; condition.scopes.len()]);
        let is_allowed = |holding| {
            condition.program.run(&parts, &[CardSet::of_holding(suit, holding); 4], &mut values);
            clauses.iter().all(|clause| clause.is_met_by(values[clause.place]))
        };
        (0..HOLDINGS).map(is_allowed).collect()
    })
}

/// Groups the free spot cards: two go together if exchanging them never changes the verdict.
fn rule(suit: Suit, allowed: Option<Vec<bool>>, named: CardSet, free: CardSet) -> SuitRule {
    let Some(allowed) = allowed else { return SuitRule::default() };
    let are_alike = |a: usize, b: usize| {
        let others = free - CardSet::of_holding(suit, a | b);
        holdings(suit, named, others).all(|holding| allowed[holding | a] == allowed[holding | b])
    };
    let mut groups: Vec<usize> = Vec::new();
    for card in (0..9).map(|rank| 1 << rank).filter(|card| free.holding(suit) & card != 0) {
        match groups.iter_mut().find(|group| are_alike(1 << group.ilog2(), card)) {
            Some(group) => *group |= card,
            None => groups.push(card),
        }
    }
    let lines = groups.into_iter().map(|group| CardSet::of_holding(suit, group)).collect();
    SuitRule { allowed: Some(allowed), lines }
}
