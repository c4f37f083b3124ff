//! Finds the jokers, which programs name in any way: `★大王`, `Joker B`, `太阳🌞`. They are the
//! words left over that move among the cards, and come as often as a card does.

use deck_core::{Card, Suit};
use itertools::Itertools;

use super::movers::{Census, Usage, lines};
use super::{Naming, Pages, known, unknown};
use crate::printed::cards::spelling::{Grammar, Key};
use crate::printed::cards::table::Table;
use crate::printed::cards::tokens::Page;
use crate::printed::cards::words::Word;
use crate::printed::dealt::Name;
use crate::printed::median;

const JOKERS: [Card; 2] = [Card::SMALL_JOKER, Card::BIG_JOKER];
/// It is the small joker in Unicode's pack. But it is the only emoji of a joker, so it often
/// stands for both.
const JOKER_EMOJI: &str = "🃏";
/// How many cards have a suit.
const SUITED: usize = 52;
/// A player's name that goes round the table comes again after fewer different distances than this.
const FREER_THAN_A_SEAT: usize = 24;
/// A label seems to move a little while the jokers before it go uncounted. They move at least so
/// many times as freely.
const FREER_THAN_A_LABEL: usize = 4;

/// Adds the jokers to a naming of the other cards.
pub(super) fn complete(naming: Naming, pages: &Pages, table: &Table) -> Naming {
    let has_suits = naming.names.len() == SUITED || naming.spelling.grammar != Grammar::Single;
    if !has_suits && !naming.are_ranks(table) {
        return naming;
    }
    let cut = naming.spelling.cut;
    let cards = naming.cards();
    let per_card = cards as f64 / if has_suits { naming.seen() } else { SUITED } as f64;
    let are_lines_long = cards > 2 * lines(pages.cut(cut));

    let mut entries = naming.entries();
    let mut named = SUITED;
    if naming.are_ranks(table) {
        // A rank has four cards, and the one name of both jokers has two.
        let usual = median(naming.counts.clone());
        for (key, name) in &mut entries {
            let count = naming.counts[usize::from(naming.spelling.names[key])];
            name.copies = if count * 3 > usual * 2 { Suit::ALL.len() } else { JOKERS.len() };
        }
        named = entries.iter().map(|(_, name)| name).unique().map(|name| name.copies).sum();
    }

    let leftovers = leftovers(&naming, pages.cut(cut));
    let room = table.names().saturating_sub(named);
    let jokers = choose(&candidates(&leftovers, per_card, are_lines_long), per_card, room);
    let companions = companions(&jokers, &leftovers);

    let are_known = naming.is_known() && jokers.iter().all(|(_, name)| name.copies == 1);
    entries.extend(jokers);
    if !are_known {
        for (_, name) in &mut entries {
            name.card = None;
        }
    }
    Naming::with_companions(pages, cut, naming.spelling.grammar, entries, companions)
}

/// The words that may name a joker, with the likeliest first.
fn candidates<'a>(
    leftovers: &'a [Usage<'a>],
    per_card: f64,
    are_lines_long: bool,
) -> Vec<&'a Usage<'a>> {
    let may_be_joker = |usage: &&Usage| {
        matches!(usage.word, Word::Card(_))
            || !usage.is_placed_as_label(false)
                && (1..=2).any(|jokers| comes_as(usage, jokers, per_card))
    };
    let (line_openers, mut likely): (Vec<_>, Vec<_>) = leftovers
        .iter()
        .filter(may_be_joker)
        .partition(|usage| usage.is_placed_as_label(are_lines_long));
    // The highest card of a sorted hand opens its line as a label does. The other joker does not.
    if likely.iter().any(|usage| usage.moves()) {
        likely.extend(line_openers);
    }
    likely
}

/// The words that always stand with one of these jokers, or with both.
fn companions(jokers: &[(Key, Name)], leftovers: &[Usage]) -> Vec<Word> {
    let is_joker = |usage: &&Usage| jokers.iter().any(|(key, _)| *key == Key::Single(usage.word));
    let of_each = leftovers.iter().filter(is_joker).map(|usage| &usage.positions).collect_vec();
    let of_both = of_each.iter().copied().flatten().copied().sorted().collect_vec();
    let companions = leftovers
        .iter()
        .filter(|usage| of_each.contains(&&usage.positions) || usage.positions == of_both);
    companions.map(|usage| usage.word).collect()
}

/// The words that are in no card. Their distances are counted in cards.
fn leftovers<'a>(naming: &Naming, pages: &[Page<'a>]) -> Vec<Usage<'a>> {
    let mut census = Census::default();
    let mut position = 0;
    for page in pages {
        let mut next = 0;
        for card in naming.spelling.cards(page) {
            for at in next..card.tokens.start {
                census.add(page, at, position);
            }
            next = card.tokens.end;
            position += 1;
        }
        for at in next..page.tokens.len() {
            census.add(page, at, position);
        }
    }
    census.usages()
}

/// Whether a word comes as often as so many cards do. Hands that are shown twice make it vary.
fn comes_as(usage: &Usage, cards: usize, per_card: f64) -> bool {
    (0.75..1.3).contains(&(usage.count as f64 / (cards as f64 * per_card)))
}

/// The jokers that Deck knows. If there are none, it is the two words that move most, or else one
/// word that stands for both, or for the only one. The pack has `room` for so many.
fn choose(leftovers: &[&Usage], per_card: f64, room: usize) -> Vec<(Key, Name)> {
    let wanted = room == JOKERS.len();
    let is_common = |usage: &&Usage| usage.count as f64 * 2.0 > per_card;
    let printed = leftovers.iter().copied().filter(is_common).map(|usage| usage.word).collect_vec();
    let named = JOKERS.iter().filter(|&&joker| printed.contains(&Word::Card(joker))).count();
    let standard = JOKERS.map(|joker| (Key::Single(Word::Card(joker)), known(joker))).to_vec();
    if named == JOKERS.len() {
        return standard;
    }
    let mut singles = leftovers.iter().filter(|usage| comes_as(usage, 1, per_card)).collect_vec();
    let mut doubles = leftovers.iter().filter(|usage| comes_as(usage, 2, per_card)).collect_vec();
    // With a fixed seed nothing moves, and then only the right number of words is believed.
    if !wanted {
        singles.retain(|usage| usage.freedom() > FREER_THAN_A_SEAT);
        doubles.retain(|usage| usage.freedom() > FREER_THAN_A_SEAT);
    } else if leftovers.iter().any(|usage| usage.moves()) {
        let freest = leftovers.iter().map(|usage| usage.freedom()).max().unwrap_or(0);
        singles.retain(|usage| usage.moves() && usage.freedom() * FREER_THAN_A_LABEL > freest);
        doubles.retain(|usage| usage.moves());
    } else if singles.len() > JOKERS.len() || doubles.len() > 1 {
        singles.clear();
        doubles.clear();
    }
    // Words of one name, such as `月亮` and `🌙`, move together.
    let singles = singles.into_iter().unique_by(|usage| &usage.positions).collect_vec();
    if let [small, big, ..] = singles[..] {
        let name = |usage: &Usage, joker| Name { card: Some(joker), ..unknown(usage.text) };
        return vec![
            (Key::Single(small.word), name(small, Card::SMALL_JOKER)),
            (Key::Single(big.word), name(big, Card::BIG_JOKER)),
        ];
    }
    if let [only] = singles[..]
        && room == 1
    {
        return vec![(Key::Single(only.word), unknown(only.text))];
    }
    if let Some(both) = doubles.first()
        && (named == 0 || both.text == JOKER_EMOJI)
    {
        return vec![(Key::Single(both.word), Name { copies: 2, ..unknown(both.text) })];
    }
    if wanted { standard } else { Vec::new() }
}
