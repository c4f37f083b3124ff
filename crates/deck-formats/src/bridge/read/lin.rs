//! LIN's `key|value|` pairs.

use std::mem;

use deck_core::Error;
use deck_core::bridge::{Seat, Vulnerability};
use deck_core::text::quote;

use super::boards::Boards;
use super::draft::{Draft, board_number, is_digits};
use super::error::{ReadError, too_long};
use super::line::trimmed;
use super::marked;
use super::parser::LONGEST;
use crate::invalid;

/// The words that make a title such as `Board 7` the board's number. `Transfers 2` is only a title.
#[rustfmt::skip]
const BOARD_WORDS: [&str; 23] = [
    "board", "bd", "brd", "deal", "hand", "donne", "etui", "étui", "mano", "smazzata",
    "spel", "spiel", "spil", "spill", "bricka", "bord", "el", "rozdanie", "сдача", "第", "牌",
    "牌副", "ボード",
];

/// Whether some text is two letters, as every key is.
pub(super) fn is_key(text: &str) -> bool {
    key(text).is_some()
}

/// A key's two letters, in lower case.
type Key = [u8; 2];

#[inline]
fn key(text: &str) -> Option<Key> {
    let letters: Key = text.as_bytes().try_into().ok()?;
    let is_key = letters.iter().all(u8::is_ascii_alphabetic);
    if is_key { Some(letters.map(|letter| letter.to_ascii_lowercase())) } else { None }
}

/// Reads pairs, which may run over lines, and makes boards of them.
#[derive(Default)]
pub(super) struct Pairs {
    /// The number of the line that is being read.
    pub line: u64,
    has_begun: bool,
    /// The key whose value is being read.
    key: Option<Key>,
    /// What earlier lines had after the last bar.
    unfinished: String,
    draft: Draft,
    has_cards: bool,
    /// Whether the board's number is from its title, which outranks `qx`.
    has_title: bool,
}

impl Pairs {
    /// Whether any bar has been read.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Whether the board at hand has had its cards.
    pub fn has_cards(&self) -> bool {
        self.has_cards
    }

    pub fn is_in_value(&self) -> bool {
        self.key.is_some()
    }

    /// Reads a line, or a part of one.
    pub fn read(&mut self, text: &str, boards: &mut Boards) -> Result<(), ReadError> {
        let mut rest = text;
        // Most pieces are a few bytes long, for which a plain search is the quickest.
        while let Some(bar) = rest.bytes().position(|byte| byte == b'|') {
            self.has_begun = true;
            if self.unfinished.is_empty() {
                self.piece(&rest[..bar], boards);
            } else {
                self.finish_piece(&rest[..bar], boards);
            }
            rest = &rest[bar + 1..];
        }
        self.unfinished.push_str(rest);
        if self.unfinished.len() > LONGEST {
            return Err(ReadError::of(too_long("a value", LONGEST), Some(self.line)));
        }
        // Between pairs, what is too long for a key is a title or a remark.
        if self.key.is_none() && self.unfinished.trim().len() > 2 {
            self.unfinished.clear();
        }
        Ok(())
    }

    /// Ends a value whose last bar was left off, as it often is.
    pub fn end_value(&mut self, boards: &mut Boards) {
        self.finish_piece("", boards);
        self.key = None;
    }

    /// Hands over the board at hand, if any.
    pub fn end(&mut self, boards: &mut Boards) {
        self.end_value(boards);
        self.end_board(boards);
    }

    /// Takes the last part of a key or a value that began on an earlier line.
    fn finish_piece(&mut self, last_part: &str, boards: &mut Boards) {
        let joined = mem::take(&mut self.unfinished) + last_part;
        self.piece(&joined, boards);
    }

    /// Takes a key or a value. What is no key is passed over, so a bar in chat does no harm.
    #[inline(always)]
    fn piece(&mut self, text: &str, boards: &mut Boards) {
        let text = trimmed(text);
        let as_key = key(text);
        match self.key.take() {
            // Chat or a lost bar must not hide a deal, so `md` is always a key.
            Some(key) if as_key != Some(*b"md") => self.pair(key, text, boards),
            // In a page's script, the next board's LIN begins after a quote.
            _ => self.key = as_key.or_else(|| text.rsplit(['\'', '=']).next().and_then(key)),
        }
    }

    /// Takes a pair. Nothing marks a board's end, so it is where the next one's pairs begin.
    fn pair(&mut self, key: Key, value: &str, boards: &mut Boards) {
        boards.has_signature |= matches!(&key, b"md" | b"qx" | b"vg" | b"pn");
        let is_read = match &key {
            b"md" => self.read_cards(within_link(value), boards),
            b"qx" => self.read_place(within_link(value), boards),
            b"ah" => self.read_title(within_link(value), boards),
            b"sv" => self.read_vulnerability(within_link(value), boards),
            _ => false,
        };
        if !is_read && let Some(name) = left_out(key, value) {
            boards.remarks.left_out.insert(name);
        }
    }

    /// Reads the dealer's digit and the hands clockwise from South, and says whether there were any.
    fn read_cards(&mut self, value: &str, boards: &mut Boards) -> bool {
        if value.is_empty() || is_key(value) {
            return false;
        }
        self.begin_board_if(self.has_cards, boards);
        let seats = Seat::South.clockwise();
        let (dealer, hands) = match value.as_bytes()[0] {
            b'0' => (None, &value[1..]),
            digit @ b'1'..=b'4' => (Some(seats[usize::from(digit - b'1')]), &value[1..]),
            _ => (None, value),
        };
        self.draft.dealer = dealer;
        self.draft.set_deal(marked::deal(seats.into_iter().zip(four_hands(hands))));
        self.has_cards = true;
        true
    }

    /// Reads a room and a board's number, as in `qx|o7|` or `qx|o7,BOARD 7|`.
    fn read_place(&mut self, value: &str, boards: &mut Boards) -> bool {
        let had_place = self.draft.number.is_some() && !self.has_title;
        self.begin_board_if(self.has_cards || had_place, boards);
        let after_room = value.trim_start_matches(['o', 'c', 'O', 'C']);
        let digits = after_room.split([',', '.']).next().unwrap_or_default();
        if is_digits(digits) && !self.has_title {
            self.draft.number = self.draft.ok(board_number(digits));
        }
        true
    }

    /// Reads a title such as `Board 7`, and says whether it gave the board's number.
    fn read_title(&mut self, value: &str, boards: &mut Boards) -> bool {
        let Some(digits) = number_in_title(value) else { return false };
        self.begin_board_if(self.has_cards && self.has_title, boards);
        self.draft.number = self.draft.ok(board_number(digits));
        self.has_title = true;
        true
    }

    /// Reads who is vulnerable, and says whether the value told.
    fn read_vulnerability(&mut self, value: &str, boards: &mut Boards) -> bool {
        if value.is_empty() {
            return false;
        }
        self.begin_board_if(self.has_cards && self.draft.vulnerability.is_some(), boards);
        self.draft.vulnerability = self.draft.ok(vulnerability(value));
        true
    }

    /// Gets ready for a pair on this line, which may be one that `begins_board`.
    fn begin_board_if(&mut self, begins_board: bool, boards: &mut Boards) {
        if begins_board {
            self.end_board(boards);
        }
        self.draft.line = Some(self.line);
    }

    fn end_board(&mut self, boards: &mut Boards) {
        self.has_cards = false;
        self.has_title = false;
        boards.add_once(mem::take(&mut self.draft));
    }
}

/// Cuts a list of hands at its commas. Any that it leaves off the end are empty.
fn four_hands(list: &str) -> [&str; 4] {
    let mut hands = [""; 4];
    let mut rest = list.trim_end_matches(',');
    for hand in &mut hands[..3] {
        let comma = memchr::memchr(b',', rest.as_bytes()).unwrap_or(rest.len());
        *hand = &rest[..comma];
        rest = rest.get(comma + 1..).unwrap_or_default();
    }
    hands[3] = rest;
    hands
}

/// A value without what follows its link, which a last value with no bar runs on into.
#[inline]
fn within_link(value: &str) -> &str {
    let end = memchr::memchr3(b'&', b'\'', b')', value.as_bytes());
    &value[..end.unwrap_or(value.len())]
}

/// What a pair holds that a record does not.
fn left_out(key: Key, value: &str) -> Option<&'static str> {
    let name = match &key {
        b"mb" => "auctions",
        b"pc" => "play",
        b"nt" | b"at" | b"an" => "comments",
        b"mc" | b"rs" => "results",
        b"ah" | b"vg" | b"mn" => "titles",
        b"pn" if value != "South,West,North,East" => "players' names",
        _ => return None,
    };
    if value.contains(char::is_alphanumeric) { Some(name) } else { None }
}

/// The digits of a title such as `Board 7`.
fn number_in_title(title: &str) -> Option<&str> {
    let (before, rest) = title.split_at(title.bytes().position(|byte| byte.is_ascii_digit())?);
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let word = before.trim_matches(|letter: char| !letter.is_alphabetic());
    let is_number = if word.is_empty() {
        // A bare `1NT` is a bid.
        !after.contains(|letter: char| letter.is_ascii_alphabetic())
    } else {
        word == "Board" || BOARD_WORDS.contains(&word.to_lowercase().as_str())
    };
    if is_number { Some(digits) } else { None }
}

/// Reads LIN's letter for who is vulnerable, or any of the usual words.
pub(super) fn vulnerability(text: &str) -> Result<Vulnerability, Error> {
    match text {
        "o" | "O" | "0" => Ok(Vulnerability::None),
        "n" | "N" | "s" | "S" => Ok(Vulnerability::NorthSouth),
        "e" | "E" | "w" | "W" => Ok(Vulnerability::EastWest),
        "b" | "B" => Ok(Vulnerability::All),
        word => word.parse().map_err(|_| {
            invalid(format!("{} is not a vulnerability: expected o, n, e or b", quote(text)))
        }),
    }
}
