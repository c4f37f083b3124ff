//! Fisher-Yates against swapping each card with any position.

use itertools::Itertools;

use crate::Rng;
use crate::cli::{Audit, Lang, Method};
use crate::doudizhu::Dealer;
use crate::doudizhu::deal::{RANK_LETTERS, rank_at};

/// Tallies the rank of the first card dealt.
pub fn audit(lang: Lang, dealer: Dealer) -> Audit {
    let cards_by_rank = (0..54).map(rank_at).dedup_with_count();
    Audit {
        question: lang
            .pick("Which rank is on top after the shuffle?", "洗牌后最上面一张是什么点数？"),
        outcomes: cards_by_rank
            .map(|(cards, rank)| (char::from(RANK_LETTERS[rank]).into(), cards as f64 / 54.0))
            .collect(),
        statistic: "the top card is a three",
        event: lang.pick("The top card is a three", "最上面一张是 3"),
        methods: vec![
            Method {
                name: "fisher-yates",
                title: lang.pick(
                    "Ours: swap each card with one from there on",
                    "本程序：每张牌与它自己或它后面的牌交换",
                ),
                draw: Box::new(move |rng| {
                    rank_at(dealer.plans[0].stack_and_shuffle(rng).place_at(0))
                }),
            },
            Method {
                name: "swap-with-any",
                title: lang.pick(
                    "The mistake: swap each card with any position",
                    "常见错误：每张牌与任意位置交换",
                ),
                draw: Box::new(|rng| rank_at(swap_with_any(rng)[0])),
            },
        ],
    }
}

fn swap_with_any(rng: &mut Rng) -> [usize; 54] {
    let mut deck = std::array::from_fn(|place| place);
    for here in 0..54 {
        deck.swap(here, rng.below(54) as usize);
    }
    deck
}
