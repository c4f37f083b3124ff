use std::fmt;

/// A card's rank. Ranks compare two low, ace high; a game with another order supplies its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// Every rank, from the two up to the ace.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    /// The rank as one of `23456789TJQKA`.
    pub const fn letter(self) -> char {
        b"23456789TJQKA"[self as usize] as char
    }

    /// The rank that has this [`letter`](Self::letter), in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Rank> {
        *RANK_OF_ASCII.get(letter as usize)?
    }
}

/// The rank, if any, that each ASCII character stands for. The compiler fills it in. Readers of
/// large files spend less time on one look-up than on a `match`, whose jumps cannot be foreseen.
static RANK_OF_ASCII: [Option<Rank>; 128] = {
    let mut table = [None; 128];
    let mut index = 0;
    while index < Rank::ALL.len() {
        let rank = Rank::ALL[index];
        table[rank.letter() as usize] = Some(rank);
        table[rank.letter().to_ascii_lowercase() as usize] = Some(rank);
        index += 1;
    }
    table
};

/// The rank as it is printed on the card, so the ten is `10`.
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rank::Ten => f.pad("10"),
            _ => self.letter().fmt(f),
        }
    }
}
