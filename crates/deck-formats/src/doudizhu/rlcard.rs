//! RLCard's ascending rank strings, four to a line: the landlord's 20 cards, the next two
//! players' in turn, and the kitty.

use deck_core::Error;
use deck_core::doudizhu::Deal;

use super::roles::{by_role, spelled};

/// Appends one line. If the deal has no landlord, player 1 takes the kitty.
///
/// # Errors
/// If the deal is for four players.
pub fn write(deal: &Deal, out: &mut Vec<u8>) -> Result<(), Error> {
    for (ranks, end) in by_role(deal)?.into_iter().zip(*b"   \n") {
        out.extend(spelled(ranks, b"3456789TJQKA2BR"));
        out.push(end);
    }
    Ok(())
}
