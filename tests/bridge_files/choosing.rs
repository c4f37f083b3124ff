//! Choosing among the boards of `--input`, and arranging them.

use super::samples::{HANDS, OTHER, game, labels, noting, shell_with};
use crate::support::{Shell, json_lines};

fn evening() -> Shell {
    let shell = Shell::new();
    shell.ok("bridge-deal --seed 1 -c 2500 -o a.pbn -o a.json");
    shell
}

/// How many spades South holds on a board in JSON.
fn souths_spades(board: &str) -> usize {
    json_lines(board)[0]["south"].as_str().unwrap().find('.').unwrap()
}

#[test]
fn a_request_keeps_the_boards_that_fit_and_counts_them() {
    let shell = evening();
    let all = String::from_utf8(shell.read("a.json")).unwrap();
    let long: Vec<&str> = all.lines().filter(|board| souths_spades(board) >= 5).collect();
    let note = format!("note: kept {} of 2,500 boards", long.len());
    shell.write("long.dlr", "produce 1 condition spades(south) >= 5");
    for request in ["-S '5+ spades'", "--where 'spades(south) > 4'", "--script long.dlr"] {
        let kept = noting(&shell, &format!("bridge-deal --input a.pbn {request} -f json"), &note);
        assert_eq!(Vec::from_iter(kept.lines()), long, "{request}");
    }

    let share = long.len() as f64 / 2500.0;
    let chance = shell.ok("bridge-deal --input a.pbn --chance 'spades(south) >= 5' -f json");
    assert_eq!(json_lines(&chance)[0]["probability"], share);
    shell.write("mean.dlr", "action average \"long\" spades(south) >= 5");
    let mean = shell.ok("bridge-deal --input a.pbn --script mean.dlr --stats -f json");
    assert_eq!(json_lines(&mean)[0]["mean"], share);
    shell.refuses("bridge-deal --input a.pbn -S 37 -o none.pbn", 1, "kept 0 of 2,500 boards");
    assert!(!shell.files().contains(&"none.pbn".into()));
}

#[test]
fn boards_are_picked_by_number() {
    let shell = evening();
    let picked = labels(&shell, "bridge-deal --input a.pbn --boards '1200, 2-3,3'");
    assert_eq!(picked, "2 E NS, 3 S EW, 1200 W EW");
    let notes =
        "note: in --boards, no board is numbered 2501-2600, 3000\nnote: kept 2 of 2,500 boards";
    noting(&shell, "bridge-deal --input a.pbn --boards 2499-2600,3000", notes);
}

#[test]
fn count_stops_before_a_later_fault_and_on_endless_input() {
    let shell = shell_with("a.line", format!("{HANDS}\n{OTHER}\nAK...\n"));
    assert_eq!(shell.ok("bridge-deal --input a.line -c 2 -f line"), format!("{HANDS}\n{OTHER}\n"));
    let endless = "bridge-deal --seed 1 -c 9007199254740991 -f pbn | bridge-deal --input -";
    assert_eq!(labels(&shell, &format!("{endless} -c 1 -N 13")), "1 N None");
}

#[test]
fn two_lessons_become_one_machine_file() {
    let shell = Shell::new();
    shell.ok("bridge-deal --seed 1 -c 3 --dealer S -S 22+ -o a.pbn");
    shell.ok("bridge-deal --seed 2 -c 3 --dealer W -W 22+ -o b.pbn");
    let both = "bridge-deal --input a.pbn --input b.pbn";
    shell.refuses(&format!("{both} -o two.dup"), 1, "board 1 as board 4: add --renumber");
    let note = "note: the new numbers hand 4 deals to another dealer; --rotate turns each deal so \
                that the same hand deals";
    noting(&shell, &format!("{both} --renumber"), note);
    shell.ok(&format!("{both} --renumber --rotate -o two.dup"));
    for (seat, expected) in
        [("N", "1 N None, 5 N NS"), ("E", "2 E NS, 6 E EW"), ("S", "3 S EW"), ("W", "4 W All")]
    {
        assert_eq!(labels(&shell, &format!("bridge-deal --input two.dup -{seat} 22+")), expected);
    }
    let later = format!("{both} --renumber --rotate --start 16 -c 2");
    assert_eq!(labels(&shell, &later), "16 W EW, 17 N None");
    // With no new number, a side's vulnerability goes with its cards.
    assert_eq!(labels(&shell, "bridge-deal --input a.pbn --rotate"), "1 N None, 2 E EW, 3 S EW");
}

#[test]
fn joined_files_that_share_numbers_are_told_of_renumbering() {
    let shell = Shell::new();
    shell.ok("bridge-deal -c 4 -o a.pbn && bridge-deal -c 4 --start 3 -o b.pbn");
    let note =
        "note: more than one board is numbered 3-4: --renumber gives each a number of its own";
    noting(&shell, "bridge-deal --input a.pbn b.pbn -o both.pbn", note);
    noting(&shell, "cat a.pbn b.pbn | bridge-deal --input - -o both.html", note);
    shell.ok("bridge-deal --input a.pbn b.pbn --renumber --rotate -o renumbered.pbn");
    shell.ok("bridge-deal --input a.pbn b.pbn --stats");
}

#[test]
fn a_bad_board_is_skipped_only_when_asked_and_is_listed() {
    let short = "[Board \"2\"]\n[Deal \"N:AK72.Q543.T863.8 QJ8... T953.9.972.QJ643 -\"]\n\n";
    let shell = shell_with("a.pbn", game("[Board \"1\"]") + short + &game("[Board \"3\"]"));
    shell.refuses("bridge-deal --input a.pbn", 1, "--skip-bad");
    let notes = "note: skipped a board: in 'a.pbn', line 5, board 2: East has 3 cards: \
                 expected 13\nnote: kept 2 of 3 boards";
    noting(&shell, "bridge-deal --input a.pbn --skip-bad", notes);
    assert_eq!(labels(&shell, "bridge-deal --input a.pbn --skip-bad"), "1 N None, 3 S EW");
    assert_eq!(labels(&shell, "bridge-deal --input a.pbn --boards 3"), "3 S EW");
    shell.refuses("bridge-deal --input a.pbn --boards 2 --skip-bad", 1, "no board is left");
}

#[test]
fn a_script_does_not_relabel_the_boards() {
    let shell = shell_with("a.pbn", game(""));
    shell.write("a.dlr", "dealer south vulnerable all");
    let note = "note: the boards keep their own dealers and vulnerabilities, whatever 'a.dlr' says";
    let board = noting(&shell, "bridge-deal --input a.pbn --script a.dlr -f json", note);
    assert!(board.contains(r#""dealer":"N","vulnerable":"None""#));
}

#[test]
fn an_input_that_is_never_reached_is_still_no_output() {
    let shell = shell_with("a.pbn", game(""));
    shell.write("b.pbn", "next week");
    shell.refuses(
        "bridge-deal --input a.pbn --input b.pbn -c 1 -o b.pbn --force",
        2,
        "named twice",
    );
    assert_eq!(shell.read("b.pbn"), b"next week");
}
