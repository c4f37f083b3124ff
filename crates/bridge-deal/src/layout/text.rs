//! A board for people: the compass diagram, and the classroom listing.

use deck_cli::{Buffer, Style, pad};
use deck_core::Suit;
use deck_core::bridge::{Seat, points};
use deck_formats::bridge::Record;
use itertools::Itertools;

use super::{heading, holding, ranks, seat_name};
use crate::words;

/// Room for the longest suit, and for the longest heading of any usual board.
const COLUMN: usize = 18;

#[derive(Clone, Copy)]
pub struct Text {
    pub style: Style,
    pub symbols: bool,
}

impl Text {
    pub fn diagram(self, record: &Record, out: &mut Vec<u8>) {
        let deal = &record.deal;
        let hand = |seat| {
            let (name, points) = (seat_name(self.style.lang, seat), points(deal.hand(seat)));
            let title = self.style.fill(words::HAND_TITLE, [&name, &points]);
            let suits = Suit::ALL
                .map(|suit| format!("{} {}", self.mark(suit), holding(deal.hand(seat), suit, "")));
            [self.style.bold(title)].into_iter().chain(suits)
        };
        let heading = heading(self.style.lang, record);
        let column = COLUMN.max(heading[0].len() + 2);
        for (corner, north) in
            heading.into_iter().pad_using(5, |_| String::new()).zip(hand(Seat::North))
        {
            out.line(pad(&corner, column) + &north);
        }
        for (west, east) in hand(Seat::West).zip(hand(Seat::East)) {
            out.line(pad(&west, 2 * column) + &east);
        }
        hand(Seat::South).for_each(|south| out.line(pad("", column) + &south));
    }

    pub fn listing(self, record: &Record, out: &mut Vec<u8>) {
        let deal = &record.deal;
        let (style, lang) = (self.style, self.style.lang);
        let label = |seat| {
            let name = style.fill(words::SEAT_LABEL, [&seat_name(lang, seat)]);
            // English names differ in length, and Chinese ones do not.
            format!("  {}", if name.is_ascii() { pad(&name, 7) } else { name })
        };
        out.line(heading(lang, record).join(style.say(words::COMMA)));
        for suit in Suit::ALL {
            out.line(style.bold(style.suit(suit)));
            Seat::ALL
                .into_iter()
                .for_each(|seat| out.line(label(seat) + &holding(deal.hand(seat), suit, " ")));
        }
        out.line(style.bold(style.say(words::HANDS)));
        for seat in Seat::ALL {
            let cards = |suit| {
                ranks(deal.hand(seat), suit).map(move |rank| format!("{}{rank}", self.mark(suit)))
            };
            out.line(label(seat) + &Suit::ALL.into_iter().flat_map(cards).join(" "));
        }
    }

    fn mark(self, suit: Suit) -> String {
        self.style.suited(suit, if self.symbols { suit.symbol() } else { suit.letter() })
    }
}
