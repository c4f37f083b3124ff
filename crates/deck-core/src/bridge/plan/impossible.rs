//! Two quick proofs that a condition cannot be met, where counting sees no clash and drawing
//! again would take millions of tries to give up.
//!
//! Three seats cannot each hold one of two aces, which shows when those cards are tried at every
//! seat. North cannot hold 7 controls while South holds 6, which shows when the deck's 12 are
//! shared out in every way.

use itertools::{Itertools, iproduct};

use super::clauses::Condition;
use crate::bridge::expr::{Part, Range};
use crate::bridge::shuffle::gather;
use crate::bridge::{Scale, Seat, in_order};
use crate::{Card, CardSet, Error, Rank, Suit};

/// If a tally looks at no more cards than this, each of them is tried at every seat.
const MOST_CARDS_TRIED: usize = 4;
/// A tally that looks at no more than this has its range narrowed by where those cards lie.
const MOST_CARDS_FOLLOWED: usize = 12;
/// The parts that a search may work out before it stops with nothing proved.
const MOST_WORK: usize = 2_000_000;

/// A tally that is a sum over cards.
struct Sum {
    place: usize,
    seat: Seat,
    scale: Scale,
    only_suit: Option<Suit>,
    /// The cards that count, each with its value.
    values: Vec<(Card, i64)>,
    /// What it may come to before any card is placed.
    widest: Range,
}

impl Sum {
    /// All that a condition has.
    fn all(condition: &Condition) -> Vec<Sum> {
        let mut sums = Vec::new();
        for (place, &part) in condition.program.parts.iter().enumerate() {
            let Part::Tally(seat, table, only_suit) = part else { continue };
            let scale = condition.program.tables[table].scale;
            let Some(by_rank) = scale.per_card() else { continue };
            let mut values = Vec::new();
            for (suit, rank) in iproduct!(Suit::ALL, Rank::ALL) {
                let value = i64::from(by_rank[rank as usize]);
                if value != 0 && only_suit.is_none_or(|only| only == suit) {
                    values.push((Card::new(rank, suit), value));
                }
            }
            let mut sum = Sum { place, seat, scale, only_suit, values, widest: Range::ANY };
            sum.widest = sum.range(CardSet::EMPTY, CardSet::EMPTY);
            sums.push(sum);
        }
        sums
    }

    /// What is counted, whichever seat it is counted for.
    fn subject(&self) -> (Scale, Option<Suit>) {
        (self.scale, self.only_suit)
    }

    /// The cards that count.
    fn cards(&self) -> CardSet {
        self.values.iter().map(|&(card, _)| card).collect()
    }

    /// What the whole deck comes to.
    fn total(&self) -> i64 {
        self.values.iter().map(|(_, value)| value).sum()
    }

    /// Whether no hand has more of this than of `other`, as with aces and controls.
    fn is_within(&self, other: &Sum) -> bool {
        let own_values = self.scale.per_card().unwrap_or_default();
        let other_values = other.scale.per_card().unwrap_or_default();
        let no_card_is_worth_more = (0..13).all(|rank| own_values[rank] <= other_values[rank]);
        let other_suits_only_add = other.only_suit.is_none() && other.widest.low == 0;
        no_card_is_worth_more && (self.only_suit == other.only_suit || other_suits_only_add)
    }

    /// What it may come to when the seat holds some cards, and the others hold the rest of `placed`.
    fn range(&self, held: CardSet, placed: CardSet) -> Range {
        let mut range = Range::exactly(0);
        for &(card, value) in &self.values {
            if held.contains(card) {
                range.low += value;
                range.high += value;
            } else if !placed.contains(card) {
                range.low += value.min(0);
                range.high += value.max(0);
            }
        }
        range
    }
}

/// Tries the cards of the smallest tallies at every seat.
pub(super) fn check_few_cards(condition: &Condition) -> Result<(), Error> {
    let sums = Sum::all(condition);
    let mut tried = CardSet::EMPTY;
    for sum in &sums {
        if sum.values.len() <= MOST_CARDS_TRIED {
            tried |= sum.cards();
        }
    }
    let followed = sums
        .iter()
        .filter(|sum| sum.values.len() <= MOST_CARDS_FOLLOWED && !(sum.cards() & tried).is_empty());
    if Search::new(condition, followed.collect()).may_place(tried, [CardSet::EMPTY; 4]) {
        return Ok(());
    }
    if tried.is_empty() {
        return Err(Error::impossible("no deal fits: the condition is always false"));
    }
    let cards = in_order(tried).join(" ");
    Err(Error::impossible(format!("no deal fits: these cards cannot lie as asked: {cards}")))
}

/// Shares out each count in turn, if it bounds what is asked of more than one seat.
pub(super) fn check_shares(condition: &Condition) -> Result<(), Error> {
    let all = Sum::all(condition);
    for count in all.iter().unique_by(|sum| sum.subject()) {
        let bounded = all.iter().filter(|sum| sum.is_within(count)).collect_vec();
        if bounded.iter().map(|sum| sum.seat).all_equal() {
            continue;
        }
        if !Search::new(condition, bounded).may_share(count, [count.widest; 4]) {
            return Err(cannot_share(count));
        }
    }
    Ok(())
}

fn cannot_share(count: &Sum) -> Error {
    let total = count.total();
    let what = match count.scale {
        Scale::LENGTH => "cards",
        Scale::HCP => "points",
        Scale::CONTROLS => "controls",
        _ => "of one of the counts",
    };
    let within = count.only_suit.map(|suit| format!(" in {suit}")).unwrap_or_default();
    Error::impossible(format!(
        "no deal fits: the deck has {total} {what}{within}, which the hands cannot share as asked"
    ))
}

/// A depth-first search for values of some sums with which the condition may be met. Its `false`
/// is a proof that there are none, and its `true` proves nothing.
struct Search<'a> {
    condition: &'a Condition,
    sums: Vec<&'a Sum>,
    /// The places of all the parts, in order.
    every_part: Vec<usize>,
    ranges: Vec<Range>,
    /// How many parts have been worked out so far.
    work: usize,
}

impl<'a> Search<'a> {
    fn new(condition: &'a Condition, sums: Vec<&'a Sum>) -> Search<'a> {
        let parts = condition.program.parts.len();
        Search {
            condition,
            sums,
            every_part: (0..parts).collect(),
            ranges: vec![Range::ANY; parts],
            work: 0,
        }
    }

    /// Whether every clause may be met when the sums have such ranges.
    fn may_be_met(&mut self, range_of: impl Fn(&Sum) -> Range) -> bool {
        for sum in &self.sums {
            self.ranges[sum.place] = range_of(sum);
        }
        self.condition.program.run_ranges(&self.every_part, &mut self.ranges);
        self.work += self.every_part.len();
        self.condition.clauses.iter().all(|clause| clause.may_be_met(&self.ranges))
    }

    /// Gives out the cards that are left, until there are none or the condition must fail.
    fn may_place(&mut self, mut left: CardSet, hands: [CardSet; 4]) -> bool {
        let placed = gather(&hands);
        if !self.may_be_met(|sum| sum.range(hands[sum.seat as usize], placed)) {
            return false;
        }
        if self.work >= MOST_WORK {
            return true;
        }
        let Some(card) = left.iter().next_back() else { return true };
        left.remove(card);
        for seat in 0..4 {
            let mut with_card = hands;
            with_card[seat].insert(card);
            if self.may_place(left, with_card) {
                return true;
            }
        }
        false
    }

    /// Halves the seats' shares of a count until they are exact, or the condition or the total
    /// must fail.
    fn may_share(&mut self, count: &Sum, shares: [Range; 4]) -> bool {
        let least: i64 = shares.iter().map(|share| share.low).sum();
        let most: i64 = shares.iter().map(|share| share.high).sum();
        if !(least..=most).contains(&count.total()) {
            return false;
        }
        if !self.may_be_met(|sum| range_given_share(sum, count, shares[sum.seat as usize])) {
            return false;
        }
        let seats = self.sums.iter().map(|sum| sum.seat as usize);
        let Some(widest) = seats.max_by_key(|&seat| shares[seat].high - shares[seat].low) else {
            return true;
        };
        if shares[widest].is_exact() || self.work >= MOST_WORK {
            return true;
        }
        let Range { low, high } = shares[widest];
        let middle = low + (high - low) / 2;
        for half in [Range { low, high: middle }, Range { low: middle + 1, high }] {
            let mut narrower = shares;
            narrower[widest] = half;
            if self.may_share(count, narrower) {
                return true;
            }
        }
        false
    }
}

/// The range of a sum that is within a count, when its seat has this share of that count.
fn range_given_share(sum: &Sum, count: &Sum, share: Range) -> Range {
    if sum.subject() == count.subject() {
        return share;
    }
    Range { low: sum.widest.low, high: share.high.clamp(sum.widest.low, sum.widest.high) }
}
