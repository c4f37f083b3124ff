//! Finds where one result ends and the next begins: the layout comes round again.

use itertools::Itertools;

use super::bag::Bag;
use super::piles::{Kind, Pile};
use super::scan::Scan;
use super::table::Table;
use crate::printed::{is_usual, most_common};

/// No result has more hands and lists than this.
const LONGEST: usize = 64;
/// A result that is printed more often than this is repeated, and not just shown again.
const MOST_SHOWINGS: usize = 4;
/// In fewer groups of blocks than this, a repeat cannot be told from a deal that is printed twice.
const ENOUGH_GROUPS: usize = 3;
/// With fewer results than this, a pile may be the same in all of them by luck.
const ENOUGH_RESULTS: usize = 10;

/// A text with its piles.
pub(super) struct Text<'a> {
    pub scan: Scan<'a>,
    pub piles: Vec<Pile>,
}

/// The piles of one result.
#[derive(Clone, Copy)]
pub(super) struct Printed<'a> {
    pub scan: &'a Scan<'a>,
    pub piles: &'a [Pile],
}

impl<'a> Printed<'a> {
    pub fn cards(&self, pile: &Pile) -> &'a [u8] {
        &self.scan.cards[pile.cards.clone()]
    }

    /// Its hands and lists.
    pub fn mains(&self) -> impl Iterator<Item = &'a Pile> + Clone + use<'a> {
        self.piles.iter().filter(|pile| pile.is_main())
    }

    /// The places of all its cards.
    pub fn places(&self) -> std::ops::Range<usize> {
        self.piles[0].cards.start..self.piles[self.piles.len() - 1].cards.end
    }
}

/// What two results must share to have the same layout.
#[derive(Clone, Copy)]
enum Likeness {
    /// The labels, in any order.
    Labels,
    /// The number of cards.
    Size,
    /// Only where the hands and the lists come.
    Kinds,
}

pub(super) struct Period {
    /// Whether a text opens with a new pack, which belongs to no result.
    opens_with_new_pack: bool,
    /// How many hands and lists a result has. If they vary, each run is one result.
    length: Option<usize>,
    /// The kitty's size, if it comes before the hands.
    leading_kitty: Option<usize>,
}

impl Period {
    /// The last of the `texts` may stop in the middle of a result, if it `is_cut_short`.
    pub fn learn(texts: &[Text], table: &Table, is_cut_short: bool) -> Period {
        let opens_with_new_pack = texts.iter().all(opens_with_new_pack);
        let mut period = Period { opens_with_new_pack, length: None, leading_kitty: None };
        let whole = texts.iter().flat_map(|text| period.results(text, true)).collect_vec();
        if let Some(first) = whole.first() {
            let mut leading = first.piles.iter().take_while(|pile| !pile.is_main());
            period.leading_kitty = leading.find(|pile| pile.size() == table.kitty).map(Pile::size);
        }
        let runs = whole.iter().map(|text| text.mains().collect_vec()).collect_vec();
        // A file may end in a broken result, but a program's runs are whole results.
        let is_open_ended = is_cut_short || runs.len() == 1;
        let divides = |length: &usize| {
            is_open_ended || is_usual(runs.iter().map(|mains| mains.len().is_multiple_of(*length)))
        };
        let lengths = (1..=LONGEST).filter(divides).collect_vec();
        let likenesses = [Likeness::Labels, Likeness::Size, Likeness::Kinds];
        period.length =
            likenesses.into_iter().find_map(|likeness| shortest(&lengths, &runs, likeness, table));
        if let Some(length) = period.length {
            let blocks = texts.iter().flat_map(|text| period.results(text, true)).collect_vec();
            let showings = (2..=MOST_SHOWINGS).find(|&showings| {
                divides(&(showings * length)) && has_one_new_in(showings, &blocks)
            });
            let length = length * showings.unwrap_or(1);
            let multiples = lengths.into_iter().filter(|longer| longer.is_multiple_of(length));
            period.length = Some(with_most_still_piles(multiples, &whole).unwrap_or(length));
        }
        period
    }

    /// Cuts a text into results. It `is_start` unless it goes on from an earlier part.
    pub fn results<'a>(&self, text: &'a Text, is_start: bool) -> Vec<Printed<'a>> {
        let piles = &text.piles;
        let mut start = 0;
        if is_start && self.opens_with_new_pack {
            start = piles.iter().position(Pile::is_main).map_or(0, |new_pack| new_pack + 1);
        }
        let mut results = Vec::new();
        let mut mains = 0;
        let mut kitty = None;
        for (at, pile) in piles.iter().enumerate().skip(start) {
            if !pile.is_main() {
                if Some(pile.size()) == self.leading_kitty {
                    kitty = Some(at);
                }
                continue;
            }
            if Some(mains) == self.length {
                let end = kitty.unwrap_or(at);
                results.push(Printed { scan: &text.scan, piles: &piles[start..end] });
                start = end;
                mains = 0;
            }
            mains += 1;
            kitty = None;
        }
        if start < piles.len() {
            results.push(Printed { scan: &text.scan, piles: &piles[start..] });
        }
        results
    }
}

/// Whether a text's first list is in some plain order, and only other piles follow it.
fn opens_with_new_pack(text: &Text) -> bool {
    let all = Printed { scan: &text.scan, piles: &text.piles };
    let mains = all.mains().collect_vec();
    let [first, later @ ..] = &mains[..] else { return false };
    first.kind == Kind::List
        && is_in_plain_order(all.cards(first))
        && !later.is_empty()
        && !later.iter().any(|pile| pile.kind == Kind::List && is_in_plain_order(all.cards(pile)))
}

/// By suits or by ranks, a new pack moves from card to card in a few different steps.
fn is_in_plain_order(cards: &[u8]) -> bool {
    let steps = cards.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).unique().count();
    steps * 5 <= cards.len().max(5)
}

/// The shortest of these lengths at which the layout comes round. A length that is a little too
/// short fits most blocks too, so it gives way to a better one below its double.
fn shortest(
    lengths: &[usize],
    runs: &[Vec<&Pile>],
    likeness: Likeness,
    table: &Table,
) -> Option<usize> {
    let piles: usize = runs.iter().map(Vec::len).sum();
    let fit = |length: &usize| piles_in_like_blocks(runs, *length, likeness, table);
    let first = lengths.iter().copied().find(|length| fit(length) * 4 >= (piles * 3).max(1))?;
    // The last block may be cut short, and a few may be broken.
    let clearly_better = fit(&first) + first + piles / 20;
    let later = lengths.iter().copied().filter(|length| (first..2 * first).contains(length));
    Some(later.filter(|length| fit(length) > clearly_better).max_by_key(fit).unwrap_or(first))
}

/// How many piles are in the commonest kind of block of this length, if that could hold a deal.
fn piles_in_like_blocks(
    runs: &[Vec<&Pile>],
    length: usize,
    likeness: Likeness,
    table: &Table,
) -> usize {
    let mut layouts = Vec::new();
    for block in runs.iter().flat_map(|mains| mains.chunks_exact(length)) {
        let kinds = block.iter().map(|pile| pile.kind).collect_vec();
        let sum: u64 = match likeness {
            Likeness::Labels => block.iter().map(|pile| u64::from(pile.label)).sum(),
            Likeness::Size => block.iter().map(|pile| pile.size() as u64).sum(),
            Likeness::Kinds => 0,
        };
        layouts.push((kinds, sum));
    }
    let Some(usual) = most_common(&layouts) else { return 0 };
    let hands = usual.0.iter().filter(|&&kind| kind == Kind::Hand).count();
    if (1..table.hands.len()).contains(&hands) {
        return 0;
    }
    length * layouts.iter().filter(|&layout| layout == usual).count()
}

/// The shortest of some lengths at which the most piles never change, unless none ever does. A new or
/// a sorted pack is then part of each result, and is never taken for a result of its own.
fn with_most_still_piles(lengths: impl Iterator<Item = usize>, runs: &[Printed]) -> Option<usize> {
    let mut piles_of_runs = Vec::new();
    for run in runs {
        piles_of_runs.push(run.mains().map(|pile| run.cards(pile)).collect_vec());
    }
    let mut best = None;
    let mut best_share = 0.0;
    for length in lengths {
        let results =
            piles_of_runs.iter().flat_map(|piles| piles.chunks_exact(length)).collect_vec();
        let is_still = |place: &usize| results.iter().map(|piles| piles[*place]).all_equal();
        let still = (0..length).filter(is_still).count();
        let share = still as f64 / length as f64;
        if results.len() >= ENOUGH_RESULTS && still < length && share > best_share {
            best = Some(length);
            best_share = share;
        }
    }
    best
}

/// Whether in each group of so many blocks just one is new. The others are then views of it, or
/// the pack before the shuffle.
fn has_one_new_in(showings: usize, blocks: &[Printed]) -> bool {
    let groups = blocks.chunks_exact(showings).collect_vec();
    if groups.len() < ENOUGH_GROUPS {
        let has_repeat = groups
            .iter()
            .any(|group| !group.iter().map(|block| &block.scan.cards[block.places()]).all_unique());
        if has_repeat || !blocks.len().is_multiple_of(showings) {
            return false;
        }
    }
    (0..showings).filter(|&turn| is_new_at(turn, &groups)).count() == 1
}

/// Whether the block that has this `turn` in each group often shows cards that are new.
fn is_new_at(turn: usize, groups: &[&[Printed]]) -> bool {
    if let [only] = groups {
        return !shows_nothing_new(&only[turn], None, &only[..turn]);
    }
    let pairs = groups.iter().tuple_windows();
    !is_usual(
        pairs.map(|(last, next)| shows_nothing_new(&next[turn], Some(&last[turn]), &next[..turn])),
    )
}

/// Whether each of a block's piles was in the `last` block of its turn, or in the blocks `before` it.
fn shows_nothing_new(block: &Printed, last: Option<&Printed>, before: &[Printed]) -> bool {
    block.mains().all(|pile| {
        let cards = block.cards(pile);
        let has_pile = |other: &Printed| {
            let mut alike =
                other.mains().filter(|old| old.kind == pile.kind).map(|old| other.cards(old));
            match pile.kind {
                Kind::List => alike.any(|old| old == cards),
                // A hand may have been sorted since, or have taken the kitty.
                _ => alike.any(|old| Bag::of(cards).shared(old) >= old.len() - old.len() / 8),
            }
        };
        last.is_some_and(has_pile) || before.iter().any(has_pile)
    })
}
