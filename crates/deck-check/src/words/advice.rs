//! The words that tell a beginner what is wrong, and what to change.

use deck_cli::{Lang, Phrase, phrase};
use deck_core::fairness::Mistake;

/// A lesson of the course.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub number: u8,
    pub folder: &'static str,
}

/// It also says how to seed a generator in each language.
pub const CHOOSING: Lesson = Lesson { number: 1, folder: "1-choosing" };
const SHUFFLING: Lesson = Lesson { number: 2, folder: "2-shuffling" };
const FAIR_DEALING: Lesson = Lesson { number: 3, folder: "3-fair-dealing" };

/// What to say of one mistake.
pub struct Advice {
    pub name: Phrase,
    /// Why it is unfair, in one sentence.
    pub why: Phrase,
    /// What to change.
    pub cure: Phrase,
    pub lesson: Lesson,
}

pub fn advice(mistake: Mistake) -> Advice {
    match mistake {
        Mistake::SwapWithAny => SWAP_WITH_ANY,
        Mistake::NeverInPlace => NEVER_IN_PLACE,
        Mistake::RandomComparator => RANDOM_COMPARATOR,
        Mistake::TooFewSwaps => TOO_FEW_SWAPS,
        Mistake::PlayerWithRoom => PLAYER_WITH_ROOM,
        Mistake::NextFreeSlot => NEXT_FREE_SLOT,
        Mistake::OneShipAtATime => ONE_SHIP_AT_A_TIME,
        Mistake::NotShuffled => NOT_SHUFFLED,
    }
}

/// What people call a mistake, such as `swapping with any position`.
pub fn mistake_name(mistake: Mistake, lang: Lang) -> &'static str {
    lang.say(advice(mistake).name)
}

pub const THE_MISTAKE: Phrase<2> =
    phrase("The mistake is {0}. {1}", "错误是「{0}」。{1}", "錯誤是「{0}」。{1}");
pub const WHAT_TO_CHANGE: Phrase<1> = phrase("What to change: {0}", "改法：{0}", "改法：{0}");
pub const SEE_LESSON: Phrase<2> = phrase(
    "Lesson {0} explains it: crates/course/{1}/LESSON.md",
    "详见第 {0} 课：crates/course/{1}/LESSON.zh.md",
    "詳見第 {0} 課：crates/course/{1}/LESSON.zh.md",
);
pub const RANDOM_LINES: Phrase = phrase(
    "These lines draw random numbers, or seed them:",
    "下面几行代码产生随机数或设置种子：",
    "下面幾行程式碼產生亂數或設定種子：",
);
pub const NO_MISTAKE_FITS: Phrase = phrase(
    "These results fit no one classic mistake. Lessons 1 to 3, in crates/course, show fair ways to choose, shuffle and deal.",
    "凭这些结果无法确定是哪一种常见错误。crates/course 的第 1 至 3 课讲了公平的选取、洗牌和发牌方法。",
    "憑這些結果無法確定是哪一種常見錯誤。crates/course 的第 1 至 3 課講了公平的選取、洗牌和發牌方法。",
);
pub const ALSO_FAILS: Phrase<1> = phrase(
    "Some runs also failed. {0}",
    "另外，有几次运行失败了。{0}",
    "另外，有幾次執行失敗了。{0}",
);

// the classic mistakes

const SWAP_WITH_ANY: Advice = Advice {
    name: phrase("swapping with any position", "与任意位置交换", "與任意位置交換"),
    why: phrase(
        "The loop can disturb positions that it has already settled, so it has more ways to reach some orders than others.",
        "循环会打乱已经排定的位置，所以得到某些顺序的途径比别的顺序多。",
        "迴圈會打亂已經排定的位置，所以得到某些順序的途徑比別的順序多。",
    ),
    cure: phrase(
        "swap each position only with itself or with one that the loop has not reached yet.",
        "每个位置只与它自己或循环还没走到的位置交换。",
        "每個位置只與它自己或迴圈還沒走到的位置交換。",
    ),
    lesson: SHUFFLING,
};

const NEVER_IN_PLACE: Advice = Advice {
    name: phrase("never swapping with oneself", "从不与自己交换", "從不與自己交換"),
    why: phrase(
        "The random range is one short, so nothing can stay where it started and most orders never come.",
        "随机数的范围少了一个，所以谁都不能留在原位，大多数顺序永远不会出现。",
        "亂數的範圍少了一個，所以誰都不能留在原位，大多數順序永遠不會出現。",
    ),
    cure: phrase(
        "let the range include the position itself. In a loop that counts i down, draw one of i + 1 numbers, not one of i.",
        "让范围包含当前位置本身。如果循环变量 i 从大到小，应从 i + 1 个数中抽取，而不是 i 个。",
        "讓範圍包含目前位置本身。如果迴圈變數 i 從大到小，應從 i + 1 個數中抽取，而不是 i 個。",
    ),
    lesson: SHUFFLING,
};

const RANDOM_COMPARATOR: Advice = Advice {
    name: phrase("sorting with a random comparator", "用随机比较函数排序", "用隨機比較函式排序"),
    why: phrase(
        "A sort compares as few pairs as it can, so where a thing ends up still depends on where it started.",
        "排序会尽量少做比较，所以最后的位置仍然与起初的位置有关。",
        "排序會盡量少做比較，所以最後的位置仍然與起初的位置有關。",
    ),
    cure: phrase(
        "replace the sort by a loop that swaps each position with a random one from there to the end.",
        "不用排序，改用一个循环：每个位置与它自己或它后面的一个随机位置交换。",
        "不用排序，改用一個迴圈：每個位置與它自己或它後面的一個隨機位置交換。",
    ),
    lesson: SHUFFLING,
};

const TOO_FEW_SWAPS: Advice = Advice {
    name: phrase("making too few random swaps", "随机交换的次数太少", "隨機交換的次數太少"),
    why: phrase(
        "Some positions are never picked, so what is in them too often stays where it started.",
        "有些位置一次也没有被抽到，所以留在原位的情况太多。",
        "有些位置一次也沒有被抽到，所以留在原位的情況太多。",
    ),
    cure: phrase(
        "visit every position once, and swap it with a random one from there to the end.",
        "依次走过每个位置，把它与它自己或它后面的一个随机位置交换。",
        "依次走過每個位置，把它與它自己或它後面的一個隨機位置交換。",
    ),
    lesson: SHUFFLING,
};

const PLAYER_WITH_ROOM: Advice = Advice {
    name: phrase(
        "giving each card to a random player with room",
        "每张牌随机发给未满的一家",
        "每張牌隨機發給未滿的一家",
    ),
    why: phrase(
        "The other hands fill up first, so the last cards of the pack go to one player far too often.",
        "别的几家先发满了，所以最后几张牌太容易落到同一家。",
        "別的幾家先發滿了，所以最後幾張牌太容易落到同一家。",
    ),
    cure: phrase(
        "shuffle the pack first and then deal it in order, or draw one of the free places in all the hands, not one of the players.",
        "先洗牌再按顺序发；或者从各家剩下的所有空位中抽一个，而不是从几家中抽一家。",
        "先洗牌再按順序發；或者從各家剩下的所有空位中抽一個，而不是從幾家中抽一家。",
    ),
    lesson: FAIR_DEALING,
};

const NEXT_FREE_SLOT: Advice = Advice {
    name: phrase("taking the next free slot", "冲突时改用下一个空位", "衝突時改用下一個空位"),
    why: phrase(
        "A slot that follows a taken one gets that one's chance as well as its own, so neighbours are picked together too often.",
        "紧跟在已占位置后面的空位，除了自己的机会还得到了前面那个的机会，所以相邻的位置太容易一起被选中。",
        "緊跟在已占位置後面的空位，除了自己的機會還得到了前面那個的機會，所以相鄰的位置太容易一起被選中。",
    ),
    cure: phrase(
        "when the one that you drew is taken, draw again.",
        "抽到已占的位置时，重新抽一次。",
        "抽到已占的位置時，重新抽一次。",
    ),
    lesson: CHOOSING,
};

const ONE_SHIP_AT_A_TIME: Advice = Advice {
    name: phrase("placing one ship at a time", "逐艘放置而不重来", "逐艘放置而不重來"),
    why: phrase(
        "A first ship that leaves the others few places is as likely as one that leaves them many, so each of those few layouts comes too often.",
        "先放的船不管给后面留下的位置是多是少，机会都一样，所以位置少的那些布局每个都出现得太多。",
        "先放的船不管給後面留下的位置是多是少，機會都一樣，所以位置少的那些佈局每個都出現得太多。",
    ),
    cure: phrase(
        "when a ship clashes with another, clear the board and start the whole fleet again.",
        "一旦有船冲突，就清空棋盘，整支舰队重新摆放。",
        "一旦有船衝突，就清空棋盤，整支艦隊重新擺放。",
    ),
    lesson: CHOOSING,
};

const NOT_SHUFFLED: Advice = Advice {
    name: phrase("not shuffling", "没有洗牌", "沒有洗牌"),
    why: phrase(
        "Everything comes out in the order in which it was built, so every result is the same.",
        "所有东西都按生成时的顺序发出，所以每次的结果都一样。",
        "所有東西都按產生時的順序發出，所以每次的結果都一樣。",
    ),
    cure: phrase(
        "call the shuffle before you deal, and make sure that it changes the list that you deal from, not a copy.",
        "发牌前先调用洗牌，并确认它改动的正是用来发牌的列表，而不是副本。",
        "發牌前先呼叫洗牌，並確認它改動的正是用來發牌的串列，而不是副本。",
    ),
    lesson: SHUFFLING,
};

// the seed

pub const SIXTEEN_BIT_SEED: Phrase = phrase("a 16-bit seed", "16 位的种子", "16 位元的種子");
pub const CLOCK_SEED: Phrase = phrase(
    "The seed is taken from the clock, so runs that start together give the same result.",
    "种子取自时钟，所以同时开始的几次运行会得到同样的结果。",
    "種子取自時鐘，所以同時開始的幾次執行會得到同樣的結果。",
);
pub const FIXED_SEED: Phrase = phrase(
    "Every result is the same. If the program does shuffle, its seed is fixed, was never set, or comes from a clock that did not tick.",
    "每次的结果都一样。如果程序确实打乱了顺序，那么种子是固定的、没有设置，或者取自时钟而几次运行都在同一秒内。",
    "每次的結果都一樣。如果程式確實打亂了順序，那麼種子是固定的、沒有設定，或者取自時鐘而幾次執行都在同一秒內。",
);
pub const REUSED_SEED: Phrase = phrase(
    "The same results come again in the same order, so one seed is used more than once. It may be fixed, or taken from the clock.",
    "同样的结果按同样的顺序再次出现，说明同一个种子用了不止一次：它可能是固定的，或者取自时钟。",
    "同樣的結果按同樣的順序再次出現，說明同一個種子用了不止一次：它可能是固定的，或者取自時鐘。",
);
pub const SMALL_SEED: Phrase<1> = phrase(
    "It is as if there were only about {0} results to choose from. The likely cause is a seed that is too small.",
    "就好像只有约 {0} 种结果可选。原因很可能是种子太小。",
    "就好像只有約 {0} 種結果可選。原因很可能是種子太小。",
);
pub const FEW_RESULTS: Phrase<1> = phrase(
    "It is as if there were only about {0} results to choose from. Too little is left to chance, as when a pack is only cut.",
    "就好像只有约 {0} 种结果可选。随机的成分太少了，比如只切牌而不洗牌。",
    "就好像只有約 {0} 種結果可選。隨機的成分太少了，比如只切牌而不洗牌。",
);
pub const SAME_FILES: Phrase = phrase(
    "Or two files may hold the same results, perhaps in two formats: give only one.",
    "也可能是两个文件存有同一批结果（格式或许不同），请只给其中一个。",
    "也可能是兩個檔案存有同一批結果（格式或許不同），請只給其中一個。",
);
pub const SEED_CURE: Phrase = phrase(
    "seed once, from the operating system: std::random_device in C++, getentropy in C (rand_s on Windows), and no seed at all in Java or Python.",
    "用操作系统提供的随机数作种子，且只设置一次：C++ 用 std::random_device，C 用 getentropy（Windows 上用 rand_s），Java 和 Python 不设种子即可。",
    "用作業系統提供的亂數作種子，且只設定一次：C++ 用 std::random_device，C 用 getentropy（Windows 上用 rand_s），Java 和 Python 不設種子即可。",
);
