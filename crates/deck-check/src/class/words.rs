//! The words of a class's table and page.

use deck_cli::{Phrase, phrase};

pub const HEADINGS: [Phrase; 4] = [
    phrase("Program", "程序", "程式"),
    phrase("Verdict", "结论", "結論"),
    phrase("Results", "结果数", "結果數"),
    phrase("Reason", "理由", "理由"),
];
pub const MISTAKE: Phrase<1> = phrase("Mistake: {0}.", "错误：{0}。", "錯誤：{0}。");

// A class's last line.
pub const PROGRAMS: Phrase<2> =
    phrase("{0} programs: {1}.", "共 {0} 个程序：{1}。", "共 {0} 個程式：{1}。");
pub const VERDICT_COUNT: Phrase<2> = phrase("{0} {1}", "{0} 个{1}", "{0} 個{1}");
pub const MISTAKES: Phrase<1> = phrase(" Mistakes: {0}.", "错误：{0}。", "錯誤：{0}。");
pub const MISTAKE_COUNT: Phrase<2> = phrase("{1} ({0})", "{1}（{0} 个）", "{1}（{0} 個）");
pub const COMMA: Phrase = phrase(", ", "，", "，");

// The page.
pub const MARKS: Phrase = phrase("Marks", "评分结果", "評分結果");
pub const STANDARD_INPUT: Phrase = phrase("Standard input", "标准输入", "標準輸入");
pub const THIS_ONE: Phrase = phrase("What was dealt", "实际结果", "實際結果");
pub const A_FAIR_ONE: Phrase = phrase(
    "What chance alone gives, in as many results",
    "同样多的结果，纯随机时的样子",
    "同樣多的結果，純隨機時的樣子",
);
pub const RANGE: Phrase<2> = phrase(
    "from {0}% to {1}% of a fair share",
    "为应有次数的 {0}% 至 {1}%",
    "為應有次數的 {0}% 至 {1}%",
);
pub const TOO_SELDOM: Phrase = phrase("too seldom", "过少", "過少");
pub const AS_EXPECTED: Phrase = phrase("as expected", "正常", "正常");
pub const TOO_OFTEN: Phrase = phrase("too often", "过多", "過多");
pub const MARKED_CELL: Phrase =
    phrase("the cell that is named above", "上面说的那一格", "上面說的那一格");
pub const NOT_IN_THE_MAP: Phrase = phrase(
    "The fault cannot be seen in this map, which counts each cell on its own.",
    "这张图只分别统计每一格，看不出这个问题。",
    "這張圖只分別統計每一格，看不出這個問題。",
);
pub const EVIDENCE: Phrase = phrase("The evidence in full", "完整的证据", "完整的證據");
