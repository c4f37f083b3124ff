//! `--explain`: the steps that lead to a deal.

use deck_cli::{Buffer, Job, Outcome, Style, wrap};
use deck_core::Card;
use deck_core::doudizhu::{Deal, Dealer, Gift, ORDER};
use itertools::Itertools;

use crate::printer::DealPrinter;
use crate::words;

pub fn run(job: &mut Job, printers: &[DealPrinter], dealer: &Dealer, gifts: &[Gift]) -> Outcome {
    job.in_batches(printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let deal = dealer.deal(rng)?;
            batch.print_after(|printer, out| steps(printer.style, &deal, gifts, out), &deal);
        }
        Ok(())
    })
}

fn steps(style: Style, deal: &Deal, gifts: &[Gift], out: &mut Vec<u8>) {
    let shuffled = deal.shuffled().collect_vec();
    let (cards, players) = (shuffled.len(), deal.players());
    let dealt = &shuffled[..cards - deal.kitty().count()];
    let list = |lead: &str, cards: &mut dyn Iterator<Item = Card>| {
        wrap(lead, cards.map(|card| style.card(card)))
    };
    let indented = |label: &str| format!("   {}", label.trim_end());

    out.line(style.bold(style.fill(words::BUILD, [&cards])));
    out.line(list("  ", &mut ORDER.into_iter().flat_map(|card| vec![card; cards / ORDER.len()])));

    out.line(style.bold(style.say(words::SHUFFLE)));
    if !gifts.is_empty() {
        out.line(style.fill(words::STACKED, [&gifts.iter().join(" ")]));
    }
    out.line(list("  ", &mut shuffled.iter().copied()));

    out.line(style.bold(style.say(words::DEAL)));
    for player in 1..=players {
        let lead = indented(&style.fill(words::HAND, [&player]));
        out.line(list(&lead, &mut dealt.iter().copied().skip(player - 1).step_by(players)));
    }
    out.line(list(&indented(style.say(words::KITTY)), &mut deal.kitty()));
    if let Some(player) = deal.landlord() {
        if let Some(card) = deal.face_up() {
            out.line(style.fill(words::TURNED_UP, [&style.card(card), &player]));
        }
        out.line(style.fill(words::TAKES_KITTY, [&player]));
    }

    out.line(style.bold(style.say(words::SORT)));
}
