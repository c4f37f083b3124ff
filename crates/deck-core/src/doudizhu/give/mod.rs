//! Deals in which some cards are promised, with every deal that keeps the promise equally likely.

mod gift;
pub(super) mod plan;

use itertools::Itertools;

pub use gift::Gift;
pub(super) use gift::Wish;
use plan::Plan;

use super::Deal;
use super::table::{ORDER, RANK_LETTERS, Table, rank_at};
use crate::text::grouped;
use crate::{Error, Rng};

/// How often one deal is tried before giving up. Only two decks can come near it.
const MOST_TRIES: u32 = 2_000_000;
/// The tries after which the two plans take turns.
const PATIENCE: u32 = 1000;

/// The way to deal some gifts.
#[derive(Clone, Debug)]
pub(super) struct Giver {
    /// One plan that stacks every wish, and one that leaves the likely wishes to luck.
    pub plans: [Plan; 2],
}

impl Giver {
    pub fn new(table: Table, gifts: &[Gift]) -> Result<Giver, Error> {
        gifts.iter().filter_map(|gift| gift.player).try_for_each(|player| table.check(player))?;
        let holder = |gift: &Gift| gift.player.map_or(table.players, |player| player - 1);
        let wishes =
            gifts.iter().flat_map(|gift| gift.wishes.iter().map(|&wish| (wish, holder(gift))));
        let wishes = wishes.sorted().collect_vec();
        check_supply(table, &wishes)?;
        Ok(Giver { plans: [0, table.decks()].map(|lucky| Plan::new(table, &wishes, lucky)) })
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
    let of = "are given to the kitty".into();
    refuse_past(table.kitty_size(), "it holds", of, &|_, holder| holder == table.players)
}
