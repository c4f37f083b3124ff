//! Duplicate scoring.

use super::{Contract, Doubling, Strain};
use crate::bridge::{Seat, Vulnerability};

impl Vulnerability {
    /// Whether this seat's side is vulnerable.
    pub fn includes(self, seat: Seat) -> bool {
        match seat {
            Seat::North | Seat::South => matches!(self, Self::NorthSouth | Self::All),
            Seat::East | Seat::West => matches!(self, Self::EastWest | Self::All),
        }
    }
}

impl Contract {
    /// The duplicate score for declarer's side when it takes so many tricks, of 13.
    ///
    /// ```
    /// use deck_core::bridge::{Contract, Vulnerability};
    ///
    /// let game: Contract = "4S".parse()?;
    /// assert_eq!(game.score(11, Vulnerability::All), 650);
    /// assert_eq!(game.score(9, Vulnerability::None), -50);
    /// # Ok::<(), deck_core::Error>(())
    /// ```
    pub fn score(self, tricks: u8, vulnerability: Vulnerability) -> i32 {
        let is_vulnerable = vulnerability.includes(self.declarer);
        let overtricks = i32::from(tricks) - i32::from(self.tricks_needed());
        if overtricks >= 0 {
            return self.reward(overtricks, is_vulnerable);
        }
        let undertricks = -overtricks;
        let penalty: i32 = (1..=undertricks).map(|nth| self.penalty(nth, is_vulnerable)).sum();
        -penalty
    }

    /// The score for making the contract, as the Laws of Duplicate Bridge give it.
    fn reward(self, overtricks: i32, is_vulnerable: bool) -> i32 {
        let per_trick =
            if matches!(self.strain, Strain::Clubs | Strain::Diamonds) { 20 } else { 30 };
        let first_trick_extra = if self.strain == Strain::Notrump { 10 } else { 0 };
        let undoubled = per_trick * i32::from(self.level()) + first_trick_extra;
        let for_tricks_bid = match self.doubling {
            Doubling::Undoubled => undoubled,
            Doubling::Doubled => 2 * undoubled,
            Doubling::Redoubled => 4 * undoubled,
        };

        let game_bonus = if is_vulnerable { 500 } else { 300 };
        let for_game_or_part_score = if for_tricks_bid >= 100 { game_bonus } else { 50 };
        let for_slam = match (self.level(), is_vulnerable) {
            (6, false) => 500,
            (6, true) => 750,
            (7, false) => 1000,
            (7, true) => 1500,
            _ => 0,
        };

        let per_doubled_overtrick = if is_vulnerable { 200 } else { 100 };
        let for_overtricks_and_double = match self.doubling {
            Doubling::Undoubled => overtricks * per_trick,
            Doubling::Doubled => overtricks * per_doubled_overtrick + 50,
            Doubling::Redoubled => overtricks * 2 * per_doubled_overtrick + 100,
        };
        for_tricks_bid + for_game_or_part_score + for_slam + for_overtricks_and_double
    }

    /// What the `nth` undertrick costs.
    fn penalty(self, nth: i32, is_vulnerable: bool) -> i32 {
        let (undoubled, doubled) = match (is_vulnerable, nth) {
            (false, 1) => (50, 100),
            (false, 2 | 3) => (50, 200),
            (false, _) => (50, 300),
            (true, 1) => (100, 200),
            (true, _) => (100, 300),
        };
        match self.doubling {
            Doubling::Undoubled => undoubled,
            Doubling::Doubled => doubled,
            Doubling::Redoubled => 2 * doubled,
        }
    }
}

/// The international match points for a difference between two scores, from -24 to 24.
///
/// ```
/// assert_eq!(deck_core::bridge::imps(170 - 620), -10);
/// ```
pub fn imps(difference: i64) -> i64 {
    /// The least difference that earns 1 IMP, 2 IMPs, and so on.
    const STEPS: [u64; 24] = [
        20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750,
        2000, 2250, 2500, 3000, 3500, 4000,
    ];
    let steps_reached = STEPS.partition_point(|&step| step <= difference.unsigned_abs());
    difference.signum() * steps_reached as i64
}
