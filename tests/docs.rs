//! Keeps the READMEs and the lessons true.
//!
//! In a `console` block, each `$` line is run, and must print the lines under it, where
//! `...` stands for any lines. The lessons' `rust` blocks and exercises are left to
//! tests/course.rs. `c`, `sh` and `python` blocks need more than Rust, so tests/interop runs those.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, thread};

use itertools::Itertools;

use crate::support::{Shell, fenced_blocks, workspace};

const LANGUAGES: [&str; 7] = ["c", "console", "python", "rust", "sh", "text", "toml"];

/// A command may fail if the page shows it printing one of these.
const SIGNS_OF_FAILURE: [&str; 3] = ["\nerror: ", "\nWrong scores: ", " 个错误。\n"];

/// Every Markdown file of the project under `folder`, in order.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.starts_with('.') || name == "target" || name == "node_modules" {
            continue;
        }
        if path.is_dir() {
            found.extend(pages(&path));
        } else if name.ends_with(".md") {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// Whether the `printed` lines are those that are `shown`, where `...` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn the_matcher_can_fail() {
    assert!(matches(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a", "...", "c"], &["a", "b", "c", "d"]) && !matches(&[], &["a"]));
}

/// The steps of a page's `console` blocks. Each is a command, and then the lines that it prints.
fn steps(page: &Path) -> Vec<String> {
    let mut steps = Vec::new();
    for (language, text) in fenced_blocks(page) {
        assert!(LANGUAGES.contains(&language.as_str()), "{page:?} has a '{language}' block");
        if language == "console" {
            steps.extend(text.strip_prefix("$ ").unwrap().split("\n$ ").map(String::from));
        }
    }
    // A student may have mended the exercise, so either verdict would be right.
    steps.retain(|step| !step.lines().next().unwrap().contains("--example exercise-"));
    steps
}

/// Runs a page's steps in one folder, since they may use each other's files.
/// The error describes the first that does not do as the page shows.
fn run_page(page: &Path) -> Result<(), String> {
    let shell = Shell::new();
    for step in steps(page) {
        let lines = step.lines().map(str::trim_end).collect_vec();
        let (command, shown) = lines.split_first().unwrap();
        let ran = shell.run(&format!("exec 2>&1; {command}"));
        let printed = ran.out.lines().map(str::trim_end).collect_vec();
        let may_fail = SIGNS_OF_FAILURE.iter().any(|sign| step.contains(sign));
        if !matches(shown, &printed) || (ran.code != Some(0) && !may_fail) {
            return Err(format!("{page:?}, exit {:?}\n$ {command}\n{}", ran.code, ran.out));
        }
    }
    Ok(())
}

#[test]
fn every_command_prints_what_is_shown() {
    // `DECK_DOCS=doudizhu` picks the files whose paths hold that text.
    let picked = env::var("DECK_DOCS").unwrap_or_default();
    let mut pages = pages(workspace());
    pages
        .retain(|page| page.strip_prefix(workspace()).unwrap().to_string_lossy().contains(&picked));
    let commands: usize = pages.iter().map(|page| steps(page).len()).sum();
    let fewest = if picked.is_empty() { 50 } else { 1 };
    assert!(commands >= fewest, "only {commands} commands were found");

    // Pages share nothing, so each core takes one after another.
    let waiting = Mutex::new(pages);
    let failures = Mutex::new(Vec::new());
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                loop {
                    let Some(page) = waiting.lock().unwrap().pop() else {
                        break;
                    };
                    if let Err(failure) = run_page(&page) {
                        failures.lock().unwrap().push(failure);
                    }
                }
            });
        }
    });
    let failures = failures.into_inner().unwrap();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages(workspace()) {
        let text = fs::read_to_string(&page).unwrap();
        let prose = text.split("```").step_by(2).join("");
        for after_label in prose.split("](").skip(1) {
            let link = after_label.split([')', '#']).next().unwrap();
            let file = page.parent().unwrap().join(link);
            assert!(link.starts_with("https:") || file.exists(), "{page:?}: {link}");
        }
    }
}
