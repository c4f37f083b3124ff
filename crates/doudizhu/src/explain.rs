//! The words of `--explain`.

use deck_core::Card;
use deck_core::cli::{Buffer, Style, wrap};
use deck_core::doudizhu::{Deal, Gift, ORDER};
use itertools::Itertools;

/// Appends the steps that lead to a deal, up to the line before the deal itself.
pub fn steps(style: Style, deal: &Deal, gifts: &[Gift], out: &mut Vec<u8>) {
    let shuffled = deal.shuffled().collect_vec();
    let (cards, players) = (shuffled.len(), deal.hands().count());
    let dealt = &shuffled[..cards - deal.kitty().count()];
    let list = |lead: &str, cards: &mut dyn Iterator<Item = Card>| {
        wrap(lead, cards.map(|card| style.card(card)))
    };

    out.line(style.bold(style.pick(
        format!("1. Build: {cards} cards, from low to high."),
        format!("1. 备牌：{cards} 张牌，从小到大。"),
    )));
    out.line(list("  ", &mut ORDER.into_iter().flat_map(|card| vec![card; cards / ORDER.len()])));

    out.line(style.bold(style.pick(
        "2. Shuffle: each position in turn swaps with one from there to the end.",
        "2. 洗牌：每个位置依次与它自己或它后面的一个位置交换。",
    )));
    if !gifts.is_empty() {
        let lead = style.pick(
            "   The deck is stacked, so that these cards are dealt:",
            "   牌序经过安排，保证发出指定的牌：",
        );
        out.line(format_args!("{lead} {}", gifts.iter().format(" ")));
    }
    out.line(list("  ", &mut shuffled.iter().copied()));

    out.line(style.bold(style.pick(
        "3. Deal: one card at a time from the top. The last cards are the kitty.",
        "3. 发牌：从最上面起轮流发，每次一张，最后几张是底牌。",
    )));
    for player in 1..=players {
        let lead = style.pick(format!("   Player {player}:"), format!("   玩家{player}："));
        out.line(list(&lead, &mut dealt.iter().copied().skip(player - 1).step_by(players)));
    }
    out.line(list(style.pick("   Kitty:", "   底牌："), &mut deal.kitty()));
    if let Some(player) = deal.landlord() {
        if let Some(card) = deal.face_up().map(|card| style.card(card)) {
            out.line(style.pick(
                format!("   {card} was turned face up, and went to player {player}."),
                format!("   翻开的 {card} 发给了玩家{player}。"),
            ));
        }
        out.line(style.pick(
            format!("   Player {player} is the landlord, and takes the kitty."),
            format!("   玩家{player}是地主，拿走底牌。"),
        ));
    }

    out.line(style.bold(style.pick(
        "4. Sort: each hand goes back into the order of step 1.",
        "4. 理牌：每手牌按第 1 步的顺序排好。",
    )));
}
