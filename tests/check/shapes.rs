//! `check` of other games, with `--hands`, `--pack` and `--lines`.

use serde_json::Value;

use crate::support::{Shell, json_lines, refusals};

#[track_caller]
fn report(shell: &Shell, line: &str) -> Value {
    let ran = shell.run(&format!("{line} -f json"));
    json_lines(&ran.out).pop().unwrap_or_else(|| panic!("{line}\n{ran:?}"))
}

#[test]
fn another_game_is_told_its_flags_and_is_then_judged() {
    let shell = Shell::new();
    shell.ok("doudizhu --seed 1 -c 300 --lang en | grep -v -e 'Player 3' -e Kitty > fair");
    shell.ok(
        "doudizhu --seed 1 -c 300 --lang en --give 1=S3 | grep -v -e 'Player 3' -e Kitty > rigged",
    );
    let refusal = report(&shell, "doudizhu check fair");
    assert!(
        refusal["unreadable"]["problem"].to_string().contains("give --hands 2x17"),
        "{refusal}"
    );
    for (flags, verdict) in [
        ("fair --hands 2x17", "no-bias-found"),
        ("fair --hands 17,17", "no-bias-found"),
        ("rigged --hands 2x17", "biased"),
        ("rigged --hands 1x17 --lines 'Player 1'", "biased"),
        ("fair --hands 2x16", "illegal"),
    ] {
        assert_eq!(
            report(&shell, &format!("doudizhu check {flags}"))["verdict"],
            verdict,
            "{flags}"
        );
    }
    let as_bridge = report(&shell, "bridge-deal check fair --pack 54 --hands 2x17");
    assert!(as_bridge["verdict"] == "no-bias-found" && as_bridge["results"] == 300, "{as_bridge}");
}

#[test]
fn a_shape_that_cannot_be_is_refused() {
    refusals(
        "bridge-deal",
        &[
            ("check /dev/null --hands 4x14", 2, "deals 56 cards from a pack of 52"),
            ("check /dev/null --hands 4x", 2, "such as 4x9"),
            ("check /dev/null --hands 0", 2, "such as 4x9"),
            ("check /dev/null --pack 257", 2, "from 2 to 256"),
            ("check /dev/null --pack 9 --input-format pbn", 2, "cannot be used with"),
        ],
    );
}

#[test]
fn our_own_pickle_is_named_and_none_of_its_bytes_are_shown() {
    let shell = Shell::new();
    shell.ok("doudizhu --seed 1 -c 50 -o deals.pkl");
    let ran = shell.run("doudizhu check deals.pkl");
    assert!(ran.out.starts_with("UNREADABLE") && ran.out.contains("This is a pickle"), "{ran:?}");
    assert!(ran.out.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)), "{ran:?}");
}
