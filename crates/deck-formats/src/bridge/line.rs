//! A deal on one line, North first: `AK72.Q543.T863.8 QJ84.KT762.AK4.7 …`.

use deck_core::bridge::Seat;

use super::spelling::write_dotted;
use super::{Hands, Record};

/// Appends a board's four hands, and a line feed. An unknown hand is a dash.
#[inline]
pub fn write(record: &Record<impl Hands>, out: &mut Vec<u8>) {
    write_dotted(Seat::ALL.map(|seat| record.deal.hand(seat)), b'\n', out);
}

#[cfg(test)]
mod tests {
    use deck_core::bridge::Deal;

    use super::*;

    #[test]
    fn the_table_writes_what_the_plain_display_does() {
        for step in 0..5000 {
            let deal = Deal::from_number(Deal::total() / 5000 * step).unwrap();
            let mut out = Vec::new();
            write(&Record::new(1, deal), &mut out);
            assert_eq!(out, format!("{deal}\n").as_bytes());
        }
    }
}
