//! A description in the form that counting needs, and the checks that need no counting.

use itertools::Itertools;

use crate::bridge::description::Term;
use crate::bridge::hand::{Shape, all_shapes, points};
use crate::bridge::{Description, Seat};
use crate::counting::ones;
use crate::text::quote;
use crate::{CardSet, Error, Suit};

/// What one seat's hand may be.
#[derive(Clone, Debug)]
pub(in crate::bridge) struct Profile {
    pub named: CardSet,
    /// Each shape that is possible, with its possible point counts as a set of bits.
    pub shapes: Vec<(Shape, u64)>,
    /// For each suit, the requirements on which of its cards the hand holds.
    pub by_suit: [Vec<Term>; 4],
    /// Whether the description says more than which cards are named.
    pub is_described: bool,
    /// Whether the fields above say all that the description does.
    pub is_complete: bool,
}

/// The four seats' profiles, or a plain reason why no deal can fit them.
pub(in crate::bridge) fn profiles(
    descriptions: [Option<&Description>; 4],
) -> Result<Vec<Profile>, Error> {
    let named =
        descriptions.map(|description| description.map_or(CardSet::EMPTY, Description::named));
    for [a, b] in Seat::ALL.into_iter().array_combinations() {
        if let Some(card) = (named[a as usize] & named[b as usize]).iter().next() {
            return Err(Error::impossible(format!(
                "the card {card} is given twice, to {a} and to {b}"
            )));
        }
    }
    let free = CardSet::STANDARD - named.into_iter().flatten().collect();
    let profile = |seat: Seat| match descriptions[seat as usize] {
        Some(description) => Profile::checked(seat, description, free),
        None => Ok(Profile::new(&[], CardSet::EMPTY, free)),
    };
    let profiles: Vec<Profile> = Seat::ALL.into_iter().map(profile).try_collect()?;

    check_total(&profiles, "points", 40, |&(_, points)| (points.trailing_zeros(), points.ilog2()))?;
    for suit in Suit::ALL {
        let length =
            |(shape, _): &(Shape, u64)| (shape[suit as usize].into(), shape[suit as usize].into());
        check_total(&profiles, &suit.to_string(), 13, length)?;
    }
    Ok(profiles)
}

/// Checks that the hands can share out exactly `total` of something, given the least and
/// the most that each shape holds.
fn check_total(
    profiles: &[Profile],
    what: &str,
    total: u32,
    bounds: impl Fn(&(Shape, u64)) -> (u32, u32),
) -> Result<(), Error> {
    let least = profiles
        .iter()
        .map(|profile| profile.shapes.iter().map(|shape| bounds(shape).0).min().unwrap_or(0));
    let most = profiles
        .iter()
        .map(|profile| profile.shapes.iter().map(|shape| bounds(shape).1).max().unwrap_or(0));
    let refuse = |verb: &str, amounts: Vec<u32>| {
        let sum: u32 = amounts.iter().sum();
        let shares = Seat::ALL
            .iter()
            .zip(amounts)
            .map(|(seat, amount)| format!("{seat} {amount}"))
            .join(", ");
        Err(Error::impossible(format!(
            "the hands {verb} {sum} {what} ({shares}), but the deck has {total}"
        )))
    };
    if least.clone().sum::<u32>() > total {
        refuse("need at least", least.collect())
    } else if most.clone().sum::<u32>() < total {
        refuse("can hold at most", most.collect())
    } else {
        Ok(())
    }
}

impl Profile {
    /// Stands in for the second hand when only one is described, and takes no card.
    pub fn nobody() -> Profile {
        let shapes = vec![([0; 4], 1)];
        Profile {
            named: CardSet::EMPTY,
            shapes,
            by_suit: Default::default(),
            is_described: false,
            is_complete: true,
        }
    }

    fn checked(seat: Seat, description: &Description, free: CardSet) -> Result<Profile, Error> {
        let (requirements, named) = (description.requirements(), description.named());
        if let Some(card) = description.repeated {
            return Err(Error::impossible(format!("the card {card} is given twice for {seat}")));
        } else if named.len() > 13 {
            return Err(Error::impossible(format!(
                "{seat} is given {} cards: a hand has 13",
                named.len()
            )));
        } else if let Some(excess) = requirements.iter().find_map(|term| term.excess()) {
            return Err(Error::impossible(format!("{seat} cannot hold {excess}")));
        }
        let profile = Profile::new(&requirements, named, free);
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

    /// `free` is the cards that are named for no seat.
    fn new(requirements: &[&Term], named: CardSet, free: CardSet) -> Profile {
        let unnamed =
            requirements.iter().copied().filter(|term| term.named().is_none()).collect_vec();
        let about_cards = unnamed.iter().copied().filter(|term| term.needs_cards()).collect_vec();
        let by_suit = Suit::ALL.map(|suit| {
            about_cards.iter().copied().filter(|term| term.is_about(suit)).cloned().collect_vec()
        });
        let is_complete = by_suit.iter().map(Vec::len).sum::<usize>() == about_cards.len();
        let mut profile = Profile {
            named,
            shapes: Vec::new(),
            by_suit,
            is_described: !unnamed.is_empty(),
            is_complete,
        };

        let suit_points = Suit::ALL.map(|suit| profile.points_by_length(suit, free));
        for shape in all_shapes() {
            let add_suit = |sums: u64, (by_length, length): (&[u64; 14], u8)| {
                ones(by_length[usize::from(length)].into())
                    .fold(0, |all, points| all | sums << points)
            };
            let reachable = suit_points.iter().zip(shape).fold(1, add_suit);
            let allowed = unnamed
                .iter()
                .fold(reachable, |allowed, term| allowed & term.points_allowed(shape, true));
            if allowed != 0 {
                profile.shapes.push((shape, allowed));
            }
        }
        profile
    }

    /// Whether the hand may have exactly these cards of a suit, going by that suit alone.
    pub fn allows(&self, suit: Suit, holding: CardSet) -> bool {
        self.by_suit[suit as usize].iter().all(|term| term.fits(holding))
    }

    /// For each length of a suit, the points that the hand can have in it, as a set of bits.
    fn points_by_length(&self, suit: Suit, free: CardSet) -> [u64; 14] {
        let whole = CardSet::of_suit(suit);
        let mut holdings = vec![self.named & whole];
        for card in free & whole {
            holdings.extend(holdings.clone().into_iter().map(|holding| holding | card.into()));
        }
        let mut by_length = [0; 14];
        for holding in holdings.into_iter().filter(|&holding| self.allows(suit, holding)) {
            by_length[holding.len()] |= 1 << points(holding);
        }
        by_length
    }
}
