//! The words for how results were read, or why they could not be.

use deck_cli::{Phrase, phrase};

// how the first result was read

pub const FIRST_RESULT: Phrase =
    phrase("The first result was read as:", "第一个结果读作：", "第一個結果讀作：");
pub const HAS_ORDER: Phrase = phrase(
    "  The order of the shuffled cards was read too.",
    "  也读到了洗牌后的顺序。",
    "  也讀到了洗牌後的順序。",
);
pub const UNKNOWN_NAMES: Phrase = phrase(
    "  What these names mean is unknown, so they were only told apart.",
    "  这些牌名的含义未知，只作区分之用。",
    "  這些牌名的含義未知，只作區分之用。",
);
pub const NUMBERED_SLOTS: Phrase = phrase(
    "  Those are the slots of ship 1, ship 2 and so on, counting from 0.",
    "  依次是 1 号船、2 号船等的位置（从 0 数起）。",
    "  依次是 1 號船、2 號船等的位置（從 0 數起）。",
);
pub const PLAIN_SLOTS: Phrase = phrase(
    "  Those slots hold ships, counting from 0. Which ship is which was not read.",
    "  这些位置有船（从 0 数起），不区分是哪一艘。",
    "  這些位置有船（從 0 數起），不區分是哪一艘。",
);

// broken rules

pub const REPEATED: Phrase<3> = phrase(
    "{0} is dealt {1} times; missing: {2}.",
    "{0} 发了 {1} 次；缺少：{2}。",
    "{0} 發了 {1} 次；缺少：{2}。",
);
pub const DEALT_AGAIN: Phrase<2> =
    phrase("{0} is dealt {1} times.", "{0} 发了 {1} 次。", "{0} 發了 {1} 次。");
pub const MISSING: Phrase<1> =
    phrase("the deal lacks {0}.", "这副牌缺少：{0}。", "這副牌缺少：{0}。");
pub const SIZES: Phrase<2> = phrase(
    "the cards are dealt {0}: expected {1}.",
    "各家的张数是 {0}，应为 {1}。",
    "各家的張數是 {0}，應為 {1}。",
);
pub const UNCOVERED: Phrase<2> = phrase(
    "ships cover {0} of the {1} places that they should, so some overlap or are missing.",
    "船应占 {1} 格，却只占了 {0} 格：有的重叠了，或没有放上。",
    "船應占 {1} 格，卻只占了 {0} 格：有的重疊了，或沒有放上。",
);
pub const COVERED: Phrase<2> = phrase(
    "ships cover {0} places: expected {1}.",
    "船占了 {0} 格，应为 {1} 格。",
    "船占了 {0} 格，應為 {1} 格。",
);
pub const BROKEN_RULE: Phrase<1> = phrase("{0}.", "不合规则：{0}。", "不合規則：{0}。");

// what was not understood

pub const UNREADABLE: Phrase = phrase(
    "UNREADABLE: the output was not understood.",
    "无法读懂：未能理解输出。",
    "無法讀懂：未能理解輸出。",
);
pub const UNPARSED: Phrase<1> = phrase("{0}.", "格式有误：{0}。", "格式有誤：{0}。");
pub const NO_RESULT: Phrase = phrase("no result was found.", "没有找到结果。", "沒有找到結果。");
pub const UNCLEAR: Phrase = phrase(
    "this looks like a result, but cannot be made out.",
    "这像是一个结果，但无法读懂。",
    "這像是一個結果，但無法讀懂。",
);
pub const OTHER_SHAPE: Phrase<1> = phrase(
    "these are not the cards or the hands that were expected. If the program deals some other game, give {0}.",
    "牌或各家的张数与预期不同。如果程序发的是别的游戏，请加上 {0}。",
    "牌或各家的張數與預期不同。如果程式發的是別的遊戲，請加上 {0}。",
);
pub const UNKNOWN_SHAPE: Phrase = phrase(
    "the cards cannot be parted into deals. Say what is dealt with --hands or --pack, or choose the lines with --lines.",
    "无法把这些牌分成一副一副。请用 --hands 或 --pack 说明发的是什么，或用 --lines 选出要读的行。",
    "無法把這些牌分成一副一副。請用 --hands 或 --pack 說明發的是什麼，或用 --lines 選出要讀的行。",
);
pub const SMALL_SAMPLE: Phrase = phrase(
    "there are too few deals to learn what the cards are called. Give a few dozen or more.",
    "牌局太少，还认不准各张牌的名称。请至少给出几十副。",
    "牌局太少，還認不準各張牌的名稱。請至少給出幾十副。",
);
pub const DISAGREEMENT: Phrase = phrase(
    "some of the cards that are printed do not agree with the deal. If the program shows its working, choose the deal's lines with --lines.",
    "输出的一些牌与这副牌对不上。如果程序还输出了中间过程，请用 --lines 选出发牌结果所在的行。",
    "輸出的一些牌與這副牌對不上。如果程式還輸出了中間過程，請用 --lines 選出發牌結果所在的行。",
);
pub const NO_KITTY: Phrase = phrase(
    "the landlord always holds one card, as if it were stuck in the kitty: print the kitty too.",
    "地主总是拿到同一张牌，就像它总留在底牌里一样：请把底牌也输出。",
    "地主總是拿到同一張牌，就像它總留在底牌裡一樣：請把底牌也輸出。",
);
pub const NO_SUITS: Phrase = phrase(
    "sorted hands with no suits can hide the classic mistakes: print the suits too.",
    "排好序又没有花色的手牌会掩盖常见的错误：请把花色也输出。",
    "排好序又沒有花色的手牌會掩蓋常見的錯誤：請把花色也輸出。",
);
pub const LONG_LINE: Phrase<1> = phrase(
    "a line is past the limit of {0} bytes.",
    "有一行超过了 {0} 字节的上限。",
    "有一行超過了 {0} 位元組的上限。",
);
pub const PICKLE: Phrase = phrase(
    "this is a pickle, as --format douzero writes. Deal again from the same seed with --format json, and check that.",
    "这是 --format douzero 写出的 pickle 文件。请用同一个种子加 --format json 再发一次，然后检查那个文件。",
    "這是 --format douzero 寫出的 pickle 檔案。請用同一個種子加 --format json 再發一次，然後檢查那個檔案。",
);
pub const NOT_UTF8: Phrase = phrase(
    "the output is not UTF-8: name its encoding, as in --encoding gbk or --encoding big5.",
    "输出不是 UTF-8：请指明编码，如 --encoding gbk 或 --encoding big5。",
    "輸出不是 UTF-8：請指明編碼，如 --encoding big5 或 --encoding gbk。",
);
pub const LOST_SUITS: Phrase = phrase(
    "the suits arrived as ?, because the program's encoding lacks them. Give its source to --program, or make it print UTF-8, as with java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8.",
    "花色变成了 ?，因为程序所用的编码里没有这些符号。请用 --program 给出源代码，或让它输出 UTF-8，如 java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8。",
    "花色變成了 ?，因為程式所用的編碼裡沒有這些符號。請用 --program 給出原始碼，或讓它輸出 UTF-8，如 java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8。",
);
pub const IS_EMPTY: Phrase<1> = phrase("There is nothing in {0}.", "{0} 是空的。", "{0} 是空的。");
pub const EXPECTED: Phrase = phrase("Expected:", "应为：", "應為：");
pub const DOUDIZHU_FORMS: Phrase = phrase(
    "  three hands and the kitty, such as  Player 1: [♠3, ♥10, 小王, ...]
  or the whole shuffled pack: 54 cards, or the numbers 0-53 or 1-54",
    "  三家的牌和底牌，如  玩家1：[♠3, ♥10, 小王, ...]
  或洗好的整副牌：54 张牌，或数字 0-53、1-54",
    "  三家的牌和底牌，如  玩家1：[♠3, ♥10, 小王, ...]
  或洗好的整副牌：54 張牌，或數字 0-53、1-54",
);
pub const BRIDGE_FORMS: Phrase = phrase(
    "  boards in any format that --input reads, such as PBN or LIN
  or four hands of 13 cards, such as  North: SA HK D10 ...
  or the whole shuffled pack: 52 cards, or the numbers 0-51 or 1-52",
    "  --input 能读的任何格式，如 PBN 或 LIN
  或四手各 13 张的牌，如  北：♠A ♥K ♦10 ...
  或洗好的整副牌：52 张牌，或数字 0-51、1-52",
    "  --input 能讀的任何格式，如 PBN 或 LIN
  或四手各 13 張的牌，如  北：♠A ♥K ♦10 ...
  或洗好的整副牌：52 張牌，或數字 0-51、1-52",
);
pub const SHAPE_FORMS: Phrase = phrase(
    "  or any piles and pack, if --hands and --pack give their sizes
  or, with --lines, any of these among other lines",
    "  或任意的几手牌和任意的一副牌（用 --hands 和 --pack 给出张数）
  或夹在其他行之间的以上形式（用 --lines 选出）",
    "  或任意的幾手牌和任意的一副牌（用 --hands 和 --pack 給出張數）
  或夾在其他行之間的以上形式（用 --lines 選出）",
);
pub const ROW_FORMS: Phrase<2> = phrase(
    "  a row of {0} (--slots) with ships in {1} (--ships), such as  0 0 2 0 1 0 ...
  or a list of the ships' slots
  or, with --board or --fleet, a grid",
    "  一行 {0} 个位置（--slots）、{1} 艘船（--ships），如  0 0 2 0 1 0 ...
  或各船位置的列表
  或棋盘（需给出 --board 或 --fleet）",
    "  一列 {0} 個位置（--slots）、{1} 艘船（--ships），如  0 0 2 0 1 0 ...
  或各船位置的列表
  或棋盤（需給出 --board 或 --fleet）",
);
pub const GRID_FORMS: Phrase<2> = phrase(
    "  a drawn {0} grid (--board) with the ships {1} (--fleet)
  or the ships' ends or cells, such as  B3-B7, D1-G1, ...",
    "  画出的 {0} 棋盘（--board），船为 {1}（--fleet）
  或各船的两端或所占的格子，如  B3-B7, D1-G1, ...",
    "  畫出的 {0} 棋盤（--board），船為 {1}（--fleet）
  或各船的兩端或所占的格子，如  B3-B7, D1-G1, ...",
);
