//! `--stats`: how many hands had each score, beside the chances in a fair deal.

use deck_cli::{Chart, Row, Style, grouped};
use deck_core::poker::Category;

use crate::words;

/// The chart of these counts.
pub fn chart(style: Style, hands_by_score: [u64; 8]) -> Chart {
    let possible_hands: u64 = Category::ALL.into_iter().map(Category::frequency).sum();
    let mut rows = Vec::new();
    for (category, count) in Category::ALL.into_iter().zip(hands_by_score) {
        let exact = category.frequency() as f64 / possible_hands as f64;
        let label = format!("{} {}", category.score(), words::category(style, category));
        rows.push(Row::new(category, count, Some(exact)).labelled(label));
    }
    let total = hands_by_score.iter().sum();
    let title = style.fill(words::HANDS_READ, [&grouped(total)]);
    Chart { statistic: "category".into(), title, total, rows }
}
