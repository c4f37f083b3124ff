//! The ways to put a number on one suit's cards.

use crate::Rank;
use crate::counting::ones;

/// How many holdings there are. A *holding* is a set of one suit's cards, with a bit for each.
pub(in crate::bridge) const HOLDINGS: usize = 1 << 13;

/// A way to put a number on one suit's cards. A hand's number is the sum of its suits'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale(Kind);

/// Only the first kind of scale is a sum over single cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    /// What each card is worth, from the two up.
    PerCard([i16; 13]),
    Losers,
    Quality,
    Cccc,
}

impl Scale {
    /// 1 for every card.
    pub const LENGTH: Scale = Scale::from_the_ace(&[1; 13]);
    /// High-card points: 4, 3, 2 and 1.
    pub const HCP: Scale = Scale::from_the_ace(&[4, 3, 2, 1]);
    /// 2 for an ace and 1 for a king.
    pub const CONTROLS: Scale = Scale::from_the_ace(&[2, 1]);
    /// The losing-trick count: of as many top cards as the suit is long, up to three, those missing.
    pub const LOSERS: Scale = Scale(Kind::Losers);
    /// Kaplan and Rubens's suit quality (*The Bridge World*, October 1982), times 100.
    pub const QUALITY: Scale = Scale(Kind::Quality);
    /// One suit's part of [`Expr::cccc`](super::Expr::cccc).
    pub(super) const CCCC: Scale = Scale(Kind::Cccc);

    /// So much for the ace, so much for the king, and so on. Cards past the list are worth 0.
    pub const fn from_the_ace(values: &[i16]) -> Scale {
        let mut per_card = [0; 13];
        let mut place = 0;
        while place < values.len() && place < 13 {
            per_card[12 - place] = values[place];
            place += 1;
        }
        Scale(Kind::PerCard(per_card))
    }

    /// 1 for each card of these ranks.
    pub(in crate::bridge) fn cards(ranks: impl IntoIterator<Item = Rank>) -> Scale {
        let mut per_card = [0; 13];
        for rank in ranks {
            per_card[rank as usize] = 1;
        }
        Scale(Kind::PerCard(per_card))
    }

    /// What each card is worth, from the two up, if that does not depend on the others.
    pub(in crate::bridge) fn per_card(self) -> Option<[i16; 13]> {
        if let Kind::PerCard(values) = self.0 { Some(values) } else { None }
    }

    /// The number for one holding.
    pub(in crate::bridge) fn of(self, holding: usize) -> i32 {
        match self.0 {
            Kind::PerCard(values) => {
                ones(holding as u128).map(|rank| i32::from(values[rank])).sum()
            }
            Kind::Losers => SuitBits(holding).losers(),
            Kind::Quality => SuitBits(holding).quality(),
            Kind::Cccc => SuitBits(holding).cccc(),
        }
    }

    /// The number for every holding.
    pub(super) fn table(self) -> Box<[i32; HOLDINGS]> {
        let mut table = Box::new([0; HOLDINGS]);
        if let Some(values) = self.per_card() {
            // A holding is its lowest card and a smaller holding, which is already in the table.
            for holding in 1..HOLDINGS {
                let lowest = holding.trailing_zeros() as usize;
                table[holding] = i32::from(values[lowest]) + table[holding - (1 << lowest)];
            }
        } else {
            for (holding, number) in table.iter_mut().enumerate() {
                *number = self.of(holding);
            }
        }
        table
    }
}

/// One of the [`HOLDINGS`].
#[derive(Clone, Copy)]
struct SuitBits(usize);

impl SuitBits {
    fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    fn has(self, rank: Rank) -> bool {
        self.0 & (1 << rank as usize) != 0
    }

    /// How many of the top `cards` of the suit are held.
    fn of_top(self, cards: i32) -> i32 {
        (self.0 >> (13 - cards)).count_ones() as i32
    }

    fn losers(self) -> i32 {
        let at_risk = self.len().min(3);
        at_risk - self.of_top(at_risk)
    }

    /// Points, with something for good spot cards or for length, times a tenth of the length.
    /// Like [`SuitBits::cccc`], it is in hundredths of a point.
    fn quality(self) -> i32 {
        // The ace is counted in four of these, the king in three, and so on.
        let points: i32 = (1..=4).map(|cards| self.of_top(cards)).sum();
        let extra_halves =
            if self.len() > 6 { self.halves_for_length() } else { self.halves_for_spot_cards() };
        // Half a point, times a tenth, is five hundredths.
        5 * (2 * points + extra_halves) * self.len()
    }

    /// In half points: each card past the sixth makes up for a point of a missing queen or jack.
    fn halves_for_length(self) -> i32 {
        let mut missing_points = 0;
        if !self.has(Rank::Queen) {
            missing_points += 2;
        }
        if !self.has(Rank::Jack) {
            missing_points += 1;
        }
        2 * missing_points.min(self.len() - 6)
    }

    /// In half points: what the ten and the nine are worth, with the cards that support them.
    fn halves_for_spot_cards(self) -> i32 {
        let honours = self.of_top(4);
        let mut halves = 0;
        if self.has(Rank::Ten) {
            halves += if honours >= 2 || self.has(Rank::Jack) { 2 } else { 1 };
        }
        if self.has(Rank::Nine) && (honours == 2 || self.has(Rank::Ten) || self.has(Rank::Eight)) {
            halves += 1;
        }
        halves
    }

    /// Quality, honours by the company that they keep, and shortness.
    fn cccc(self) -> i32 {
        let mut worth = self.quality();
        if self.has(Rank::Ace) {
            worth += 300;
        }
        if self.has(Rank::King) {
            worth += if self.len() == 1 { 50 } else { 200 };
        }
        if self.has(Rank::Queen) {
            worth += match self.len() {
                1 => 25,
                2 => 75,
                _ => 100,
            };
            let has_higher_honour = self.of_top(2) > 0;
            if !has_higher_honour {
                worth -= 25;
            }
        }
        if self.has(Rank::Jack) {
            worth += match self.of_top(3) {
                1 => 25,
                2 => 50,
                _ => 0,
            };
        }
        let above_ten = self.of_top(4);
        if self.has(Rank::Ten) && (above_ten == 2 || (above_ten == 1 && self.has(Rank::Nine))) {
            worth += 25;
        }
        let cards_short_of_three = (3 - self.len()).max(0);
        worth + 100 * cards_short_of_three
    }
}
