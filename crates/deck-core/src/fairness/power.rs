//! Measures how many results it takes to catch each classic mistake, in each form of output.
//! The manual of `check` has the table, and the command that runs this.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::trials::{self, Dealing, Source};
use crate::battleship::{Direction, Fleet, GridCheck, Layout, Placer, RowCheck, Ship, Slots};
use crate::{Card, CardSet, Seed, bridge, doudizhu};

const SIZES: [u64; 15] =
    [10, 20, 50, 100, 200, 500, 1000, 2000, 3000, 5000, 10_000, 20_000, 30_000, 50_000, 100_000];
/// A mistake must be caught with each of so many seeds.
const SEEDS: u64 = 20;
/// The part of the risk that the last look of `check` has.
const RISK: f64 = 0.9;

/// What was last measured, with a row for each mistake and a column for each form of output, in
/// the order of the manual. A 0 is a mistake that cannot be made there, or cannot be seen.
const RESULTS_NEEDED: [[u64; 7]; 9] = [
    [2000, 30_000, 100_000, 30_000, 5000, 5000, 0],
    [100, 5000, 5000, 10_000, 500, 5000, 0],
    [1000, 2000, 20_000, 20_000, 500, 1000, 0],
    [10, 10, 10, 20, 10, 10, 0],
    [50, 100, 3000, 100, 100, 3000, 0],
    [1000, 1000, 1000, 1000, 2000, 20_000, 1000],
    [10, 50, 50, 200, 0, 0, 0],
    [0, 0, 0, 0, 500, 500, 0],
    [0, 0, 0, 0, 0, 0, 20_000],
];

/// Adds so many more results, and says whether all of them show bias.
type Trial = Box<dyn FnMut(u64) -> bool>;

/// The least size by which every seed has caught a mistake, if there is one.
fn needed(trial: impl Fn(u64) -> Trial) -> Option<u64> {
    (1..=SEEDS).try_fold(0, |least, seed| {
        let (mut trial, mut done) = (trial(seed), 0);
        let mut sizes = SIZES.into_iter().filter(|&size| size >= least);
        sizes.find(|&size| trial(size - std::mem::replace(&mut done, size)))
    })
}

/// Gives the cards of each rank their suits by lot, as a reader does when no suits are printed.
/// The lot depends on the pack alone, so that a repeat stays a repeat.
fn relabel(pack: &mut [Card]) {
    let mut hasher = DefaultHasher::new();
    pack.hash(&mut hasher);
    let mut rng = Seed::from(hasher.finish()).rng(1);
    let mut suits = [[0, 1, 2, 3]; 13];
    suits.iter_mut().for_each(|suits| rng.shuffle(suits));
    for card in pack.iter_mut().filter(|card| card.suit().is_some()) {
        let (suit, rank) = (card.index() / 13, card.index() % 13);
        *card = Card::from_index(13 * suits[rank][suit] + rank);
    }
}

fn cards(mut source: Source, dealing: Dealing, has_suits: bool) -> Trial {
    let (mut three, mut four) = (doudizhu::Check::new(3).unwrap(), bridge::Check::new());
    Box::new(move |deals| {
        let mut is_bridge = false;
        for _ in 0..deals {
            let mut pack = source().into_iter().map(Card::from_index).collect_vec();
            if !has_suits {
                relabel(&mut pack);
            }
            is_bridge = pack.len() == 52;
            let order = Some(&pack).filter(|_| dealing == Dealing::Shown);
            if is_bridge {
                let hands = dealing.hands(&pack, 4).into_iter().map(CardSet::from_iter);
                four.add(&bridge::Deal::new(hands.collect_array().unwrap()).unwrap());
                order.inspect(|order| four.add_order(order).unwrap());
            } else {
                let deal = doudizhu::Deal::new(&dealing.hands(&pack[..51], 3), &pack[51..]);
                three.add(&deal.unwrap()).unwrap();
                order.inspect(|order| three.add_order(order).unwrap());
            }
        }
        let p_value =
            if is_bridge { four.findings().p_value() } else { three.findings().p_value() };
        p_value < RISK * super::FALSE_ALARMS
    })
}

fn row(is_numbered: bool, mut place: impl FnMut() -> Vec<u64> + 'static) -> Trial {
    let mut check = RowCheck::new(Slots { ships: 5, slots: 20 }, is_numbered).unwrap();
    Box::new(move |rows| {
        (0..rows).for_each(|_| check.add(&place()).unwrap());
        check.findings().risking(RISK).is_biased()
    })
}

/// Draws each ship again until it fits, and never starts the fleet again.
fn one_ship_at_a_time(seed: u64) -> Trial {
    let (board, fleet) = ("10x10".parse().unwrap(), Fleet::classic());
    let (mut check, mut rng) = (GridCheck::new(board, &fleet), Seed::from(seed).rng(1));
    Box::new(move |layouts| {
        for _ in 0..layouts {
            let mut ships = Vec::<Ship>::new();
            while let Some(&length) = fleet.lengths().get(ships.len()) {
                let [along, aside] = [11 - length as u64, 10].map(|it| rng.below(it) as usize);
                let ways = [(aside, along, Direction::Across), (along, aside, Direction::Down)];
                let (row, column, direction) = *rng.one_of(&ways);
                let ship = Ship::new(row, column, length, direction).unwrap();
                let is_free = ships.iter().chain([&ship]).flat_map(|it| it.cells()).all_unique();
                ships.extend(is_free.then_some(ship));
            }
            check.add(&Layout::new(board, &fleet, &ships).unwrap()).unwrap();
        }
        check.findings().risking(RISK).is_biased()
    })
}

fn small_seed_on_a_grid(seed: u64) -> Trial {
    let (board, fleet) = ("10x10".parse().unwrap(), Fleet::classic());
    let (mut check, mut rng) = (GridCheck::new(board, &fleet), Seed::from(seed).rng(1));
    let placer = Placer::new(board, &fleet).unwrap();
    Box::new(move |layouts| {
        for _ in 0..layouts {
            let ships = placer.place(&mut Seed::from(rng.below(1 << 16)).rng(1)).unwrap();
            check.add(&Layout::new(board, &fleet, &ships).unwrap()).unwrap();
        }
        check.findings().risking(RISK).is_biased()
    })
}

fn next_free_slot(is_numbered: bool, seed: u64) -> Trial {
    let mut rng = Seed::from(seed).rng(1);
    row(is_numbered, move || {
        (0..5).fold(Vec::new(), |mut taken, _| {
            let mut onward = (rng.below(20)..).map(|slot| slot % 20);
            taken.extend(onward.find(|slot| !taken.contains(slot)));
            taken
        })
    })
}

/// The columns for cards: a whole pack, Dou Dizhu's hands, bridge's, and the first two with no suits.
fn card_columns(source: impl Fn(usize, u64) -> Source, hands: Dealing) -> [Option<u64>; 4] {
    let one = |size, dealing, has_suits| needed(|it| cards(source(size, it), dealing, has_suits));
    let packs = one(54, Dealing::Shown, true).zip(one(52, Dealing::Shown, true));
    let no_suits = one(54, hands, false).zip(one(52, Dealing::Shown, false));
    let [packs, no_suits] = [packs, no_suits].map(|both| both.map(|(a, b)| a.max(b)));
    [packs, one(54, hands, true), one(52, hands, true), no_suits]
}

#[test]
#[ignore = "a measurement, which takes a minute"]
fn results_needed_are_those_of_the_manual() {
    let mut table = Vec::new();
    for &(_, is_reset, shuffle) in &trials::MISTAKES[..6] {
        let source = |size, seed| trials::source(size, seed, is_reset, shuffle);
        let rows = [true, false].map(|is_numbered| {
            needed(|seed| {
                let mut source = source(20, seed);
                row(is_numbered, move || {
                    source().into_iter().zip(0..).sorted().take(5).map(|it| it.1).collect()
                })
            })
        });
        // Dealing in turn hides the most.
        table.push([&card_columns(source, Dealing::InTurn)[..], &rows, &[None]].concat());
    }
    table[5][6] = needed(small_seed_on_a_grid);

    let sizes = |cards| if cards == 54 { &[17, 17, 17, 3] } else { &[13; 4] };
    let with_room = |cards, seed| trials::to_anyone_with_room(sizes(cards), seed);
    table.push([&card_columns(with_room, Dealing::InBlocks)[..], &[None; 3]].concat());
    let rows = [true, false].map(|is_numbered| needed(|seed| next_free_slot(is_numbered, seed)));
    table.push([&[None; 4][..], &rows, &[None]].concat());
    table.push([&[None; 6][..], &[needed(one_ship_at_a_time)]].concat());

    assert_eq!(table, RESULTS_NEEDED.map(|row| row.map(|cell| (cell > 0).then_some(cell))));
}
