//! The categories in an input, beside their chances in a fair deal.

use super::ranks::Ranks;
use crate::cli::{Chart, Lang, Row, grouped};
use crate::poker::Category;

/// A category's name. The Chinese is traditional, as on ZeroJudge.
pub fn category_name(lang: Lang, category: Category) -> String {
    let chinese = ["雜牌", "一對", "兩對", "三條", "順子", "葫蘆", "四條", "同花順"];
    lang.pick(category.to_string(), chinese[category as usize].into())
}

/// Charts how many hands had each score.
pub fn stats(lang: Lang, hands_by_score: [u64; 8]) -> Chart {
    let mut possible = [0; 8];
    Ranks::all().for_each(|ranks| possible[ranks.category() as usize] += ranks.hands());
    let row = |category: Category| {
        let exact = possible[category as usize] as f64 / possible.iter().sum::<u128>() as f64;
        let label = format!("{} {}", category.score(), category_name(lang, category));
        Row::new(category, hands_by_score[category as usize], Some(exact)).labelled(label)
    };
    let total = hands_by_score.iter().sum();
    let hands = grouped(total);
    let title = lang.pick(
        format!("Hands read: {hands}. Exact figures are for a fair deal."),
        format!("共 {hands} 手牌，精確值是公平發牌時的機率。"),
    );
    Chart { statistic: "category".into(), title, total, rows: Category::ALL.map(row).into() }
}
