//! The table of words: English, Simplified Chinese and Traditional Chinese.

use deck_cli::{Lang, Phrase, phrase};
use deck_core::bridge::{Contract, Seat};

/// A seat's name in a language.
pub fn seat_name(lang: Lang, seat: Seat) -> &'static str {
    lang.say(SEATS[seat as usize])
}

/// A seat's side, as its place in [`SIDES`].
pub fn side(seat: Seat) -> usize {
    match seat {
        Seat::North | Seat::South => 0,
        Seat::East | Seat::West => 1,
    }
}

/// How so many tricks compare with a contract, as players write it: `=`, `+1` or `-2`.
pub fn result(contract: Contract, tricks: u8) -> String {
    let overtricks = i32::from(tricks) - i32::from(contract.tricks_needed());
    if overtricks == 0 { "=".into() } else { format!("{overtricks:+}") }
}

// A board

pub const SEATS: [Phrase; 4] = [
    phrase("North", "北", "北"),
    phrase("East", "东", "東"),
    phrase("South", "南", "南"),
    phrase("West", "西", "西"),
];
pub const INITIALS: [Phrase; 4] = [
    phrase("N", "北", "北"),
    phrase("E", "东", "東"),
    phrase("S", "南", "南"),
    phrase("W", "西", "西"),
];
pub const SIDES_IN_SHORT: [Phrase; 2] =
    [phrase("NS", "南北", "南北"), phrase("EW", "东西", "東西")];
pub const BEFORE_BOARD_NUMBER: Phrase = phrase("Board ", "第 ", "第 ");
pub const AFTER_BOARD_NUMBER: Phrase = phrase("", " 副", " 副");
pub const DEALER: Phrase<1> = phrase("Dealer {0}", "{0}发牌", "{0}發牌");
pub const VULNERABLE: [Phrase; 4] = [
    phrase("Vulnerable None", "双方无局", "雙方無身價"),
    phrase("Vulnerable NS", "南北有局", "南北有身價"),
    phrase("Vulnerable EW", "东西有局", "東西有身價"),
    phrase("Vulnerable All", "双方有局", "雙方有身價"),
];
pub const VULNERABLE_IN_SHORT: [Phrase; 4] = [
    phrase("Vul. None", "双方无局", "雙方無身價"),
    phrase("Vul. NS", "南北有局", "南北有身價"),
    phrase("Vul. EW", "东西有局", "東西有身價"),
    phrase("Vul. All", "双方有局", "雙方有身價"),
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

// Both simulations

pub const PLAYED_BY: Phrase<2> = phrase("{0} by {1}", "{1}家 {0}", "{1}家 {0}");
pub const INTERVALS: Phrase = phrase(
    "The brackets hold 95% intervals.",
    "括号内为 95% 置信区间。",
    "括號內為 95% 信賴區間。",
);
pub const TOO_FEW_DEALS: Phrase<1> = phrase(
    "It takes at least {0} deals to say which is better.",
    "至少要打 {0} 副牌，才能分出高下。",
    "至少要打 {0} 副牌，才能分出高下。",
);

// --contract

pub const CONTRACTS: Phrase<2> = phrase(
    "Deals played double dummy: {0}. {1}.",
    "按双明手打了 {0} 副牌，{1}。",
    "以雙夢家打了 {0} 副牌，{1}。",
);
pub const OWN_SIDE: Phrase = phrase(
    "Each line is for its own declarer's side.",
    "每一行都从该定约的庄家一方来看。",
    "每一列都從該合約的莊家一方來看。",
);
pub const CONTRACT_COLUMNS: [Phrase; 4] = [
    phrase("Contract", "定约", "合約"),
    phrase("Makes", "成约率", "成約率"),
    phrase("Mean tricks", "平均墩数", "平均磴數"),
    phrase("Mean score", "平均得分", "平均得分"),
];
pub const AGAINST: Phrase<1> = phrase("Against {0}", "对比{0}", "對比{0}");
pub const GAIN_COLUMNS: [Phrase; 2] =
    [phrase("IMPs a deal", "每副 IMP", "每副 IMP"), phrase("Matchpoints", "比赛分", "序分")];
pub const AT_IMPS: Phrase = phrase("At IMPs", "按 IMP 计", "以 IMP 計");
pub const AT_MATCHPOINTS: Phrase = phrase("At matchpoints", "按比赛分计", "以序分計");
pub const BETTER: Phrase<3> =
    phrase("{0}, {1} is better than {2}.", "{0}，{1} 优于{2}。", "{0}，{1} 優於{2}。");
pub const WORSE: Phrase<3> =
    phrase("{0}, {1} is worse than {2}.", "{0}，{1} 不如{2}。", "{0}，{1} 不如{2}。");
pub const SIDES: [Phrase; 2] =
    [phrase("North-South", "南北方", "南北方"), phrase("East-West", "东西方", "東西方")];
pub const GAIN_BY_PLAYING: Phrase<5> = phrase(
    "{0}, {1} gain by playing {2}\n  rather than defending {3}: {4}.",
    "{0}，{1}主打{2} 比防守{3} 有利：\n  {4}。",
    "{0}，{1}主打{2} 比防守{3} 有利：\n  {4}。",
);
pub const GAIN_BY_DEFENDING: Phrase<5> = phrase(
    "{0}, {1} gain by defending {2}\n  rather than playing {3}: {4}.",
    "{0}，{1}防守{2} 比主打{3} 有利：\n  {4}。",
    "{0}，{1}防守{2} 比主打{3} 有利：\n  {4}。",
);
pub const IMPS_A_DEAL: Phrase<1> = phrase("{0} IMPs a deal", "每副赢 {0} IMP", "每副贏 {0} IMP");
pub const OF_MATCHPOINTS: Phrase<1> = phrase("they score {0}", "得分率为 {0}", "得分率為 {0}");
pub const CANNOT_TELL: Phrase<3> = phrase(
    "{0}, this sample cannot tell {1} and {2} apart.",
    "{0}，这批样本分不出{1} 与{2} 的高下。",
    "{0}，這批樣本分不出{1} 與{2} 的高下。",
);
pub const TRICKS_IN: Phrase<1> = phrase("Tricks in {0}", "{0} 的墩数", "{0} 的磴數");

// --leads

pub const LEADS: Phrase<2> = phrase(
    "Leads against {0}. Deals played double dummy: {1}.",
    "防守{0} 的首攻，按双明手打了 {1} 副牌。",
    "防守{0} 的首引，以雙夢家打了 {1} 副牌。",
);
pub const LEAD_COLUMNS: [Phrase; 3] = [
    phrase("Lead", "首攻", "首引"),
    phrase("Beats the contract", "击败定约", "擊垮合約"),
    phrase("Defence's mean tricks", "防守方平均墩数", "防守方平均磴數"),
];
pub const CLOSE_LEADS: Phrase = phrase(
    "* This sample cannot tell these from the first at beating the contract.",
    "* 就击败定约的机会而言，这批样本分不出这些首攻与第一名的高下。",
    "* 就擊垮合約的機會而言，這批樣本分不出這些首引與第一名的高下。",
);
pub const CLEAR_LEAD: Phrase = phrase(
    "The first lead beats the contract more often than any other.",
    "排第一的首攻比其他任何一张都更常击败定约。",
    "排第一的首引比其他任何一張都更常擊垮合約。",
);
