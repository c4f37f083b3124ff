use std::fmt;

/// The kinds of hand that b519 tells apart, from lowest to highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// None of the others. A plain flush is this too.
    Nothing,
    /// Two cards of one rank.
    Pair,
    /// Two cards of one rank and two of another.
    TwoPair,
    /// Three cards of one rank.
    ThreeOfAKind,
    /// Five ranks in a row, from A-2-3-4-5 to 10-J-Q-K-A.
    Straight,
    /// Three cards of one rank and two of another.
    FullHouse,
    /// Four cards of one rank.
    FourOfAKind,
    /// A straight in one suit.
    StraightFlush,
}

impl Category {
    /// Every category, in order of score.
    pub const ALL: [Category; 8] = {
        use Category::*;
        [Nothing, Pair, TwoPair, ThreeOfAKind, Straight, FullHouse, FourOfAKind, StraightFlush]
    };

    /// The score, from 0 to 7.
    pub const fn score(self) -> u8 {
        self as u8
    }
}

/// The English name, such as `full house`.
impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            "nothing",
            "pair",
            "two pair",
            "three of a kind",
            "straight",
            "full house",
            "four of a kind",
            "straight flush",
        ];
        f.pad(names[*self as usize])
    }
}
