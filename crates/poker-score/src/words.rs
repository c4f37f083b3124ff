//! The table of this program's words: English, Simplified Chinese and Traditional Chinese.

use deck_cli::{Phrase, Style, phrase};
use deck_core::poker::Category;

/// A category as people read it.
pub fn category(style: Style, category: Category) -> &'static str {
    style.say(CATEGORIES[usize::from(category.score())])
}

/// In order of score.
pub const CATEGORIES: [Phrase; 8] = [
    phrase("nothing", "杂牌", "雜牌"),
    phrase("pair", "一对", "一對"),
    phrase("two pair", "两对", "兩對"),
    phrase("three of a kind", "三条", "三條"),
    phrase("straight", "顺子", "順子"),
    phrase("full house", "葫芦", "葫蘆"),
    phrase("four of a kind", "四条", "四條"),
    phrase("straight flush", "同花顺", "同花順"),
];
pub const TYPE_CARDS: Phrase<1> = phrase(
    "Type five cards a line, as 3 44 4 19 7 or AS KH 10d 9c 2s. {0} ends.",
    "每行输入五张牌，例如 3 44 4 19 7 或 AS KH 10d 9c 2s，按 {0} 结束。",
    "每行輸入五張牌，例如 3 44 4 19 7 或 AS KH 10d 9c 2s，按 {0} 結束。",
);
pub const HANDS_READ: Phrase<1> = phrase(
    "Hands read: {0}. Exact figures are for a fair deal.",
    "共 {0} 手牌，精确值是公平发牌时的概率。",
    "共 {0} 手牌，精確值是公平發牌時的機率。",
);
