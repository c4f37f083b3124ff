//! `--explain`: a line for each hand, with its numbers, cards, category and score.

use deck_cli::{Buffer, Lang, Style, pad};
use deck_core::CardSet;
use deck_core::poker::{Category, Hand};
use deck_core::text::width;

use crate::words;

/// Five numbers of two digits, the spaces between them, and two more before the next column.
const NUMBERS_WIDTH: usize = 16;
/// Five cards such as `♠10`, the spaces between them, and two more before the next column.
const CARDS_WIDTH: usize = 21;

/// The parts of the lines, each worded once beforehand.
pub struct Explainer {
    /// For each of b519's card numbers: the card, and the columns that it takes on the screen.
    cards: Vec<(String, usize)>,
    /// For each score, the end of the line.
    endings: [String; 8],
}

impl Explainer {
    pub fn new(style: Style) -> Explainer {
        // The numbers start at 1.
        let mut cards = vec![(String::new(), 0); CardSet::STANDARD.len() + 1];
        for card in CardSet::STANDARD {
            let number = Hand::number_of(card).expect("there is no joker");
            cards[usize::from(number)] = (style.card(card), width(&format!("{card:#}")));
        }
        let longest_name =
            if style.lang == Lang::English { "three of a kind" } else { "同花顺" };
        let endings = Category::ALL.map(|category| {
            let name = pad(words::category(style, category), width(longest_name));
            format!("{name}  {}\n", category.score())
        });
        Explainer { cards, endings }
    }

    /// Appends a hand's line. It is kept out of the loop that only scores, which it would slow.
    #[inline(never)]
    pub fn write(&self, hand: Hand, out: &mut Vec<u8>) {
        let line_start = out.len();
        for number in hand.numbers() {
            out.number(number.into());
            out.push(b' ');
        }
        out.resize(line_start + NUMBERS_WIDTH, b' ');

        let mut columns = 0;
        for number in hand.numbers() {
            let (card, card_width) = &self.cards[usize::from(number)];
            out.text(card);
            out.push(b' ');
            columns += card_width + 1;
        }
        out.resize(out.len() + CARDS_WIDTH - columns, b' ');

        out.text(&self.endings[usize::from(hand.category().score())]);
    }
}
