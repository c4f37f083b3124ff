use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::bridge::{Deal, Dealer, Evaluator, Seat};
use crate::testing::seeded;
use crate::{Rank, Seed, Suit};

fn read(text: &str) -> Description {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn terms_mean_what_the_manual_says() {
    // 15 points, 5=4=3=1.
    let hand = read("AKT73.QJ54.K82.Q").named();
    let fitting = "15 hcp; 15-17; 15+; 15 any 5431; 5 spades; 0-1 club; 5-4-3-1; 1-3-4-5; any 54xx; \
        5=4=3=1; shape 54xx; shape xx31; 5=x=x=1; has SA hq; has 10♠; 2 of AKQ in spades; \
        3+ of A K Q J 10 in spades; AK...Q; AKTxx.QJxx.K8x.Q; AK10xx.QJ5x.Kxx.Q; not balanced; \
        not has SA SQ; 6 spades and 6 hearts or 15 hcp; not 6 spades 4 hearts; \
        (6 spades, 6 hearts) or 1 club; AK... 4 hearts; AK . Q . . Q; ...Q 15; \
        14 or 15 hcp; 5-15 5 spades; 8+ 4 hearts; 15-17 or 6 spades";
    let failing = "16+ hcp; 4 spades; balanced; semibalanced; 4=5=3=1; shape 45xx; any 55xx; \
        has SQ; 1 of AKQ in spades; AK.-..Q; AKxxx.QJxx.Kxx.Q; AKT3x.QJxx.Kxx.Q; \
        6 spades, 6 hearts or 15 hcp; not 5 spades or 5 hearts; not (6 spades or 4 hearts); has SA SA";
    for (texts, fits) in [(fitting, true), (failing, false)] {
        for text in texts.split(';') {
            assert_eq!(read(text).fits(hand), fits, "{text}");
        }
    }
}

#[test]
fn case_spacing_and_pasted_dashes_make_no_difference() {
    for (plain, other) in [
        ("15-17 hcp, balanced", "15 – 17HCP  Balanced"),
        ("5+ spades, 4 hearts", "5 +Spade，and 4hearts"),
        ("semibalanced", "Semi-balanced"),
        ("any 5431", "5 – 4 – 3 – 1"),
        ("shape xx54", "SHAPExx54"),
        ("10=1=1=1", "10 = 1 = 1 = 1"),
        ("AKQ2.K98.T4.J765", "akq2. k98. 104. j765"),
    ] {
        assert_eq!(read(plain).requirements(), read(other).requirements(), "{other}");
    }
}

/// A hand of any strength and shape, where the wild ones come far more often than by chance.
fn assorted_hand(number: u64) -> CardSet {
    let rng = &mut Seed::from(5).rng(number);
    let favoured =
        CardSet::of_suit(*rng.one_of(&Suit::ALL)) | CardSet::of_rank(*rng.one_of(&Rank::ALL));
    let mut pile = CardSet::STANDARD.iter().collect_vec();
    for _ in 0..number % 3 {
        pile.extend(favoured);
    }
    rng.shuffle(&mut pile);
    pile.into_iter().unique().take(13).collect()
}

/// Whether each of the hands fits a description.
fn verdicts(text: &str, hands: &[CardSet]) -> Vec<bool> {
    let description = read(text);
    hands.iter().map(|&hand| description.fits(hand)).collect()
}

/// Phrases that players use, parted by semicolons, and what they mean in plain terms.
const PHRASES: &[(&str, &str)] = &[
    (
        "15-17 bal; 15 to 17 points balanced hand; between 15 and 17 hcp & bal; hcp 15-17 with bal",
        "15-17 balanced",
    ),
    (
        "<8 hcp; hcp <= 7; at most 7 points; under 8; 7 or fewer pts; up to 7 high-card points",
        "0-7",
    ),
    ("hcp >= 12; >11; 12 or more hcp; 12 hcp or more; points: 12+; no fewer than 12", "12+"),
    (
        "at least 5 spades; 5+♠; 5+S; spades ≥ 5; five or more spades; 5+ cards in spades; a 5+-card spade suit",
        "5+ spades",
    ),
    ("5S; 5♠\u{fe0f}; exactly 5 spades; five-card spade suit; spades = 5", "5 spades"),
    ("5S4H; 5♠ 4♥", "5 spades 4 hearts"),
    ("5S 3H", "5 spades 3 hearts"),
    ("4 or 5 spades; 4-5 card spade suit", "4-5 spades"),
    ("0-1 or 3 or 5+ spades", "not 2 spades, not 4 spades"),
    ("6-card suit; a six card suit", "any 6xxx"),
    ("5+ major; 5+ in a major; 5+ card major; 5+ cards in either major", "5+ spades or 5+ hearts"),
    ("4+ in both minors; 4+-4+ minors", "4+ diamonds, 4+ clubs"),
    (
        "12-14, no 5-card major; 12-14 without a 5-card major; 12-14 no 5+ card major",
        "12-14, 0-4 spades, 0-4 hearts",
    ),
    ("no 5-card major or 6-card minor", "0-4 spades 0-4 hearts 0-5 diamonds 0-5 clubs"),
    ("5-5 majors; 55 majors; 5/5 in the majors", "shape 55xx"),
    ("5-4 in the minors; 4-5 minors; xx(54)", "shape xx54 or shape xx45"),
    ("5(332); 5 (332); 5=(3-3-2); shape 5(332)", "5 spades, any 5332"),
    ("(54)xx; 5-4 majors", "shape 54xx or shape 45xx"),
    ("(43)(42)", "any 4432, 4 spades or 4 hearts, 3 spades or 3 hearts"),
    ("(5431); (5-4-3-1)", "any 5431"),
    ("(10-12)", "10-12"),
    ("singleton club; a singleton in clubs; club singleton; stiff ♣", "1 club"),
    ("void in spades; spade void; no spades", "0 spades"),
    ("singleton or void in hearts; heart singleton or void", "0-1 hearts"),
    ("12+ heart doubleton; 12+ doubleton heart", "12+, 2 hearts"),
    (
        "no singleton, no void; no singleton or void; no voids nor singletons",
        "not any 1xxx, not any 0xxx",
    ),
    ("2 doubletons", "any 22xx, not any 222x"),
    ("unbalanced; unbal", "not balanced"),
    (
        "spades > hearts, 4 hearts; more spades than hearts 4 hearts; hearts shorter than spades, 4♥",
        "5+ spades 4 hearts",
    ),
    ("7+ hcp in spades; hcp in spades > 6", "has SA SK or has SA SQ SJ"),
    ("no aces; 0 aces; aces < 1", "not has SA, not has HA, not has DA, not has CA"),
    ("an ace in hearts; 2+ controls in hearts", "has HA"),
    ("0 losers in clubs, 3+ clubs", "has CA CK CQ"),
    ("2+ of top 3 in spades; 2 or 3 of the top three honours in ♠", "2+ of AKQ in spades"),
    (
        "stopper in hearts; a heart stopper; hearts stopped",
        "has HA or has HK and 2+ hearts or has HQ and 3+ hearts or has HJ and 4+ hearts",
    ),
    ("has SAK; has ♠AK; has SASK; has 黑桃A 黑桃K; has 黑桃AK; has 🂡 KS", "has SA SK"),
    ("has SA 5hearts; has SA 5 红桃", "has SA, 5 hearts"),
    ("6 spades or 12+", "6 spades or 12+ hcp"),
];

#[test]
fn players_phrases_mean_what_the_plain_terms_do() {
    let hands = (0..3000).map(assorted_hand).collect_vec();
    for (phrases, plain) in PHRASES {
        let expected = verdicts(plain, &hands);
        assert!(!expected.iter().all_equal(), "{plain} tells no hands apart");
        for phrase in phrases.split(';') {
            assert!(verdicts(phrase, &hands) == expected, "{phrase}");
        }
    }
}

#[test]
fn an_upper_bound_alone_on_a_group_of_suits_is_refused_with_both_spellings() {
    for (texts, for_every_suit) in [
        (
            "0-3 major; <4 major; 3 or fewer in a major; at most 3 cards in either major",
            "0-3 spades and 0-3 hearts",
        ),
        ("12+, not (<5 minor); 4-card minor or less", "0-4 diamonds and 0-4 clubs"),
        ("0 major; 0 or 1 major", "0 spades and 0 hearts"),
        ("<6 card suit", "0-5 spades and 0-5 hearts and 0-5 diamonds and 0-5 clubs"),
    ] {
        let for_one_suit = for_every_suit.replace("and", "or");
        for text in texts.split(';') {
            let message = text.parse::<Description>().unwrap_err().to_string();
            assert!(message.contains(&format!("'{for_every_suit}' for every one")), "{message}");
            assert!(message.contains(&format!("'{for_one_suit}' for at least one")), "{message}");
        }
        assert_ne!(read(for_every_suit), read(&for_one_suit));
    }
    for text in ["0-3 in both majors", "1-3 major", "void in a major", "no 5-card major"] {
        assert!(text.parse::<Description>().is_ok(), "{text}");
    }
}

#[test]
fn a_pasted_hand_is_its_diagram() {
    for (pasted, diagram) in [
        (
            "AKQ2 K98 T4 J765; ♠AKQ2 ♥K98 ♦104 ♣J765; SAKQ2HK98DT4CJ765; 黑桃AKQ2 红桃K98 方块104 梅花J765",
            "AKQ2.K98.T4.J765",
        ),
        ("S: AKQ2, H: K98, D: T4, C: J765; ♣ J 7 6 5 ♦ 10 4 ♥ K 9 8 ♠ A K Q 2", "AKQ2.K98.T4.J765"),
        ("- KQJT62 T9876 84; ♠— ♥KQJT62 ♦T9876 ♣84; SHKQJT62DT9876C84", "-.KQJT62.T9876.84"),
        ("9876 543 432 432", "9876.543.432.432"),
        ("QTxx J8x 9x Q9xx", "QTxx.J8x.9x.Q9xx"),
    ] {
        for text in pasted.split(';') {
            assert_eq!(read(text).requirements(), read(diagram).requirements(), "{text}");
            assert!(read(text).notes().is_empty(), "{text}");
        }
    }
}

#[test]
fn a_doubtful_reading_gets_a_note() {
    for (text, note) in [
        ("AKQ2 K98 T4 J76", Some("has 12 cards")),
        ("AKQ2.K98.T4.J76", Some("has 12 cards")),
        ("12+ 5+ spades or 5+ hearts", Some("'(12+ 5+ spades) or (5+ hearts)'")),
        ("12+, 5+ spades or 5+ hearts", None),
        ("(12+ 5+ spades) or 5+ hearts", None),
        ("12+ 5+ spades or 15+ 5+ hearts", None),
    ] {
        let notes = read(text).notes().concat();
        assert!(note.map_or(notes.is_empty(), |note| notes.contains(note)), "{text}: {notes}");
    }
}

#[test]
fn a_mistake_has_a_caret_under_it() {
    // The caret belongs where the bar is.
    for (marked, expected) in [
        ("|", "a term"),
        ("15-17, |balnced", "a term"),
        ("5+ |spdes", "a suit"),
        ("|5431", "'any 5431' for any order, or '5=4=3=1'"),
        ("any |5432", "add up to 13, not 14"),
        ("|5=4=3", "four suit lengths"),
        ("|17-15", "low to high"),
        ("8-9 |or 6 spades", "'4 spades or 5 spades'"),
        ("5 spades or 6|", "'4 spades or 5 spades'"),
        ("6 spades or 7|, 5-10 hcp", "'4 spades or 5 spades'"),
        ("0-1 clubs or 5+|", "'4 spades or 5 spades'"),
        ("2 aces or 3|", "'hcp' or a suit"),
        ("balanced or 55|", "'any 55xx'"),
        ("|5(333)", "add up to 13, not 14"),
        ("5+ |majors", "a suit"),
        ("|<0 hcp", "less than 0"),
        ("|1NT", "Recipes"),
        ("|weak two", "Recipes"),
        ("12+, |2H", "Recipes"),
        ("5+ |4+ hearts", "'hcp' or a suit"),
        ("|1517", "a range such as 15-17"),
        ("balanced|.", "a term"),
        ("has SA or |HK", "'has' before a card"),
        ("4 spades or |hearts", "a length before a suit"),
        ("5-5|", "'any 55xx'"),
        ("has |S1", "a card"),
        ("2+ of AKQ |spades", "'in'"),
        ("AK|Z.Q.J.T", "a rank"),
        ("AK.Q.J|", "three dots"),
        ("|AKxx.Q..", "13 cards"),
        ("(balanced|", "')'"),
        ("balanced|)", "none is open"),
        ("balanced or|", "a term"),
    ] {
        let text = marked.replace('|', "");
        let message = text.parse::<Description>().unwrap_err().to_string();
        let caret = format!("\n  {text}\n  {}^", " ".repeat(marked.find('|').unwrap()));
        assert!(message.contains(expected) && message.ends_with(&caret), "{message}");
    }
}

#[test]
fn length_and_nesting_are_limited() {
    for text in ["(".repeat(900), "not ".repeat(200), "balanced ".repeat(200)] {
        assert!(text.parse::<Description>().unwrap_err().to_string().starts_with("the limit is"));
    }
}

#[test]
fn whatever_is_read_means_the_same_printed_and_as_an_expression() {
    let texts = "((not |no |\\()?([0-9](-[0-9]|\\+| or 4)? ?(hcp|spades|losers|major|of AK in clubs)?|void|♠>♥|5\\(33x\\)|balanced|any 54xx|has SA|[AKx2]{0,2}\\.\\.Q\\.)\\)?( |,| or | and )?){1,3}|\\PC{0,12}";
    let mut runner = TestRunner::new(seeded());
    let mut understood = 0;
    for _ in 0..2000 {
        let text = texts.new_tree(&mut runner).unwrap().current();
        let Ok(description) = text.parse::<Description>() else { continue };
        if description.repeated.is_some() {
            continue;
        }
        let reread = read(&description.to_string());
        let evaluator = Evaluator::new(&[description.of(Seat::East).unwrap()]).unwrap();
        for number in 1..100 {
            let deal = Dealer::default().deal(&mut Seed::from(1).rng(number)).unwrap();
            let fits = description.fits(deal.hand(Seat::East));
            assert_eq!(reread.fits(deal.hand(Seat::East)), fits, "{text}");
            assert_eq!(evaluator.values(&deal)[0] != 0, fits, "{text}");
        }
        understood += 1;
    }
    assert!((50..1900).contains(&understood), "{understood}");
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn a_printed_hand_describes_itself(number: u64) {
        let deal: Deal = Dealer::default().deal(&mut Seed::from(1).rng(number)).unwrap();
        for (text, seat) in deal.to_string().split(' ').zip(Seat::ALL) {
            prop_assert_eq!(read(text).named(), deal.hand(seat));
        }
    }
}
