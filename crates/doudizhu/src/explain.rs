//! `--explain`: the steps that lead to a deal.

use std::iter::repeat_n;

use deck_cli::{Buffer, Job, Outcome, wrap};
use deck_core::Card;
use deck_core::doudizhu::{Deal, Dealer, Gift, ORDER};
use itertools::Itertools;

use crate::printer::DealPrinter;
use crate::words;

/// Prints each deal after the steps that led to it.
pub fn run(job: &mut Job, printers: &[DealPrinter], dealer: &Dealer, gifts: &[Gift]) -> Outcome {
    job.in_batches(printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let deal = dealer.deal(rng)?;
            batch.print_after(|printer, out| steps(printer, &deal, gifts, out), &deal);
        }
        Ok(())
    })
}

/// Appends the four steps: build, shuffle, deal and sort.
fn steps(printer: &DealPrinter, deal: &Deal, gifts: &[Gift], out: &mut Vec<u8>) {
    let style = printer.style;
    let shuffled = deal.shuffled().collect_vec();
    let decks = shuffled.len() / ORDER.len();

    out.line(style.bold(style.fill(words::BUILD, [&shuffled.len()])));
    list(printer, "", ORDER.into_iter().flat_map(|card| repeat_n(card, decks)), out);

    out.line(style.bold(style.say(words::SHUFFLE)));
    if !gifts.is_empty() {
        style.line(out, words::STACKED, [&gifts.iter().join(" ")]);
    }
    list(printer, "", shuffled.iter().copied(), out);

    out.line(style.bold(style.say(words::DEAL)));
    let dealt = &shuffled[..shuffled.len() - deal.kitty().count()];
    for player in 1..=deal.players() {
        let hand = dealt.iter().copied().skip(player - 1).step_by(deal.players());
        list(printer, printer.label(player), hand, out);
    }
    list(printer, style.say(words::KITTY), deal.kitty(), out);
    if let Some(player) = deal.landlord() {
        if let Some(card) = deal.face_up() {
            style.line(out, words::TURNED_UP, [&printer.name(card), &player]);
        }
        style.line(out, words::TAKES_KITTY, [&player]);
    }

    out.line(style.bold(style.say(words::SORT)));
}

/// Appends a `label`, which may be empty, and then cards in as many indented lines as they need.
fn list(printer: &DealPrinter, label: &str, cards: impl Iterator<Item = Card>, out: &mut Vec<u8>) {
    // `wrap` puts a space before each card.
    let lead = if label.is_empty() { "  ".into() } else { format!("   {}", label.trim_end()) };
    out.line(wrap(&lead, cards.map(|card| printer.name(card))));
}
