//! `bridge-deal commit` and `verify`.

use crate::support::{self, Shell};

const KEY: &str = "--seed-file seed --salt 'session 1, 4 17 23'";

/// A shell with a committed seed and the boards dealt from it, and the fingerprint.
fn evening() -> (Shell, String) {
    let shell = Shell::new();
    let fingerprint = shell.ok("bridge-deal commit seed").trim_end().to_string();
    shell.ok(&format!("bridge-deal -c 32 {KEY} -o played.pbn -o played.dup -o played.json"));
    (shell, fingerprint)
}

#[test]
fn commit_prints_the_sha256_of_a_new_private_file() {
    let (shell, fingerprint) = evening();
    assert!(shell.ok("ls -l seed").starts_with("-rw-------"));
    shell.refuses("bridge-deal commit seed", 1, "never saved over a file");
    assert_ne!(shell.ok("bridge-deal commit other").trim_end(), fingerprint);
    #[cfg(target_os = "linux")]
    {
        assert_eq!(shell.ok("sha256sum seed"), format!("{fingerprint}  seed\n"));
        shell.refuses("bridge-deal commit unshown > /dev/full", 1, "No space left");
        assert!(!shell.files().contains(&"unshown".into()));
    }
}

#[test]
fn honest_boards_pass_in_any_format_and_are_listed() {
    let (shell, fingerprint) = evening();
    let passed = "The fingerprint matches.\nEvery board matches: 32 checked, numbered 1-32.\n";
    let flags = format!("{KEY} --fingerprint {}", fingerprint.to_uppercase());
    assert_eq!(shell.ok(&format!("bridge-deal verify played.dup {flags} -j 1")), passed);
    shell.write("seed", String::from_utf8(shell.read("seed")).unwrap().replace('\n', "\r\n"));
    assert_eq!(shell.ok(&format!("bridge-deal verify played.pbn {flags}")), passed);

    assert!(
        shell.ok(&format!("tac played.json | bridge-deal verify - {KEY}")).contains(&fingerprint)
    );
    assert_eq!(shell.ok(&format!("bridge-deal verify played.pbn played.dup {flags}")), passed);
    shell.ok("bridge-deal --input played.json -f line | split -l 20");
    assert_eq!(shell.ok(&format!("bridge-deal verify xaa xab -c 32 {flags}")), passed);
    support::fits_the_screen_in_both_languages(
        "bridge-deal --seed 1 | bridge-deal verify - --seed 1",
    );
}

#[test]
fn the_first_thing_that_differs_is_named() {
    let (shell, _) = evening();
    let verify = format!("bridge-deal verify - {KEY}");
    for (edit, words) in [
        ("7,9s/north/x/; 7,9s/south/north/; 7,9s/\"x/\"south/", "board 7 differs: the deal is"),
        ("5s/\"N\"/\"S\"/", "board 5 differs: the dealer is South, and should be North"),
        ("32s/EW/All/", "board 32 differs: the vulnerability is All"),
        ("3s/:3,/:19,/", "board 19 differs"),
        ("d", "there are no boards"),
        ("5d", "board 5 is missing"),
        ("1d", "board 1 is missing"),
        ("5p", "board 5 comes twice"),
    ] {
        shell.refuses(&format!("sed '{edit}' played.json | {verify}"), 1, words);
    }
    shell.refuses("bridge-deal verify played.pbn --seed-file seed", 1, "board 1 differs");
    let other = format!("{verify} --fingerprint $(bridge-deal commit other) < played.pbn");
    shell.refuses(&other, 1, "the fingerprint differs");
    shell.refuses(&format!("{verify} --fingerprint abc"), 2, "64 hex digits");
    shell.refuses("bridge-deal verify played.pbn", 2, "--seed-file");
    shell.refuses("bridge-deal --seed 1 commit other.seed", 2, "--seed before commit");
    let [before, after] = ["--lang zh -j 1 check played.pbn", "check played.pbn --lang zh"]
        .map(|flags| shell.run(&format!("bridge-deal {flags}")).out);
    assert!(before == after && !before.is_ascii(), "{before}");
}

/// A command that prints the boards that were played, and then a game with these tags.
fn played_and_then(labels: &str) -> String {
    format!("(cat played.pbn; echo; echo '{labels}')")
}

/// A command that prints the boards that were played, with other labels on two of them.
fn relabelled(first: &str, fifth: &str) -> String {
    format!("sed 's/Board \"1\"/Board \"{first}\"/; s/Board \"5\"/Board \"{fifth}\"/' played.pbn")
}

#[test]
fn boards_outside_the_plan_or_under_other_labels_fail() {
    let (shell, _) = evening();
    let verify = format!("bridge-deal verify - {KEY}");
    for (boards, flags, words) in [
        (format!("bridge-deal -c 32 {KEY} --start 9001 -f pbn"), "", "board 1 is missing"),
        ("cat played.pbn".into(), "-c 33", "board 33 is missing"),
        ("cat played.pbn".into(), "-c 31", "board 32 is not in the plan"),
        ("cat played.pbn".into(), "--start 2", "board 1 is not in the plan"),
        (
            format!("(cat played.pbn; bridge-deal {KEY} --dealer S -f pbn)"),
            "",
            "board 1 comes twice",
        ),
        (played_and_then("[Board \"32\"][Dealer \"S\"]"), "", "board 32 comes twice"),
        (played_and_then("[Board \"1\"][Dealer \"S\"]"), "", "board 1: its hands are unknown"),
        (relabelled("5.", "1."), "", "board 5 differs"),
        (relabelled("5a", "1a"), "", "its label is '5a'"),
    ] {
        shell.refuses(&format!("{boards} | {verify} {flags}"), 1, words);
    }
    shell.refuses(&format!("sed 5d played.json | {verify} played.pbn"), 1, "board 5 is missing");
}

#[test]
fn only_what_a_format_holds_is_compared() {
    let (shell, _) = evening();
    let request = format!("{KEY} -S 20+ --start 9 --dealer S --vulnerable ns");
    shell.ok(&format!("bridge-deal -c 4 {request} -o a.lin"));
    shell.run("bridge-deal --input a.lin -o a.dlm -o a.line -o a.number");
    shell.run("bridge-deal --input a.lin --renumber -o a.dup -o a.bri -o a.dge");
    for format in ["lin", "dlm", "line", "number", "dup", "bri", "dge"] {
        let verify = format!("bridge-deal verify a.{format}");
        assert!(shell.ok(&format!("{verify} {request}")).ends_with("4 checked, numbered 9-12.\n"));
        shell.refuses(&format!("{verify} {KEY} --start 9"), 1, "board 9 differs");
    }
}

#[test]
fn the_examples_in_the_help_work() {
    support::help_examples_run("bridge-deal commit");
    support::help_examples_run("bridge-deal verify");
}
