//! `check`, in the three programs that deal.

use serde_json::Value;

use crate::support::{Shell, fits_the_screen_in_both_languages, json_lines, ok, refusals};

/// The JSON report of a line, whose exit code must match its verdict.
#[track_caller]
fn report(shell: &Shell, line: &str) -> Value {
    let ran = shell.run(line);
    let [report] = json_lines(&ran.out).try_into().unwrap_or_else(|_| panic!("{line}\n{ran:?}"));
    assert_eq!(ran.code, Some(i32::from(report["verdict"] != "no-bias-found")), "{line}");
    let mut p_values = report["tests"].as_array().unwrap().iter().map(|test| &test["p_value"]);
    assert_eq!(
        p_values.any(|p| p.as_f64().unwrap() < 1e-6),
        report["verdict"] == "biased" || report["verdict"] == "repeats",
        "{line}"
    );
    report
}

#[test]
fn our_own_results_pass_in_every_format() {
    let shell = Shell::new();
    for (program, setting, ways) in [
        (
            "doudizhu",
            "",
            &[
                "",
                "--lang zh --color always",
                "-f json --landlord face-up",
                "--players 4 --landlord 2",
            ][..],
        ),
        (
            "bridge-deal",
            "",
            &[
                "",
                "--lang zh --symbols --color always",
                "-f suits",
                "-f line",
                "-f json",
                "-f number",
                "-f pbn",
                "-f lin",
            ],
        ),
        ("battleship-place", "", &["--color always", "--lang zh", "-f json", "-f positions"]),
        ("battleship-place", "-n 3 -m 1000000000000", &["-f json", "-f positions"]),
        ("battleship-place", "--board 5x5", &["--color always", "-f json", "-f positions"]),
        ("battleship-place", "--board 1x3 --fleet 1,1", &[""]),
        ("battleship-place", "--board 4x12 --fleet 3,1,1 --no-touch", &[""]),
    ] {
        for way in ways {
            let line = format!(
                "{program} --seed 1 -c 300 {setting} {way} | {program} check {setting} -f json"
            );
            let report = report(&shell, &line);
            assert!(
                report["verdict"] == "no-bias-found" && report["results"] == 300,
                "{line}\n{report}"
            );
        }
    }
    shell.ok("bridge-deal --seed 1 -c 24 -o a.dup && bridge-deal --seed 2 -c 24 -o b.dge && bridge-deal --seed 3 -c 24 -o c.bri");
    assert_eq!(report(&shell, "bridge-deal check a.dup b.dge c.bri -f json")["results"], 72);
}

#[test]
fn finding_no_bias_is_never_called_fair_and_says_what_could_have_shown() {
    let text = ok("doudizhu --seed 1 -c 1000 | doudizhu check");
    assert!(
        text.starts_with("NO BIAS FOUND in 1,000 deals.\n")
            && !text.to_lowercase().contains("fair")
    );
    assert!(text.contains("31.5%") && text.contains("40.9%"), "{text}");
    assert!(ok("doudizhu | doudizhu check").contains("even a very large bias could hide"));
    for program in ["doudizhu", "bridge-deal", "battleship-place"] {
        fits_the_screen_in_both_languages(&format!("{program} --seed 1 -c 200 | {program} check"));
    }
}

#[test]
fn bias_is_put_in_a_sentence_and_drawn() {
    let ran = Shell::new().run("doudizhu --seed 1 -c 200 --give kitty=S3 | doudizhu check");
    let sentence = "The kitty holds ♠3 in 100.0% of 200 deals; a fair shuffle gives 5.6%.";
    assert!(ran.code == Some(1) && ran.out.lines().nth(1) == Some(sentence), "{ran:?}");
    assert!(ran.out.contains("  player 1  ▒·▒") && ran.out.contains("  the kitty ▒█▒"), "{ran:?}");
}

#[test]
fn a_repeat_is_placed_and_its_likely_causes_are_named() {
    let shell = Shell::new();
    shell.ok("bridge-deal --seed 1 -c 24 -o monday.pbn -o monday.lin");
    let text = shell.run("bridge-deal check monday.pbn monday.lin").out.replace('\n', " ");
    for words in
        ["Result 1 of 'monday.lin' is the same as result 1 of 'monday.pbn'", "clock", "two formats"]
    {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_small_game_that_lacks_results_is_biased_unless_they_come_round_in_order() {
    let shell = Shell::new();
    let place = "battleship-place --board 7x7 --fleet 3";
    let check = "battleship-place check --board 7x7 --fleet 3 -f json";
    let cornered = format!("{place} --seed 1 -c 2000 -f positions | grep '[A-D][1-4]-' | {check}");
    assert_eq!(report(&shell, &cornered)["verdict"], "biased");
    let fixed = format!("for run in $(seq 30); do {place} --seed 1 -c 20; done | {check}");
    assert_eq!(report(&shell, &fixed)["verdict"], "repeats");
}

#[test]
fn an_illegal_result_is_shown() {
    let shell = Shell::new();
    for (line, problem, shown) in [
        (
            "doudizhu --seed 2 -c 3 | sed '1,5!s/♠8/♠9/' | doudizhu check",
            "♠9 is dealt 2 times; missing: ♠8",
            "Kitty",
        ),
        ("bridge-deal --seed 1 -c 3 -f line | sed '2s/A/2/' | bridge-deal check", "line 2", ""),
        (
            "printf '0 1 2\\n0 0 2\\n' | battleship-place check -n 2 -m 3",
            "some overlap or are missing",
            "0 0 2",
        ),
        (
            "printf 'A1-A2 B1-B2\\nA1-A2 A1-B1' | battleship-place check --fleet 2,2",
            "overlap at A1",
            "A1-B1",
        ),
    ] {
        let report = report(&shell, &format!("{line} -f json"));
        let illegal = &report["illegal"];
        assert!(report["verdict"] == "illegal" && report["results"] == 2, "{report}");
        assert!(
            illegal["problem"].to_string().contains(problem)
                && illegal["text"].to_string().contains(shown),
            "{report}"
        );
        assert!(shell.run(line).out.starts_with("ILLEGAL: result 2 "));
    }
}

#[test]
fn a_file_from_windows_gives_the_same_report() {
    let shell = Shell::new();
    let text = ok("doudizhu --seed 1 -c 30 --lang zh");
    let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    shell.write("plain", &text);
    shell.write("windows", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(
        shell.ok("doudizhu check windows -f json"),
        shell.ok("doudizhu check plain -f json")
    );
}

#[test]
fn a_command_is_run_until_there_are_enough_results() {
    let shell = Shell::new();
    for (command, verdict) in [
        ("doudizhu", "no-bias-found"),
        ("doudizhu --count 7", "no-bias-found"),
        ("doudizhu --count 1000000000000", "no-bias-found"),
        ("doudizhu --seed 1", "repeats"),
    ] {
        let report = report(&shell, &format!("doudizhu check -c 40 -j 3 -f json -- {command}"));
        assert!(report["results"] == 40 && report["verdict"] == verdict, "{command}\n{report}");
    }
}

#[test]
fn hangs_crashes_floods_and_output_with_no_deal_get_their_verdicts() {
    let shell = Shell::new();
    let half = "doudizhu | head -n 2";
    for (line, verdict, words) in [
        (format!("--timeout 0.3 -- sh -c '{half}; echo oops >&2; sleep 100'"), "timed-out", "oops"),
        (
            "--timeout 0.5 -- sh -c 'while sleep 0.05; do echo a; done'".into(),
            "timed-out",
            "--timeout",
        ),
        (
            format!("-- sh -c '{half}; echo oops >&2; exit 3'"),
            "crashed",
            "(exit status: 3).\n  oops",
        ),
        ("/dev/zero".into(), "unreadable", "past the limit"),
        ("--timeout 100 -- yes".into(), "unreadable", "No result was found"),
        ("-- echo Hello".into(), "unreadable", "up to line 1:\n  Hello\nExpected:\n  three hands"),
        (String::new(), "unreadable", "There is nothing in standard input"),
    ] {
        assert_eq!(report(&shell, &format!("doudizhu check -f json {line}"))["verdict"], verdict);
        let text = shell.run(&format!("doudizhu check {line}")).out;
        assert!(text.contains(words), "{line}\n{text}");
    }
}

#[test]
fn a_seed_file_that_is_given_by_mistake_is_not_shown() {
    let shell = Shell::new();
    shell.write("a.seed", format!("0x{}\n", "5eed7".repeat(12) + "5eed"));
    for program in ["doudizhu", "bridge-deal", "battleship-place"] {
        for flags in
            ["a.seed", "-f json a.seed", "-- cat a.seed", "-- sh -c 'cat a.seed >&2; false'"]
        {
            let ran = shell.run(&format!("{program} check {flags}"));
            assert!(ran.code == Some(1) && !format!("{ran:?}").contains("eed7"), "{ran:?}");
        }
    }
}

#[test]
fn two_weeks_from_one_seed_repeat() {
    let shell = Shell::new();
    let week = |week| format!("bridge-deal --seed 1 -c 32 --event week{week} -f pbn");
    let found = report(&shell, &format!("({}; {}) | bridge-deal check -f json", week(1), week(2)));
    assert!(found["verdict"] == "repeats" && found["results"] == 64 && found["distinct"] == 32);
}

#[test]
fn bias_shows_through_repeats_and_both_are_reported() {
    let deals = "doudizhu --seed 1 -c 60 --give kitty=S3";
    let text =
        Shell::new().run(&format!("({deals}; {deals}) | doudizhu check")).out.replace('\n', " ");
    for words in ["BIASED", "♠3 in 100.0% of 60 deals", "60 had come before", "seed once"] {
        assert!(text.contains(words), "{text}");
    }
}

/// The mistakes that so many of our own rows could hide.
fn could_hide(count: u64) -> String {
    let line = format!("battleship-place --seed 1 -c {count} | battleship-place check -f json");
    report(&Shell::new(), &line)["could_hide"].to_string()
}

#[test]
fn a_small_sample_names_the_mistakes_that_it_could_miss() {
    let hidden = could_hide(1000);
    assert!(hidden.contains("swapping with any") && !hidden.contains("next free"), "{hidden}");
    assert_eq!(could_hide(20_000), "[]");
}

#[test]
fn a_bias_that_fits_no_classic_mistake_gets_no_name_and_is_soon_stopped() {
    let line = "doudizhu check -f json -- doudizhu --give kitty=S3 --count 1000000000";
    let found = report(&Shell::new(), line);
    assert!(found["verdict"] == "biased" && found["mistake"].is_null(), "{found}");
    assert!(found["results"].as_u64().unwrap() <= 12_800, "{found}");
}

#[test]
fn another_encoding_is_named_and_sorted_hands_on_one_line_are_no_bias() {
    let shell = Shell::new();
    let deals = "doudizhu --seed 1 -c 300 --lang zh | sed 's/♠/黑桃/g; s/♥/红桃/g; s/♦/方块/g; s/♣/梅花/g; s/☺/王/g; s/☻/王/g'";
    shell.ok(&format!("{deals} | iconv -f UTF-8 -t GBK > gbk; {deals} | grep . | cut -d '[' -f 2 | tr -d '],' | paste -d ' ' - - - - > flat"));
    assert!(shell.run("doudizhu check gbk").out.contains("--encoding gbk"));
    for flags in ["gbk --encoding gbk", "flat"] {
        assert!(shell.ok(&format!("doudizhu check {flags}")).starts_with("NO BIAS FOUND in 300"));
    }
}

#[test]
fn a_list_or_a_dictionary_of_cards_is_not_taken_for_pbn() {
    let shell = Shell::new();
    let hands = r"bridge-deal --seed 1 -c 200 -f line | sed -E 's/(\S+) (\S+) (\S+) (\S+)/";
    for form in [
        r"[\n \1,\n \2,\n \3,\n \4\n]",
        r"{N: \1, E: \2, S: \3, W: \4}",
        r"{N: \1, E: \2, S: \3, W: \4} 100% done",
        r#"["\1", "\2", "\3", "\4"]"#,
    ] {
        let report = shell.ok(&format!("{hands}{form}/' | bridge-deal check"));
        assert!(report.starts_with("NO BIAS FOUND in 200"), "{form}");
    }
}

#[test]
fn what_cannot_be_checked_is_refused() {
    refusals(
        "doudizhu",
        &[
            ("check -- deal.py", 1, "try: --program deal.py"),
            ("check nowhere.txt", 1, "cannot read 'nowhere.txt'"),
            ("check --timeout 5", 2, "--timeout is for a command"),
            ("check --answer 5", 2, "--answer is for a command"),
            ("check deals.txt -- doudizhu", 2, "cannot be used with"),
            ("--count 5 check", 2, "--count before check"),
        ],
    );
    refusals("battleship-place", &[("check -n 3 --board 5x5", 2, "cannot be used with")]);
}
