//! Format 1: what a seed and a number give, for every program and every way of drawing.
//!
//! Users have stored seeds. No value here may ever change: if one does, the code is wrong.

use deck_core::{Deck, Seed};

use crate::support::{self, ok};

const SEED: &str = "0x0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";

/// Checks a table of commands, each with the POSIX checksum of what it prints.
fn pinned_as_typed(table: &[(&str, &str)]) {
    for (command, checksum) in table {
        assert_eq!(ok(&format!("{command} | cksum")).trim_end(), *checksum, "{command}");
    }
}

/// Checks such a table on 300 results of a full-size seed, whose numbers pass 2^32.
fn pinned(table: &[(&str, &str)]) {
    for (command, checksum) in table {
        pinned_as_typed(&[(
            &format!("{command} --seed {SEED} --start 4294967290 --count 300"),
            checksum,
        )]);
    }
}

#[test]
fn the_library() {
    let mut rng = Seed::from(1).rng(1);
    assert_eq!([6, 1000, u64::MAX].map(|bound| rng.below(bound)), [2, 596, 9805070931187046168]);
    assert_eq!(rng.choose(4, 100).unwrap(), [71, 5, 36, 39]);
    let mut deck = Deck::with_jokers();
    deck.shuffle(&mut rng);
    assert_eq!(format!("{:?}", &deck.cards()[..8]), "[CQ, S7, BJ, RJ, H2, C8, S4, H3]");
}

#[test]
fn bridge() {
    assert_eq!(
        ok("bridge-deal -f line --seed 1"),
        "A.643.KJ7.KQT987 QT94.AJT72.Q96.6 J73.K.AT84.AJ532 K8652.Q985.532.4\n"
    );
    pinned(&[
        ("bridge-deal -f line", "2614662822 20400"),
        ("bridge-deal -f line -N 'has HA' -W 'AK...Q'", "4178164538 20400"),
        ("bridge-deal -f line -S '15-17 balanced'", "4116588506 20400"),
        ("bridge-deal -f line -S '18+ any 7600' -N '20+ balanced'", "978845127 20400"),
        (
            "bridge-deal -f line -W QTxx.J8x.9x.Q9xx -E '2+ of AK76 in spades' -S 'has CA'",
            "2073008997 20400",
        ),
        (
            "bridge-deal -f line -N 0-9 -E '6+ clubs' -S '15-17 balanced' -W '4 hearts'",
            "1720054180 20400",
        ),
        ("bridge-deal -f line -N '5 spades' -E '5 hearts' -S '5 clubs'", "816879823 20400"),
        ("bridge-deal -f line -N 'has SA or 18+ hcp, not has HA DA'", "1680673113 20400"),
    ]);
}

#[test]
fn doudizhu() {
    assert_eq!(
        ok("doudizhu -f rlcard --seed 1"),
        "333344677899TJKA22BR 445669TTJJJQQQKA2 5556778889TQKKAA2 TK2\n"
    );
    pinned(&[
        ("doudizhu -f rlcard", "1634592639 18300"),
        ("doudizhu -f json --landlord face-up", "1921509413 108300"),
        ("doudizhu -f json --players 4", "64053497 177000"),
        ("doudizhu -f json --give 1=33B,SA --give kitty=3A", "3626902120 95400"),
        (
            "doudizhu -f json --players 4 --give 4=555,H5 --give 1=R --landlord face-up",
            "1164795057 197400",
        ),
    ]);
}

#[test]
fn doudizhu_with_wishes_left_to_luck() {
    pinned_as_typed(&[(
        "doudizhu -f json --seed 1 -c 5 --players 4 --give 1=3456789TJQKAB --give 2=33456789TJQK --give 3=456789TJQK,SA",
        "3091210485 2905",
    )]);
}

#[test]
fn doudizhu_with_gifts_to_the_landlord() {
    pinned(&[
        ("doudizhu -f json --give landlord=BR", "305333420 103800"),
        (
            "doudizhu -f json --give landlord=33,SA,H5 --give kitty=5 --give 1=3 --landlord 2",
            "2537020695 103800",
        ),
        (
            "doudizhu -f json --give landlord=222R --give kitty=S2 --landlord face-up",
            "4147010468 108300",
        ),
    ]);
    pinned_as_typed(&[(
        "doudizhu -f json --seed 1 -c 5 --players 4 --give landlord=3456789TJQKA2 --give 2=3456789TJQ",
        "1525111402 3170",
    )]);
}

#[test]
fn battleship() {
    assert_eq!(ok("battleship-place -f positions --seed 1"), "6 15 13 9 11\n");
    pinned(&[
        ("battleship-place -f positions", "3344922289 3774"),
        ("battleship-place -f positions -n 12 -m 12", "4047559119 7800"),
        ("battleship-place -f positions -n 2 -m 12000000000000000000", "1279199590 12051"),
        ("battleship-place -f positions --fleet classic", "2144775488 13490"),
        ("battleship-place -f positions --fleet russian --board 9x9", "1776569693 26700"),
        ("battleship-place -f positions --fleet russian --board 7x7", "4104965437 26700"),
        ("battleship-place -f positions --board 5x6 --fleet 5,5,4,4,3,3,3,2,1", "220881100 24000"),
    ]);
}

/// Just too large to count, so redrawn however slowly; and just small enough to count.
#[test]
fn battleship_near_the_limit_of_counting() {
    pinned_as_typed(&[
        (
            "battleship-place -f positions --seed 1 -c 3 --fleet 5,4,4,3,3,2,2,2,1,1 --no-touch",
            "1961511458 277",
        ),
        (
            "battleship-place -f positions --seed 1 -c 3 --fleet russian --board 8x8",
            "1104118079 267",
        ),
    ]);
}

#[test]
fn seed_files_and_salts() {
    pinned(&[
        ("bridge-deal -f line --salt '第 1 场, 4 17 23'", "3721226803 20400"),
        ("doudizhu -f rlcard --salt '第 1 场, 4 17 23'", "1848580903 18300"),
        ("battleship-place -f positions --salt '第 1 场, 4 17 23'", "1137131090 3736"),
    ]);
    let from_file = "bridge-deal -f line --seed-file seed --start 4294967290 --count 300 | cksum";
    assert_eq!(
        ok(&format!("bridge-deal commit seed --seed {SEED} && {from_file}")),
        "226d3e283d6947a19aba8a62b6304dfbbce347b5a5ad7720ef130d7f8a1cd602\n2614662822 20400\n"
    );
}

#[test]
fn battleship_with_sinkings() {
    let tight = "battleship-place -f positions --board 7x7 --hit B1,B4,F2,F4 --sunk B2:3 B3:3 F3:2 --afloat";
    pinned(&[
        ("battleship-place -f positions --hit D3,D5 --sunk D4:2", "3307277202 13386"),
        (tight, "3213820945 13200"),
        (&format!("{tight} --method redraw"), "2334914856 13200"),
    ]);
}

#[test]
fn battleship_with_shots_or_a_method() {
    let classic = "battleship-place -f positions --miss E5,F6 --hit D4 --sunk A1-A3 --afloat";
    let russian = "battleship-place -f positions --fleet russian --hit C3,C4,H8 --miss A1 --sunk J1-J4 --afloat";
    pinned(&[
        (
            "battleship-place -f positions --board 6x7 --fleet 4,3,3,2 --method count",
            "3340805206 10500",
        ),
        ("battleship-place -f positions --board 5x5 --method redraw", "1175992996 13200"),
        (classic, "837047285 13412"),
        (&format!("{classic} --method count"), "335119765 13378"),
        (russian, "2734447704 27468"),
    ]);
    pinned_as_typed(&[(
        "battleship-place -f positions --seed 1 -c 3 --fleet german",
        "522977445 279",
    )]);
}

#[test]
fn the_others() {
    pinned_as_typed(&[
        ("poker-score generate --count 2000 --seed 1", "2948560960 28318"),
        ("most-frequent --seed 1 | tail -n 1", "1228257239 30"),
        ("picture-puzzle -f json --seed 1 --grid 20", "1090423764 1537"),
        (
            "for seed in $(seq 60); do picture-puzzle -f json --grid 2 --seed $seed; done",
            "1136729977 3120",
        ),
    ]);
}

/// Look-alike tiles decide when the game draws again.
#[test]
fn the_puzzle_with_tiles_that_look_alike() {
    // A faint slope with marks of every strength, too wide to be shown whole.
    let pixel = |x: u32, y: u32| {
        let mark = if x % 211 < 4 && y % 197 < 3 { (x + y) / 13 } else { 0 };
        [200 + x / 170, 220 - mark, 200 + y / 120].map(|value| value as u8)
    };
    let shell = support::Shell::new();
    let slope = image::RgbImage::from_fn(1330, 1301, |x, y| pixel(x, y).into());
    slope.save(shell.folder.join("slope.bmp")).unwrap();
    let corner = |x, y| [if x < 10 && y < 10 { 0 } else { 255 }].into();
    image::GrayImage::from_fn(20, 20, corner).save(shell.folder.join("corner.png")).unwrap();
    let levels = r#"grep -Eo '"(alike|start)":("[^"]*"|[][0-9,]*)' a.html"#;
    let slope = format!("picture-puzzle slope.bmp --seed 1 -o a.html; {levels}");
    let corner = "for seed in $(seq 16); do \
                  picture-puzzle corner.png --grid 2 --seed $seed -o a.html --force; done";
    let checksums = [&slope, corner].map(|line| shell.ok(&format!("({line}) | cksum")));
    assert_eq!(checksums, ["4195470529 130811\n", "1795935462 384\n"]);
}

/// The planner's choices decide these.
#[test]
fn bridge_with_a_condition() {
    for (condition, checksum) in [
        // On both sides of the trial's 1 in 16.
        ("hcp(north) >= 12", "4290127958 20400"),
        ("hcp(north) >= 17", "948834436 20400"),
        ("hcp(north) >= 18", "2477653692 20400"),
        // Too little is gained by counting.
        ("hcp(north) >= 21 or hcp(east) >= 21 or hcp(south) >= 21", "2287979553 20400"),
        // Ties.
        ("hcp(north) + hcp(south) >= 33", "3377425239 20400"),
        ("spades(east) + spades(west) >= 11 and hcp(east) > hcp(west) + 9", "497429220 20400"),
        ("hcp(north) + hcp(east) + hcp(south) >= 39", "4117177323 20400"),
        (
            "spades(north) > 5 and spades(south) > 3 or hearts(north) > 5 and hearts(south) > 3",
            "2624126812 20400",
        ),
        // Holdings, named cards, and tallies on ranges.
        (
            "hascard(west, AS) and top3(south, hearts) == 3 and hascard(south, 9C) != hascard(south, 8C)",
            "817729934 20400",
        ),
        ("losers(south) <= 3 and controls(north) >= 6", "642096608 20400"),
        (
            "cccc(east) > 2200 and quality(west, clubs) > 900 and hcp(east) % 3 == 1",
            "3156582155 20400",
        ),
        ("(-hcp(south) / 2 < -9 ? clubs(south) : clubs(north)) >= 8", "1186226817 20400"),
        // The other two seats' shapes.
        (
            "shape(north, any 4441) and shape(east, any 65xx) and shape(west, any 7xxx)",
            "4011236680 20400",
        ),
        // The choice of two seats.
        (
            "hcp(north) >= 8 and hcp(east) <= 3 and hcp(south) >= 20 and hearts(west) >= 5",
            "2357012120 20400",
        ),
        ("hcp(north) + hcp(south) >= 30 and hcp(east) >= 6 and hcp(west) <= 1", "3064669703 20400"),
    ] {
        pinned(&[(&format!("bridge-deal -f line --where '{condition}'"), checksum)]);
    }
}

#[test]
fn bridge_with_more_phrases() {
    pinned(&[
        (
            "bridge-deal -f line -S '5+ major, 12-14 points, no singleton or void' -N '5(332), stopper in hearts'",
            "3475049452 20400",
        ),
        (
            "bridge-deal -f line -S '7 losers, 5+ controls' -N '2 aces, 5+ hcp in spades'",
            "1460673714 20400",
        ),
        (
            "bridge-deal -f line -S '15-17 bal' -W '- KQJT62 T9876 84' --where 'hcp(north) < 5'",
            "3763626341 20400",
        ),
    ]);
    // Counting two seats gives up, and the planner goes on.
    let suits = "-N 'any 13-0-0-0' -E 'any 13-0-0-0' -S 'any 13-0-0-0' -W 'any 13-0-0-0'";
    pinned_as_typed(&[(&format!("bridge-deal -f line --seed 1 {suits}"), "10409022 68")]);
}

/// `0-3 major` and `<5 minor` are now refused as ambiguous. These spellings deal what they dealt.
#[test]
fn bridge_with_an_upper_bound_on_either_of_two_suits() {
    pinned(&[
        ("bridge-deal -f line -N '0-3 spades or 0-3 hearts'", "351796243 20400"),
        ("bridge-deal -f line -N '12+, 0-4 diamonds or 0-4 clubs'", "3593672876 20400"),
    ]);
}

#[test]
fn bridge_with_rnd_weights_and_tricks() {
    let script = r"printf %s 'roll = rnd(1000) % 1000  low = hcp(south) < 15  high = not low
        condition shape(south, any 5440) and hcp(south) > 11 and hcp(north) + hcp(south) > 27
        and (low and roll < 300 or high and roll < 900) and rnd(hcp(east)) < 5
        action printes(roll, \n)' > a.dlr; bridge-deal --script a.dlr";
    pinned(&[
        (&format!("{script} -f line 2>/dev/null"), "3908495452 20400"),
        (&format!("{script} 2>&1"), "4156451241 1164"),
        (&format!("{script} --level low:7,high:13 -f line 2>/dev/null"), "2308875651 20400"),
        ("bridge-deal -f line --where 'rnd(hcp(north)) > rnd(10)'", "2899113075 20400"),
    ]);
    let slam = "spades(south) >= 9 and tricks(south, spades) >= 12 and rnd(2)";
    let line = format!("bridge-deal -f line --seed 1 -c 20 --where '{slam}'");
    pinned_as_typed(&[(&line, "3831949595 1360")]);
}

#[test]
fn bridge_from_scripts() {
    let shell = support::Shell::new();
    shell.write(
        "a.dlr",
        "dealer south vulnerable ns predeal north SA, H2 pointcount 6 4 2 1 \
         weak = hcp(south) < 5 strong = hcp(south) > 25 condition hearts(south) > 5",
    );
    shell.write(
        "b.dlr",
        "dealer east weak = clubs(east) < 1 strong = clubs(east) > 7 predeal spades(west) == 2",
    );
    for (flags, checksum) in [
        ("--script a.dlr", "1323850212 47400"),
        ("--script a.dlr --level weak,strong --rotate", "1510754054 47400"),
        ("--script a.dlr --script b.dlr --level strong,weak", "3698422726 47519"),
    ] {
        let line = format!("bridge-deal -f json {flags} --seed {SEED} --start 4294967290 -c 300");
        assert_eq!(shell.ok(&format!("{line} | cksum")).trim_end(), checksum, "{flags}");
    }
}
