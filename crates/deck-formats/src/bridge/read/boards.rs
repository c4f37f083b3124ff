//! From what a file says of a board to a whole record, and what to do when it comes again.

use std::collections::{BTreeSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::mem;
use std::sync::Arc;

use deck_core::bridge::{Board, Deal, Par, PartialDeal, Seat, TrickTable, Vulnerability};
use deck_core::text::quote;
use deck_core::{Error, ErrorKind};

use super::error::ReadError;
use super::remarks::Remarks;
use crate::bridge::kept::{Game, Kept};
use crate::bridge::{Event, Record, tables};
use crate::invalid;

/// The largest whole number that every JSON reader keeps exactly.
const LAST_NUMBER: u64 = (1 << 53) - 1;
/// The most bytes of PBN that are kept for one board.
pub(super) const MOST_KEPT: usize = 10_000_000;
/// The most games that are kept for one board.
const MOST_GAMES: usize = 5000;

/// As much as a file has said of one board.
#[derive(Default)]
pub(super) struct Draft {
    /// The line that is being read.
    pub line: Option<u64>,
    pub number: Option<u64>,
    pub dealer: Option<Seat>,
    pub vulnerability: Option<Vulnerability>,
    pub deal: Option<PartialDeal>,
    pub event: Option<Arc<Event>>,
    /// A hash that all the games of one event and date share.
    pub occasion: u64,
    pub tricks: Option<TrickTable>,
    pub par: Option<Par>,
    /// Its PBN, if that holds more than these fields do.
    pub game: Option<Game>,
    /// Whether that has a name for the board in place of a number.
    pub is_named: bool,
    /// How many deals a comment that was never closed has run over.
    pub swallowed: u64,
    /// The first fault. It waits here, because the board's number may come after it.
    fault: Option<ReadError>,
}

impl Draft {
    pub fn at(line: u64) -> Draft {
        Draft { line: Some(line), ..Draft::default() }
    }

    /// What was read, unless it is a fault, which is kept for later.
    pub fn ok<T>(&mut self, read: Result<T, Error>) -> Option<T> {
        read.map_err(|error| self.fail(error)).ok()
    }

    pub fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(ReadError::of(error, self.line));
    }

    pub fn is_faulty(&self) -> bool {
        self.fault.is_some()
    }
}

pub(super) fn board_number(text: &str) -> Result<u64, Error> {
    text.parse().ok().filter(|&number| number <= LAST_NUMBER).ok_or_else(|| {
        let text = quote(text);
        invalid(format!(
            "{text} is not a board's number: expected a whole number up to {LAST_NUMBER}"
        ))
    })
}

/// What two boards must share to be one and the same.
#[derive(Clone, Copy, PartialEq, Hash)]
struct Identity {
    number: u64,
    dealer: Seat,
    vulnerability: Vulnerability,
    deal: Option<PartialDeal>,
    occasion: u64,
}

impl Identity {
    /// A draft's own, with whatever it leaves out taken from this one.
    fn under(self, draft: &Draft) -> Identity {
        Identity {
            number: draft.number.unwrap_or(self.number),
            dealer: draft.dealer.unwrap_or(self.dealer),
            vulnerability: draft.vulnerability.unwrap_or(self.vulnerability),
            deal: draft.deal,
            occasion: draft.occasion,
        }
    }
}

/// A board that has been met, in a fraction of its size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Seen {
    number: u64,
    /// A hash of its identity, and then its dealer and vulnerability in two bits each.
    digest: u64,
}

#[derive(Default)]
pub(super) struct Boards {
    /// Each board that has not been handed out, or why it cannot be read.
    pub ready: VecDeque<Result<Record<PartialDeal>, ReadError>>,
    pub remarks: Remarks,
    pub allows_unknown_hands: bool,
    previous: Option<Identity>,
    seen: BTreeSet<Seen>,
    /// Its key is random, so that no file can be made to pass one deal off as another.
    pub hasher: RandomState,
    /// PBN that has no board, and waits for the next.
    preface: Vec<Game>,
}

impl Boards {
    pub fn is_empty(&self) -> bool {
        self.previous.is_none()
    }

    pub fn add(&mut self, draft: Draft) {
        self.push(self.identify(&draft), draft);
    }

    /// Adds a board, unless it is only one that has been played again at another table.
    pub fn add_once(&mut self, draft: Draft) {
        let identity = self.identify(&draft);
        let previous = self.previous.filter(|previous| previous.under(&draft) == *previous);
        let repeated = match (draft.number, draft.deal) {
            _ if draft.is_faulty() => None,
            (None, None) if draft.game.is_none() => return,
            (None, None) if self.is_empty() => return self.add_text(draft.game),
            (None, None) => self.previous.map(|previous| previous.number),
            (Some(number), None) => self.has_met(number, &draft).then_some(number),
            (_, Some(_)) => previous.map(|previous| previous.number),
        };
        let labels = (identity.dealer as u64) << 2 | identity.vulnerability as u64;
        let digest = self.hasher.hash_one(identity) << 4 | labels;
        let key = Seen { number: identity.number, digest };
        if repeated.is_none() && (self.seen.insert(key) || draft.is_faulty()) {
            return self.push(identity, draft);
        }
        self.remarks.repeats += 1;
        if let Some(game) = draft.game
            && !self.attach(repeated.unwrap_or(identity.number), draft.deal, game)
        {
            self.remarks.left_out.insert("tags of some repeats");
        }
    }

    /// Whether some board had this number, and any dealer and vulnerability that the draft gives.
    fn has_met(&self, number: u64, draft: &Draft) -> bool {
        let mut met = self.seen.range(Seen { number, digest: 0 }..=Seen { number, digest: !0 });
        met.any(|Seen { digest, .. }| {
            draft.dealer.is_none_or(|dealer| dealer as u64 == digest >> 2 & 3)
                && draft.vulnerability.is_none_or(|sides| sides as u64 == digest & 3)
        })
    }

    /// A PBN game with no Deal has the previous board's cards. If it gives that board another
    /// dealer or vulnerability, it is another board.
    pub fn lend_cards(&self, draft: &mut Draft) {
        let Some(previous) = self.previous.filter(|_| draft.deal.is_none()) else { return };
        let own = Identity { deal: previous.deal, ..previous.under(draft) };
        let labels = |identity: Identity| (identity.dealer, identity.vulnerability);
        if own.deal.is_some() && own.number == previous.number && labels(own) != labels(previous) {
            (draft.number, draft.deal) = (Some(own.number), own.deal);
            (draft.dealer, draft.vulnerability) = (Some(own.dealer), Some(own.vulnerability));
        }
    }

    /// Keeps PBN that is no board, such as a cover page, with the board before or after it.
    pub fn add_text(&mut self, game: Option<Game>) {
        let Some(game) = game else { return };
        let is_kept = match (self.ready.back(), self.previous) {
            (Some(Ok(_)), Some(previous)) => self.attach(previous.number, None, game),
            _ => keep(game, &mut self.preface),
        };
        if !is_kept {
            self.remarks.left_out.insert("text between some boards");
        }
    }

    /// Keeps another game with its board, if that is still here and has room.
    fn attach(&mut self, number: u64, deal: Option<PartialDeal>, game: Game) -> bool {
        let is_it = |it: &&mut Record<PartialDeal>| {
            it.number == number && deal.is_none_or(|d| d == it.deal)
        };
        self.ready.iter_mut().flatten().rfind(is_it).is_some_and(|record| {
            let (games, event) = (vec![Game::default()], record.event.clone());
            let kept =
                record.kept.get_or_insert(Box::new(Kept { games, event, ..Kept::default() }));
            keep(game, &mut kept.games)
        })
    }

    /// A board with no number follows the one before, and its number gives its other labels.
    fn identify(&self, draft: &Draft) -> Identity {
        let number = draft.number.unwrap_or(self.previous.map_or(1, |it| it.number + 1));
        let (dealer, vulnerability) = (Board(number).dealer(), Board(number).vulnerability());
        Identity { number, dealer, vulnerability, deal: None, occasion: 0 }.under(draft)
    }

    fn push(&mut self, identity: Identity, mut draft: Draft) {
        if let Some(deal) = draft.deal.filter(|_| !self.allows_unknown_hands) {
            draft.ok(Deal::try_from(deal));
        }
        self.previous = Some(identity);
        let Identity { number, dealer, vulnerability, .. } = identity;
        let Draft { event, tricks, par, game, .. } = draft;
        let (None, Some(deal)) = (&draft.fault, draft.deal) else {
            let no_cards =
                Error::new(ErrorKind::Impossible, "its hands are unknown: expected a deal");
            let mut fault = draft.fault.unwrap_or(ReadError::of(no_cards, draft.line));
            fault.board = Some(number);
            fault.boards_lost = (draft.swallowed + u64::from(draft.deal.is_some())).max(1);
            return self.ready.push_back(Err(fault));
        };
        let kept = (game.is_some() || !self.preface.is_empty()).then(|| {
            let (own, mut games) = (self.preface.len(), mem::take(&mut self.preface));
            games.push(game.unwrap_or_default());
            let named = draft.is_named.then_some(number);
            let filler =
                tricks.filter(|it| !it.is_complete()).and_then(|_| tables::filler(&games[own]));
            let (event, par) = (event.clone(), par.clone());
            Box::new(Kept { games, own, named, event, tricks, par, filler })
        });
        let record = Record { number, dealer, vulnerability, deal, event, tricks, par, kept };
        self.ready.push_back(Ok(record));
    }
}

/// Adds a game unless it is there already, and says whether there was room.
fn keep(game: Game, games: &mut Vec<Game>) -> bool {
    let size: usize = games.iter().chain([&game]).map(|game| game.text().len()).sum();
    let has_room = size <= MOST_KEPT && games.len() < MOST_GAMES;
    if has_room && !games.contains(&game) {
        games.push(game);
    }
    has_room
}
