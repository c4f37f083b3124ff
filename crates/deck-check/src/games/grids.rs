//! Battleship on a grid.

use std::sync::OnceLock;

use deck_cli::{Style, wrap};
use deck_core::Error;
use deck_core::battleship::{Board, Fleet, GridCheck, GridEvent, Layout, Ship};
use deck_core::fairness::{Findings, Mistake, Share};

use super::game::{Game, fingerprint};
use crate::heat_map::HeatMap;
use crate::mistakes::{self, Needed};
use crate::printed::{self, Learnt, Sample};
use crate::words::{self, Nouns};

pub(crate) struct Grids {
    board: Board,
    fleet: Fleet,
    /// Working this out takes many trial fleets, so it is done once.
    needed: OnceLock<Vec<Needed>>,
}

impl Grids {
    pub fn new(board: Board, fleet: Fleet) -> Grids {
        Grids { board, fleet, needed: OnceLock::new() }
    }
}

/// Every layout that one picture can stand for. There may be several where ships touch.
type Picture = Vec<Layout>;

impl Game for Grids {
    type Result = Picture;
    type Battery = GridCheck;
    type Event = GridEvent;

    const NOUNS: Nouns = words::LAYOUTS;

    fn learn(&self, sample: &Sample) -> Learnt<Picture> {
        printed::grids(sample, self.board, &self.fleet)
    }

    fn forms(&self, style: Style) -> String {
        style.fill(words::GRID_FORMS, [&self.board, &self.fleet])
    }

    fn battery(&self, _first: &Picture) -> Result<GridCheck, Error> {
        Ok(GridCheck::new(self.board, &self.fleet))
    }

    fn add(
        &self,
        battery: &mut GridCheck,
        _first: &Picture,
        picture: &Picture,
    ) -> Result<u64, Error> {
        battery.add_one_of(picture)?;
        Ok(fingerprint(picture))
    }

    fn findings(&self, battery: &GridCheck) -> Findings<GridEvent> {
        battery.findings()
    }

    fn mistake(&self, battery: &GridCheck) -> Option<Mistake> {
        battery.mistake()
    }

    /// A fleet is placed, and never shuffled.
    fn is_unshuffled(&self, _battery: &GridCheck, _picture: &Picture) -> bool {
        false
    }

    fn needed(&self, _first: &Picture) -> Vec<Needed> {
        self.needed.get_or_init(|| mistakes::on_grids(self.board, &self.fleet)).clone()
    }

    fn show(&self, first: &Picture, _style: Style) -> Vec<String> {
        vec![wrap(" ", first[0].ships().iter().map(Ship::to_string)).trim_end().into()]
    }

    fn describe(&self, event: GridEvent, _first: &Picture, style: Style) -> String {
        match event {
            GridEvent::Covered(cell) => style.fill(words::IS_COVERED, [&cell]),
            GridEvent::Touching => style.say(words::SHIPS_TOUCH).into(),
            GridEvent::Leans(length, tendency) => style
                .fill(words::LEANS, [&length, &style.say(words::TENDENCIES[tendency as usize])]),
            GridEvent::LikeLast => style.say(words::LIKE_LAST).into(),
        }
    }

    fn heat_map(&self, cells: &[Vec<Share<GridEvent>>], _first: &Picture, style: Style) -> HeatMap {
        let mut map = HeatMap::unlabelled(cells);
        map.title = style.say(words::CELLS_MAP).into();
        map.row_title = style.say(words::ROW_AXIS).into();
        map.rows = ('A'..).take(cells.len()).map(String::from).collect();
        map.column_title = style.say(words::COLUMN_AXIS).into();
        map.columns = (1..=cells[0].len()).map(|column| column.to_string()).collect();
        map.column_names = map.columns.clone();
        map
    }
}
