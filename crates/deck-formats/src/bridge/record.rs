//! A board, with all that its file says of it.

use std::sync::Arc;

use deck_core::bridge::{Board, Deal, Par, PartialDeal, Seat, Seating, TrickTable, Vulnerability};
use deck_core::{Error, ErrorKind};

use super::kept::{Change, Kept};
use super::{Event, Hands};

/// A board as a file holds it. A plain `Record` has a whole [`Deal`], and a
/// `Record<PartialDeal>` may have unknown hands.
///
/// One that was read from PBN also keeps its other tags, auction, play and comments, and
/// [`pbn::Writer`](super::pbn::Writer) writes them again. Change its seats with
/// [`reseat`](Self::reseat), which keeps those true.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<D = Deal> {
    /// The board's number.
    pub number: u64,
    /// The seat that bids first.
    pub dealer: Seat,
    /// The sides that are vulnerable.
    pub vulnerability: Vulnerability,
    /// The cards.
    pub deal: D,
    /// The game that it is for, which many boards share.
    pub event: Option<Arc<Event>>,
    /// The tricks that each declarer takes with perfect play.
    pub tricks: Option<TrickTable>,
    /// The result of perfect bidding and play.
    pub par: Option<Par>,
    pub(super) kept: Option<Box<Kept>>,
}

impl<D: Hands> Record<D> {
    /// A board of no event, with the dealer and vulnerability that go with its number.
    #[inline]
    pub fn new(number: u64, deal: D) -> Record<D> {
        Record {
            number,
            dealer: Board(number).dealer(),
            vulnerability: Board(number).vulnerability(),
            deal,
            event: None,
            tricks: None,
            par: None,
            kept: None,
        }
    }

    /// The deal, for a job that needs all four hands.
    ///
    /// # Errors
    /// If a hand is unknown. The error names the board and the seats.
    #[inline]
    pub fn whole_deal(&self) -> Result<Deal, Error> {
        self.deal.into().whole().ok_or_else(|| self.lacks_hands())
    }

    /// A copy that has a whole [`Deal`], as the writers of dealing machines' files need.
    ///
    /// # Errors
    /// As for [`whole_deal`](Self::whole_deal).
    pub fn to_whole(&self) -> Result<Record, Error> {
        let deal = self.whole_deal()?;
        Ok(self.clone().with_deal(deal))
    }

    /// The same board, with its cards in another type.
    #[inline]
    pub(super) fn with_deal<Other>(self, deal: Other) -> Record<Other> {
        let Record { number, dealer, vulnerability, deal: _, event, tricks, par, kept } = self;
        Record { number, dealer, vulnerability, deal, event, tricks, par, kept }
    }

    fn lacks_hands(&self) -> Error {
        let mut seats = Vec::new();
        for seat in Seat::ALL {
            if self.deal.hand(seat).is_empty() {
                seats.push(seat.to_string());
            }
        }
        // At least two are unknown, since a lone one would have been filled in.
        let last = seats.pop().unwrap_or_default();
        let others = seats.join(", ");
        let board = self.name().map_or(self.number.to_string(), String::from);
        let why = format!(
            "board {board} has no cards for {others} and {last}, and all four hands are needed"
        );
        Error::new(ErrorKind::Impossible, why)
    }

    /// Whether the dealer and vulnerability are those that go with the number.
    pub fn is_standard(&self) -> bool {
        let board = Board(self.number);
        self.dealer == board.dealer() && self.vulnerability == board.vulnerability()
    }

    /// What the file calls the board, if that is no number: `2-1`, say.
    pub fn name(&self) -> Option<&str> {
        self.kept.as_ref()?.name(self.number)
    }

    /// Gives the board a number in place of its own, or of its name.
    pub fn renumber(&mut self, number: u64) {
        self.number = number;
        if let Some(kept) = &mut self.kept {
            kept.named = None;
        }
    }

    /// Gives the board a table of tricks and par, in place of any that its file had.
    pub fn set_tricks(&mut self, tricks: TrickTable, par: Par) {
        (self.tricks, self.par) = (Some(tricks), Some(par));
        if let Some(kept) = &mut self.kept {
            (kept.tricks, kept.par) = (None, None);
        }
    }

    /// Names what the board holds that only PBN can carry, such as `auctions`, `comments` or a
    /// tag's own name. A name may come more than once.
    pub fn extras(&self) -> impl Iterator<Item = &str> {
        self.kept.iter().flat_map(|kept| kept.extras())
    }

    /// Seats the board as [`Seating::on_board`] does. A hand that moves takes its player, calls
    /// and tricks along. What the change makes untrue is left out, and the result names it as
    /// [`extras`](Self::extras) does. Comments stay as they were written.
    pub fn reseat(&mut self, seating: Seating) -> Vec<String> {
        let turns = seating.turns(self.number);
        let dealer = seating.dealer_on(self.number);
        let sides = seating.vulnerability_on(self.number);
        let change = Change {
            turns,
            has_new_dealer: dealer != self.dealer.clockwise()[turns],
            has_new_vulnerability: sides != self.vulnerability.turned(turns),
        };
        self.deal = self.deal.turned(turns);
        self.dealer = dealer;
        self.vulnerability = sides;
        self.tricks = self.tricks.map(|table| table.turned(turns));
        self.par = self.par.take().map(|par| par.turned(turns));
        let mut lost = self.kept.as_mut().map_or(Vec::new(), |kept| kept.follow(change));
        lost.extend(self.par.take_if(|_| change.alters_par()).map(|_| "par".into()));
        lost
    }
}

impl From<Record> for Record<PartialDeal> {
    #[inline]
    fn from(record: Record) -> Record<PartialDeal> {
        let deal = record.deal.into();
        record.with_deal(deal)
    }
}
