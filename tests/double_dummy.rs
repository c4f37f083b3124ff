//! `bridge-deal --double-dummy`, `--contract` and `--leads`. Solving is slow, so the samples are
//! small. tests/interop compares larger ones with libdds.

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use crate::support::{Shell, fits_the_screen_in_both_languages, json, json_lines, ok, refusals};

/// What libdds gives for the boards of seed 1.
const KNOWN: &str = include_str!("../crates/deck-tricks/tests/double-dummy.tsv");
/// It takes minutes.
const FREAK: &str = "Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74";
/// Each hand is a whole suit, which takes no time.
const SUITS: &str = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
const LEAD: &str = "bridge-deal --seed 1 -W 'KJ842 Q5 T97 J63' -S 15-17 -N 10-12 --contract 3N";

/// The flags that give each seat its hand of a deal.
fn seated(deal: &str) -> String {
    "NESW".chars().zip(deal.split(' ')).map(|(seat, hand)| format!("-{seat} {hand}")).join(" ")
}

#[test]
fn dealt_boards_get_the_known_tables_and_stay_the_same_boards() {
    let solved = json("bridge-deal --seed 1 -c 3 --double-dummy -f json");
    let plain = json("bridge-deal --seed 1 -c 3 -f json");
    for ((mut board, plain), known) in solved.into_iter().zip_eq(plain).zip(KNOWN.lines().skip(1)) {
        let [tricks, par] =
            ["tricks", "par"].map(|key| board.as_object_mut().unwrap().remove(key).unwrap());
        let cells = iproduct!(["N", "E", "S", "W"], ["NT", "S", "H", "D", "C"]);
        let ours = cells.map(|(seat, strain)| &tricks[seat][strain]).chain([&par["score"]]);
        assert_eq!(ours.format("\t").to_string(), known.split('\t').skip(4).join("\t"));
        assert_eq!(board, plain);
    }
}

/// The flags for a file of this name in each format that holds a table.
fn outputs(name: &str) -> String {
    format!("-o {name}.pbn -o {name}.html -o {name}.txt -o {name}.json")
}

#[test]
fn read_boards_are_solved_as_dealt_ones_are_on_any_threads() {
    let shell = Shell::new();
    shell.ok("bridge-deal --seed 1 -c 2 -o a.lin");
    shell.ok(&format!("bridge-deal --seed 1 -c 2 --double-dummy -j 1 {}", outputs("dealt")));
    shell.ok(&format!("bridge-deal --input a.lin --double-dummy -j 2 {}", outputs("read")));
    for (kind, sign) in [
        ("pbn", "[DoubleDummyTricks \"855cc855cc2661126611\"]"),
        ("pbn", "[OptimumScore \"NS 920\"]"),
        ("pbn", "[ParContract \"NS 6"),
        ("pbn", "[OptimumResultTable "),
        ("html", "920"),
        ("txt", "920"),
        ("json", r#""tricks":{"N":{"NT":8,"S":5,"H":5,"D":12,"C":12},"#),
    ] {
        let [dealt, read] = ["dealt", "read"].map(|name| shell.read(&format!("{name}.{kind}")));
        assert!(dealt == read && String::from_utf8_lossy(&read).contains(sign), "{kind}: {sign}");
    }
}

/// Par for the deal of whole suits.
fn par(flags: &str) -> Value {
    let line = format!("echo {SUITS} | bridge-deal --input - --double-dummy -f json {flags}");
    json(&line)[0]["par"].clone()
}

#[test]
fn par_is_for_the_board_as_it_is_seated() {
    assert_eq!(par(""), json!({"score": 1510, "contracts": ["NS 7S="]}));
    assert_eq!(par("--vulnerable ns")["score"], 2210);
    assert_eq!(par("--renumber --start 4 --rotate")["score"], -2210);
}

/// Solves a board whose file has this table, checks that it is replaced, and gives the notes.
fn notes_on_solving(shell: &Shell, table: &str) -> String {
    let tags = format!("[Board \"1\"]\n[Deal \"N:{SUITS}\"]\n[DoubleDummyTricks \"{table}\"]");
    shell.write("a.pbn", tags);
    let ran = shell.run("bridge-deal --input a.pbn --double-dummy -f pbn");
    assert!(ran.out.contains("\"0d0d00d0d000d0d00d0d\"") && !ran.out.contains(table));
    ran.err
}

#[test]
fn a_files_wrong_table_is_replaced_with_a_note() {
    let shell = Shell::new();
    assert_eq!(notes_on_solving(&shell, "1d1d11d1d111d1d11d1d"), "");
    assert!(notes_on_solving(&shell, "9d1d11d1d111d1d11d1d").contains("board 1 had a wrong table"));
}

#[test]
fn tags_that_rest_on_the_old_table_are_left_out_and_named() {
    let shell = Shell::new();
    shell.write("a.pbn", format!("[Deal \"N:{SUITS}\"]\n[Minimax \"1SN80\"]\n[Scoring \"MP\"]"));
    let ran = shell.run("bridge-deal --input a.pbn --double-dummy -f pbn");
    assert!(!ran.out.contains("Minimax") && ran.out.contains("[Scoring \"MP\"]"), "{ran:?}");
    assert_eq!(ran.err, "note: left out the tag Minimax, which may no longer hold\n");
}

#[test]
fn a_solved_table_whose_low_counts_are_all_alike_reads_back_whole() {
    let shell = Shell::new();
    shell.ok(&format!("bridge-deal {} --double-dummy -o a.pbn -o a.json", seated(SUITS)));
    for flags in ["", "--renumber --start 2 --rotate"] {
        let [from_pbn, from_json] = ["pbn", "json"].map(|kind| {
            let again = format!("bridge-deal --input a.{kind} {flags} -f pbn");
            json_lines(&shell.run(&format!("{again} | bridge-deal --input - -f json")).out)
        });
        assert_eq!(from_pbn, from_json);
        assert_eq!(from_pbn[0]["tricks"]["N"]["NT"], 0);
    }
    shell.ok("bridge-deal --input a.pbn -f json");
}

/// Whether a board in JSON has its tricks and par.
fn has_table(board: &Value) -> bool {
    board["tricks"].is_object() && board["par"].is_object()
}

#[test]
fn a_board_that_times_out_has_no_table_and_the_others_have_theirs() {
    let shell = Shell::new();
    shell.write("deals.txt", format!("{SUITS}\n{FREAK}\n{SUITS}\n"));
    let ran = shell.run("bridge-deal --input deals.txt --double-dummy --timeout 2 -f json");
    assert_eq!(json_lines(&ran.out).iter().map(has_table).collect_vec(), [true, false, true]);
    assert!(ran.err.starts_with("note: board 2 has no table") && ran.err.contains(FREAK));
    assert_eq!(ran.code, Some(0));
}

#[test]
fn a_simulation_or_a_condition_that_times_out_stops_and_shows_the_deal() {
    let shell = Shell::new();
    for job in ["--contract 3N", "--contract 3N --leads", "--where 'tricks(south, notrump) % 2'"] {
        let line = format!("bridge-deal {} --timeout 0.01 {job} -o a.json", seated(FREAK));
        let why = format!("took over 0.01 s, the limit that --timeout sets, on the deal N:{FREAK}");
        shell.refuses(&line, 1, &why);
    }
    assert_eq!(shell.files(), [""; 0]);
}

/// A contract and its main figures, from its line of JSON.
fn main_figures(line: &Value) -> String {
    let fields = ["contract", "deals", "made", "mean_tricks", "mean_score", "imps"];
    fields.map(|field| line[field].to_string()).join(" ")
}

#[test]
fn contracts_are_played_on_the_deals_that_the_seed_gives() {
    // The figures are worked out in deck-tricks's tests, from the known tables.
    let line = "bridge-deal --seed 1 -c 4 --contract '3N by N' --contract '2 notrump (N)' \
                --contract '4♠X E' --vulnerable ns -f json";
    let text = ok(&format!("{line} -j 1"));
    assert_eq!(text, ok(&format!("{line} -j 2")));
    assert_eq!(
        json_lines(&text).iter().map(main_figures).collect_vec(),
        [
            r#""3NT by N" 4 1 7.5 -35.0 0.0"#,
            r#""2NT by N" 4 2 7.5 -42.5 0.5"#,
            r#""4SX by E" 4 0 6.0 -850.0 -13.25"#,
        ]
    );
}

#[test]
fn a_simulation_has_1000_deals_and_says_what_they_can_tell() {
    let line = format!("bridge-deal {} --contract 7SN --contract 6SN", seated(SUITS));
    let text = ok(&line);
    assert!(text.starts_with("Deals played double dummy: 1,000. Vulnerable None."), "{text}");
    assert!(text.contains("At IMPs, 6S by North is worse than 7S by North."), "{text}");
    let few = ok(&format!("{line} -c 29"));
    assert!(few.contains("It takes at least 30 deals to say which is better."), "{few}");
    assert!(!few.contains("At IMPs"), "{few}");
    assert!(ok(&format!("{line} -c 30")).contains("At IMPs, 6S by North is worse"));
    fits_the_screen_in_both_languages(&format!("{line} -c 5"));
}

#[test]
fn with_contracts_for_both_sides_the_sentence_names_the_side_that_gains() {
    // North makes 1,510 in seven spades. East takes no trick in notrump, which doubled at the
    // seven level costs 3,500. The difference of 1,990 is 18 IMPs.
    let deals = format!("bridge-deal {} -c 100", seated(SUITS));
    let text = ok(&format!("{deals} --contract 7SN --contract 7NXE"));
    let sentences = "\
At IMPs, North-South gain by defending 7NTX by East
  rather than playing 7S by North: 18.00 IMPs a deal.
At matchpoints, North-South gain by defending 7NTX by East
  rather than playing 7S by North: they score 100.0%.
";
    assert!(text.contains(sentences), "{text}");
    // East makes 1,510 in seven hearts, and would lose 260 to one spade: 18 IMPs again.
    let text = ok(&format!("{deals} --contract 1SN --contract 7HE"));
    let sentence =
        "East-West gain by playing 7H by East\n  rather than defending 1S by North: 18.00";
    assert!(text.contains(sentence), "{text}");
    fits_the_screen_in_both_languages(&format!("{deals} --contract 7SN --contract 7NXE"));
}

#[test]
fn simulations_on_saved_boards_agree_with_those_on_the_same_boards_dealt() {
    let shell = Shell::new();
    let deals = "bridge-deal --seed 1 -c 3 -W 'KJ842 Q5 T97 J63' -S 20+";
    shell.ok(&format!("{deals} -o mixed.pbn && {deals} --vulnerable ns -o ns.pbn"));
    let leads = "--contract 6N --leads -f json";
    assert_eq!(
        shell.ok(&format!("bridge-deal --input mixed.pbn {leads}")),
        shell.ok(&format!("{deals} {leads}"))
    );
    let contracts = "--contract 6N --contract 3N -f json";
    assert_eq!(
        shell.ok(&format!("bridge-deal --input ns.pbn {contracts}")),
        shell.ok(&format!("{deals} --vulnerable ns {contracts}"))
    );
    let mixed = shell.run(&format!("bridge-deal --input mixed.pbn {contracts}"));
    assert_eq!(mixed.out, shell.ok(&format!("{deals} {contracts}")));
    assert!(mixed.err.contains("scored with nobody vulnerable"), "{mixed:?}");
    shell.refuses("bridge-deal --input mixed.pbn --contract 6NN --leads", 2, "13 cards of East");
}

#[test]
fn every_card_is_led_and_the_best_comes_first() {
    let leads = json(&format!("{LEAD} --leads -c 2 -f json"));
    let cards = leads.iter().map(|lead| lead["lead"].as_str().unwrap()).sorted().join(" ");
    assert_eq!(cards, "C3 C6 CJ D7 D9 DT H5 HQ S2 S4 S8 SJ SK");
    let worths = leads.iter().map(|lead| (lead["beats"].as_u64(), lead["mean_tricks"].as_f64()));
    assert!(worths.rev().is_sorted());
    assert!(leads.iter().all(|lead| lead["deals"] == 2 && lead["mean_tricks"].is_f64()));
    fits_the_screen_in_both_languages(&format!("{LEAD} --leads -c 1"));
}

#[test]
fn flags_that_would_be_ignored_are_refused() {
    refusals(
        "bridge-deal",
        &[
            ("--double-dummy -o a.lin -o a.dup", 2, "for the text, html, pbn and json formats"),
            ("--double-dummy --show S", 2, "needs all four hands"),
            ("--double-dummy --stats", 2, "cannot be used with"),
            ("--double-dummy --explain", 2, "cannot be used with"),
            ("--double-dummy --contract 3N", 2, "cannot be used with"),
            ("--double-dummy --leads", 2, "--leads"),
            ("--double-dummy --timeout 0", 2, "seconds above 0"),
            ("--timeout 5", 2, "--timeout is for jobs that solve"),
            ("--timeout 5 --chance 'hcp(south) > 9'", 2, "--timeout is for jobs that solve"),
            ("--timeout 5 --audit", 2, "cannot be used with"),
            ("verify a.pbn --seed 1 --timeout 5", 2, "--timeout is for jobs that solve"),
            ("--contract 8S", 2, "'8S' is not a contract"),
            ("--contract 3N -o a.pbn", 2, "text or json"),
            ("--leads", 2, "--contract"),
            ("--leads --contract 3N --contract 4S", 2, "for one contract"),
            ("--leads --contract '4S by N' -W 'KJ842 Q5 T97 J63'", 2, "all 13 cards of East"),
        ],
    );
}
