//! Lessons: each board shows its own hands, and a file may leave some hands unknown.

use super::samples::{game, noting, shell_with};
use crate::support::Shell;

/// A bidding lesson's board, which gives only North and South.
const TWO_HANDS: &str = "[Board \"2\"]\n[Deal \"N:A4.JT62.KT742.AT - KJ85.KQ.Q963.KJ5 -\"]\n\n";

/// The titles of the hands that each diagram shows, such as `South (25 HCP)`.
fn hands_shown(diagrams: &str) -> Vec<String> {
    let mut boards = Vec::new();
    for diagram in diagrams.split("\n\n") {
        let pieces = diagram.lines().flat_map(|line| line.split("  "));
        let titles: Vec<&str> =
            pieces.filter(|piece| piece.contains("HCP")).map(str::trim).collect();
        boards.push(titles.join(", "));
    }
    boards
}

/// Two scripts that print South's hand, which has 25 points in one and 26 in the other.
fn two_lessons() -> Shell {
    let shell = Shell::new();
    shell.write("a.dlr", "dealer south condition hcp(south) == 25 action print(south)");
    shell.write("b.dlr", "dealer west condition hcp(south) == 26 action print(south)");
    shell
}

#[test]
fn each_board_shows_only_its_own_scripts_hand_wherever_that_is_turned() {
    let shell = two_lessons();
    let flags = "--script a.dlr b.dlr --rotate";
    let dealt = shell.ok(&format!("bridge-deal --seed 1 -c 8 {flags}"));
    let seats = ["North", "East", "South", "West"];
    for (index, shown) in hands_shown(&dealt).iter().enumerate() {
        // The pupil deals in the first lesson, and sits on the dealer's right in the second.
        let as_dealer = format!("{} (25 HCP)", seats[index % 4]);
        let on_dealers_right = format!("{} (26 HCP)", seats[(index + 3) % 4]);
        assert!(*shown == as_dealer || *shown == on_dealers_right, "{dealt}");
    }

    shell.ok("bridge-deal --seed 1 -c 8 --script a.dlr b.dlr -o saved.pbn");
    let saved = shell.run(&format!("bridge-deal --input saved.pbn --renumber {flags}"));
    assert_eq!((saved.code, saved.out), (Some(0), dealt));
}

#[test]
fn scripts_that_print_different_seats_do_not_show_each_others() {
    let shell = two_lessons();
    shell.write("b.dlr", "condition hcp(north) == 26 action print(north)");
    let mut shown = hands_shown(&shell.ok("bridge-deal -c 2 --script a.dlr b.dlr"));
    shown.sort();
    assert_eq!(shown, ["North (26 HCP)", "South (25 HCP)"]);
}

#[test]
fn unknown_hands_are_blank_for_people_and_kept_in_pbn() {
    let shell = shell_with("a.pbn", TWO_HANDS);
    let filled = TWO_HANDS.replacen(" - ", " Q762.A854.A8.Q97 ", 1);
    shell.write("whole.pbn", filled);
    for format in ["text", "suits", "html"] {
        let partial = shell.ok(&format!("bridge-deal --input a.pbn -f {format}"));
        let hidden = shell.ok(&format!("bridge-deal --input whole.pbn -f {format} --show N,S"));
        assert_eq!(partial, hidden);
    }
    let turned = shell.ok("bridge-deal --input a.pbn --renumber --rotate -f pbn");
    assert!(turned.contains("[Deal \"N:- KJ85.KQ.Q963.KJ5 - A4.JT62.KT742.AT\"]"), "{turned}");
    noting(&shell, "bridge-deal --input a.pbn -S '15-17 balanced'", "note: kept 1 of 1 board");
}

#[test]
fn whatever_needs_an_unknown_hand_names_the_board() {
    let shell = shell_with("a.pbn", game("[Board \"1\"]") + TWO_HANDS);
    shell.write("mean.dlr", "action average hcp(south)");
    for (flags, words) in [
        ("-o a.dup", "East and West, which the dup format needs"),
        ("-f number", "East and West, which the number format needs"),
        ("--double-dummy", "East and West, which --double-dummy needs"),
        ("--contract 3NT", "East and West, which --contract needs"),
        ("--stats", "East and West, which --stats needs"),
        ("--chance 'hcp(east) > 9'", "East and West, which --chance needs"),
        ("--where 'hcp(east) > 9'", "East and West, which a condition on the whole deal needs"),
        ("--script mean.dlr", "East and West, which a script's action needs"),
        ("-E 10+", "East, which the description of East needs"),
    ] {
        let error = format!("in 'a.pbn', board 2 has no cards for {words}; --skip-bad");
        shell.refuses(&format!("bridge-deal --input a.pbn {flags}"), 1, &error);
    }
    let skipped = shell.run("bridge-deal --input a.pbn --skip-bad -f number");
    assert_eq!(skipped.out, "999999999999999999999999999\n");
    assert!(skipped.err.starts_with("note: skipped a board: in 'a.pbn', board 2"), "{skipped:?}");
    shell.write("b.pbn", TWO_HANDS);
    shell.refuses("bridge-deal verify b.pbn --seed 1 --start 2", 1, "board 2 has no cards");
}
