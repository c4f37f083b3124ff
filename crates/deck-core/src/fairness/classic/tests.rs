use itertools::{Itertools, iproduct};

use super::{aimed, shuffles};
use crate::fairness::trials::{self, Dealing, Shuffle, Source, below};
use crate::fairness::{DealShape, Meaning, Mistake, PackCheck, Table};
use crate::{CardSet, Rng, Seed};

fn swap_with_any_downwards(pack: &mut [usize], rng: &mut Rng) {
    for here in (1..pack.len()).rev() {
        pack.swap(here, below(rng, pack.len()));
    }
}

fn as_many_swaps_as_cards(pack: &mut [usize], rng: &mut Rng) {
    for _ in 0..pack.len() {
        pack.swap(below(rng, pack.len()), below(rng, pack.len()));
    }
}

fn merge_by_coin(pack: &mut [usize], rng: &mut Rng) {
    if pack.len() > 1 {
        let (left, right) = pack.split_at_mut(pack.len() / 2);
        merge_by_coin(left, rng);
        merge_by_coin(right, rng);
        let merged = left.iter().merge_by(right.iter(), |_, _| below(rng, 2) == 0).copied();
        let merged = merged.collect_vec();
        pack.copy_from_slice(&merged);
    }
}

fn next_free_card(pack: &mut [usize], rng: &mut Rng) {
    let mut left = pack.iter().copied().map(Some).collect_vec();
    for card in pack {
        let mut drawn = below(rng, left.len());
        while left[drawn].is_none() {
            drawn = (drawn + 1) % left.len();
        }
        *card = left[drawn].take().unwrap();
    }
}

fn all_but_the_last(pack: &mut [usize], rng: &mut Rng) {
    rng.shuffle(pack.split_last_mut().unwrap().1);
}

fn draws_from_the_wrong_end(pack: &mut [usize], rng: &mut Rng) {
    for here in 0..pack.len() {
        pack.swap(here, below(rng, pack.len() - here));
    }
}

const CLASSIC: [(Mistake, Shuffle); 6] = [
    (Mistake::SwapWithAny, trials::swap_with_any),
    (Mistake::NeverInPlace, trials::never_with_itself),
    (Mistake::RandomComparator, trials::sort_by_coin),
    (Mistake::TooFewSwaps, as_many_swaps_as_cards),
    (Mistake::SwapWithAny, swap_with_any_downwards),
    (Mistake::RandomComparator, merge_by_coin),
];

const OTHERS: [Shuffle; 8] = [
    trials::cut,
    trials::three_riffles,
    trials::overhand,
    trials::top_to_random,
    trials::low_bits,
    trials::byte_modulo,
    all_but_the_last,
    draws_from_the_wrong_end,
];

/// A program, apart from its shuffle.
#[derive(Clone, Debug)]
struct Program {
    shape: DealShape,
    dealing: Dealing,
    /// The name at each position of its new pack.
    new_pack: Vec<usize>,
}

impl Program {
    /// It builds playing cards suit by suit, or else numbers in rising order.
    fn new(cards: usize, sizes: &[usize], ordered: usize, dealing: Dealing) -> Program {
        let meaning = match cards {
            52 | 54 => Meaning::Cards(CardSet::WITH_JOKERS.iter().take(cards).collect()),
            _ => Meaning::Rising,
        };
        let shape = DealShape::new(&vec![1; cards], meaning, sizes, ordered).unwrap();
        Program { shape, dealing, new_pack: (0..cards).collect() }
    }

    fn of_ranks(sizes: &[usize], ordered: usize, dealing: Dealing) -> Program {
        let shape = DealShape::new(&[4; 13], Meaning::Rising, sizes, ordered).unwrap();
        Program { shape, dealing, new_pack: (0..52).map(|card| card % 13).collect() }
    }

    /// The same program, with a new pack in an order that nobody would guess.
    fn scrambled(mut self) -> Program {
        Seed::from(7).rng(1).shuffle(&mut self.new_pack);
        self
    }

    /// The piles and the order that it shows of a pack, which is given as each card's start.
    fn shown(&self, starts: &[usize]) -> (Vec<u8>, Vec<u8>) {
        let pack = starts.iter().map(|&start| self.new_pack[start] as u8).collect_vec();
        let players = self.shape.players();
        let in_hands: usize = self.shape.sizes[..players].iter().sum();
        let mut dealt = pack.clone();
        if players > 0 {
            dealt[..in_hands]
                .copy_from_slice(&self.dealing.hands(&pack[..in_hands], players).concat());
        }
        (dealt[..self.shape.dealt()].to_vec(), dealt[..self.shape.ordered].to_vec())
    }

    fn add(&self, check: &mut PackCheck, source: &mut Source, deals: u64) {
        for _ in 0..deals {
            let (piles, order) = self.shown(&source());
            check.add(&piles, &order).unwrap();
        }
    }

    fn check(&self, mut source: Source, deals: u64) -> PackCheck {
        let mut check = PackCheck::new(self.shape.clone());
        self.add(&mut check, &mut source, deals);
        check
    }

    fn source(&self, shuffle: Shuffle, seed: u64) -> Source {
        trials::source(self.shape.cards(), seed, true, shuffle)
    }

    /// The first name that is given as the deals double, and after how many.
    fn first_name(&self, mut source: Source, most: u64) -> Option<(Mistake, u64)> {
        let mut check = PackCheck::new(self.shape.clone());
        let mut deals = 800;
        self.add(&mut check, &mut source, deals);
        while deals < most {
            self.add(&mut check, &mut source, deals);
            deals *= 2;
            if let Some(mistake) = check.mistake() {
                return Some((mistake, deals));
            }
        }
        None
    }
}

fn is_biased(check: &PackCheck) -> bool {
    check.findings::<()>(Vec::new()).risking(0.9).is_biased()
}

#[test]
fn the_worked_out_tables_agree_with_the_shuffles_themselves() {
    let cases: [(Table, Shuffle); 4] = [
        (shuffles::swap_with_any(7, 0..7, 0..7), trials::swap_with_any),
        (shuffles::never_in_place(7), trials::never_with_itself),
        (shuffles::sort_by_coin(7, 64, 0.5), trials::sort_by_coin),
        (shuffles::sort_by_coin(7, 2, 0.5), merge_by_coin),
    ];
    for (table, shuffle) in cases {
        let mut source = trials::source(7, 1, true, shuffle);
        let mut seen = Table::zeros(7, 7);
        for _ in 0..100_000 {
            for (end, start) in source().into_iter().enumerate() {
                seen.row_mut(start)[end] += 1e-5;
            }
        }
        for (seen, chance) in seen.cells().iter().zip(table.cells()) {
            assert!((seen - chance).abs() < 0.006, "{table:?}");
        }
    }
}

#[test]
fn the_aimed_test_divides_by_the_weight_of_every_deal() {
    let shape = DealShape::new(&[1; 7], Meaning::Rising, &[2, 2, 1], 0).unwrap();
    let holders = [0, 1, 0, 1, 2, 3, 3];
    let chances = shuffles::sort_by_coin(7, 64, 0.5).merged(&holders);
    let mut total = 0.0;
    for deal in holders.into_iter().permutations(7).unique() {
        total += (0..7).map(|card| chances.row(card)[deal[card]]).product::<f64>();
    }
    assert!((aimed::ln_total_weight(&chances, &shape) - total.ln()).abs() < 1e-9);
}

#[test]
fn swapping_with_any_is_caught_in_sorted_bridge_hands_as_soon_as_promised() {
    let program = Program::new(52, &[13; 4], 0, Dealing::InTurn);
    let (mistake, needed) = program.shape.needed()[0];
    assert!(mistake == Mistake::SwapWithAny && needed <= 40_000, "{needed}");
    assert!(is_biased(&program.check(program.source(trials::swap_with_any, 1), needed)));
    assert!(!is_biased(&program.check(trials::fair(52, 1), needed)));
}

#[test]
fn small_packs_partial_deals_and_twins_are_not_accused() {
    let two_decks = DealShape::new(&[2, 2, 1], Meaning::Unknown, &[2, 2], 2).unwrap();
    for program in [
        Program::new(2, &[], 2, Dealing::InBlocks),
        Program::new(3, &[1], 0, Dealing::InBlocks),
        Program::new(9, &[], 9, Dealing::InBlocks),
        Program::new(12, &[3, 3], 6, Dealing::InTurn),
        Program::new(12, &[1; 10], 0, Dealing::InTurn),
        Program { shape: two_decks, dealing: Dealing::InTurn, new_pack: vec![0, 0, 1, 1, 2] },
    ] {
        trials::assert_calibrated(|seed, deals| {
            let source = trials::fair(program.shape.cards(), seed);
            program.check(source, deals).findings::<()>(Vec::new())
        });
    }
}

#[test]
fn the_largest_pack_is_tested() {
    for sizes in [&[1; 256][..], &[128, 127]] {
        let program = Program::new(256, sizes, 256, Dealing::InBlocks);
        assert!(!is_biased(&program.check(trials::fair(256, 1), 200)));
        assert!(is_biased(&program.check(program.source(trials::cut, 1), 200)));
    }
}

#[test]
fn each_bad_shuffle_is_named_whatever_the_new_pack_and_no_other_is() {
    for program in [
        Program::new(9, &[], 9, Dealing::InBlocks).scrambled(),
        Program::new(20, &[5; 3], 15, Dealing::InTurn).scrambled(),
        Program::new(24, &[6; 4], 0, Dealing::InBlocks),
    ] {
        for (mistake, shuffle) in CLASSIC {
            let named = program.check(program.source(shuffle, 1), 12_000).mistake();
            assert_eq!(named, Some(mistake), "{program:?}");
        }
        for (number, shuffle) in OTHERS.into_iter().enumerate() {
            let named = program.check(program.source(shuffle, 1), 4000).mistake();
            assert_eq!(named, None, "{number} in {program:?}");
        }
    }
}

#[test]
fn a_bad_shuffle_of_a_pack_that_is_never_reset_is_named() {
    let program = Program::new(20, &[], 20, Dealing::InBlocks);
    let source = trials::source(20, 1, false, trials::swap_with_any);
    assert_eq!(program.check(source, 12_000).mistake(), Some(Mistake::SwapWithAny));
}

#[test]
fn bad_ways_of_drawing_are_named() {
    let bridge = Program::new(52, &[13; 4], 0, Dealing::InBlocks).scrambled();
    let with_room = trials::to_anyone_with_room(&[13; 4], 1);
    assert_eq!(bridge.check(with_room, 1600).mistake(), Some(Mistake::PlayerWithRoom));
    let row = Program::new(20, &[5], 5, Dealing::InBlocks);
    let next_free = row.source(next_free_card, 1);
    assert_eq!(row.check(next_free, 10_000).mistake(), Some(Mistake::NextFreeSlot));
}

#[test]
fn a_new_pack_is_told_from_one_that_a_fixed_seed_has_shuffled() {
    let backwards = (0..52).rev().collect_vec();
    for program in [
        Program::new(52, &[13; 4], 0, Dealing::InTurn),
        Program::new(52, &[5, 5], 10, Dealing::InBlocks),
        Program::of_ranks(&[], 52, Dealing::InBlocks),
    ] {
        let check = PackCheck::new(program.shape.clone());
        let (piles, order) = program.shown(&backwards);
        assert!(check.is_unshuffled(&piles, &order));
        let (piles, order) = program.shown(&trials::fair(52, 1)());
        assert!(!check.is_unshuffled(&piles, &order));
    }
}

fn many_programs() -> Vec<(&'static str, Program)> {
    vec![
        ("pack", Program::new(52, &[], 52, Dealing::InBlocks)),
        ("dealt order", Program::new(54, &[17, 17, 17, 3], 51, Dealing::InTurn)),
        ("Dou Dizhu", Program::new(54, &[17, 17, 17, 3], 0, Dealing::InTurn)),
        ("bridge", Program::new(52, &[13; 4], 0, Dealing::InTurn)),
        ("bridge in blocks", Program::new(52, &[13; 4], 0, Dealing::InBlocks)),
        ("2x5", Program::new(52, &[5, 5], 0, Dealing::InTurn)),
        ("1x5 in order", Program::new(52, &[5], 5, Dealing::InTurn)),
        ("ranks", Program::of_ranks(&[], 52, Dealing::InBlocks)),
        ("9", Program::new(9, &[], 9, Dealing::InBlocks)),
        ("4", Program::new(4, &[], 4, Dealing::InBlocks)),
        ("numbered row", Program::new(20, &[5], 5, Dealing::InBlocks)),
        ("plain row", Program::new(20, &[5], 0, Dealing::InBlocks)),
    ]
}

#[test]
#[ignore = "a measurement, which takes minutes"]
fn the_deals_that_are_needed_catch_each_mistake_with_every_seed() {
    let mut missed = Vec::new();
    for (name, program) in many_programs() {
        let needed = program.shape.needed();
        println!("{name}: {needed:?}");
        for ((mistake, shuffle), seed) in iproduct!(&CLASSIC[..4], 1..=10) {
            let (_, deals) = needed.iter().find(|(other, _)| other == mistake).unwrap();
            if *deals <= 100_000
                && !is_biased(&program.check(program.source(*shuffle, seed), *deals))
            {
                missed.push((name, mistake, seed));
            }
        }
    }
    assert_eq!(missed, []);
}

#[test]
#[ignore = "a measurement, which takes minutes"]
fn no_name_is_wrong_in_any_shape() {
    let mut wrong = Vec::new();
    for (name, program) in many_programs() {
        let classic = CLASSIC.map(|(mistake, shuffle)| (Some(mistake), shuffle, 204_800));
        let others = OTHERS.map(|shuffle| (None, shuffle, 12_800));
        let mut deals_to_name = Vec::new();
        for (number, (mistake, shuffle, most)) in classic.into_iter().chain(others).enumerate() {
            let named = program.first_name(program.source(shuffle, 1), most);
            deals_to_name.push(named.map_or(0, |(_, deals)| deals));
            if named.is_some_and(|(named, _)| Some(named) != mistake) {
                wrong.push((name, number, named));
            }
        }
        println!("{name}: {:?}", &deals_to_name[..CLASSIC.len()]);
    }
    assert_eq!(wrong, []);
}
