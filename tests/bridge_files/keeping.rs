//! What a file holds reaches the output, or is named in a note.

use serde_json::json;

use super::samples::{HANDS, PLAYED, game, noting, shell_with};
use crate::support::json_lines;

fn exported(games: &str) -> String {
    format!("% PBN 2.1\n% EXPORT\n{games}").replace('\n', "\r\n")
}

#[test]
fn pbn_to_pbn_keeps_everything_and_each_other_table_too() {
    let other_table = "[Board \"1\"]\n[North \"x\"]\n[Auction \"N\"]\nAP\n";
    let shell = shell_with("a.pbn", PLAYED);
    assert_eq!(shell.ok("bridge-deal --input a.pbn -f pbn"), exported(PLAYED));
    let both = format!("{PLAYED}\n{other_table}");
    shell.write("b.pbn", &both);
    let note = "note: a board that comes again counts once (1 repeat)";
    assert_eq!(noting(&shell, "bridge-deal --input b.pbn -f pbn", note), exported(&both));
}

#[test]
fn one_note_names_what_each_format_cannot_hold() {
    noting(
        &shell_with("a.pbn", PLAYED),
        "bridge-deal --input a.pbn -o a.html -o a.lin -o a.dup",
        "note: html cannot hold the auctions, comments, notes, play, players' names, results and \
         tags ScoreTable and Scoring;\n      lin and dup cannot hold the auctions, comments, dates, \
         events, notes, par, play, players' names, results, sites, tables of tricks and tags \
         ScoreTable and Scoring",
    );
    let shell =
        shell_with("a.lin", "md|1ST953H9D972CQJ643,S6HAJ8DQJ5CAKT952,SAK72HQ543DT863C8|mb|p|");
    noting(&shell, "bridge-deal --input a.lin -f pbn", "note: left out the input's auctions");
}

#[test]
fn text_that_is_in_no_game_is_named() {
    let note = "note: left out the input's lines that are in no game";
    // The empty line ends the game before its calls.
    let parted = game("[Auction \"N\"]") + "1C Pass\n";
    for text in [parted, game("") + "Generated 418 hands\n", format!("Monday\n{}", game(""))] {
        noting(&shell_with("a.pbn", text), "bridge-deal --input a.pbn -f pbn", note);
    }
}

#[test]
fn tricks_and_par_are_shown_and_read_back() {
    let shell = shell_with("a.pbn", PLAYED);
    shell.run("bridge-deal --input a.pbn -o a.json -o a.txt -o a.html");
    let board = &json_lines(&shell.ok("bridge-deal --input a.json -f json"))[0];
    assert_eq!(board["tricks"]["S"], json!({"NT": 8, "S": 5, "H": 5, "D": 12, "C": 12}));
    assert_eq!(board["tricks"]["E"], json!({"NT": 5, "S": 8, "H": 8, "D": 1, "C": 1}));
    assert_eq!(board["par"], json!({"score": 920, "contracts": ["NS 6C="]}));
    let table = "\
Tricks NT  S  H  D  C
North   8  5  5 12 12
South   8  5  5 12 12
East    5  8  8  1  1
West    5  8  8  1  1
Par NS +920: NS 6C=
";
    assert!(shell.read("a.txt").ends_with(table.as_bytes()));
    let page = String::from_utf8(shell.read("a.html")).unwrap();
    assert!(page.contains("<th>N<td>2<td>-<td>-<td>6<td>6") && page.contains("<br>NS 6<i>♣</i>="));
    assert!(shell.ok("bridge-deal --input a.json -f pbn").contains("\"855cc855cc5881158811\""));
    for lang in ["en", "zh-CN", "zh-TW"] {
        let twice = "--input a.json a.json --renumber --rotate";
        let text = format!("bridge-deal {twice} --lang {lang} --symbols 2>/dev/null");
        let note = "note: left out the input's tables of tricks";
        let read = noting(&shell, &format!("{text} | bridge-deal --input - -f json"), note);
        assert_eq!(read.lines().count(), 2);
    }
}

#[test]
fn a_filler_is_not_taken_for_a_count() {
    for filler in ["1", "6"] {
        let digits = "_8____8___8_9a88_9a8".replace('_', filler);
        let shell = shell_with("a.pbn", game(&format!("[DoubleDummyTricks \"{digits}\"]")));
        let board = &json_lines(&shell.ok("bridge-deal --input a.pbn -f json"))[0];
        assert_eq!(board["tricks"]["W"], json!({"NT": 8, "S": null, "H": 9, "D": 10, "C": 8}));
    }
}

#[test]
fn a_count_that_may_be_a_filler_is_written_as_it_was_read_or_not_at_all() {
    let digits = "68666686668696886968";
    let shell = shell_with("a.pbn", game(&format!("[DoubleDummyTricks \"{digits}\"]")));
    let turn = "--renumber --start 2 --rotate";
    shell.ok(&format!("bridge-deal --input a.pbn {turn} -o b.pbn -o b.json"));
    let turned = shell.ok("bridge-deal --input b.pbn -f pbn");
    assert!(turned.contains("\"86968869686866668666\"") && turned.contains("N  S  6"), "{turned}");
    // JSON has no filler, so only the counts that are known can be written.
    let listed = shell.ok("bridge-deal --input b.json -f pbn");
    assert!(!listed.contains("DoubleDummyTricks") && !listed.contains("N  S"), "{listed}");
    shell.write("c.pbn", listed);
    for name in ["b", "c"] {
        let read = shell.ok(&format!("bridge-deal --input {name}.pbn -f json"));
        assert_eq!(read.as_bytes(), shell.read("b.json"));
    }
}

#[test]
fn a_turned_board_takes_its_players_calls_and_tricks_along() {
    let turned = noting(
        &shell_with("a.pbn", PLAYED.replace("[Board \"1\"]", "[Board \"2\"]")),
        "bridge-deal --input a.pbn --rotate -f pbn",
        "note: left out the tag ScoreTable, which may no longer hold;\n      \
         the comments are as they were written, and may name the old seats",
    );
    for tag in [
        "[East \"n\"]",
        "[Dealer \"E\"]",
        "[Deal \"E:A.643.KJ7.KQT987 ",
        "[Declarer \"E\"]",
        "[Auction \"E\"]\r\n1C Pass",
        "[Play \"S\"]\r\nHA",
        "[DoubleDummyTricks \"5881158811855cc855cc\"]",
        "[OptimumScore \"EW 920\"]",
        "[ParContract \"EW 6C=\"]",
    ] {
        assert!(turned.contains(tag), "{tag}\n{turned}");
    }
}

#[test]
fn another_dealer_or_vulnerability_drops_what_it_makes_untrue() {
    let shell = shell_with("a.pbn", PLAYED);
    let note = "note: left out the par and tag ScoreTable, which may no longer hold";
    let vulnerable = noting(&shell, "bridge-deal --input a.pbn --vulnerable all -f pbn", note);
    assert!(vulnerable.contains("[Auction") && vulnerable.contains("[DoubleDummyTricks"));
    assert!(!vulnerable.contains("920"));
    let note = "note: left out the auctions, notes and par, which may no longer hold";
    let redealt = noting(&shell, "bridge-deal --input a.pbn --dealer S -f pbn", note);
    assert!(!redealt.contains("1C Pass") && redealt.contains("; quick"));
}

#[test]
fn a_late_comment_in_any_script_is_kept() {
    let boards = (1..=1100).map(|number| {
        let comment = if number == 1100 { "♠" } else { "x" };
        format!("[Board \"{number}\"][Deal \"N:{HANDS}\"]{{{comment}}}\n\n")
    });
    let shell = shell_with("a.pbn", String::from_iter(boards));
    assert!(shell.ok("bridge-deal --input a.pbn -f pbn").contains("{♠}"));
}
