//! The hands open to a seat, going by the clauses on its single suits.

use itertools::{Itertools, iproduct};

use super::clauses::Condition;
use crate::bridge::Seat;
use crate::bridge::exact::{SuitRule, check_named};
use crate::bridge::expr::{HOLDINGS, Range, ScaleTable};
use crate::bridge::hand::{POINT_COUNTS, Shape, holdings, points, shape};
use crate::counting::binomial;
use crate::{CardSet, Error, Rank, Suit};

/// One suit holds from 0 to 10 points.
const POINT_COUNTS_IN_A_SUIT: usize = 11;

/// Something known of one suit, by its length and then for each number of points that it can hold.
pub(super) type ByLength<T> = [Vec<(usize, T)>; 14];

/// The hands that one seat may hold.
pub(super) struct Hands {
    /// The cards that every one of them holds.
    pub named: CardSet,
    /// The cards that are named for no seat.
    free: CardSet,
    /// For each suit, the holdings that are allowed.
    pub rules: [SuitRule; 4],
    /// Whether a rule allows some holdings of a length and not others.
    pub minds_cards: bool,
}

impl Hands {
    /// The hands of North, East, South and West.
    pub fn of_each_seat(condition: &Condition) -> Result<[Hands; 4], Error> {
        let allowed = Seat::ALL.map(|seat| Suit::ALL.map(|suit| allowed(condition, seat, suit)));
        let mut named = [CardSet::EMPTY; 4];
        for (seat, suit) in iproduct!(Seat::ALL, Suit::ALL) {
            let Some(allowed) = &allowed[seat as usize][suit as usize] else { continue };
            let holdings = allowed.iter().positions(|&is_allowed| is_allowed);
            let Some(in_every_one) = holdings.reduce(|common, holding| common & holding) else {
                return Err(Error::impossible(format!(
                    "no deal fits: {seat} cannot hold such {suit}"
                )));
            };
            named[seat as usize] |= CardSet::of_holding(suit, in_every_one);
            if named[seat as usize].len() > 13 {
                return Err(Error::impossible(format!("{seat} is given more than 13 cards")));
            }
        }
        let free = check_named(named)?;
        Ok(Seat::ALL.map(|seat| Hands::new(&allowed[seat as usize], named[seat as usize], free)))
    }

    /// One seat's hands, given the holdings allowed in each suit that has a clause.
    fn new(allowed: &[Option<Vec<bool>>; 4], named: CardSet, free: CardSet) -> Hands {
        let mut minds_cards = false;
        let rules = Suit::ALL.map(|suit| {
            let Some(allowed) = &allowed[suit as usize] else { return SuitRule::default() };
            minds_cards |= depends_on_more_than_length(suit, allowed, named, free);
            let mentioned = group_spot_cards(suit, allowed, named, free);
            SuitRule { allowed: Some(allowed.clone()), mentioned }
        });
        Hands { named, free, rules, minds_cards }
    }

    /// How many hands of a shape hold the named cards, whatever the rules say.
    pub fn with_shape(&self, lengths: Shape) -> u64 {
        let named = shape(self.named);
        let free = shape(self.free);
        let mut hands = 1;
        for suit in 0..4 {
            let Some(needed) = lengths[suit].checked_sub(named[suit]) else { return 0 };
            hands *= binomial(free[suit].into(), needed.into()) as u64;
        }
        hands
    }

    /// For each suit, how many holdings are allowed.
    pub fn ways(&self) -> [ByLength<u64>; 4] {
        Suit::ALL.map(|suit| self.tabulate(suit, |_| 1, |so_far, more| so_far + more))
    }

    /// The least and the most that a suit comes to on a scale.
    pub fn ranges(&self, suit: Suit, table: &ScaleTable) -> ByLength<Range> {
        self.tabulate(suit, |holding| Range::exactly(table.numbers[holding].into()), Range::span)
    }

    /// Takes a `value` from each allowed holding of a suit, and lets those of equal length and
    /// points `merge`.
    fn tabulate<T: Copy>(
        &self,
        suit: Suit,
        value: impl Fn(usize) -> T,
        merge: impl Fn(T, T) -> T,
    ) -> ByLength<T> {
        let mut grid = [[None; POINT_COUNTS_IN_A_SUIT]; 14];
        for holding in holdings(suit, self.named, self.free) {
            if self.rules[suit as usize].allows(holding) {
                let cards = CardSet::of_holding(suit, holding);
                let length = usize::from(shape(cards)[suit as usize]);
                merge_into(&mut grid[length][points(cards) as usize], value(holding), &merge);
            }
        }
        grid.map(|row| {
            row.into_iter().enumerate().filter_map(|(points, slot)| Some((points, slot?))).collect()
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
    let mut so_far = [None; POINT_COUNTS];
    for &(points, value) in &suits[0][usize::from(lengths[0])] {
        so_far[points] = Some(value);
    }
    for suit in 1..4 {
        let mut with_suit = [None; POINT_COUNTS];
        for (points, before) in so_far.into_iter().enumerate() {
            let Some(before) = before else { continue };
            for &(more_points, value) in &suits[suit][usize::from(lengths[suit])] {
                merge_into(&mut with_suit[points + more_points], join(before, value), &merge);
            }
        }
        so_far = with_suit;
    }
    so_far
}

/// Puts a value in a slot, merged with any that is there.
fn merge_into<T: Copy>(slot: &mut Option<T>, value: T, merge: impl Fn(T, T) -> T) {
    *slot = match *slot {
        Some(earlier) => Some(merge(earlier, value)),
        None => Some(value),
    };
}

/// For each holding, whether it meets the clauses on one seat's suit, if there are any.
fn allowed(condition: &Condition, seat: Seat, suit: Suit) -> Option<Vec<bool>> {
    let clauses =
        condition.clauses_of(seat).filter(|clause| clause.scope.suit() == Some(suit)).collect_vec();
    if clauses.is_empty() {
        return None;
    }
    let parts = condition.parts_of(&clauses);
    let mut values = vec![0; condition.program.parts.len()];
    let mut allowed = Vec::with_capacity(HOLDINGS);
    for holding in 0..HOLDINGS {
        // The clauses look at only one seat, so it does no harm to give all four these cards.
        let hands = [CardSet::of_holding(suit, holding); 4];
        condition.program.run(&parts, &hands, &mut values);
        allowed.push(clauses.iter().all(|clause| clause.is_met_by(values[clause.place])));
    }
    Some(allowed)
}

/// Whether one holding is allowed and another of the same length is not.
fn depends_on_more_than_length(
    suit: Suit,
    allowed: &[bool],
    named: CardSet,
    free: CardSet,
) -> bool {
    let mut first_verdicts = [None; 14];
    for holding in holdings(suit, named, free) {
        let length = holding.count_ones() as usize;
        let first_verdict = *first_verdicts[length].get_or_insert(allowed[holding]);
        if allowed[holding] != first_verdict {
            return true;
        }
    }
    false
}

/// Groups the free spot cards: two go together if exchanging them never changes the verdict.
fn group_spot_cards(suit: Suit, allowed: &[bool], named: CardSet, free: CardSet) -> Vec<CardSet> {
    // Here a card or a group is a holding, with a bit for each rank.
    let mut groups: Vec<usize> = Vec::new();
    for rank in Rank::Two as usize..=Rank::Ten as usize {
        let card = 1 << rank;
        if free.holding(suit) & card == 0 {
            continue;
        }
        let alike = groups.iter_mut().find(|group| {
            let member = 1 << group.ilog2();
            let others = free - CardSet::of_holding(suit, card | member);
            holdings(suit, named, others).all(|rest| allowed[rest | card] == allowed[rest | member])
        });
        match alike {
            Some(group) => *group |= card,
            None => groups.push(card),
        }
    }
    groups.into_iter().map(|group| CardSet::of_holding(suit, group)).collect()
}
