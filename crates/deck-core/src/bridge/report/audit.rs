//! Shuffling against giving each card to a random player who has room.

use crate::bridge::hand::shape;
use crate::bridge::{Dealer, Seat};
use crate::cli::{Audit, Lang, Method};
use crate::counting::binomial;
use crate::{CardSet, Rng, Suit};

/// Longer suits are rare, and share a bar.
const LONG: usize = 7;

/// Tallies how many clubs North holds.
pub fn audit(lang: Lang) -> Audit {
    let chance = |clubs: usize| {
        (binomial(13, clubs) * binomial(39, 13 - clubs)) as f64 / binomial(52, 13) as f64
    };
    let short = (0..LONG).map(|clubs| (clubs.to_string(), chance(clubs)));
    let bar = |hand: CardSet| usize::from(shape(hand)[Suit::Clubs as usize]).min(LONG);
    let dealer = Dealer::default();
    Audit {
        question: lang.pick("How many clubs does North hold?", "北家有几张梅花？"),
        outcomes: short.chain([(format!("{LONG}+"), (LONG..=13).map(chance).sum())]).collect(),
        statistic: "north has no clubs",
        event: lang.pick("North has no clubs", "北家梅花缺门"),
        methods: vec![
            Method {
                name: "shuffle-and-deal",
                title: lang.pick("Ours: shuffle, then deal", "本程序：先洗牌，再发牌"),
                draw: Box::new(move |rng| bar(dealer.candidate(rng).hand(Seat::North))),
            },
            Method {
                name: "random-player-with-room",
                title: lang.pick(
                    "The mistake: give each card to a random player who has room",
                    "常见错误：把每张牌随机发给手牌未满的一家",
                ),
                draw: Box::new(move |rng| bar(random_player_with_room(rng)[Seat::North as usize])),
            },
        ],
    }
}

fn random_player_with_room(rng: &mut Rng) -> [CardSet; 4] {
    let mut hands = [CardSet::EMPTY; 4];
    let mut with_room = vec![0, 1, 2, 3];
    for card in CardSet::STANDARD {
        let choice = rng.below(with_room.len() as u64) as usize;
        let hand = &mut hands[with_room[choice]];
        hand.insert(card);
        if hand.len() == 13 {
            with_room.remove(choice);
        }
    }
    hands
}
