//! A board for people: the compass diagram, and the classroom listing.

use itertools::Itertools;

use super::words::{heading, holding, seat_name};
use crate::Suit;
use crate::bridge::hand::ranks;
use crate::bridge::{Board, Deal, Seat, points};
use crate::cli::{Buffer, Style, pad};

/// Room for the longest suit, and for the longest heading of any usual board.
const COLUMN: usize = 18;

#[derive(Clone, Copy)]
pub(super) struct Text {
    pub style: Style,
    pub symbols: bool,
}

impl Text {
    pub fn diagram(self, board: Board, deal: &Deal, out: &mut Vec<u8>) {
        let hand = |seat| {
            let (name, points) = (seat_name(self.style.lang, seat), points(deal.hand(seat)));
            let title =
                self.style.pick(format!("{name} ({points} HCP)"), format!("{name}（{points} 点）"));
            let suits = Suit::ALL
                .map(|suit| format!("{} {}", self.mark(suit), holding(deal.hand(seat), suit, "")));
            [self.style.bold(title)].into_iter().chain(suits)
        };
        let heading = heading(self.style.lang, board);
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

    pub fn listing(self, board: Board, deal: &Deal, out: &mut Vec<u8>) {
        let (style, lang) = (self.style, self.style.lang);
        let label = |seat| {
            style.pick(
                format!("  {:6} ", format!("{seat}:")),
                format!("  {}：", seat_name(lang, seat)),
            )
        };
        out.line(heading(lang, board).join(style.pick(", ", "，")));
        for suit in Suit::ALL {
            out.line(style.bold(lang.suit(suit)));
            Seat::ALL
                .into_iter()
                .for_each(|seat| out.line(label(seat) + &holding(deal.hand(seat), suit, " ")));
        }
        out.line(style.bold(style.pick("Hands", "各家手牌")));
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
