//! `--explain`: the steps that lead to a board.

use deck_cli::{Buffer, Job, Outcome, Style, grouped, pad, percent, wrap};
use deck_core::bridge::{self, Deal, Narrowing, Seat, Step, in_order};
use deck_core::text::width;
use deck_core::{Deck, Rng};
use itertools::Itertools;

use crate::args::Args;
use crate::layout::seat_name;
use crate::printer::BoardPrinter;
use crate::words;

pub fn run(job: &mut Job, printers: &[BoardPrinter], args: &Args) -> Outcome {
    let (dealer, labels) = (args.request.dealer()?, args.labels.settle());
    let (narrowing, seed) = (dealer.narrowing()?, job.seed);
    job.in_batches(printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let deal = args.from_number.map_or_else(|| dealer.deal(rng), Ok)?;
            let number = batch.number();
            let steps = |&BoardPrinter { style, .. }: &BoardPrinter, out: &mut Vec<u8>| {
                count(style, &narrowing, out);
                match args.from_number {
                    Some(_) => {
                        out.line(style.bold(style.fill(words::TAKE, [&grouped(deal.number())])))
                    }
                    None if narrowing.steps.is_empty() => {
                        shuffle(style, &mut seed.rng(number), out)
                    }
                    None => draw(style, &narrowing, out),
                }
                points(style, &deal, out);
            };
            batch.print_after(steps, &labels.board(number, deal));
        }
        Ok(())
    })
}

/// Appends how many deals there are, and how many each clause leaves.
fn count(style: Style, narrowing: &Narrowing, out: &mut Vec<u8>) {
    let mut before = Deal::total();
    out.line(style.bold(style.fill(words::COUNT, [&grouped(before)])));
    for Step { seat, clause, deals, .. } in &narrowing.steps {
        let clause = style.fill(words::SEAT_AND, [&seat_name(style.lang, *seat), clause]);
        out.line(format_args!("   {clause}"));
        let Some(deals) = *deals else {
            out.line(style.say(words::LEAVES_FEWER));
            continue;
        };
        let share = percent(deals as f64 / before as f64);
        out.line(style.fill(words::KEEPS, [&share, &grouped(deals)]));
        before = deals;
    }
}

/// Appends the shuffle of a plain deal, which is the same as shuffling a [`Deck`].
fn shuffle(style: Style, rng: &mut Rng, out: &mut Vec<u8>) {
    let mut deck = Deck::standard();
    deck.shuffle(rng);
    out.line(style.bold(style.say(words::SHUFFLE)));
    for (seat, cards) in Seat::ALL.into_iter().zip(deck.cards().chunks(13)) {
        out.line(wrap(&label(style, seat), cards.iter().map(|&card| style.card(card))));
    }
}

/// Appends how a deal is drawn to fit descriptions.
fn draw(style: Style, narrowing: &Narrowing, out: &mut Vec<u8>) {
    let names = |seats: &[Seat]| {
        seats.iter().map(|&seat| seat_name(style.lang, seat)).join(style.say(words::AND))
    };
    out.line(style.bold(style.say(words::DRAW)));
    if !narrowing.counted.is_empty() {
        out.line(style.fill(words::DRAW_COUNTED, [&names(&narrowing.counted)]));
    }
    out.line(style.say(words::DRAW_THE_REST));
    if !narrowing.checked.is_empty() {
        out.line(style.fill(words::DRAW_CHECKED, [&names(&narrowing.checked)]));
    }
}

/// Appends each hand's honours and their sum.
fn points(style: Style, deal: &Deal, out: &mut Vec<u8>) {
    out.line(style.bold(style.say(words::ADD_POINTS)));
    for seat in Seat::ALL {
        let hand = deal.hand(seat);
        let honours = in_order(hand)
            .map(|card| (card, bridge::points(card.into())))
            .filter(|&(_, points)| points > 0);
        let sum = honours.enumerate().map(|(index, (card, points))| {
            format!("{}{} {points}", if index > 0 { "+ " } else { "" }, style.card(card))
        });
        out.line(wrap(&label(style, seat), sum.chain([format!("= {}", bridge::points(hand))])));
    }
    out.push(b'\n');
}

fn label(style: Style, seat: Seat) -> String {
    let name = |seat| style.fill(words::SEAT_LABEL, [&seat_name(style.lang, seat)]);
    format!("   {}", pad(&name(seat), width(&name(Seat::North))))
}
