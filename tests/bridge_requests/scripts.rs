//! `bridge-deal`'s scripts, conditions and sets of boards. `dealer` itself checks the language
//! under tests/interop.

use itertools::Itertools;
use serde_json::Value;

use crate::support::{self, Shell, dealing, json, json_lines, ok};

const SEATS: [&str; 4] = ["north", "east", "south", "west"];
const LESSON: &str = r#"dealer south  vulnerable ns  produce 6
weak = hcp(south) < 3
middle = hcp(south) == 15
strong = hcp(south) > 24
condition spades(south) >= 5 and hascard(north, 2S)
action printoneline, average "a \ 'label'" hcp(south), frequency (spades(south), 5, 6),
"#;

fn with_lesson() -> Shell {
    let shell = Shell::new();
    shell.write("a.dlr", LESSON);
    shell
}

fn boards(shell: &Shell, flags: &str) -> Vec<Value> {
    json_lines(&shell.ok(&format!("bridge-deal --seed 1 -f json {flags} 2>/dev/null")))
}

fn points(hand: &Value) -> usize {
    hand.as_str().unwrap().chars().filter_map(|rank| " JQKA".find(rank)).sum()
}

#[test]
fn a_script_sets_the_count_the_format_and_the_labels_and_reports_on_standard_error() {
    let shell = with_lesson();
    let ran = shell.run("bridge-deal --seed 1 --script a.dlr");
    let boards = boards(&shell, "--script - < a.dlr");
    let lines =
        boards.iter().map(|board| SEATS.map(|seat| board[seat].as_str().unwrap()).join(" "));
    assert_eq!((boards.len(), ran.out), (6, lines.format("\n").to_string() + "\n"));
    assert!(boards.iter().all(|board| board["dealer"] == "S" && board["vulnerable"] == "NS"));
    let mean = boards.iter().map(|board| points(&board["south"])).sum::<usize>() as f64 / 6.0;
    assert!(ran.err.starts_with(&format!("a \\ 'label'  {mean:8.3}\nFrequency\n")), "{}", ran.err);

    let stats = json_lines(&shell.ok("bridge-deal --seed 1 --script a.dlr --stats -f json"));
    assert_eq!(
        stats[0],
        serde_json::json!({"statistic": "a \\ 'label'", "mean": mean, "total": 6})
    );
    let five = boards.iter().filter(|board| board["south"].as_str().unwrap().find('.') == Some(5));
    assert!(stats[1]["rows"][0]["value"] == "5" && stats[1]["rows"][0]["count"] == five.count());
    let empty = shell.run("echo | bridge-deal --script - -f line");
    assert!(empty.out.lines().count() == 40 && empty.err.contains("is empty"), "{empty:?}");
}

/// One board from a script that has this action, and in which East deals.
fn printed(action: &str, flags: &str) -> String {
    ok(&format!(
        "echo 'dealer east action {action}' | bridge-deal --script - --seed 1 -c 1 {flags}"
    ))
}

#[test]
fn print_actions_choose_the_format_and_the_hands() {
    assert_eq!(printed("printall", ""), ok("bridge-deal --seed 1 --dealer E"));
    assert_eq!(printed("printpbn", ""), ok("bridge-deal --seed 1 --dealer E -f pbn"));
    assert_eq!(printed("printpbn", "-f line"), printed("printcompact", ""));
    let expected = "\
Board 1
Dealer East
Vulnerable None
West (5 HCP)                        East (9 HCP)
S K8652                             S QT94
H Q985                              H AJT72
D 532                               D Q96
C 4                                 C 6
";
    assert_eq!(printed("printew", ""), expected);
    // Board 1 is North's to deal, so East's hand is turned to North.
    let turned = printed("print(east)", "--rotate");
    assert!(turned.contains("North (9 HCP)") && turned.matches("HCP").count() == 1, "{turned}");
    assert_eq!(printed("average 1", "2>&1"), "Average     1.000\nDeals counted: 1\n");
}

#[test]
fn printes_keeps_the_boards_order_and_stays_out_of_the_file() {
    let shell = Shell::new();
    shell.write("a.dlr", r#"produce 20000 action printes(hcp(west), \n)"#);
    let printed = shell.ok("bridge-deal --script a.dlr -o a.json 2>&1");
    let boards = json_lines(&String::from_utf8(shell.read("a.json")).unwrap());
    assert!(
        printed
            .lines()
            .map(|line| line.parse::<usize>().unwrap())
            .eq(boards.iter().map(|board| points(&board["west"])))
    );
}

#[test]
fn results_depend_on_the_seed_and_the_number_alone() {
    let shell = with_lesson();
    shell.write("b.dlr", LESSON.replace("action", "#").replace("produce 6", ""));
    let script = shell.folder.join("b.dlr");
    dealing::results_depend_on_seed_and_number_alone(&format!(
        "f() {{ case \"$*\" in *--count*) ;; *) set -- \"$@\" -c 1;; esac; bridge-deal --script '{}' --level weak,strong --rotate \"$@\"; }}; f",
        script.display()
    ));
}

/// Which of the lesson's three levels a board is at.
fn level_of(board: &Value) -> usize {
    match points(&board["south"]) {
        0..3 => 0,
        15 => 1,
        25.. => 2,
        points => panic!("{points} points are at no level"),
    }
}

#[test]
fn each_run_of_boards_has_each_kind_once_in_any_order() {
    let shell = with_lesson();
    let kinds = boards(&shell, "--script a.dlr --level weak,middle,strong -c 3600")
        .iter()
        .map(level_of)
        .collect_vec();
    let orders = kinds.chunks(3).counts();
    assert!(orders.len() == 6 && orders.keys().all(|order| order.iter().all_unique()));
    assert!(orders.values().all(|runs| (140..260).contains(runs)), "{orders:?}");

    shell.write("b.dlr", "dealer west hearts(west) == 9");
    let mixed = boards(&shell, "--script a.dlr --script b.dlr -c 40");
    assert!(mixed.chunks(2).all(|run| {
        run.iter().map(|board| board["dealer"].as_str().unwrap()).sorted().eq(["S", "W"])
    }));
}

#[test]
fn rotating_moves_the_lesson_to_each_boards_own_dealer() {
    let shell = with_lesson();
    let fixed = boards(&shell, "--script a.dlr -c 8");
    let turned = boards(&shell, "--script a.dlr -c 8 --rotate");
    for (place, (fixed, turned)) in fixed.iter().zip(&turned).enumerate() {
        assert_eq!(turned["dealer"], ["N", "E", "S", "W"][place % 4]);
        assert_eq!(turned["vulnerable"], ["NS", "EW"][place % 2]);
        assert!(
            (0..4).all(|seat| turned[SEATS[(place + seat) % 4]] == fixed[SEATS[(2 + seat) % 4]])
        );
    }
    let flags = "--seed 1 -S '15-17 bal' --dealer south --rotate";
    shell.ok(&format!("bridge-deal {flags} -c 16 -o a.dup && bridge-deal verify a.dup {flags}"));
    let relabelled = &boards(&shell, "--input a.dup --dealer w --vulnerable all")[0];
    assert!(relabelled["dealer"] == "W" && relabelled["vulnerable"] == "All");
}

/// The answer of `--chance` or `--odds`, as JSON.
fn answer(flags: &str) -> Value {
    json(&format!("bridge-deal --seed 1 -f json {flags}")).remove(0)
}

#[test]
fn chances_are_exact_where_they_can_be_counted() {
    let known = "-N 'AK32.K32.K32.K32' -S 'Q654.A54.A54.A54'";
    for (flags, percent) in [
        ("--chance 'hcp(north) + hcp(south) >= 25'".into(), "17.5375"),
        (
            "--odds --where 'hcp(north) + hcp(south) > 25 or hcp(east) + hcp(west) > 25'".into(),
            "25.2913",
        ),
        (format!("{known} --chance 'spades(east) == 2 or spades(east) == 3'"), "67.8261"),
        (format!("{known} --chance 'spades(east) == 3 and spades(west) == 2'"), "33.9130"),
        (format!("{known} -W '5 spades' --chance 'hascard(east, QH)'"), "61.9048"),
        ("--chance 'hascard(north, AS) or hascard(north, AH)'".into(), "44.1176"),
        ("-S '15-17 balanced' --chance 'hcp(south) > 17'".into(), "0.0000"),
    ] {
        let found = answer(&flags);
        assert_eq!(found["exact"], true, "{flags}");
        assert_eq!(
            format!("{:.4}", 100.0 * found["probability"].as_f64().unwrap()),
            percent,
            "{flags}"
        );
    }
    let invite =
        "hcp(north) >= 8 and hcp(north) <= 9 and spades(north) >= 5 and hearts(north) >= 4";
    assert_eq!(
        answer(&format!("-S '15-17 bal' --where '{invite}' --odds"))["deals"],
        "19467451336239649747771200"
    );

    // Two aces of the four, and eleven of the other 48 cards.
    let estimate = answer("--chance 'aces(north) == 2'");
    let [low, high] = [0, 1].map(|end| estimate["interval"][end].as_f64().unwrap());
    assert!(estimate["exact"] == false && low < 0.21349 && 0.21349 < high && high - low < 0.006);
}

#[test]
fn a_side_has_exact_charts_under_a_condition() {
    let charts = support::partly_exact_stats(
        "bridge-deal --seed 1 -c 20000 -S 12-14 --where 'spades(north) + spades(south) == 10'",
    );
    assert_eq!(charts.iter().filter(|chart| chart["rows"][0]["exact"].is_f64()).count(), 12);
}

#[test]
fn four_rare_shapes_are_counted_together() {
    let flags = ["N", "E", "S", "W"].map(|seat| format!("-{seat} 'any 13-0-0-0'")).join(" ");
    assert_eq!(json(&format!("bridge-deal {flags} --odds -f json"))[0]["deals"], "24");
    let dealt = ok(&format!("bridge-deal {flags} --seed 1 -c 2 -f line"));
    assert_eq!(dealt.matches("AKQJT98765432").count(), 8);
}

#[test]
fn a_doubtful_description_is_dealt_with_a_note() {
    let ran = Shell::new().run("bridge-deal -S '12+ 5+ spades or 5+ hearts'");
    assert!(
        ran.code == Some(0) && ran.err.starts_with("note: in --south, this is read as"),
        "{ran:?}"
    );
}

#[test]
fn bad_lessons_are_refused() {
    let shell = with_lesson();
    shell.write("bad.dlr", "dealer south\r\nhcp(south) > > 3");
    for (flags, code, words) in [
        ("--script bad.dlr -o a.pbn", 1, "in 'bad.dlr', line 2: expected a number"),
        ("--script missing.dlr", 1, "cannot read 'missing.dlr'"),
        ("--script /dev/zero", 1, "limit of 1,000,000 bytes"),
        ("--script - --script -", 2, "only one"),
        ("--script a.dlr --level weak,wek", 2, "'wek' is not a variable of 'a.dlr'"),
        (
            "--script a.dlr --level weak,strong -S 10+",
            1,
            "in 'a.dlr' at the level 'weak', no deal fits",
        ),
        ("--script a.dlr --level weak,strong --odds", 2, "one kind of deal"),
        ("--script a.dlr -o a.pbn -o a.dup", 2, "cannot hold a fixed dealer"),
        ("--level a", 2, "--script"),
        ("--dealer S -f line", 2, "holds only cards"),
        ("--vulnerable ns -f bri", 2, "holds only cards"),
        ("--dealer S --stats", 2, "cannot be used with"),
        ("--rotate", 2, "needs the lesson's dealer"),
        ("--where 'spades(north) >'", 2, "in --where, expected a number"),
        ("--where 'hcp(north) + hcp(south) > 40'", 1, "no deal fits"),
        ("--where '1 > 2'", 1, "always false"),
        ("--where '(not hcp(north)) > 30'", 1, "always false"),
        ("--chance 'dds(south, spades) > 9'", 2, "'dds' belongs to the DealerV2 dialect"),
        ("--script a.dlr -o a.dlr --force -f text", 2, "'a.dlr'"),
        ("--script - -o a.dlr --force -f text < a.dlr", 2, "'a.dlr'"),
        ("--script a.dlr --rotate -o a.dup", 2, "cannot hold a fixed vulnerability"),
        ("--chance 1 -S 25+ -N 20+", 1, "at least 45 points"),
        ("-S 1NT", 2, "Recipes"),
    ] {
        shell.refuses(&format!("bridge-deal {flags}"), code, words);
    }
    assert_eq!(shell.files(), ["a.dlr", "bad.dlr"]);
    assert_eq!(shell.read("a.dlr"), LESSON.as_bytes());
}

#[test]
fn more_of_a_count_than_the_deck_holds_is_refused_with_no_tries() {
    let shell = Shell::new();
    shell.write("a.dlr", "pointcount 6 4 2 1  hcp(north) >= 27 and hcp(east) >= 26");
    for (flags, words) in [
        ("--where 'controls(north) >= 7 and controls(south) >= 6'", "12 controls"),
        ("-N '5+ controls' -E '4+ controls' -W '4+ controls'", "12 controls"),
        ("--where 'controls(north) + controls(east) + controls(south) > 12'", "12 controls"),
        ("--where 'top5(north) >= 11 and top5(south) >= 10'", "20 of one of the counts"),
        ("--where 'hcp(north) + hcp(east) > 20 and hcp(south) + hcp(west) > 19'", "40 points"),
        ("--where 'clubs(north) + clubs(east) + clubs(south) > 13'", "13 cards in clubs"),
        ("--where 'tens(north) + tens(east) + tens(south) > 4'", "cannot lie as asked"),
        (
            "-N '4+ hcp in spades' -E '4+ hcp in spades' -S '3+ hcp in spades'",
            "cannot lie as asked",
        ),
        ("--where 'top3(north) >= 7 and top2(south) >= 6'", "12 of one of the counts"),
        ("--script a.dlr", "52 of one of the counts"),
    ] {
        shell.refuses(&format!("bridge-deal {flags}"), 1, words);
    }
}

#[test]
fn boards_given_as_a_script_are_sent_to_the_right_flag() {
    for format in ["pbn", "lin", "line"] {
        let line = format!("bridge-deal -f {format} | bridge-deal --script -");
        Shell::new().refuses(&line, 1, "holds boards, not a script: give it to --input");
    }
    let script = "printf 'produce\n100\naction printrpt(EW)\n' | bridge-deal --script -";
    Shell::new().refuses(script, 1, "DealerV2");
}

#[test]
fn a_seed_file_given_as_a_script_is_not_shown() {
    let shell = Shell::new();
    let seed = "5eed".repeat(16);
    for text in [format!("0x{seed}\n"), format!("\u{feff}0x{seed}\r\nfor Monday"), "57".repeat(38)]
    {
        shell.write("s", text);
        let ran = shell.run("bridge-deal --script s");
        assert!(ran.code == Some(1) && !ran.err.contains('5'), "{ran:?}");
    }
}

#[test]
fn a_script_gives_no_orders_to_the_terminal() {
    let shell = Shell::new();
    let text = "\"a\x1b[2J\u{9b}\x07b\"";
    let actions = format!("printes({text}), average {text} 1, frequency {text} (1, 1, 1)");
    shell.write("a.dlr", format!("produce 1 action {actions}"));
    for flags in ["", "--stats"] {
        let shown = shell.ok(&format!("bridge-deal --script a.dlr {flags} 2>&1"));
        assert_eq!(shown.matches("a\u{fffd}[2J\u{fffd}\u{fffd}b").count(), 3, "{shown}");
    }
}
