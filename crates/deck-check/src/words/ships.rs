//! The words for ships, and for what happens to them.

use deck_cli::{Phrase, phrase};

pub const SHIP_AXIS: Phrase = phrase("Ship", "船", "船");
pub const SLOT_AXIS: Phrase =
    phrase("Slot, counting from 0", "位置（从 0 数起）", "位置（從 0 數起）");
pub const ROW_AXIS: Phrase = phrase("Row", "行", "列");
pub const COLUMN_AXIS: Phrase = phrase("Column", "列", "欄");
pub const SLOTS_MAP: Phrase =
    phrase("How often ships fall in each slot", "船落在各位置的频率", "船落在各位置的頻率");
pub const CELLS_MAP: Phrase =
    phrase("How often each cell holds a ship", "每个格子有船的频率", "每個格子有船的頻率");
pub const SHIP_NUMBER: Phrase<1> = phrase("ship {0}", "{0} 号船", "{0} 號船");
pub const ANY_SHIPS: [Phrase; 2] = [
    phrase("a ship picked at random", "随机选的一艘船", "隨機選的一艘船"),
    phrase("another ship", "另一艘船", "另一艘船"),
];
pub const IS_IN_SLOT: Phrase<2> = phrase(
    "{0} is in slot {1} (counting from 0)",
    "{0}在位置 {1}（从 0 数起）",
    "{0}在位置 {1}（從 0 數起）",
);
pub const SLOT_IS_TAKEN: Phrase<1> = phrase(
    "slot {0} (counting from 0) holds a ship",
    "位置 {0}（从 0 数起）有船",
    "位置 {0}（從 0 數起）有船",
);
pub const IS_LEFT_OF: Phrase<2> = phrase("{0} is left of {1}", "{0}在 {1}左边", "{0}在 {1}左邊");
pub const IS_FURTHER_ON: Phrase<3> = phrase(
    "{1} is {2} to the right of {0} (going round at the end)",
    "{1}在 {0}右边 {2} 格（首尾相接）",
    "{1}在 {0}右邊 {2} 格（首尾相接）",
);
pub const NEIGHBOURS: Phrase<1> = phrase(
    "{0} of the ships have another in the next slot",
    "{0} 艘船的下一格也有船",
    "{0} 艘船的下一格也有船",
);
pub const SAME_SLOTS: Phrase<1> = phrase(
    "{0} of the ships are in slots that the layout before used",
    "{0} 艘船在上一个布局用过的位置",
    "{0} 艘船在上一個佈局用過的位置",
);
pub const FOLLOWS: Phrase<3> = phrase(
    "{1} is {2} to the right of where {0} was in the layout before",
    "{1}在上一个布局的 {0}右边 {2} 格",
    "{1}在上一個佈局的 {0}右邊 {2} 格",
);
pub const IS_COVERED: Phrase<1> = phrase("{0} holds a ship", "{0} 有船", "{0} 有船");
pub const SHIPS_TOUCH: Phrase = phrase("some ships touch", "有船相邻", "有船相鄰");
pub const LIKE_LAST: Phrase = phrase(
    "a layout is more like the one before than it would be upside down",
    "布局比倒转后更像上一个布局",
    "佈局比倒轉後更像上一個佈局",
);
pub const LEANS: Phrase<2> = phrase(
    "compared with a random free place for it, a ship of length {0} {1}",
    "与随机的空位相比，长 {0} 的船{1}",
    "與隨機的空位相比，長 {0} 的船{1}",
);
/// In the order of `ShipTendency`.
pub const TENDENCIES: [Phrase; 6] = [
    phrase("is nearer the edge", "更靠边", "更靠邊"),
    phrase("is further down", "更靠下", "更靠下"),
    phrase("is further right", "更靠右", "更靠右"),
    phrase("is the one that lies across", "是横放的那个", "是橫放的那個"),
    phrase("is further from the others", "离别的船更远", "離別的船更遠"),
    phrase("is parallel to more ships", "与更多的船平行", "與更多的船平行"),
];
