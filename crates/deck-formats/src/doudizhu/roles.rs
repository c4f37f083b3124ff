//! The hands as AI projects see them: by role, and with no suits.

use deck_core::doudizhu::{Deal, strength};
use deck_core::{Card, Error};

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
    let next = landlord % 3 + 1;
    let last = next % 3 + 1;
    let mut landlords_ranks = ranks(deal.hand(landlord));
    if deal.landlord().is_none() {
        for card in deal.kitty() {
            landlords_ranks[strength(card)] += 1;
        }
    }
    Ok([landlords_ranks, ranks(deal.hand(next)), ranks(deal.hand(last)), ranks(deal.kitty())])
}

fn ranks(cards: impl Iterator<Item = Card>) -> Ranks {
    let mut ranks = [0; 15];
    for card in cards {
        ranks[strength(card)] += 1;
    }
    ranks
}

/// A hand from low to high, each card as its rank's entry in `names`.
pub(super) fn spelled(ranks: Ranks, names: &[u8; 15]) -> impl Iterator<Item = u8> {
    names.iter().zip(ranks).flat_map(|(&name, cards)| std::iter::repeat_n(name, cards.into()))
}
