//! A lesson's own dealer and vulnerability, and turning its deals to suit ordinary boards.

use super::{Board, Deal, Seat, Vulnerability};

/// Who deals and who is vulnerable in a set of boards. By default each board's number decides.
///
/// ```
/// use deck_core::bridge::{Deal, Seat, Seating, Vulnerability};
///
/// let dealer = Some(Seat::South);
/// let vulnerability = Some(Vulnerability::NorthSouth);
/// let lesson = Seating { dealer, vulnerability, rotates: true };
/// let deal = Deal::from_number(0).unwrap();
/// // East deals board 2, and so takes South's cards, and South's vulnerability.
/// let (turned, dealer, vulnerability) = lesson.on_board(2, deal);
/// assert_eq!((dealer, vulnerability), (Seat::East, Vulnerability::EastWest));
/// assert_eq!(turned.hand(Seat::East), deal.hand(Seat::South));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    /// The seat whose cards are the dealer's on every board.
    pub dealer: Option<Seat>,
    /// The sides whose cards are vulnerable on every board.
    pub vulnerability: Option<Vulnerability>,
    /// Whether each deal is turned, so that its dealer sits where the board's number says.
    pub rotates: bool,
}

impl Seating {
    /// How many seats clockwise the hands move on the board that has this number.
    pub fn turns(self, number: u64) -> usize {
        match self.dealer {
            Some(dealer) if self.rotates => {
                (4 + Board(number).dealer() as usize - dealer as usize) % 4
            }
            _ => 0,
        }
    }

    /// The seat that deals the board that has this number, once its hands have moved.
    pub fn dealer_on(self, number: u64) -> Seat {
        match self.dealer {
            Some(dealer) if !self.rotates => dealer,
            _ => Board(number).dealer(),
        }
    }

    /// Who is vulnerable on the board that has this number, once its hands have moved.
    pub fn vulnerability_on(self, number: u64) -> Vulnerability {
        match self.vulnerability {
            Some(fixed) => fixed.turned(self.turns(number)),
            None => Board(number).vulnerability(),
        }
    }

    /// A deal as it lies on the board that has this number, with its dealer and vulnerability.
    pub fn on_board(self, number: u64, deal: Deal) -> (Deal, Seat, Vulnerability) {
        (deal.turned(self.turns(number)), self.dealer_on(number), self.vulnerability_on(number))
    }
}
