//! A layout as one line that says where each ship is.

use std::io::Write;

use deck_core::battleship::Ship;

/// Appends each ship's slot, counted from 0, and a line feed: `6 15 13`.
pub fn write_slots(positions: &[u64], out: &mut Vec<u8>) {
    super::write_numbers(positions, b"", b' ', out);
    out.push(b'\n');
}

/// Appends each ship's length and ends, and a line feed: `5 B3-B7, 2 D1-E1`. A
/// [`Layout`](deck_core::battleship::Layout) reads it back.
pub fn write_fleet(ships: &[Ship], out: &mut Vec<u8>) {
    for (place, ship) in ships.iter().enumerate() {
        if place > 0 {
            out.extend(b", ");
        }
        let _ = write!(out, "{} {ship}", ship.length);
    }
    out.push(b'\n');
}
