//! The hand record: one page that needs nothing else, fits a phone, and prints 18 boards to a sheet.

use deck_cli::{Buffer, Lang, escape_html};
use deck_core::bridge::{Seat, points};
use deck_core::{CardSet, Suit};
use deck_formats::bridge::{Event, Record};
use itertools::Itertools;

use super::{heading, holding, seat_name};
use crate::words;

const BOARDS_PER_PAGE: u64 = 18;

/// Suits and board numbers from these on are set small, to keep to their own room.
const LONG_SUIT: usize = 10;
const LONG_NUMBER: u64 = 1_000_000;

pub struct HandRecord {
    lang: Lang,
    title: String,
}

impl HandRecord {
    pub const END: &str = "</main></section>\n</body>\n</html>\n";

    pub fn new(lang: Lang, opening: &[Record]) -> HandRecord {
        let event = opening.first().and_then(|first| first.event.as_deref());
        HandRecord { lang, title: escape_html(event_name(lang, event)) }
    }

    pub fn begin(&self, out: &mut Vec<u8>) {
        let (lang, title, style) = (self.lang.tag(), &self.title, include_str!("hand_record.css"));
        out.line(format_args!(
            "<!DOCTYPE html>\n<html lang=\"{lang}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>"
        ));
    }

    /// Appends a board that has this many `before` it.
    pub fn board(&self, before: u64, record: &Record, out: &mut Vec<u8>) {
        if before.is_multiple_of(BOARDS_PER_PAGE) {
            out.text(if before > 0 { "</main></section>\n" } else { "" });
            out.line(format_args!("<section>{}<main>", self.page_header(record.event.as_deref())));
        }
        let (deal, [number, dealer, vulnerable]) = (&record.deal, heading(self.lang, record));
        let vulnerable = vulnerable.replace("Vulnerable", "Vul.");
        let class = long_if(record.number >= LONG_NUMBER);
        out.line(format_args!(
            r#"<article><div class="about"><b{class}>{number}</b><br>{dealer}<br>{vulnerable}</div>"#
        ));
        for seat in Seat::ALL {
            let (side, suits) = (seat.to_string().to_lowercase(), suits(deal.hand(seat)));
            out.line(format_args!(r#"<div class="hand {side}">{suits}</div>"#));
        }
        let initials = Seat::ALL
            .map(|seat| format!("<span>{:.1}</span>", seat_name(self.lang, seat)))
            .concat();
        let points =
            Seat::ALL.map(|seat| format!("<span>{}</span>", points(deal.hand(seat)))).concat();
        let unit = self.lang.say(words::HCP);
        out.line(format_args!(r#"<div class="compass">{initials}</div><div class="points">{points}<small>{unit}</small></div></article>"#));
    }

    fn page_header(&self, event: Option<&Event>) -> String {
        let name = event_name(self.lang, event);
        // A long name is set small, so that it does not push boards off the sheet.
        let class = long_if(name.len() > 50);
        let details = event.into_iter().flat_map(|event| [&event.site, &event.date]).flatten();
        let details = details.map(|text| escape_html(text)).join(" · ");
        format!("<header><h1{class}>{}</h1><p>{details}</p></header>", escape_html(name))
    }
}

fn suits(hand: CardSet) -> String {
    let line = |suit: Suit| {
        let class = if suit.is_red() { r#" class="red""# } else { "" };
        let (symbol, ranks) = (format!("<i{class}>{}</i>", suit.symbol()), holding(hand, suit, ""));
        match ranks.len() {
            ..LONG_SUIT => symbol + &ranks,
            _ => format!(r#"{symbol}<span class="long">{ranks}</span>"#),
        }
    };
    Suit::ALL.map(line).join("<br>")
}

fn long_if(is_long: bool) -> &'static str {
    if is_long { r#" class="long""# } else { "" }
}

fn event_name(lang: Lang, event: Option<&Event>) -> &str {
    event.and_then(|event| event.name.as_deref()).unwrap_or(lang.say(words::HAND_RECORD))
}
