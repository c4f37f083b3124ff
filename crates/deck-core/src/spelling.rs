//! The one reader of ranks, suits and cards, as people type them and programs print them.

use std::str::FromStr;

use itertools::Itertools;

use crate::text::{plain, quote};
use crate::{Card, Error, Rank, Suit};

/// The names of each rank, from the two up to the ace.
const RANK_WORDS: [&[&str]; 13] = [
    &["two", "deuce", "二"],
    &["three", "三"],
    &["four", "四"],
    &["five", "五"],
    &["six", "六"],
    &["seven", "七"],
    &["eight", "八"],
    &["nine", "九"],
    &["ten", "十"],
    &["jack", "knave", "钩", "鉤", "勾"],
    &["queen", "圈"],
    &["king", "老k"],
    &["ace", "尖"],
];

/// The names of each suit. The first that matches is taken, so `spades` comes before `spade`.
const SUIT_WORDS: [&[&str]; 4] = [
    &["spades", "spade", "黑桃", "葵扇"],
    &["hearts", "heart", "红桃", "紅桃", "红心", "紅心", "爱心", "愛心"],
    &["diamonds", "diamond", "方块", "方塊", "方片", "方砖", "方磚", "红方", "紅磚", "階磚"],
    &["clubs", "club", "梅花", "草花", "黑梅"],
];

/// The names of each joker, with no spaces.
const JOKERS: [(Card, &[&str]); 2] = [
    (
        Card::SMALL_JOKER,
        &[
            "bj",
            "smalljoker",
            "littlejoker",
            "blackjoker",
            "smallking",
            "littleking",
            "小☺",
            "小王",
            "小鬼",
            "小joker",
            "🃏",
        ],
    ),
    (
        Card::BIG_JOKER,
        &["rj", "bigjoker", "redjoker", "bigking", "大☻", "大王", "大鬼", "大joker", "🂿", "🃟"],
    ),
];

/// Phones follow a suit's symbol with one of these, to ask for its text or its emoji form.
pub(crate) const SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

impl Rank {
    /// The rank whose letter, or `10`, begins `text`, and the rest of the text.
    ///
    /// ```
    /// use deck_core::Rank;
    ///
    /// assert_eq!(Rank::read("1097"), Some((Rank::Ten, "97")));
    /// assert_eq!("queen".parse(), Ok(Rank::Queen));
    /// ```
    #[inline]
    pub fn read(text: &str) -> Option<(Rank, &str)> {
        let mut letters = text.chars();
        let first = plain(letters.next()?);
        if let Some(rank) = Rank::from_letter(first) {
            return Some((rank, letters.as_str()));
        }
        if first == '1' && plain(letters.next()?) == '0' {
            return Some((Rank::Ten, letters.as_str()));
        }
        None
    }

    /// The rank that the whole of `name` stands for.
    fn named(name: &str) -> Option<Rank> {
        if let Some((rank, "")) = Rank::read(name) {
            return Some(rank);
        }
        // No word is a single byte.
        if name.len() == 1 {
            return None;
        }
        Rank::ALL.into_iter().find(|&rank| RANK_WORDS[rank as usize].contains(&name))
    }
}

impl Suit {
    /// The suit whose English or Chinese name, letter or symbol begins `text`, and the rest of
    /// the text.
    ///
    /// ```
    /// use deck_core::Suit;
    ///
    /// assert_eq!(Suit::read("♠AK"), Some((Suit::Spades, "AK")));
    /// assert_eq!(Suit::read("红桃10"), Some((Suit::Hearts, "10")));
    /// ```
    #[inline]
    pub fn read(text: &str) -> Option<(Suit, &str)> {
        let mut letters = text.chars();
        let first = letters.next()?;
        let after_first = letters.as_str();
        let (suit, rest) = match Suit::from_letter(plain(first)) {
            // The `s` may be the start of `spades`.
            Some(suit) => (suit, suit.strip_word(text).unwrap_or(after_first)),
            // Every English name begins with its suit's letter.
            None if first.is_ascii() => return None,
            None => Suit::read_word(text)?,
        };
        Some((suit, rest.trim_start_matches(SELECTORS)))
    }

    /// The suit whose name begins `text`, and the rest of the text.
    fn read_word(text: &str) -> Option<(Suit, &str)> {
        for suit in Suit::ALL {
            if let Some(rest) = suit.strip_word(text) {
                return Some((suit, rest));
            }
        }
        None
    }

    /// What follows this suit's name, if that begins `text`.
    #[inline]
    fn strip_word(self, text: &str) -> Option<&str> {
        let words = SUIT_WORDS[self as usize];
        // Files are full of the likes of `SAK2`, where the second letter rules out every name.
        let second = text.as_bytes().get(1)?;
        let english_second = &words[0].as_bytes()[1];
        if second.is_ascii() && !second.eq_ignore_ascii_case(english_second) {
            return None;
        }
        for word in words {
            if let Some((start, rest)) = text.split_at_checked(word.len())
                && start.eq_ignore_ascii_case(word)
            {
                return Some(rest);
            }
        }
        None
    }

    /// The suit that the whole of `name` stands for.
    fn named(name: &str) -> Option<Suit> {
        match Suit::read(name) {
            Some((suit, "")) => Some(suit),
            _ => None,
        }
    }
}

impl Card {
    /// The card that the whole of `name` stands for.
    fn named(name: &str) -> Option<Card> {
        // Nothing marks where the suit ends and the rank begins, so try each place.
        for (at, _) in name.char_indices().skip(1) {
            let (first, second) = name.split_at(at);
            if let Some(card) = Card::from_two_names(first, second) {
                return Some(card);
            }
        }
        for (joker, names) in JOKERS {
            if names.contains(&name) {
                return Some(joker);
            }
        }
        let only_letter = name.chars().exactly_one().ok()?;
        Card::pictured(only_letter)
    }

    /// The card of a suit and then a rank, or of a rank and then a suit, perhaps after `of`.
    fn from_two_names(first: &str, second: &str) -> Option<Card> {
        if let Some(suit) = Suit::named(first)
            && let Some(rank) = Rank::named(second)
        {
            return Some(Card::new(rank, suit));
        }
        let suit = Suit::named(second.strip_prefix("of").unwrap_or(second))?;
        let rank = Rank::named(first)?;
        Some(Card::new(rank, suit))
    }

    /// The card that one of Unicode's playing cards, such as 🂡, shows.
    fn pictured(picture: char) -> Option<Card> {
        /// Where Unicode's playing cards begin. Each suit has a row of them.
        const FIRST_PICTURE: u32 = 0x1f0a0;
        /// The ranks in a row. The gap after the jack is a knight, which our deck lacks.
        const ROW: &str = " A23456789TJ QK ";

        let place = u32::from(picture).checked_sub(FIRST_PICTURE)? as usize;
        let suit = *Suit::ALL.get(place / ROW.len())?;
        let rank = Rank::from_letter(ROW.chars().nth(place % ROW.len())?)?;
        Some(Card::new(rank, suit))
    }
}

/// A name in the form that the tables have: in lower case, of ordinary width, and with no gaps.
fn simplified(text: &str) -> String {
    let mut name = String::with_capacity(text.len());
    for typed in text.chars() {
        let letter = plain(typed).to_ascii_lowercase();
        let is_gap = matches!(letter, ' ' | '_' | '的') || SELECTORS.contains(&letter);
        if !is_gap {
            name.push(letter);
        }
    }
    name
}

/// Looks a name up with `named`, whatever its case, its width and the gaps in it.
fn look_up<T>(text: &str, named: impl Fn(&str) -> Option<T>, expected: &str) -> Result<T, Error> {
    // Most names are a letter or two, such as `SA`, and are found without being copied.
    if text.len() <= "H10".len()
        && let Some(found) = named(text)
    {
        return Ok(found);
    }
    let found = named(&simplified(text));
    found.ok_or_else(|| Error::invalid(format!("{} is not {expected}", quote(text))))
}

/// Reads a letter, `10`, or an English or Chinese word, in any case.
impl FromStr for Rank {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rank, Error> {
        look_up(text, Rank::named, "a rank: expected one such as A, 10 or queen")
    }
}

/// Reads a letter, a symbol, or an English or Chinese word, in any case.
impl FromStr for Suit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Suit, Error> {
        look_up(text, Suit::named, "a suit: expected one such as S, ♥ or clubs")
    }
}

/// Reads a suit and a rank in either order (`SA`, `10h`, `黑桃A`, `Ace of Spades`), a joker
/// (`BJ`, `大王`), or one of Unicode's playing cards.
impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Card, Error> {
        look_up(text, Card::named, "a card: expected one such as SA, 10h or ♦Q")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::CardSet;
    use crate::testing::seeded;

    #[test]
    fn every_card_reads_back_in_both_forms() {
        for card in CardSet::WITH_JOKERS {
            assert_eq!(format!("{card}").parse(), Ok(card));
            assert_eq!(format!("{card:#}").parse(), Ok(card));
        }
    }

    #[test]
    fn a_card_has_many_spellings() {
        for (card, spellings) in [
            ("SA", "as,A♠,♠A,♤a,♠\u{fe0f}A,ＡＳ,黑桃A,Ace of Spades,ACE_OF_SPADES,spade ace,🂡"),
            ("HT", "10h,红桃10,紅心十,ten of hearts,♥１０,🂺"),
            ("S6", "SpadeSix,spades six,6 of S"),
            ("DQ", "方片Q,方塊Q,Queen Diamonds,🃍"),
            ("CK", "梅花K,K草花,🃞"),
            ("BJ", "小王,Little Joker,Small_king,🃏"),
            ("RJ", "大鬼,red joker,BigKing,🂿"),
        ] {
            for typed in spellings.split(',') {
                assert_eq!(typed.parse::<Card>().unwrap().to_string(), card, "{typed}");
            }
        }
    }

    #[test]
    fn every_name_in_the_tables_is_read() {
        for rank in Rank::ALL {
            for word in RANK_WORDS[rank as usize] {
                assert_eq!(word.to_uppercase().parse(), Ok(rank));
            }
        }
        for suit in Suit::ALL {
            for word in SUIT_WORDS[suit as usize] {
                assert_eq!(Suit::read(&format!("{}A", word.to_uppercase())), Some((suit, "A")));
            }
        }
    }

    #[test]
    fn near_misses_are_refused() {
        for typed in
            ["", "S", "A", "S1", "11h", "SS", "AA", "SAK", "1010", "joker", "黑桃", "🂬", "🂠"]
        {
            assert!(typed.parse::<Card>().is_err(), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]
        #[test]
        fn a_suit_with_a_rank_is_read_and_nothing_longer(
            suit in "[SHDCshdc♠♥]", rank in "[2-9TJQKAtjqka]|10", more in "[0-9a-zA-Z♠大]",
        ) {
            let card = Card::new(rank.parse().unwrap(), suit.parse().unwrap());
            prop_assert_eq!([&*suit, &rank].concat().parse(), Ok(card));
            prop_assert_eq!([&*rank, &suit].join(" ").parse(), Ok(card));
            prop_assert!([suit, rank, more].concat().parse::<Card>().is_err());
        }

        #[test]
        fn no_text_is_read_as_a_card_that_it_does_not_name(text in "\\PC{3,6}[!-/]") {
            prop_assert!(text.parse::<Card>().is_err());
        }
    }
}
