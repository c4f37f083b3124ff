//! What no run may do under default settings: lose a file, leave litter, or show a secret.

use std::os::unix::process::ExitStatusExt;
use std::thread;
use std::time::Duration;

use crate::support::{Shell, refusals};

const DEALERS: [&str; 3] = ["doudizhu", "bridge-deal", "battleship-place"];

fn contents(shell: &Shell) -> Vec<Vec<u8>> {
    shell.files().iter().map(|name| shell.read(name)).collect()
}

#[test]
fn no_output_is_an_input_under_any_name() {
    let shell = Shell::new();
    shell.ok("bridge-deal -c 2 --save-seed s.seed -o in.pbn -o other.pbn");
    shell.ok("echo 'hcp(north) > 9' > x.dlr; echo 1 2 3 4 5 > hands; ln in.pbn hard.pbn; ln -s s.seed soft");
    let before = contents(&shell);
    for line in [
        "bridge-deal --script x.dlr -f text -o x.dlr --force",
        "bridge-deal --script - -f text -o x.dlr --force < x.dlr",
        "bridge-deal --input in.pbn -o in.pbn --force",
        "bridge-deal --input in.pbn -o hard.pbn --force",
        "bridge-deal --input - -o in.pbn --force < in.pbn",
        "bridge-deal --input in.pbn -f pbn >> in.pbn",
        "doudizhu --seed-file - -f text -o s.seed --force < s.seed",
        "battleship-place --seed-file s.seed -o soft --force",
        "poker-score hands >> hands",
    ] {
        shell.refuses(line, 2, "as an input and as an output");
        assert!(contents(&shell) == before, "{line}");
    }
}

/// Starts an endless job, and gives its signal once the seed and both drafts are on the disk.
fn interrupt(shell: &Shell, program: &str, signals: &str) -> Option<i32> {
    let endless = "-c 9007199254740991 --save-seed seed -o old.txt -o new.json --force";
    let mut job = shell.command(&format!("{program} {endless}")).spawn().unwrap();
    while shell.files().len() < 4 && job.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    shell.ok(&format!("for signal in {signals}; do kill -$signal {}; done", job.id()));
    job.wait().unwrap().signal()
}

#[test]
fn an_interrupted_run_leaves_no_draft_and_no_seed() {
    let shell = Shell::new();
    shell.write("old.txt", "old");
    let signals = [("HUP", 1), ("INT", 2), ("QUIT", 3), ("ALRM", 14), ("TERM", 15), ("XCPU", 24)];
    for (program, (name, number)) in DEALERS.into_iter().cycle().zip(signals) {
        // The tests themselves may be run with the signal ignored, which a shell cannot undo.
        let heeding = format!("perl -e '$SIG{{{name}}} = q(DEFAULT); exec @ARGV' {program}");
        assert_eq!(interrupt(&shell, &format!("ulimit -c 0; exec {heeding}"), name), Some(number));
        assert_eq!(shell.files(), ["old.txt"], "{name}");
        assert_eq!(shell.read("old.txt"), b"old");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let shell = Shell::new();
    shell.write("old.txt", "old");
    // Linux delivers the lowest signal first, so any of these that was heeded would come before
    // the last, which is number 26.
    let ignored = "HUP INT QUIT USR1 TERM";
    let program = format!("trap '' {ignored}; exec doudizhu");
    assert_eq!(interrupt(&shell, &program, &format!("{ignored} VTALRM")), Some(26));
}

#[test]
fn another_format_s_extension_needs_format() {
    for program in DEALERS {
        let table =
            ["x.pdf", "x.CSV", "x.rbn", "x.xlsx"].map(|name| format!("-o ok.txt -o {name}"));
        refusals(program, &table.each_ref().map(|args| (&**args, 2, "does not write")));
        let shell = Shell::new();
        shell.ok(&format!(
            "{program} --seed 1 -f text -o x.pdf && {program} --seed 1 | cmp - x.pdf"
        ));
    }
    refusals("doudizhu", &[("-o x.html", 2, "expected one of text, json, rlcard, douzero")]);
}

#[test]
fn a_seed_file_that_is_given_by_mistake_stays_secret() {
    let shell = Shell::new();
    shell.ok("bridge-deal --save-seed s.seed");
    let seed = shell.read("s.seed");
    for line in [
        "bridge-deal --input s.seed",
        "bridge-deal --script s.seed",
        "bridge-deal verify s.seed --seed 1",
        "bridge-deal check s.seed",
        "doudizhu check s.seed",
        "doudizhu check -f json s.seed",
        "battleship-place check -- cat s.seed",
        "poker-score s.seed",
    ] {
        let ran = shell.run(line);
        let shown = format!("{}{}", ran.out, ran.err);
        assert_eq!(ran.code, Some(1), "{line}\n{ran:?}");
        for part in seed.windows(8) {
            assert!(!shown.contains(str::from_utf8(part).unwrap()), "{line}\n{ran:?}");
        }
    }
}
