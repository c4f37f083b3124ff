//! The table of this program's words: English, Simplified Chinese and Traditional Chinese.

use deck_cli::{AuditWords, Phrase, phrase};

// A board

pub const SEATS: [Phrase; 4] = [
    phrase("North", "北", "北"),
    phrase("East", "东", "東"),
    phrase("South", "南", "南"),
    phrase("West", "西", "西"),
];
pub const BOARD: Phrase<1> = phrase("Board {0}", "第 {0} 副", "第 {0} 副");
pub const DEALER: Phrase<1> = phrase("Dealer {0}", "{0}发牌", "{0}發牌");
pub const VULNERABLE: [Phrase; 4] = [
    phrase("Vulnerable None", "双方无局", "雙方無身價"),
    phrase("Vulnerable NS", "南北有局", "南北有身價"),
    phrase("Vulnerable EW", "东西有局", "東西有身價"),
    phrase("Vulnerable All", "双方有局", "雙方有身價"),
];
pub const HAND_TITLE: Phrase<2> = phrase("{0} ({1} HCP)", "{0}（{1} 点）", "{0}（{1} 點）");
pub const SEAT_LABEL: Phrase<1> = phrase("{0}:", "{0}：", "{0}：");
pub const SEAT_AND: Phrase<2> = phrase("{0}: {1}", "{0}：{1}", "{0}：{1}");
pub const COMMA: Phrase = phrase(", ", "，", "，");
pub const AND: Phrase = phrase(" and ", "、", "、");
pub const HANDS: Phrase = phrase("Hands", "各家手牌", "各家手牌");
pub const HAND_RECORD: Phrase = phrase("Hand record", "牌型记录", "牌型紀錄");
pub const HCP: Phrase = phrase("HCP", "点", "點");
pub const TRICKS: Phrase = phrase("Tricks", "墩数", "磴數");
pub const PAR: Phrase<1> = phrase("Par NS {0}", "最佳 南北 {0}", "最佳 南北 {0}");

// --explain

pub const COUNT: Phrase<1> = phrase(
    "1. Count: there are {0} deals.",
    "1. 计数：共有 {0} 种牌局。",
    "1. 計數：共有 {0} 種牌局。",
);
pub const KEEPS: Phrase<2> =
    phrase("     keeps {0} and leaves {1}", "     保留 {0}，还剩 {1}", "     保留 {0}，還剩 {1}");
pub const LEAVES_FEWER: Phrase = phrase(
    "     leaves fewer, which --odds can estimate",
    "     范围进一步缩小，数量可用 --odds 估计",
    "     範圍進一步縮小，數量可用 --odds 估計",
);
pub const SHUFFLE: Phrase = phrase(
    "2. Deal: shuffle, then each seat in turn takes thirteen cards from the top.",
    "2. 发牌：洗牌后，各家依次从上面取十三张。",
    "2. 發牌：洗牌後，各家依次從上面取十三張。",
);
pub const TAKE: Phrase<1> = phrase(
    "2. Deal: take number {0}, counting from 0.",
    "2. 发牌：取第 {0} 号（从 0 起）。",
    "2. 發牌：取第 {0} 號（從 0 起）。",
);
pub const DRAW: Phrase = phrase(
    "2. Deal: draw one of those deals, all equally likely.",
    "2. 发牌：从这些牌局中等概率地抽出一副。",
    "2. 發牌：從這些牌局中等機率地抽出一副。",
);
pub const DRAW_COUNTED: Phrase<1> = phrase(
    "   For {0}, draw the shape, then each suit's points, then the\n   cards, each choice weighted by the number of deals that it leaves.",
    "   {0}：依次抽牌型、各花色的点数、具体的牌，\n   每种选择的机会与它剩下的牌局数成正比。",
    "   {0}：依次抽牌型、各花色的點數、具體的牌，\n   每種選擇的機會與它剩下的牌局數成正比。",
);
pub const DRAW_THE_REST: Phrase = phrase(
    "   Any named cards stay put. Shuffle the rest, and fill up the hands.",
    "   指定的牌不动，其余的牌洗匀后补满各家。",
    "   指定的牌不動，其餘的牌洗勻後補滿各家。",
);
pub const DRAW_CHECKED: Phrase<1> = phrase(
    "   Check {0}, and on a miss start the whole deal again.",
    "   检查{0}，不符合就整副重发。",
    "   檢查{0}，不符合就整副重發。",
);
pub const CONDITION: Phrase =
    phrase("The condition on the whole deal", "整副牌的条件", "整副牌的條件");
pub const TURN: Phrase<1> = phrase(
    "   Turn the deal, so that the lesson's dealer sits {0}.",
    "   转动整副牌，让课程里的发牌人坐在{0}。",
    "   轉動整副牌，讓課程裡的發牌人坐在{0}。",
);
pub const ADD_POINTS: Phrase = phrase(
    "3. Points: ace 4, king 3, queen 2, jack 1.",
    "3. 大牌点：A 4 点，K 3 点，Q 2 点，J 1 点。",
    "3. 大牌點：A 4 點，K 3 點，Q 2 點，J 1 點。",
);

// --stats

pub const POINTS: Phrase = phrase("points", "大牌点", "大牌點");
pub const LENGTH: Phrase<1> = phrase("{0}", "{0}张数", "{0}張數");
pub const PATTERN: Phrase = phrase("pattern", "牌型", "牌型");

// --odds

pub const CHANCE: Phrase<2> = phrase("{0} (1 in {1})", "{0} (1/{1})", "{0} (1/{1})");
pub const EXACT_ODDS: Phrase<2> = phrase(
    "Deals that fit: {0}\nProbability: {1}",
    "符合条件的牌局：{0}\n概率：{1}",
    "符合條件的牌局：{0}\n機率：{1}",
);
pub const ESTIMATED_ODDS: Phrase<5> = phrase(
    "Deals that fit: about {0}, estimated from {1} trials\nProbability: about {2}\n95% interval: {3} to {4}",
    "符合条件的牌局：约 {0}，由 {1} 次试验估计\n概率：约 {2}\n95% 区间：{3} 至 {4}",
    "符合條件的牌局：約 {0}，由 {1} 次試驗估計\n機率：約 {2}\n95% 區間：{3} 至 {4}",
);

// --chance

pub const EXACT_CHANCE: Phrase<1> = phrase("Probability: {0}", "概率：{0}", "機率：{0}");
pub const SHARE_OF_BOARDS: Phrase<3> = phrase(
    "It holds in {0} of {1} boards: {2}",
    "在 {1} 副牌中有 {0} 副成立：{2}",
    "在 {1} 副牌中有 {0} 副成立：{2}",
);
pub const ESTIMATED_CHANCE: Phrase<4> = phrase(
    "Probability: about {0}, estimated from {1} deals\n95% interval: {2} to {3}",
    "概率：约 {0}，由 {1} 副牌估计\n95% 区间：{2} 至 {3}",
    "機率：約 {0}，由 {1} 副牌估計\n95% 區間：{2} 至 {3}",
);

// A script's statistics

pub const AVERAGE: Phrase = phrase("Average", "平均值", "平均值");
pub const DEALS_COUNTED: Phrase<1> =
    phrase("Deals counted: {0}", "统计的副数：{0}", "統計的副數：{0}");
pub const FREQUENCY: Phrase = phrase("Frequency", "频数", "次數");
pub const OUT_OF_BOUNDS: [Phrase; 2] =
    [phrase("low", "更低", "更低"), phrase("high", "更高", "更高")];

// verify

pub const FINGERPRINT_MATCHES: Phrase =
    phrase("The fingerprint matches.", "指纹相符。", "指紋相符。");
pub const FINGERPRINT_UNCHECKED: Phrase<1> = phrase(
    "No fingerprint was given. The one that was published should be:\n  {0}",
    "未提供指纹。事先公布的指纹应为：\n  {0}",
    "未提供指紋。事先公布的指紋應為：\n  {0}",
);
pub const ALL_MATCH: Phrase<2> = phrase(
    "Every board matches: {0} checked, numbered {1}.",
    "所有牌副都相符：共核对 {0} 副，编号 {1}。",
    "所有牌副都相符：共核對 {0} 副，編號 {1}。",
);

// --audit

pub const AUDIT: AuditWords = AuditWords {
    question: phrase("How many clubs does North hold?", "北家有几张梅花？", "北家有幾張梅花？"),
    event: phrase("North has no clubs", "北家梅花缺门", "北家梅花缺門"),
    methods: [
        phrase("Ours: shuffle, then deal", "本程序：先洗牌，再发牌", "本程式：先洗牌，再發牌"),
        phrase(
            "The mistake: give each card to a random player who has room",
            "常见错误：把每张牌随机发给手牌未满的一家",
            "常見錯誤：把每張牌隨機發給手牌未滿的一家",
        ),
    ],
};
