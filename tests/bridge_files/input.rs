//! `bridge-deal --input`, and several files from one run. Other programs' files are read
//! under tests/interop.

use super::samples::{game, noting};
use crate::support::{self, Shell, json, ok};

const BOARDS: &str = "bridge-deal --seed 1 -c 20 -N '0 spades' -W '10+ clubs'";

#[test]
fn every_format_but_html_reads_back() {
    let shell = Shell::new();
    let formats = [
        "text", "suits", "line", "json", "number", "pbn", "lin", "link", "dlm", "dup", "bri", "dge",
    ];
    shell.ok(&format!("{BOARDS} -o a.{}", formats.join(" -o a.")));
    for (index, format) in formats.into_iter().enumerate() {
        let flag = if index < 9 { String::new() } else { format!("--input-format {format}") };
        for input in [format!("a.{format}"), format!("- {flag} < a.{format}")] {
            let converted = shell.ok(&format!("bridge-deal -f pbn --input {input}"));
            assert!(converted.as_bytes() == shell.read("a.pbn"), "{input}");
        }
        let rewritten = shell.ok(&format!("bridge-deal --input a.pbn -f {format}"));
        assert!(rewritten.as_bytes() == shell.read(&format!("a.{format}")), "{format}");
    }
}

#[test]
fn the_layouts_read_back_in_every_language_with_their_own_dealer() {
    let shell = Shell::new();
    let games = ["N", "E", "S", "W"].into_iter().zip(["All", "EW", "NS", "None"]).zip(1..);
    let games = games.map(|((dealer, sides), index)| {
        game(&format!(
            r#"[Board "{}"][Dealer "{dealer}"][Vulnerable "{sides}"]"#,
            9999u64.pow(index - 1)
        ))
    });
    shell.write("a.pbn", games.collect::<String>());
    let expected = shell.ok("bridge-deal --input a.pbn -f json");
    assert!(expected.contains(r#"{"board":9999,"dealer":"E","vulnerable":"EW","north":"AK72."#));
    for lang in ["en", "zh-CN", "zh-TW"] {
        for look in
            ["text", "suits", "text --symbols --color always", "suits --symbols --color always"]
        {
            let printed = format!("bridge-deal --input a.pbn --lang {lang} -f {look}");
            assert_eq!(shell.ok(&format!("{printed} | bridge-deal --input - -f json")), expected);
        }
    }
    let tampered = "bridge-deal --input a.pbn -f suits | sed 's/K 7 2$/K 7 3/; s/9 5 3$/9 5 2/'";
    shell.refuses(&format!("{tampered} | bridge-deal --input -"), 1, "show different deals");
}

#[test]
fn the_event_stays_unless_a_flag_replaces_it() {
    let shell = Shell::new();
    shell.ok("bridge-deal --event Café --site '<Hall>' --date 2026-12-28 -o a.pbn -o a.dup");
    assert!(shell.read("a.pbn").starts_with(b"% PBN 2.1\r\n% EXPORT\r\n[Event \"Caf\xe9\"]"));
    let page = shell.ok("bridge-deal --input a.pbn --date 2027-01-04 -f html");
    assert!(page.contains("<h1>Café</h1><p>&#60;Hall&#62; · 2027.01.04</p>"));

    shell.ok("bridge-deal --event 'St John’s 桥牌' --start 2 -o b.pbn");
    let both = shell.ok("bridge-deal --input a.pbn --input b.pbn -f pbn");
    assert!(both.starts_with(
        "% PBN 2.1\r\n% EXPORT\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n[Event \"Café\"]"
    ));
    assert!(both.contains("[Event \"St John’s 桥牌\"]\r\n[Site \"?\"]"));
}

#[test]
fn a_long_file_streams_and_a_late_fault_leaves_no_file() {
    let shell = Shell::new();
    shell.ok("bridge-deal --seed 1 -c 2500 -o a.pbn -o a.html -o a.line");
    let twice = "cat a.pbn a.pbn | bridge-deal --input - -o b.pbn -o b.html";
    noting(&shell, twice, "note: a board that comes again counts once (2,500 repeats)");
    shell.ok("cmp a.pbn b.pbn && cmp a.html b.html");
    let late = "(cat a.line; echo AK...) | bridge-deal --input - -o c.pbn -o c.lin";
    shell.refuses(late, 1, "in standard input, line 2501, board 2501: North has 2 cards");
    assert_eq!(shell.files(), ["a.html", "a.line", "a.pbn", "b.html", "b.pbn"]);
}

#[test]
fn a_machines_file_takes_only_boards_in_order_and_notes_what_it_loses() {
    let shell = Shell::new();
    shell.write("gap.pbn", game("[Board \"1\"]") + &game("[Board \"3\"]"));
    shell.refuses(
        "bridge-deal --input gap.pbn -o a.lin -o a.bri",
        1,
        "would deal board 3 as board 2",
    );
    shell.refuses("bridge-deal -c 100 -f line | bridge-deal --input - -o a.dup", 1, "limit of 99");
    assert_eq!(shell.files(), ["gap.pbn"]);

    shell.write("own.pbn", game("[Dealer \"S\"]"));
    let ran = shell.run("bridge-deal --input own.pbn -o a.dup -o a.dge");
    assert!(
        ran.code == Some(0)
            && ran.err.matches("vulnerability of 1 board: --renumber --rotate").count() == 1,
        "{ran:?}"
    );
}

#[test]
fn stats_chart_the_files_boards_beside_a_fair_deals_figures() {
    let dealt = json("bridge-deal --seed 1 -c 300 --stats -f json");
    assert_eq!(
        json("bridge-deal --seed 1 -c 300 -f lin | bridge-deal --input - --stats -f json"),
        dealt
    );
    assert!(ok("bridge-deal -f pbn | bridge-deal --input - --stats").starts_with("North: points"));
}

#[test]
fn bad_input_and_idle_flags_are_refused() {
    support::refusals(
        "bridge-deal",
        &[
            ("--input none.pbn -o a.lin", 1, "cannot read 'none.pbn'"),
            ("--input - -o a.lin", 1, "in standard input, there are no boards"),
            ("--input - --stats", 1, "there are no boards"),
            ("--input /dev/zero", 1, "past the limit"),
            ("--input-format pbn", 2, "--input <FILE>"),
            ("--renumber", 2, "--input <FILE>"),
            ("--input - --renumber --stats", 2, "cannot be used with"),
            ("--input - --boards 8-1", 2, "such as 1-8,12"),
            ("--input - --encoding klingon", 2, "such as utf-8"),
            ("--input - --start 2", 2, "cannot be used with"),
            ("--input - --save-seed seed", 2, "cannot be used with"),
            ("--input - --explain", 2, "cannot be used with"),
            ("--event Pairs -o a.dup -o a.lin", 2, "for the pbn and html formats"),
            ("-c 100 -o a.pbn -o a.dup --save-seed seed", 2, "limit of 99"),
            ("-f line -o - -o a.dup", 2, "'a.dup' names another"),
        ],
    );
}
