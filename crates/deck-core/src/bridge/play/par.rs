use std::fmt;
use std::str::FromStr;

use super::Contract;
use crate::Error;
use crate::bridge::Seat;
use crate::text::quote;

/// The result of a board when both sides bid and play perfectly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Par {
    /// The score for North-South.
    pub score: i32,
    /// The contracts that give it. There are none if the board is passed out, or if a file gave
    /// only the score.
    pub contracts: Vec<ParContract>,
}

/// A contract that gives par, and its result.
///
/// ```
/// use deck_core::bridge::ParContract;
///
/// let sacrifice: ParContract = "EW 4SX-2".parse()?;
/// assert_eq!((sacrifice.tricks, sacrifice.either_partner), (8, true));
/// assert_eq!(format!("{sacrifice:#}"), "EW 4♠X-2");
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParContract {
    /// The contract. If either partner may play it, its declarer is North or East.
    pub contract: Contract,
    /// Whether declarer's partner would do as well.
    pub either_partner: bool,
    /// The tricks that declarer takes.
    pub tricks: u8,
}

impl Par {
    /// Par for the deal that [`Deal::turned`](crate::bridge::Deal::turned) gives. It is true only
    /// if the dealer and the vulnerability turn with the hands.
    pub fn turned(mut self, seats: usize) -> Par {
        for ParContract { contract, either_partner, .. } in &mut self.contracts {
            // A contract for either partner is kept under North or East, the first two seats.
            let places = if *either_partner { 2 } else { 4 };
            contract.declarer = Seat::ALL[(contract.declarer as usize + seats % 4) % places];
        }
        let sides_have_changed = seats % 2 == 1;
        if sides_have_changed {
            self.score = -self.score;
        }
        self
    }
}

/// As in PBN: `NS 3N+1`, `E 4S=` or `EW 5DX-2`. With `{:#}` the strain is `NT` or a symbol.
impl fmt::Display for ParContract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Contract { strain, doubling, declarer, .. } = self.contract;
        let mut seats = declarer.letter().to_string();
        if self.either_partner {
            let partner = declarer.clockwise()[2];
            seats.push(partner.letter());
        }
        let strain = if f.alternate() { format!("{strain:#}") } else { strain.letter().into() };
        let result = match i32::from(self.tricks) - i32::from(self.contract.tricks_needed()) {
            0 => "=".to_string(),
            over => format!("{over:+}"),
        };
        f.pad(&format!("{seats} {}{strain}{doubling}{result}", self.contract.level()))
    }
}

/// Reads the forms that it is displayed in. The `=` may be left out.
impl FromStr for ParContract {
    type Err = Error;

    fn from_str(text: &str) -> Result<ParContract, Error> {
        read(text.trim()).ok_or_else(|| {
            let text = quote(text);
            Error::invalid(format!("{text} is not a par contract: expected one such as NS 3N+1"))
        })
    }
}

/// Reads the likes of `NS 3N+1`: the seats, the bid and the result.
fn read(text: &str) -> Option<ParContract> {
    let (seats, rest) = text.split_once(' ')?;
    let (declarer, either_partner) = match seats.to_ascii_uppercase().as_str() {
        "NS" | "SN" => (Seat::North, true),
        "EW" | "WE" => (Seat::East, true),
        seat => (seat.parse().ok()?, false),
    };
    let (bid, result) = rest.split_at(rest.find(['=', '+', '-']).unwrap_or(rest.len()));
    let contract: Contract = format!("{bid} by {declarer}").parse().ok()?;
    let over = if matches!(result, "" | "=") { 0 } else { result.parse().ok()? };
    let tricks = contract.tricks_needed().checked_add_signed(over).filter(|&all| all <= 13)?;
    Some(ParContract { contract, either_partner, tricks })
}
