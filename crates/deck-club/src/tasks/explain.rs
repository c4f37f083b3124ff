//! `--explain`: the steps that lead to a board.

use deck_cli::{Buffer, Job, Outcome, Style, grouped, pad, percent, wrap};
use deck_core::bridge::{self, Deal, Dealer, Narrowing, Seat, in_order};
use deck_core::text::width;
use deck_core::{Deck, Rng, Seed};
use itertools::Itertools;

use crate::board::Board;
use crate::format::Format;
use crate::options::{Options, Origin};
use crate::print::BoardPrinter;
use crate::request::Request;
use crate::source::Dealt;
use crate::words::{self, seat_name};

const CARDS_IN_A_HAND: usize = 13;

/// Prints each board after the steps that led to it.
pub fn explain(options: &Options, request: &Request, job: &mut Job, formats: &[Format]) -> Outcome {
    let dealt = Dealt::for_run(options, request, job.seed)?;
    let printers = BoardPrinter::for_dealing(formats, job, options.layout, &dealt.labels)?;
    let explainer = Explainer {
        origin: &options.origin,
        request,
        dealers: &dealt.dealers,
        narrowings: dealt.dealers.iter().map(Dealer::narrowing).try_collect()?,
        seed: job.seed,
    };
    job.in_batches(&printers, |batch| {
        while let Some((number, rng)) = batch.next_numbered() {
            let board = dealt.board(number, rng)?;
            batch.print_after(|printer, out| explainer.write(&board, printer.style, out), &board);
        }
        Ok(())
    })
}

/// What is needed to explain any board of a run.
struct Explainer<'a> {
    origin: &'a Origin,
    request: &'a Request<'a>,
    /// One for each kind of board.
    dealers: &'a [Dealer],
    /// For each kind of board, how its descriptions narrow the deals down.
    narrowings: Vec<Narrowing>,
    seed: Seed,
}

impl Explainer<'_> {
    /// Appends the three steps: counting, dealing, and adding up the points.
    fn write(&self, board: &Board, style: Style, out: &mut Vec<u8>) {
        let number = board.record.number;
        let narrowing = &self.narrowings[board.kind];
        self.write_counts(board.kind, style, out);

        if let Origin::Given(deal) = self.origin {
            out.line(style.bold(style.fill(words::TAKE, [&grouped(deal.number())])));
        } else if narrowing.steps.is_empty() && !self.request.has_conditions() {
            write_shuffle(&mut self.seed.rng(number), style, out);
        } else {
            write_draw(narrowing, style, out);
        }
        let seating = self.request.seating(self.request.script_of(board.kind));
        if seating.turns(number) > 0 {
            out.line(style.fill(words::TURN, [&seat_name(style.lang, board.record.dealer)]));
        }
        write_points(board, style, out);
    }

    /// Appends how many deals there are, and how many each clause of the request leaves.
    fn write_counts(&self, kind: usize, style: Style, out: &mut Vec<u8>) {
        let mut clauses = Vec::new();
        for step in &self.narrowings[kind].steps {
            let seat = seat_name(style.lang, step.seat);
            clauses.push((style.fill(words::SEAT_AND, [&seat, &step.clause]), step.deals));
        }
        if self.request.has_conditions() {
            clauses.push((style.say(words::CONDITION).into(), self.dealers[kind].count()));
        }

        let mut before = Deal::total();
        out.line(style.bold(style.fill(words::COUNT, [&grouped(before)])));
        for (clause, deals) in clauses {
            out.line(format_args!("   {clause}"));
            let Some(deals) = deals else {
                out.line(style.say(words::LEAVES_FEWER));
                continue;
            };
            let share = percent(deals as f64 / before as f64);
            out.line(style.fill(words::KEEPS, [&share, &grouped(deals)]));
            before = deals;
        }
    }
}

/// Appends the shuffle of a plain deal, which is the same as shuffling a [`Deck`].
fn write_shuffle(rng: &mut Rng, style: Style, out: &mut Vec<u8>) {
    let mut deck = Deck::standard();
    deck.shuffle(rng);
    out.line(style.bold(style.say(words::SHUFFLE)));
    for (seat, cards) in Seat::ALL.into_iter().zip(deck.cards().chunks(CARDS_IN_A_HAND)) {
        out.line(wrap(&label(seat, style), cards.iter().map(|&card| style.card(card))));
    }
}

/// Appends how a deal is drawn to fit descriptions.
fn write_draw(narrowing: &Narrowing, style: Style, out: &mut Vec<u8>) {
    out.line(style.bold(style.say(words::DRAW)));
    if !narrowing.counted.is_empty() {
        out.line(style.fill(words::DRAW_COUNTED, [&seat_names(&narrowing.counted, style)]));
    }
    out.line(style.say(words::DRAW_THE_REST));
    if !narrowing.checked.is_empty() {
        out.line(style.fill(words::DRAW_CHECKED, [&seat_names(&narrowing.checked, style)]));
    }
}

/// Appends each hand's honours and their sum.
fn write_points(board: &Board, style: Style, out: &mut Vec<u8>) {
    out.line(style.bold(style.say(words::ADD_POINTS)));
    for seat in Seat::ALL {
        let hand = board.record.deal.hand(seat);
        let mut terms = Vec::new();
        for card in in_order(hand) {
            let points = bridge::points(card.into());
            if points > 0 {
                let plus = if terms.is_empty() { "" } else { "+ " };
                terms.push(format!("{plus}{} {points}", style.card(card)));
            }
        }
        terms.push(format!("= {}", bridge::points(hand)));
        out.line(wrap(&label(seat, style), terms));
    }
    out.push(b'\n');
}

/// Such as `North and South`.
fn seat_names(seats: &[Seat], style: Style) -> String {
    seats.iter().map(|&seat| seat_name(style.lang, seat)).join(style.say(words::AND))
}

/// What starts a seat's line. It is as wide as North's, whose name is among the longest.
fn label(seat: Seat, style: Style) -> String {
    let own = style.fill(words::SEAT_LABEL, [&seat_name(style.lang, seat)]);
    let widest = style.fill(words::SEAT_LABEL, [&seat_name(style.lang, Seat::North)]);
    format!("   {}", pad(&own, width(&widest)))
}
