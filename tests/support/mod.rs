//! Runs command lines as a user would type them, against freshly built programs.

pub mod dealing;
mod seeds;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, process};

use itertools::Itertools;
use serde_json::Value;

/// The top folder of the project.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// What cargo says it built. Asking it, not guessing a folder, means that no program is
/// stale, and it is the only way to find the examples.
pub static ARTIFACTS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--workspace",
        "--bins",
        "--examples",
        "--message-format=json-render-diagnostics",
    ]);
    let built = cargo.current_dir(workspace()).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    json_lines(&String::from_utf8(built.stdout).unwrap())
});

/// The `PATH` of every test, with Deck's programs first.
static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let mut folders = program_folders();
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    env::join_paths(folders).unwrap()
});

/// Where the programs are. `DECK_PROGRAMS=target/debug` tries those that are already built.
fn program_folders() -> Vec<PathBuf> {
    if let Some(given) = env::var_os("DECK_PROGRAMS") {
        let folder = workspace().join(given);
        return vec![folder.join("examples"), folder];
    }
    let programs = ARTIFACTS.iter().filter_map(|artifact| artifact["executable"].as_str());
    programs.map(|program| Path::new(program).parent().unwrap().to_path_buf()).unique().collect()
}

/// Reads one JSON value from each line.
pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// The language and the text of each fenced block in a Markdown file.
pub fn fenced_blocks(path: &Path) -> Vec<(String, String)> {
    let text = fs::read_to_string(path).unwrap();
    let mut blocks = Vec::new();
    // Prose and blocks take turns between the fences.
    for block in text.split("```").skip(1).step_by(2) {
        let (language, contents) = block.split_once('\n').unwrap();
        blocks.push((language.into(), contents.into()));
    }
    blocks
}

/// What a command line did.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// An empty folder with a shell in it, removed afterwards.
pub struct Shell {
    pub folder: PathBuf,
}

impl Shell {
    pub fn new() -> Shell {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("{}-{}", process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        // Inside the workspace, so that `cargo run` works there.
        let folder = workspace().join("target/scratch").join(name);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        Shell { folder }
    }

    /// A line of `sh`, ready to start in this folder, with no language or colour set.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(&self.folder).env("PATH", &*PATH);
        for name in ["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE", "NO_COLOR"] {
            command.env_remove(name);
        }
        command.stdin(Stdio::null());
        command
    }

    /// Runs a line to its end.
    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        Ran {
            code: output.status.code(),
            out: String::from_utf8_lossy(&output.stdout).into(),
            err: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    /// The output of a line that must succeed with no message.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let ran = self.run(line);
        assert!(ran.code == Some(0) && ran.err.is_empty(), "{line}\n{ran:?}");
        ran.out
    }

    /// Checks that a line prints no result, exits with `code`, and says `words`.
    #[track_caller]
    pub fn refuses(&self, line: &str, code: i32, words: &str) {
        let ran = self.run(line);
        assert!(
            ran.code == Some(code) && ran.out.is_empty() && ran.err.contains(words),
            "{line}\n{ran:?}"
        );
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.join(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.folder.join(name), bytes).unwrap();
    }

    /// The names in the folder, hidden ones too, in order.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).sorted().collect()
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// The output of a line that must succeed with no message, in a folder of its own.
#[track_caller]
pub fn ok(line: &str) -> String {
    Shell::new().ok(line)
}

/// As [`ok`], for a line that prints JSON.
#[track_caller]
pub fn json(line: &str) -> Vec<Value> {
    json_lines(&ok(line))
}

/// Checks a table of arguments, exit codes and words from the message.
#[track_caller]
pub fn refusals(program: &str, table: &[(&str, i32, &str)]) {
    let shell = Shell::new();
    for (args, code, words) in table {
        shell.refuses(&format!("{program} {args}"), *code, words);
    }
    assert_eq!(shell.files(), [""; 0], "a refusal leaves no file");
}

/// Checks `--stats`: it fits the screen, every row has an exact probability, and each count
/// is close to it. Gives the charts.
#[track_caller]
pub fn stats(line: &str) -> Vec<Value> {
    let charts = partly_exact_stats(line);
    let mut rows = charts.iter().flat_map(|chart| chart["rows"].as_array().unwrap());
    assert!(rows.all(|row| row["exact"].is_f64()), "{line}: an exact figure is missing");
    charts
}

/// Checks `--stats` where some charts have no exact figures. The caller checks which.
#[track_caller]
pub fn partly_exact_stats(line: &str) -> Vec<Value> {
    fits_the_screen_in_both_languages(&format!("{line} --stats"));
    let charts = json(&format!("{line} --stats --format json"));
    assert!(!charts.is_empty());
    for chart in &charts {
        let total = chart["total"].as_f64().unwrap();
        for row in chart["rows"].as_array().unwrap() {
            if row["exact"].is_null() {
                continue;
            }
            let exact = row["exact"].as_f64().unwrap();
            let count = row["count"].as_f64().unwrap();
            // Five standard deviations, and a little for rare rows. What is impossible gets none.
            let deviation = (total * exact * (1.0 - exact)).sqrt();
            let leeway = if exact == 0.0 { 0.0 } else { 5.0 * deviation + 2.0 };
            assert!(
                (count - total * exact).abs() <= leeway,
                "{line}: {} {row}",
                chart["statistic"]
            );
        }
    }
    charts
}

/// Checks that `--audit` clears our method and convicts the mistake, and gives the mistake's line.
#[track_caller]
pub fn audit(program: &str) -> Value {
    fits_the_screen_in_both_languages(&format!("{program} --audit --count 1000"));
    let [ours, mistake] = json(&format!("{program} --audit --seed 1 -f json")).try_into().unwrap();
    assert!(ours["fair"] == true && ours["p_value"].as_f64() > Some(1e-6), "{ours}");
    assert!(mistake["fair"] == false && mistake["p_value"].as_f64() < Some(1e-100), "{mistake}");
    mistake
}

fn is_chinese(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// Checks that a line's output has 80 columns at most, where a Chinese character takes two.
#[track_caller]
pub fn fits_the_screen_in_both_languages(line: &str) {
    for (lang, has_chinese) in [("en", false), ("zh-CN", true), ("zh-TW", true)] {
        let text = ok(&format!("{line} --lang {lang}"));
        assert_eq!(text.contains(is_chinese), has_chinese, "{text}");
        for row in text.lines() {
            assert!(row.chars().count() + row.matches(is_chinese).count() <= 80, "{row}");
        }
    }
}

/// Checks that every example at the end of `--help` works.
#[track_caller]
pub fn help_examples_run(program: &str) {
    let shell = Shell::new();
    let help = ok(&format!("{program} --help"));
    let (_, examples) = help.split_once("\nExamples:\n").unwrap();
    assert!(!examples.is_empty());
    for example in examples.lines() {
        let ran = shell.run(example);
        assert_eq!(ran.code, Some(0), "{example}\n{ran:?}");
    }
}
