//! The classic ways to get a shuffle wrong.

/// A mistake that many programs make, and that leaves a pattern of its own in their results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mistake {
    /// Each position in turn is swapped with any position, even one that is already settled.
    SwapWithAny,
    /// Fisher and Yates's shuffle, except that no position may be swapped with itself.
    NeverInPlace,
    /// The pack is sorted by a comparison that answers at random.
    RandomComparator,
    /// Random pairs are swapped, but so few that some cards are never touched.
    TooFewSwaps,
    /// Each card in turn goes to a random player who still has room.
    PlayerWithRoom,
    /// When the place that was drawn is taken, the next free one is used.
    NextFreeSlot,
    /// A ship that clashes is drawn again, while the ships before it stay where they are.
    OneShipAtATime,
    /// The pack is dealt in the order in which it was built.
    NotShuffled,
}

impl Mistake {
    /// Its name for programs to read, such as `swap-with-any`.
    pub fn name(self) -> &'static str {
        match self {
            Mistake::SwapWithAny => "swap-with-any",
            Mistake::NeverInPlace => "never-in-place",
            Mistake::RandomComparator => "random-comparator",
            Mistake::TooFewSwaps => "too-few-swaps",
            Mistake::PlayerWithRoom => "player-with-room",
            Mistake::NextFreeSlot => "next-free-slot",
            Mistake::OneShipAtATime => "one-ship-at-a-time",
            Mistake::NotShuffled => "not-shuffled",
        }
    }
}
