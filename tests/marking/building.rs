//! Sources are found, built and run out of the way, and their failures are named.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::with_a_solution;
use crate::support::{Shell, json_lines};

#[test]
fn a_folder_is_built_and_run_with_its_data_and_nothing_is_left_behind() {
    let shell = Shell::new();
    shell.ok("mkdir -p -- temp '-a b/.git' '-a b/target'; echo poker-score > '-a b/name.txt'");
    shell.write("-a b/target/old.rs", "fn main() {}");
    shell.write(
        "-a b/part.rs",
        r#"pub fn name() -> String { std::fs::read_to_string("name.txt").unwrap() }"#,
    );
    let main = r#"mod part;
        fn main() {
            std::fs::write("litter", "").unwrap();
            std::fs::write(std::env::temp_dir().join("litter"), "").unwrap();
            std::process::Command::new(part::name().trim()).status().unwrap();
        }"#;
    shell.write("-a b/my solution.rs", main);
    let before = shell.ok("find .");
    let report = shell.ok("TMPDIR=$PWD/temp poker-score check --program './-a b'");
    assert_eq!(report, "All 43,208 scores are right.\n");
    assert_eq!(shell.ok("find ."), before);
}

#[test]
fn a_compiler_s_message_and_a_panic_keep_their_file_and_line() {
    let shell = Shell::new();
    shell.write("bad.rs", format!("fn main() {{\n{}}}", "let x: u8 = \"\";\n".repeat(30)));
    shell.write("panics.rs", "fn main() {\n panic!(\"a\\nb\\nc\\nd\\ne\\nf\\x1b[2J\");\n}");
    let ran = shell.run("poker-score check --program bad.rs panics.rs -f json");
    let [bad, panics] = json_lines(&ran.out).try_into().unwrap();
    for (mark, verdict, place) in
        [(bad, "does-not-compile", "bad.rs:2:"), (panics, "crashed", "panics.rs:2:")]
    {
        let details = mark["fault"]["details"].as_str().unwrap();
        assert!(mark["verdict"] == verdict && mark["answered"] == 0, "{mark}");
        assert!(details.contains(place) && details.lines().count() <= 15, "{details}");
        assert!(!details.contains('\x1b'), "{details}");
    }
}

#[test]
fn the_strings_of_c_keep_the_size_that_their_encoding_gave_them() {
    let source = r#"
        #include <stdio.h>
        char names[3][5] = {"黑桃", "紅心", "成功"};
        int main(void) { printf("%s %s %s\n", names[2], names[0], names[1]); }
    "#;
    let shell = Shell::new();
    shell.write("utf8.txt", source);
    shell.ok("iconv -f UTF-8 -t BIG5 utf8.txt > big5.c");
    let ran = shell.run("doudizhu check --program big5.c --encoding big5 --pack 3");
    assert!(ran.out.starts_with("REPEATS") && ran.out.contains("成功 黑桃 紅心"), "{ran:?}");
}

#[test]
fn a_source_in_another_encoding_needs_its_name_unless_it_is_marked() {
    let shell = with_a_solution();
    let right = shell.read("right.rs");
    shell.write("gbk.rs", [b"// \xc5\xc6\n", &right[..]].concat());
    let text = format!("\u{feff}// 牌\n{}", String::from_utf8(right).unwrap());
    shell.write("utf16.rs", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    let ran = shell.run("poker-score check --program gbk.rs");
    assert!(ran.code == Some(1) && ran.out.contains("is not UTF-8: name its"), "{ran:?}");
    assert!(
        shell.ok("poker-score check --program gbk.rs utf16.rs --encoding gbk").contains("2 RIGHT")
    );
}

#[test]
fn what_cannot_be_built_is_refused_with_the_cause() {
    let shell = Shell::new();
    shell.ok("mkdir two mixed many empty; touch a.java notes.txt mixed/a.py mixed/b.js");
    shell.ok("echo 'fn main() {}' | tee two/a.rs two/b.rs; cd many; seq 2001 | xargs touch");
    for (flags, code, words) in [
        ("missing.c", 1, "cannot read 'missing.c'"),
        ("notes.txt", 1, "expected a .c, .cpp, .java"),
        ("empty", 1, "holds no .c, .cpp, .java"),
        ("two", 1, "several programs here, such as 'a', 'b'"),
        ("mixed", 1, "several languages"),
        ("many", 1, "the limit is 2,000 files"),
        ("a.java -- true", 2, "cannot be used with"),
        ("a.java --encoding klingon", 2, "gbk or big5"),
    ] {
        shell.refuses(&format!("poker-score check --program {flags}"), code, words);
    }
    let no_tools = "check=$(command -v poker-score); PATH=/nowhere $check check --program a.java";
    shell.refuses(no_tools, 1, "needs javac, which is not on the PATH");
}

#[test]
fn in_chinese_the_reason_for_not_running_is_all_chinese() {
    let shell = Shell::new();
    shell.ok("mkdir 空 多; touch 多/甲.py 多/乙.js");
    let ran = shell.run("poker-score check --lang zh-CN --program 空 多 无");
    for reason in ["'空' 里没有 .c", "'多' 里有多种语言", "无法读取 '无'：找不到"]
    {
        assert!(ran.out.contains(reason), "{ran:?}");
    }
    shell.refuses("poker-score check --lang zh-TW --program 无", 1, "無法讀取 '无'：找不到");
}

/// This fails on a kernel without Landlock, where the protection that the manual promises is absent.
#[cfg(target_os = "linux")]
#[test]
fn a_program_can_change_nothing_outside_its_own_folder() {
    let shell = Shell::new();
    shell.ok("echo precious > kept");
    let script = "#!/bin/sh
        echo own > own && echo temporary > $TMPDIR/own && echo nothing > /dev/null || exit 1
        cd \"$OUTSIDE\"
        echo lost > kept; echo more >> kept; mv kept moved; rm kept; touch new; mkdir folder
        exec poker-score";
    shell.write("careless", script);
    shell.ok("OUTSIDE=$PWD poker-score check --program careless");
    assert_eq!(shell.ok("ls; cat kept"), "careless\nkept\nprecious\n");
}

#[test]
fn an_interruption_stops_the_program_and_removes_its_folders() {
    let shell = Shell::new();
    // The program's child holds a pipe open, which ends only when that child does.
    let script = "echo started >&3; sleep 1000";
    let main = format!(r#"std::process::Command::new("sh").args(["-c", "{script}"]).status()"#);
    shell.write("waits.rs", format!("fn main() {{ {main}; }}"));
    let line = "mkdir temp; TMPDIR=$PWD/temp exec poker-score check --timeout 1000 \
        --program waits.rs -o marks.csv 3>&1";
    let mut check = shell.command(line).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(check.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "started");
    assert_ne!(shell.ok("ls temp"), "");
    shell.ok(&format!("kill {}", check.id()));
    assert!(lines.next().is_none() && !check.wait().unwrap().success());
    assert_eq!(shell.ok("find . | sort"), ".\n./temp\n./waits.rs\n");
}
