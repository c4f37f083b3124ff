use itertools::Itertools;

use super::deal::{Deal, ORDER, Pile, RANK_LETTERS, Table, rank_at};
use super::gift::{Gift, Wish};
use crate::counting::{binomial, ones};
use crate::text::grouped;
use crate::{Error, Rng};

/// How often one deal is tried before giving up. Only two decks can come near it.
const MOST_TRIES: u32 = 2_000_000;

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
    pub(super) claims: Vec<Claim>,
    /// The turns of the deal that no claim takes.
    open_turns: Vec<usize>,
}

/// The turns at which one holder is dealt cards from a small pool, such as the threes.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    holder: usize,
    pool: Pile,
    turns: Vec<usize>,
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

        let mut open_turns = (0..table.cards()).collect_vec();
        let mut claims = Vec::new();
        for (count, &(wish, holder)) in wishes.iter().dedup_with_count() {
            let turns = table
                .turns(holder)
                .filter(|turn| open_turns.contains(turn))
                .take(count)
                .collect_vec();
            open_turns.retain(|turn| !turns.contains(turn));
            claims.push(Claim { holder, pool: table.pile(|place| wish.is_met_by(place)), turns });
        }
        Ok(Dealer { table, landlord, claims, open_turns })
    }

    /// Shuffles and deals.
    ///
    /// # Errors
    /// With two decks, if the gifts leave so many suits open that 2,000,000 tries give no
    /// fair deal.
    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        for _ in 0..MOST_TRIES {
            let mut deal = self.stack_and_shuffle(rng);
            if self.keeps(&deal, rng) {
                self.choose_landlord(&mut deal, rng);
                return Ok(deal);
            }
        }
        Err(Error::limit(format!(
            "no fair deal within the limit of {} tries: give fewer single cards by rank, \
             or name their suits",
            grouped(MOST_TRIES)
        )))
    }

    /// Puts the claimed cards at their turns, and shuffles the rest into the open ones.
    pub(super) fn stack_and_shuffle(&self, rng: &mut Rng) -> Deal {
        let mut stack: [u16; 108] = std::array::from_fn(|card| card as u16);
        if self.claims.is_empty() {
            rng.shuffle(&mut stack[..self.table.cards()]);
            return Deal::from_stack(self.table, stack);
        }
        let mut left = (1 << self.table.cards()) - 1;
        let claims = self.claims.iter().map(|claim| (claim.pool, &claim.turns));
        for (pool, turns) in claims.chain([(left, &self.open_turns)]) {
            let mut pool = ones(pool & left).collect_vec();
            rng.shuffle(&mut pool);
            for (&turn, card) in turns.iter().zip(pool) {
                stack[turn] = card as u16;
                left ^= 1 << card;
            }
        }
        Deal::from_stack(self.table, stack)
    }

    /// Stacking favours hands with spares: a hand that was promised two threes and holds
    /// four can be stacked in six ways. Keeping it one time in six evens that out.
    fn keeps(&self, deal: &Deal, rng: &mut Rng) -> bool {
        let mut unclaimed = deal.piles;
        self.claims.iter().all(|claim| {
            let candidates = (unclaimed[claim.holder] & claim.pool).count_ones() as usize;
            claim.turns.iter().for_each(|&turn| unclaimed[claim.holder] ^= 1 << deal.stack[turn]);
            candidates == claim.turns.len()
                || rng.below(binomial(candidates, claim.turns.len()) as u64) == 0
        })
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
    refuse_past(table.cards() - table.dealt(), "it holds", of, &|_, holder| holder == table.players)
}
