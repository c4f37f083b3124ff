//! A deal in the format that was asked for, and the layout of the text.

use deck_cli::{Buffer, Job, Outcome, Printer, Style};
use deck_core::doudizhu::Deal;
use deck_formats::doudizhu::{CardLists, douzero, json, rlcard};

use crate::args::Format;
use crate::words;

const THREE_PLAYERS: &str = "four players are refused for this format";

pub struct DealPrinter {
    format: Format,
    pub style: Style,
    lists: CardLists,
    /// What comes before each player's hand.
    labels: [String; 4],
}

impl DealPrinter {
    pub fn for_each_output(formats: &[Format], job: &Job) -> Outcome<Vec<DealPrinter>> {
        let printer = |(&format, style): (&Format, Style)| {
            let lists = CardLists::new(|card| style.card(card), ", ")?;
            let labels = [1, 2, 3, 4].map(|player| style.fill(words::HAND, [&player]));
            Ok(DealPrinter { format, style, lists, labels })
        };
        formats.iter().zip(job.styles()).map(printer).collect()
    }

    fn text(&self, deal: &Deal, out: &mut Vec<u8>) {
        for (player, label) in (1..=deal.players()).zip(&self.labels) {
            out.text(label);
            self.lists.write_hand(deal, player, out);
            out.push(b'\n');
        }
        out.text(self.style.say(words::KITTY));
        self.lists.write_kitty(deal, out);
        out.push(b'\n');
        if let Some(card) = deal.face_up() {
            out.line(self.style.fill(words::FACE_UP, [&self.style.card(card)]));
        }
        if let Some(player) = deal.landlord() {
            out.line(self.style.fill(words::LANDLORD_IS, [&player]));
        }
    }
}

impl Printer for DealPrinter {
    type Result = Deal;

    fn write(&self, number: u64, deal: &Deal, out: &mut Vec<u8>) {
        match self.format {
            Format::Text => self.text(deal, out),
            Format::Json => json::write(number, deal, out),
            Format::Rlcard => rlcard::write(deal, out).expect(THREE_PLAYERS),
            Format::Douzero => douzero::write(deal, out).expect(THREE_PLAYERS),
        }
    }

    fn begin(&self, out: &mut Vec<u8>) {
        if self.format == Format::Douzero {
            out.extend(douzero::BEGINNING);
        }
    }

    fn part(&self, out: &mut Vec<u8>) {
        if self.format == Format::Text {
            out.push(b'\n');
        }
    }

    fn end(&self, out: &mut Vec<u8>) {
        if self.format == Format::Douzero {
            out.extend(douzero::END);
        }
    }
}
