//! Deals in which some cards are promised, with every deal that keeps the promise equally likely.
//!
//! A [`Gift`] is a list of [`Wish`]es, each for one card, by its name or only by its rank. The
//! deck is *stacked*: the wished-for cards are put where their holder will be dealt them, and the
//! rest is shuffled round them. That alone would be biased, so [`plan`] throws some tries away.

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
/// The first plan has this many tries to itself. After that, the two plans take turns.
const TRIES_OF_FIRST_PLAN: u32 = 1000;
/// The holders are numbered: the players from 0, and then the kitty. This number, past them all,
/// stands for the landlord's whole hand.
const LANDLORD: usize = 5;
/// The most cards that a message lists.
const MOST_LISTED: usize = 40;

/// The way to deal some gifts.
#[derive(Clone, Debug)]
pub(super) struct Giver {
    /// One plan that stacks every wish, and one that leaves the likely wishes to luck.
    pub plans: [Plan; 2],
    /// Whether some gift is to the landlord.
    pub is_for_landlord: bool,
}

impl Giver {
    /// Checks the gifts, and plans how to deal them.
    pub fn new(table: Table, gifts: &[Gift], landlord: Option<Landlord>) -> Result<Giver, Error> {
        let mut wishes = Vec::new();
        let mut for_landlord = Vec::new();
        for gift in gifts {
            let holder = match gift.holder {
                Holder::Player(player) => {
                    table.check(player)?;
                    player - 1
                }
                Holder::Kitty => table.players,
                Holder::Landlord => {
                    for_landlord.extend(&gift.wishes);
                    continue;
                }
            };
            wishes.extend(gift.wishes.iter().map(|&wish| (wish, holder)));
        }
        wishes.sort();
        check_supply(table, &wishes)?;
        let mut promise = None;
        if !for_landlord.is_empty() {
            let seat = landlords_seat(landlord, gifts)?;
            promise = Some(Promise::new(table, seat, &for_landlord, &mut wishes)?);
        }
        let is_for_landlord = promise.is_some();
        let stacking_all = Plan::new(table, &wishes, 0, promise.clone());
        let trusting_luck = Plan::new(table, &wishes, table.decks(), promise);
        Ok(Giver { plans: [stacking_all, trusting_luck], is_for_landlord })
    }

    /// A deal in which every holder has the gifts.
    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        let [stacking_all, trusting_luck] = &self.plans;
        for tries in 0..MOST_TRIES {
            // Each plan is fair by itself, and quick where the other is slow.
            let is_second_plans_turn = tries >= TRIES_OF_FIRST_PLAN && tries % 2 == 1;
            let plan = if is_second_plans_turn { trusting_luck } else { stacking_all };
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
    let pack = if table.decks() == 1 { "the deck has" } else { "the two decks have" };
    for card in ORDER {
        let given = select(wishes, |wish, _| wish == Wish::Named(card));
        check_at_most(&given, &format!("are given as {card:#}"), pack, table.decks())?;
    }
    for (rank, &letter) in RANK_LETTERS.iter().enumerate() {
        let given = select(wishes, |wish, _| wish.rank() == rank);
        let supply = table.pile(|place| rank_at(place) == rank).count_ones() as usize;
        check_at_most(&given, &format!("of rank {} are given", char::from(letter)), pack, supply)?;
    }
    for seat in 0..table.players {
        let given = select(wishes, |_, holder| holder == seat);
        let how = format!("are given to player {}", seat + 1);
        check_at_most(&given, &how, "a player is dealt", table.hand_size())?;
    }
    let to_landlord = select(wishes, |_, holder| holder == LANDLORD);
    let whole_hand = table.hand_size() + table.kitty_size();
    check_at_most(&to_landlord, "are given to the landlord", "the landlord holds", whole_hand)?;
    let to_kitty = select(wishes, |_, holder| holder == table.players);
    check_at_most(&to_kitty, "are given to the kitty", "it holds", table.kitty_size())
}

/// The wishes that pass a test of the wish and its holder.
fn select(wishes: &[(Wish, usize)], is_wanted: impl Fn(Wish, usize) -> bool) -> Vec<Wish> {
    let mut selected = Vec::new();
    for &(wish, holder) in wishes {
        if is_wanted(wish, holder) {
            selected.push(wish);
        }
    }
    selected
}

/// Refuses more than `most` wishes, with words for `how` they are given and for what has a `limit`.
fn check_at_most(given: &[Wish], how: &str, limit: &str, most: usize) -> Result<(), Error> {
    let count = given.len();
    if count <= most {
        return Ok(());
    }
    let cards = given.iter().take(MOST_LISTED).join(" ");
    Err(Error::impossible(format!("{count} cards {how} ({cards}), but {limit} only {most}")))
}
