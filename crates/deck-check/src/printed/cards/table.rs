//! What a deal should be: a pack, the sizes of the piles, and the rest undealt.

/// A card is one byte.
pub(crate) const MOST_CARDS: usize = 256;
/// A remark may name a trick or a bomb, which has four cards.
const MOST_IN_REMARK: usize = 4;

/// The sizes of things in one game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    /// How many cards the pack has.
    pub pack: usize,
    /// How many cards have each name.
    pub decks: usize,
    /// The size of each hand. There is none if the whole list is shuffled.
    pub hands: Vec<usize>,
    /// The size of a small last pile, or 0. It may be printed anywhere, or only in the hand that
    /// takes it, or not at all.
    pub kitty: usize,
    /// Whether the teacher named the pack.
    pub is_pack_given: bool,
    /// Whether the teacher named the piles.
    pub are_piles_given: bool,
    /// Whether this is the game that the checking program itself deals.
    pub is_games_own: bool,
}

impl Table {
    pub fn bridge() -> Table {
        Table::own(1, vec![13; 4], 0)
    }

    /// The tables for three players and for four.
    pub fn doudizhu() -> Vec<Table> {
        vec![Table::own(1, vec![17; 3], 3), Table::own(2, vec![25; 4], 8)]
    }

    fn own(decks: usize, hands: Vec<usize>, kitty: usize) -> Table {
        Table {
            pack: hands.iter().sum::<usize>() + kitty,
            decks,
            hands,
            kitty,
            is_pack_given: false,
            are_piles_given: false,
            is_games_own: true,
        }
    }

    /// The table that `--pack` and `--hands` make of this one.
    pub fn with(&self, pack: Option<usize>, piles: Option<&[usize]>) -> Table {
        let mut hands = piles.unwrap_or_default().to_vec();
        let mut kitty = 0;
        if let [others @ .., last] = &hands[..]
            && others.len() > 1
            && others.iter().all(|hand| last * 2 <= *hand)
        {
            kitty = *last;
            hands.pop();
        }
        let pack_size = pack.unwrap_or(self.pack);
        Table {
            is_games_own: pack_size == self.pack && hands == self.hands && kitty == self.kitty,
            pack: pack_size,
            decks: self.decks,
            hands,
            kitty,
            is_pack_given: pack.is_some(),
            are_piles_given: piles.is_some(),
        }
    }

    /// How many different names the pack has.
    pub(super) fn names(&self) -> usize {
        self.pack / self.decks
    }

    /// The size of each hand, and then of any kitty.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = self.hands.clone();
        if self.kitty > 0 {
            sizes.push(self.kitty);
        }
        sizes
    }

    /// How many cards the hands hold, without the kitty.
    pub(super) fn in_hands(&self) -> usize {
        self.hands.iter().sum()
    }

    /// How many cards the hands and the kitty hold.
    pub fn dealt(&self) -> usize {
        self.in_hands() + self.kitty
    }

    /// Whether a hand has just so many cards, with the kitty or without.
    pub(super) fn is_hand(&self, size: usize) -> bool {
        self.hands.iter().any(|&hand| size == hand || size == hand + self.kitty)
    }

    /// Whether so many cards are within a quarter of a hand, as a hand that was dealt wrongly is.
    pub(super) fn is_near_hand(&self, size: usize) -> bool {
        self.is_hand(size) || self.hands.iter().any(|&hand| size.abs_diff(hand) <= hand / 4)
    }

    /// Whether so many cards are about the whole pack, or all that is dealt.
    pub(super) fn is_list(&self, size: usize) -> bool {
        let is_all_hands =
            self.hands.len() > 1 && (size == self.in_hands() || size == self.dealt());
        let is_rest = size + self.dealt() == self.pack && !self.hands.is_empty();
        let is_near_pack = size.abs_diff(self.pack) <= self.pack.div_ceil(12);
        is_all_hands || is_near_pack && !is_rest && !self.is_hand(size)
    }

    /// Whether so few cards can only be a kitty or a remark.
    pub(super) fn is_small(&self, size: usize) -> bool {
        size <= MOST_IN_REMARK.max(self.kitty + 2)
            && !self.is_near_hand(size)
            && !self.is_list(size)
    }
}
