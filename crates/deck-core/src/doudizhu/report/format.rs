//! A deal as text, as JSON, and in the formats of two AI projects.

use clap::ValueEnum;
use itertools::Itertools;

use crate::cli::{self, Buffer, Job, Outcome, Style};
use crate::doudizhu::deal::{Pile, RANK_LETTERS, rank_at};
use crate::doudizhu::{Deal, Dealer, ORDER};

/// The output formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print the docs as help")]
pub enum Format {
    Text,
    Json,
    Rlcard,
    Douzero,
}

impl cli::Format for Format {
    const TEXT: Format = Format::Text;
    const JSON: Format = Format::Json;
    const EXTENSIONS: &[(&str, Format)] = &[("pkl", Format::Douzero)];

    fn is_binary(self) -> bool {
        self == Format::Douzero
    }
}

impl Format {
    /// Whether the format is for three players of whom one is already the landlord.
    pub fn is_for_ai(self) -> bool {
        matches!(self, Format::Rlcard | Format::Douzero)
    }
}

/// The few opcodes of Python's pickle protocol 2 that a list of dicts needs.
mod pickle {
    pub const PROTOCOL_2: [u8; 2] = [0x80, 2];
    pub const EMPTY_LIST: u8 = b']';
    pub const EMPTY_DICT: u8 = b'}';
    pub const MARK: u8 = b'(';
    pub const STRING: u8 = b'X';
    pub const SMALL_INT: u8 = b'K';
    pub const APPEND: u8 = b'a';
    pub const APPEND_FROM_MARK: u8 = b'e';
    pub const SET_FROM_MARK: u8 = b'u';
    pub const STOP: u8 = b'.';
}

/// The landlord's, in the two-deck game.
const LARGEST_HAND: usize = 33;

/// Writes deals in one format.
pub struct Printer {
    format: Format,
    style: Style,
    /// Each card's name and the separator after it, with their length.
    names: [([u8; 32], usize); 54],
    separator: &'static str,
    /// Enough for a list of the longest names, and the padding of one more.
    list_room: usize,
}

impl Printer {
    /// Prepares every card's name once.
    pub fn new(format: Format, style: Style) -> Printer {
        let separator = if format == Format::Json { "," } else { ", " };
        let name = |card| {
            let name =
                if format == Format::Json { format!("\"{card}\"") } else { style.card(card) }
                    + separator;
            let mut piece = [0; 32];
            piece[..name.len()].copy_from_slice(name.as_bytes());
            (piece, name.len())
        };
        let names = ORDER.map(name);
        let longest_hand = names.iter().flat_map(|(_, len)| [len; 2]).k_largest(LARGEST_HAND);
        Printer { format, style, names, separator, list_room: longest_hand.sum::<usize>() + 32 }
    }

    /// Deals and writes a whole job.
    pub fn write_all(&self, job: &mut Job, dealer: &Dealer) -> Outcome {
        let render = |number, rng: &mut _, out: &mut _| {
            dealer.deal(rng).map(|deal| self.write(number, &deal, out))
        };
        match self.format {
            Format::Text => job.write_each(true, render),
            Format::Json | Format::Rlcard => job.write_each(false, render),
            Format::Douzero => {
                job.write([&pickle::PROTOCOL_2[..], &[pickle::EMPTY_LIST]].concat())?;
                job.write_each(false, render)?;
                job.write([pickle::STOP])
            }
        }
    }

    /// Appends one deal.
    pub fn write(&self, number: u64, deal: &Deal, out: &mut Vec<u8>) {
        match self.format {
            Format::Text => self.text(deal, out),
            Format::Json => self.json(number, deal, out),
            Format::Rlcard => rlcard(deal, out),
            Format::Douzero => douzero(deal, out),
        }
    }

    fn text(&self, deal: &Deal, out: &mut Vec<u8>) {
        let (player, colon) = self.style.pick(("Player ", ": "), ("玩家", "："));
        for (hand, digit) in deal.hand_places().zip(b'1'..) {
            out.text(player);
            out.push(digit);
            out.text(colon);
            self.list(hand, out);
            out.push(b'\n');
        }
        out.text(self.style.pick("Kitty: ", "底牌："));
        self.list(deal.kitty_places(), out);
        out.push(b'\n');
        if let Some(card) = deal.face_up() {
            out.text(self.style.pick("Face up: ", "明牌："));
            out.line(self.style.card(card));
        }
        if let Some(landlord) = deal.landlord() {
            out.text(self.style.pick("Landlord: ", "地主："));
            out.line(format_args!("{player}{landlord}"));
        }
    }

    fn json(&self, number: u64, deal: &Deal, out: &mut Vec<u8>) {
        out.text(r#"{"deal":"#);
        out.number(number);
        out.text(r#","players":["#);
        for hand in deal.hand_places() {
            self.list(hand, out);
            out.push(b',');
        }
        out.pop();
        out.text(r#"],"kitty":"#);
        self.list(deal.kitty_places(), out);
        if let Some(landlord) = deal.landlord() {
            out.text(&format!(r#","landlord":{landlord}"#));
        }
        if let Some(card) = deal.face_up() {
            out.text(&format!(r#","face_up":"{card}""#));
        }
        out.text("}\n");
    }

    /// Appends the cards at some places in [`ORDER`].
    fn list(&self, places: impl Iterator<Item = usize>, out: &mut Vec<u8>) {
        // Each name is copied whole, and the next writes over its padding.
        out.push(b'[');
        let start = out.len();
        out.resize(start + self.list_room, 0);
        let text = &mut out[start..];
        let end = places.fold(0, |end, place| {
            let (name, len) = &self.names[place];
            text[end..end + name.len()].copy_from_slice(name);
            end + len
        });
        out.truncate(start + end - self.separator.len());
        out.push(b']');
    }
}

/// The landlord's cards, the next two players' in turn, and the kitty.
fn by_role(deal: &Deal) -> [Pile; 4] {
    let landlord = deal.landlord.expect("the AI formats are given a landlord");
    let hand = |turn| deal.hand((landlord + turn) % 3);
    [hand(0), hand(1), hand(2), deal.piles[3]]
}

fn rlcard(deal: &Deal, out: &mut Vec<u8>) {
    for (pile, end) in by_role(deal).into_iter().zip(*b"   \n") {
        out.extend(deal.places(pile).map(|place| RANK_LETTERS[rank_at(place)]));
        out.push(end);
    }
}

fn douzero(deal: &Deal, out: &mut Vec<u8>) {
    const KEYS: [&str; 4] = ["landlord", "landlord_down", "landlord_up", "three_landlord_cards"];
    const RANK_NUMBERS: [u8; 15] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 20, 30];
    out.extend([pickle::EMPTY_DICT, pickle::MARK]);
    for (key, pile) in KEYS.into_iter().zip(by_role(deal)) {
        out.push(pickle::STRING);
        out.extend((key.len() as u32).to_le_bytes());
        out.text(key);
        out.extend([pickle::EMPTY_LIST, pickle::MARK]);
        out.extend(
            deal.places(pile).flat_map(|place| [pickle::SMALL_INT, RANK_NUMBERS[rank_at(place)]]),
        );
        out.push(pickle::APPEND_FROM_MARK);
    }
    out.extend([pickle::SET_FROM_MARK, pickle::APPEND]);
}
