//! A layout as one line that says where each ship is.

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
        let first = (ship.row, ship.column);
        out.extend(itoa::Buffer::new().format(ship.length).as_bytes());
        out.push(b' ');
        write_cell(first, out);
        out.push(b'-');
        write_cell(ship.cells().last().unwrap_or(first), out);
    }
    out.push(b'\n');
}

/// Appends a cell's name, such as `B7`, several times faster than `write!` would.
fn write_cell((row, column): (usize, usize), out: &mut Vec<u8>) {
    out.push((b'A'..=b'Z').nth(row).unwrap_or(b'?'));
    out.extend(itoa::Buffer::new().format(column.saturating_add(1)).as_bytes());
}
