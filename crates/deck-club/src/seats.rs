//! A set of seats, such as those whose hands a handout shows.

use std::str::FromStr;

use deck_core::bridge::Seat;
use deck_core::text::plain;

/// Any of the four seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats([bool; 4]);

impl Seats {
    /// The whole table.
    pub const ALL: Seats = Seats([true; 4]);

    /// The set of these seats.
    pub fn of(seats: &[Seat]) -> Seats {
        Seats(Seat::ALL.map(|seat| seats.contains(&seat)))
    }

    /// Whether the set has this seat.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0[seat as usize]
    }

    /// Where these seats' hands are once the deal is turned so many seats clockwise.
    pub fn turned(self, turns: usize) -> Seats {
        let mut turned = [false; 4];
        for seat in Seat::ALL {
            turned[(seat as usize + turns) % 4] = self.contains(seat);
        }
        Seats(turned)
    }
}

/// Reads `S`, `N,S`, `NS` or `north, south`.
impl FromStr for Seats {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Seats, &'static str> {
        const EXPECTED: &str = "expected seats, such as S or N,S";
        let text: String = text.chars().map(plain).collect();
        let mut seats = Vec::new();
        for word in text.split([',', ' ', '-', '/']) {
            if let Ok(seat) = word.parse() {
                seats.push(seat);
                continue;
            }
            for letter in word.chars() {
                seats.push(letter.to_string().parse().map_err(|_| EXPECTED)?);
            }
        }
        if seats.is_empty() {
            return Err(EXPECTED);
        }
        Ok(Seats::of(&seats))
    }
}
