//! The table of this program's words: English, Simplified Chinese and Traditional Chinese.

use deck_cli::{AuditWords, Phrase, phrase};

pub const HEADING: Phrase = phrase("Final board layout:", "最终游戏板布局:", "最終遊戲板佈局:");

// --explain, for slots

pub const EACH_SHIP_DRAWS: Phrase = phrase(
    "Each ship draws one of the slots that are still free, all equally likely.",
    "每艘船从剩下的空位中抽取一个，每个空位机会相同。",
    "每艘船從剩下的空位中抽取一個，每個空位機會相同。",
);
pub const TAKES_SLOT: Phrase<3> = phrase(
    "Ship {0} takes slot {1}, from {2} free.",
    "第 {0} 艘船从 {2} 个空位中抽到 {1} 号。",
    "第 {0} 艘船從 {2} 個空位中抽到 {1} 號。",
);
pub const AND_SO_ON: Phrase<1> =
    phrase("And so on for {0} more.", "其余 {0} 艘依此类推。", "其餘 {0} 艘依此類推。");

// --explain, for a grid

pub const KNOWN: Phrase<3> = phrase(
    "Cells known: {0} missed, {1} hit, {2} sunk. Sunk ships stay where they are.\n\
     The others take only places that the shots allow, and must cover every hit.",
    "已知的格子：未中 {0}，击中 {1}，击沉 {2}。沉船留在原处；\n其余的船只能放在与射击结果相符的位置，并且必须盖住每个击中的格子。",
    "已知的格子：未中 {0}，擊中 {1}，擊沉 {2}。沉船留在原處；\n其餘的船只能放在與射擊結果相符的位置，並且必須蓋住每個擊中的格子。",
);
pub const SANK_AT: Phrase<2> = phrase(
    "The {0} that sank at {1} is drawn too, from the places that lie wholly on hits.",
    "在 {1} 被击沉的船（长 {0}）位置未定，只能放在全部被击中的格子上。",
    "在 {1} 被擊沉的船（長 {0}）位置未定，只能放在全部被擊中的格子上。",
);
pub const REDRAWN: Phrase = phrase(
    "Each ship is dropped anywhere. On any clash the whole fleet starts again.",
    "每艘船随机放置；一旦冲突，整支舰队重新开始。",
    "每艘船隨機放置；一旦衝突，整支艦隊重新開始。",
);
pub const THROWN_BACK: Phrase<1> = phrase(
    "Ships thrown back before a whole fleet fitted: {0}.",
    "此前因冲突而作废的放置：{0} 次。",
    "先前因衝突而作廢的放置：{0} 次。",
);
pub const FELL_ON: Phrase<3> = phrase(
    "  The {0} fell on {1}, one of its {2} places.",
    "  长 {0} 的船落在 {1}，是 {2} 个位置之一。",
    "  長 {0} 的船落在 {1}，是 {2} 個位置之一。",
);
pub const TOO_TIGHT: Phrase = phrase(
    "The board is too tight to try fleets at random, so its layouts are counted.",
    "棋盘太挤，随机尝试很难成功，所以先数出全部布局。",
    "棋盤太擠，隨機嘗試很難成功，所以先數出全部佈局。",
);
pub const COUNTED: Phrase =
    phrase("The layouts are counted first.", "先数出全部布局。", "先數出全部佈局。");
pub const DRAWN_BY_NUMBER: Phrase<1> = phrase(
    "One of the {0} is drawn by number, then found cell by cell.",
    "从 {0} 个布局中抽一个编号，再逐格找出它。",
    "從 {0} 個佈局中抽一個編號，再逐格找出它。",
);
pub const SHARED_SHIP_THROWN_BACK: Phrase = phrase(
    "Some of them give two sinkings one ship, and those are drawn again.",
    "其中有些布局把两次击沉算作同一艘船，抽到就重抽。",
    "其中有些佈局把兩次擊沉算作同一艘船，抽到就重抽。",
);
pub const LEAVES: Phrase<3> = phrase(
    "  A {0} at {1} leaves {2}.",
    "  长 {0} 的船在 {1}，还剩 {2} 个布局。",
    "  長 {0} 的船在 {1}，還剩 {2} 個佈局。",
);

// --stats

pub const SLOT_OCCUPANCY: Phrase<1> = phrase(
    "How often each slot holds a ship, in {0} layouts",
    "{0} 个布局中每个位置有船的频率",
    "{0} 個佈局中每個位置有船的頻率",
);
pub const SHARE_OF_SHIPS: Phrase<1> = phrase(
    "The share of ships in each stretch of slots, in {0} layouts",
    "{0} 个布局中落在各段位置的船的比例",
    "{0} 個佈局中落在各段位置的船的比例",
);
pub const CELL_OCCUPANCY: Phrase<1> = phrase(
    "How often each cell holds a ship, in {0} layouts (%)",
    "{0} 个布局中每个格子有船的频率（%）",
    "{0} 個佈局中每個格子有船的頻率（%）",
);
pub const EXACTLY: Phrase =
    phrase("Exactly, over all layouts (%)", "全部布局的精确值（%）", "全部佈局的精確值（%）");

// --map

pub const CHANCES: Phrase = phrase(
    "The exact chance of a ship in each cell (%)",
    "每个格子有船的精确概率（%）",
    "每個格子有船的精確機率（%）",
);
pub const MARKS: Phrase =
    phrase("o miss, X hit, # sunk", "o 未中，X 击中，# 击沉", "o 未中，X 擊中，# 擊沉");
pub const ALL_ANNOUNCED: Phrase = phrase(
    "Rule: every sinking is announced, so the other ships are afloat.",
    "规则：每次击沉都会宣布，所以其余的船都还没沉。",
    "規則：每次擊沉都會宣布，所以其餘的船都還沒沉。",
);
pub const NOT_ALL_ANNOUNCED: Phrase = phrase(
    "Rule: a ship may sink unannounced. For the box's rules, add --afloat.",
    "规则：船沉了也可能不宣布。若每次击沉都会宣布，请加 --afloat。",
    "規則：船沉了也可能不宣布。若每次擊沉都會宣布，請加 --afloat。",
);
pub const LAYOUTS: Phrase<1> =
    phrase("Layouts that fit: {0}", "符合条件的布局：{0}", "符合條件的佈局：{0}");
pub const BEST: Phrase<2> =
    phrase("Best shot: {0} ({1})", "最佳射击位置：{0}（{1}）", "最佳射擊位置：{0}（{1}）");
pub const NOTHING_LEFT: Phrase =
    phrase("Nothing is left to hit.", "已经没有可以击中的目标。", "已經沒有可以擊中的目標。");

// --audit

pub const AUDIT: AuditWords = AuditWords {
    question: phrase(
        "Where do ships of 3 and 2 lie on a 1x6 board?",
        "长 3 和长 2 的两艘船在 1x6 的棋盘上怎样摆放？",
        "長 3 和長 2 的兩艘船在 1x6 的棋盤上怎樣擺放？",
    ),
    event: phrase("The first layout", "第一种布局", "第一種佈局"),
    methods: [
        phrase(
            "Ours: on a clash, start the whole fleet again",
            "本程序：一旦冲突，整支舰队重新摆放",
            "本程式：一旦衝突，整支艦隊重新擺放",
        ),
        phrase(
            "The mistake: place ship by ship where there is room",
            "常见错误：一艘一艘放进剩下的空位",
            "常見錯誤：一艘一艘放進剩下的空位",
        ),
    ],
};
