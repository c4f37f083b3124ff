//! `check` says which mistake was made, and blames the seed only when the seed is the cause.

use deck_core::{Rng, Seed};
use itertools::Itertools;

use crate::support::{Shell, json_lines};

type Shuffle = fn(&mut [u64], &mut Rng);

fn never_in_place(pack: &mut [u64], rng: &mut Rng) {
    for here in 1..pack.len() {
        pack.swap(here, rng.below(here as u64) as usize);
    }
}

/// It reaches so few orders that some come twice.
fn one_swap(pack: &mut [u64], rng: &mut Rng) {
    pack.swap(rng.below(54) as usize, rng.below(54) as usize);
}

fn small_seed(pack: &mut [u64], rng: &mut Rng) {
    Seed::from(rng.below(500)).rng(1).shuffle(pack);
}

fn fixed_seed(pack: &mut [u64], _rng: &mut Rng) {
    Seed::from(1).rng(1).shuffle(pack);
}

/// A folder with a file of so many shuffled `packs` of 54 numbers.
fn with_packs(shuffle: Shuffle, packs: usize) -> Shell {
    let mut rng = Seed::from(1).rng(1);
    let mut text = String::new();
    for _ in 0..packs {
        let mut pack = (0..54).collect_vec();
        shuffle(&mut pack, &mut rng);
        text += &format!("{}\n", pack.iter().join(" "));
    }
    let shell = Shell::new();
    shell.write("packs", text);
    shell
}

/// The report on that file, with its lines joined again.
fn report(shell: &Shell, flags: &str) -> String {
    shell.run(&format!("doudizhu check packs {flags}")).out.replace('\n', " ")
}

#[test]
fn a_report_opens_with_the_mistake_its_cure_and_its_lesson() {
    let shell = with_packs(never_in_place, 1500);
    let text = report(&shell, "");
    let opening =
        "BIASED, on the evidence of 1,500 deals. The mistake is never swapping with oneself.";
    assert!(text.starts_with(opening), "{text}");
    let parts = ["What to change: ", "crates/course/2-shuffling/LESSON.md", "a fair shuffle gives"];
    assert!(parts.map(|part| text.find(part).unwrap()).is_sorted(), "{text}");

    let json = &json_lines(&report(&shell, "-f json"))[0];
    assert!(json["mistake"] == "never-in-place" && json["lines"] == serde_json::json!([]));

    // Only the lesson's path is not Chinese.
    let chinese =
        report(&shell, "--lang zh-CN").replace("crates/course/2-shuffling/LESSON.zh.md", "");
    let mut words = chinese.split(|letter: char| !letter.is_ascii_alphabetic());
    assert!(chinese.contains("从不与自己交换") && words.all(|word| word.len() < 2), "{chinese}");
}

#[test]
fn the_seed_is_blamed_only_for_the_repeats_that_it_causes() {
    let of_the_shuffle = report(&with_packs(one_swap, 300), "");
    assert!(of_the_shuffle.contains("too few random swaps"), "{of_the_shuffle}");
    assert!(!of_the_shuffle.contains("seed"), "{of_the_shuffle}");

    let of_the_seed = report(&with_packs(small_seed, 300), "");
    assert!(of_the_seed.starts_with("REPEATS") && of_the_seed.contains("seed that is too small"));
}

#[test]
fn an_unshuffled_pack_is_told_from_a_fixed_seed() {
    let unshuffled = with_packs(|_, _| {}, 30);
    let json = &json_lines(&report(&unshuffled, "-f json"))[0];
    assert!(json["verdict"] == "repeats" && json["mistake"] == "not-shuffled", "{json}");
    assert!(!report(&unshuffled, "").contains("seed"));

    let fixed = with_packs(fixed_seed, 30);
    assert!(json_lines(&report(&fixed, "-f json"))[0]["mistake"].is_null());
    assert!(report(&fixed, "").contains("its seed is fixed"));
}
