//! Descriptions, restated for counting.

use itertools::Itertools;

use crate::bridge::description::Term;
use crate::bridge::exact::{Profile, SuitRule, check_named, check_totals};
use crate::bridge::expr::HOLDINGS;
use crate::bridge::hand::{all_shapes, holdings, points};
use crate::bridge::{Description, Seat};
use crate::counting::ones;
use crate::text::quote;
use crate::{CardSet, Error, Suit};

/// The four seats' profiles, or a plain reason why no deal can fit them.
pub(in crate::bridge) fn profiles(
    descriptions: [Option<&Description>; 4],
) -> Result<Vec<Profile>, Error> {
    let named =
        descriptions.map(|description| description.map_or(CardSet::EMPTY, Description::named));
    let free = check_named(named)?;
    let mut profiles = Vec::new();
    for seat in Seat::ALL {
        profiles.push(match descriptions[seat as usize] {
            Some(description) => checked_profile(seat, description, free)?,
            None => profile(&[], CardSet::EMPTY, free),
        });
    }
    check_totals(&profiles)?;
    Ok(profiles)
}

/// Whether a description says more than which cards are named.
pub(in crate::bridge) fn is_described(description: &Description) -> bool {
    description.requirements().iter().any(|term| term.named().is_none())
}

/// Whether a description's profile says all that it does.
pub(super) fn is_complete(description: &Description) -> bool {
    description.requirements().iter().all(|term| {
        let is_about_one_suit = Suit::ALL.into_iter().any(|suit| term.is_about(suit));
        is_about_one_suit || !term.needs_cards()
    })
}

/// A description's profile, or the reason why no hand can fit it.
fn checked_profile(seat: Seat, description: &Description, free: CardSet) -> Result<Profile, Error> {
    let requirements = description.requirements();
    let named = description.named();
    if let Some(card) = description.repeated {
        return Err(Error::impossible(format!("the card {card} is given twice for {seat}")));
    }
    if named.len() > 13 {
        let count = named.len();
        return Err(Error::impossible(format!("{seat} is given {count} cards: a hand has 13")));
    }
    if let Some(excess) = requirements.iter().find_map(|term| term.excess()) {
        return Err(Error::impossible(format!("{seat} cannot hold {excess}")));
    }
    let profile = profile(&requirements, named, free);
    if profile.shapes.is_empty() {
        let among = if free | named == CardSet::STANDARD {
            ""
        } else {
            " without the cards that other seats must hold"
        };
        let text = quote(&description.to_string());
        return Err(Error::impossible(format!(
            "no deal fits: no {seat} hand can be {text}{among}"
        )));
    }
    Ok(profile)
}

/// The profile of a hand that meets some requirements. `free` is the cards named for no seat.
fn profile(requirements: &[&Term], named: CardSet, free: CardSet) -> Profile {
    let unnamed = requirements.iter().copied().filter(|term| term.named().is_none()).collect_vec();
    let suits = Suit::ALL.map(|suit| suit_rule(suit, &unnamed));
    let suit_points =
        Suit::ALL.map(|suit| points_by_length(suit, &suits[suit as usize], named, free));
    let mut shapes = Vec::new();
    for shape in all_shapes() {
        // The point counts that the suits so far can make, as a set of bits. At first that is 0.
        let mut allowed = 1;
        for (by_length, length) in suit_points.iter().zip(shape) {
            allowed = sums(allowed, by_length[usize::from(length)]);
        }
        for term in &unnamed {
            allowed &= term.points_allowed(shape, true);
        }
        if allowed != 0 {
            shapes.push((shape, allowed));
        }
    }
    Profile { named, shapes, suits }
}

/// Every sum of a number from one set and a number from another. Bit `n` stands for `n`.
fn sums(some: u64, others: u64) -> u64 {
    let mut sums = 0;
    for number in ones(others.into()) {
        sums |= some << number;
    }
    sums
}

/// What the requirements say of the particular cards of one suit.
fn suit_rule(suit: Suit, requirements: &[&Term]) -> SuitRule {
    let terms =
        requirements.iter().filter(|term| term.needs_cards() && term.is_about(suit)).collect_vec();
    if terms.is_empty() {
        return SuitRule::default();
    }
    let mut allowed = Vec::with_capacity(HOLDINGS);
    for holding in 0..HOLDINGS {
        let cards = CardSet::of_holding(suit, holding);
        allowed.push(terms.iter().all(|term| term.fits(cards)));
    }
    let mut mentioned = Vec::new();
    for leaf in terms.iter().flat_map(|term| term.leaves()) {
        if let Term::Holds(_, cards, _) = leaf {
            mentioned.push(*cards);
        }
    }
    SuitRule { allowed: Some(allowed), mentioned }
}

/// For each length of a suit, the points that the hand can have in it, as a set of bits.
fn points_by_length(suit: Suit, rule: &SuitRule, named: CardSet, free: CardSet) -> [u64; 14] {
    let mut by_length = [0; 14];
    for holding in holdings(suit, named, free).filter(|&holding| rule.allows(holding)) {
        let cards = CardSet::of_holding(suit, holding);
        by_length[cards.len()] |= 1 << points(cards);
    }
    by_length
}
