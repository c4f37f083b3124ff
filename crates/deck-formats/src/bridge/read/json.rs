//! Our JSON: one object a line, or the same objects in an array, laid out in any way.

use std::borrow::Cow;
use std::mem;

use deck_core::Error;
use deck_core::bridge::{Deal, Hand, Par, PartialDeal, Seat, Strain, TrickTable};
use deck_core::text::quote;
use itertools::iproduct;
use serde_json::{Map, Value};

use super::boards::Boards;
use super::draft::{Draft, board_number};
use super::error::{ReadError, too_long};
use super::line::Line;
use super::parser::{LONGEST, Parser};
use crate::bridge::json::HAND_KEYS;
use crate::invalid;

/// What a message says was expected.
pub(super) const EXPECTED: &str = "one JSON object a line, or an array of them, \
    each with north, east, south and west";

/// Whether some text begins an object, or an array of them.
pub(super) fn can_begin(text: &str) -> bool {
    let text = text.strip_prefix('[').unwrap_or(text).trim_start();
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The parser of JSON. It finds where each object ends, so that only one is in memory at a time.
#[derive(Default)]
pub(super) struct Objects {
    /// The object so far, and the line on which it began.
    text: String,
    line: u64,
    /// How many braces are open.
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    is_in_array: bool,
}

impl Parser for Objects {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        let mut rest = line.whole;
        while !rest.is_empty() {
            rest = if self.depth > 0 {
                self.take_object(rest, boards)
            } else {
                self.line = line.number;
                self.take_between_objects(rest, boards)
            };
        }
        if self.text.len() > LONGEST {
            return Err(ReadError::of(too_long("the object", LONGEST), Some(self.line)));
        }
        // A line that was cut short must not swallow the boards on the next.
        let is_cut_short = self.line == line.number && !line.text.ends_with([',', '{', '[', ':']);
        if self.depth > 0 && !line.is_cut && (is_cut_short || self.is_in_string) {
            self.end_object(boards);
        }
        Ok(())
    }

    fn end(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        if self.depth > 0 {
            self.end_object(boards);
        } else if self.is_in_array {
            return Err(ReadError::of(invalid("the file ends inside its array"), Some(self.line)));
        }
        Ok(())
    }

    fn takes_pieces(&self, line: &Line) -> bool {
        self.is_in_array || line.text.starts_with('[')
    }
}

impl Objects {
    /// Takes the next thing in some text that is outside any object, and gives what follows.
    fn take_between_objects<'a>(&mut self, text: &'a str, boards: &mut Boards) -> &'a str {
        let text = text.trim_start_matches(|letter: char| letter == ',' || letter.is_whitespace());
        match text.bytes().next() {
            Some(b'{') => self.take_object(text, boards),
            Some(bracket @ (b'[' | b']')) => {
                self.is_in_array = bracket == b'[';
                &text[1..]
            }
            None | Some(b'#') => "",
            Some(_) => {
                // It stands where a board should, and so is refused as one.
                self.text = text.into();
                self.end_object(boards);
                ""
            }
        }
    }

    /// Takes text up to the end of the object, and gives what follows.
    fn take_object<'a>(&mut self, text: &'a str, boards: &mut Boards) -> &'a str {
        for (at, byte) in text.bytes().enumerate() {
            if mem::take(&mut self.is_escaped) {
                continue;
            }
            match byte {
                b'\\' => self.is_escaped = true,
                b'"' => self.is_in_string = !self.is_in_string,
                b'{' if !self.is_in_string => self.depth += 1,
                b'}' if !self.is_in_string && self.depth > 1 => self.depth -= 1,
                b'}' if !self.is_in_string => {
                    self.text.push_str(&text[..=at]);
                    self.end_object(boards);
                    return &text[at + 1..];
                }
                _ => {}
            }
        }
        self.text.push_str(text);
        ""
    }

    /// Hands over the board in the text that has been gathered.
    fn end_object(&mut self, boards: &mut Boards) {
        let mut draft = Draft::at(self.line);
        match serde_json::from_str(&self.text) {
            Ok(object) => read_board(&object, &mut draft),
            Err(_) => {
                let text = quote(&self.text);
                draft.fail(invalid(format!("{text} is not a board: expected {EXPECTED}")));
            }
        }
        boards.add(draft);
        self.text.clear();
        self.depth = 0;
        self.is_in_string = false;
        self.is_escaped = false;
    }
}

type Object = Map<String, Value>;

/// Fills a draft with what an object says.
fn read_board(object: &Object, draft: &mut Draft) {
    draft.number = text_of(object, "board").and_then(|text| draft.ok(board_number(&text)));
    draft.dealer = text_of(object, "dealer").and_then(|text| draft.ok(text.parse()));
    draft.vulnerability = text_of(object, "vulnerable").and_then(|text| draft.ok(text.parse()));
    // Other programs have a number under these two names.
    if let Some(rows @ Value::Object(_)) = value_of(object, "tricks") {
        draft.tricks = draft.ok(read_tricks(rows).ok_or_else(|| misread("tricks")));
    }
    if let Some(par @ Value::Object(_)) = value_of(object, "par") {
        draft.par = draft.ok(read_par(par).ok_or_else(|| misread("par")));
    }
    draft.set_deal(read_deal(object));
}

/// The value of a key, in any case.
fn value_of<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    let (_, value) = object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    Some(value)
}

/// A key's string, or the JSON of any other value but `null`.
fn text_of<'a>(object: &'a Object, name: &str) -> Option<Cow<'a, str>> {
    match value_of(object, name)? {
        Value::Null => None,
        Value::String(text) => Some(text.into()),
        other => Some(other.to_string().into()),
    }
}

fn misread(what: &str) -> Error {
    invalid(format!("its {what} cannot be read: expected what json writes"))
}

fn read_deal(object: &Object) -> Result<PartialDeal, Error> {
    let mut hands = Vec::new();
    for (seat, key) in Seat::ALL.into_iter().zip(HAND_KEYS) {
        let Some(mut text) = text_of(object, key) else { continue };
        if text.contains(' ') {
            text = text.replace(' ', "").into();
        }
        hands.push((seat, text.parse::<Hand>()?));
    }
    let deal = PartialDeal::from_hands(hands)?;
    if deal.whole().is_none() && HAND_KEYS.iter().any(|key| value_of(object, key).is_none()) {
        // Only `null` says that a hand is unknown. A key that is missing may be misspelt.
        Deal::try_from(deal)?;
    }
    Ok(deal)
}

fn read_tricks(rows: &Value) -> Option<TrickTable> {
    let mut counts = [[None; 5]; 4];
    for (seat, strain) in iproduct!(Seat::ALL, Strain::ALL) {
        let count = rows[seat.letter().to_string()].get(strain.to_string())?;
        if !count.is_null() {
            counts[seat as usize][strain as usize] = Some(u8::try_from(count.as_u64()?).ok()?);
        }
    }
    TrickTable::new(|seat, strain| counts[seat as usize][strain as usize])
}

fn read_par(par: &Value) -> Option<Par> {
    let score = i16::try_from(par["score"].as_i64()?).ok()?;
    let mut contracts = Vec::new();
    for contract in par["contracts"].as_array()? {
        contracts.push(contract.as_str()?.parse().ok()?);
    }
    Some(Par { score: score.into(), contracts })
}
