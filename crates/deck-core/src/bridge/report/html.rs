//! The hand record: one page that needs nothing else, and prints 18 boards to a sheet.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Event;
use super::words::{heading, holding, seat_name};
use crate::Suit;
use crate::bridge::{Board, Deal, Seat, points};
use crate::cli::{Buffer, Lang, escape_html};

const BOARDS_PER_PAGE: u64 = 18;

pub(super) struct HandRecord {
    lang: Lang,
    title: String,
    page_header: String,
    numbers: RangeInclusive<u64>,
}

impl HandRecord {
    pub const END: &str = "</body>\n</html>\n";

    pub fn new(lang: Lang, event: &Event, numbers: RangeInclusive<u64>) -> HandRecord {
        let name = event.name.as_deref().unwrap_or(lang.pick("Hand record", "牌型记录"));
        // A long name is set small, so that it does not push boards off the sheet.
        let class = if name.len() > 50 { r#" class="long""# } else { "" };
        let title = escape_html(name);
        let details = event
            .site
            .iter()
            .chain(event.date.iter().map(|date| &date.0))
            .map(|text| escape_html(text))
            .join(" · ");
        let page_header = format!("<header><h1{class}>{title}</h1><p>{details}</p></header>");
        HandRecord { lang, title, page_header, numbers }
    }

    pub fn beginning(&self) -> String {
        let (lang, title, style) =
            (self.lang.pick("en", "zh"), &self.title, include_str!("hand_record.css"));
        format!(
            "<!DOCTYPE html>\n<html lang=\"{lang}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n"
        )
    }

    pub fn board(&self, board: Board, deal: &Deal, out: &mut Vec<u8>) {
        let place = (board.0 - self.numbers.start()) % BOARDS_PER_PAGE;
        if place == 0 {
            out.line(format_args!("<section>{}<main>", self.page_header));
        }
        let [number, dealer, vulnerable] = heading(self.lang, board);
        let vulnerable = vulnerable.replace("Vulnerable", "Vul.");
        out.line(format_args!(
            r#"<article><div class="about"><b>{number}</b><br>{dealer}<br>{vulnerable}</div>"#
        ));
        for seat in Seat::ALL {
            let suits = Suit::ALL.map(|suit| {
                let class = if suit.is_red() { r#" class="red""# } else { "" };
                format!("<i{class}>{}</i>{}", suit.symbol(), holding(deal.hand(seat), suit, ""))
            });
            out.line(format_args!(
                r#"<div class="hand {}">{}</div>"#,
                seat.to_string().to_lowercase(),
                suits.join("<br>")
            ));
        }
        let initials = Seat::ALL
            .map(|seat| format!("<span>{:.1}</span>", seat_name(self.lang, seat)))
            .concat();
        let points =
            Seat::ALL.map(|seat| format!("<span>{}</span>", points(deal.hand(seat)))).concat();
        let unit = self.lang.pick("HCP", "点");
        out.line(format_args!(r#"<div class="compass">{initials}</div><div class="points">{points}<small>{unit}</small></div></article>"#));
        if place + 1 == BOARDS_PER_PAGE || board.0 == *self.numbers.end() {
            out.line("</main></section>");
        }
    }
}
