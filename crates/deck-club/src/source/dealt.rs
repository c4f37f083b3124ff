//! Dealing to a request: from a board's number to its kind, its cards and its seats.

use deck_cli::{Failure, Outcome};
use deck_core::bridge::{Deal, Dealer, Mix};
use deck_core::{Error, Rng, Seed};
use deck_formats::bridge::{Event, PartialDeal, Record};

use crate::board::Board;
use crate::labels::Labels;
use crate::options::{Options, Origin};
use crate::request::{Request, in_flag};

/// A request that is ready to deal.
pub struct Dealt<'a> {
    request: &'a Request<'a>,
    /// One for each kind of board.
    pub dealers: Vec<Dealer>,
    pub labels: Labels,
    mix: Mix,
    seed: Seed,
    /// The deal to give in place of a random one.
    given: Option<Deal>,
}

impl<'a> Dealt<'a> {
    /// Makes ready to deal boards that have no labels.
    pub fn new(request: &'a Request<'a>, seed: Seed) -> Outcome<Dealt<'a>> {
        for file in &request.scripts {
            let seating = request.seating(file);
            Failure::refuse_if(
                seating.rotates && seating.dealer.is_none(),
                "--rotate needs the lesson's dealer: add --dealer, or a dealer line to each script",
            )?;
        }
        let weights: Vec<u32> = request.kinds.iter().map(|kind| kind.weight).collect();
        let mix = Mix::new(&weights).map_err(|why| in_flag("level", why))?;
        let mut dealers = Vec::new();
        for kind in &request.kinds {
            dealers.push(request.dealer(kind)?);
        }
        let labels = Labels::new(Event::default(), None);
        Ok(Dealt { request, dealers, labels, mix, seed, given: None })
    }

    /// Makes ready to deal a run's boards. A script's title is the event, unless the user names one.
    pub fn for_run(options: &Options, request: &'a Request<'a>, seed: Seed) -> Outcome<Dealt<'a>> {
        let mut dealt = Dealt::new(request, seed)?;
        let event = options.event.or(&Event::new(request.title(), None, None));
        dealt.labels = Labels::new(event, options.layout.show);
        if let Origin::Given(deal) = options.origin {
            dealt.given = Some(deal);
        }
        Ok(dealt)
    }

    /// The board that has this number, from that number's generator.
    #[inline]
    pub fn board(&self, number: u64, rng: &mut Rng) -> Result<Board, Error> {
        let request = self.request;
        let kind = self.mix.kind(self.seed, number);
        let mut answers = request.answers.clone();
        let deal = match self.given {
            Some(deal) => deal,
            None => self.dealers[kind]
                .deal_with(rng, &mut answers)
                .map_err(|why| request.blame(&request.kinds[kind], why))?,
        };
        // A script speaks of the seats as they are before any rotation.
        let values = request.values(kind, &deal, rng, &mut answers)?;

        let script = request.script_of(kind);
        let seating = request.seating(script);
        let (seated, dealer, vulnerability) = seating.on_board(number, deal);
        let mut record = Record::new(number, PartialDeal::from(seated));
        record.dealer = dealer;
        record.vulnerability = vulnerability;

        let shown = script.shown.turned(seating.turns(number));
        let mut board = Board { record, kind, values, shown, session: None };
        self.labels.put_on(&mut board);
        Ok(board)
    }
}
