//! Our JSON: one object a line, or the same objects in an array, laid out in any way.

use std::mem;

use deck_core::Error;
use deck_core::bridge::{Par, PartialDeal, TrickTable};
use deck_core::text::quote;
use serde_json::{Map, Value};

use super::boards::{Boards, Draft, board_number};
use super::error::{ReadError, too_long};
use super::parser::{LONGEST, Line, Parser};
use crate::bridge::json::HAND_KEYS;
use crate::invalid;

pub(super) const EXPECTED: &str = "one JSON object a line, or an array of them, \
    each with north, east, south and west";

pub(super) fn can_begin(text: &str) -> bool {
    let text = text.strip_prefix('[').unwrap_or(text).trim_start();
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// Finds where each object ends, so that only one is in memory at a time.
#[derive(Default)]
pub(super) struct Objects {
    /// The object so far, and the line on which it began.
    text: String,
    line: u64,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    is_in_array: bool,
}

impl Parser for Objects {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        let mut rest = line.whole;
        while !rest.is_empty() {
            if self.depth == 0 {
                rest = rest.trim_start_matches(|it: char| it == ',' || it.is_whitespace());
                self.line = line.number;
            }
            rest = match rest.bytes().next() {
                _ if self.depth > 0 => self.take_object(rest, boards),
                Some(b'{') => self.take_object(rest, boards),
                Some(bracket @ (b'[' | b']')) => {
                    self.is_in_array = bracket == b'[';
                    &rest[1..]
                }
                None | Some(b'#') => "",
                Some(_) => {
                    self.text = rest.into();
                    self.end_object(boards);
                    ""
                }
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
    /// Takes text up to the end of the object, and gives what follows.
    fn take_object<'a>(&mut self, text: &'a str, boards: &mut Boards) -> &'a str {
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                _ if mem::take(&mut self.is_escaped) => {}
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

    fn end_object(&mut self, boards: &mut Boards) {
        let mut draft = Draft::at(self.line);
        let deal = board(&self.text, &mut draft);
        draft.deal = draft.ok(deal);
        boards.add(draft);
        self.text.clear();
        (self.depth, self.is_in_string, self.is_escaped) = (0, false, false);
    }
}

fn board(text: &str, draft: &mut Draft) -> Result<PartialDeal, Error> {
    let object: Map<String, Value> = serde_json::from_str(text)
        .map_err(|_| invalid(format!("{} is not a board: expected {EXPECTED}", quote(text))))?;
    let value = |name: &str| {
        let (_, value) = object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(value).filter(|value| !value.is_null())
    };
    let field = |name| value(name).map(|it| it.as_str().map_or_else(|| it.to_string(), Into::into));
    let misread = |what| invalid(format!("its {what} cannot be read: expected what json writes"));
    draft.number = field("board").and_then(|text| draft.ok(board_number(&text)));
    draft.dealer = field("dealer").and_then(|text| draft.ok(text.parse()));
    draft.vulnerability = field("vulnerable").and_then(|text| draft.ok(text.parse()));
    // Other programs have a number under these names.
    let [tricks, par] = ["tricks", "par"].map(|name| value(name).filter(|it| it.is_object()));
    draft.tricks = tricks.and_then(|it| draft.ok(read_tricks(it).ok_or_else(|| misread("tricks"))));
    draft.par = par.and_then(|it| draft.ok(read_par(it).ok_or_else(|| misread("par"))));
    let hand = |key| field(key).map(|hand| hand.replace(' ', "")).filter(|hand| !hand.is_empty());
    format!("N:{}", HAND_KEYS.map(|key| hand(key).unwrap_or("-".into())).join(" ")).parse()
}

fn read_tricks(rows: &Value) -> Option<TrickTable> {
    TrickTable::new(|seat, strain| {
        let row = &rows[seat.letter().to_string()];
        let count = row.get(strain.to_string()).map(|count| (count.is_null(), count.as_u64()));
        match count {
            Some((true, _)) => None,
            // Anything but a count is given as too many tricks, and so refused.
            _ => count.and_then(|(_, count)| count?.try_into().ok()).or(Some(u8::MAX)),
        }
    })
}

fn read_par(par: &Value) -> Option<Par> {
    let score = i16::try_from(par["score"].as_i64()?).ok()?.into();
    let contracts = par["contracts"].as_array()?.iter().map(|it| it.as_str()?.parse().ok());
    Some(Par { score, contracts: contracts.collect::<Option<_>>()? })
}
