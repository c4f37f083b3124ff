//! The table of this program's words: English, Simplified Chinese and Traditional Chinese.

use deck_cli::{AuditWords, Phrase, phrase};

// A deal

pub const HAND: Phrase<1> = phrase("Player {0}: ", "玩家{0}：", "玩家{0}：");
pub const KITTY: Phrase = phrase("Kitty: ", "底牌：", "底牌：");
pub const FACE_UP: Phrase<1> = phrase("Face up: {0}", "明牌：{0}", "明牌：{0}");
pub const LANDLORD_IS: Phrase<1> = phrase("Landlord: Player {0}", "地主：玩家{0}", "地主：玩家{0}");

// --explain

pub const BUILD: Phrase<1> = phrase(
    "1. Build: {0} cards, from low to high.",
    "1. 备牌：{0} 张牌，从小到大。",
    "1. 備牌：{0} 張牌，從小到大。",
);
pub const SHUFFLE: Phrase = phrase(
    "2. Shuffle: each position in turn swaps with one from there to the end.",
    "2. 洗牌：每个位置依次与它自己或它后面的一个位置交换。",
    "2. 洗牌：每個位置依次與它自己或它後面的一個位置交換。",
);
pub const STACKED: Phrase<1> = phrase(
    "   The deck is stacked, so that these cards are dealt: {0}",
    "   牌序经过安排，保证发出指定的牌： {0}",
    "   牌序經過安排，保證發出指定的牌： {0}",
);
pub const DEAL: Phrase = phrase(
    "3. Deal: one card at a time from the top. The last cards are the kitty.",
    "3. 发牌：从最上面起轮流发，每次一张，最后几张是底牌。",
    "3. 發牌：從最上面起輪流發，每次一張，最後幾張是底牌。",
);
pub const TURNED_UP: Phrase<2> = phrase(
    "   {0} was turned face up, and went to player {1}.",
    "   翻开的 {0} 发给了玩家{1}。",
    "   翻開的 {0} 發給了玩家{1}。",
);
pub const TAKES_KITTY: Phrase<1> = phrase(
    "   Player {0} is the landlord, and takes the kitty.",
    "   玩家{0}是地主，拿走底牌。",
    "   玩家{0}是地主，拿走底牌。",
);
pub const SORT: Phrase = phrase(
    "4. Sort: each hand goes back into the order of step 1.",
    "4. 理牌：每手牌按第 1 步的顺序排好。",
    "4. 理牌：每手牌按第 1 步的順序排好。",
);

// --stats

pub const HANDS_OF: Phrase<2> =
    phrase("Hands of {0} ({1} cards)", "{0}的手牌（{1} 张）", "{0}的手牌（{1} 張）");
pub const ANYBODY: Phrase = phrase("Anybody at the table", "桌上任何一位玩家", "桌上任何一位玩家");
pub const PLAYER: Phrase<1> = phrase("player {0}", "玩家{0}", "玩家{0}");
pub const LANDLORD: Phrase = phrase("landlord", "地主", "地主");
pub const FARMER: Phrase<1> = phrase("farmer {0}", "农民{0}", "農民{0}");
pub const BOMBS: [Phrase; 3] = [
    phrase("bomb", "炸弹", "炸彈"),
    phrase("rocket", "王炸", "王炸"),
    phrase("either", "任一", "任一"),
];

// --audit

pub const AUDIT: AuditWords = AuditWords {
    question: phrase(
        "Which rank is on top after the shuffle?",
        "洗牌后最上面一张是什么点数？",
        "洗牌後最上面一張是什麼點數？",
    ),
    event: phrase("The top card is a three", "最上面一张是 3", "最上面一張是 3"),
    methods: [
        phrase(
            "Ours: swap each card with one from there on",
            "本程序：每张牌与它自己或它后面的牌交换",
            "本程式：每張牌與它自己或它後面的牌交換",
        ),
        phrase(
            "The mistake: swap each card with any position",
            "常见错误：每张牌与任意位置交换",
            "常見錯誤：每張牌與任意位置交換",
        ),
    ],
};
