//! Battleship in a row of slots.

use deck_cli::{Style, grouped, wrap};
use deck_core::battleship::{RowCheck, RowEvent, Slots, Stretch};
use deck_core::fairness::{Findings, Mistake, Share};
use deck_core::{Error, ErrorKind};

use super::game::{Game, fingerprint};
use crate::heat_map::HeatMap;
use crate::mistakes::{self, Needed};
use crate::printed::{self, Learnt, Row, Sample};
use crate::words::{self, Nouns, bounded};

/// How many ships of the first row are shown.
const MOST_SHOWN: usize = 40;

pub(crate) struct Rows {
    pub row: Slots,
}

impl Game for Rows {
    type Result = Row;
    type Battery = RowCheck;
    type Event = RowEvent;

    const NOUNS: Nouns = words::LAYOUTS;

    fn learn(&self, sample: &Sample) -> Learnt<Row> {
        printed::rows(sample, self.row)
    }

    fn forms(&self, style: Style) -> String {
        style.fill(words::ROW_FORMS, [&grouped(self.row.slots), &grouped(self.row.ships)])
    }

    fn battery(&self, first: &Row) -> Result<RowCheck, Error> {
        RowCheck::new(self.row, first.is_numbered)
    }

    fn add(&self, battery: &mut RowCheck, first: &Row, row: &Row) -> Result<u64, Error> {
        if first.is_numbered && !row.is_numbered {
            let unlike = "some rows number their ships and some do not: check them apart";
            return Err(Error::new(ErrorKind::Invalid, unlike));
        }
        battery.add(&row.positions)?;
        Ok(fingerprint(&row.positions))
    }

    fn findings(&self, battery: &RowCheck) -> Findings<RowEvent> {
        battery.findings()
    }

    fn mistake(&self, battery: &RowCheck) -> Option<Mistake> {
        battery.mistake()
    }

    fn is_unshuffled(&self, battery: &RowCheck, row: &Row) -> bool {
        battery.is_unshuffled(&row.positions)
    }

    fn needed(&self, first: &Row) -> Vec<Needed> {
        mistakes::in_rows(self.row, first.is_numbered)
    }

    fn show(&self, first: &Row, style: Style) -> Vec<String> {
        let mut slots: Vec<_> =
            first.positions.iter().take(MOST_SHOWN).map(u64::to_string).collect();
        if first.positions.len() > MOST_SHOWN {
            slots.push("…".into());
        }
        let note = if first.is_numbered { words::NUMBERED_SLOTS } else { words::PLAIN_SLOTS };
        vec![wrap(" ", slots).trim_end().into(), style.say(note).into()]
    }

    fn describe(&self, event: RowEvent, first: &Row, style: Style) -> String {
        let ships = ShipNames { is_numbered: first.is_numbered, style };
        match event {
            RowEvent::In(ship, slots) => {
                style.fill(words::IS_IN_SLOT, [&ships.name(ship), &range(slots)])
            }
            RowEvent::Occupied(slot) => style.fill(words::SLOT_IS_TAKEN, [&slot]),
            RowEvent::LeftOf(left, right) => {
                style.fill(words::IS_LEFT_OF, [&ships.name(left), &ships.name(right)])
            }
            RowEvent::Apart(from, to, steps) => style
                .fill(words::IS_FURTHER_ON, [&ships.name(from), &ships.name(to), &range(steps)]),
            RowEvent::Neighbours(count) => style.fill(words::NEIGHBOURS, [&bounded(count, style)]),
            RowEvent::SameSlots(count) => style.fill(words::SAME_SLOTS, [&bounded(count, style)]),
            RowEvent::Follows(from, to, steps) => {
                style.fill(words::FOLLOWS, [&ships.name(from), &ships.name(to), &range(steps)])
            }
        }
    }

    fn heat_map(&self, cells: &[Vec<Share<RowEvent>>], first: &Row, style: Style) -> HeatMap {
        let mut map = HeatMap::unlabelled(cells);
        map.title = style.say(words::SLOTS_MAP).into();
        if first.is_numbered {
            map.row_title = style.say(words::SHIP_AXIS).into();
            map.rows =
                (1..=cells.len()).map(|ship| style.fill(words::SHIP_NUMBER, [&ship])).collect();
        } else {
            map.rows = vec![String::new(); cells.len()];
        }
        map.column_title = style.say(words::SLOT_AXIS).into();
        for share in &cells[0] {
            if let RowEvent::In(_, Stretch { first: slot, .. }) | RowEvent::Occupied(slot) =
                share.event
            {
                map.columns.push(slot.to_string());
            }
        }
        map.column_names = map.columns.clone();
        map
    }
}

struct ShipNames {
    is_numbered: bool,
    style: Style,
}

impl ShipNames {
    fn name(&self, ship: usize) -> String {
        if self.is_numbered {
            self.style.fill(words::SHIP_NUMBER, [&(ship + 1)])
        } else {
            self.style.say(words::ANY_SHIPS[ship]).into()
        }
    }
}

fn range(Stretch { first, last }: Stretch) -> String {
    if first == last { grouped(first) } else { format!("{}-{}", grouped(first), grouped(last)) }
}
