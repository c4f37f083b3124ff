//! Spellings and layouts that are read.

use deck_core::Card;
use deck_core::doudizhu::ORDER;
use itertools::Itertools;

use super::printing::*;
use super::{RUNS, read, read_runs};
use crate::printed::Table;

const SUITS: &str = "Spades Hearts Diamonds Clubs";

#[test]
fn cards_are_read_in_any_spelling() {
    const OBJECT: &str = "{ suit: '$s', rank: '$r' }";
    const ODD_OBJECTS: [&str; 2] = ["{ suit: 'x', rank: 'w' }", "{ suit: 'x', rank: 'W' }"];
    let names: [(Name, &str, bool); 16] = [
        (symbol, "", true),
        (|card| format!("{card:#}"), ", ", true),
        (|card| format!("'{card}'").to_lowercase(), "、", true),
        (|card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["★小王", "★大王"], "$s$r"), " ", true),
        (|card| halves(card, "S H D C", RANKS, ["joker", "JOKER"], "$r$s"), " ", true),
        (
            |card| halves(card, "黑桃 红桃 方片 梅花", RANKS, ["月亮🌙", "太阳🌞"], "$s $r"),
            "\t",
            true,
        ),
        (|card| halves(card, "\x06 \x03 \x04 \x05", RANKS, ["w", "W"], "$s$r"), " ", true),
        (|card| halves(card, SUITS, WORDS, ["Joker A", "Joker B"], "$r of $s"), "\n", true),
        (|card| halves(card, "♠ ♥ ♦ ♣", RANKS, ODD_OBJECTS, OBJECT), ", ", true),
        (
            |card| {
                halves(card, "pique cœur carreau trèfle", FRENCH, ["fou", "bouffon"], "$r de $s")
            },
            ", ",
            false,
        ),
        (
            |card| {
                halves(card, "picche cuori quadri fiori", ITALIAN, ["matta", "jolly"], "$r di $s")
            },
            "\n",
            false,
        ),
        (|card| halves(card, "黑 红 方 梅", RANKS, ["小王", "大王"], "$s$r"), " ", false),
        (|card| halves(card, "♠ ♥ ♦ ♣", NUMBERS, ["w", "W"], "$s$r"), " ", false),
        (|card| card.index().to_string(), ", ", false),
        (|card| (card.index() + 1).to_string(), "\n", false),
        (|card| (101 + card.index() + card.index() / 13 * 87).to_string(), " ", false),
    ];
    let form = "Deal $#\nPlayer 1 (17 cards): $a\nPlayer 2 (17 cards): $b\nPlayer 3 (17 cards): $c\nKitty: $4";
    for (name, separator, is_known) in names {
        let runs = runs(54, form, name, separator);
        assert_eq!(assert_read(54, &runs).form.names[0].card.is_some(), is_known, "{}", runs[0]);
    }
}

#[test]
fn a_joker_may_always_open_its_line() {
    let name: Name = |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["Black Joke", "Red Joke"], "$s$r");
    let runs = each_run(|number| {
        let piles = hands(&shuffled(54, number));
        lines(4, |at| {
            format!("Pile {at}:\n{}", sorted(&piles[at]).into_iter().rev().map(name).join(" "))
        })
    });
    assert_read(54, &runs);
}

#[test]
fn both_halves_of_a_name_may_be_numbers() {
    let name: Name = |card| halves(card, "0 1 2 3", NUMBERS, ["", ""], "($s, $r)");
    assert_read(52, &runs(52, "Hand 1: $1\nHand 2: $2\nHand 3: $3\nHand 4: $4", name, ", "));
    let object: Name = |card| halves(card, "1 2 3 4", RANKS, ["", ""], "{ card: '$r', suit: $s }");
    assert_read(52, &runs(52, "$P", object, ", "));
}

#[test]
fn a_name_may_have_a_space_within_it_and_none_before_the_next() {
    let name: Name = |card| halves(card, "黑桃 紅心 方塊 梅花", RANKS, ["", ""], "$s $r");
    let runs = runs(52, "玩家1:\n$1\n玩家2:\n$2\n玩家3:\n$3\n玩家4:\n$4", name, "");
    assert!(assert_read(52, &runs).form.names[0].card.is_some());
}

#[test]
fn a_suits_letter_may_name_a_rank_or_a_player() {
    let with_dame: Name = |card| symbol(card).replace('Q', "D");
    assert_read(52, &runs(52, "$P", with_dame, " "));
    let form = "选手A的牌:$1\n选手B的牌:$2\n选手C的牌:$3\n底牌:$4";
    let runs = runs(54, &format!("{form}\n{form}"), symbol, " ");
    assert!(assert_read(54, &runs).form.names[0].card.is_some());
}

#[test]
fn a_short_pack_needs_no_low_ranks() {
    let euchre = |number: u64| {
        let pack = shuffled(52, number).into_iter();
        pack.filter(|card| card.rank() >= Some(deck_core::Rank::Nine)).collect_vec()
    };
    let name: Name = |card| halves(card, "S H D C", RANKS, ["", ""], "('$s', '$r')");
    let runs = each_run(|number| euchre(number).into_iter().map(name).join(", "));
    let deals = read(&learner(vec![Table::bridge().with(Some(24), None)]), &runs).unwrap();
    for (dealt, number) in deals.iter().zip(1..) {
        let cards = dealt.order.iter().map(|&name| dealt.form.names[usize::from(name)].card);
        assert!(cards.eq(euchre(number).into_iter().map(Some)));
    }
}

#[test]
fn deals_are_read_in_any_layout_and_sorted_cards_have_no_order() {
    for (form, in_order) in [
        (
            "Deal $# of 999, 2026-12-25\nPlayer 1: [$a]\nPlayer 2: [$b]\nPlayer 3: [$c]\nKitty: [$4]\nFace up: $F",
            0,
        ),
        ("玩家1的17张牌：\n$1\n玩家2的17张牌：\n$2\n玩家3的17张牌：\n$3\n底牌：$4", 51),
        ("小王的牌：$1\n小李的牌：$2\n小张的牌：$3\n底牌：$4", 51),
        ("Player 2 $b\nPlayer 1 $a\nPlayer 3 $c\nKitty $4", 0),
        ("$4\n$a\n$b\n$c", 0),
        ("$1\n$2\n$3\n$d", 51),
        ("$a / $b / $c / $4", 0),
        ("$a $b $c $4", 0),
        ("{'players': [[$L], [$b], [$c]], 'kitty': [$4]}", 0),
        ("Left over: $4\nAnn: $L\nBo: $b\nCy: $c", 0),
        ("$a\n$b\n$c\n$4\nThe landlord now has: $L", 0),
        ("Ann: $a\nBo: $b\nCy: $c\nKitty: $4\nAfter bidding\nAnn: $L\nBo: $b\nCy: $c", 0),
        ("Ann: $a\nBo: $b\nCy: $c", 0),
        ("Player 2: $b\nKitty: $4\nPlayer 1: $L\nPlayer 3: $c", 0),
        ("Ann: $1\nsorted: $a\nBo: $2\nsorted: $b\nCy: $3\nsorted: $c\nKitty: $4", 51),
        ("Ann: $1\nBo: $2\nCy: $3\nKitty: $4\nSorted\nAnn: $a\nBo: $b\nCy: $c\nKitty: $d", 51),
        ("Ann: $a\nBo: $b\nCy: $c\nKitty: $4\nAnn: $a\nBo: $b\nCy: $c\nKitty: $4", 0),
        ("$P", 54),
        ("$N\n$P", 54),
        ("New: $N\nMixed: $P\nIn order again: $N", 54),
        ("Before: $N\nAfter: $P\n$a\n$b\n$c\n$4", 54),
    ] {
        let number: Name =
            |card| ORDER.iter().position(|&other| other == card).unwrap().to_string();
        for name in [symbol, number] {
            let runs = runs(54, form, name, " ");
            assert_eq!(assert_read(54, &runs).order.len(), in_order, "{}", runs[0]);
        }
    }
}

/// The ranks that a hand has in a suit, highest first.
fn holding(hand: &[Card], suit: usize, gap: &str) -> String {
    let cards = hand.iter().filter(|card| card.index() / 13 == suit).sorted().rev();
    cards.map(|card| card.rank().unwrap().to_string()).join(gap)
}

fn marked(hand: &[Card], suit: usize) -> String {
    format!("{} {}", ["♠", "♥", "♦", "♣"][suit], holding(hand, suit, ""))
}

fn named(hand: &[Card], suit: usize) -> String {
    let length = hand.iter().filter(|card| card.index() / 13 == suit).count();
    format!("  {} ({length}): {}", SUITS.split(' ').nth(suit).unwrap(), holding(hand, suit, " "))
}

fn suits(hand: &[Card], gap: &str) -> String {
    (0..4).map(|suit| holding(hand, suit, "")).join(gap)
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).join("\n")
}

fn card(hand: &[Card], place: usize) -> String {
    symbol(sorted(hand)[place])
}

fn compass(hands: &[Vec<Card>]) -> String {
    let alone = |seat: usize| lines(4, |suit| format!("{:15}{}", "", marked(&hands[seat], suit)));
    let sides =
        lines(4, |suit| format!("{:30}{}", marked(&hands[3], suit), marked(&hands[1], suit)));
    format!("{}\n{sides}\n{}", alone(0), alone(2))
}

type Print = fn(&[Vec<Card>]) -> String;

fn bridge_layouts() -> [Print; 12] {
    const SEATS: [&str; 4] = ["N", "E", "S", "W"];
    [
        |hands| {
            lines(4, |seat| {
                format!("{}\n{}", SEATS[seat], lines(4, |suit| named(&hands[seat], suit)))
            })
        },
        |hands| {
            let points = |seat: usize| hands[seat][0].index() / 2;
            lines(4, |seat| {
                format!("{} {} HCP {}", SEATS[seat], suits(&hands[seat], "."), points(seat))
            })
        },
        |hands| {
            let hand = |seat: usize| sorted(&hands[seat]).iter().join(" ");
            lines(4, |seat| {
                format!("Hand {seat} has 2 aces: {}\nHighest: {}", hand(seat), hands[seat][0])
            })
        },
        compass,
        |hands| {
            let hand = |seat: usize| lines(4, |suit| named(&hands[seat], suit));
            let seats = [("South", 2), ("West", 3), ("North", 0), ("East", 1)];
            seats
                .map(|(name, seat)| {
                    format!("{name} ({} HCP)\n{}", hands[seat][0].index() / 2, hand(seat))
                })
                .join("\n")
        },
        |hands| lines(4, |seat| (0..4).map(|suit| marked(&hands[seat], suit)).join("  ")),
        |hands| {
            lines(4, |suit| hands.iter().map(|hand| format!("{:18}", marked(hand, suit))).join(""))
        },
        |hands| {
            let players = |suit| {
                lines(4, |seat| format!("Player{}: {}", seat + 1, holding(&hands[seat], suit, " ")))
            };
            lines(4, |suit| {
                format!("{}\n{}", ["黑桃", "红桃", "方块", "梅花"][suit], players(suit))
            })
        },
        |hands| {
            let rows = lines(4, |seat| format!("{}\t{}", SEATS[seat], suits(&hands[seat], "\t")));
            format!("\t{}\n{rows}", SUITS.replace(' ', "\t"))
        },
        |hands| {
            format!(
                "北\t东\t南\t西\n{}",
                lines(13, |place| hands.iter().map(|hand| card(hand, place)).join("\t"))
            )
        },
        |hands| {
            lines(52, |turn| {
                format!("Player {} gets {}", turn % 4 + 1, card(&hands[turn % 4], turn / 4))
            })
        },
        |hands| {
            let hand = |seat: usize| {
                lines(13, |place| format!("{}. {}", place + 1, card(&hands[seat], place)))
            };
            lines(4, |seat| format!("Hand {}\n{}", seat + 1, hand(seat)))
        },
    ]
}

#[test]
fn bridge_hands_are_read_in_columns_by_suit_and_round_a_compass() {
    for layout in bridge_layouts() {
        let runs = each_run(|number| layout(&hands(&shuffled(52, number))));
        assert_eq!(assert_read(52, &runs).order, [0u8; 0], "{}", runs[0]);
    }
}

/// A pack that gives one seat at least so many cards of one suit.
fn with_long_suit(mut pack: Vec<Card>, seat: usize, suit: usize, length: usize) -> Vec<Card> {
    for rank in 0..length {
        let from = pack.iter().position(|card| card.index() == 13 * suit + rank).unwrap();
        pack.swap(from, 13 * seat + rank);
    }
    pack
}

#[test]
fn a_freak_deal_is_read_like_any_other() {
    for layout in bridge_layouts() {
        for (freak, seat, suit, length) in [
            (1, 0, 0, 13),
            (1, 3, 1, 12),
            (2, 2, 2, 13),
            (50, 1, 3, 13),
            (50, 0, 0, 11),
            (RUNS, 3, 3, 13),
        ] {
            let pack = |number| {
                let length = if number == freak { length } else { 0 };
                with_long_suit(shuffled(52, number), seat, suit, length)
            };
            let runs = each_run(|number| layout(&hands(&pack(number))));
            let shown = &runs[freak as usize - 1];
            let read = deals(52, &runs).unwrap_or_else(|problem| panic!("{problem:?}:\n{shown}"));
            assert_eq!(read.len() as u64, RUNS, "{shown}");
            for (dealt, number) in read.iter().zip(1..) {
                let card = |&name: &u8| dealt.form.names[usize::from(name)].card.unwrap();
                let found = hands(&dealt.piles.iter().map(card).collect_vec());
                for (found, hand) in found.iter().zip(hands(&pack(number))) {
                    assert_eq!(sorted(found), sorted(&hand), "{shown}");
                }
            }
        }
    }
}

#[test]
fn a_hand_belongs_to_its_label_wherever_it_is_printed() {
    let leading_card = "C2".parse().unwrap();
    for labels in [["North", "East", "South", "West"], ["Seat 1", "Seat 2", "Seat 3", "Seat 4"]] {
        let runs = each_run(|number| {
            let hands = hands(&shuffled(52, number));
            let leader = hands.iter().position(|hand| hand.contains(&leading_card)).unwrap();
            lines(4, |turn| {
                format!("{}: {}", labels[(leader + turn) % 4], symbols(&hands[(leader + turn) % 4]))
            })
        });
        assert_read(52, &runs);
    }
}

#[test]
fn a_log_of_the_dealing_and_the_hands_after_it_are_one_deal() {
    let runs = each_run(|number| {
        let pack = shuffled(54, number);
        let log = lines(51, |turn| {
            format!("第{}张牌{}发给玩家{}", turn + 1, symbol(pack[turn]), turn % 3 + 1)
        });
        let hand = |seat: usize| pack[seat..51].iter().copied().step_by(3).collect_vec();
        let hands = lines(3, |seat| format!("玩家{}: {}", seat + 1, symbols(&sorted(&hand(seat)))));
        format!("{log}\n{hands}\n底牌: {}", symbols(&pack[51..]))
    });
    assert_eq!(deals(54, &runs).unwrap().len() as u64, RUNS);
}

#[test]
fn a_kitty_that_was_left_in_order_is_no_part_of_a_shuffle() {
    let runs = each_run(|number| {
        let mut piles = hands(&shuffled(54, number));
        let kitty = sorted(&piles.remove(3));
        piles[number as usize % 3].extend(kitty);
        lines(3, |seat| format!("Hand: {}", symbols(&piles[seat])))
    });
    assert_eq!(deals(54, &runs).unwrap()[0].order, [0u8; 0]);
}

#[test]
fn words_that_go_with_single_cards_begin_no_pile() {
    let starred: Name = |card| symbol(card) + if card.index() % 3 == 0 { "*" } else { "" };
    assert_read(54, &runs(54, "Ann: $L\nBo: $b\nCy: $c\nKitty: $4", starred, " "));
    let valued: Name = |card| {
        halves(card, SUITS, WORDS, ["", ""], "Card { rank: $r, suit: $s }, value: ")
            + &(card.index() % 13 + 2).to_string()
    };
    assert_eq!(assert_read(52, &runs(52, "$P", valued, "\n")).order.len(), 52);
    let counted = each_run(|number| {
        let pack = shuffled(54, number);
        lines(54, |turn| format!("player{}[{}]:{}", turn / 17 + 1, turn % 17 + 1, pack[turn]))
    });
    assert_read(54, &counted);
}

#[test]
fn a_heading_may_change_by_chance() {
    let runs = each_run(|number| {
        let dealer = ["Ann", "Bo", "Cy"][shuffled(52, number + RUNS)[0].index() % 3];
        format!("{dealer} shuffles: {}", symbols(&shuffled(52, number)))
    });
    assert_eq!(assert_read(52, &runs).order.len(), 52);
}

#[test]
fn any_pack_and_any_piles_are_read_when_they_are_named() {
    let fruit = "apple pear plum fig lime date kiwi lemon mango".split(' ').collect_vec();
    let runs = each_run(|number| {
        let order = shuffled(9, number).into_iter().map(|card| fruit[card.index()]).join(" ");
        format!("Before: {}\nAfter: {order}", fruit.join(" "))
    });
    let read_fruit = read(&learner(vec![Table::bridge().with(Some(9), None)]), &runs).unwrap();
    for (dealt, number) in read_fruit.iter().zip(1..) {
        let names = dealt.order.iter().map(|&name| &dealt.form.names[usize::from(name)].text);
        assert!(names.eq(shuffled(9, number).into_iter().map(|card| fruit[card.index()])));
    }

    let runs = each_run(|number| {
        let pack = shuffled(52, number);
        let hands =
            lines(3, |seat| format!("Hand {seat}: {}", symbols(&sorted(&pack[5 * seat..][..5]))));
        let left = pack[15..].chunks(11).map(symbols).join("\n");
        format!("Pack: {}\n{hands}\nLeft: {left}", symbols(&pack))
    });
    let three_fives = learner(vec![Table::bridge().with(None, Some(&[5, 5, 5]))]);
    for (dealt, number) in read(&three_fives, &runs).unwrap().iter().zip(1..) {
        let pack = shuffled(52, number);
        let hands = pack[..15].chunks(5).flat_map(sorted);
        assert!(dealt.piles.iter().map(|&card| usize::from(card)).eq(hands.map(Card::index)));
        assert!(
            dealt.order.iter().map(|&card| usize::from(card)).eq(pack.into_iter().map(Card::index))
        );
    }
}

#[test]
fn a_new_pack_that_is_printed_once_is_no_result() {
    let runs = each_run(|number| {
        let packs = lines(3, |turn| symbols(&shuffled(52, 3 * number + turn as u64)));
        format!("{}\n{packs}", symbols(&sorted(&shuffled(52, 1))))
    });
    assert_eq!(read_runs(&learner(vec![Table::bridge()]), &runs).unwrap().len() as u64, 3 * RUNS);
}
