//! The hands as AI projects see them: by role, and with no suits.

use deck_core::Error;
use deck_core::doudizhu::{Deal, strength};

use crate::invalid;

/// How many cards of each strength a hand holds.
pub(super) type Ranks = [u8; 15];

/// The landlord's cards, the next two players' in turn, and the kitty. If the deal has no
/// landlord, player 1 takes the kitty.
pub(super) fn by_role(deal: &Deal) -> Result<[Ranks; 4], Error> {
    if deal.players() != 3 {
        return Err(invalid("this format is for three players, not four"));
    }
    let landlord = deal.landlord().unwrap_or(1);
    let mut roles = [[0; 15]; 4];
    for (turn, ranks) in roles[..3].iter_mut().enumerate() {
        deal.hand((landlord - 1 + turn) % 3 + 1).for_each(|card| ranks[strength(card)] += 1);
    }
    for card in deal.kitty() {
        roles[3][strength(card)] += 1;
        roles[0][strength(card)] += u8::from(deal.landlord().is_none());
    }
    Ok(roles)
}

/// A hand from low to high, each card as its rank's entry in `names`.
pub(super) fn spelled(ranks: Ranks, names: &[u8; 15]) -> impl Iterator<Item = u8> {
    names.iter().zip(ranks).flat_map(|(&name, cards)| std::iter::repeat_n(name, cards.into()))
}
