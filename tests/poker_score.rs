//! `poker-score`, end to end. The submissions meet other compilers under tests/interop.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use itertools::Itertools;

use crate::support::{self, Ran, Shell, ok};

const SAMPLE: &str =
    "6\n3 44 4 19 7\n6 12 1 32 45\n26 25 2 38 39\n15 18 2 28 41\n14 21 22 23 24\n1 13 26 27 39\n";
const SCORES: &str = "4\n3\n2\n6\n0\n5\n";

fn score(input: impl AsRef<[u8]>) -> Ran {
    let shell = Shell::new();
    shell.write("input", input);
    let named = shell.run("poker-score input");
    let piped = shell.run("poker-score < input");
    assert_eq!(format!("{named:?}"), format!("{piped:?}"));
    named
}

#[test]
fn the_examples_in_the_help_run() {
    for command in ["", "submission", "generate", "check"] {
        support::help_examples_run(&format!("poker-score {command}"));
    }
}

/// A digit as Chinese keyboards type it. Anything else stays as it is.
fn full_width(letter: char) -> char {
    match letter.to_digit(10) {
        Some(digit) => char::from_u32(u32::from('０') + digit).unwrap(),
        None => letter,
    }
}

#[test]
fn real_files_score_as_a_clean_one_does() {
    let mut texts = vec![
        SAMPLE.into(),
        format!("\u{feff}{SAMPLE}"),
        format!("{SAMPLE}\x1a"),
        format!("{}\x1a", SAMPLE.trim_end()),
        SAMPLE.trim_end().into(),
        SAMPLE[2..].into(),
        SAMPLE.chars().map(full_width).collect(),
        SAMPLE.replacen('6', "2", 1).replace("\n26", "\n0\n4\n26"),
        SAMPLE.replace("3 44 4 19 7", "3S 5c ♠4 6♥ s7").replace("22 23", "9h 10H"),
    ];
    texts.extend(["\r\n", "\r", "\n\n \n", ",,,,\n"].map(|end| SAMPLE.replace('\n', end)));
    texts.extend(
        ["\t", ",", ", ", ";", "   ", "\u{a0}", "\u{3000}", "，", " 000"]
            .map(|gap| SAMPLE.replace(' ', gap)),
    );
    let powershell = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let wide = [&*powershell, SAMPLE].into_iter().flat_map(|text| {
        [u16::to_le_bytes, u16::to_be_bytes]
            .map(|bytes| text.encode_utf16().flat_map(bytes).collect_vec())
    });
    for input in texts.into_iter().map(String::into_bytes).chain(wide) {
        let ran = score(&input);
        assert_eq!(
            (ran.code, &*ran.out, &*ran.err),
            (Some(0), SCORES, ""),
            "{:?}",
            String::from_utf8_lossy(&input)
        );
    }
    assert_eq!(ok("poker-score < /dev/null"), "");
}

#[test]
fn a_bad_line_keeps_its_place() {
    let ran = score(
        "8\r\n0 1 2 3 4\n1 2 3 4 53\n\n1 2 3 4 AS\n1 2 3 4\n1 2 3 4 5\n1 2 3 4 5 6\nflush\n1 2 3 4 RJ",
    );
    assert_eq!((ran.code, &*ran.out), (Some(1), "?\n?\n?\n?\n7\n?\n?\n?\n"));
    let expected = "\
error: line 2: '0' is not a card: expected a number from 1 to 52, or a name such as AS or 10h
error: line 3: '53' is not a card: expected a number from 1 to 52, or a name such as AS or 10h
error: line 5: card 1 (♠A) is there twice: expected five different cards
error: line 6: 4 cards in '1 2 3 4': expected 5
error: line 8: 6 cards in '1 2 3 4 5 6': expected 5
error: line 9: 'flush' is not a card: expected a number from 1 to 52, or a name such as AS or 10h
error: line 10: RJ is a joker: expected one of the 52 cards
";
    assert_eq!(ran.err, expected);
}

#[test]
fn messages_are_capped_and_long_lines_are_limited() {
    let ran = score("x\n".repeat(1020));
    assert!(ran.out == "?\n".repeat(1020) && ran.err.lines().count() == 21);
    assert!(ran.err.ends_with("error: and 1,000 more bad lines\n"));
    let ran = score("1 ".repeat(600_000) + "\n1 2 3 4 5");
    assert_eq!(
        (&*ran.out, &*ran.err),
        ("?\n7\n", "error: line 1: longer than the limit of 1,048,576 bytes\n")
    );
}

#[test]
fn a_wrong_count_loses_no_score() {
    for count in ["2", "7", "1000000000000000000", "1000000000000000000000000"] {
        let ran = score(SAMPLE.replacen('6', count, 1));
        assert_eq!((ran.code, &*ran.out), (Some(1), SCORES));
        assert_eq!(
            ran.err,
            format!("error: line 1: the count is '{count}', but it is followed by 6 hands\n")
        );
    }
}

#[test]
fn each_score_comes_as_soon_as_its_line_ends() {
    let shell = Shell::new();
    let mut child =
        shell.command("poker-score").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut scores = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, score) in [("1 2 3 4 5\n", "7"), ("3 44 4 19 7\r", "4"), ("\n1 14 2 3 4\n", "1")] {
        child.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
        assert_eq!(scores.next().unwrap().unwrap(), score);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn explaining_names_the_category_in_the_readers_script() {
    let traditional = "0雜牌 1一對 2兩對 3三條 4順子 5葫蘆 6四條 7同花順";
    let simplified = "0杂牌 1一对 2两对 3三条 4顺子 5葫芦 6四条 7同花顺";
    for (program, expected) in [
        ("poker-score --lang zh", traditional),
        ("poker-score --lang zh-HK", traditional),
        ("poker-score --lang zh-CN", simplified),
        ("LANG=zh_CN.UTF-8 poker-score", simplified),
    ] {
        let text = ok(&format!("poker-score generate -c 8 | {program} --explain"));
        let names = text.lines().map(|line| line.split_whitespace().rev().take(2).join(""));
        assert_eq!(names.sorted().join(" "), expected);
    }
}

#[test]
fn stats_of_every_hand_are_the_exact_probabilities() {
    let chart = &support::stats("poker-score generate --exam --all | poker-score")[0];
    assert_eq!(chart["total"], 2_598_960);
    assert!(chart["rows"].as_array().unwrap().iter().all(|row| row["observed"] == row["exact"]));
}

/// The different ranks of cards that are numbered from 0, in order.
fn ranks(hand: &[u8]) -> Vec<u8> {
    hand.iter().map(|card| card % 13).sorted().dedup().collect()
}

#[test]
fn generated_input_is_even_and_has_the_near_misses() {
    let generate = "poker-score generate --count 800 --seed 1";
    let scores = ok(&format!("{generate} | poker-score"));
    assert_eq!(scores.lines().counts().into_values().collect_vec(), [100; 8]);
    let input = ok(generate);
    let hands = input.lines().skip(1).map(|line| {
        line.split(' ').map(|card| card.parse::<u8>().unwrap() - 1).sorted().collect_vec()
    });
    let by_score = scores.lines().zip_eq(hands).into_group_map();
    assert!(by_score["0"].iter().any(|hand| hand[0] / 13 == hand[4] / 13), "a plain flush");
    assert!(by_score["0"].iter().any(|hand| ranks(hand) == [0, 1, 2, 3, 12]), "K-A-2-3-4");
    assert!(by_score["1"].iter().any(|hand| ranks(hand)[3] - ranks(hand)[0] == 3), "four in a row");
    assert!(
        by_score["4"].iter().any(|hand| hand[4] - hand[0] == 4),
        "numbers in a row, in two suits"
    );
}

#[test]
fn the_rust_submission_compiles_cleanly_and_scores_every_hand() {
    let shell = Shell::new();
    shell.ok("poker-score submission rust > judge.rs");
    let source = shell.read("judge.rs");
    assert!(
        source.len() < 10_240
            && source.starts_with(include_bytes!("../crates/deck-core/src/poker/score.rs"))
    );
    for edition in [2018, 2021, 2024] {
        shell.ok(&format!("rustc -O --edition {edition} judge.rs"));
    }
    assert_eq!(shell.ok("poker-score check --all -- ./judge"), "All 2,598,960 scores are right.\n");
}

#[test]
fn check_shows_an_example_of_each_kind_of_mistake() {
    let ran = Shell::new().run("poker-score check -- tempting-poker");
    assert!(ran.code == Some(1) && ran.out.starts_with("Wrong scores: "), "{ran:?}");
    let field = |name| ran.out.lines().filter_map(move |line| line.strip_prefix(name));
    let kinds = field("  input  ").zip_eq(field("  right  ")).zip_eq(field("  given  ")).map(
        |((input, right), given)| {
            assert_eq!(ok(&format!("echo {input} | poker-score")).trim(), &right[..1]);
            assert_eq!(ok(&format!("printf '1\\n{input}' | tempting-poker")).trim(), given);
            format!("{}>{given}", &right[..1])
        },
    );
    assert_eq!(kinds.format(" ").to_string(), "0>4 0>7 4>0 4>7 7>0 7>4");
}

#[test]
fn check_reports_a_solution_that_misbehaves() {
    for (flags, script, words) in [
        (
            "",
            "poker-score; echo oops >&2; exit 3",
            "crashed or failed (exit status: 3).\nIts standard error:\n  oops\n",
        ),
        ("", "kill -s SEGV $$", "SIGSEGV"),
        ("", "poker-score | head -n 5", "printed too little: 5 of"),
        ("", "poker-score; exit 3", "The scores that it did give are right."),
        ("", "echo Enter n:; poker-score", "Wrong scores: 1 of"),
        ("", "yes 0", "printed too much"),
        ("", "yes | tr -d \"\\n\"", "expected a line break after each score"),
        ("", "yes \"\"", "printed too much"),
        ("", "poker-score | sed s/^/score:/", "given  'score:"),
        ("--timeout 0.2", "yes >&2", "still running after 0.2 s"),
    ] {
        let ran = Shell::new().run(&format!("poker-score check {flags} -- sh -c '{script}'"));
        assert!(ran.code == Some(1) && ran.out.contains(words), "{script}\n{ran:?}");
    }
}

#[test]
fn check_blames_no_hand_when_only_the_large_batch_fails() {
    for script in [
        "head -n 1001 | poker-score 2>&-; read -r more && kill -s SEGV $$; true",
        "poker-score | head -n 1000",
        "poker-score | sed 1000,2000y/0123/1230/",
    ] {
        let ran = Shell::new().run(&format!("poker-score check -- sh -c '{script}'"));
        let first =
            "The solution passed the small batch of 16 hands, and failed the large one of 43,208.";
        assert!(ran.code == Some(1) && ran.out.starts_with(first), "{script}\n{ran:?}");
        assert!(!ran.out.contains("first hand") && !ran.out.contains("like this"), "{}", ran.out);
    }
}

#[test]
fn check_gives_its_verdict_as_json() {
    for (flags, script, verdict, hands, wrong) in [
        ("", "poker-score", "right", 43_208, 0),
        ("", "poker-score | tr 7 4", "wrong", 43_208, 116),
        ("", "poker-score | head -n 5", "wrong", 43_208, 0),
        ("", "poker-score; exit 3", "crashed", 43_208, 0),
        ("--timeout 0.1", "sleep 100", "timed-out", 16, 0),
        // Right only on the exam, whose count it ignores.
        ("", "read -r count; [ $count != 16 ] && poker-score", "crashed", 16, 0),
    ] {
        let ran =
            Shell::new().run(&format!("poker-score check -f json {flags} -- sh -c '{script}'"));
        let [found] = support::json_lines(&ran.out).try_into().unwrap();
        assert!(found["verdict"] == verdict && found["hands"] == hands, "{script}: {found}");
        assert_eq!(
            (&found["wrong"], ran.code),
            (&wrong.into(), Some(i32::from(verdict != "right")))
        );
    }
}

#[test]
fn the_exam_that_is_printed_is_the_one_that_is_set() {
    let shell = Shell::new();
    shell.ok("poker-score check -- sh -c 'tee asked | poker-score'");
    shell.ok("poker-score generate --exam | cmp - asked");
}

#[test]
fn check_leaves_nothing_running_even_when_it_is_killed() {
    for timeout in ["0.5", "1000"] {
        // The solution's own child holds a pipe open, which ends only when that child does.
        let line = format!(
            "exec poker-score check --timeout {timeout} -- sh -c '(echo >&3; sleep 100; echo alive >&3) & wait' 3>&2"
        );
        let shell = Shell::new();
        let mut check =
            shell.command(&line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut pipe = check.stderr.take().unwrap();
        let mut rest = String::new();
        if timeout == "1000" {
            pipe.read_exact(&mut [0]).unwrap();
            check.kill().unwrap();
        }
        pipe.read_to_string(&mut rest).unwrap();
        assert!(!check.wait().unwrap().success() && !rest.contains("alive"));
    }
}

#[test]
fn bad_requests_are_refused() {
    support::refusals(
        "poker-score",
        &[
            ("missing.txt", 1, "cannot read 'missing.txt'"),
            (".", 1, "cannot read '.'"),
            ("-f json", 2, "--stats"),
            ("--explain -f json", 2, "cannot be used with"),
            ("--stats generate", 2, "not for a subcommand"),
            ("submission go", 2, "possible values: rust, c, python, java"),
            ("submission rust --plain", 2, "--plain is for c"),
            ("generate --exam -c 5", 2, "cannot be used with"),
            ("generate --all", 2, "--exam"),
            ("generate --all -c 5", 2, "cannot be used with"),
            ("check -- ben.py", 1, "try: --program ben.py"),
            ("check -- ./missing", 1, "cannot run './missing'"),
            ("check --timeout nan -- true", 2, "expected seconds"),
        ],
    );
}
