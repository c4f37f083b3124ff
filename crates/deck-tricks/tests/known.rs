//! Against the tables and par that libdds 2.9 gives, and against par by its definition.

use std::time::Duration;

use deck_core::bridge::{
    Contract, Deal, Doubling, ParContract, Seat, Solve, Strain, TrickTable, Vulnerability, in_order,
};
use deck_core::{ErrorKind, Seed};
use deck_tricks::{Comparison, Leads, Solver, par};

struct Known {
    dealer: Seat,
    vulnerability: Vulnerability,
    deal: Deal,
    table: TrickTable,
    par: i32,
}

/// Reads a line of `double-dummy.tsv`.
fn known_board(line: &str) -> Known {
    let cells: Vec<_> = line.split('\t').collect();
    let table =
        TrickTable::new(|seat, strain| cells[4 + 5 * seat as usize + strain as usize].parse().ok());
    Known {
        dealer: cells[1].parse().unwrap(),
        vulnerability: cells[2].parse().unwrap(),
        deal: cells[3].parse().unwrap(),
        table: table.unwrap(),
        par: cells[24].parse().unwrap(),
    }
}

fn known() -> Vec<Known> {
    let lines = include_str!("double-dummy.tsv").lines().skip(1);
    let boards: Vec<_> = lines.map(known_board).collect();
    assert_eq!(boards.len(), 20);
    boards
}

fn patient() -> Solver {
    Solver::new(Duration::MAX)
}

#[test]
fn tables_and_par_are_those_of_libdds() {
    let solver = patient();
    for board in known() {
        assert_eq!(solver.table(&board.deal), Ok(board.table), "{}", board.deal);
        assert_eq!(par(&board.table, board.dealer, board.vulnerability).unwrap().score, board.par);
    }
}

#[test]
fn a_count_a_yes_or_no_and_the_best_lead_agree_with_the_table() {
    let solver = patient();
    for (number, Known { deal, table, .. }) in known().into_iter().enumerate() {
        let seat = Seat::ALL[number % 4];
        let strain = Strain::ALL[number % 5];
        let tricks = table.tricks(seat, strain).unwrap();
        assert_eq!(solver.tricks(&deal, seat, strain), Ok(tricks));
        for least in [0, 1, tricks, tricks + 1, 13, 14, 255] {
            assert_eq!(solver.takes(&deal, seat, strain, least), Ok(tricks >= least));
        }
        let (cards, defence): (Vec<_>, Vec<_>) =
            solver.leads(&deal, seat, strain).unwrap().into_iter().unzip();
        assert!(in_order(deal.hand(seat.clockwise()[1])).eq(cards));
        assert_eq!(defence.into_iter().max(), Some(13 - tricks));
    }
}

#[test]
fn a_declarer_may_take_every_trick_or_none() {
    let solver = patient();
    let whole_suits = Deal::from_number(0).unwrap();
    for (strain, tricks) in [(Strain::Spades, 13), (Strain::Notrump, 0)] {
        assert_eq!(solver.tricks(&whole_suits, Seat::North, strain), Ok(tricks));
        assert_eq!(solver.takes(&whole_suits, Seat::North, strain, 13), Ok(tricks == 13));
        let leads = solver.leads(&whole_suits, Seat::North, strain).unwrap();
        assert_eq!(Vec::from_iter(leads.iter().map(|lead| lead.1)), [13 - tricks; 13]);
    }
}

/// Which of two scores for North-South a side prefers. They are side 0, and East-West are side 1.
fn best(side: usize, one: i32, other: i32) -> i32 {
    if side == 0 { one.max(other) } else { one.min(other) }
}

/// North-South's score after an auction in which each side in turn passes or bids higher, and
/// every contract that fails is doubled.
fn par_by_auction(table: &TrickTable, dealer: Seat, vulnerability: Vulnerability) -> i32 {
    // For each side, the best that it gets by making one of the bids looked at so far.
    let mut by_bidding = [i32::MIN, i32::MAX];
    for level in (1..=7).rev() {
        for strain in Strain::ALL {
            let higher = by_bidding;
            for seat in Seat::ALL {
                let side = seat as usize % 2;
                let tricks = table.tricks(seat, strain).unwrap();
                let doubling =
                    if tricks < level + 6 { Doubling::Doubled } else { Doubling::Undoubled };
                let contract = Contract::new(level, strain, doubling, seat).unwrap();
                let score = contract.score(tricks, vulnerability) * [1, -1][side];
                let outcome = best(1 - side, score, higher[1 - side]);
                by_bidding[side] = best(side, by_bidding[side], outcome);
            }
        }
    }
    let first = dealer as usize % 2;
    let last_chance = best(1 - first, by_bidding[1 - first], 0);
    let third_seat = best(first, by_bidding[first], last_chance);
    best(first, by_bidding[first], best(1 - first, by_bidding[1 - first], third_seat))
}

#[test]
fn par_is_where_a_perfect_auction_ends() {
    use Vulnerability::*;
    for number in 1..=20_000 {
        let mut rng = Seed::from(1).rng(number);
        let north_south = Strain::ALL.map(|_| rng.below(14) as u8);
        let table = TrickTable::new(|seat, strain| {
            let usual = [north_south[strain as usize], 13 - north_south[strain as usize]];
            Some(usual[seat as usize % 2].saturating_sub(u8::from(rng.below(4) == 0)))
        });
        let table = table.unwrap();
        let dealer = Seat::ALL[rng.below(4) as usize];
        let vulnerability = [None, NorthSouth, EastWest, All][rng.below(4) as usize];
        let par = par(&table, dealer, vulnerability).unwrap();
        assert_eq!(par.score, par_by_auction(&table, dealer, vulnerability), "{table:?}");
        assert_eq!(par.contracts.is_empty(), par.score == 0);
        for ParContract { contract, either_partner, tricks } in par.contracts {
            let sign = [1, -1][contract.declarer as usize % 2];
            assert_eq!(sign * contract.score(tricks, vulnerability), par.score, "{table:?}");
            let partners = table.tricks(contract.declarer.clockwise()[2], contract.strain);
            assert_eq!(either_partner, partners == Some(tricks), "{table:?}");
        }
    }
}

#[test]
fn a_table_that_lacks_counts_has_no_par() {
    let table = TrickTable::new(|seat, _| (seat == Seat::North).then_some(9)).unwrap();
    assert_eq!(par(&table, Seat::North, Vulnerability::None), None);
}

#[test]
fn a_comparison_gives_the_figures_of_the_known_tables() {
    let contracts = ["3N by N", "2N by N", "4SX by E"].map(|text| text.parse().unwrap());
    let comparison = Comparison::new(&contracts, Vulnerability::NorthSouth);
    let solver = patient();
    let mut counters = comparison.counters();
    assert_eq!(comparison.results(&counters), []);
    for board in &known()[..4] {
        comparison.tally(&solver, &board.deal, &mut counters).unwrap();
    }
    // North takes 8, 11, 5 and 6 tricks, and East 6, 2, 7 and 9. So the scores are:
    //   3NT  -100    660  -400  -300
    //   2NT   120    210  -300  -200   IMPs  6  -10    3   3
    //   4SX  -800  -2000  -500  -100   IMPs -14 -16  -14  -9
    let figures = comparison.results(&counters).into_iter().map(|result| {
        let gain = result.gain.map(|gain| (gain.imps.mean, gain.matchpoints.mean));
        (result.deals, result.made, result.tricks.mean, result.score.mean, gain)
    });
    assert_eq!(
        Vec::from_iter(figures),
        [
            (4, 1, 7.5, -35.0, None),
            (4, 2, 7.5, -42.5, Some((0.5, 0.75))),
            (4, 0, 6.0, -850.0, Some((-13.25, 0.0))),
        ]
    );
}

#[test]
fn leads_are_ranked_and_need_one_hand() {
    // Only a heart takes the five tricks that beat 3NT.
    let boards = known();
    let solver = patient();
    let leads = Leads::new("3N".parse().unwrap(), &boards[0].deal);
    let mut counters = leads.counters();
    assert_eq!(leads.results(&counters), []);
    leads.tally(&solver, &boards[0].deal, &mut counters).unwrap();
    let refusal = leads.tally(&solver, &boards[1].deal, &mut counters).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Invalid);

    for count in &mut counters {
        *count *= 40;
    }
    let results = leads.results(&counters);
    assert_eq!((results.len(), results[0].tricks.mean), (13, 5.0));
    for (place, result) in results.iter().enumerate() {
        let is_heart = result.lead.to_string().starts_with('H');
        assert_eq!(
            (is_heart, result.beats == 40, result.is_worse),
            (place < 4, place < 4, place > 3)
        );
    }
}
