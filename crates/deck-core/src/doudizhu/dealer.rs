use itertools::Itertools;

use super::deal::{Deal, ORDER, RANK_LETTERS, Table, rank_at};
use super::gift::{Gift, Wish};
use super::plan::Plan;
use crate::text::grouped;
use crate::{Error, Rng};

/// How often one deal is tried before giving up. Only two decks can come near it.
const MOST_TRIES: u32 = 2_000_000;
/// The tries after which the two plans take turns.
const PATIENCE: u32 = 1000;

/// How the player who takes the kitty is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landlord {
    /// This player, counted from 1.
    Player(usize),
    /// Whoever is dealt a card that is turned face up at random.
    FaceUp,
}

/// A checked set-up, from which any number of deals can be made.
#[derive(Clone, Debug)]
pub struct Dealer {
    pub(super) table: Table,
    pub(super) landlord: Option<Landlord>,
    /// One plan that stacks every wish, and one that leaves the likely wishes to luck.
    pub(super) plans: [Plan; 2],
}

impl Dealer {
    /// A dealer for three or four `players`. Every deal in which each gift's cards are with
    /// their holder is equally likely.
    ///
    /// # Errors
    /// If there is no such player, or the gifts ask for more than the deck or a hand holds.
    pub fn new(
        players: usize,
        landlord: Option<Landlord>,
        gifts: &[Gift],
    ) -> Result<Dealer, Error> {
        if !(3..=4).contains(&players) {
            return Err(Error::invalid(format!("the game is for 3 or 4 players, not {players}")));
        }
        let chosen = landlord.and_then(|landlord| match landlord {
            Landlord::Player(player) => Some(player),
            Landlord::FaceUp => None,
        });
        let mut named = gifts.iter().filter_map(|gift| gift.player).chain(chosen);
        if let Some(player) = named.find(|player| !(1..=players).contains(player)) {
            return Err(Error::invalid(format!(
                "there is no player {player}: expected 1 to {players}"
            )));
        }

        let table = Table { players };
        let holder = |gift: &Gift| gift.player.map_or(players, |player| player - 1);
        let wishes =
            gifts.iter().flat_map(|gift| gift.wishes.iter().map(|&wish| (wish, holder(gift))));
        let wishes = wishes.sorted().collect_vec();
        check_supply(table, &wishes)?;

        Ok(Dealer {
            table,
            landlord,
            plans: [0, table.decks()].map(|lucky| Plan::new(table, &wishes, lucky)),
        })
    }

    /// Shuffles and deals.
    ///
    /// # Errors
    /// With two decks, if the gifts leave so many suits open that 2,000,000 tries give no
    /// fair deal.
    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        for tries in 0..MOST_TRIES {
            // Each plan is fair by itself, and quick where the other is slow.
            let plan = &self.plans[usize::from(tries >= PATIENCE && tries % 2 == 1)];
            let mut deal = plan.stack_and_shuffle(rng);
            if plan.keeps(&deal, rng) {
                self.choose_landlord(&mut deal, rng);
                return Ok(deal);
            }
        }
        Err(Error::limit(format!(
            "no fair deal within the limit of {} tries: give fewer cards by rank, \
             or name their suits",
            grouped(MOST_TRIES)
        )))
    }

    fn choose_landlord(&self, deal: &mut Deal, rng: &mut Rng) {
        deal.landlord = self.landlord.map(|landlord| match landlord {
            Landlord::Player(player) => player - 1,
            Landlord::FaceUp => {
                let turn = rng.below(self.table.dealt() as u64) as usize;
                deal.face_up = Some(ORDER[deal.place_at(turn)]);
                turn % self.table.players
            }
        });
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
