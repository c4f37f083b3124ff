//! Seed files and salts, checked for each of the three dealing programs.

use super::{Shell, ok};

pub fn are_kept_safe(program: &str) {
    a_saved_seed_is_private_and_never_replaced(program);
    a_run_that_fails_leaves_no_seed_and_a_lost_seed_no_result(program);
    a_seed_file_reads_the_same_however_it_was_saved(program);

    // The key is from Python's hashlib.
    let key = "0x1b4ea18eb02bd46235f5d03bd555e21e032c5f8128a3fbce88ebfd83925be3e0";
    let salted = ok(&format!("{program} -c 3 --seed 1 --salt '第 1 场, 4 17 23'"));
    assert_eq!(salted, ok(&format!("{program} -c 3 --seed {key}")));
}

fn a_saved_seed_is_private_and_never_replaced(program: &str) {
    let shell = Shell::new();
    let first = shell.run(&format!("{program} -c 3 --save-seed seed --salt x --show-seed"));
    assert!(shell.ok("ls -l seed").starts_with("-rw-------"));
    for (flags, code, words) in [
        ("--save-seed seed -o a.txt --force", 1, "a seed is never saved over a file"),
        ("--save-seed seed", 1, "for a new game, choose a new name"),
        ("--save-seed seed", 1, "--seed-file would give the same boards"),
        ("--seed-file seed -o seed --force", 2, "named twice"),
        ("--save-seed new -o new --force", 2, "named twice"),
        ("--seed-file seed --seed 1", 2, "cannot be used with"),
        ("--salt x", 2, "--seed-file"),
    ] {
        shell.refuses(&format!("{program} {flags}"), code, words);
    }
    assert_eq!(shell.files(), ["seed"]);
    assert_eq!(shell.read("seed"), first.err.into_bytes());
    assert_eq!(shell.ok(&format!("{program} -c 3 --seed-file seed --salt x")), first.out);
}

fn a_run_that_fails_leaves_no_seed_and_a_lost_seed_no_result(program: &str) {
    let shell = Shell::new();
    shell.refuses(&format!("{program} --save-seed seed -o no/a.txt"), 1, "cannot write");
    shell.refuses(&format!("{program} --save-seed no/seed"), 1, "cannot save the seed");
    let full = format!("ulimit -f 8; {program} -c 9999 --save-seed seed -o a.txt");
    shell.refuses(&full, 1, "cannot write 'a.txt'");
    #[cfg(target_os = "linux")]
    shell.refuses(&format!("{program} --show-seed 2> /dev/full"), 1, "");
    assert_eq!(shell.files(), [""; 0]);
}

fn a_seed_file_reads_the_same_however_it_was_saved(program: &str) {
    let shell = Shell::new();
    let expected = ok(&format!("{program} --seed 42"));
    let wide: Vec<u8> = "\u{feff}0x2a\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"42", "\u{feff}\n 0X2A \r\n\r\n".as_bytes(), &wide] {
        shell.write("seed", bytes);
        assert_eq!(shell.ok(&format!("{program} --seed-file seed")), expected);
    }
    for bytes in ["", "error: 'a.dup' already exists", "1\n2\n"] {
        shell.write("seed", bytes);
        shell.refuses(&format!("{program} --seed-file seed"), 1, "'seed' is not a seed file");
    }
    shell.refuses(&format!("{program} --seed-file /dev/zero"), 1, "past the limit");
}
