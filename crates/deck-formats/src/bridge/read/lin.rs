//! LIN's `key|value|` pairs, and the hand-viewer links that hold them or their like.

use std::borrow::Cow;
use std::mem;

use deck_core::Error;
use deck_core::bridge::{Seat, Vulnerability};
use deck_core::text::quote;
use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::boards::{Boards, Draft, board_number};
use super::lines::{LONGEST, too_long};
use super::{Line, Parser, ReadError, marked};
use crate::invalid;

pub(super) fn can_begin(line: &str) -> bool {
    query(line).is_some() || decoded(line).split_once('|').is_some_and(|(key, _)| is_key(key))
}

fn is_key(text: &str) -> bool {
    text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// The parameters of a link, which may be in quotes or have lost its address.
fn query(line: &str) -> Option<&str> {
    let head = line.split('|').next()?;
    let start = head.find('?').map_or(0, |mark| mark + 1);
    let (name, _) = head[start..].split_once('=')?;
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    line[start..].split('"').next().filter(|_| is_name)
}

#[derive(Default)]
pub(super) struct Pairs {
    line: u64,
    /// The key whose value is being read, and the text since the last bar.
    key: Option<String>,
    text: String,
    draft: Draft,
    has_cards: bool,
    /// Whether the board's number is from its title, which outranks `qx`.
    has_title: bool,
}

impl Parser for Pairs {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        self.line = line.number;
        match query(line.text).filter(|_| self.key.is_none()) {
            Some(query) => self.link(query, boards),
            None => self.pairs(&decoded(line.text), boards),
        }
    }

    fn end(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        // The last bar is often left off.
        self.bar(boards)?;
        self.key = None;
        self.end_board(boards)
    }
}

impl Pairs {
    fn pairs(&mut self, text: &str, boards: &mut Boards) -> Result<(), ReadError> {
        for (index, piece) in text.split('|').enumerate() {
            if index > 0 {
                self.bar(boards)?;
            }
            self.text.push_str(piece);
        }
        if self.text.len() > LONGEST {
            return Err(ReadError::of(too_long("a value", LONGEST), Some(self.line)));
        }
        if self.key.is_none() && self.text.trim().len() > 2 {
            self.text.clear();
        }
        Ok(())
    }

    /// Ends a key or a value. What is no key is passed over, so a bar in chat does no harm.
    fn bar(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        let text = mem::take(&mut self.text);
        match (self.key.take(), text.trim()) {
            // Chat or a lost bar must not hide a deal.
            (_, key) if key.eq_ignore_ascii_case("md") => self.key = Some("md".into()),
            (Some(key), value) => self.pair(&key, value, boards)?,
            (None, key) => self.key = is_key(key).then(|| key.to_ascii_lowercase()),
        }
        Ok(())
    }

    fn pair(&mut self, key: &str, value: &str, boards: &mut Boards) -> Result<(), ReadError> {
        let number = number_in(key, value);
        // Nothing marks a board's end, so it is where the next one's pairs begin.
        let begins_next = match key {
            "md" if !value.is_empty() && !is_key(value) => self.has_cards,
            "qx" => self.has_cards || self.draft.number.is_some() && !self.has_title,
            "ah" if number.is_some() => self.has_cards && self.has_title,
            "sv" if !value.is_empty() => self.has_cards && self.draft.vulnerability.is_some(),
            _ => return Ok(()),
        };
        if begins_next {
            self.end_board(boards)?;
        }
        self.draft.line = Some(self.line);
        match (key, number) {
            ("md", _) => self.cards(value),
            ("sv", _) => self.draft.vulnerability = self.draft.ok(vulnerability(value)),
            (_, Some(number)) if key == "ah" || !self.has_title => {
                self.draft.number = self.draft.ok(board_number(number));
                self.has_title = key == "ah";
            }
            _ => {}
        }
        Ok(())
    }

    /// The dealer's digit, and the hands clockwise from South.
    fn cards(&mut self, value: &str) {
        let (seats, hands) =
            (Seat::South.clockwise(), value.strip_prefix(['0', '1', '2', '3', '4']));
        self.draft.dealer =
            ('1'..).zip(seats).find(|(digit, _)| value.starts_with(*digit)).map(|(_, seat)| seat);
        let hands = hands.unwrap_or(value).trim_end_matches(',').splitn(4, ',');
        self.draft.deal = self.draft.ok(marked::deal(seats.into_iter().zip(hands)));
        self.has_cards = true;
    }

    fn end_board(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        (self.has_cards, self.has_title) = (false, false);
        boards.add_once(mem::take(&mut self.draft))
    }

    fn link(&mut self, query: &str, boards: &mut Boards) -> Result<(), ReadError> {
        self.end(boards)?;
        let parameters = query
            .split('&')
            .filter_map(|pair| pair.trim_start_matches("amp;").split_once('='))
            .collect_vec();
        let parameter = |name: &str| {
            let (_, value) = parameters.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
            Some(decoded(value)).filter(|value| !value.is_empty())
        };
        let hands = Seat::ALL.map(|seat| Some((seat, parameter(&seat.letter().to_string())?)));
        let mut draft = Draft::at(self.line);
        let deal = match parameter("lin") {
            Some(pairs) if pairs.to_ascii_lowercase().contains("md|") => {
                return self.pairs(&pairs, boards).and_then(|()| self.end(boards));
            }
            _ if hands.iter().any(Option::is_some) => marked::deal(hands.into_iter().flatten()),
            _ => Err(invalid("the link holds no cards: expected lin=, or n=, e=, s= and w=")),
        };
        draft.deal = draft.ok(deal);
        draft.number = parameter("b").and_then(|text| draft.ok(board_number(&text)));
        draft.dealer = parameter("d").and_then(|text| draft.ok(text.parse()));
        draft.vulnerability = parameter("v").and_then(|text| draft.ok(vulnerability(&text)));
        boards.add_once(draft)
    }
}

/// The digits of `qx|o7|` or `qx|o7,BOARD 7|`, or of `ah|Board 7|` in any language.
fn number_in<'a>(key: &str, value: &'a str) -> Option<&'a str> {
    let digits = match key {
        "qx" => value.trim_start_matches(['o', 'c', 'O', 'C']).split(',').next()?,
        "ah" => value
            .trim_start_matches(|letter: char| !letter.is_ascii_digit())
            .trim_end_matches(|letter: char| letter == ' ' || !letter.is_ascii()),
        _ => return None,
    };
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

fn vulnerability(text: &str) -> Result<Vulnerability, Error> {
    match text.to_ascii_lowercase().as_str() {
        "o" | "0" => Ok(Vulnerability::None),
        "n" | "s" => Ok(Vulnerability::NorthSouth),
        "e" | "w" => Ok(Vulnerability::EastWest),
        "b" => Ok(Vulnerability::All),
        word => word.parse().map_err(|_| {
            invalid(format!("{} is not a vulnerability: expected o, n, e or b", quote(text)))
        }),
    }
}
