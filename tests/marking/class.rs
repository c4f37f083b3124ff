//! Several programs are marked together, and the marks are written in each format.

use itertools::Itertools;

use super::with_a_solution;
use crate::support::{Shell, json_lines};

fn text_of(shell: &Shell, name: &str) -> String {
    String::from_utf8(shell.read(name)).unwrap()
}

#[test]
fn a_class_gets_a_row_each_in_order_and_no_submission_stops_the_rest() {
    let shell = with_a_solution();
    shell.write("hangs.rs", "fn main() { loop { std::thread::park() } }");
    shell.write("张三.rs", "fn main() { for _ in 0..43208 { println!(\"0\") } }");
    shell.write("notes.txt", "");
    let ran = shell.run(
        "poker-score check --timeout 4 --program hangs.rs right.rs notes.txt 张三.rs \
         -o marks.csv -o marks.jsonl -o marks.html",
    );
    let table = "\
Program    Verdict            Results  Reason
hangs.rs   TIMED OUT                0  The solution was still running after 4 s
right.rs   RIGHT               43,208  All 43,208 scores are right.
notes.txt  NOT RUN                  0  The program could not be run. 'notes.txt' is no source
张三.rs    WRONG               43,208  Wrong scores: 

4 programs: 1 NOT RUN, 1 RIGHT, 1 TIMED OUT, 1 WRONG.";
    assert_eq!(ran.code, Some(1), "{ran:?}");
    for (line, start) in ran.out.lines().zip_eq(table.lines()) {
        assert!(line.starts_with(start), "{ran:?}");
    }

    let marks = json_lines(&text_of(&shell, "marks.jsonl"));
    assert_eq!(
        marks.iter().map(|mark| format!("{} {}", mark["program"], mark["verdict"])).join(" "),
        r#""hangs.rs" "timed-out" "right.rs" "right" "notes.txt" "not-run" "张三.rs" "wrong""#
    );
    let csv = text_of(&shell, "marks.csv");
    let lines = csv.split("\r\n").collect_vec();
    assert_eq!(lines[0], "\u{feff}\"program\",\"verdict\",\"results\",\"reason\",\"mistake\"");
    assert_eq!(lines[2], r#""right.rs","right",43208,"All 43,208 scores are right.","""#);
    assert_eq!(text_of(&shell, "marks.html").matches("<section").count(), 4);
}

#[test]
fn names_stay_text_in_every_format_and_reasons_follow_the_language() {
    let shell = Shell::new();
    let names = "'=1+1' @a 007 Jan-5 TRUE '<script>\"' \"$(printf 'a\\n\\033b')\"";
    let ran =
        shell.run(&format!("poker-score check --lang zh-CN -o a.csv -o a.html --program {names}"));
    assert!(ran.out.lines().count() == 10 && !ran.out.contains('\x1b'), "{ran:?}");
    let csv = text_of(&shell, "a.csv");
    let html = text_of(&shell, "a.html");
    let cells = csv.lines().skip(1).take(6).map(|line| line.split(',').next().unwrap()).join(" ");
    assert_eq!(cells, r#""'=1+1" "'@a" "'007" "'Jan-5" "'TRUE" "<script>""""#);
    assert!(!html.contains("<script") && html.contains("&#60;script&#62;"), "{html}");
    assert!([ran.out, csv, html].iter().all(|text| text.contains("无法运行这个程序")));
}

#[test]
fn no_file_of_a_submission_is_written_over() {
    let shell = with_a_solution();
    shell.ok("mkdir -p ann/notes; echo mine | tee ann/notes/a.csv old.csv; echo poker-score > run");
    for (flags, code, words) in [
        ("--program ann -o ann/notes/a.csv --force", 2, "as an input and as an output"),
        ("--program right.rs -o ./right.rs --force -f csv", 2, "as an input and as an output"),
        ("-o run --force -- sh run", 2, "as an input and as an output"),
        ("--program right.rs -o old.csv", 1, "add --force"),
        ("--program right.rs -o marks.xlsx", 2, "does not write"),
    ] {
        shell.refuses(&format!("poker-score check {flags}"), code, words);
    }
    assert_eq!(shell.ok("cat ann/notes/a.csv old.csv run"), "mine\nmine\npoker-score\n");
}

#[test]
fn a_reader_that_leaves_early_loses_neither_the_files_nor_the_failure() {
    let shell = Shell::new();
    let closed = "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-";
    let ran = shell.run(&format!("{closed}; poker-score check -o a.csv --program a.c b.c >&4"));
    assert_eq!((ran.code, &*ran.err), (Some(1), ""));
    assert_eq!(shell.ok("grep -c not-run a.csv"), "2\n");
}

#[test]
fn one_check_can_be_written_to_a_file_or_to_standard_output() {
    let shell = Shell::new();
    assert_eq!(
        shell.ok("poker-score check -o a.txt -- poker-score").as_bytes(),
        shell.read("a.txt")
    );
    assert_eq!(json_lines(&shell.ok("poker-score check -f json -o - -- poker-score")).len(), 1);
    shell.ok("doudizhu --seed 1 --count 300 | doudizhu check -o a.html");
    assert_eq!(shell.ok("grep -c '^<svg' a.html"), "2\n");
    let fixed = "for run in $(seq 30); do doudizhu --seed 1; done | doudizhu check -f html";
    let page = shell.run(fixed).out;
    assert!(page.contains("REPEATS") && !page.contains("<svg"), "{page}");
}
