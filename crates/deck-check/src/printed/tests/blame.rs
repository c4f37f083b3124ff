//! Broken rules are named, and what is only unclear is never blamed.

use deck_core::doudizhu::strength;
use deck_core::{Card, CardSet, Seed};
use itertools::Itertools;

use super::printing::*;
use super::{RUNS, read_runs};
use crate::printed::{Problem, Table};

const LABELLED: &str = "Ann: $1 \nBo: $2 \nCy: $3 \nKitty: $4 ";

fn other_shape(flags: &str) -> Problem {
    Problem::OtherShape(flags.into())
}

#[test]
fn a_new_pack_breaks_no_rule_however_it_is_printed() {
    let jokerless = CardSet::STANDARD.iter().collect_vec();
    let form = format!("{}\nAnn: $a\nBo: $b\nCy: $c\nKitty: $4\nLandlord: $L", symbols(&jokerless));
    assert_read(54, &runs(54, &form, symbol, " "));
    let rows = hands(&jokerless).iter().map(|row| symbols(row)).join("\n");
    let form = format!("New:\n{rows}\nGroup 1: $1\nGroup 2: $2\nGroup 3: $3\nGroup 4: $4");
    assert_read(52, &runs(52, &form, symbol, " "));
}

#[test]
fn packs_that_never_change_are_no_results() {
    let by_suits = CardSet::STANDARD.iter().collect_vec();
    let backwards = by_suits.iter().copied().rev().collect_vec();
    let by_suits = symbols(&by_suits);
    let backwards = symbols(&backwards);
    for form in ["$N\n$P\n$N\n$B", "$N\n$P\n$S\n$B", "$N\n$S\n$B\n$P\n$S\n$N"] {
        let form = form.replace("$S", &by_suits).replace("$B", &backwards);
        assert_read(52, &runs(52, &form, symbol, " "));
    }
    let two_shuffles = each_run(|number| {
        let packs = [number, number + RUNS].map(|number| symbols(&shuffled(52, number)));
        format!("{by_suits}\n{}\n{}\n{by_suits}", packs[0], packs[1])
    });
    assert_eq!(deals(52, &two_shuffles), Err(Problem::Disagreement));
}

#[test]
fn a_number_in_a_jokers_name_is_no_label() {
    let name: Name = |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["Joker14", "Joker15"], "$s$r");
    assert_read(54, &runs(54, "A: $a\nB: $b\nC: $c\nKitty: $4", name, " "));
    assert_read(54, &runs(54, LABELLED, name, " "));
}

#[test]
fn a_name_may_have_several_words() {
    let towns = ["New York", "Rome", "Rio de Janeiro", "Hong Kong", "St. Louis", "Oslo"];
    for separator in [", ", "\n", " "] {
        let order = |number| shuffled(6, number).into_iter().map(|card| towns[card.index()]);
        let runs = each_run(|number| format!("Trip: {}", order(number).join(separator)));
        let read = read_runs(&learner(vec![Table::bridge().with(Some(6), None)]), &runs).unwrap();
        assert_eq!(read.len() as u64, RUNS);
        for (dealt, number) in read.iter().zip(1..) {
            let names = dealt.order.iter().map(|&name| &dealt.form.names[usize::from(name)].text);
            assert!(order(number).zip(names).all(|(town, name)| town.starts_with(name)));
        }
    }
}

#[test]
fn a_word_is_not_torn_to_make_more_cards() {
    let name: Name = |card| halves(card, "Spades Hearts Diamonds Clubs", RANKS, ["", ""], "$r$s");
    let runs = each_run(|number| {
        // One suit is hardly ever dealt, which leaves room for a false one.
        let mut pack = shuffled(39, number);
        pack[0] = CardSet::STANDARD.iter().nth(39 + number as usize % 13).unwrap();
        let hands = pack.chunks_exact(9).map(|hand| hand.iter().copied().map(name).join("\n"));
        hands.zip(1..).map(|(hand, seat)| format!("Players {seat} **\n{hand}")).join("\n")
    });
    let read = read_runs(&learner(vec![Table::bridge().with(None, Some(&[9; 4]))]), &runs).unwrap();
    assert!(read.len() as u64 == RUNS && read[0].form.names[0].card.is_some());
}

#[test]
fn whole_words_that_make_the_pack_are_its_names() {
    // `BJ` is a jack here, and no joker.
    let name: Name = |card| halves(card, "H B D C", RANKS, ["*SMALL", "*BIG"], "$s$r");
    assert_read(54, &runs(54, LABELLED, name, ", "));
    let name: Name =
        |card| halves(card, "A B C D", "1 2 3 4 5 6 7 8 9 + J Q K", ["XW", "DW"], "$s$r");
    assert_read(54, &runs(54, LABELLED, name, " "));

    let rank: Name = |card| halves(card, "", RANKS, ["", ""], "$r");
    let runs = each_run(|number| shuffled(13, number).into_iter().map(rank).join(", "));
    let read = read_runs(&learner(vec![Table::bridge().with(Some(13), None)]), &runs).unwrap();
    assert!(read.len() as u64 == RUNS && read.iter().all(|dealt| dealt.order.len() == 13));
}

#[test]
fn both_jokers_may_have_one_name_among_cards_in_brackets() {
    let name: Name = |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["'Joker'", "'Joker'"], "['$s', $r]");
    let runs = runs(54, "player 1 [$1]\nplayer 2 [$2]\nplayer 3 [$3]\n[$4]", name, ", ");
    assert_eq!(deals(54, &runs).unwrap().len() as u64, RUNS);
}

#[test]
fn the_emoji_may_be_both_jokers_but_the_small_joker_may_not() {
    let emoji: Name = |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["🃏", "🃏"], "$s$r");
    for form in [LABELLED, "$N\n$P"] {
        assert_eq!(deals(54, &runs(54, form, emoji, " ")).unwrap().len() as u64, RUNS);
    }
    let small: Name = |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["小王", "小王"], "$s$r");
    assert!(deals(54, &runs(54, LABELLED, small, " ")).unwrap_err().is_illegal());
}

#[test]
fn a_word_of_the_letters_for_ranks_and_suits_is_still_a_word() {
    const SKAT: &str = "Ass König Dame Bube Zehn Neun Acht Sieben";
    let names = "Pik Kreuz Herz Karo".split(' ').cartesian_product(SKAT.split(' ')).collect_vec();
    let runs = each_run(|number| {
        format!("{:?}", shuffled(32, number).iter().map(|card| names[card.index()]).collect_vec())
    });
    let read = read_runs(&learner(vec![Table::bridge().with(Some(32), None)]), &runs).unwrap();
    assert!(read.len() as u64 == RUNS && read.iter().all(|dealt| dealt.order.len() == 32));
}

#[test]
fn a_pack_may_have_one_joker() {
    let name: Name = |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["☆", ""], "$r$s");
    let runs = each_run(|number| shuffled(53, number).into_iter().map(name).join(", "));
    let read = read_runs(&learner(vec![Table::bridge().with(Some(53), None)]), &runs).unwrap();
    assert!(read.len() as u64 == RUNS && read.iter().all(|dealt| dealt.order.len() == 53));
}

#[test]
fn a_first_card_that_hardly_moves_is_no_label() {
    for swaps in [0, 1] {
        let runs = each_run(|number| {
            let mut pack = (0..54).collect_vec();
            pack.swap(
                shuffled(54, number)[0].index() * swaps,
                shuffled(54, number)[1].index() * swaps,
            );
            pack.iter().join(" ")
        });
        assert_eq!(deals(54, &runs).unwrap().len() as u64, RUNS);
    }
}

#[test]
fn a_key_to_the_suits_breaks_no_rule() {
    let short: Name = |card| halves(card, "黑 红 方 梅", RANKS, ["小王", "大王"], "$s$r");
    let form = "方 = 方块, 梅 = 梅花, 红 = 红桃, 黑 = 黑桃\nAnn: $1\nBo: $2\nCy: $3\nKitty: $4";
    assert_read(54, &runs(54, form, short, " "));
}

#[test]
fn a_key_to_the_ranks_is_no_holding() {
    let name: Name = |card| halves(card, "s h d c", "2 3 4 5 6 7 8 9 T J Q K A", ["", ""], "$r$s");
    let runs = each_run(|number| {
        let hand = shuffled(52, number).into_iter().take(5).map(name).join(", ");
        format!("[{hand}]\nSuits and ranks: cdhs23456789TJQKA")
    });
    let read = read_runs(&learner(vec![Table::bridge().with(None, Some(&[5]))]), &runs);
    assert_eq!(read.unwrap().len() as u64, RUNS);
}

#[test]
fn an_index_in_brackets_is_no_card() {
    let runs = each_run(|number| {
        let pack = shuffled(52, number).into_iter().enumerate();
        pack.map(|(at, card)| format!("cards[{at}] = {}", card.index() + 1)).join("\n")
    });
    assert_read(52, &runs);
}

#[test]
fn the_rest_of_the_pack_after_each_hand_breaks_no_rule() {
    let runs = each_run(|number| {
        let pack = shuffled(52, number);
        let mut text = String::new();
        for (seat, name) in ["North", "East", "South", "West"].into_iter().enumerate() {
            let (hand, left) = pack[13 * seat..].split_at(13);
            text += &format!("{name} {}\nLeft in deck: {}\n", symbols(hand), symbols(left));
        }
        text
    });
    assert_read(52, &runs);
}

#[test]
fn ranks_with_no_suits_are_read_unless_they_hide_too_much() {
    let name: Name = |card| halves(card, "   ", RANKS, ["小王", "大王"], "$r");
    assert_eq!(
        deals(52, &runs(52, "N: $a\nE: $b\nS: $c\nW: $d", name, " ")),
        Err(Problem::NoSuits)
    );
    assert!(deals(52, &runs(52, "$P", name, " ")).is_ok());
    let runs = runs(54, "Player 1: $a\nPlayer 2: $b\nPlayer 3: $c\nKitty: $4", name, " ");
    for (dealt, number) in deals(54, &runs).unwrap().iter().zip(1..) {
        let read = dealt.piles[..17].iter().map(|&card| &dealt.form.names[usize::from(card)].text);
        let hand = shuffled(54, number).into_iter().take(17).sorted_by_key(|&card| strength(card));
        let rank = |card: Card| card.rank().map_or(format!("{card:#}"), |rank| rank.to_string());
        assert!(read.cloned().eq(hand.map(rank)));
    }
}

#[test]
fn a_suit_that_is_dealt_twice_is_not_taken_for_no_suits() {
    let names: [Name; 4] = [
        |card| halves(card, "s h d d", "2 3 4 5 6 7 8 9 10 11 12 13 1", ["BJ", "RJ"], "$s$r"),
        |card| halves(card, "♠ ♥ ♦ ♦", RANKS, ["小王", "大王"], "$s$r"),
        |card| halves(card, "黑 红 方 方", RANKS, ["小王", "大王"], "$s$r"),
        |card| halves(card, "Spades Hearts Hearts Clubs", WORDS, ["Joker", "JOKER"], "$r of $s"),
    ];
    for (name, cards) in names.into_iter().cartesian_product([52, 54]) {
        let runs = runs(cards, "P1: $1\nP2: $2\nP3: $3\nP4: $4", name, "  ");
        let problem = deals(cards, &runs).map(|deals| deals.len());
        assert!(matches!(problem, Err(Problem::Repeated { .. })), "{problem:?}\n{}", runs[0]);
    }
}

#[test]
fn a_landlord_who_is_chosen_by_a_card_must_show_the_kitty() {
    let printed = |landlord: &dyn Fn(&[Vec<Card>], u64) -> usize| {
        let runs = each_run(|number| {
            let mut piles = hands(&shuffled(54, number));
            let seat = landlord(&piles, number) % 3;
            let kitty = piles.remove(3);
            piles[seat].extend(kitty);
            piles.iter().map(|hand| symbols(&sorted(hand))).join("\n")
        });
        deals(54, &runs)
    };
    let three = "H3".parse().unwrap();
    let by_card = printed(&|piles, _| piles.iter().position(|pile| pile.contains(&three)).unwrap());
    assert_eq!(by_card, Err(Problem::NoKitty));
    assert_eq!(printed(&|_, number| number as usize).unwrap().len() as u64, RUNS);
}

#[test]
fn a_broken_rule_is_named_whether_it_is_broken_once_or_always() {
    let good = runs(54, LABELLED, symbol, " ");
    type Fault = fn(&str) -> String;
    let faults: [(Fault, Problem); 3] = [
        (
            |run| run.replace("♠8", "♠9"),
            Problem::Repeated { card: "♠9".into(), times: 2, missing: vec!["♠8".into()] },
        ),
        (|run| run.replace("♠8 ", ""), Problem::Missing(vec!["♠8".into()])),
        (
            |run| run.replace(" \nBo: ", " ").replacen(' ', "\t", 18).replacen(' ', "\nBo: ", 1),
            Problem::Sizes { found: vec![18, 16, 17, 3], expected: vec![17, 17, 17, 3] },
        ),
    ];
    for (fault, problem) in faults {
        let mut once = good.clone();
        once[3] = fault(&good[3]);
        let always = good.iter().map(|run| fault(run)).collect_vec();
        for runs in [&once, &once[..5], &always, &always[..5]] {
            assert_eq!(deals(54, runs).unwrap_err(), problem, "{}", runs[3]);
        }
    }
    let doubled = runs(54, "P1 $1\nP2 $2\nP3 $3\nkitty $F $F $F", symbol, " ");
    assert!(deals(54, &doubled).unwrap_err().is_illegal());
}

#[test]
fn hands_must_come_from_the_pack_and_copies_must_hold_the_same_cards() {
    let same_hand = runs(52, "Pack: $P\nN: $1\nE: $1\nS: $1\nW: $1", symbol, " ");
    assert!(matches!(deals(52, &same_hand), Err(Problem::Repeated { times: 4, .. })));
    let hands = runs(52, "N: $1\nE: $2\nS: $3\nW: $4", symbol, " ");
    let with = |other: &dyn Fn(u64) -> String| {
        each_run(|number| other(number).replace('$', &hands[number as usize - 1]))
    };
    let other_pack = with(&|number| format!("Pack: {}\n$", symbols(&shuffled(52, number + RUNS))));
    assert_eq!(deals(52, &other_pack), Err(Problem::Disagreement));
    let short_copy =
        with(&|number| format!("$\nN, sorted: {}", symbols(&sorted(&shuffled(52, number)[..12]))));
    assert_eq!(deals(52, &short_copy), Err(Problem::Disagreement));
}

#[test]
fn what_is_not_understood_is_not_called_illegal() {
    let good = runs(54, LABELLED, symbol, " ");
    for (suit, problem) in [("?", Problem::LostSuits), ("\u{fffd}\u{fffd}", Problem::NotUtf8)] {
        let runs = good.iter().map(|run| run.replace(['♠', '♥', '♦', '♣'], suit)).collect_vec();
        assert_eq!(deals(54, &runs), Err(problem));
    }
    assert_eq!(deals(54, &["Hello".into()]), Err(Problem::NoResult));
    let steps = each_run(|number| {
        let mut pack = shuffled(52, number);
        let mut step = |top: usize| {
            pack.swap(top, top / 2);
            format!("Step {top}: {}", symbols(&pack))
        };
        (44..52).map(&mut step).join("\n")
    });
    assert_eq!(deals(52, &steps), Err(Problem::Disagreement));
}

#[test]
fn a_fourteenth_rank_is_a_second_ace_but_a_one_among_thirteen_is_a_ten() {
    let printed = |ranks: &str| {
        let names = "S C D H".split(' ').cartesian_product(ranks.split(' '));
        let names = names.map(|(suit, rank)| format!("{rank}{suit}")).collect_vec();
        each_run(|number| {
            let mut text = String::new();
            for (hand, seat) in hands(&shuffled(52, number)).iter().zip(1..) {
                let cards = hand.iter().map(|card| &names[card.index()]).join(" ");
                text += &format!("Player {seat}: {cards}\n");
            }
            text
        })
    };
    let problem = deals(52, &printed("A 1 2 3 4 5 6 7 8 9 10 J Q K")).unwrap_err();
    assert!(matches!(problem, Problem::Repeated { times: 2, .. }), "{problem:?}");
    assert_eq!(deals(52, &printed("A 2 3 4 5 6 7 8 9 1 J Q K")).unwrap().len() as u64, RUNS);
}

#[test]
fn uneven_lines_are_wrong_hands_only_if_something_says_that_they_are_hands() {
    let printed = |line: &dyn Fn(&[Card]) -> String| {
        let runs = each_run(|number| {
            let pack = shuffled(52, number);
            [&pack[..14], &pack[14..27], &pack[27..40], &pack[40..]].map(line).join("\n")
        });
        read_runs(&learner(vec![Table::bridge()]), &runs)
    };
    assert_eq!(printed(&symbols), Err(other_shape("--hands 14,13,13,12")));
    let sizes = Err(Problem::Sizes { found: vec![14, 13, 13, 12], expected: vec![13; 4] });
    assert_eq!(printed(&|cards| format!("Hand: {}", symbols(cards))), sizes);
    assert_eq!(printed(&|cards| format!("[{}]", symbols(cards))), sizes);
    assert_eq!(printed(&|cards| symbols(&sorted(cards))), sizes);
}

#[test]
fn unknown_words_that_never_move_may_be_labels() {
    let run = "Hand 1 is 1♠ 2♠ 3♠\nHand 2 is 1♥ 2♥ 3♥\nHand 3 is 1♦ 2♦ 3♦";
    let three_threes = learner(vec![Table::bridge().with(Some(12), Some(&[3; 3]))]);
    let problem = read_runs(&three_threes, &each_run(|_| run.into())).unwrap_err();
    assert!(!problem.is_illegal(), "{problem:?}");
}

#[test]
fn another_shape_is_told_the_flags_to_give() {
    let dealt = |cards: usize, players: usize, size: usize| {
        each_run(|number| {
            let pack = shuffled(cards, number);
            let hands = pack.chunks(size).take(players).zip(1..);
            hands.map(|(hand, seat)| format!("Player {seat}: {}", symbols(hand))).join("\n")
        })
    };
    for (runs, flags) in [
        (dealt(52, 2, 5), "--hands 2x5"),
        (dealt(52, 4, 9), "--hands 4x9"),
        (dealt(52, 2, 26), "--hands 2x26"),
        (dealt(52, 1, 13), "--hands 1x13"),
        (dealt(32, 1, 32), "--pack 32"),
        (dealt(36, 4, 9), "--pack 36 --hands 4x9"),
        (dealt(54, 4, 12), "--pack 54 --hands 4x12"),
    ] {
        assert_eq!(deals(52, &runs), Err(other_shape(flags)));
    }
    let four_nines = learner(vec![Table::bridge().with(None, Some(&[9; 4]))]);
    assert_eq!(read_runs(&four_nines, &dealt(36, 4, 9)), Err(other_shape("--pack 36")));
    assert_eq!(read_runs(&four_nines, &dealt(51, 4, 9)), Err(Problem::Missing(vec!["♣A".into()])));
}

#[test]
fn damaged_text_gives_whole_deals_or_a_problem() {
    let deal = hands(&shuffled(54, 1)).iter().map(|pile| symbols(pile)).join("\n");
    let ships = "0 2 0 0 1 0\nXXX..\n....X\n....X\nA1-A3 B5-C5\n".repeat(4);
    let signs = "[] \n:|/0123456789♠X.A王(-".chars().collect_vec();
    let mut read = 0;
    for number in 0..150 {
        let rng = &mut Seed::from(2).rng(number);
        let mut below = |bound: usize| rng.below(bound as u64) as usize;
        let mut letters = format!("{deal}\n{ships}").chars().collect_vec();
        for _ in 0..=below(3) {
            let start = below(letters.len());
            let end = letters.len().min(start + below(60));
            let new = (0..below(7)).map(|_| signs[below(signs.len())]).collect_vec();
            letters.splice(start..end, new);
        }
        let runs = [String::from_iter(letters)];
        for dealt in read_runs(&learner(Table::doudizhu()), &runs).unwrap_or_default() {
            assert_eq!(dealt.piles.iter().unique().count(), 54);
            read += 1;
        }
        // Whatever these find, they must not panic.
        let _ = read_runs(&learner(vec![Table::bridge()]), &runs);
        let _ = read_runs(&super::ships::learn_rows, &runs);
        let _ = read_runs(&super::ships::learn_grids, &runs);
    }
    assert!(read > 10);
}

#[test]
fn lines_that_are_always_as_long_as_hands_are_no_wrapped_pack() {
    let runs = runs(52, "$1\n$2\n$3 $4", symbol, " ");
    assert!(read_runs(&learner(vec![Table::bridge()]), &runs).is_err());
}

#[test]
fn two_jokers_are_not_one_for_having_the_same_average_place() {
    let name: Name = |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["月亮", "太阳"], "$s$r");
    let runs = each_run(|number| {
        // Each pack comes again with its jokers changed over.
        let mut pack = shuffled(54, number.div_ceil(2));
        if number % 2 == 0 {
            let jokers = pack.iter().positions(|card| card.suit().is_none()).collect_vec();
            pack.swap(jokers[0], jokers[1]);
        }
        pack.into_iter().map(name).join(" ")
    });
    assert_eq!(deals(54, &runs).map(|read| read.len() as u64), Ok(RUNS));
}

#[test]
fn a_few_deals_are_illegal_only_if_their_names_are_known() {
    let doubled = |name: Name, count: usize| {
        let runs = runs(54, "Ann: $1\nBo: $2\nCy: $2\nKitty: $4", name, " ");
        deals(54, &runs[..count]).unwrap_err()
    };
    let with_own_jokers: Name = |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["月亮", "太阳"], "$s$r");
    assert!(doubled(symbol, 5).is_illegal());
    assert_eq!(doubled(with_own_jokers, 5), Problem::SmallSample);
    assert!(doubled(with_own_jokers, 100).is_illegal());
}
