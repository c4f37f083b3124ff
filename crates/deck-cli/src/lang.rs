//! Languages, and phrases that have a version in each.

use std::env;
use std::fmt::Display;
use std::io::Write;

use clap::ValueEnum;

/// The language of the words in results and explanations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English.
    English,
    /// Chinese in Simplified characters.
    Simplified,
    /// Chinese in Traditional characters.
    Traditional,
}

/// A language as the user names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Asked {
    En,
    Zh,
    #[value(name = "zh-CN", aliases = ["zh-Hans", "zh-SG", "zh_CN"])]
    Simplified,
    #[value(name = "zh-TW", aliases = ["zh-Hant", "zh-HK", "zh-MO", "zh_TW", "zh_HK"])]
    Traditional,
}

impl Asked {
    /// The language of the user's locale, such as `zh_TW.UTF-8`.
    pub fn by_locale() -> Asked {
        let locale = locale();
        let Some(after_language) = locale.strip_prefix("zh") else {
            return Asked::En;
        };
        // The script comes before the region, as in zh-Hans-HK, and so outranks it.
        for part in after_language.split(['_', '-', '.', '@']) {
            let ignore_case = true;
            if let Ok(asked) = Asked::from_str(&format!("zh-{part}"), ignore_case) {
                return asked;
            }
        }
        Asked::Zh
    }

    /// The language to use, where `bare_chinese` is what `zh` alone means.
    pub fn lang(self, bare_chinese: Lang) -> Lang {
        match self {
            Asked::En => Lang::English,
            Asked::Zh => bare_chinese,
            Asked::Simplified => Lang::Simplified,
            Asked::Traditional => Lang::Traditional,
        }
    }
}

/// The first of the usual settings that is not empty, or else the system's own.
fn locale() -> String {
    for name in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        if let Ok(locale) = env::var(name)
            && !locale.is_empty()
        {
            return locale;
        }
    }
    sys_locale::get_locale().unwrap_or_default()
}

/// One row of a program's table of words, with `BLANKS` places to fill: `{0}`, `{1}` and so on.
#[derive(Clone, Copy, Debug)]
pub struct Phrase<const BLANKS: usize = 0>([&'static str; 3]);

/// A phrase in every language. In a constant, it does not compile unless each version has
/// just the blanks that its type says.
pub const fn phrase<const BLANKS: usize>(
    english: &'static str,
    simplified: &'static str,
    traditional: &'static str,
) -> Phrase<BLANKS> {
    let all = (1 << BLANKS) - 1;
    assert!(
        blanks(english) == all && blanks(simplified) == all && blanks(traditional) == all,
        "a version of this phrase has the wrong blanks"
    );
    Phrase([english, simplified, traditional])
}

/// The blanks that a text has, as a set of bits: bit n stands for `{n}`.
const fn blanks(text: &str) -> u32 {
    let mut rest = text.as_bytes();
    let mut found = 0;
    // A `const fn` cannot use a `for` loop.
    while let [_, after_first @ ..] = rest {
        if let Some(blank) = blank_at_start(rest) {
            found |= 1 << blank;
        }
        rest = after_first;
    }
    found
}

/// The number of the blank with which a text starts, if it starts with one.
const fn blank_at_start(text: &[u8]) -> Option<usize> {
    match text {
        [b'{', digit @ b'0'..=b'9', b'}', ..] => Some((*digit - b'0') as usize),
        _ => None,
    }
}

impl Lang {
    /// A phrase that has no blanks.
    pub const fn say(self, phrase: Phrase) -> &'static str {
        phrase.0[self as usize]
    }

    /// A phrase with its blanks filled.
    pub fn fill<const N: usize>(self, phrase: Phrase<N>, values: [&dyn Display; N]) -> String {
        let mut text = Vec::new();
        self.fill_into(&mut text, phrase, values);
        String::from_utf8(text).expect("the phrase and the values are text")
    }

    /// Appends a phrase with its blanks filled, which spares the `String` of [`Lang::fill`].
    pub fn fill_into<const N: usize>(
        self,
        out: &mut Vec<u8>,
        phrase: Phrase<N>,
        values: [&dyn Display; N],
    ) {
        let text = phrase.0[self as usize].as_bytes();
        let mut copied_to = 0;
        for index in 0..text.len() {
            if let Some(blank) = blank_at_start(&text[index..]) {
                out.extend_from_slice(&text[copied_to..index]);
                let _ = write!(out, "{}", values[blank]);
                copied_to = index + "{0}".len();
            }
        }
        out.extend_from_slice(&text[copied_to..]);
    }

    /// The language's tag in a web page.
    pub const fn tag(self) -> &'static str {
        match self {
            Lang::English => "en",
            Lang::Simplified => "zh",
            Lang::Traditional => "zh-Hant",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_are_filled_in_any_order_and_values_stay_as_they_are() {
        const GIVES: Phrase<2> = phrase("{0} of {1} {x}", "{1} 的 {0}", "{1} 之 {0}");
        assert_eq!(Lang::English.fill(GIVES, [&"{1}", &2]), "{1} of 2 {x}");
        assert_eq!(Lang::Traditional.fill(GIVES, [&1, &2]), "2 之 1");
    }

    #[test]
    #[should_panic(expected = "wrong blanks")]
    fn a_version_that_lacks_a_blank_is_refused() {
        phrase::<1>("{0}", "{0}", "");
    }
}
