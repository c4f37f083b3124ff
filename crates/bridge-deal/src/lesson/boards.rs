//! From a board's number to its kind, its deal and its seats.

use deck_core::bridge::{Deal, Dealer, Seat, Vulnerability, kind_of_board};
use deck_core::{Error, Rng, Seed};
use deck_formats::bridge::Record;

use super::Lesson;

/// A lesson that is ready to deal.
pub struct Boards<'a> {
    pub(super) lesson: &'a Lesson<'a>,
    /// For each kind.
    pub dealers: Vec<Dealer>,
    pub(super) seed: Seed,
    pub(super) chosen: Option<Deal>,
}

pub struct Board {
    /// Its place in [`Boards::dealers`].
    pub kind: usize,
    /// The cards as the lesson seats them, before any turning.
    pub deal: Deal,
    pub record: Record,
}

impl Boards<'_> {
    pub fn board(&self, number: u64, rng: &mut Rng) -> Result<Board, Error> {
        let Lesson { flags, scripts, kinds, .. } = self.lesson;
        let kind = if kinds.len() > 1 { kind_of_board(self.seed, number, kinds.len()) } else { 0 };
        let deal = self.chosen.map_or_else(|| self.dealers[kind].deal(rng), Ok);
        let deal = deal.map_err(|why| self.lesson.blame(&kinds[kind], why))?;

        let (script, mut record) = (&scripts[kinds[kind].script].0, Record::new(number, deal));
        let dealer = flags.dealer.or(script.dealer).unwrap_or(record.dealer);
        let turns = if flags.rotate { turns(dealer, record.dealer) } else { 0 };
        record.deal = deal.turned(turns);
        record.dealer = dealer.clockwise()[turns];
        // The side that the lesson makes vulnerable stays so, wherever it sits.
        record.vulnerability = match flags.vulnerable.or(script.vulnerability) {
            Some(Vulnerability::NorthSouth) if turns % 2 == 1 => Vulnerability::EastWest,
            Some(Vulnerability::EastWest) if turns % 2 == 1 => Vulnerability::NorthSouth,
            fixed => fixed.unwrap_or(record.vulnerability),
        };
        Ok(Board { kind, deal, record })
    }
}

/// How many seats clockwise one is from another.
pub(super) fn turns(from: Seat, to: Seat) -> usize {
    (4 + to as usize - from as usize) % 4
}
