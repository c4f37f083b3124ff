//! Files as other programs and people write them.

use super::samples::{HANDS, OTHER, game, labels, noting, shell_with};
use crate::support::Shell;

#[test]
fn a_comment_cannot_swallow_a_board_in_silence() {
    let first = game("[Board \"1\"]");
    let second = game("[Board \"2\"]");
    let shell =
        shell_with("a.pbn", format!("{}\n{{North leads\n\n{second}{{East leads}}", first.trim()));
    shell.refuses("bridge-deal --input a.pbn", 1, "line 3, board 1: a { comment is never closed");
    shell.write("b.pbn", format!("{first}{{\n{second}}}"));
    let note = "note: in 'b.pbn', line 4: left out 1 board inside a comment";
    assert_eq!(
        noting(&shell, "bridge-deal --input b.pbn -f pbn", note).matches("[Event").count(),
        1
    );
}

#[test]
fn boards_that_a_comment_swallowed_are_among_those_that_were_not_kept() {
    let [first, second, third] = [1, 2, 3].map(|number| game(&format!("[Board \"{number}\"]")));
    let after_its_deal = format!("{first}{}\n{{North leads\n\n{third}", second.trim());
    let before_its_deal = format!("{first}{{North leads\n{second}{third}");
    for text in [after_its_deal, before_its_deal] {
        let shell = shell_with("a.pbn", text);
        let ran = shell.run("bridge-deal --input a.pbn --skip-bad");
        assert!(ran.err.ends_with("note: kept 1 of 3 boards\n"), "{ran:?}");
        shell.refuses("bridge-deal --input a.pbn --boards 1,3", 1, "comment is never closed");
    }
}

/// Board 1, as it was played at some date and time.
fn played_at(date: &str) -> String {
    game(&format!("[Date \"{date}\"][Board \"1\"]"))
}

#[test]
fn the_same_cards_under_another_event_or_date_are_another_board() {
    let shell = Shell::new();
    shell.ok("bridge-deal --seed 1 -c 2 --event A --date 2026-01-05 -o 1.pbn");
    shell.ok("bridge-deal --seed 1 -c 2 --event A --date 2026-01-12 -o 2.pbn");
    shell.ok("bridge-deal --seed 1 -c 2 --event B --date 2026-01-12 -o 3.pbn");
    let read = labels(&shell, "cat 1.pbn 2.pbn 3.pbn 1.pbn | bridge-deal --input -");
    assert_eq!(read, ["1 N None, 2 E NS"; 3].join(", "));

    // Online games note the time at which each table played the board.
    shell.write(
        "4.pbn",
        ["2026-01-05 9:59", "2026-01-05 10:02", "2026-01-12 10:02"].map(played_at).concat(),
    );
    assert_eq!(labels(&shell, "bridge-deal --input 4.pbn"), "1 N None, 1 N None");
}

#[test]
fn an_event_reads_back_as_it_was_given() {
    let shell = Shell::new();
    for event in ["Ã©", "é", "Ã", "€", "桥牌", "a\\b"] {
        let page = format!("bridge-deal --event '{event}' -f pbn | bridge-deal --input - -f html");
        assert!(shell.ok(&page).contains(&format!("<h1>{event}</h1>")), "{event}");
    }
}

/// A PBN file that opens with a declaration, and whose event has these bytes.
fn file_of_event(declared: &str, event: &[u8]) -> Vec<u8> {
    [declared.as_bytes(), b"[Event \"", event, b"\"]", game("").as_bytes()].concat()
}

#[test]
fn a_declaration_a_mark_or_a_flag_names_the_encoding() {
    let big5 = "%Content-type: text/x-pbn; charset=Big5\n";
    // The second byte of this letter is a backslash.
    let (letter, in_big5, in_gbk) = ("功", b"\xa5\x5c", b"\xb9\xa6");
    let saved_again =
        format!("\u{feff}{}", String::from_utf8(file_of_event(big5, letter.as_bytes())).unwrap());
    for (bytes, flags) in [
        (file_of_event(big5, in_big5), ""),
        (file_of_event(&big5.replace("Big5", "GBK"), in_gbk), ""),
        (file_of_event("", in_gbk), "--encoding gbk"),
        (saved_again.encode_utf16().flat_map(u16::to_le_bytes).collect(), ""),
        (saved_again.clone().into_bytes(), "--encoding gbk"),
        (saved_again.into_bytes(), ""),
    ] {
        let page =
            shell_with("a.pbn", bytes).ok(&format!("bridge-deal --input a.pbn -f html {flags}"));
        assert!(page.contains("<h1>功</h1>"), "{flags}");
    }
    let wrong = shell_with("a.pbn", file_of_event(&big5.replace("Big5", "UTF-8"), b"\xe9"));
    assert!(wrong.run("bridge-deal --input a.pbn").err.contains("--encoding"));
    shell_with("a.pbn", file_of_event("", in_big5)).refuses(
        "bridge-deal --input a.pbn",
        1,
        "--encoding",
    );
}

#[test]
fn control_characters_reach_no_output() {
    let shell = shell_with("a.pbn", game("[Event \"a\x1b[2J\u{9b}\x07b\"]{\x1b[2J}"));
    for format in ["pbn", "html", "text"] {
        let ran = shell.run(&format!("bridge-deal --input a.pbn -f {format}"));
        assert!(ran.code == Some(0) && ran.err.contains("control characters"), "{ran:?}");
        assert!(!(ran.out + &ran.err).contains(['\x1b', '\u{9b}', '\x07']));
    }
}

#[test]
fn a_dup_file_gives_its_first_boards_number() {
    let shell = Shell::new();
    let dup = shell.ok("bridge-deal -c 2 -f dup");
    shell.write("a.dup", dup.replacen("YN1  ", "YN17 ", 1));
    assert_eq!(labels(&shell, "bridge-deal --input a.dup"), "17 N None, 18 E NS");
}

#[test]
fn dlm_holds_a_run_of_numbers_and_notices_damage() {
    let shell = Shell::new();
    shell.ok("bridge-deal --from-number 0 --start 7 -o a.dlm");
    let file = String::from_utf8(shell.read("a.dlm")).unwrap();
    assert!(file.contains("From board=7\nTo board=7\n") && file.matches("\nBoard ").count() == 99);
    assert_eq!(labels(&shell, "bridge-deal --input a.dlm"), "7 S All");
    shell.refuses("sed 's/07=aa/07=ab/' a.dlm | bridge-deal --input -", 1, "checksum");
    shell.refuses("head -20 a.dlm | bridge-deal --input -", 1, "board 7 is missing");
    shell.refuses("bridge-deal -c 2 --start 99 -f dlm", 2, "limit of 99");
    shell.write("gap.pbn", game("[Board \"5\"]") + &game("[Board \"7\"]"));
    shell.refuses("bridge-deal --input gap.pbn -f dlm", 1, "add --renumber");
}

#[test]
fn links_are_found_wherever_they_stand_in_a_page() {
    let shell = Shell::new();
    let links = shell.ok("bridge-deal --seed 1 -c 3 -f link").replace('&', "&amp;");
    let [first, second, _] = Vec::from_iter(links.lines())[..] else { panic!("{links}") };
    let lin = shell.ok("bridge-deal --seed 1 --start 3 -f lin").trim().replace('|', "%7C");
    let padding = "<p>x</p>".repeat(200_000);
    shell.write(
        "page.html",
        format!(
            "<!DOCTYPE html>\n<link href=\"a.css?v=1\"><a href=\"handviewer.html?myhand=M-1\">x</a>\n\
             <a href=\"{first}\">1</a>{padding}<iframe src='{second}'></iframe>\n\
             <a onclick=\"hv_popuplin('{lin}');\">3</a>"
        ),
    );
    let note = "note: in 'page.html', left out 1 hand-viewer link with no cards";
    let read = noting(&shell, "bridge-deal --input page.html -f json", note);
    assert_eq!(read, shell.ok("bridge-deal --seed 1 -c 3 -f json"));
}

#[test]
fn json_reads_as_one_array_in_any_layout() {
    let shell = shell_with("a.line", format!("{HANDS}\n{OTHER}\n"));
    let lines = shell.ok("bridge-deal --input a.line -f json");
    let array = serde_json::Value::from(crate::support::json_lines(&lines));
    for text in [format!("{array}"), format!("{array:#}")] {
        shell.write("array", &text);
        assert_eq!(shell.ok("bridge-deal --input array -f json"), lines);
        shell.write("array", &text[..text.len() - 1]);
        shell.refuses("bridge-deal --input array", 1, "ends inside its array");
    }
}
