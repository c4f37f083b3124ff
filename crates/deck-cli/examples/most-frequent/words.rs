//! The table of this program's words: English, Simplified Chinese and Traditional Chinese.

use deck_cli::{Phrase, phrase};

pub const TITLE: Phrase =
    phrase("How often each number came up", "每个数出现的次数", "每個數出現的次數");

pub const MOST_FREQUENT_ONCE: Phrase<2> = phrase(
    "Most frequent: {0} ({1} time)\n",
    "出现最多：{0}（{1} 次）\n",
    "出現最多：{0}（{1} 次）\n",
);

pub const MOST_FREQUENT: Phrase<2> = phrase(
    "Most frequent: {0} ({1} times)\n",
    "出现最多：{0}（{1} 次）\n",
    "出現最多：{0}（{1} 次）\n",
);
