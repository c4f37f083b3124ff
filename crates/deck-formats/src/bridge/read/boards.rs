//! From what a file says of a board to a whole record, and what to do when it comes again.

use std::collections::VecDeque;
use std::hash::{BuildHasher, Hash};
use std::mem;

use deck_core::bridge::{Deal, PartialDeal};
use deck_core::{Error, ErrorKind};

use super::draft::Draft;
use super::error::ReadError;
use super::identity::{Identity, Met};
use super::remarks::Remarks;
use crate::bridge::kept::{Game, Kept};
use crate::bridge::{Record, tables};

/// The most bytes of PBN that are kept for one board.
pub(super) const MOST_KEPT: usize = 10_000_000;
/// The most games that are kept for one board.
const MOST_GAMES: usize = 5000;

/// A board, or why it cannot be read.
pub(super) type Outcome = Result<Record<PartialDeal>, ReadError>;

/// The boards of one file, as its parser hands them in.
#[derive(Default)]
pub(super) struct Boards {
    /// The boards that have not been handed out, each with its occasion.
    queue: VecDeque<(Outcome, u64)>,
    pub remarks: Remarks,
    pub allows_unknown_hands: bool,
    /// Whether the text has had something that only a file of boards would hold.
    pub has_signature: bool,
    /// The number of the latest new board.
    last_number: Option<u64>,
    /// The board of the latest game, which may have been a repeat.
    previous: Option<Identity>,
    met: Met,
    /// PBN that has no board, and waits for the next.
    preface: Vec<Game>,
}

impl Boards {
    /// Whether the file has had no board yet, good or bad.
    pub fn is_empty(&self) -> bool {
        self.last_number.is_none()
    }

    /// Whether more boards wait than must be `held_back`, or the last is an error.
    #[inline]
    pub fn has_one_due(&self, held_back: usize) -> bool {
        self.queue.len() > held_back || matches!(self.queue.back(), Some((Err(_), _)))
    }

    /// Hands out the oldest board.
    #[inline]
    pub fn pop(&mut self) -> Option<Outcome> {
        let (outcome, _) = self.queue.pop_front()?;
        Some(outcome)
    }

    /// Adds an error that belongs to no board.
    pub fn add_error(&mut self, error: ReadError) {
        self.queue.push_back((Err(error), 0));
    }

    pub fn discard_all(&mut self) {
        self.queue.clear();
    }

    /// A number for an event and date, to go in a draft's `occasion`.
    pub fn occasion(&self, event_and_date: impl Hash) -> u64 {
        self.met.hasher.hash_one(event_and_date)
    }

    /// Adds a board.
    #[inline]
    pub fn add(&mut self, draft: Draft) {
        self.push(self.identify(&draft), draft);
    }

    /// Adds a board, unless it is only one that has been played again at another table.
    pub fn add_once(&mut self, draft: Draft) {
        let identity = self.identify(&draft);
        if draft.is_faulty() {
            self.met.insert(&identity);
            return self.push(identity, draft);
        }
        if draft.number.is_none() && draft.deal.is_none() {
            return self.add_without_board(draft);
        }
        // What a game leaves out is the previous game's, if the rest is the same.
        if let Some(previous) = self.previous.filter(|previous| previous.agrees_with(&draft)) {
            return self.add_repeat(previous, draft);
        }
        if draft.deal.is_none() && self.met.has_number(identity.number, &draft) {
            let mut waiting = self.queue.iter().rev().filter_map(identity_of);
            let board = waiting.find(|board| board.agrees_with(&draft));
            return self.add_repeat(board.unwrap_or(identity), draft);
        }
        if self.met.insert(&identity) {
            self.push(identity, draft);
        } else {
            self.add_repeat(identity, draft);
        }
    }

    /// A PBN game with no Deal has the previous board's cards. If it gives that board another
    /// dealer or vulnerability, it is another board, and so this gives it those cards.
    pub fn lend_cards(&self, draft: &mut Draft) {
        let Some(previous) = self.previous else { return };
        let has_same_number = draft.number.is_none_or(|number| number == previous.number);
        if previous.deal.is_some() && has_same_number && !previous.agrees_with(draft) {
            draft.number = Some(previous.number);
            draft.deal = previous.deal;
            draft.dealer.get_or_insert(previous.dealer);
            draft.vulnerability.get_or_insert(previous.vulnerability);
        }
    }

    /// Keeps PBN that is no board, such as a cover page, with the board before or after it.
    pub fn add_text(&mut self, game: Game) {
        let is_kept = match self.queue.back_mut() {
            Some((Ok(record), _)) => attach(game, record),
            _ => keep(game, &mut self.preface),
        };
        if !is_kept {
            self.remarks.left_out.insert("text between some boards");
        }
    }

    /// Takes a game that has neither number nor cards. It belongs to the previous board, if any.
    fn add_without_board(&mut self, draft: Draft) {
        match self.previous {
            Some(previous) if draft.game.is_some() => self.add_repeat(previous, draft),
            _ => {
                if let Some(game) = draft.game {
                    self.add_text(*game);
                }
            }
        }
    }

    /// Counts another game on a board, and keeps it with that board if that still waits here.
    fn add_repeat(&mut self, board: Identity, draft: Draft) {
        self.previous = Some(board);
        self.remarks.repeats += 1;
        let Some(game) = draft.game else { return };
        let waiting = self.queue.iter_mut().rfind(|entry| identity_of(entry) == Some(board));
        let is_kept = match waiting {
            Some((Ok(record), _)) => attach(*game, record),
            _ => false,
        };
        if !is_kept {
            self.remarks.left_out.insert("tags of some repeats");
        }
    }

    /// A board with no number follows the one before.
    #[inline]
    fn identify(&self, draft: &Draft) -> Identity {
        let next_number = self.last_number.map_or(1, |last| last + 1);
        Identity::of(draft, draft.number.unwrap_or(next_number))
    }

    /// Puts a new board in the queue.
    #[inline]
    fn push(&mut self, identity: Identity, mut draft: Draft) {
        self.previous = Some(identity);
        self.last_number = Some(identity.number);
        if let Some(deal) = draft.deal
            && !self.allows_unknown_hands
        {
            draft.ok(Deal::try_from(deal));
        }
        let outcome = match draft.deal {
            Some(deal) if !draft.is_faulty() => Ok(self.record(identity, deal, draft)),
            _ => Err(fault(identity.number, draft)),
        };
        self.queue.push_back((outcome, identity.occasion));
    }

    /// The record of a draft that has no fault.
    #[inline]
    fn record(
        &mut self,
        identity: Identity,
        deal: PartialDeal,
        mut draft: Draft,
    ) -> Record<PartialDeal> {
        let has_pbn = draft.game.is_some() || !self.preface.is_empty();
        let kept = if has_pbn { Some(self.kept(identity.number, &mut draft)) } else { None };
        Record {
            number: identity.number,
            dealer: identity.dealer,
            vulnerability: identity.vulnerability,
            deal,
            event: draft.event,
            tricks: draft.tricks,
            par: draft.par,
            kept,
        }
    }

    /// Takes a draft's game, and any PBN that waited for it.
    fn kept(&mut self, number: u64, draft: &mut Draft) -> Box<Kept> {
        let game = *draft.game.take().unwrap_or_default();
        let has_unknown_counts = draft.tricks.is_some_and(|table| !table.is_complete());
        let filler = if has_unknown_counts { tables::filler(&game) } else { None };
        let mut games = mem::take(&mut self.preface);
        let own = games.len();
        games.push(game);
        Box::new(Kept {
            games,
            own,
            number,
            is_named: draft.is_named,
            event: draft.event.clone(),
            tricks: draft.tricks,
            par: draft.par.clone(),
            filler,
        })
    }
}

/// Why a draft makes no board.
fn fault(number: u64, draft: Draft) -> ReadError {
    let mut fault = match draft.fault {
        Some(fault) => *fault,
        None => {
            let why = Error::new(ErrorKind::Impossible, "its hands are unknown: expected a deal");
            ReadError::of(why, draft.line)
        }
    };
    fault.board = Some(number);
    // An open comment may have swallowed this board's own deal, or only later ones.
    fault.boards_lost = (draft.swallowed + u64::from(draft.deal.is_some())).max(1);
    fault
}

/// The identity of a good board in the queue.
fn identity_of((outcome, occasion): &(Outcome, u64)) -> Option<Identity> {
    let record = outcome.as_ref().ok()?;
    Some(Identity {
        number: record.number,
        dealer: record.dealer,
        vulnerability: record.vulnerability,
        deal: Some(record.deal),
        occasion: *occasion,
    })
}

/// Keeps another game with a board, and says whether there was room.
fn attach(game: Game, record: &mut Record<PartialDeal>) -> bool {
    let kept = record.kept.get_or_insert_with(|| {
        // The board's own game had nothing to keep.
        let games = vec![Game::default()];
        let event = record.event.clone();
        Box::new(Kept { games, number: record.number, event, ..Kept::default() })
    });
    keep(game, &mut kept.games)
}

/// Adds a game unless it is there already, and says whether there was room.
fn keep(game: Game, games: &mut Vec<Game>) -> bool {
    let size_so_far: usize = games.iter().map(|game| game.text().len()).sum();
    let has_room = size_so_far + game.text().len() <= MOST_KEPT && games.len() < MOST_GAMES;
    if has_room && !games.contains(&game) {
        games.push(game);
    }
    has_room
}
