//! A deal in the format that was asked for, and the layout of the text.

use deck_cli::{Buffer, Job, Outcome, Printer, Style};
use deck_core::Card;
use deck_core::doudizhu::{Deal, ORDER};
use deck_formats::doudizhu::{CardLists, douzero, json, rlcard};

use crate::args::Format;
use crate::words;

const THREE_PLAYERS: &str = "four players are refused for this format";

/// Writes deals to one output. All that is the same in every deal is worded once, beforehand.
pub struct DealPrinter {
    format: Format,
    pub style: Style,
    /// Each card as people read it, by its index.
    names: Vec<String>,
    lists: CardLists,
    /// For each player, what comes before the hand.
    labels: [String; 4],
    /// For each player, the line that names that player as the landlord.
    landlord_lines: [String; 4],
}

impl DealPrinter {
    pub fn for_each_output(formats: &[Format], job: &Job) -> Outcome<Vec<DealPrinter>> {
        let outputs = formats.iter().zip(job.styles());
        outputs.map(|(&format, style)| DealPrinter::new(format, style)).collect()
    }

    fn new(format: Format, style: Style) -> Outcome<DealPrinter> {
        let mut names = vec![String::new(); ORDER.len()];
        for card in ORDER {
            names[card.index()] = style.card(card);
        }
        let players = [1, 2, 3, 4];
        Ok(DealPrinter {
            format,
            style,
            names,
            lists: CardLists::new(|card| style.card(card), ", ")?,
            labels: players.map(|player| style.fill(words::HAND, [&player])),
            landlord_lines: players.map(|player| style.fill(words::LANDLORD_IS, [&player]) + "\n"),
        })
    }

    /// A card as people read it.
    pub fn name(&self, card: Card) -> &str {
        &self.names[card.index()]
    }

    /// What comes before the hand of a player, counted from 1.
    pub fn label(&self, player: usize) -> &str {
        &self.labels[player - 1]
    }

    fn text(&self, deal: &Deal, out: &mut Vec<u8>) {
        for player in 1..=deal.players() {
            out.text(self.label(player));
            self.lists.write_hand(deal, player, out);
            out.push(b'\n');
        }
        out.text(self.style.say(words::KITTY));
        self.lists.write_kitty(deal, out);
        out.push(b'\n');
        if let Some(card) = deal.face_up() {
            self.style.line(out, words::FACE_UP, [&self.name(card)]);
        }
        if let Some(player) = deal.landlord() {
            out.text(&self.landlord_lines[player - 1]);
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
