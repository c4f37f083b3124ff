//! PBN that is read, changed and written again says nothing untrue. The files are in `faults/`.

use crate::support::{Ran, Shell, json_lines, workspace};

const DEAL: &str =
    "[Deal \"N:A.643.KJ7.KQT987 QT94.AJT72.Q96.6 J73.K.AT84.AJ532 K8652.Q985.532.4\"]";

fn fault(name: &str) -> String {
    std::fs::read_to_string(workspace().join("tests/faults").join(name)).unwrap()
}

/// Runs `bridge-deal` on some text, which it must read.
#[track_caller]
fn convert(text: &str, flags: &str) -> Ran {
    let shell = Shell::new();
    shell.write("input", text);
    let ran = shell.run(&format!("bridge-deal --input input {flags}"));
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran
}

/// The value of each tag that has this name.
fn values<'a>(pbn: &'a str, name: &str) -> Vec<&'a str> {
    let start = format!("[{name} \"");
    pbn.lines().filter_map(|line| line.strip_prefix(&start)?.strip_suffix("\"]")).collect()
}

#[test]
fn a_game_at_another_table_keeps_its_own_dealer() {
    let again = fault("again.pbn") + "[North \"Di\"]\n[Dealer \"N\"]\n";
    let pbn = convert(&again, "-f pbn").out;
    assert_eq!(values(&pbn, "North"), ["Ann", "Cy", "Di", "Bo"]);
    assert_eq!(values(&pbn, "Dealer"), ["N", "N", "N", "E"]);
    assert_eq!(values(&pbn, "Vulnerable"), ["None", "None", "All"]);
}

#[test]
fn values_are_inherited_as_the_standard_says() {
    let pbn = convert(&fault("inherit-gap.pbn"), "-f pbn").out;
    assert_eq!(values(&pbn, "North"), ["Ann", "?", "Ann"]);
    assert_eq!(values(&pbn, "Annotator"), ["Bo", "Bo"]);
    let pbn = convert(&fault("inherit-redefine.pbn"), "-f pbn").out;
    assert_eq!(values(&pbn, "Date"), ["2027.01.01", "2027.01.02", "2027.01.02"]);
}

#[test]
fn a_repeated_tag_makes_no_second_board() {
    let ran = convert(&fault("twice.pbn"), "-f pbn");
    for (name, value) in [("Dealer", "N"), ("Scoring", "IMP"), ("Contract", "6C")] {
        assert_eq!(values(&ran.out, name), [value]);
    }
    assert!(ran.err.contains("repeated tags"), "{ran:?}");
}

#[test]
fn a_comment_loses_no_table() {
    let board = &json_lines(&convert(&fault("table-comment.pbn"), "-f json").out)[0];
    assert_eq!(board["tricks"]["N"]["D"], 12);
    assert_eq!(board["tricks"]["W"]["S"], 6);
    assert_eq!(board["par"]["score"], 920);
}

#[test]
fn a_broken_tag_is_named_and_what_is_written_reads_back() {
    for flags in ["", "--rotate", "--renumber"] {
        let ran = convert(&fault("stray-brace.pbn"), &format!("{flags} -f pbn"));
        assert!(ran.err.contains("broken tags") && !ran.out.contains("\"620\""), "{ran:?}");
        assert_eq!(convert(&ran.out, "-f pbn").out, ran.out);
    }
}

#[test]
fn a_side_is_turned_however_it_is_spelt() {
    let pbn = convert(&fault("score-side.pbn"), "--rotate -f pbn").out;
    for (name, value) in [("Score", "E/W 620"), ("ScoreIMP", "E-W 3"), ("ScoreMP", "EW:7")] {
        assert_eq!(values(&pbn, name), [value]);
    }
    assert_eq!(values(&convert(&fault("caret.pbn"), "--rotate -f pbn").out, "Result"), ["^EW 12"]);
}

#[test]
fn a_tag_that_is_not_known_to_be_true_is_left_out_and_named() {
    let stale = fault("stale-tags.pbn");
    let extra =
        "[Score \"North 620\"][Room \"Open\"][Minimax \"6CN920\"][Ability \"N:8\"][Mine \"2\"]";
    let game = format!("[Board \"2\"][Dealer \"N\"]{DEAL}{extra}");
    for (text, flags, left_out, kept) in [
        (&stale, "--renumber", "ActionTable InstantScoreTable Par Score", ""),
        (&stale, "--dealer S", "ActionTable Par", "InstantScoreTable Score"),
        (&game, "--rotate", "Ability Mine Minimax Room Score", ""),
        (&game, "--renumber --start 18 --dealer N", "Mine", "Ability Minimax Room Score"),
        (&game, "--double-dummy", "Ability Minimax", "Mine Room Score"),
    ] {
        let ran = convert(text, &format!("{flags} -f pbn"));
        for name in left_out.split_whitespace() {
            assert!(values(&ran.out, name).is_empty() && ran.err.contains(name), "{name}: {ran:?}");
        }
        for name in kept.split_whitespace() {
            assert_eq!(values(&ran.out, name).len(), 1, "{name}: {ran:?}");
        }
    }
}

#[test]
fn the_print_out_of_dealer_is_read() {
    let hands = "AQT6542.5.T86.A5 K7.QJT743.74.KQ6 983.A96.J9.J9432 J.K82.AKQ532.T87\n";
    assert_eq!(convert(&fault("printall.txt"), "-f line").out, hands);
}
