//! Puts deals, and what happens in them, in words.

use deck_cli::{Style, pad, wrap};
use deck_core::Card;
#[cfg(feature = "bridge")]
use deck_core::bridge;
#[cfg(feature = "doudizhu")]
use deck_core::doudizhu;
use deck_core::fairness::{CardEvent, CardIdentity, Share};
use deck_core::text::{harmless, width};
use itertools::Itertools;

use super::own_hands::{CardGame, HandEvent};
use crate::heat_map::HeatMap;
use crate::printed::{Dealt, Form};
use crate::words::{self, bounded};

/// A terminal's heat map has room above a column for so many narrow characters.
const LONGEST_HEADING: usize = 12;

/// Something that may happen in a deal. A card is the place of its name in the form.
pub(crate) type Event = CardEvent<HandEvent, usize>;

/// What it takes to speak of one source's deals.
pub(super) struct Sentences<'a> {
    pub game: CardGame,
    pub form: &'a Form,
    pub style: Style,
}

impl Sentences<'_> {
    /// A card as people read it, or as the program writes it if its meaning is unknown.
    fn name(&self, name: usize) -> String {
        let name = &self.form.names[name];
        name.card.map_or_else(|| harmless(&name.text), |card| self.style.card(card))
    }

    /// A card within a sentence, where a bare number would be taken for a count.
    fn card(&self, name: usize) -> String {
        let mut text = self.name(name);
        if text.parse::<u64>().is_ok() {
            text = self.style.fill(words::CARD_NUMBER, [&text]);
        }
        if self.form.names[name].copies > 1 {
            text = self.style.fill(words::TWIN, [&text]);
        }
        text
    }

    fn identity(&self, identity: CardIdentity<usize>) -> String {
        match identity {
            CardIdentity::Card(name) => self.card(name),
            CardIdentity::WasAt(position) => {
                self.style.fill(words::CARD_THAT_WAS_AT, [&(position + 1)])
            }
        }
    }

    fn holder(&self, pile: usize) -> String {
        let style = self.style;
        let is_smaller = self.form.sizes[pile] < self.form.sizes[0];
        match self.game {
            _ if !self.form.is_games_own => style.fill(words::PILE, [&(pile + 1)]),
            CardGame::Bridge => style.say(words::SEATS[pile]).into(),
            CardGame::Doudizhu if is_smaller => style.say(words::THE_KITTY).into(),
            CardGame::Doudizhu => style.fill(words::PLAYER, [&(pile + 1)]),
        }
    }

    /// A line for each pile, and then what else was read.
    pub fn deal(&self, dealt: &Dealt) -> Vec<String> {
        let holders = (0..self.form.sizes.len()).map(|pile| self.holder(pile)).collect_vec();
        let margin = holders.iter().map(|holder| width(holder)).max().unwrap_or(0) + 1;
        let mut lines = Vec::new();
        let mut cards = dealt.piles.iter();
        for (holder, &size) in holders.iter().zip(&self.form.sizes) {
            let names = cards.by_ref().take(size).map(|&name| self.name(name.into()));
            lines.push(wrap(&format!("  {}", pad(holder, margin)), names));
        }
        if holders.is_empty() {
            lines.push(wrap(" ", dealt.order.iter().map(|&name| self.name(name.into()))));
        } else if !dealt.order.is_empty() {
            lines.push(self.style.say(words::HAS_ORDER).into());
        }
        if self.form.names[0].card.is_none() {
            lines.push(self.style.say(words::UNKNOWN_NAMES).into());
        }
        if self.form.names.iter().any(|name| name.copies > 1) {
            lines.push(self.style.say(words::HAS_TWINS).into());
        }
        lines
    }

    /// An event as a clause.
    pub fn event(&self, event: Event) -> String {
        let style = self.style;
        match event {
            CardEvent::Holds(pile, name) => {
                style.fill(words::HOLDS, [&self.holder(pile), &self.card(name)])
            }
            CardEvent::Together(first, second) => {
                style.fill(words::TOGETHER, [&self.card(first), &self.card(second)])
            }
            CardEvent::Passes(from, to, count) => {
                let count = bounded(count, style);
                style.fill(words::PASSES, [&self.holder(from), &self.holder(to), &count])
            }
            CardEvent::MoveRound(0, count) => style.fill(words::STAY, [&bounded(count, style)]),
            CardEvent::MoveRound(step, count) => {
                style.fill(words::MOVE_ROUND, [&bounded(count, style), &step])
            }
            CardEvent::At(card, position) => {
                style.fill(words::AT, [&self.identity(card), &(position + 1)])
            }
            CardEvent::OnTopOf(upper, lower) => {
                style.fill(words::ON_TOP_OF, [&self.identity(upper), &self.identity(lower)])
            }
            CardEvent::Above(upper, lower) => {
                style.fill(words::ABOVE, [&self.identity(upper), &self.identity(lower)])
            }
            CardEvent::Rising { since_last, sequences } => {
                style.fill(words::RISING, [&self.pack(since_last), &bounded(sequences, style)])
            }
            CardEvent::Odd { since_last } => style.fill(words::ODD, [&self.pack(since_last)]),
            #[cfg(feature = "doudizhu")]
            CardEvent::Hand(HandEvent::Doudizhu(event)) => self.in_doudizhu(event),
            #[cfg(feature = "bridge")]
            CardEvent::Hand(HandEvent::Bridge(event)) => self.in_bridge(event),
        }
    }

    /// The pack that an order is compared with.
    fn pack(&self, is_last: bool) -> &'static str {
        self.style.say(if is_last { words::LAST_PACK } else { words::NEW_PACK })
    }

    #[cfg(feature = "doudizhu")]
    fn in_doudizhu(&self, event: doudizhu::HandEvent) -> String {
        use doudizhu::HandEvent::{Bomb, Ranks, Rocket};
        let style = self.style;
        match event {
            Bomb(player) => style.fill(words::IS_DEALT_BOMB, [&self.holder(player)]),
            Rocket(player) => style.fill(words::IS_DEALT_ROCKET, [&self.holder(player)]),
            Ranks(player, count) => {
                style.fill(words::IS_DEALT_RANKS, [&self.holder(player), &bounded(count, style)])
            }
        }
    }

    #[cfg(feature = "bridge")]
    fn in_bridge(&self, event: bridge::HandEvent) -> String {
        use bridge::HandEvent::{Fit, Length, Pattern, Points, SidePoints};
        let style = self.style;
        let holder = match event {
            Points(seat, _) | Length(seat, ..) | Pattern(seat, _) => self.holder(seat as usize),
            SidePoints(_) | Fit(..) => style.say(words::NORTH_SOUTH).into(),
        };
        match event {
            Points(_, count) | SidePoints(count) => {
                style.fill(words::HAS_POINTS, [&holder, &bounded(count, style)])
            }
            Length(_, suit, count) | Fit(suit, count) => {
                style.fill(words::HAS_LENGTH, [&holder, &bounded(count, style), &suit.symbol()])
            }
            Pattern(_, lengths) => {
                style.fill(words::HAS_PATTERN, [&holder, &lengths.iter().join("-")])
            }
        }
    }

    /// A map with a column for each name, and a row for each pile or for each position.
    pub fn heat_map(&self, cells: &[Vec<Share<Event>>]) -> HeatMap {
        let style = self.style;
        let mut map = HeatMap::unlabelled(cells);
        if matches!(cells[0][0].event, CardEvent::Holds(..)) {
            map.title = style.say(words::HOLDERS_MAP).into();
            map.row_title = style.say(words::HOLDER_AXIS).into();
            map.rows = (0..cells.len()).map(|pile| self.holder(pile)).collect();
        } else {
            map.title = style.say(words::POSITIONS_MAP).into();
            map.row_title = style.say(words::POSITION_AXIS).into();
            map.rows = (1..=cells.len()).map(|position| format!("{position:2}")).collect();
        }
        let names = 0..self.form.names.len();
        map.column_title = style.say(words::CARD_AXIS).into();
        map.column_names = names.clone().map(|name| self.name(name)).collect();
        map.columns = names.map(|name| self.heading(name)).collect();
        map
    }

    /// A name in few enough narrow characters to head a column in a terminal, or else nothing.
    fn heading(&self, name: usize) -> String {
        let Some(card) = self.form.names[name].card else {
            let text = self.name(name);
            let fits = text.len() <= LONGEST_HEADING && width(&text) == text.chars().count();
            return if fits { text } else { String::new() };
        };
        match card.suit().zip(card.rank()) {
            Some((suit, rank)) => format!("{}{}", suit.symbol(), rank.letter()),
            None if card == Card::SMALL_JOKER => "J-".into(),
            None => "J+".into(),
        }
    }
}
