//! A board, with all that its file says of it.

use std::sync::Arc;

use deck_core::bridge::{
    Board, Deal, Par, PartialDeal, Seat, Seating, Strain, TrickTable, Vulnerability,
};
use deck_core::{Error, ErrorKind};
use itertools::iproduct;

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

    /// Gives the board a number in place of its own, or of its name. Call
    /// [`reseat`](Self::reseat) next, for the dealer, the vulnerability and the other tags.
    pub fn renumber(&mut self, number: u64) {
        self.number = number;
        if let Some(kept) = &mut self.kept {
            kept.is_named = false;
        }
    }

    /// Gives the board a table of tricks and par, in place of any that its file had. Other tags
    /// that may disagree with them are left out, and the result names those as
    /// [`extras`](Self::extras) does.
    pub fn set_tricks(&mut self, tricks: TrickTable, par: Par) -> Vec<String> {
        // Under 7, a file's count may be only a filler, so only the contracts that make count.
        let had_wrong_table = self.tricks.is_some_and(|old| {
            iproduct!(Seat::ALL, Strain::ALL).any(|(seat, strain)| {
                !self.lacks_tricks(seat, strain)
                    && old.level(seat, strain) != tricks.level(seat, strain)
            })
        });
        let had_wrong_par = self.par.as_ref().is_some_and(|old| old.score != par.score);
        self.tricks = Some(tricks);
        self.par = Some(par);
        let corrects_table = had_wrong_table || had_wrong_par;
        match &mut self.kept {
            Some(kept) => {
                kept.follow(Change { has_new_table: true, corrects_table, ..Change::default() })
            }
            None => Vec::new(),
        }
    }

    /// Whether nothing is known of this declarer's tricks. If the table has no count and this is
    /// false, the file had a filler there, which says that declarer takes fewer than seven.
    pub fn lacks_tricks(&self, declarer: Seat, strain: Strain) -> bool {
        let Some(table) = &self.tricks else { return true };
        let has_filler = self.kept.as_ref().is_some_and(|kept| kept.filler.is_some());
        table.tricks(declarer, strain).is_none() && !has_filler
    }

    /// Names what the board holds that only PBN can carry, such as `auctions`, `comments` or a
    /// tag's own name. A name may come more than once.
    pub fn extras(&self) -> impl Iterator<Item = &str> {
        self.kept.iter().flat_map(|kept| kept.extras())
    }

    /// Seats the board as [`Seating::on_board`] does. A hand that moves takes its player, calls
    /// and tricks along. A tag that is not known to be still true is left out, and the result
    /// names it as [`extras`](Self::extras) does. Comments stay as they were written.
    pub fn reseat(&mut self, seating: Seating) -> Vec<String> {
        let turns = seating.turns(self.number);
        let dealer = seating.dealer_on(self.number);
        let vulnerability = seating.vulnerability_on(self.number);
        let mut change = Change {
            turns,
            has_new_dealer: dealer != self.dealer.clockwise()[turns],
            has_new_vulnerability: vulnerability != self.vulnerability.turned(turns),
            ..Change::default()
        };
        self.dealer = dealer;
        self.vulnerability = vulnerability;
        if turns > 0 {
            self.deal = self.deal.turned(turns);
            self.tricks = self.tricks.map(|table| table.turned(turns));
            self.par = self.par.take().map(|par| par.turned(turns));
        }

        let mut lost = Vec::new();
        if let Some(kept) = &mut self.kept {
            change.has_new_number = kept.number != self.number;
            if change.has_new_number {
                kept.number = self.number;
                kept.is_named = false;
            }
            lost = kept.follow(change);
        }
        if change.alters_par() && self.par.is_some() {
            self.par = None;
            lost.push("par".to_string());
        }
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
