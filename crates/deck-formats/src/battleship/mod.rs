//! Battleship layouts as lines of positions, and as JSON.
//!
//! ```
//! use deck_formats::battleship::positions;
//!
//! let mut lines = Vec::new();
//! positions::write_slots(&[6, 15, 13], &mut lines);
//! positions::write_fleet(&["B3-B7".parse()?, "D1-E1".parse()?], &mut lines);
//! assert_eq!(lines, b"6 15 13\n5 B3-B7, 2 D1-E1\n");
//! # Ok::<(), deck_core::Error>(())
//! ```

pub mod json;
pub mod positions;

/// Appends numbers in decimal, each between quotes, with a separator between them.
#[inline]
fn write_numbers(numbers: &[u64], quote: &[u8], separator: u8, out: &mut Vec<u8>) {
    for &number in numbers {
        out.extend(quote);
        out.extend(itoa::Buffer::new().format(number).as_bytes());
        out.extend(quote);
        out.push(separator);
    }
    if !numbers.is_empty() {
        // The last number needs no separator.
        out.pop();
    }
}
