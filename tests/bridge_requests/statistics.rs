//! How many deals a statistic rests on, with the solver and without.

use serde_json::Value;

use crate::support::{Shell, json, json_lines, ok};

/// North and South hold all the spades and hearts, so every deal is solved at once.
const MAJORS: &str = "-N AKQJT98.AKQJT9.. -S 765432.8765432..";

/// All that a script prints, on either stream.
fn report(script: &str, flags: &str) -> String {
    ok(&format!("echo '{script}' | bridge-deal --script - --seed 1 {flags} 2>&1"))
}

#[test]
fn statistics_alone_rest_on_100_000_deals_and_all_say_how_many() {
    let slams = report(r#"action average "x" 100 * (hcp(north) + hcp(south) >= 33)"#, "");
    let (mean, deals) = slams.strip_prefix('x').unwrap().split_once('\n').unwrap();
    assert!((0.27..0.43).contains(&mean.trim().parse::<f64>().unwrap()), "{slams}");
    assert_eq!(deals, "Deals counted: 100,000\n");
    for (script, flags, deals) in [
        ("action frequency (aces(north), 0, 4)", "", "100,000"),
        ("action printoneline, average 1", "--stats", "100,000"),
        ("action printoneline, average 1", "", "40"),
        ("produce 7 action average 1", "", "7"),
        ("produce 7 action average 1", "-c 9", "9"),
        ("1", "--stats -c 5", "5"),
    ] {
        assert!(report(script, flags).ends_with(&format!("Deals counted: {deals}\n")), "{script}");
    }
}

/// The first line of JSON about deals that are quick to solve.
fn first_line(shell: &Shell, flags: &str) -> Value {
    json_lines(&shell.ok(&format!("bridge-deal {MAJORS} --seed 1 -f json {flags}"))).remove(0)
}

#[test]
fn a_job_that_counts_tricks_samples_1_000_deals() {
    let shell = Shell::new();
    let grand = first_line(&shell, "--chance 'tricks(south, spades) >= 13'");
    assert!(grand["probability"] == 1.0 && grand["total"] == 1000, "{grand}");
    shell.write("a.dlr", "action average imps(score(vul, x3N, tricks(south, notrump)))");
    // Nine down, vulnerable, is -900.
    let notrump = first_line(&shell, "--script a.dlr --stats -c 20");
    assert!(notrump["mean"] == -14.0 && notrump["total"] == 20, "{notrump}");
}

#[test]
fn a_condition_on_tricks_gives_the_same_boards_on_any_threads() {
    let line = format!("bridge-deal {MAJORS} --seed 1 -c 6 -f json");
    let solved =
        |threads| json(&format!("{line} -j {threads} --where 'tricks(north, hearts) > 12'"));
    assert!(solved(1).len() == 6 && solved(1) == solved(2));
}

#[test]
fn a_deal_that_takes_too_long_stops_the_job_and_is_shown() {
    let hard = "-N Q853.AJ962.KT74. -E AJ962.KT74..Q853 -S KT74..Q853.AJ962";
    let line = format!("bridge-deal {hard} --timeout 0.001 --chance 'tricks(south, notrump) == 7'");
    Shell::new().refuses(&line, 1, "N:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962");
}
