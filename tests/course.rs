//! The course, done as a student would do it, in English and in Chinese.
//!
//! A student may have mended an exercise in place. So each is marked as a copy of its solution,
//! with and without the mistake that the lesson shows. tests/interop checks that the files are
//! handed out wrong, and marks the other programming languages.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::Value;

use crate::support::{ARTIFACTS, Ran, Shell, fenced_blocks, json_lines, ok, workspace};

const PROGRAMS: [&str; 4] = ["battleship-place", "doudizhu", "bridge-deal", "poker-score"];
const IN_CHINESE: &str = " --lang zh-CN";

fn lessons() -> [PathBuf; 6] {
    let entries = fs::read_dir(workspace().join("crates/course")).unwrap();
    let lessons = entries.map(|entry| entry.unwrap().path().join("LESSON.md"));
    lessons.filter(|lesson| lesson.exists()).sorted().collect_array().unwrap()
}

fn chinese(page: &Path) -> PathBuf {
    page.with_extension("zh.md")
}

fn blocks(lesson: &Path, wanted: &str) -> Vec<String> {
    let blocks = fenced_blocks(lesson).into_iter();
    blocks.filter_map(|(language, text)| (language == wanted).then_some(text)).collect()
}

fn commands(lesson: &Path) -> Vec<String> {
    let text = fs::read_to_string(lesson).unwrap();
    text.lines().filter_map(|line| line.strip_prefix("$ ")).map(String::from).collect()
}

fn runs_a_program(line: &str) -> bool {
    line.split(' ').any(|word| PROGRAMS.contains(&word))
}

/// Compiles `source` as the course's examples are, to `./program`.
fn compile(shell: &Shell, source: &str, flags: &str) {
    let file = |artifact: &Value| PathBuf::from(artifact["filenames"][0].as_str().unwrap());
    let library = |name: &str| {
        let artifact = ARTIFACTS.iter().find(|artifact| artifact["target"]["name"] == name);
        file(artifact.unwrap())
    };
    let [core, course, rand] = ["deck_core", "course", "rand"].map(library);
    shell.write("program.rs", source);
    shell.ok(&format!(
        "rustc --edition 2024 {flags} --extern deck_core={core:?} --extern course={course:?} -L {:?} program.rs",
        rand.parent().unwrap()
    ));
}

/// The function whose first line begins with `start`.
fn function<'a>(source: &'a str, start: &str) -> Option<&'a str> {
    let rest = &source[source.find(start)?..];
    Some(&rest[..rest.find("\n}\n")? + 3])
}

#[test]
fn every_snippet_runs_as_pasted_and_prints_what_is_shown() {
    let shell = Shell::new();
    for lesson in lessons() {
        let text = fs::read_to_string(&lesson).unwrap();
        let mut compared = 0;
        for source in blocks(&lesson, "rust") {
            compile(&shell, &source, "");
            let printed = shell.ok("./program");
            assert!(!printed.is_empty(), "{source}");
            if let Some((_, shown)) = text.split_once(&format!("{source}```\n\n```text\n")) {
                assert_eq!(Some(&*printed), shown.split("```").next(), "{lesson:?}");
                compared += 1;
            }
        }
        assert!(compared >= 2, "{lesson:?}");
    }
}

/// Marks `source` as the lesson's exercise, by the command of each language's page.
fn mark(shell: &Shell, page: &Path, source: &str) -> [(PathBuf, Ran); 2] {
    let marking = fs::read_to_string(page.with_file_name("marking.rs"));
    shell.write("exercise.rs", source);
    match &marking {
        Ok(marking) => compile(shell, marking, "--test"),
        Err(_) => compile(shell, source, ""),
    }
    [page.into(), chinese(page)].map(|page| {
        let command = commands(&page).into_iter().rfind(|line| line.contains("example exercise-"));
        let line = match command.unwrap().split_once(" -- cargo run") {
            Some((check, _)) if check.starts_with("poker") => format!("{check} -- ./program"),
            // One seeded run, so that the verdict is always the same.
            Some((check, _)) => format!("./program 1 | {check}"),
            None => "./program --ignored".into(),
        };
        let ran = shell.run(&line);
        (page, ran)
    })
}

#[test]
fn each_exercise_fails_with_its_mistake_and_passes_with_its_solution() {
    let tested = [["FAILED"; 2], ["1 passed"; 2]];
    let dealt = [["BIASED", "有偏"], ["NO BIAS FOUND", "未发现偏差"]];
    let scored = [["Wrong scores", "个错误"], ["scores are right", "分数全部正确"]];
    let exercises = [
        ("below_100", tested),
        ("place_ships", dealt),
        ("shuffle", dealt),
        ("deal", dealt),
        ("is_straight", scored),
        ("fewest_swaps", tested),
    ];
    let shell = Shell::new();
    for (lesson, (name, verdicts)) in lessons().iter().zip(exercises) {
        let solution = fs::read_to_string(lesson.with_file_name("solution.rs")).unwrap();
        let start = format!("fn {name}(");
        let snippets = blocks(lesson, "rust");
        let mistake = snippets.iter().find_map(|snippet| function(snippet, &start)).unwrap();
        let mistaken = solution.replace(function(&solution, &start).unwrap(), mistake);
        for (source, verdicts) in [&mistaken, &solution].into_iter().zip(verdicts) {
            for ((page, ran), verdict) in mark(&shell, lesson, source).into_iter().zip(verdicts) {
                let has_passed = ran.code == Some(0);
                assert!(
                    ran.out.contains(verdict) && has_passed == (*source == solution),
                    "{source}{ran:?}"
                );
                let text = fs::read_to_string(&page).unwrap();
                assert!(text.contains(&format!("`{verdict}`")), "{page:?} lacks {verdict}");
                assert!(text.contains("](solution.rs)"), "{page:?}");
            }
        }
    }
}

#[test]
fn lesson_0_fails_the_mends_that_only_lower_the_cliff() {
    let shell = Shell::new();
    let [lesson, ..] = lessons();
    for mend in [
        "(rng.below(256) + rng.below(256)) % 100",
        "let byte = rng.below(256); if byte < 200 { byte % 100 } else { rng.below(256) % 100 }",
    ] {
        let source = format!("fn below_100(rng: &mut deck_core::Rng) -> u64 {{ {mend} }}");
        let [(_, ran), _] = mark(&shell, &lesson, &source);
        assert!(ran.code != Some(0) && ran.out.contains("times, not about"), "{mend}\n{ran:?}");
    }
}

#[test]
fn the_two_languages_have_the_same_code() {
    let code = |page: &Path| {
        let blocks = fenced_blocks(page).into_iter().map(|(language, text)| {
            // What our programs print is in the page's language, and tests/docs.rs checks it.
            let is_translated = language == "console" && text.lines().any(runs_a_program);
            let kept = text.lines().filter(|line| !is_translated || line.starts_with("$ "));
            (language, kept.map(|line| line.replace(IN_CHINESE, "")).collect_vec())
        });
        blocks.collect_vec()
    };
    for page in lessons().into_iter().chain([workspace().join("crates/course/README.md")]) {
        assert_eq!(code(&page), code(&chinese(&page)), "{page:?}");
        for line in commands(&chinese(&page)) {
            assert_eq!(line.contains(IN_CHINESE), runs_a_program(&line), "{line}");
        }
        assert!(fs::read_to_string(chinese(&page)).unwrap().contains("由 AI 模型撰写"), "{page:?}");
    }
}

#[test]
fn a_students_build_compiles_only_deck_core_and_what_it_needs() {
    let manifest = workspace().join("Cargo.toml");
    let cargo = env!("CARGO");
    let tree = ok(&format!(
        "{cargo:?} tree --manifest-path {manifest:?} -p deck-core -e normal,build --prefix none"
    ));
    let needed = tree.lines().map(|line| line.split(' ').next().unwrap()).collect_vec();
    assert!(needed.contains(&"rand") && !needed.contains(&"clap"), "{tree}");

    let lines = lessons().iter().flat_map(|lesson| commands(lesson)).collect_vec();
    let examples =
        lines.iter().filter_map(|line| line.split("--example ").nth(1)?.split(' ').next());
    let examples = examples.unique().map(|name| format!("--example {name}")).join(" ");
    // Cargo lists all that a build needs, even what is already built.
    let built = json_lines(&ok(&format!("{cargo:?} build -q {examples} --message-format=json")));
    let manifests = built.iter().filter_map(|artifact| artifact["manifest_path"].as_str());
    let folders = manifests
        .map(|path| Path::new(path).parent().unwrap().file_name().unwrap().to_str().unwrap());
    let names =
        folders.map(|folder| folder.trim_end_matches(|letter: char| !letter.is_alphabetic()));
    let is_needed = |name: &&str| {
        needed.iter().any(|needed| needed.trim_end_matches(char::is_numeric) == *name)
    };
    assert_eq!(names.filter(|name| !is_needed(name)).unique().collect_vec(), ["course"]);
}

#[test]
fn the_commands_would_work_on_windows() {
    for line in lessons().iter().flat_map(|lesson| commands(lesson)) {
        let is_known = |step: &str| {
            let program = step.split(' ').next().unwrap();
            ["cargo", "echo"].contains(&program) || PROGRAMS.contains(&program)
        };
        assert!(
            line.split(" | ").all(is_known) && !line.contains(['\'', '<', '>', '$', ';', '&', '*']),
            "{line}"
        );
    }
}
