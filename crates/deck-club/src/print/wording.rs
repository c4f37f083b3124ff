//! The words that every layout of a board has.

use deck_cli::{Buffer, Lang, Style};
use deck_core::Suit;
use deck_core::bridge::{Par, ParContract, Seat};

use super::snippet::Snippet;
use crate::words::{self, seat_name};

/// Tables of tricks put partners side by side.
pub const DECLARERS: [Seat; 4] = [Seat::North, Seat::South, Seat::East, Seat::West];

/// The words for a board's number, dealer and vulnerability, in one language.
pub struct Headings {
    pub before_number: Snippet,
    pub after_number: Snippet,
    /// For each seat.
    pub dealers: [Snippet; 4],
    /// For each vulnerability.
    pub vulnerabilities: [Snippet; 4],
}

impl Headings {
    pub fn new(lang: Lang) -> Headings {
        let dealers = Seat::ALL.map(|seat| lang.fill(words::DEALER, [&seat_name(lang, seat)]));
        Headings {
            before_number: Snippet::new(lang.say(words::BEFORE_BOARD_NUMBER)),
            after_number: Snippet::new(lang.say(words::AFTER_BOARD_NUMBER)),
            dealers: dealers.map(Snippet::new),
            vulnerabilities: words::VULNERABLE.map(|phrase| Snippet::new(lang.say(phrase))),
        }
    }

    /// Appends a board's title, such as `Board 7`, and gives its width.
    #[inline]
    pub fn write_number(&self, number: u64, out: &mut Vec<u8>) -> usize {
        self.before_number.write(out);
        let start = out.len();
        out.number(number);
        let digits = out.len() - start;
        self.after_number.write(out);
        self.before_number.width + digits + self.after_number.width
    }
}

/// A suit's letter or symbol, in its colour.
pub fn suit_mark(suit: Suit, style: Style, symbols: bool) -> String {
    style.suited(suit, if symbols { suit.symbol() } else { suit.letter() })
}

/// A seat as one character.
pub fn seat_initial(lang: Lang, seat: Seat) -> &'static str {
    lang.say(words::INITIALS[seat as usize])
}

/// Such as `Par NS -430`.
pub fn par_score(lang: Lang, par: &Par) -> String {
    let sign = if par.score > 0 { "+" } else { "" };
    lang.fill(words::PAR, [&format_args!("{sign}{}", par.score)])
}

/// What comes before the strain in a par contract, such as `EW 4`.
pub fn par_seats_and_level(lang: Lang, par: &ParContract) -> String {
    let declarer = par.contract.declarer;
    let seats = if par.either_partner {
        lang.say(words::SIDES_IN_SHORT[words::side(declarer)])
    } else {
        seat_initial(lang, declarer)
    };
    format!("{seats} {}", par.contract.level())
}

/// What comes after the strain in a par contract, such as `X-2`.
pub fn par_result(par: &ParContract) -> String {
    format!("{}{}", par.contract.doubling, words::result(par.contract, par.tricks))
}
