//! Which of a game's tags stay true when its board is changed.
//!
//! A tag is kept only if it is known to be still true, or can be turned in full. So a tag that is
//! not named here goes at any change.

use deck_core::bridge::Seat;

use super::game::{Game, Tag};

pub const TRICKS_TAGS: [&str; 3] =
    ["DoubleDummyTricks", "DoubleDummyTricksExact", "OptimumResultTable"];
pub const PAR_TAGS: [&str; 2] = ["OptimumScore", "ParContract"];

/// Tags that name no seat, and depend on nothing that can change.
#[rustfmt::skip]
const ALWAYS_TRUE: [&str; 24] = [
    "Scoring", "Contract", "Note", "Annotator", "AnnotatorNA", "Application", "Competition",
    "DealId", "EventDate", "EventSponsor", "FrenchMP", "Generator", "Mode", "Round", "Section",
    "Stage", "Table", "Termination", "Time", "TimeCall", "TimeCard", "TimeControl", "UTCDate",
    "UTCTime",
];
/// Tags whose values are seats' letters.
const OF_SEATS: [&str; 4] = ["Declarer", "Auction", "Play", "Hidden"];
/// Scores, whose values may name a side, as in `NS 420`.
const SCORES: [&str; 6] =
    ["Score", "ScoreIMP", "ScoreMP", "ScorePercentage", "ScoreRubber", "ScoreRubberHistory"];
const TABLES_OF_SCORES: [&str; 3] = ["ScoreTable", "TotalScoreTable", "InstantScoreTable"];
/// Together these say which team sits North-South.
const OF_TEAMS: [&str; 3] = ["Room", "HomeTeam", "VisitTeam"];
/// Other programs' spellings of a table and of par, which we do not read.
const OTHER_TRICKS_TAGS: [&str; 1] = ["Ability"];
const OTHER_PAR_TAGS: [&str; 3] = ["Minimax", "OptimumContract", "Par"];
/// The spellings of the two sides.
const SIDES: [(&str, &str); 3] = [("NS", "EW"), ("N/S", "E/W"), ("N-S", "E-W")];

/// What has been done to a board. The default is nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Change {
    /// How many seats clockwise each hand moves, from 0 to 3.
    pub turns: usize,
    /// Whether another hand deals than did before.
    pub has_new_dealer: bool,
    /// Whether other hands are vulnerable than were before.
    pub has_new_vulnerability: bool,
    pub has_new_number: bool,
    /// Whether it has been given a table of tricks and par.
    pub has_new_table: bool,
    /// Whether those show that its file's were wrong.
    pub corrects_table: bool,
}

impl Change {
    /// The dealer matters too, when both sides can make the same contract.
    pub fn alters_par(self) -> bool {
        self.has_new_dealer || self.has_new_vulnerability
    }

    /// Whether the file's words for a table of tricks may have become false.
    pub fn spoils_tricks_tags(self) -> bool {
        self.turns > 0 || self.has_new_table
    }

    /// Whether the file's words for par may have become false.
    pub fn spoils_par_tags(self) -> bool {
        self.spoils_tricks_tags() || self.alters_par()
    }

    /// The game after the change. A tag that cannot follow it goes to `lose`, but its comments stay.
    pub fn apply(self, game: &Game, mut lose: impl FnMut(Tag)) -> Game {
        let mut changed = game.copy_of_opening();
        let mut is_in_auction = false;
        for tag in game.tags() {
            // A note belongs to the auction or the play before it.
            is_in_auction = tag.is("Auction") || is_in_auction && tag.is("Note");
            let is_old_auction = is_in_auction && self.has_new_dealer;
            if let Some(name) = self.turned_name(tag.name()) {
                changed.push_copy(tag, &name, tag.value());
            } else if !is_old_auction && let Some(value) = self.true_value(tag) {
                changed.push_copy(tag, tag.name(), &value);
            } else {
                lose(tag);
                changed.push_comments_of(tag);
            }
        }
        changed
    }

    /// A tag's value after the change, if that is known.
    fn true_value(self, tag: Tag) -> Option<String> {
        if tag.is_among(&OF_SEATS) {
            self.turned_letters(tag.value())
        } else if tag.is("Result") || tag.is_among(&SCORES) && !self.has_new_vulnerability {
            self.turned_sides(tag.value())
        } else if self.leaves_true(tag) {
            Some(tag.value().to_string())
        } else {
            None
        }
    }

    /// Whether a tag is known to be still true, just as it stands.
    fn leaves_true(self, tag: Tag) -> bool {
        // The writer takes a field's value from the record.
        if tag.is_field() || tag.is_blank() || tag.is_among(&ALWAYS_TRUE) {
            true
        } else if tag.is_among(&TRICKS_TAGS) || tag.is_among(&OTHER_TRICKS_TAGS) {
            !self.spoils_tricks_tags()
        } else if tag.is_among(&PAR_TAGS) || tag.is_among(&OTHER_PAR_TAGS) {
            !self.spoils_par_tags()
        } else if tag.is_among(&TABLES_OF_SCORES) {
            let has_auctions = tag.value().to_ascii_lowercase().contains("auction");
            let has_old_auctions = has_auctions && self.has_new_dealer;
            self.turns == 0 && !self.has_new_vulnerability && !has_old_auctions
        } else if tag.is_among(&OF_TEAMS) {
            !self.swaps_sides()
        } else if tag.is("BCFlags") {
            // BridgeComposer's choice of what to show, which includes the seats.
            self.turns == 0
        } else {
            // A table that only adds to what the file said makes nothing false.
            self == Change { has_new_table: true, ..Change::default() }
        }
    }

    fn swaps_sides(self) -> bool {
        self.turns % 2 == 1
    }

    /// The new name of a tag that tells of a seat's or a side's players, such as `North`,
    /// `NorthType` or `PairNS`.
    fn turned_name(self, name: &str) -> Option<String> {
        for seat in Seat::ALL {
            let Some(ending) = strip_word(name, &seat.to_string()) else { continue };
            if ["", "NA", "Type"].iter().any(|known| known.eq_ignore_ascii_case(ending)) {
                return Some(format!("{}{ending}", seat.clockwise()[self.turns]));
            }
        }
        for start in ["Pair", "BidSystem"] {
            let side = strip_word(name, start).and_then(|side| self.turned_side(side));
            if let Some((side, "")) = side {
                return Some(format!("{start}{side}"));
            }
        }
        None
    }

    /// Turns a value such as `EW`. In `^N`, the `^` marks a declarer who changed places with dummy.
    fn turned_letters(self, value: &str) -> Option<String> {
        if self.turns == 0 {
            return Some(value.to_string());
        }
        let mut turned = String::new();
        for letter in value.chars() {
            if "^?- ".contains(letter) {
                turned.push(letter);
            } else {
                let seat: Seat = letter.to_string().parse().ok()?;
                turned.push(seat.clockwise()[self.turns].letter());
            }
        }
        Some(turned)
    }

    /// Turns a value such as `NS 3 EW -3`. Any other word might name a seat, and gives `None`.
    fn turned_sides(self, value: &str) -> Option<String> {
        if self.turns == 0 {
            return Some(value.to_string());
        }
        let mut turned = String::new();
        let mut rest = value;
        while let Some(start) = rest.find(char::is_alphabetic) {
            let (side, after_side) = self.turned_side(&rest[start..])?;
            turned.push_str(&rest[..start]);
            turned.push_str(side);
            rest = after_side;
        }
        Some(turned + rest)
    }

    /// Where the side that begins `text` sits now, and the rest of the text.
    fn turned_side(self, text: &str) -> Option<(&'static str, &str)> {
        for (north_south, east_west) in SIDES {
            for (side, other_side) in [(north_south, east_west), (east_west, north_south)] {
                if let Some(rest) = strip_word(text, side) {
                    return Some((if self.swaps_sides() { other_side } else { side }, rest));
                }
            }
        }
        None
    }
}

/// What follows `word`, if the text begins with that in any case.
fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    if start.eq_ignore_ascii_case(word) { Some(rest) } else { None }
}
