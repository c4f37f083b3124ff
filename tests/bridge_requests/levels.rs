//! Evening out a lesson's kinds of deal, with `rnd` or with weights, and DealerV2's two words.

use itertools::Itertools;

use crate::support::{Shell, json_lines};

/// Hands of exactly 12 and 18 points, of the 635,013,559,600 that there are.
const HANDS: [f64; 2] = [50_971_682_080.0, 10_192_504_020.0];
const RANGES: &str = "low = hcp(south) == 12  high = hcp(south) == 18  dice = rnd(100)\n";

/// Whether an event's share of 20,000 deals is within 4.5 standard deviations of `chance`.
fn has_chance(condition: &str, event: &str, chance: f64) -> bool {
    let shell = Shell::new();
    shell.write("a.dlr", format!("{RANGES} condition {condition} action average {event}"));
    let stats =
        json_lines(&shell.ok("bridge-deal --script a.dlr --seed 1 --stats -c 20000 -f json"));
    let share = stats[0]["mean"].as_f64().unwrap();
    (share - chance).abs() <= 4.5 * (chance * (1.0 - chance) / 20_000.0).sqrt()
}

/// The share of the deals that are low, if each low one is kept with this chance.
fn low_share(kept: f64) -> f64 {
    kept * HANDS[0] / (kept * HANDS[0] + HANDS[1])
}

#[test]
fn a_deal_is_as_likely_as_it_is_to_pass() {
    let thinned = "low and dice < 20 or high";
    assert!(has_chance(thinned, "low", low_share(0.2)));
    // Keeping one more in a hundred would be seen.
    assert!(!has_chance("low and dice <= 21 or high", "low", low_share(0.2)));
    // Each use of a variable is a draw of its own.
    assert!(has_chance("low and dice < 50 and dice < 50 or high", "low", low_share(0.25)));
    assert!(has_chance("(low or high) and rnd(hcp(south)) == 0", "low", low_share(1.5)));
}

#[test]
fn rnd_stops_short_of_its_bound_and_is_drawn_at_each_use() {
    assert!(has_chance("1", "rnd(6) == 5", 1.0 / 6.0) && has_chance("1", "rnd(6) == 0", 1.0 / 6.0));
    assert!(has_chance("1", "rnd(6) >= 6 or rnd(1) or rnd(0) or rnd(-3) < -2", 0.0));
    assert!(has_chance("dice < 50", "dice < 50", 0.5) && has_chance("1", "dice == dice", 0.01));
}

#[test]
fn a_thinned_script_is_still_drawn_from_counts() {
    // One deal in a billion has 37 points in South's hand, or even 36, so trying would give up.
    let shell = Shell::new();
    shell.write("a.dlr", "hcp(south) == 37 or hcp(south) == 36 and rnd(1000) % 1000 < 70");
    assert_eq!(shell.ok("bridge-deal --script a.dlr -f line").lines().count(), 40);
    shell.refuses("bridge-deal --where 'rnd(6) == 6'", 1, "always false");
}

/// What `a.dlr` prints of 200 boards at these levels.
fn points_at_levels(shell: &Shell, levels: &str) -> String {
    shell.ok(&format!("bridge-deal --script a.dlr --seed 1 -c 200 --level {levels} 2>&1"))
}

#[test]
fn each_run_of_boards_has_the_levels_by_their_weights() {
    let shell = Shell::new();
    shell
        .write("a.dlr", format!("{RANGES} top = hcp(south) == 30 action printes(hcp(south), \\n)"));
    let weighted = points_at_levels(&shell, "low:7,high:12,top:1");
    let runs = weighted.lines().collect_vec();
    assert!(runs.chunks(20).all_unique() && runs.len() == 200);
    for run in runs.chunks(20) {
        let counts = run.iter().copied().counts();
        assert_eq!([counts["12"], counts["18"], counts["30"]], [7, 12, 1]);
    }
    assert_eq!(points_at_levels(&shell, "low:35,high:60,top:5"), weighted);
    assert_eq!(points_at_levels(&shell, "low:3,high:3"), points_at_levels(&shell, "low,high"));
    for (levels, words) in [
        ("low:0,high", "'0' is not a weight"),
        ("low:1.5,high", "'1.5' is not a weight"),
        ("low:,high", "'' is not a weight"),
        ("low:10000,high", "between 1 and 10,000"),
    ] {
        shell.refuses(&format!("bridge-deal --script a.dlr --level {levels}"), 2, words);
    }
}

#[test]
fn a_scripts_seed_is_used_unless_a_flag_gives_one() {
    let shell = Shell::new();
    shell.write("a.dlr", "seed 7 produce 3 produce 9 action printoneline");
    let ran = shell.run("bridge-deal --script a.dlr");
    assert_eq!(ran.out, shell.ok("bridge-deal --seed 7 -c 3 -f line"));
    assert!(ran.err.starts_with("note: 'a.dlr' sets the seed"), "{ran:?}");
    let other = shell.ok("bridge-deal --seed 8 -c 3 -f line --save-seed s");
    assert_eq!(shell.ok("bridge-deal --script a.dlr --seed 8"), other);
    assert_eq!(shell.ok("bridge-deal --script a.dlr --seed-file s"), other);
}

/// The different Event tags on the boards of `a.dlr`.
fn events(shell: &Shell, flags: &str) -> String {
    let pbn = shell.ok(&format!("bridge-deal -f pbn --script a.dlr {flags}"));
    pbn.lines().filter(|line| line.starts_with("[Event ")).unique().join("\n")
}

#[test]
fn a_title_is_the_event_unless_a_flag_names_one() {
    let shell = Shell::new();
    shell.write("a.dlr", "title \"弱二 <b>\r\n  again\" produce 2");
    shell.write("b.dlr", "title \"Stayman\"");
    assert_eq!(events(&shell, "--site Here"), r#"[Event "弱二 <b> again"]"#);
    assert_eq!(events(&shell, "--script b.dlr"), r#"[Event "弱二 <b> again + Stayman"]"#);
    assert_eq!(events(&shell, "--event Monday"), r#"[Event "Monday"]"#);
    assert!(shell.ok("bridge-deal --script a.dlr -f html").contains("<h1>弱二 &#60;b"));
}
