//! The language and the colours in which words for people are written.

use std::env;
use std::fmt::Display;

use clap::{Args, ValueEnum};
use deck_core::{Card, Suit};

use crate::lang::Asked;
use crate::{Lang, Phrase, words};

// The numbers by which terminals know these styles.
const BOLD: &str = "1";
const RED: &str = "31";
const GREEN: &str = "32";
const CYAN: &str = "36";

/// The values of `--color`.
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
    lang: Option<Asked>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: When,
    #[arg(skip = Lang::Simplified)]
    bare_chinese: Lang,
}

impl Look {
    /// Sets the script for a Chinese that names no region. It is otherwise Simplified.
    pub fn with_bare_chinese(self, bare_chinese: Lang) -> Look {
        Look { bare_chinese, ..self }
    }

    /// Settles what the flags leave to the environment.
    pub fn style(&self, to_terminal: bool) -> Style {
        let asked = self.lang.unwrap_or_else(Asked::by_locale);
        let color = match self.color {
            When::Always => true,
            When::Never => false,
            When::Auto => to_terminal && !environment_refuses_colour(),
        };
        Style { lang: asked.lang(self.bare_chinese), color }
    }
}

fn environment_refuses_colour() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb")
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
    /// A phrase that has no blanks.
    pub fn say(self, phrase: Phrase) -> &'static str {
        self.lang.say(phrase)
    }

    /// A phrase with its blanks filled.
    pub fn fill<const N: usize>(self, phrase: Phrase<N>, values: [&dyn Display; N]) -> String {
        self.lang.fill(phrase, values)
    }

    /// Appends a phrase with its blanks filled, and a line feed.
    pub fn line<const N: usize>(
        self,
        out: &mut Vec<u8>,
        phrase: Phrase<N>,
        values: [&dyn Display; N],
    ) {
        self.lang.fill_into(out, phrase, values);
        out.push(b'\n');
    }

    /// A suit's name, capitalised.
    pub fn suit(self, suit: Suit) -> &'static str {
        self.say(words::SUITS[suit as usize])
    }

    /// A heading.
    pub fn bold(self, text: impl Display) -> String {
        self.paint(BOLD, text)
    }

    /// Something wrong, or something of a red suit.
    pub fn red(self, text: impl Display) -> String {
        self.paint(RED, text)
    }

    /// Something right.
    pub fn green(self, text: impl Display) -> String {
        self.paint(GREEN, text)
    }

    /// A bar or a ship.
    pub fn cyan(self, text: impl Display) -> String {
        self.paint(CYAN, text)
    }

    /// Text in the colour of a suit.
    pub fn suited(self, suit: Suit, text: impl Display) -> String {
        if suit.is_red() { self.red(text) } else { text.to_string() }
    }

    /// A card as people read it.
    pub fn card(self, card: Card) -> String {
        match card.suit() {
            Some(suit) => self.suited(suit, format_args!("{card:#}")),
            None if card == Card::SMALL_JOKER => self.say(words::SMALL_JOKER).into(),
            None => self.red(self.say(words::BIG_JOKER)),
        }
    }

    /// Turns a style on before the text, and off again after it.
    fn paint(self, code: &str, text: impl Display) -> String {
        if self.color { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_string() }
    }
}
