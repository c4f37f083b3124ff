use super::give::Giver;
use super::table::{SORTED_STACK, Table};
use super::{Deal, Gift};
use crate::{Error, Rng};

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
    table: Table,
    landlord: Option<Landlord>,
    /// What deals the gifts, if there are any.
    pub(super) giver: Option<Giver>,
}

impl Dealer {
    /// A dealer for three or four `players`. Every deal in which each gift's cards are with
    /// their holder is equally likely. With a gift to the landlord and no `landlord`, player 1
    /// takes the kitty.
    ///
    /// # Errors
    /// If there is no such player, or the gifts ask for more than the deck or a hand holds.
    /// With a face-up card, also if there are gifts both to the landlord and to a player.
    pub fn new(
        players: usize,
        landlord: Option<Landlord>,
        gifts: &[Gift],
    ) -> Result<Dealer, Error> {
        let table = Table::new(players)?;
        if let Some(Landlord::Player(player)) = landlord {
            table.check(player)?;
        }
        let giver = if gifts.is_empty() { None } else { Some(Giver::new(table, gifts, landlord)?) };
        let mut dealer = Dealer { table, landlord, giver };
        if landlord.is_none() && dealer.has_gift_for_landlord() {
            dealer.landlord = Some(Landlord::Player(1));
        }
        Ok(dealer)
    }

    /// How the landlord is chosen, if there is one.
    pub fn landlord(&self) -> Option<Landlord> {
        self.landlord
    }

    /// Shuffles and deals.
    ///
    /// # Errors
    /// If the gifts leave so many suits open that 2,000,000 tries give no
    /// fair deal.
    #[inline]
    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        let mut deal = match &self.giver {
            None => shuffle_and_deal(self.table, rng),
            Some(giver) => giver.deal(rng)?,
        };
        match self.landlord {
            None => {}
            Some(Landlord::Player(player)) => deal.landlord = Some(player - 1),
            Some(Landlord::FaceUp) => self.turn_a_card_face_up(&mut deal, rng),
        }
        Ok(deal)
    }

    /// Picks one of the players' cards at random, and makes its holder the landlord.
    fn turn_a_card_face_up(&self, deal: &mut Deal, rng: &mut Rng) {
        let turn = rng.below(self.table.dealt() as u64) as usize;
        let seat = turn % self.table.players;
        if self.has_gift_for_landlord() {
            // The gift was dealt to the first seat, before anyone knew who the landlord would be.
            deal.change_places_with_first(seat);
        }
        deal.face_up = Some(deal.card_at(turn));
        deal.landlord = Some(seat);
    }

    fn has_gift_for_landlord(&self) -> bool {
        self.giver.as_ref().is_some_and(|giver| giver.is_for_landlord)
    }
}

/// The plain deal: shuffles the whole pack, and deals it round the table.
#[inline]
pub(super) fn shuffle_and_deal(table: Table, rng: &mut Rng) -> Deal {
    let mut stack = SORTED_STACK;
    rng.shuffle(&mut stack[..table.cards()]);
    Deal::from_stack(table, stack)
}
