//! The table of the words of a report.

mod advice;
mod cards;
mod reading;
mod ships;

pub use advice::*;
pub use cards::*;
use deck_cli::{Lang, Phrase, Style, phrase};
use deck_core::fairness::Bound;
pub use reading::*;
pub use ships::*;

// what is counted

/// What a game's results are called.
pub struct Nouns {
    /// One result, such as `1 deal`.
    pub one: Phrase,
    /// Any other number of them.
    pub many: Phrase<1>,
    /// What a fair source is called.
    pub fair: Phrase,
}

pub const DEALS: Nouns = Nouns {
    one: phrase("1 deal", "1 副牌", "1 副牌"),
    many: phrase("{0} deals", "{0} 副牌", "{0} 副牌"),
    fair: phrase("a fair shuffle", "公平洗牌时", "公平洗牌時"),
};
pub const LAYOUTS: Nouns = Nouns {
    one: phrase("1 layout", "1 个布局", "1 個佈局"),
    many: phrase("{0} layouts", "{0} 个布局", "{0} 個佈局"),
    fair: phrase("fair placing", "公平放置时", "公平放置時"),
};

const AT_MOST: Phrase<1> = phrase("at most {0}", "至多 {0}", "至多 {0}");
const AT_LEAST: Phrase<1> = phrase("at least {0}", "至少 {0}", "至少 {0}");

/// A range of counts, such as `at least 3`.
pub fn bounded(bound: Bound, style: Style) -> String {
    match bound {
        Bound::AtMost(0) => "0".into(),
        Bound::AtMost(count) => style.fill(AT_MOST, [&count]),
        Bound::AtLeast(count) => style.fill(AT_LEAST, [&count]),
    }
}

// the verdict

const VERDICTS: [(&str, Phrase); 12] = [
    ("right", phrase("RIGHT", "正确", "正確")),
    ("wrong", phrase("WRONG", "错误", "錯誤")),
    ("no-bias-found", phrase("NO BIAS FOUND", "未发现偏差", "未發現偏差")),
    ("biased", phrase("BIASED", "有偏", "有偏")),
    ("repeats", phrase("REPEATS", "结果重复", "結果重複")),
    ("too-few", phrase("TOO FEW", "结果太少", "結果太少")),
    ("illegal", phrase("ILLEGAL", "违规", "違規")),
    ("unreadable", phrase("UNREADABLE", "无法读懂", "無法讀懂")),
    ("does-not-compile", phrase("DOES NOT COMPILE", "编译失败", "編譯失敗")),
    ("crashed", phrase("CRASHED", "异常结束", "異常結束")),
    ("timed-out", phrase("TIMED OUT", "超时", "逾時")),
    ("not-run", phrase("NOT RUN", "未能运行", "未能執行")),
];

/// What people call the verdict that has this name in JSON.
pub fn verdict_name(verdict: &'static str, lang: Lang) -> &'static str {
    VERDICTS
        .iter()
        .find(|(name, _)| *name == verdict)
        .map_or(verdict, |(_, words)| lang.say(*words))
}

pub const CHECK_BIASED: Phrase<1> =
    phrase("BIASED, on the evidence of {0}.", "有偏（检验了 {0}）。", "有偏（檢定了 {0}）。");
pub const CHECK_NO_BIAS: Phrase<1> =
    phrase("NO BIAS FOUND in {0}.", "未发现偏差（检验了 {0}）。", "未發現偏差（檢定了 {0}）。");
pub const CHECK_REPEATS: Phrase<1> = phrase(
    "REPEATS, on the evidence of {0}.",
    "结果重复（检验了 {0}）。",
    "結果重複（檢定了 {0}）。",
);
pub const CHECK_TOO_FEW: Phrase<1> = phrase(
    "TOO FEW: only {0} came in time.",
    "结果太少：限时内只有 {0}。",
    "結果太少：限時內只有 {0}。",
);
pub const UNSEEN: Phrase<2> = phrase(
    "These classic mistakes could have slipped through: {0}. It takes {1} to catch them all.",
    "这些常见错误仍可能漏过：{0}。要全部发现，需要 {1}。",
    "這些常見錯誤仍可能漏過：{0}。要全部發現，需要 {1}。",
);
pub const SEMICOLON: Phrase = phrase("; ", "；", "；");
pub const ILLEGAL: Phrase<1> = phrase(
    "ILLEGAL: result {0} breaks the rules.",
    "违规：第 {0} 个结果不合规则。",
    "違規：第 {0} 個結果不合規則。",
);
pub const UP_TO_LINE: Phrase<2> =
    phrase("In {0}, up to line {1}:", "{0}，到第 {1} 行为止：", "{0}，到第 {1} 行為止：");
pub const IN_SOURCE: Phrase<1> = phrase("It is in {0}.", "它在 {0} 中。", "它在 {0} 中。");
pub const SHARE: Phrase<5> = phrase(
    "{0} in {1} of {2}; {3} gives {4}.",
    "在 {2}中，「{0}」占 {1}；{3}应为 {4}。",
    "在 {2}中，「{0}」占 {1}；{3}應為 {4}。",
);
pub const COMPARISONS: Phrase<1> = phrase("{0} comparisons", "{0} 次比较", "{0} 次比較");
pub const CHANCE_ALONE: Phrase = phrase("chance alone", "纯随机时", "純隨機時");
pub const SPREAD: Phrase = phrase(
    "That gap alone could be luck, but there are too many others like it.",
    "单看这一项可能是巧合，但类似的差距太多了。",
    "單看這一項可能是巧合，但類似的差距太多了。",
);
pub const NOT_LUCK: Phrase = phrase(
    "Luck gives such evidence in fewer than one check in a million.",
    "单凭运气，一百万次检验中也不到一次会有这样的证据。",
    "單憑運氣，一百萬次檢定中也不到一次會有這樣的證據。",
);
pub const REACH: Phrase<3> = phrase(
    "A small bias could still hide. For scale: {0} in {2} of results by chance, and {1} or more would have shown.",
    "小的偏差仍可能没有显现。例如「{0}」应占 {2}，要达到 {1} 才能发现。",
    "小的偏差仍可能沒有顯現。例如「{0}」應占 {2}，要達到 {1} 才能發現。",
);
pub const NO_REACH: Phrase = phrase(
    "That says little: with so few results, even a very large bias could hide.",
    "这说明不了什么：结果太少，很大的偏差也可能显现不出来。",
    "這說明不了什麼：結果太少，很大的偏差也可能顯現不出來。",
);
pub const WORTH_MORE: Phrase<1> = phrase(
    "One gap is rare enough to try again with more results. {0}",
    "有一项差距很少见，值得用更多结果再试。{0}",
    "有一項差距很少見，值得用更多結果再試。{0}",
);
pub const TIME_RAN_OUT: Phrase = phrase(
    "Enough results would take over five minutes. To wait for them give --count, or print many in each run, which is far quicker.",
    "凑够结果需要五分钟以上。愿意等待请用 --count，或让程序每次运行输出多个结果，这样快得多。",
    "湊夠結果需要五分鐘以上。願意等待請用 --count，或讓程式每次執行輸出多個結果，這樣快得多。",
);

// repeats

pub const CLOCK_REPEATS: Phrase<2> = phrase(
    "With the true time on the clock, {0} of {1} runs gave a result that had come before.",
    "按真实时间运行 {1} 次，有 {0} 次的结果与之前的重复。",
    "按真實時間執行 {1} 次，有 {0} 次的結果與之前的重複。",
);
pub const REST_IS_EVEN: Phrase<1> = phrase(
    "Apart from that, no bias was found in {0}.",
    "除此之外，在 {0}中未发现偏差。",
    "除此之外，在 {0}中未發現偏差。",
);
pub const REST_IS_FEW: Phrase<1> = phrase(
    "Without the repeats there is too little to judge by: {0}.",
    "去掉重复后只有 {0}，不足以判断。",
    "去掉重複後只有 {0}，不足以判斷。",
);
pub const WIDE_SEED: Phrase<1> = phrase(
    "Results that came twice: {0}. That suggests a seed of 32 bits, which is enough for a game but not for a tournament.",
    "出现两次的结果有 {0} 个，种子可能只有 32 位：游戏够用，比赛不够。",
    "出現兩次的結果有 {0} 個，種子可能只有 32 位元：遊戲夠用，比賽不夠。",
);

pub const REPEATS: Phrase<4> = phrase(
    "Among {0}, {1} had come before; {2} gives {3}.",
    "在 {0}中，有 {1} 次与之前的重复；{2}应为 {3}。",
    "在 {0}中，有 {1} 次與之前的重複；{2}應為 {3}。",
);
pub const OUTPUT_OF: Phrase<1> = phrase("the output of {0}", "{0} 的输出", "{0} 的輸出");
pub const ALMOST_NONE: Phrase = phrase("almost none", "接近 0 次", "接近 0 次");
pub const RESULT: Phrase<1> = phrase("result {0}", "第 {0} 个结果", "第 {0} 個結果");
pub const RESULT_OF: Phrase<2> =
    phrase("result {0} of {1}", "{1} 的第 {0} 个结果", "{1} 的第 {0} 個結果");
pub const FIRST_REPEAT: Phrase<2> =
    phrase("{0} is the same as {1}.", "{0}与{1}相同。", "{0}與{1}相同。");

// the tests and the map

/// Each test's name, which in English is the one that JSON has, and what it asks.
const TESTS: [(Phrase, Phrase); 14] = [
    (
        phrase("holders", "归属", "歸屬"),
        phrase("Who gets each card", "每张牌发给谁", "每張牌發給誰"),
    ),
    (
        phrase("positions", "位置", "位置"),
        phrase(
            "Where each card lies in the pack",
            "每张牌在整副牌中的位置",
            "每張牌在整副牌中的位置",
        ),
    ),
    (
        phrase("pairs", "成对", "成對"),
        phrase("Which cards go together", "哪些牌在同一手", "哪些牌在同一手"),
    ),
    (
        phrase("bombs", "炸弹", "炸彈"),
        phrase(
            "Bombs, rockets and different ranks",
            "炸弹、王炸和点数的种类",
            "炸彈、王炸和點數的種類",
        ),
    ),
    (
        phrase("shapes", "牌型", "牌型"),
        phrase("Suit lengths and hand patterns", "花色长度和牌型", "花色長度和牌型"),
    ),
    (phrase("points", "点力", "點力"), phrase("High-card points", "大牌点", "大牌點")),
    (
        phrase("places", "船位", "船位"),
        phrase("Where each ship lies", "每艘船的位置", "每艘船的位置"),
    ),
    (
        phrase("spacing", "间距", "間距"),
        phrase("How far apart the ships are", "船与船的间距", "船與船的間距"),
    ),
    (
        phrase("cells", "格子", "格子"),
        phrase(
            "Each cell against the exact map",
            "每个格子与精确值的比较",
            "每個格子與精確值的比較",
        ),
    ),
    (
        phrase("touching", "相邻", "相鄰"),
        phrase("How often ships touch", "船相邻的频率", "船相鄰的頻率"),
    ),
    (phrase("order", "顺序", "順序"), phrase("What comes before what", "谁在谁之前", "誰在誰之前")),
    (
        phrase("dependence", "关联", "關聯"),
        phrase("How each result follows the last", "相邻两个结果的关联", "相鄰兩個結果的關聯"),
    ),
    (
        phrase("reshuffling", "再洗", "再洗"),
        phrase(
            "How each pack's order follows the last",
            "相邻两副牌牌序的关联",
            "相鄰兩副牌牌序的關聯",
        ),
    ),
    (
        phrase("repeats", "重复", "重複"),
        phrase("Results that come again", "重复出现的结果", "重複出現的結果"),
    ),
];

/// What people call the test that has this name in JSON, and what it asks.
pub fn test_words(name: &'static str, lang: Lang) -> (&'static str, &'static str) {
    match TESTS.iter().find(|(label, _)| Lang::English.say(*label) == name) {
        Some(&(label, question)) => (lang.say(label), lang.say(question)),
        None => (name, ""),
    }
}

pub const TEST_BIASED: Phrase = phrase("biased", "有偏", "有偏");
pub const NOT_RUN: Phrase = phrase("not run: odds unknown", "未检验：概率未知", "未檢定：機率未知");
pub const MAP_KEY: Phrase<5> = phrase(
    "  {0} far too seldom   {1} seldom   {2} as expected   {3} often   {4} far too often",
    "  {0} 过少   {1} 偏少   {2} 正常   {3} 偏多   {4} 过多",
    "  {0} 過少   {1} 偏少   {2} 正常   {3} 偏多   {4} 過多",
);
