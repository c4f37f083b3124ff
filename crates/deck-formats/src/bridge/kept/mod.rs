//! What a PBN file says of a board besides its cards, kept so that it can be written again.
//!
//! It is kept as text, and not understood. So this game
//!
//! ```text
//! [Board "1"]
//! [Deal "N:…"]
//! [Auction "N"]
//! 1NT Pass 3NT {A quick one} AP
//! ```
//!
//! is three tags, of which the last has a line. Only `change` looks further, to turn `"N"` into
//! `"E"` when the deal is turned, or to leave the auction out when another hand deals.

mod change;
mod game;
mod mandatory;

use std::sync::Arc;

pub use change::{Change, PAR_TAGS, TRICKS_TAGS};
use deck_core::bridge::{Par, TrickTable};
pub use game::{Game, Tag, is_known};
pub use mandatory::Mandatory;

use super::Event;

/// A board's games, and what was read from them. A field of the record that still has that
/// value is written in the file's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kept {
    /// The board's own game, the same board at other tables, and any text that has no board.
    pub games: Vec<Game>,
    /// The place of its own game among them.
    pub own: usize,
    /// The board's number, when its games were last made to agree with it.
    pub number: u64,
    /// Whether the file has only a name for the board, so that the number is ours.
    pub is_named: bool,
    pub event: Option<Arc<Event>>,
    pub tricks: Option<TrickTable>,
    pub par: Option<Par>,
    /// What the file wrote for the table's unknown counts.
    pub filler: Option<u8>,
}

impl Kept {
    /// The file's name for the board, unless the board now has another `number`.
    pub fn name(&self, number: u64) -> Option<&str> {
        if !self.is_named || number != self.number {
            return None;
        }
        Some(self.games[self.own].mandatory(Mandatory::Board)?.value())
    }

    /// Names what the games hold and a record's fields do not.
    pub fn extras(&self) -> Vec<&str> {
        let mut extras = Vec::new();
        for tag in self.games.iter().flat_map(Game::tags) {
            if self.is_extra(tag) {
                extras.push(plain_name(tag));
            }
        }
        if self.games.iter().any(Game::has_comments) {
            extras.push("comments");
        }
        if self.is_named {
            extras.push("boards' names");
        }
        extras
    }

    /// Whether the game at this place is a cover page, which only travels with the board.
    pub fn is_cover(&self, place: usize) -> bool {
        place != self.own && self.games[place].has_blank_deal()
    }

    /// Makes the games agree with a change, and names what had to go.
    pub fn follow(&mut self, change: Change) -> Vec<String> {
        let mut lost = Vec::new();
        if change == Change::default() {
            return lost;
        }
        for place in 0..self.games.len() {
            if self.is_cover(place) {
                continue;
            }
            let changed = change.apply(&self.games[place], |tag| {
                let is_replaced =
                    change.has_new_table && (tag.is_among(&TRICKS_TAGS) || tag.is_among(&PAR_TAGS));
                if self.is_extra(tag) && !is_replaced {
                    lost.push(plain_name(tag).to_string());
                }
            });
            self.games[place] = changed;
        }
        // Where their tags have gone, the writer must spell the record's own afresh.
        if change.spoils_tricks_tags() {
            self.tricks = None;
        }
        if change.spoils_par_tags() {
            self.par = None;
        }
        lost
    }

    /// Whether a tag says something that is in none of the record's fields.
    fn is_extra(&self, tag: Tag) -> bool {
        if tag.is_field() || tag.is_blank() {
            false
        } else if tag.is_among(&TRICKS_TAGS) {
            self.tricks.is_none()
        } else if tag.is("OptimumScore") {
            self.par.is_none()
        } else if tag.is("ParContract") {
            // Only a par of 0 has no contracts, unless they could not be read.
            self.par.as_ref().is_none_or(|par| par.contracts.is_empty() && par.score != 0)
        } else {
            true
        }
    }
}

/// What a player would call a tag's contents.
fn plain_name(tag: Tag<'_>) -> &str {
    const NAMES: [(&str, &[&str]); 5] = [
        ("auctions", &["Auction"]),
        ("play", &["Play"]),
        ("notes", &["Note"]),
        ("players' names", &["West", "North", "East", "South"]),
        ("results", &["Declarer", "Contract", "Result"]),
    ];
    for (name, tags) in NAMES {
        if tag.is_among(tags) {
            return name;
        }
    }
    tag.name()
}
