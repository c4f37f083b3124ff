use deck_core::bridge::{Deal, Dealer, Evaluator, Seat};
use deck_core::{ErrorKind, Seed};
use itertools::Itertools;

use super::*;

const DEAL: &str = "AK72.Q543.T863.8 QJ84.KT762.AK4.7 T953.9.972.QJ643 6.AJ8.QJ5.AKT952";

fn printed(text: &str) -> String {
    let script: Script = text.parse().unwrap_or_else(|error| panic!("{error}"));
    let mut out = String::new();
    Summary::new(&script).unwrap().record(&DEAL.parse().unwrap(), &mut out);
    out
}

#[test]
fn expressions_have_their_values() {
    for (text, value) in [
        ("1 + 2 * 3 - 4 - 1", 2),
        ("10 % 8 / 2", 1),
        ("0 == 0 < 0", 1),
        ("not 2 > 1", 0),
        ("!0 * 2", 2),
        ("1 or 0 and 0", 1),
        ("0 ? 1 ? 4 : 3 : 0 ? 2 : 1", 1),
        ("-7 / 2 * 10 + -7 % 2", -31),
        ("5 / (spades(north) - 4) + 5 % 0", 0),
        ("9223372036854775807 * 2", i64::MAX),
        ("(-9223372036854775807 - 9) / -1", i64::MAX),
        ("hcp(west) * 10 + hcps(west, club)", 157),
        ("losers(north) * 10 + loser(east, clubs)", 71),
        ("controls(east) * 10 + tens(south)", 41),
        ("c13(west) * 10 + top5(west, clubs)", 203),
        ("hascard(south, TS) + hascard(south, 2C)", 1),
        ("shape(north, any 4441) + shape(east, 45xx + 4xxx - x5xx)", 1),
        (
            "hascard(north, ♠A) + hascard(north, 黑桃K) + hascard(east, 10♥\u{fe0f}) + hascard(west, 🃑)",
            4,
        ),
        ("shape(north, +any 4441) + shape(north, -4441) + shape(north, 4333any 4441)", 2),
        ("10and 0or 7", 1),
        ("score(nv, x3N, 9) + score(vul, x4S, 8)", 200),
        ("imps(score(vul, x6C, 12) - 620)", 13),
        ("shape(east, xxxx - 4xxx + any 5431)", 1),
        ("shape(east, xxxx - 4xxx, any 5431) + shape(east, 9xxx 8xxx any 5431)", 2),
        ("shape(north, any 44xx) + shape(east, any 44xx)", 1),
    ] {
        assert_eq!(printed(&format!("action printes({text})")), value.to_string(), "{text}");
    }
}

#[test]
fn counts_hold_for_the_whole_script_and_altcount_follows_the_manual() {
    let text = r#"before = hcp(north)  pointcount 1 1  altcount 0 -1 0 5
        action printes before, " ", tens(north), " ", pt1(west), \n, printall"#;
    assert_eq!(printed(text), "2 4 2\n");
}

#[test]
fn comments_hold_anything_and_editors_make_no_difference() {
    let text =
        "# /* \"é\nx = 1 // */ #\n/* # \" \n // */ y = x+1 # ♠\naction printes(y, \"/*#\n\"),\n";
    let crlf = format!("\u{feff}{}\x1a", text.replace('\n', "\r\n"));
    let wide = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = text
        .chars()
        .map(|letter| letter as u8 | if letter.is_ascii() { 0 } else { 0x80 })
        .collect();
    for bytes in [text.into(), text.replace('\n', "\r").into(), crlf.into_bytes(), wide, latin] {
        let mut out = String::new();
        Summary::new(&Script::from_bytes(&bytes).unwrap())
            .unwrap()
            .record(&DEAL.parse().unwrap(), &mut out);
        assert_eq!(out, "2/*#\n");
    }
}

#[test]
fn predeals_and_the_last_condition_must_all_hold() {
    let script: Script = "predeal north ♠AK, H, D102 west, 梅花2 spades(east) == 1
        hcp(south) > 30  spades(south) == 7 and 1  produce 0 produce 3 produce 4 dealer west vulnerable EW"
        .parse()
        .unwrap();
    assert_eq!((script.produce, script.dealer), (Some(3), Some(Seat::West)));
    let deal = Dealer::with_conditions([None; 4], &script.conditions).unwrap();
    let deal = deal.deal(&mut Seed::from(1).rng(1)).unwrap();
    let asked = "hascard(north, KS) + hascard(north, TD) + hascard(west, 2C) + 10 * spades(east) + 100 * spades(south)";
    assert_eq!(Evaluator::new(&[script.expression(asked).unwrap()]).unwrap().values(&deal), [713]);
}

fn print(text: &str) -> Option<Print> {
    text.parse::<Script>().unwrap().print()
}

#[test]
fn the_first_print_action_decides_and_every_named_hand_is_shown() {
    assert_eq!(print(""), Some(Print::Hands(Seat::ALL.into())));
    assert_eq!(
        print("action print(west), print(north)"),
        Some(Print::Hands(vec![Seat::North, Seat::West]))
    );
    assert_eq!(print("action printall action printpbn, printew"), Some(Print::Pbn));
    assert_eq!(print("action average 1,"), None);
}

#[test]
fn frequencies_have_a_bin_for_each_value_and_for_each_side() {
    let text =
        r#"action frequency "a" (hcp(north), 10, 11), frequency (1, 1, 1, -5, -3, -3), average 3"#;
    let mut summary = Summary::new(&text.parse().unwrap()).unwrap();
    for deal in [DEAL.parse().unwrap(), Deal::from_number(0).unwrap()] {
        summary.record(&deal, &mut String::new());
    }
    let [
        Statistic::Frequency { counts: one, .. },
        Statistic::Frequency { counts: two, .. },
        average,
    ] = &summary.statistics()[..]
    else {
        panic!("the statistics are out of order");
    };
    assert_eq!(one.iter().map(|(_, count)| *count).collect::<Vec<_>>(), [1, 1, 0, 0]);
    assert_eq!((two.len(), &two[3]), (9, &(vec![Bin::At(1), Bin::Low], 2)));
    assert_eq!(*average, Statistic::Average { label: String::new(), mean: Some(3.0) });
}

#[test]
fn a_mistake_has_its_line_and_a_caret() {
    // The caret belongs where the dollar is.
    for (marked, expected) in [
        ("hcp(north) $= 12", "'==' to compare"),
        ("x = 1 $x = 2", "defined already"),
        ("$spades = 5", "reserved"),
        ("$hpc(north) > 1", "neither a function nor a variable"),
        ("hcp($nort)", "north, east, south or west"),
        ("shape(north, 4333 + $4433)", "add up to 13, not 14"),
        ("hascard(north, $S1)", "a card"),
        ("tricks(south, $trumps) > 8", "notrump or a suit"),
        ("score($ns, x3N, 9)", "vul or nv"),
        ("score(nv, $3N, 9)", "such as x3N"),
        ("score(nv, $x8S, 9)", "such as x3N"),
        ("title $lesson", "in quotes"),
        ("seed $soon", "a seed"),
        ("score(nv, $x3Nx, 9)", "DealerV2"),
        (
            "$dds(south, spades) > 9",
            "DealerV2 dialect, of which only title and seed are read: write",
        ),
        ("hcp($NS) > 20", "'NS' belongs to the DealerV2"),
        ("$opener west", "DealerV2"),
        ("$startboard 9", "give --start"),
        ("title $\"caf\u{fffd}\"", "not UTF-8"),
        ("action printall, $csvrpt(deal)", "DealerV2"),
        ("shape${north, 5M(xxx)}", "DealerV2"),
        ("hcp(north) > 12$.5", "DealerV2"),
        ("predeal north SA south $SKA", "SA is predealt twice"),
        ("1 $& 2", "two of them"),
        ("(1 + 2$", "')', not the end"),
        ("condition $action printall", "a number, a variable"),
        ("action printall $average 1", "a comma"),
        ("action frequency (1, 0, $999999999999)", "limit is 100,000"),
        ("altcount $10 1", "from 0 to 9"),
        ("$99999999999999999999", "below 2^63"),
        ("$/* open", "close this comment"),
    ] {
        let text = marked.replace('$', "");
        let message = format!("# title\r\n\r\n{text}").parse::<Script>().unwrap_err().to_string();
        let caret = format!("\n  {text}\n  {}^", " ".repeat(marked.find('$').unwrap()));
        assert!(
            message.starts_with("line 3: ")
                && message.contains(expected)
                && message.ends_with(&caret),
            "{message}"
        );
    }
}

#[test]
fn a_lost_quote_is_shown_on_its_own_line() {
    for label in ["points", "N's points"] {
        let text = format!("produce 1\ntitle \"Slams\naction average \"{label}\" hcp(north)");
        let message = text.parse::<Script>().unwrap_err().to_string();
        assert!(message.starts_with("line 2: expected '\"' to close"), "{message}");
    }
    assert!("action printes \"two\nlines\"".parse::<Script>().is_ok());
}

#[test]
fn nesting_is_limited_and_doubling_costs_nothing() {
    for text in ["(".repeat(9000), "!".repeat(9000), "1?".repeat(9000), "1+".repeat(9000)] {
        assert!(text.parse::<Script>().unwrap_err().to_string().contains("the limit is"));
    }
    for operator in ["+", "and"] {
        let mut text = "v0 = hcp(north) > 25\n".to_string();
        for last in 0..900 {
            text += &format!("v{} = v{last} {operator} v{last}\n", last + 1);
        }
        let script: Script = format!("{text} v900").parse().unwrap();
        let dealer = Dealer::with_conditions([None; 4], &script.conditions).unwrap();
        let deal = dealer.deal(&mut Seed::from(1).rng(1)).unwrap();
        assert!(deck_core::bridge::points(deal.hand(Seat::North)) > 25);
    }
    let mut wide = String::new();
    for variable in 0..20 {
        let terms = (0..600).map(|term| 600 * variable + term).join("+");
        wide += &format!("v{variable} = 0+{terms}\n");
    }
    let script: Script = format!("{wide} v0+v1+v2+v3+v4+v5+v6+v7+v8+v9").parse().unwrap();
    assert_eq!(
        Dealer::with_conditions([None; 4], &script.conditions).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn the_words_of_dealer_v2_may_name_variables() {
    let script: Script =
        r#"title "Weak twos" seed 7 ltc = 2 title = 3 seed = ltc seed"#.parse().unwrap();
    assert_eq!((script.title.as_deref(), script.seed), (Some("Weak twos"), Some(Seed::from(7))));
    assert_eq!("seed 0".parse::<Script>().unwrap().seed, None);
}

/// A function of the cards, inside as many levels as a script may have.
fn nest(open: &str, close: &str) -> String {
    format!("{}hcp(north){}", open.repeat(200), close.repeat(200))
}

#[test]
fn a_script_at_the_limits_fits_in_the_stack_that_windows_gives() {
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(|| {
        for text in [
            nest("(", ")"),
            nest("0 or 1 and 1 == 1 < 1 + 1 * (", ")").replacen(
                "0 or 1 and 1 == 1 < 1 + 1 * ",
                "",
                40,
            ),
            nest("imps(", ")") + " + 1",
            nest("1 ? 1 : ", ""),
            nest("!", ""),
            format!("hcp(north){}", " + rnd(2)".repeat(999)),
        ] {
            let script: Script = text.parse().unwrap_or_else(|why| panic!("{why}"));
            let dealer = Dealer::with_conditions([None; 4], &script.conditions).unwrap();
            dealer.deal(&mut Seed::from(1).rng(1)).unwrap();
        }
    });
    thread.unwrap().join().unwrap();
}

#[test]
fn no_mutation_of_a_script_causes_a_panic() {
    let script = br#"predeal west SQT84, HK73 altcount 3 1 -2 dealer south /* c */ produce 9
        a = shape(south, any 4333 - 4xxx) ? hcp(north, spades) % 3 : -cccc(east) / 2 // d
        a > 0 && !hascard(north, 2C) action print(east), frequency "f" (a, -1, 5, a, 0, 1), printes("x", a, \n)"#;
    let mut rng = Seed::from(1).rng(1);
    let mut read = 0;
    for _ in 0..3000 {
        let mut bytes = script.to_vec();
        for _ in 0..=rng.below(3) {
            let from = rng.below(bytes.len() as u64) as usize;
            let to = rng.below(bytes.len() as u64) as usize;
            bytes[to] = if rng.below(9) == 0 { rng.below(256) as u8 } else { bytes[from] };
        }
        if let Ok(script) = Script::from_bytes(&bytes) {
            Summary::new(&script).unwrap().record(&DEAL.parse().unwrap(), &mut String::new());
            read += 1;
        }
    }
    assert!((100..2900).contains(&read), "{read}");
}
