//! What the three dealing programs have in common, checked for each of them.

use std::io::Read;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use super::{Shell, help_examples_run, json, ok, refusals};

/// Runs every check below on one program.
pub fn keeps_the_common_contract(program: &str) {
    help_examples_run(program);
    assert_eq!(
        ok(&format!("{program} --version")),
        format!("{program} {}\n", env!("CARGO_PKG_VERSION"))
    );
    results_depend_on_seed_and_number_alone(program);
    seeds_are_fresh_and_can_be_shown(program);
    language_and_colour_follow_the_flags_then_the_environment(program);
    super::seeds::are_kept_safe(program);
    files_are_not_lost(program);
    several_files_appear_together_or_not_at_all(program);
    a_reader_that_leaves_costs_no_file(program);
    failed_writes_leave_the_old_file(program);
    wrong_command_lines_are_refused(program);
}

pub fn results_depend_on_seed_and_number_alone(command: &str) {
    let many = ok(&format!("{command} --seed 1 -f json --count 20000 --threads 1"));
    for threads in [2, 7] {
        assert!(
            ok(&format!(
                "{command} --seed 0x1 -f json --count 20000 -j {threads} --lang zh --color always"
            )) == many
        );
    }
    for start in [7, 19_998] {
        let one = ok(&format!("{command} --seed 1 -f json --start {start} -j 3"));
        assert_eq!(Some(one.trim_end()), many.lines().nth(start - 1));
    }
    let plain = ok(&format!("{command} --seed 1 --start 7"));
    assert!(ok(&format!("{command} --seed 1 --count 7")).ends_with(&plain));
    assert!(ok(&format!("{command} --seed 1 --start 7 --explain")).ends_with(&plain));
    let last = ok(&format!("{command} -f json --start 9007199254740991"));
    assert!(last.contains(":9007199254740991,"), "{last}");
}

fn seeds_are_fresh_and_can_be_shown(program: &str) {
    let runs = [(); 2].map(|()| Shell::new().run(&format!("{program} -c 5 --show-seed")));
    assert_ne!(runs[0].out, runs[1].out);
    assert_eq!(ok(&format!("{program} -c 5 --seed {}", runs[0].err)), runs[0].out);
}

fn language_and_colour_follow_the_flags_then_the_environment(program: &str) {
    let english = ok(&format!("{program} --seed 1"));
    let chinese = ok(&format!("{program} --seed 1 --lang zh"));
    assert_ne!(english, chinese);
    assert_eq!(ok(&format!("LC_MESSAGES=zh_CN LANG=en_GB {program} --seed 1")), chinese);
    let simplified = ok(&format!("{program} --seed 1 --explain --lang zh-CN"));
    let traditional = ok(&format!("{program} --seed 1 --explain --lang zh-TW"));
    assert_ne!(simplified, traditional);
    for (environment, flags, expected) in [
        ("LANG=zh_TW", "--lang zh", &simplified),
        ("", "--lang zh-hans", &simplified),
        ("LANG=zh", "", &simplified),
        ("LANG=zh-Hans-HK", "", &simplified),
        ("", "--lang zh-Hant", &traditional),
        ("", "--lang zh-HK", &traditional),
        ("LC_ALL= LANG=zh_TW.UTF-8", "", &traditional),
    ] {
        let line = format!("{environment} {program} --seed 1 --explain {flags}");
        assert_eq!(&ok(&line), expected, "{line}");
    }
    assert_eq!(ok(&format!("LC_ALL=C LC_MESSAGES=zh_CN {program} --seed 1")), english);
    assert_eq!(ok(&format!("LANG=zh_CN {program} --seed 1 --lang en")), english);
    assert!(!english.contains('\x1b'));
    assert!(ok(&format!("NO_COLOR=1 {program} --seed 1 --color always")).contains('\x1b'));
}

fn files_are_not_lost(program: &str) {
    let shell = Shell::new();
    assert_eq!(shell.ok(&format!("{program} --seed 1 -o a.JSON")), "");
    shell.refuses(&format!("{program} -o a.JSON"), 1, "'a.JSON' already exists: add --force");
    assert_eq!(shell.read("a.JSON"), ok(&format!("{program} --seed 1 -f json")).into_bytes());

    shell.ok(&format!(
        "chmod 600 a.JSON && ln -s a.JSON link && {program} --seed 2 -f json -o link --force"
    ));
    assert_eq!(shell.read("a.JSON"), ok(&format!("{program} --seed 2 -f json")).into_bytes());
    assert!(shell.ok("test -L link && ls -l a.JSON").starts_with("-rw-------"));
    shell.ok(&format!("{program} -o /dev/null"));
    assert_eq!(shell.files(), ["a.JSON", "link"]);
    assert!(
        shell
            .run(&format!("{program} -o a.jsn"))
            .err
            .starts_with("note: no format has the extension 'jsn'")
    );
    assert_eq!(json(&format!("{program} -f json -o -")).len(), 1);
}

fn several_files_appear_together_or_not_at_all(program: &str) {
    let shell = Shell::new();
    shell.ok(&format!("umask 027; {program} -c 3000 --save-seed seed -o a.txt -o a.json"));
    for (name, format) in [("a.txt", "text"), ("a.json", "json")] {
        let alone = shell.ok(&format!("{program} -c 3000 --seed-file seed -f {format}"));
        assert!(shell.read(name) == alone.as_bytes(), "{name}");
    }
    assert!(shell.ok("ls -l a.txt").starts_with("-rw-r-----"));
    shell.refuses(&format!("{program} -o b.txt -o a.json"), 1, "'a.json' already exists");
    shell.refuses(&format!("{program} -o b.txt -o ./b.txt"), 2, "named twice");
    #[cfg(target_os = "linux")]
    shell.refuses(&format!("{program} -o b.txt -o /dev/full"), 1, "No space left");
    assert_eq!(shell.files(), ["a.json", "a.txt", "seed"]);

    let one = ok(&format!("{program} --seed 1"));
    let run = format!("{program} --seed 1 -o");
    let log = shell.ok(&format!(
        "echo old > log; {run} /dev/stdout >> log; {run} /dev/fd/3 --force 3>> log; cat log"
    ));
    assert_eq!(log, format!("old\n{one}{one}"));
}

fn a_reader_that_leaves_costs_no_file(program: &str) {
    // This is more than a pipe holds, so `head` always leaves before the last write.
    let deal = format!("{program} -c 5000");
    for outputs in ["-o a.json -o -", "-o - -o a.json"] {
        let shell = Shell::new();
        shell.ok(&format!("({deal} --save-seed seed {outputs}; echo $? > code) | head -n 1"));
        assert_eq!(shell.files(), ["a.json", "code", "seed"]);
        assert_eq!(shell.read("code"), b"0\n");
        shell.ok(&format!("{deal} --seed-file seed -f json | cmp - a.json"));
    }
}

fn failed_writes_leave_the_old_file(program: &str) {
    let shell = Shell::new();
    let endless = format!("{program} --count 9007199254740991");
    shell.write("old.txt", "old");
    // A limit on file size fails a write just as a full disk does.
    shell.refuses(
        &format!("ulimit -f 8; {endless} -o old.txt --force"),
        1,
        "cannot write 'old.txt'",
    );
    assert_eq!(shell.files(), ["old.txt"]);
    #[cfg(target_os = "linux")]
    shell.refuses(&format!("{endless} > /dev/full"), 1, "No space left");

    let mut killed = shell.command(&format!("exec {endless} -o old.txt --force")).spawn().unwrap();
    while shell.files().len() == 1 && killed.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    killed.kill().unwrap();
    assert_eq!(killed.wait().unwrap().code(), None);
    assert_eq!(shell.read("old.txt"), b"old");

    let mut piped =
        shell.command(&endless).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    piped.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let ended = piped.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
}

fn wrong_command_lines_are_refused(program: &str) {
    refusals(
        program,
        &[
            ("--seed 12x", 2, "'12x' is not a seed"),
            ("--seed -1", 2, "'-1' is not a seed"),
            ("--seed \"$(printf '\\377')\"", 2, "UTF-8"),
            ("--count 0", 2, "from 1 to 9007199254740991"),
            ("--count 18446744073709551615", 2, "from 1 to 9007199254740991"),
            ("--start 9007199254740991 --count 2", 2, "past the limit"),
            ("--threads 0", 2, "from 1 to 1024"),
            ("--force", 2, "--output"),
            ("--explain --stats", 2, "cannot be used with"),
            ("--explain -o a.json", 2, "--explain writes text"),
            ("-o no/such/folder.txt", 1, "cannot write 'no/such/folder.txt'"),
            ("-o .", 1, "cannot write '.'"),
        ],
    );
}
