//! Bridge Base Online's format and its hand viewer's links, one board a line.

use deck_core::bridge::{Seat, Vulnerability};

use super::spelling::{write_marked, write_number};
use super::{Hands, Record};

const SUIT_LETTERS: [u8; 4] = *b"SHDC";

/// Appends a board, and a line feed. An unknown hand is left empty.
pub fn write(record: &Record<impl Hands>, out: &mut Vec<u8>) {
    out.extend(b"qx|o");
    write_number(record.number, out);
    out.extend(b"|pn|South,West,North,East|st||md|");
    out.push(dealer_digit(record.dealer));
    for (seat, after) in Seat::South.clockwise().into_iter().zip(*b",,,|") {
        write_marked(record.deal.hand(seat), SUIT_LETTERS, out);
        out.push(after);
    }
    out.extend(b"rh||ah|Board ");
    write_number(record.number, out);
    out.extend(b"|sv|");
    out.push(vulnerability_letter(record.vulnerability).unwrap_or(b'o'));
    out.extend(b"|pg||\n");
}

/// Appends a link that shows a board in the hand viewer, and a line feed. An unknown hand is left
/// empty.
pub fn write_link(record: &Record<impl Hands>, out: &mut Vec<u8>) {
    out.extend(b"https://www.bridgebase.com/tools/handviewer.html?");
    for (seat, key) in Seat::ALL.into_iter().zip([b"n=", b"e=", b"s=", b"w="]) {
        out.extend(key);
        write_marked(record.deal.hand(seat), SUIT_LETTERS, out);
        out.push(b'&');
    }
    out.extend(b"d=");
    out.push(record.dealer.letter().to_ascii_lowercase() as u8);
    out.extend(b"&v=");
    out.push(vulnerability_letter(record.vulnerability).unwrap_or(b'-'));
    out.extend(b"&b=");
    write_number(record.number, out);
    out.push(b'\n');
}

fn dealer_digit(dealer: Seat) -> u8 {
    match dealer {
        Seat::South => b'1',
        Seat::West => b'2',
        Seat::North => b'3',
        Seat::East => b'4',
    }
}

/// The letter for who is vulnerable, if anyone is. LIN and links have different marks for nobody.
fn vulnerability_letter(vulnerability: Vulnerability) -> Option<u8> {
    match vulnerability {
        Vulnerability::None => None,
        Vulnerability::NorthSouth => Some(b'n'),
        Vulnerability::EastWest => Some(b'e'),
        Vulnerability::All => Some(b'b'),
    }
}
