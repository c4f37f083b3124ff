use super::give::Giver;
use super::table::{Table, sorted_stack};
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
        let giver = (!gifts.is_empty()).then(|| Giver::new(table, gifts, landlord)).transpose()?;
        let needs_one = giver.as_ref().is_some_and(|giver| giver.is_for_landlord);
        let landlord = landlord.or(needs_one.then_some(Landlord::Player(1)));
        Ok(Dealer { table, landlord, giver })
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
        self.choose_landlord(&mut deal, rng);
        Ok(deal)
    }

    fn choose_landlord(&self, deal: &mut Deal, rng: &mut Rng) {
        deal.landlord = self.landlord.map(|landlord| match landlord {
            Landlord::Player(player) => player - 1,
            Landlord::FaceUp => {
                let turn = rng.below(self.table.dealt() as u64) as usize;
                let seat = turn % self.table.players;
                if self.giver.as_ref().is_some_and(|giver| giver.is_for_landlord) {
                    deal.change_places_with_first(seat);
                }
                deal.face_up = Some(deal.card_at(turn));
                seat
            }
        });
    }
}

#[inline]
pub(super) fn shuffle_and_deal(table: Table, rng: &mut Rng) -> Deal {
    let mut stack = sorted_stack();
    rng.shuffle(&mut stack[..table.cards()]);
    Deal::from_stack(table, stack)
}
