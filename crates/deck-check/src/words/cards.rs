//! The words for cards, and for what happens to them.

use deck_cli::{Phrase, phrase};

// who holds them

pub const PILE: Phrase<1> = phrase("hand {0}", "第 {0} 手", "第 {0} 手");
pub const PLAYER: Phrase<1> = phrase("player {0}", "玩家{0}", "玩家{0}");
pub const SEATS: [Phrase; 4] = [
    phrase("North", "北", "北"),
    phrase("East", "东", "東"),
    phrase("South", "南", "南"),
    phrase("West", "西", "西"),
];
pub const HAS_TWINS: Phrase = phrase(
    "  Cards that have the same name were told apart by lot.",
    "  同名的牌用抽签的办法加以区分。",
    "  同名的牌用抽籤的辦法加以區分。",
);

// in any game

pub const CARD_NUMBER: Phrase<1> = phrase("card {0}", "{0} 号牌", "{0} 號牌");
pub const CARD_THAT_WAS_AT: Phrase<1> = phrase(
    "the card from position {0} of the pack before",
    "上一副的第 {0} 张",
    "上一副的第 {0} 張",
);
pub const NEW_PACK: Phrase = phrase("a new pack", "新牌", "新牌");
pub const LAST_PACK: Phrase = phrase("the pack before", "上一副牌", "上一副牌");
pub const HOLDS: Phrase<2> = phrase("{0} holds {1}", "{0}有 {1}", "{0}有 {1}");
pub const TOGETHER: Phrase<2> =
    phrase("{0} and {1} are in one hand", "{0} 和 {1} 在同一手", "{0} 和 {1} 在同一手");
pub const PASSES: Phrase<3> = phrase(
    "{1} gets {2} of the cards that {0} had the deal before",
    "{0}上一副的牌有 {2} 张到了{1}",
    "{0}上一副的牌有 {2} 張到了{1}",
);
pub const STAY: Phrase<1> = phrase(
    "{0} cards go where they went the deal before",
    "{0} 张牌的去向与上一副相同",
    "{0} 張牌的去向與上一副相同",
);
pub const MOVE_ROUND: Phrase<2> = phrase(
    "{0} cards go {1} further round the table than the deal before",
    "{0} 张牌比上一副往后移了 {1} 家",
    "{0} 張牌比上一副往後移了 {1} 家",
);
pub const AT: Phrase<2> =
    phrase("{0} is at position {1}", "{0} 排在第 {1} 张", "{0} 排在第 {1} 張");
pub const ON_TOP_OF: Phrase<2> =
    phrase("{0} comes just before {1}", "{0} 之后紧接着 {1}", "{0} 之後緊接著 {1}");
pub const ABOVE: Phrase<2> =
    phrase("{0} comes before {1}", "{0} 排在 {1} 之前", "{0} 排在 {1} 之前");
pub const RISING: Phrase<2> = phrase(
    "the order is {0} cut into {1} runs and riffled together",
    "牌序由{0}分成 {1} 段交错而成",
    "牌序由{0}分成 {1} 段交錯而成",
);
pub const ODD: Phrase<1> = phrase(
    "the order is an odd number of swaps from {0}",
    "牌序与{0}相差奇数次交换",
    "牌序與{0}相差奇數次交換",
);
pub const TWIN: Phrase<1> = phrase("a given copy of {0}", "某一张 {0}", "某一張 {0}");

// in Dou Dizhu

pub const THE_KITTY: Phrase = phrase("the kitty", "底牌", "底牌");
pub const IS_DEALT_BOMB: Phrase<1> = phrase("{0} is dealt a bomb", "{0}发到炸弹", "{0}發到炸彈");
pub const IS_DEALT_ROCKET: Phrase<1> =
    phrase("{0} is dealt the rocket", "{0}发到王炸", "{0}發到王炸");
pub const IS_DEALT_RANKS: Phrase<2> =
    phrase("{0} is dealt {1} different ranks", "{0}发到 {1} 种点数", "{0}發到 {1} 種點數");

// in bridge

pub const NORTH_SOUTH: Phrase = phrase("the North-South side", "南北方", "南北方");
pub const HAS_POINTS: Phrase<2> = phrase("{0} has {1} points", "{0}有 {1} 点", "{0}有 {1} 點");
pub const HAS_LENGTH: Phrase<3> =
    phrase("{0} has {1} cards in {2}", "{0}有 {1} 张 {2}", "{0}有 {1} 張 {2}");
pub const HAS_PATTERN: Phrase<2> =
    phrase("{0} has the pattern {1}", "{0}的牌型是 {1}", "{0}的牌型是 {1}");

// the map

pub const HOLDERS_MAP: Phrase =
    phrase("How often each holder gets each card", "各家拿到每张牌的频率", "各家拿到每張牌的頻率");
pub const POSITIONS_MAP: Phrase = phrase(
    "How often each position in the pack has each card",
    "每个位置出现每张牌的频率",
    "每個位置出現每張牌的頻率",
);
pub const HOLDER_AXIS: Phrase = phrase("Who gets it", "发给谁", "發給誰");
pub const POSITION_AXIS: Phrase = phrase("Position", "位置", "位置");
pub const CARD_AXIS: Phrase = phrase("Card", "牌", "牌");
