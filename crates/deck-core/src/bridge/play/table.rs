use itertools::Itertools;

use super::Strain;
use super::contract::BOOK;
use crate::bridge::Seat;

/// The tricks that each of the four declarers takes in each of the five strains.
///
/// ```
/// use deck_core::bridge::{Seat, Strain, TrickTable};
///
/// let table = TrickTable::new(|seat, _| Some(if seat == Seat::North { 9 } else { 4 })).unwrap();
/// assert_eq!(table.tricks(Seat::East, Strain::Hearts), Some(4));
/// assert_eq!(table.turned(1).level(Seat::East, Strain::Hearts), Some(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrickTable([[u8; 5]; 4]);

/// Stands for a count of which it is known only that it is under 7.
const MAKES_NOTHING: u8 = u8::MAX;

impl TrickTable {
    /// The table of these counts, where `None` is an unknown count under 7. There is no table if
    /// a count is over 13.
    pub fn new(mut tricks: impl FnMut(Seat, Strain) -> Option<u8>) -> Option<TrickTable> {
        let counts = Seat::ALL.map(|seat| Strain::ALL.map(|strain| tricks(seat, strain)));
        if counts.as_flattened().iter().flatten().any(|&count| count > 13) {
            return None;
        }
        Some(TrickTable(counts.map(|row| row.map(|count| count.unwrap_or(MAKES_NOTHING)))))
    }

    /// The table without the counts that may be fillers. Some programs write one number, such as
    /// 1 or 6, wherever declarer makes nothing. So if the counts under 7 are all alike, they
    /// become unknown.
    pub fn without_fillers(mut self) -> TrickTable {
        let counts = self.0.as_flattened_mut();
        if counts.iter().filter(|&&count| count <= BOOK).all_equal() {
            for count in counts {
                if *count <= BOOK {
                    *count = MAKES_NOTHING;
                }
            }
        }
        self
    }

    /// A declarer's tricks, or `None` if it is known only that they are fewer than 7.
    pub fn tricks(&self, declarer: Seat, strain: Strain) -> Option<u8> {
        let count = self.0[declarer as usize][strain as usize];
        if count == MAKES_NOTHING { None } else { Some(count) }
    }

    /// The highest level at which a declarer makes a contract, if there is one.
    pub fn level(&self, declarer: Seat, strain: Strain) -> Option<u8> {
        let tricks = self.tricks(declarer, strain)?;
        if tricks > BOOK { Some(tricks - BOOK) } else { None }
    }

    /// Whether all twenty counts are known.
    pub fn is_complete(&self) -> bool {
        !self.0.as_flattened().contains(&MAKES_NOTHING)
    }

    /// The table of the deal that [`Deal::turned`](crate::bridge::Deal::turned) gives.
    pub fn turned(mut self, seats: usize) -> TrickTable {
        self.0.rotate_right(seats % 4);
        self
    }
}
