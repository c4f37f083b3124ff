//! The `most-frequent` example, end to end.

use itertools::Itertools;

use crate::support::{self, Shell, ok};

/// How often each number came up, read from the chart.
fn counts(text: &str) -> Vec<u64> {
    let rows = text.lines().skip(2).take(100);
    rows.map(|row| row.split_whitespace().nth(1).unwrap().replace(',', "").parse().unwrap())
        .collect()
}

#[test]
fn the_examples_in_the_help_run() {
    support::help_examples_run("most-frequent");
    support::fits_the_screen_in_both_languages("most-frequent");
}

#[test]
fn every_number_that_ties_for_the_lead_is_named() {
    let mut ties = 0;
    for seed in 1..30 {
        let text = ok(&format!("most-frequent --seed {seed}"));
        let counts = counts(&text);
        assert_eq!(counts.iter().sum::<u64>(), 10_000);
        let most = counts.iter().max().unwrap();
        let leaders = counts.iter().positions(|count| count == most).join(", ");
        assert!(text.ends_with(&format!("Most frequent: {leaders} ({most} times)\n")));
        if leaders.contains(',') {
            ties += 1;
        }
    }
    assert!(ties > 0);
}

#[test]
fn the_clock_is_a_seed_like_any_other() {
    let ran = Shell::new().run("most-frequent --clock");
    let seconds = ran.err.trim_matches(|letter: char| !letter.is_ascii_digit());
    assert_eq!(ok(&format!("most-frequent --seed {seconds}")), ran.out);
}

#[test]
fn only_the_modulo_favours_the_numbers_below_56() {
    for (flags, share) in [("", 0.56), ("--modulo", 168.0 / 256.0)] {
        let counts = counts(&ok(&format!("most-frequent --seed 1 {flags}")));
        let below_56: u64 = counts[..56].iter().sum();
        assert!((below_56 as f64 / 10_000.0 - share).abs() < 0.02, "{flags}");
    }
}
