//! `battleship-place` during a game: shots, the map and the choice of method.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{self, Shell, dealing, fits_the_screen_in_both_languages, json, ok};

fn odds(flags: &str) -> u128 {
    ok(&format!("battleship-place {flags} --odds")).trim().parse().unwrap()
}

const GAME: &str = "battleship-place --miss E5,F6 --hit D4 --sunk A1-A3 --afloat";

#[test]
fn the_map_marks_the_shots_and_names_the_best() {
    let command = "battleship-place --board 3x3 --fleet 2 --miss B2 --map";
    assert_eq!(
        ok(&format!("{command} -f json")),
        concat!(
            r#"{"layouts":"8","cells":[["2","2","2"],["2","0","2"],["2","2","2"]],"best":"A1"}"#,
            "\n"
        )
    );
    assert_eq!(
        ok("battleship-place --board 2x4 --fleet 2,1 --sunk B4 --hit A2 --miss A1 --map"),
        "\
The exact chance of a ship in each cell (%)
   1  2  3  4
A  o  X 50  0    o X██··
B  0 50  0  #   ··██·· #
0.000% ··░░▒▒▓▓██ 50.000%
o miss, X hit, # sunk
Rule: a ship may sink unannounced. For the box's rules, add --afloat.
Layouts that fit: 2
Best shot: A3 (50.000%)
"
    );
    let won = "battleship-place --board 1x3 --fleet 2 --hit A1,A2 --map";
    assert!(json(&format!("{won} -f json"))[0]["best"].is_null());
    assert!(ok(won).ends_with("Nothing is left to hit.\n"));
    assert!(ok(&format!("{GAME} --map")).contains("\nRule: every sinking is announced,"));
    fits_the_screen_in_both_languages(won);
    fits_the_screen_in_both_languages(&format!("{GAME} --map"));
    fits_the_screen_in_both_languages(&format!("{GAME} --explain"));
}

#[test]
fn the_classic_fleet_has_exact_figures() {
    let map = &json("battleship-place --map -f json")[0];
    assert_eq!([&map["layouts"], &map["best"]], ["15046987768", "E5"]);
    let rows = &support::stats("battleship-place --seed 1 --fleet classic -c 5000")[0]["rows"];
    for (cell, percent) in [(0, "8.00"), (44, "21.36")] {
        assert_eq!(format!("{:.2}", 100.0 * rows[cell]["exact"].as_f64().unwrap()), percent);
    }
}

#[test]
fn layouts_follow_the_map_early_and_late() {
    let late = "--fleet russian --sunk A1-A4 C1-C3 E1-E3 --hit H8 J2 --miss G8 H7 A9 --afloat";
    for game in [GAME.into(), format!("{GAME} --method count"), format!("battleship-place {late}")]
    {
        support::stats(&format!("{game} --seed 1 -c 3000"));
    }
    dealing::results_depend_on_seed_and_number_alone(GAME);
}

#[test]
fn a_sinking_by_the_box_is_the_sum_of_the_ships_that_it_may_be() {
    // The second has too many ships to count them one by one, and the third too many cells to
    // count those.
    for game in ["--afloat", "--board 7x7 --fleet 4,3,3,2,2,2,1", "--board 20x20"] {
        let either =
            ["D3-D4", "D4-D5"].map(|ship| odds(&format!("{game} --hit D3,D5 --sunk {ship}")));
        assert_eq!(odds(&format!("{game} --hit D3,D5 --sunk D4:2")), either[0] + either[1]);
    }
    let game = "battleship-place --hit D3,D5 --sunk D4:2 --afloat --seed 1";
    support::stats(&format!("{game} -c 3000"));
    fits_the_screen_in_both_languages(&format!("{game} --explain"));
    assert!(ok(&format!("{game} --map")).contains(" X  #  X "));
    ok("battleship-place --board 26x26 --hit D3,D5,K1,K2,K4 --sunk D4:2 K3:3 --afloat");
}

#[test]
fn sinkings_at_two_cells_are_two_ships() {
    // One ship could lie on D3-D5 or D4-D6, but two must be D2-D4 and D5-D7.
    let announced = "battleship-place --hit D2,D3,D6,D7 --sunk D4:3,D5:3 --afloat";
    let whole = "battleship-place --sunk D2-D4,D5-D7 --afloat";
    assert_eq!(ok(&format!("{announced} --map")), ok(&format!("{whole} --map")));
    support::stats(&format!("{announced} --seed 1 -c 300"));
    for layout in ok(&format!("{announced} --seed 1 -c 50 -f positions")).lines() {
        assert!(layout.contains("3 D2-D4, 3 D5-D7"), "{layout}");
    }
    fits_the_screen_in_both_languages(&format!("{announced} --board 7x7 --method count --explain"));

    assert_eq!(odds("--hit D3 --sunk D4:3,D5:3"), 0);
    Shell::new().refuses("battleship-place --hit D3 --sunk D4:3,D5:3 --map", 1, "another ship");
    assert_eq!(odds("--hit D3,D5 --sunk D4:3,D4:3"), odds("--sunk D3-D5"));
}

#[test]
fn a_sinking_with_one_place_is_that_ship() {
    let game = "battleship-place --seed 1 -c 9 --hit C4,D5,E5,F5";
    // F5:3 has one place, and taking it leaves D4:2 one too.
    assert_eq!(ok(&format!("{game} --sunk D4:2 F5:3")), ok(&format!("{game} --sunk C4-D4 D5-F5")));
}

#[test]
fn threads_change_no_count() {
    let map = "battleship-place --board 8x8 --fleet russian --hit D4 --map -f json";
    assert_eq!(ok(&format!("{map} -j 1")), ok(&format!("{map} -j 4")));
}

#[test]
fn shots_are_read_as_people_type_them() {
    let tidy = odds("--board 6x10 --miss B2,C7,F10 --sunk A1-A2");
    for shots in [
        "--miss B2,c7 F10 --sunk A2-A1",
        "--miss 'f10; b2，C7,' --sunk 'a1 – a2' --hit ''",
        "--miss B2,C7,F10 --hit a1 --sunk 'a2 ： 2'",
        "--miss B2 --hit A1 --sunk A1-A2 --miss C7,F10,B2 --sunk A1-A2",
    ] {
        assert_eq!(odds(&format!("--board 6x10 {shots}")), tidy, "{shots}");
    }
    assert_ne!(odds("--board 6x10 --miss B2,C7 --sunk A1-A2"), tidy);
}

#[test]
fn shots_that_nothing_fits_are_refused_and_count_as_zero() {
    for (shots, why) in [
        ("--hit A1 --miss A2,B1", "with these shots: no arrangement is legal"),
        ("--sunk A1-A5 C1-C5", "it has 1 of length 5, and 2 sunk"),
        ("--sunk A1-A3 A2-B2", "overlap at A2"),
        ("--no-touch --sunk A1-A3 B4-B5", "A1-A3 and B4-B5 touch"),
        ("--no-touch --sunk A1-A3 --hit B4", "no arrangement is legal"),
        ("--fleet 2 --hit A1,A2 --afloat", "no arrangement is legal"),
        (
            "--sunk D4:2",
            "no ship fits the sinking D4:2, whose other cells must all be given as hits",
        ),
        ("--sunk D4-D6 D4:2 --hit C4", "no ship fits the sinking D4:2"),
        ("--sunk D4:2 D4:3 --hit D3,D5", "no ship fits the sinking D4:2"),
        ("--sunk B2:2 H2:2 --hit B1,B3,H1,H3", "it has 1 of length 2, and 2 sunk"),
        ("--sunk A1:1", "it has 0 of length 1, and 1 sunk"),
        ("--fleet 2 --sunk A1-A2 --hit J1", "more hits than its ships have cells"),
        ("--board 1x5 --fleet 3 --miss A3", "no place is left for a ship of 3"),
    ] {
        assert_eq!(ok(&format!("battleship-place {shots} --odds")), "0\n");
        for mode in ["", "--map", "--stats", "--method redraw", "--method count"] {
            Shell::new().refuses(&format!("battleship-place {shots} {mode}"), 1, why);
        }
    }
}

#[test]
fn wrong_shots_and_ignored_flags_are_refused() {
    support::refusals(
        "battleship-place",
        &[
            ("--miss K1", 2, "K1 is off the 10x10 board"),
            ("--sunk J9-J12 --odds", 2, "J11 is off the 10x10 board"),
            ("--hit B2 --miss b2", 2, "B2 is both hit and missed"),
            ("--sunk B1-B3 --miss B2", 2, "B2 is both hit and missed"),
            ("--hit B2,7C", 2, "'7C' is not a cell"),
            ("--sunk B2-C3", 2, "both ends in one row or one column"),
            ("--sunk K1:2", 2, "K1 is off the 10x10 board"),
            ("--sunk B2:2 --miss B2", 2, "B2 is both hit and missed"),
            ("--sunk B2:0", 2, "'B2:0' is not a sinking"),
            ("--sunk B2-B3:2", 2, "'B2-B3:2' is not a sinking"),
            ("--hit B2 -n 3", 2, "cannot be used with"),
            ("--afloat --audit", 2, "cannot be used with"),
            ("--map -m 30", 2, "cannot be used with"),
            ("--map -c 2", 2, "cannot be used with"),
            ("--map --method count", 2, "cannot be used with"),
            ("--map -f positions", 2, "text or json"),
        ],
    );
}

#[test]
fn a_long_job_names_the_quicker_way_at_the_start() {
    let shell = Shell::new();
    let line = "ulimit -t 20; exec battleship-place --fleet russian -c 1000000000 > /dev/null";
    let mut job = shell.command(line).stderr(Stdio::piped()).spawn().unwrap();
    let note = BufReader::new(job.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    job.kill().and_then(|()| job.wait()).unwrap();
    assert!(note.contains("minutes; --method count"), "{note}");
}

#[test]
fn the_bot_sinks_the_fleet_far_sooner_than_chance() {
    let report = ok("battleship-bot 3 5,4,3,2");
    let shots = report.lines().next().unwrap().strip_prefix("Average shots: ").unwrap();
    // Shooting at random takes 94.
    assert!((14.0..65.0).contains(&shots.parse::<f64>().unwrap()), "{report}");
}
