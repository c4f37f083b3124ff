//! The kind of hand-viewer link that has a parameter for each hand: `?n=SAK72…&e=…&d=n&v=-&b=1`.

use deck_core::bridge::{Hand, Seat};

use super::draft::{Draft, board_number};
use super::lin::vulnerability;
use super::marked::{self, is_like_cards};
use super::remarks::Remarks;

const HAND_KEYS: [(Seat, &str); 4] =
    [(Seat::North, "n"), (Seat::East, "e"), (Seat::South, "s"), (Seat::West, "w")];
/// The parameters that a record has no place for.
const LEFT_OUT: [(&str, &str); 3] = [("a", "auctions"), ("p", "play"), ("sn", "players' names")];

/// A link's keys and values.
pub(super) struct Parameters<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Parameters<'a> {
    /// The parameters of a link, which may have lost its address.
    pub fn of(link: &'a str) -> Parameters<'a> {
        let query = match link.split_once('?') {
            Some((address, query)) if !address.contains('&') => query,
            _ => link,
        };
        // A page that was escaped twice still has `&amp;` here.
        let pairs = query.split('&').map(|pair| pair.trim_start_matches("amp;"));
        Parameters(pairs.filter_map(|pair| pair.split_once('=')).collect())
    }

    /// Whether they give a hand. Unless the link `is_sure` to be the viewer's, it must look like one.
    pub fn has_cards(&self, is_sure: bool) -> bool {
        self.hands().any(|(_, hand)| is_sure || is_like_cards(hand))
    }

    /// The board that they give on this line.
    pub fn board(&self, line: u64, remarks: &mut Remarks) -> Draft {
        let mut draft = Draft::at(line);
        draft.set_deal(marked::deal(self.hands()));
        draft.number = self.word("b").and_then(|text| draft.ok(board_number(text)));
        draft.dealer = self.word("d").and_then(|text| draft.ok(text.parse()));
        draft.vulnerability = self.word("v").and_then(|text| draft.ok(vulnerability(text)));
        for (key, name) in LEFT_OUT {
            if self.value(key).is_some() {
                remarks.left_out.insert(name);
            }
        }
        draft
    }

    fn hands(&self) -> impl Iterator<Item = (Seat, &'a str)> {
        HAND_KEYS.into_iter().filter_map(|(seat, key)| Some((seat, self.hand(key)?)))
    }

    /// A hand may have spaces in it. If it does not read so, it is the last value of its link.
    fn hand(&self, key: &str) -> Option<&'a str> {
        let value = self.value(key)?;
        if value.parse::<Hand>().is_ok() { Some(value) } else { self.word(key) }
    }

    /// A key's value without what follows the link, which the last value runs on into.
    fn word(&self, key: &str) -> Option<&'a str> {
        let word = self.value(key)?.split(ends_link).next()?;
        if word.is_empty() { None } else { Some(word) }
    }

    /// A key's first value, unless it is empty.
    fn value(&self, key: &str) -> Option<&'a str> {
        let (_, value) = self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(key))?;
        let value = value.trim();
        if value.is_empty() { None } else { Some(value) }
    }
}

fn ends_link(letter: char) -> bool {
    letter.is_whitespace() || "'\"#).,;\\]".contains(letter)
}
