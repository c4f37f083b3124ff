//! DouZero's evaluation file: a Python pickle of a list of dicts, one for each deal.
//!
//! A file is [`BEGINNING`], each deal from [`write()`], and [`END`].

use deck_core::Error;
use deck_core::doudizhu::Deal;

use super::roles::{by_role, spelled};

/// The few opcodes of Python's pickle protocol 2 that a list of dicts needs.
mod pickle {
    pub const PROTOCOL: u8 = 0x80;
    pub const EMPTY_LIST: u8 = b']';
    pub const EMPTY_DICT: u8 = b'}';
    pub const MARK: u8 = b'(';
    pub const STRING: u8 = b'X';
    pub const SMALL_INT: u8 = b'K';
    pub const APPEND: u8 = b'a';
    pub const APPEND_FROM_MARK: u8 = b'e';
    pub const SET_FROM_MARK: u8 = b'u';
    pub const STOP: u8 = b'.';
}

/// The keys of a deal's dict, in the order of the roles.
const KEYS: [&str; 4] = ["landlord", "landlord_down", "landlord_up", "three_landlord_cards"];
/// DouZero's numbers for the ranks from 3 up to the ace, then for the 2 and the jokers.
const RANK_NUMBERS: [u8; 15] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 20, 30];

/// What comes before the first deal.
pub const BEGINNING: &[u8] = &[pickle::PROTOCOL, 2, pickle::EMPTY_LIST];
/// What comes after the last.
pub const END: &[u8] = &[pickle::STOP];

/// Appends one deal. If it has no landlord, player 1 takes the kitty.
///
/// # Errors
/// If the deal is for four players.
pub fn write(deal: &Deal, out: &mut Vec<u8>) -> Result<(), Error> {
    let roles = by_role(deal)?;
    out.extend([pickle::EMPTY_DICT, pickle::MARK]);
    for (key, ranks) in KEYS.into_iter().zip(roles) {
        out.push(pickle::STRING);
        out.extend((key.len() as u32).to_le_bytes());
        out.extend(key.as_bytes());
        out.extend([pickle::EMPTY_LIST, pickle::MARK]);
        for rank in spelled(ranks, &RANK_NUMBERS) {
            out.extend([pickle::SMALL_INT, rank]);
        }
        out.push(pickle::APPEND_FROM_MARK);
    }
    out.extend([pickle::SET_FROM_MARK, pickle::APPEND]);
    Ok(())
}
