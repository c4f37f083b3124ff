//! The battery for deals of any shape.

use itertools::Itertools;

use super::event::{CardEvent, CardIdentity, Shares};
use super::hands::Hands;
use super::order::Orders;
use super::passing::Passing;
use super::twins::{Bytes, TwinMixer, cards_of};
use crate::Error;
use crate::fairness::classic::{self, Observations};
use crate::fairness::family::Family;
use crate::fairness::findings::Findings;
use crate::fairness::mistake::Mistake;
use crate::fairness::repeats::Seen;
use crate::fairness::shape::{DealShape, MOST_CARDS};
use crate::fairness::test::{FALSE_ALARMS, Test};

/// The battery of [tests](crate::fairness) for any pack, dealt into any piles. A card is given as
/// the number of its name.
///
/// ```
/// use deck_core::Seed;
/// use deck_core::fairness::{DealShape, Meaning, Mistake, PackCheck};
///
/// // Nine different tiles, no piles, and the order of all nine.
/// let mut check = PackCheck::new(DealShape::new(&[1; 9], Meaning::Rising, &[], 9)?);
/// let mut rng = Seed::from(1).rng(1);
/// for _ in 0..10_000 {
///     let mut tiles = [0, 1, 2, 3, 4, 5, 6, 7, 8];
///     for here in 0..9 {
///         tiles.swap(here, rng.below(9) as usize);
///     }
///     check.add(&[], &tiles)?;
/// }
/// assert!(check.findings::<()>(Vec::new()).is_biased());
/// assert_eq!(check.mistake(), Some(Mistake::SwapWithAny));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Debug)]
pub struct PackCheck {
    shape: DealShape,
    deals: u64,
    /// The pile that each card of a deal belongs to, by its place in the list of the piles.
    piles_by_place: Vec<u8>,
    /// Whether a repeat is told by the order, which is so if that says more than the piles do.
    repeats_by_order: bool,
    mixer: TwinMixer,
    hands: Hands,
    passing: Passing,
    orders: Orders,
    seen: Seen,
}

impl PackCheck {
    /// A check with no deals yet.
    pub fn new(shape: DealShape) -> PackCheck {
        let mut piles_by_place = Vec::new();
        for (pile, &size) in shape.sizes.iter().enumerate() {
            piles_by_place.extend(std::iter::repeat_n(pile as u8, size));
        }
        PackCheck {
            deals: 0,
            piles_by_place,
            repeats_by_order: shape.ln_orders() > shape.ln_deals(),
            mixer: TwinMixer::new(&shape),
            hands: Hands::new(&shape),
            passing: Passing::new(&shape),
            orders: Orders::new(shape.cards(), shape.ordered),
            seen: Seen::default(),
            shape,
        }
    }

    /// A check of a shape with no order, to which whole orders may still be given apart.
    pub(crate) fn with_optional_orders(shape: DealShape) -> PackCheck {
        PackCheck { orders: Orders::new(shape.cards(), shape.cards()), ..PackCheck::new(shape) }
    }

    /// Adds the next deal: its `piles` one after another, and the cards whose `order` it shows. It
    /// gives a number that two deals share if one repeats the other.
    ///
    /// # Errors
    /// If either list has the wrong length, or has a name more often than the pack does.
    pub fn add(&mut self, piles: &[u8], order: &[u8]) -> Result<u64, Error> {
        if piles.len() != self.piles_by_place.len() || order.len() != self.shape.ordered {
            return Err(Error::invalid("the deal has another number of cards than those before"));
        }
        let mut dealt = cards_of(piles, &self.shape)?;
        if !order.is_empty() {
            self.add_order(order)?;
        }
        self.deals += 1;

        let cards = self.shape.cards();
        let mut holders = self.holders(&dealt);
        let fingerprint =
            self.seen.add(if self.repeats_by_order { order } else { &holders[..cards] });
        if !piles.is_empty() {
            if self.shape.has_twins() {
                self.mixer.mix(&mut dealt[..piles.len()], &self.shape);
                holders = self.holders(&dealt);
            }
            self.hands.add(&holders[..cards]);
            self.passing.add(&holders[..cards]);
        }
        Ok(fingerprint)
    }

    /// Adds an order, which must have the length that the check was made for.
    pub(crate) fn add_order(&mut self, order: &[u8]) -> Result<(), Error> {
        let mut cards = cards_of(order, &self.shape)?;
        let cards = &mut cards[..order.len()];
        if self.shape.has_twins() {
            self.mixer.mix(cards, &self.shape);
        }
        self.orders.add(cards);
        Ok(())
    }

    /// The holder of each card. An undealt one has the number after the last pile's.
    fn holders(&self, dealt: &Bytes) -> Bytes {
        let mut holders = [self.shape.sizes.len() as u8; MOST_CARDS];
        for (&card, &pile) in dealt.iter().zip(&self.piles_by_place) {
            holders[usize::from(card)] = pile;
        }
        holders
    }

    /// What the deals so far show. `of_hands` are a game's further tests, if it has any.
    pub fn findings<HandEvent: Copy>(
        &self,
        of_hands: Vec<Family<HandEvent>>,
    ) -> Findings<CardEvent<HandEvent, usize>> {
        let names = &self.shape.names;
        let by_name = names.iter().copied().map(CardIdentity::Card).collect_vec();
        let by_last_position = (0..names.len()).map(CardIdentity::WasAt).collect_vec();
        let Orders { from_new, from_last, .. } = &self.orders;

        let holders = self.hands.holders(names);
        let positions = from_new.positions(&by_name);
        let aimed =
            classic::evidence_of_a_classic_mistake(&self.shape, &self.hands.counts(), self.deals);
        let mut families = vec![
            Family::of_shuffle("holders", &holders).with_evidence(aimed),
            Family::of_shuffle("positions", &positions),
            Family::new("pairs", self.hands.pairs(names)),
        ];
        families.extend(of_hands.into_iter().map(|family| family.map_events(CardEvent::Hand)));
        families.push(Family::new("order", from_new.order(&by_name)));
        families.push(Family::new("dependence", self.passing.shares(&self.shape)));
        families.push(
            Family::of_shuffle("reshuffling", &from_last.positions(&by_last_position))
                .and(from_last.order(&by_last_position)),
        );
        let mut findings = Findings::new(self.deals, families, Some(self.repeats()));

        // The map is of the table that has the most to show.
        let in_positions = findings.p_value_of("positions");
        let shows_positions = self.shape.sizes.is_empty()
            || (in_positions < FALSE_ALARMS && in_positions <= findings.p_value_of("holders"));
        findings.map = self.by_place(if shows_positions { &positions } else { &holders });
        findings
    }

    /// The classic mistake that accounts for the deals so far, if one does and no other does. Ask
    /// only if they [are biased](Findings::is_biased). It takes more deals to name a mistake than
    /// to catch it.
    pub fn mistake(&self) -> Option<Mistake> {
        let mut observed =
            Observations { holders: None, together: None, positions: None, steps: None };
        if self.hands.deals > 0 {
            observed.holders = Some(self.hands.counted_holders());
            observed.together = Some(self.hands.counted_pairs());
        }
        if self.shape.ordered > 0 && self.deals > 1 {
            observed.positions = Some(self.orders.from_new.counted());
            // A card can be followed from one pack to the next only if it is shown and has no twin.
            if self.shape.ordered == self.shape.cards() && !self.shape.has_twins() {
                observed.steps = Some(self.orders.from_last.counted());
            }
        }
        classic::name_mistake(&self.shape, &observed)
    }

    /// Whether a deal, given as to [`PackCheck::add`], is what a new pack gives with no shuffle.
    pub fn is_unshuffled(&self, piles: &[u8], order: &[u8]) -> bool {
        classic::is_unshuffled(&self.shape, piles, order)
    }

    fn repeats<E>(&self) -> Test<E> {
        let shape = &self.shape;
        let ln_outcomes = if self.repeats_by_order {
            shape.ln_orders() - shape.ln_most_alike(shape.cards())
        } else {
            shape.ln_deals() - shape.ln_most_alike(shape.sizes_with_rest().len())
        };
        // With twins some deals are likelier than others, unless each shows the whole order.
        let is_whole_order = self.repeats_by_order && shape.ordered == shape.cards();
        if is_whole_order || !shape.has_twins() {
            self.seen.test(ln_outcomes.exp().round(), true)
        } else {
            self.seen.test(ln_outcomes.exp().floor().max(1.0), false)
        }
    }

    /// Turns a row for each card into a row for each place, with twins taken together.
    fn by_place<HandEvent: Copy>(&self, by_card: &[Shares<HandEvent>]) -> Vec<Shares<HandEvent>> {
        let mut rows = vec![Vec::new(); by_card[0].len()];
        for (place, row) in rows.iter_mut().enumerate() {
            for twins in &self.shape.twins {
                let mut sum = by_card[twins.start][place];
                for twin in twins.clone().skip(1) {
                    sum.hits += by_card[twin][place].hits;
                    sum.trials += by_card[twin][place].trials;
                }
                row.push(sum);
            }
        }
        rows
    }
}
