//! Deals in which some cards are promised, with every deal that keeps the promise equally likely.

mod gift;
mod landlord;
pub(super) mod plan;
#[cfg(test)]
mod tests;

use itertools::Itertools;

pub use gift::Gift;
pub(super) use gift::{Holder, Wish};
use landlord::Promise;
use plan::Plan;

use super::table::{ORDER, RANK_LETTERS, Table, rank_at};
use super::{Deal, Landlord};
use crate::text::{grouped, quote};
use crate::{Error, Rng};

/// How often one deal is tried before giving up.
const MOST_TRIES: u32 = 2_000_000;
/// The tries after which the two plans take turns.
const PATIENCE: u32 = 1000;
/// Among holders, who are the players from 0 and then the kitty: the landlord's whole hand.
const LANDLORD: usize = 5;

/// The way to deal some gifts.
#[derive(Clone, Debug)]
pub(super) struct Giver {
    /// One plan that stacks every wish, and one that leaves the likely wishes to luck.
    pub plans: [Plan; 2],
    /// Whether some gift is to the landlord.
    pub is_for_landlord: bool,
}

impl Giver {
    pub fn new(table: Table, gifts: &[Gift], landlord: Option<Landlord>) -> Result<Giver, Error> {
        let (mut wishes, mut for_landlord) = (Vec::new(), Vec::new());
        for gift in gifts {
            let to = |holder| gift.wishes.iter().map(move |&wish| (wish, holder));
            match gift.holder {
                Holder::Player(player) => {
                    wishes.extend(table.check(player).map(|()| to(player - 1))?)
                }
                Holder::Kitty => wishes.extend(to(table.players)),
                Holder::Landlord => for_landlord.extend(&gift.wishes),
            }
        }
        wishes.sort();
        check_supply(table, &wishes)?;
        let mut promise = None;
        if !for_landlord.is_empty() {
            let seat = landlords_seat(landlord, gifts)?;
            promise = Some(Promise::new(table, seat, &for_landlord, &mut wishes)?);
        }
        let plan = |lucky| Plan::new(table, &wishes, lucky, promise.clone());
        Ok(Giver { plans: [0, table.decks()].map(plan), is_for_landlord: promise.is_some() })
    }

    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        for tries in 0..MOST_TRIES {
            // Each plan is fair by itself, and quick where the other is slow.
            let plan = &self.plans[usize::from(tries >= PATIENCE && tries % 2 == 1)];
            let deal = plan.stack_and_shuffle(rng);
            if plan.keeps(&deal, rng) {
                return Ok(deal);
            }
        }
        Err(Error::limit(format!(
            "no fair deal within the limit of {} tries: give fewer cards by rank, \
             or name their suits",
            grouped(MOST_TRIES)
        )))
    }
}

/// Where a gift to the landlord is dealt, counting from 0.
fn landlords_seat(landlord: Option<Landlord>, gifts: &[Gift]) -> Result<usize, Error> {
    let to_player = gifts.iter().find(|gift| matches!(gift.holder, Holder::Player(_)));
    match (landlord, to_player) {
        (Some(Landlord::Player(player)), _) => Ok(player - 1),
        // A player's own cards would change that player's chance of being such a landlord.
        (Some(Landlord::FaceUp), Some(gift)) => Err(Error::invalid(format!(
            "with a face-up card, a gift to the landlord cannot be dealt fairly beside {}: \
             name the landlord by number, or give only to 'landlord' and 'kitty'",
            quote(&gift.to_string())
        ))),
        _ => Ok(0),
    }
}

/// Checks that the pack has the wished-for cards, and that each holder has room for them.
fn check_supply(table: Table, wishes: &[(Wish, usize)]) -> Result<(), Error> {
    let refuse_past =
        |most: usize, whose: &str, of: String, counts: &dyn Fn(Wish, usize) -> bool| {
            let given = wishes.iter().filter(|&&(wish, holder)| counts(wish, holder)).collect_vec();
            if given.len() <= most {
                return Ok(());
            }
            let cards = given.iter().take(40).map(|(wish, _)| wish).join(" ");
            let count = given.len();
            Err(Error::impossible(format!("{count} cards {of} ({cards}), but {whose} only {most}")))
        };
    let pack = if table.decks() == 1 { "the deck has" } else { "the two decks have" };
    for card in ORDER {
        let of = format!("are given as {card:#}");
        refuse_past(table.decks(), pack, of, &|wish, _| wish == Wish::Named(card))?;
    }
    for (rank, &letter) in RANK_LETTERS.iter().enumerate() {
        let places = (0..54).filter(|&place| rank_at(place) == rank).collect_vec();
        let of = format!("of rank {} are given", char::from(letter));
        let is_of_rank = |wish: Wish, _| places.iter().any(|&place| wish.is_met_by(place));
        refuse_past(places.len() * table.decks(), pack, of, &is_of_rank)?;
    }
    for seat in 0..table.players {
        let of = format!("are given to player {}", seat + 1);
        refuse_past(table.hand_size(), "a player is dealt", of, &|_, holder| holder == seat)?;
    }
    let (of, most) = ("are given to the landlord".into(), table.hand_size() + table.kitty_size());
    refuse_past(most, "the landlord holds", of, &|_, holder| holder == LANDLORD)?;
    let of = "are given to the kitty".into();
    refuse_past(table.kitty_size(), "it holds", of, &|_, holder| holder == table.players)
}
