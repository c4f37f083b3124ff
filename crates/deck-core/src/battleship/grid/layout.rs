//! A whole fleet's places, as a value that can be read, checked and compared.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::{Board, Fleet, Ship, split_list};
use crate::Error;

/// Ships that do not overlap, written `3 A1-A3, 2 C2-D2`. The lengths may be left out.
///
/// Text names no board or fleet, so [`Layout::check`] a layout that has been read.
///
/// ```
/// use deck_core::battleship::{Board, Fleet, Layout};
///
/// let layout: Layout = "A1-A3, B4-C4".parse()?;
/// let fleet: Fleet = "3,2".parse()?;
/// layout.check(Board::default(), &fleet)?;
/// assert!(layout.check(Board::default(), &fleet.no_touch()).is_err());
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// In reading order, so that equal layouts compare equal.
    ships: Vec<Ship>,
}

impl Layout {
    /// A legal layout of a fleet on a board. The ships may come in any order.
    ///
    /// # Errors
    /// If two ships overlap, or [`Layout::check`] fails.
    pub fn new(board: Board, fleet: &Fleet, ships: &[Ship]) -> Result<Layout, Error> {
        let layout = Layout::of(ships.iter().map(|ship| ship.checked()).try_collect()?)?;
        layout.check(board, fleet)?;
        Ok(layout)
    }

    /// The ships, in reading order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// Whether this is a layout of that fleet on that board.
    ///
    /// # Errors
    /// If a ship is off the board, the lengths are not the fleet's, or two ships touch that may
    /// not. The message names them.
    pub fn check(&self, board: Board, fleet: &Fleet) -> Result<(), Error> {
        if let Some(ship) = self.ships.iter().find(|ship| !ship.is_on(board)) {
            return Err(board.lacks(format_args!("the ship {ship}")));
        }
        let lengths = self.ships.iter().map(|ship| ship.length).sorted().rev();
        if !lengths.clone().eq(fleet.longest_first()) {
            let given = lengths.format(",");
            let expected = fleet.longest_first().format(",");
            return Err(Error::invalid(format!(
                "the ships' lengths are {given}: expected {expected}"
            )));
        }
        keep_apart(&self.ships, fleet.margin())
    }

    /// A layout of any ships that do not overlap.
    fn of(mut ships: Vec<Ship>) -> Result<Layout, Error> {
        if ships.is_empty() {
            return Err(Error::invalid("a layout needs at least one ship, such as B3-B7"));
        }
        ships.sort();
        keep_apart(&ships, 0)?;
        Ok(Layout { ships })
    }
}

/// Names the first two ships that overlap or, with a margin, touch.
pub(super) fn keep_apart(ships: &[Ship], margin: usize) -> Result<(), Error> {
    // Each ship is compared only with those before it. A board holds few ships that keep apart,
    // so even a huge list soon fails.
    for (index, &later) in ships.iter().enumerate() {
        for &earlier in &ships[..index] {
            if earlier.meets(later, margin).is_none() {
                continue;
            }
            let fault = match earlier.meets(later, 0) {
                Some(cell) => format!("overlap at {cell}"),
                None => "touch: expected water between them, corners included".into(),
            };
            return Err(Error::invalid(format!("the ships {earlier} and {later} {fault}")));
        }
    }
    Ok(())
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships = self.ships.iter().map(|ship| format!("{} {ship}", ship.length));
        write!(f, "{}", ships.format(", "))
    }
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Layout, Error> {
        let mut words = split_list(text).into_iter();
        let mut ships = Vec::new();
        while let Some(word) = words.next() {
            // A number is the length of the ship that the next word gives.
            let Ok(length) = word.parse::<usize>() else {
                ships.push(word.parse()?);
                continue;
            };
            let ship: Ship = words.next().unwrap_or(word).parse()?;
            if length != ship.length {
                return Err(Error::invalid(format!(
                    "the ship {ship} has length {}, not {length}",
                    ship.length
                )));
            }
            ships.push(ship);
        }
        Layout::of(ships)
    }
}
