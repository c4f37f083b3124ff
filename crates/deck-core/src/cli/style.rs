//! Language and colour.

use std::env;
use std::fmt::Display;

use clap::{Args, ValueEnum};

use crate::{Card, Suit};

/// The language of the words in results and explanations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print the docs as help")]
pub enum Lang {
    En,
    Zh,
    /// Chinese in traditional characters, which `poker-score` uses because its judge does.
    #[value(skip)]
    Traditional,
}

impl Lang {
    /// The English or the Chinese of two versions.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Lang::En { english } else { chinese }
    }

    /// The right one of three versions, for words that every program shares.
    pub fn pick_script<T>(self, english: T, simplified: T, traditional: T) -> T {
        if self == Lang::Traditional { traditional } else { self.pick(english, simplified) }
    }

    /// A suit's name, capitalised.
    pub fn suit(self, suit: Suit) -> &'static str {
        let names =
            self.pick(["Spades", "Hearts", "Diamonds", "Clubs"], ["黑桃", "红心", "方块", "梅花"]);
        names[suit as usize]
    }

    fn from_locale() -> Lang {
        let settings = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(env::var_os);
        match settings.into_iter().find(|locale| !locale.is_empty()) {
            Some(locale) if locale.as_encoded_bytes().starts_with(b"zh") => Lang::Zh,
            _ => Lang::En,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum When {
    Auto,
    Always,
    Never,
}

/// The flags that every program has.
#[derive(Args, Debug)]
#[command(next_help_heading = "Appearance", about = None, long_about = None)]
pub struct Look {
    /// Language of results [default: from the locale]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: When,
}

impl Look {
    /// Settles what the flags leave to the environment.
    pub fn style(&self, to_terminal: bool) -> Style {
        let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        Style {
            lang: self.lang.unwrap_or_else(Lang::from_locale),
            color: self.color == When::Always
                || self.color == When::Auto && to_terminal && !unwanted,
        }
    }
}

/// How words for people are written.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The language.
    pub lang: Lang,
    /// Whether to use the terminal's colours.
    pub color: bool,
}

impl Style {
    /// The English or the Chinese of two versions.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        self.lang.pick(english, chinese)
    }

    /// A heading.
    pub fn bold(self, text: impl Display) -> String {
        self.paint("1", text)
    }

    /// Something wrong, or something of a red suit.
    pub fn red(self, text: impl Display) -> String {
        self.paint("31", text)
    }

    /// Something right.
    pub fn green(self, text: impl Display) -> String {
        self.paint("32", text)
    }

    /// A bar or a ship.
    pub fn cyan(self, text: impl Display) -> String {
        self.paint("36", text)
    }

    /// Text in the colour of a suit.
    pub fn suited(self, suit: Suit, text: impl Display) -> String {
        if suit.is_red() { self.red(text) } else { text.to_string() }
    }

    /// A card as people read it.
    pub fn card(self, card: Card) -> String {
        match card.suit() {
            Some(suit) => self.suited(suit, format_args!("{card:#}")),
            None if card == Card::SMALL_JOKER => self.pick(format!("{card:#}"), "小☺".into()),
            None => self.red(self.pick(format!("{card:#}"), "大☻".into())),
        }
    }

    fn paint(self, code: &str, text: impl Display) -> String {
        if self.color { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_string() }
    }
}
