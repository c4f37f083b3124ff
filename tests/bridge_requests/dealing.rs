//! `bridge-deal`, end to end. Other projects' readers check the files under tests/interop.

use itertools::Itertools;

use crate::support::{self, Shell, dealing, json, ok};

const KNOWN: &str = "bridge-deal --from-number 999999999999999999999999999";

#[test]
fn it_keeps_the_common_contract() {
    dealing::keeps_the_common_contract("bridge-deal");
    dealing::results_depend_on_seed_and_number_alone(
        "bridge-deal -S '15-17 balanced' -N '5+ hearts' -E 0-9",
    );
}

#[test]
fn the_diagram_is_a_compass() {
    let expected = "\
Board 7           North (9 HCP)
Dealer South      S AK72
Vulnerable All    H Q543
                  D T863
                  C 8
West (15 HCP)                       East (13 HCP)
S 6                                 S QJ84
H AJ8                               H KT762
D QJ5                               D AK4
C AKT952                            C 7
                  South (3 HCP)
                  S T953
                  H 9
                  D 972
                  C QJ643
";
    assert_eq!(ok(&format!("{KNOWN} --start 7")), expected);
    assert!(
        ok(&format!("{KNOWN} --symbols"))
            .contains("\n♥ AJ8                               ♥ KT762\n")
    );
}

#[test]
fn the_classroom_listing_goes_suit_by_suit_then_hand_by_hand() {
    let listing = ok(&format!("{KNOWN} -f suits"));
    assert!(listing.contains(
        "\nHearts\n  North: Q 5 4 3\n  East:  K T 7 6 2\n  South: 9\n  West:  A J 8\nDiamonds\n"
    ));
    assert!(listing.ends_with("\n  West:  S6 HA HJ H8 DQ DJ D5 CA CK CT C9 C5 C2\n"));
}

#[test]
fn formats_for_programs_are_exact() {
    assert_eq!(
        ok(&format!("{KNOWN} -f json")),
        r#"{"board":1,"dealer":"N","vulnerable":"None","north":"AK72.Q543.T863.8","east":"QJ84.KT762.AK4.7","south":"T953.9.972.QJ643","west":"6.AJ8.QJ5.AKT952"}"#.to_string() + "\n"
    );
    assert_eq!(
        ok(&format!("{KNOWN} -f lin --start 2")),
        "qx|o2|pn|South,West,North,East|st||md|4ST953H9D972CQJ643,S6HAJ8DQJ5CAKT952,SAK72HQ543DT863C8,SQJ84HKT762DAK4C7|rh||ah|Board 2|sv|n|pg||\n"
    );
    let pbn = r#"% PBN 2.1
% EXPORT
[Event "The \"Big\" Cup"]
[Site "?"]
[Date "2026.12.28"]
[Board "2"]
[West "?"]
[North "?"]
[East "?"]
[South "?"]
[Dealer "E"]
[Vulnerable "NS"]
[Deal "E:QJ84.KT762.AK4.7 T953.9.972.QJ643 6.AJ8.QJ5.AKT952 AK72.Q543.T863.8"]
[Scoring "?"]
[Declarer "?"]
[Contract "?"]
[Result "?"]
"#;
    let flags = r#"--start 2 --event 'The "Big" Cup' --date 2026-12-28"#;
    assert_eq!(ok(&format!("{KNOWN} -f pbn {flags}")), pbn.replace('\n', "\r\n"));
    assert_eq!(ok("bridge-deal -f pbn -c 3").split("]\r\n\r\n[Event").count(), 3);
}

/// The first of all deals, in a dealing machine's format.
fn machine_record(format: &str) -> String {
    ok(&format!("bridge-deal --from-number 0 -f {format}"))
}

#[test]
fn machine_records_have_their_fixed_layout() {
    let numbers: String = (1..=39).map(|card| format!("{card:02}")).collect();
    let suits = "\x06=\x03\x04\x05\x06\x03=\x04\x05\x06\x03\x04=\x05\x06\x03\x04\x05="
        .replace('=', "AKQJT98765432");
    assert_eq!(machine_record("bri"), format!("{numbers}{}{}", " ".repeat(32), "\0".repeat(18)));
    assert_eq!(machine_record("dge"), format!("{suits}{}", "\0".repeat(60)));
    assert_eq!(machine_record("dup"), format!("{numbers}{suits}YN1  0 01 "));
}

#[test]
fn a_deals_number_gives_the_deal_back() {
    let numbers = ok("bridge-deal --seed 1 -c 5 -f number");
    let lines = ok("bridge-deal --seed 1 -c 5 -f line");
    assert_eq!(
        numbers
            .lines()
            .map(|number| ok(&format!("bridge-deal --from-number {number} -f line")))
            .join(""),
        lines
    );
}

#[test]
fn files_take_their_format_from_their_name_and_hold_no_seed() {
    let shell = Shell::new();
    for format in ["pbn", "lin", "dup", "bri", "dge", "html"] {
        shell.ok(&format!("bridge-deal --seed 0xfeedface -c 19 -o a.{format}"));
        let file = String::from_utf8(shell.read(&format!("a.{format}"))).unwrap();
        assert_eq!(file, ok(&format!("bridge-deal --seed 0xfeedface -c 19 -f {format}")));
        assert!(!file.contains("feedface") && !file.contains("4277009102"));
    }
}

#[test]
fn the_hand_record_has_18_boards_a_page_and_keeps_text_as_text() {
    let page = ok("bridge-deal -c 37 --start 5 -f html --event '<b>&' --site '</p><script>'");
    assert_eq!(
        page.split("<section>")
            .skip(1)
            .map(|sheet| sheet.matches("<article>").count())
            .collect_vec(),
        [18, 18, 1]
    );
    assert!(page.contains("<h1>&#60;b&#62;&#38;</h1>") && !page.contains("<script"));
}

/// The odds of a request, as JSON.
fn odds(flags: &str) -> serde_json::Value {
    json(&format!("bridge-deal --odds --seed 1 -f json {flags} 2>/dev/null")).remove(0)
}

#[test]
fn odds_are_exact_or_an_estimate_with_an_interval() {
    let rare = odds("-S '18+ hcp, any 7600' -N '20+ hcp, balanced'");
    assert!(rare["deals"] == "240124881244147200" && rare["exact"] == true);
    assert_eq!((1e-9 / rare["probability"].as_f64().unwrap()).round(), 223.0);
    assert_eq!(
        odds("-S 25+ -N 20+"),
        serde_json::json!({"deals": "0", "probability": 0.0, "exact": true})
    );

    // The hand has neither ace 39/52 × 38/51 of the time.
    let truth = 1.0 - 39.0 / 52.0 * 38.0 / 51.0;
    let estimate = odds("-N 'has SA or has HA'");
    let [low, high] = [0, 1].map(|end| estimate["interval"][end].as_f64().unwrap());
    assert!(
        estimate["exact"] == false && low < truth && truth < high && high - low < 0.002,
        "{estimate}"
    );
}

#[test]
fn bad_requests_are_refused() {
    support::refusals(
        "bridge-deal",
        &[
            (
                "-S '15-17, 5 spdes'",
                2,
                "in --south, expected 'hcp', a suit such as 'spades', 'of AKQ in spades', or a term such as 'balanced'\n  15-17, 5 spdes\n           ^\n",
            ),
            ("-S 25+ -N 20+ -o a.pbn", 1, "at least 45 points"),
            ("-N '14 spades'", 1, "a suit has 13 cards"),
            ("-N 'has SA' -E 'has as'", 1, "given twice"),
            ("--start 2 -o a.dup", 2, "leave out --start"),
            ("--start 17 -f bri", 2, "leave out --start"),
            ("-c 100 -f dup", 2, "limit of 99"),
            ("--event '#' -o a.pbn", 2, "PBN cannot hold the event '#'"),
            ("--date 2026.02.30 -f pbn", 2, "not a date"),
            ("--site Home -f lin", 2, "for the pbn and html formats"),
            ("--symbols -f json", 2, "for the text and suits formats"),
            (
                "--from-number 53644737765488792839237440000",
                2,
                "from 0 to 53644737765488792839237439999",
            ),
            ("--from-number 1 -c 2", 2, "cannot be used with"),
            ("--from-number 1 -N 10+", 2, "cannot be used with"),
            ("--odds -f pbn", 2, "text or json"),
            ("--odds --show-seed", 2, "these odds are exact"),
        ],
    );
}

#[test]
fn explaining_counts_after_each_clause() {
    let command = "bridge-deal --seed 1 --explain -S '15-17 hcp, balanced'";
    assert!(ok(command).contains(
        "South: balanced\n     keeps 48.192% and leaves 2,610,137,721,058,114,653,884,217,600\n"
    ));
    support::fits_the_screen_in_both_languages(command);
}

/// How many of a request's 24 charts have exact figures.
fn exact_charts(flags: &str) -> usize {
    let charts = support::partly_exact_stats(&format!("bridge-deal --seed 1 -c 30000 {flags}"));
    assert_eq!(charts.len(), 24);
    charts.iter().filter(|chart| !chart["rows"][0]["exact"].is_null()).count()
}

#[test]
fn stats_are_exact_for_every_seat_that_can_be_counted() {
    assert_eq!(exact_charts(""), 24);
    assert_eq!(exact_charts("-S '15-17 balanced' -W 'has SA SK'"), 24);
    assert_eq!(exact_charts("-S '15-17 balanced' -N '6+ hearts, 2+ of AKQ in hearts'"), 12);
    assert_eq!(exact_charts("-S 'has SA or has HA'"), 0);
    let void = &json("bridge-deal --stats -c 1 -f json")[4];
    assert!(
        void["statistic"] == "north clubs"
            && void["rows"][0]["exact"].to_string().starts_with("0.01279")
    );
}

#[test]
fn the_audit_convicts_a_random_player_with_room() {
    assert!((support::audit("bridge-deal")["observed"].as_f64().unwrap() - 0.16136).abs() < 0.002);
}

#[test]
fn the_lessons_plain_version_deals_legal_hands_with_the_right_points() {
    for seed in 1..20 {
        let plain = ok(&format!("plain-bridge {seed}"));
        let seats = plain
            .lines()
            .map(|line| line.split_whitespace().collect_array::<4>().unwrap())
            .collect_vec();
        let flags = seats.iter().map(|[seat, hand, points, _]| {
            format!("-{} '{hand}, {} hcp'", &seat[..1], &points[1..])
        });
        let real = ok(&format!("bridge-deal -f line {}", flags.format(" ")));
        assert_eq!(real.trim_end(), seats.iter().map(|words| words[1]).join(" "));
    }
}
