//! The words that the diagram and the hand record share.

use crate::bridge::hand::ranks;
use crate::bridge::{Board, Seat};
use crate::cli::Lang;
use crate::{CardSet, Suit};

/// A seat's name for people.
pub fn seat_name(lang: Lang, seat: Seat) -> String {
    lang.pick(seat.to_string(), ["北", "东", "南", "西"][seat as usize].into())
}

/// The board's number, dealer and vulnerability.
pub(super) fn heading(lang: Lang, board: Board) -> [String; 3] {
    let (Board(number), dealer, vulnerable) =
        (board, seat_name(lang, board.dealer()), board.vulnerability());
    let chinese = ["双方无局", "南北有局", "东西有局", "双方有局"][vulnerable as usize];
    lang.pick(
        [format!("Board {number}"), format!("Dealer {dealer}"), format!("Vulnerable {vulnerable}")],
        [format!("第 {number} 副"), format!("{dealer}发牌"), chinese.into()],
    )
}

/// A suit's ranks with `gap` between them, or a dash for a void.
pub(super) fn holding(hand: CardSet, suit: Suit, gap: &str) -> String {
    let ranks = itertools::join(ranks(hand, suit), gap);
    if ranks.is_empty() { "-".into() } else { ranks }
}
