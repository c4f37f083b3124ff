//! The page's words: English, Simplified Chinese and Traditional Chinese.

use deck_cli::{Phrase, phrase};

pub const TITLE: Phrase = phrase("Picture puzzle", "拼图", "拼圖");

pub const NEEDS_SCRIPTS: Phrase = phrase(
    "This game needs JavaScript. Open the file in a web browser that has it turned on.",
    "本游戏需要 JavaScript。请用已启用 JavaScript 的浏览器打开此文件。",
    "本遊戲需要 JavaScript。請用已啟用 JavaScript 的瀏覽器開啟此檔案。",
);

/// The script's words, by the names that it knows them by.
pub const SCRIPT: &[(&str, Phrase)] = &[
    ("picture", phrase("The whole picture", "完整的图片", "完整的圖片")),
    ("enlarge", phrase("Enlarge the picture", "放大图片", "放大圖片")),
    ("close", phrase("Close", "关闭", "關閉")),
    ("level", phrase("Level", "关卡", "關卡")),
    ("moves", phrase("Moves", "步数", "步數")),
    ("fewestPossible", phrase("Fewest possible", "最少步数", "最少步數")),
    ("fewestFound", phrase("Fewest found", "已知最少", "已知最少")),
    ("previous", phrase("Previous level", "上一关", "上一關")),
    ("next", phrase("Next level", "下一关", "下一關")),
    ("hint", phrase("Hint", "提示", "提示")),
    ("undo", phrase("Undo", "撤销", "上一步")),
    ("restart", phrase("Restart", "重来", "重來")),
    (
        "howToPlay",
        phrase(
            "Drag a tile, or pick two, to swap. Arrow keys and Enter work too.",
            "拖动或点选两块即可交换，也可以用方向键和回车。",
            "拖曳或點選兩塊即可交換，也可以用方向鍵和 Enter 鍵。",
        ),
    ),
    (
        "restarted",
        phrase(
            "Back at the start. Undo brings your moves back.",
            "已回到开局。按“撤销”可以恢复。",
            "已回到開局。按「上一步」可以還原。",
        ),
    ),
    (
        "restartUndone",
        phrase(
            "The restart is undone, and your earlier moves are back.",
            "已撤销重来，恢复了之前的进度。",
            "已取消重來，還原了之前的進度。",
        ),
    ),
    (
        "edgesMatter",
        phrase(
            "Only the tiles' edges are wrong, so they are drawn thicker.",
            "只有图块的边缘对不上，所以边缘已加粗。",
            "只有圖塊的邊緣對不上，所以邊緣已加粗。",
        ),
    ),
    (
        "notSaved",
        phrase(
            "This browser will not save your game.",
            "此浏览器无法保存进度。",
            "此瀏覽器無法儲存進度。",
        ),
    ),
    (
        "hintShowsThem",
        phrase("Hint shows which.", "按“提示”可以看到是哪几块。", "按「提示」可以看到是哪幾塊。"),
    ),
    ("outOfPlace", phrase("out of place", "位置不对", "位置不對")),
    ("solvedInOne", phrase("Solved in 1 move!", "拼好了，用了 1 步！", "拼好了，用了 1 步！")),
    ("goOn", phrase("Press › to go on.", "按 › 进入下一关。", "按 › 進入下一關。")),
    ("lastLevel", phrase("That was the last level.", "这是最后一关。", "這是最後一關。")),
];

/// Those in which the script fills one blank.
pub const SCRIPT_WITH_A_BLANK: &[(&str, Phrase<1>)] = &[
    ("solvedIn", phrase("Solved in {0} moves!", "拼好了，用了 {0} 步！", "拼好了，用了 {0} 步！")),
    (
        "wrongTiles",
        phrase("Tiles out of place: {0}.", "还有 {0} 块位置不对。", "還有 {0} 塊位置不對。"),
    ),
    ("best", phrase("Your best: {0}.", "最好成绩：{0} 步。", "最佳成績：{0} 步。")),
];

/// Those in which it fills two.
pub const SCRIPT_WITH_TWO_BLANKS: &[(&str, Phrase<2>)] = &[
    ("place", phrase("Row {0}, column {1}", "第 {0} 行第 {1} 列", "第 {0} 列第 {1} 欄")),
    (
        "levelBefore",
        phrase(
            "Level {0} is solved. Moves: {1}.",
            "第 {0} 关用了 {1} 步。",
            "第 {0} 關用了 {1} 步。",
        ),
    ),
];
