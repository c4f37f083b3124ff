//! `--show` and `--per-page`. How the pages look is measured under tests/interop.

use super::samples::{PLAYED, game, shell_with};
use crate::support::{self, Shell};

/// Each page's title and its number of boards, such as `Pairs 4, Pairs 2`, at four to a page.
fn pages(shell: &Shell, inputs: &str) -> String {
    let html = shell.ok(&format!("bridge-deal -f html --per-page 4 --input {inputs}"));
    let mut pages = Vec::new();
    for page in html.split("<h1>").skip(1) {
        let (title, _) = page.split_once('<').unwrap();
        pages.push(format!("{title} {}", page.matches("<article>").count()));
    }
    pages.join(", ")
}

/// What is printed of `a.pbn` and of `b.pbn`.
fn both_printed(shell: &Shell, format: &str, flags: &str) -> [String; 2] {
    ["a", "b"]
        .map(|name| shell.run(&format!("bridge-deal --input {name}.pbn -f {format} {flags}")).out)
}

#[test]
fn a_handout_does_not_depend_on_the_hands_that_it_hides() {
    // South has the same cards. The others' cards, points, tricks and par all differ.
    let other = PLAYED
        .replace("A.643.KJ7.KQT987 QT94.AJT72.Q96.6", "QT94.AJT72.Q96.6 A.643.KJ7.KQT987")
        .replace("855cc", "77777")
        .replace("920", "90");
    let shell = shell_with("a.pbn", PLAYED);
    shell.write("b.pbn", other);
    shell.write("south.dlr", "action print(south)");
    for format in ["text", "suits", "html"] {
        let [one, another] = both_printed(&shell, format, "--show S");
        assert!(one == another && one.replace(' ', "").contains("AJ532"), "{one}");
        assert_eq!(both_printed(&shell, format, "--script south.dlr")[0], one);
        let [one, another] = both_printed(&shell, format, "--show N,S");
        assert!(one != another && !one.replace(' ', "").contains("K8652"), "{one}");
        assert_eq!(both_printed(&shell, format, "--show 'south, north'")[0], one);
        assert_eq!(both_printed(&shell, format, "--show nesw"), both_printed(&shell, format, ""));
    }
}

#[test]
fn a_dealt_lesson_hides_hands_from_people_and_not_from_programs() {
    let shell = Shell::new();
    shell.write("south.dlr", "produce 1 action print(south)");
    shell.write("both.dlr", "produce 1 action printpbn, print(south)");
    for (name, flags) in
        [("a", "--show S"), ("b", "--script south.dlr"), ("c", "--script both.dlr")]
    {
        shell.ok(&format!("bridge-deal --seed 1 {flags} -o {name}.html -o {name}.line"));
        let page = String::from_utf8(shell.read(&format!("{name}.html"))).unwrap();
        assert!(page.contains("AJ532") && !page.contains("KQT987"));
        assert!(shell.read(&format!("{name}.line")).starts_with(b"A.643.KJ7.KQT987 QT94."));
    }
}

#[test]
fn pages_hold_as_many_boards_as_were_asked_for() {
    for (flag, pages) in [("", 2), ("--per-page 18", 2), ("--per-page 6", 4), ("--per-page 4", 5)] {
        let page = support::ok(&format!("bridge-deal -c 19 -f html {flag}"));
        assert_eq!(page.matches("<section>").count(), pages);
    }
}

#[test]
fn no_board_stands_under_another_events_name() {
    let shell = Shell::new();
    shell.ok("bridge-deal -c 5 --event A -o a.pbn");
    shell.ok("bridge-deal -c 5 --start 6 --event B -o b.pbn");
    shell.ok("bridge-deal --start 11 -o c.pbn");
    assert_eq!(pages(&shell, "c.pbn a.pbn b.pbn"), "Hand record 1, A 4, A 1, B 4, B 1");
    assert_eq!(pages(&shell, "a.pbn b.pbn c.pbn --event C"), "C 4, C 4, C 3");
    let games = [(1, "05 18:36"), (2, "05 18:44"), (3, "12 18:36")]
        .map(|(board, date)| game(&format!("[Board \"{board}\"][Date \"2026-01-{date}\"]")));
    shell.write("d.pbn", games.concat());
    assert_eq!(pages(&shell, "d.pbn --event D"), "D 2, D 1");
}

#[test]
fn a_board_that_names_no_event_belongs_to_the_one_before() {
    let mut file = game("[Event \"Pairs\"][Site \"Hall\"][Board \"1\"]");
    for board in 2..=6 {
        file += &game(&format!("[Board \"{board}\"]"));
    }
    let shell = shell_with("a.pbn", file);
    assert_eq!(pages(&shell, "a.pbn"), "Pairs 4, Pairs 2");
    assert_eq!(pages(&shell, "a.pbn --event Teams"), "Teams 4, Teams 2");
    let page = shell.ok("bridge-deal --input a.pbn -f html --per-page 4");
    assert_eq!(page.matches("<p>Hall</p>").count(), 2);
}

#[test]
fn par_is_in_the_pages_language_and_its_suits_have_their_colours() {
    let shell = shell_with("a.pbn", PLAYED.replace("NS 6C=", "NS 6C=; E 6HX-5"));
    let page = shell.run("bridge-deal --input a.pbn -f html --lang zh-TW").out;
    assert!(page.contains(r#"<br>南北 6<i>♣</i>=<br>東 6<i class="red">♥</i>X-5<"#), "{page}");
    let text = shell.run("bridge-deal --input a.pbn --lang zh-CN --color always").out;
    assert!(text.ends_with(": 南北 6C=, 东 6\x1b[31mH\x1b[0mX-5\n"), "{text}");
}

#[test]
fn a_count_that_the_file_lacks_is_not_shown_as_making_nothing() {
    let table = "[OptimumResultTable \"Declarer;Denomination;Result\"]\nN NT 9\nN H 10";
    let shell = shell_with("short.pbn", game(table));
    shell.write("filled.pbn", game("[DoubleDummyTricks \"91a11111111111111111\"]"));
    for (name, low) in [("short", "?"), ("filled", "-")] {
        let page = shell.ok(&format!("bridge-deal --input {name}.pbn -f html"));
        assert!(page.contains(&format!("<th>N<td>3<td>{low}<td>4<td>{low}")), "{page}");
        let text = shell.ok(&format!("bridge-deal --input {name}.pbn"));
        assert!(text.contains(&format!("North   9  {low} 10  {low}")), "{text}");
    }
}

#[test]
fn idle_and_wrong_flags_are_refused() {
    support::refusals(
        "bridge-deal",
        &[
            ("--show S -o a.pbn", 2, "the others keep all four hands"),
            ("--show S --explain", 2, "cannot be used with"),
            ("--show S,X", 2, "expected seats"),
            ("--show ''", 2, "expected seats"),
            ("--per-page 6", 2, "for the html format"),
            ("--per-page 5 -f html", 2, "4, 6, 18"),
        ],
    );
}
