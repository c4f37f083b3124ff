//! The words of `--explain`.

use deck_core::bridge::report::{Narrowing, Step, in_order, seat_name};
use deck_core::bridge::{self, Deal, Seat};
use deck_core::cli::{Buffer, Style, grouped, pad, percent, wrap};
use deck_core::{Deck, Rng};
use itertools::Itertools;

/// Appends how many deals there are, and how many each clause leaves.
pub fn count(style: Style, narrowing: &Narrowing, out: &mut Vec<u8>) {
    let mut before = Deal::total();
    let all = grouped(before);
    out.line(style.bold(style.pick(
        format!("1. Count: there are {all} deals."),
        format!("1. 计数：共有 {all} 种牌局。"),
    )));
    for Step { seat, clause, deals } in &narrowing.steps {
        out.line(format_args!(
            "   {}{}{clause}",
            seat_name(style.lang, *seat),
            style.pick(": ", "：")
        ));
        let Some(deals) = *deals else {
            out.line(style.pick(
                "     leaves fewer, which --odds can estimate",
                "     范围进一步缩小，数量可用 --odds 估计",
            ));
            continue;
        };
        let (left, share) = (grouped(deals), percent(deals as f64 / before as f64));
        out.line(style.pick(
            format!("     keeps {share} and leaves {left}"),
            format!("     保留 {share}，还剩 {left}"),
        ));
        before = deals;
    }
}

/// Appends the shuffle of a plain deal, which is the same as shuffling a [`Deck`].
pub fn shuffle(style: Style, rng: &mut Rng, out: &mut Vec<u8>) {
    let mut deck = Deck::standard();
    deck.shuffle(rng);
    out.line(style.bold(style.pick(
        "2. Deal: shuffle, then each seat in turn takes thirteen cards from the top.",
        "2. 发牌：洗牌后，各家依次从上面取十三张。",
    )));
    for (seat, cards) in Seat::ALL.into_iter().zip(deck.cards().chunks(13)) {
        out.line(wrap(&label(style, seat), cards.iter().map(|&card| style.card(card))));
    }
}

/// Appends how a deal is drawn to fit descriptions.
pub fn draw(style: Style, narrowing: &Narrowing, out: &mut Vec<u8>) {
    let names = |seats: &[Seat]| {
        seats.iter().map(|&seat| seat_name(style.lang, seat)).join(style.pick(" and ", "、"))
    };
    out.line(style.bold(style.pick(
        "2. Deal: draw one of those deals, all equally likely.",
        "2. 发牌：从这些牌局中等概率地抽出一副。",
    )));
    if !narrowing.counted.is_empty() {
        let seats = names(&narrowing.counted);
        out.line(style.pick(
            format!("   For {seats}, draw the shape, then each suit's points, then the\n   cards, each choice weighted by the number of deals that it leaves."),
            format!("   {seats}：依次抽牌型、各花色的点数、具体的牌，\n   每种选择的机会与它剩下的牌局数成正比。"),
        ));
    }
    out.line(style.pick(
        "   Any named cards stay put. Shuffle the rest, and fill up the hands.",
        "   指定的牌不动，其余的牌洗匀后补满各家。",
    ));
    if !narrowing.checked.is_empty() {
        let seats = names(&narrowing.checked);
        out.line(style.pick(
            format!("   Check {seats}, and on a miss start the whole deal again."),
            format!("   检查{seats}，不符合就整副重发。"),
        ));
    }
}

/// Appends where a deal given by number comes from.
pub fn numbered(style: Style, deal: &Deal, out: &mut Vec<u8>) {
    let number = grouped(deal.number());
    out.line(style.bold(style.pick(
        format!("2. Deal: take number {number}, counting from 0."),
        format!("2. 发牌：取第 {number} 号（从 0 起）。"),
    )));
}

/// Appends each hand's honours and their sum.
pub fn points(style: Style, deal: &Deal, out: &mut Vec<u8>) {
    out.line(style.bold(style.pick(
        "3. Points: ace 4, king 3, queen 2, jack 1.",
        "3. 大牌点：A 4 点，K 3 点，Q 2 点，J 1 点。",
    )));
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
    pad(&format!("   {}{}", seat_name(style.lang, seat), style.pick(":", "：")), style.pick(9, 7))
}
