//! This program's own words: English, Simplified Chinese and Traditional Chinese. The words for
//! boards are in `deck-club`.

use deck_cli::{AuditWords, phrase};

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
