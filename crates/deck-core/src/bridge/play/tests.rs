use itertools::iproduct;

use super::*;
use crate::bridge::{Seat, Vulnerability};

fn contract(text: &str) -> Contract {
    text.parse().unwrap()
}

#[test]
fn contracts_are_read_as_players_write_them() {
    for (typed, meant) in [
        ("3N", "3NT by S"),
        ("3nt", "3NT by S"),
        ("3NN", "3NT by N"),
        ("3NT by West", "3NT by W"),
        ("3 no-trumps, by E", "3NT by E"),
        ("4♠X", "4SX by S"),
        ("4♠\u{fe0f}x by n", "4SX by N"),
        ("4SN", "4S by N"),
        ("4S(N)", "4S by N"),
        ("4H-E", "4H by E"),
        ("W 2D*", "2DX by W"),
        ("4HxxW", "4HXX by W"),
        ("4 Spades by North", "4S by N"),
        ("6 clubs doubled by East", "6CX by E"),
        ("1 heart W", "1H by W"),
        ("4黑桃", "4S by S"),
        ("5D doubled", "5DX by S"),
        ("７ＮＴ redoubled", "7NTXX by S"),
    ] {
        let read = typed.parse().map(|contract: Contract| contract.to_string());
        assert_eq!(read.as_deref(), Ok(meant), "{typed}");
    }
}

#[test]
fn near_misses_are_no_contracts() {
    for typed in
        ["", "3", "NT", "0S", "8S", "33N", "3X", "4SXXX", "4S by", "4S by NS", "N 4S E", "4S+1"]
    {
        assert!(typed.parse::<Contract>().is_err(), "{typed}");
    }
}

#[test]
fn every_contract_and_result_reads_back() {
    let doublings = [Doubling::Undoubled, Doubling::Doubled, Doubling::Redoubled];
    for (level, strain, doubling, seat) in iproduct!(1..=7, Strain::ALL, doublings, Seat::ALL) {
        let contract = Contract::new(level, strain, doubling, seat).unwrap();
        assert_eq!(format!("{contract}").parse(), Ok(contract));
        assert_eq!(format!("{contract:#}").parse(), Ok(contract));
        for tricks in 0..=13 {
            let either_partner = seat < Seat::South && tricks % 2 == 0;
            let par = ParContract { contract, either_partner, tricks };
            assert_eq!(format!("{par}").parse(), Ok(par));
            assert_eq!(format!("{par:#}").parse(), Ok(par));
        }
    }
    for typed in ["", "3N", "NS 7N+1", "NS 1C-8", "NE 3N=", "NS 3N+"] {
        assert!(typed.parse::<ParContract>().is_err(), "{typed}");
    }
}

#[test]
fn scores_are_those_of_the_laws() {
    for (bid, tricks, plain, vulnerable) in [
        ("1C", 7, 70, 70),
        ("2N", 9, 150, 150),
        ("3N", 9, 400, 600),
        ("4D", 11, 150, 150),
        ("5D", 11, 400, 600),
        ("2HX", 8, 470, 670),
        ("2DX", 9, 280, 380),
        ("1NXX", 13, 1760, 3160),
        ("6S", 13, 1010, 1460),
        ("7NXX", 13, 2280, 2980),
        ("4S", 7, -150, -300),
        ("4SX", 6, -800, -1100),
        ("7NXX", 0, -7000, -7600),
    ] {
        let scores = [Vulnerability::EastWest, Vulnerability::NorthSouth]
            .map(|vulnerability| contract(bid).score(tricks, vulnerability));
        assert_eq!(scores, [plain, vulnerable], "{bid} with {tricks}");
    }
    let differences = [0, 10, 20, -40, 420, 430, 3990, 4000, i64::MIN];
    assert_eq!(differences.map(imps), [0, 0, 1, -1, 9, 10, 23, 24, -24]);
}

/// A table, less its fillers, in which North and South take 9 tricks, and East and West these.
fn table([east, west]: [u8; 2]) -> TrickTable {
    let by_seat = [9, east, 9, west];
    TrickTable::new(|seat, _| Some(by_seat[seat as usize])).unwrap().without_fillers()
}

#[test]
fn counts_under_seven_are_doubted_only_when_all_alike() {
    assert!(table([4, 3]).is_complete() && !table([1, 1]).is_complete());
    assert_eq!(table([6, 6]).tricks(Seat::East, Strain::Clubs), None);
    assert_eq!(table([6, 6]).tricks(Seat::North, Strain::Clubs), Some(9));
    assert_eq!(TrickTable::new(|_, _| Some(14)), None);
}

fn par(score: i32, contracts: [&str; 2]) -> Par {
    Par { score, contracts: contracts.map(|text| text.parse().unwrap()).into() }
}

#[test]
fn par_turns_with_the_deal() {
    let before = par(-400, ["EW 3N=", "W 5C="]);
    assert_eq!(before.clone().turned(1), par(400, ["NS 3N=", "N 5C="]));
    assert_eq!(before.turned(2), par(-400, ["EW 3N=", "E 5C="]));
}
