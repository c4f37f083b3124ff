//! Pairs layouts that are drawn by lot with a fair dealer and with faulty ones, from the bytes that
//! they print to the verdict.

use std::path::Path;
use std::time::Duration;

use deck_core::doudizhu::ORDER;
use deck_core::{Card, Rng, Seed};
use itertools::Itertools;

use super::layouts::{Deal, Layout};
use super::printing::hands;
use crate::games::{CardGame, Cards};
use crate::judge::{Judge, Sample};
use crate::printed::Table;
use crate::reading::Reading;
use crate::stop::{Source, Stop};

/// `DECK_LAYOUTS=1000` tries more.
const LAYOUTS: u64 = 40;
const RUNS: u64 = 80;
/// In so few deals, luck can make a card look like a label, or a label like a card.
const FEW_RUNS: [u64; 8] = [1, 2, 3, 5, 8, 13, 21, 34];
/// The numbers of some layouts that are easy to misread, and that come too seldom by lot.
const HARD_LAYOUTS: [u64; 8] = [68, 390, 406, 452, 454, 828, 1296, 1501];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dealer {
    Fair,
    /// Leaves the first four cards where they were.
    ShufflesTooLittle,
    HasFixedSeed,
    /// Copies a card where it should swap two.
    DoublesCard,
    LosesCard,
    /// Gives the second player's last card to the first.
    DealsUnevenly,
    GivesAllOneHand,
    /// Shows a shuffled pack, and deals from the new one.
    DealsFromNewPack,
    /// Puts a card of another hand into a sorted copy.
    SortsWrongly,
}

const FAULTY: [Dealer; 8] = [
    Dealer::ShufflesTooLittle,
    Dealer::HasFixedSeed,
    Dealer::DoublesCard,
    Dealer::LosesCard,
    Dealer::DealsUnevenly,
    Dealer::GivesAllOneHand,
    Dealer::DealsFromNewPack,
    Dealer::SortsWrongly,
];

impl Dealer {
    fn deal(self, new_pack: &[Card], rng: &mut Rng) -> Deal {
        let mut pack = new_pack.to_vec();
        match self {
            Dealer::ShufflesTooLittle => rng.shuffle(&mut pack[4..]),
            Dealer::HasFixedSeed => Seed::from(7).rng(1).shuffle(&mut pack),
            _ => rng.shuffle(&mut pack),
        }
        let mut piles = hands(if self == Dealer::DealsFromNewPack { new_pack } else { &pack });
        match self {
            Dealer::DoublesCard => piles[0][0] = piles[2][0],
            Dealer::LosesCard => {
                piles[1].pop();
            }
            Dealer::DealsUnevenly => {
                let card = piles[1].pop().unwrap();
                piles[0].push(card);
            }
            Dealer::GivesAllOneHand => {
                let hand = piles[0].clone();
                let players = piles.iter().filter(|pile| pile.len() == hand.len()).count();
                piles[..players].fill(hand);
            }
            _ => {}
        }
        let mut copies = piles.clone();
        if self == Dealer::SortsWrongly {
            copies[1][0] = piles[2][0];
        }
        Deal { pack, piles, copies }
    }

    /// The verdict that is exactly right.
    fn verdict(self) -> &'static str {
        match self {
            Dealer::Fair => "no-bias-found",
            Dealer::ShufflesTooLittle => "biased",
            Dealer::HasFixedSeed | Dealer::DealsFromNewPack => "repeats",
            _ => "illegal",
        }
    }
}

/// The verdict on some sources, which are a program's runs or else one file.
fn verdict(game: CardGame, sources: &[String]) -> String {
    let tables = match game {
        CardGame::Doudizhu => Table::doudizhu(),
        CardGame::Bridge => vec![Table::bridge()],
    };
    let game = Cards { game, tables, wanted_lines: None, stored: None };
    let mut judge = Judge::new(&game, Sample::Chosen(u64::MAX));
    let mut reading = Reading::new(&game, None, None, Duration::MAX);
    let put = &mut |result| judge.add(result);
    let ending = sources.iter().try_for_each(|text| {
        let bytes = &mut text.as_bytes();
        reading.read(Source { name: "", path: Path::new(""), bytes, on_progress: &|| () }, put)
    });
    match ending.and_then(|()| reading.finish(put)) {
        Ok(()) => judge.verdict(None).verdict.name().into(),
        Err(Stop::Misread(misread)) if misread.problem.is_illegal() => {
            format!("illegal: {:?}", misread.problem)
        }
        Err(Stop::Misread(misread)) => format!("unreadable: {:?}", misread.problem),
        Err(_) => panic!("only a misreading can stop this"),
    }
}

fn is_blame(verdict: &str) -> bool {
    verdict != "no-bias-found" && !verdict.starts_with("unreadable")
}

/// How many layouts are tried.
fn layouts() -> u64 {
    std::env::var("DECK_LAYOUTS").map_or(LAYOUTS, |count| count.parse().unwrap())
}

/// The game of the layout with this number, and its new pack.
fn game_and_pack(number: u64) -> (CardGame, &'static [Card]) {
    if number.is_multiple_of(2) {
        (CardGame::Doudizhu, &ORDER)
    } else {
        (CardGame::Bridge, &ORDER[..52])
    }
}

#[test]
fn a_fair_dealer_is_never_blamed_and_a_faulty_one_never_passes() {
    let mut trials = 0;
    let mut inexact = Vec::new();
    let mut wrong = Vec::new();
    for number in 0..layouts() {
        let rng = &mut Seed::from(3).rng(number);
        let layout = Layout::by_lot(rng);
        let (game, new_pack) = game_and_pack(number);
        let mut faulty = FAULTY.to_vec();
        faulty.retain(|&dealer| dealer != Dealer::SortsWrongly || layout.shows_copies);
        faulty.retain(|&dealer| dealer != Dealer::DealsFromNewPack || layout.shows_pack);
        rng.shuffle(&mut faulty);

        for dealer in [Dealer::Fair, faulty[0], faulty[1]] {
            let run = |run| layout.print(&dealer.deal(new_pack, rng), run, rng);
            let runs = (1..=RUNS).map(run).collect_vec();
            let sources = if rng.below(2) == 0 { vec![runs.concat()] } else { runs.clone() };
            let found = verdict(game, &sources);
            if number % 8 == 0 {
                assert_eq!(verdict(game, &sources), found, "the same output got another verdict");
            }
            let case = format!("{number} {dealer:?} in {}: {found}\n{}", sources.len(), runs[0]);
            let is_exact = found.starts_with(dealer.verdict());
            if dealer == Dealer::Fair && is_blame(&found)
                || dealer != Dealer::Fair && found == "no-bias-found"
            {
                wrong.push(case);
            } else if !is_exact {
                inexact.push(case);
            }
            trials += 1;
        }
    }
    let report =
        format!("Of {trials}, wrong:\n{}\nInexact:\n{}", wrong.join("\n"), inexact.join("\n"));
    assert!(wrong.is_empty() && inexact.len() * 20 <= trials, "{report}");
    println!("{report}");
}

#[test]
fn a_fair_dealer_is_not_blamed_for_a_few_deals_either() {
    let mut wrong = Vec::new();
    for number in (0..layouts()).chain(HARD_LAYOUTS) {
        let rng = &mut Seed::from(4).rng(number);
        let layout = Layout::by_lot(rng);
        let (game, new_pack) = game_and_pack(number);
        for count in FEW_RUNS {
            let run = |run| layout.print(&Dealer::Fair.deal(new_pack, rng), run, rng);
            let file = (1..=count).map(run).join("");
            let found = verdict(game, std::slice::from_ref(&file));
            if is_blame(&found) {
                wrong.push(format!("{number} in {count} deals: {found}\n{file}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
