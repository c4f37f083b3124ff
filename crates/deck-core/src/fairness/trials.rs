//! Good and bad shuffles, and the trials that every game's battery must pass.

use std::fmt::Debug;

use itertools::{Itertools, iproduct};

use super::{Findings, Share};
use crate::{Rng, Seed};

/// Gives one shuffled pack after another.
pub(crate) type Source = Box<dyn FnMut() -> Vec<usize>>;
pub(super) type Shuffle = fn(&mut [usize], &mut Rng);

/// What a check is told about a shuffled pack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dealing {
    /// Only the hands, dealt one card at a time.
    InTurn,
    /// Only the hands, each dealt all at once.
    InBlocks,
    /// The hands and the whole order.
    Shown,
}

impl Dealing {
    pub const ALL: [Dealing; 3] = [Dealing::InTurn, Dealing::InBlocks, Dealing::Shown];

    pub fn hands<T: Copy>(self, cards: &[T], players: usize) -> Vec<Vec<T>> {
        if self == Dealing::InBlocks {
            return cards.chunks(cards.len() / players).map(Vec::from).collect();
        }
        (0..players).map(|seat| cards[seat..].iter().step_by(players).copied().collect()).collect()
    }
}

pub(super) fn below(rng: &mut Rng, bound: usize) -> usize {
    rng.below(bound as u64) as usize
}

/// Fisher and Yates's loop, where `draw(n)` should be any of `0..n`.
fn swap_down(pack: &mut [usize], mut draw: impl FnMut(usize) -> usize) {
    for here in (1..pack.len()).rev() {
        pack.swap(here, draw(here + 1));
    }
}

pub(super) fn swap_with_any(pack: &mut [usize], rng: &mut Rng) {
    for here in 0..pack.len() {
        pack.swap(here, below(rng, pack.len()));
    }
}

pub(super) fn never_with_itself(pack: &mut [usize], rng: &mut Rng) {
    swap_down(pack, |bound| below(rng, bound - 1));
}

/// What JavaScript's `sort` does to a short list, if the comparison is a coin.
pub(super) fn sort_by_coin(pack: &mut [usize], rng: &mut Rng) {
    let first_toss = below(rng, 2);
    let mut run = 2;
    while run < pack.len() && below(rng, 2) == first_toss {
        run += 1;
    }
    if first_toss == 0 {
        pack[..run].reverse();
    }
    for next in run..pack.len() {
        let mut gaps = 0..next;
        while !gaps.is_empty() {
            let middle = (gaps.start + gaps.end) / 2;
            gaps = if below(rng, 2) == 0 { gaps.start..middle } else { middle + 1..gaps.end };
        }
        pack[gaps.start..=next].rotate_right(1);
    }
}

pub(super) fn cut(pack: &mut [usize], rng: &mut Rng) {
    pack.rotate_left(below(rng, pack.len()));
}

pub(super) fn three_riffles(pack: &mut [usize], rng: &mut Rng) {
    for _ in 0..3 {
        let before = pack.to_vec();
        let sides = pack.iter().map(|_| below(rng, 2)).collect_vec();
        let mut next = [0, sides.iter().filter(|&&side| side == 0).count()];
        for (card, side) in pack.iter_mut().zip(sides) {
            *card = before[next[side]];
            next[side] += 1;
        }
    }
}

pub(super) fn overhand(pack: &mut [usize], rng: &mut Rng) {
    for _ in 0..10 {
        for packet in pack.chunk_by_mut(|_, _| below(rng, 5) > 0) {
            packet.reverse();
        }
        pack.reverse();
    }
}

pub(super) fn top_to_random(pack: &mut [usize], rng: &mut Rng) {
    // A card that has been moved is in a fair place, so a row's few ships must start at the bottom.
    pack.reverse();
    for _ in 0..pack.len() {
        let depth = below(rng, pack.len());
        pack[..=depth].rotate_left(1);
    }
}

/// The textbook generator whose low bits go round in short cycles.
pub(super) fn low_bits(pack: &mut [usize], rng: &mut Rng) {
    let mut state = below(rng, 1 << 31);
    swap_down(pack, |bound| {
        state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
        state % bound
    });
}

pub(super) fn byte_modulo(pack: &mut [usize], rng: &mut Rng) {
    swap_down(pack, |bound| below(rng, 256) % bound);
}

fn small_seed(pack: &mut [usize], rng: &mut Rng) {
    Seed::from(rng.below(1 << 16)).rng(1).shuffle(pack);
}

/// Each mistake's name, whether it starts from a new pack every time, and its shuffle.
const MISTAKES: [(&str, bool, Shuffle); 13] = [
    ("swap with any", true, swap_with_any),
    ("never with itself", true, never_with_itself),
    ("random comparator", true, sort_by_coin),
    ("a cut", true, cut),
    ("three riffles", true, three_riffles),
    ("16-bit seed", true, small_seed),
    ("a byte modulo n", true, byte_modulo),
    ("low bits", true, low_bits),
    ("overhand", true, overhand),
    ("top to random", true, top_to_random),
    ("swap with any, same pack", false, swap_with_any),
    ("never with itself, same pack", false, never_with_itself),
    ("three riffles, same pack", false, three_riffles),
];

pub(super) fn source(cards: usize, seed: u64, is_reset: bool, shuffle: Shuffle) -> Source {
    let mut rng = Seed::from(seed).rng(1);
    let mut pack = (0..cards).collect_vec();
    Box::new(move || {
        if is_reset {
            pack = (0..cards).collect();
        }
        shuffle(&mut pack, &mut rng);
        pack.clone()
    })
}

pub(crate) fn fair(cards: usize, seed: u64) -> Source {
    source(cards, seed, true, |pack, rng| rng.shuffle(pack))
}

/// Gives each card to a random holder who still has room. The hands come one after another.
pub(crate) fn to_anyone_with_room(sizes: &'static [usize], seed: u64) -> Source {
    let mut rng = Seed::from(seed).rng(1);
    Box::new(move || {
        let mut hands = vec![Vec::new(); sizes.len()];
        for card in 0..sizes.iter().sum() {
            let open = (0..sizes.len()).filter(|&at| hands[at].len() < sizes[at]).collect_vec();
            hands[*rng.one_of(&open)].push(card);
        }
        hands.concat()
    })
}

/// Checks that a mistake is caught within 100,000 results.
pub(crate) fn assert_caught<E>(name: &str, findings: impl Fn(u64) -> Findings<E>) {
    let sizes = [100, 1000, 5000, 30_000, 100_000];
    assert!(sizes.into_iter().any(|size| findings(size).is_biased()), "{name} is missed");
}

/// Checks that every bad shuffle is caught, in each of the `ways` in which it may be shown.
pub(crate) fn assert_shuffles_are_caught<E, Way: Copy + Debug>(
    cards: usize,
    ways: &[Way],
    findings: impl Fn(Source, Way, u64) -> Findings<E>,
) {
    for ((name, is_reset, shuffle), &way) in iproduct!(MISTAKES, ways) {
        assert_caught(&format!("{cards} cards, {name}, {way:?}"), |results| {
            findings(source(cards, 1, is_reset, shuffle), way, results)
        });
    }
}

/// Checks that a fair source's p-values are no smaller than uniform ones, at several sizes.
/// The largest shows any chance that is out by as much as a few parts in a hundred.
pub(crate) fn assert_calibrated<E>(findings: impl Fn(u64, u64) -> Findings<E>) {
    for (results, checks) in [(1, 5), (2, 10), (24, 100), (300, 20), (20_000, 1)] {
        let p_values = (0..checks).map(|seed| findings(seed, results).p_value()).collect_vec();
        for level in [1e-4, 0.01, 0.1, 0.5] {
            let small = p_values.iter().filter(|&&p_value| p_value <= level).count() as f64;
            let due = level * checks as f64;
            assert!(
                small <= due + 3.0 * due.sqrt(),
                "{small} of {checks} below {level} at {results}"
            );
        }
    }
}

/// Checks tallies that were made over every outcome once.
pub(crate) fn assert_exact<E: Debug>(shares: &[Share<E>]) {
    assert!(!shares.is_empty());
    for share in shares {
        assert!((share.observed() - share.chance).abs() < 1e-9, "{share:?}");
    }
}
