use std::fmt;

use super::Seat;

/// A board's number, which decides the dealer and the vulnerability in a cycle of sixteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub u64);

/// Which sides are vulnerable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vulnerability {
    /// Neither side.
    None,
    /// North and South.
    NorthSouth,
    /// East and West.
    EastWest,
    /// Both sides.
    All,
}

impl Board {
    /// The seat that bids first.
    pub fn dealer(self) -> Seat {
        Seat::ALL[self.place_in_cycle() % 4]
    }

    /// The sides that are vulnerable.
    pub fn vulnerability(self) -> Vulnerability {
        use Vulnerability::*;
        let place = self.place_in_cycle();
        // Each four boards have all four, and start one further on than the four before.
        [None, NorthSouth, EastWest, All][(place + place / 4) % 4]
    }

    /// From 0 for board 1 to 15 for board 16, and then round again.
    fn place_in_cycle(self) -> usize {
        (self.0.wrapping_sub(1) % 16) as usize
    }
}

impl Vulnerability {
    /// Who is vulnerable once every hand has moved so many seats clockwise.
    pub fn turned(self, seats: usize) -> Vulnerability {
        match self {
            Vulnerability::NorthSouth if seats % 2 == 1 => Vulnerability::EastWest,
            Vulnerability::EastWest if seats % 2 == 1 => Vulnerability::NorthSouth,
            _ => self,
        }
    }
}

/// `None`, `NS`, `EW` or `All`, as in PBN.
impl fmt::Display for Vulnerability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["None", "NS", "EW", "All"][*self as usize])
    }
}
