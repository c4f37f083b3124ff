//! Layouts that are drawn by lot, as a class might write them.

use deck_core::doudizhu::ORDER;
use deck_core::{Card, Rng};
use itertools::Itertools;

use super::printing::{FRENCH, Name, RANKS, WORDS, halves, sorted, symbol};

const NAMES: [Name; 10] = [
    symbol,
    |card| card.to_string(),
    |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["★小王", "★大王"], "$s$r"),
    |card| halves(card, "S H D C", RANKS, ["joker", "JOKER"], "'$r$s'"),
    |card| halves(card, "黑桃 红桃 方块 梅花", RANKS, ["小鬼", "大鬼"], "$s $r"),
    |card| halves(card, "黑 红 方 梅", RANKS, ["月亮", "太阳"], "$s$r"),
    |card| halves(card, "Spades Hearts Diamonds Clubs", WORDS, ["Joker A", "Joker B"], "$r of $s"),
    |card| halves(card, "pique cœur carreau trèfle", FRENCH, ["fou", "bouffon"], "$r de $s"),
    |card| halves(card, "♠ ♥ ♦ ♣", RANKS, ["('x', 'w')", "('x', 'W')"], "('$s', '$r')"),
    |card| ORDER.iter().position(|&other| other == card).unwrap().to_string(),
];
const SEPARATORS: [&str; 6] = [" ", ", ", "\t", "   ", "\n", "、"];
const BRACKETS: [[&str; 2]; 3] = [["", ""], ["[", "]"], ["{ ", " }"]];
/// Four players' labels, and then the kitty's.
const LABELS: [[&str; 5]; 7] = [
    ["Player 1", "Player 2", "Player 3", "Player 4", "Kitty"],
    ["North", "East", "South", "West", "Left over"],
    ["Ann's hand", "Bo's hand", "Cy's hand", "Di's hand", "On the table"],
    ["玩家1", "玩家2", "玩家3", "玩家4", "底牌"],
    ["周润发的牌是", "刘德华的牌是", "周星驰的牌是", "张学友的牌是", "底牌是"],
    ["Hand A", "Hand B", "Hand C", "Hand D", "Rest"],
    ["", "", "", "", ""],
];
const AFTER_LABELS: [&str; 4] = [": ", "：", ":\n", " -> "];
const HEADINGS: [&str; 4] =
    ["", "Deal $\n", "=== Round $ of 9999 ===\n", "Shuffling...\nDone!\n\n"];
/// Lines that come and go.
const REMARKS: [&str; 4] = ["", "What luck!\n", "The first hand has 2 bombs\n", "Top card: $\n"];

fn one_of<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.below(choices.len() as u64) as usize]
}

fn sometimes(rng: &mut Rng) -> bool {
    rng.below(3) == 0
}

/// What a program has to print.
pub struct Deal {
    pub pack: Vec<Card>,
    /// The hands, and then any kitty.
    pub piles: Vec<Vec<Card>>,
    /// What it would print as the piles' sorted copies.
    pub copies: Vec<Vec<Card>>,
}

pub struct Layout {
    name: Name,
    separator: &'static str,
    brackets: [&'static str; 2],
    labels: [&'static str; 5],
    after_label: &'static str,
    heading: &'static str,
    remark: &'static str,
    are_sorted: bool,
    starts_from_leader: bool,
    is_kitty_first: bool,
    shows_new_pack: bool,
    pub shows_pack: bool,
    pub shows_copies: bool,
}

impl Layout {
    pub fn by_lot(rng: &mut Rng) -> Layout {
        let labels = one_of(&LABELS, rng);
        let are_sorted = sometimes(rng);
        Layout {
            name: one_of(&NAMES, rng),
            separator: one_of(&SEPARATORS, rng),
            brackets: one_of(&BRACKETS, rng),
            labels,
            after_label: one_of(&AFTER_LABELS, rng),
            heading: one_of(&HEADINGS, rng),
            remark: one_of(&REMARKS, rng),
            are_sorted,
            starts_from_leader: sometimes(rng) && !labels[0].is_empty(),
            is_kitty_first: sometimes(rng),
            shows_new_pack: sometimes(rng),
            shows_pack: sometimes(rng),
            shows_copies: sometimes(rng) && !are_sorted,
        }
    }

    /// What one run prints. It begins with its `number`, if the layout has a place for that.
    pub fn print(&self, deal: &Deal, number: u64, rng: &mut Rng) -> String {
        let mut text = self.heading.replace('$', &number.to_string());
        if self.shows_new_pack {
            text += &self.line("New pack", &sorted(&deal.pack));
        }
        if self.shows_pack {
            text += &self.line("Shuffled", &deal.pack);
        }
        text += &self.piles(&deal.piles, self.are_sorted);
        if self.shows_copies {
            text += "After sorting\n";
            text += &self.piles(&deal.copies, true);
        }
        if sometimes(rng) {
            text += &self.remark.replace('$', &(self.name)(deal.pack[0]));
        }
        text
    }

    fn piles(&self, piles: &[Vec<Card>], are_sorted: bool) -> String {
        let has_kitty = piles[3].len() < piles[0].len() / 2;
        let players = if has_kitty { 3 } else { 4 };
        let mut seats = (0..players).collect_vec();
        if self.starts_from_leader {
            let leader = piles[..players].iter().position(|hand| hand.contains(&ORDER[0]));
            seats.rotate_left(leader.unwrap_or(0));
        }
        if has_kitty {
            seats.insert(if self.is_kitty_first { 0 } else { players }, 3);
        }
        let mut text = String::new();
        for seat in seats {
            let label = self.labels[if seat == players { 4 } else { seat }];
            let pile = if are_sorted { sorted(&piles[seat]) } else { piles[seat].clone() };
            text += &self.line(label, &pile);
        }
        text
    }

    fn line(&self, label: &str, cards: &[Card]) -> String {
        let cards = cards.iter().copied().map(self.name).join(self.separator);
        let [opening, closing] = self.brackets;
        let after_label = if label.is_empty() { "" } else { self.after_label };
        // With a card to a line and no label, only a blank line parts the hands.
        let ending = if label.is_empty() && self.separator == "\n" { "\n\n" } else { "\n" };
        format!("{label}{after_label}{opening}{cards}{closing}{ending}")
    }
}
