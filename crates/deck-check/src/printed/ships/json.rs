//! The JSON that `battleship-place` writes.

use deck_core::battleship::{Direction, Ship, Slots};
use deck_core::text::plural;
use serde_json::Value;

use super::grids::Grid;
use super::{Board, Cells, Finder, lines};
use crate::printed::problem::Problem;

pub(super) enum Json {
    Row(Slots),
    Grid(Grid),
}

impl Finder for Json {
    fn boards(&self, text: &str) -> Vec<Board> {
        let mut boards = Vec::new();
        for (span, line) in lines(text).filter(|(_, line)| line.trim_start().starts_with('{')) {
            let Ok(object) = line.parse::<Value>() else { continue };
            let cells = match self {
                _ if !object["layout"].is_u64() => continue,
                Json::Row(row) => positions(&object, *row),
                Json::Grid(grid) => ships(&object, grid),
            };
            boards.push(Board { span, cells });
        }
        boards
    }

    fn is_sure(&self) -> bool {
        true
    }
}

/// A number, which may be written as a string.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

fn size(value: &Value) -> Option<usize> {
    usize::try_from(number(value)?).ok()
}

fn list<T>(value: &Value, read: fn(&Value) -> Option<T>) -> Result<Vec<T>, Problem> {
    value.as_array().and_then(|items| items.iter().map(read).collect()).ok_or(Problem::Unclear)
}

fn positions(object: &Value, row: Slots) -> Result<Cells, Problem> {
    if let Some(slots) = number(&object["slots"]).filter(|&slots| slots != row.slots) {
        let slots = plural(slots, "slot");
        return Err(Problem::Rule(format!("the row has {slots}: expected {}", row.slots)));
    }
    Ok(list(&object["positions"], number)?.into_iter().zip(1..).collect())
}

fn ships(object: &Value, grid: &Grid) -> Result<Cells, Problem> {
    let board = grid.board;
    if let Some((rows, columns)) = size(&object["rows"]).zip(size(&object["columns"]))
        && (rows != board.rows() || columns != board.columns())
    {
        return Err(Problem::Rule(format!("the board is {rows}x{columns}: expected {board}")));
    }
    grid.cells_of(&list(&object["ships"], ship)?)
}

fn ship(object: &Value) -> Option<Ship> {
    let direction = match object["direction"].as_str()? {
        "across" => Direction::Across,
        "down" => Direction::Down,
        _ => return None,
    };
    let length = size(&object["length"])?;
    Ship::new(size(&object["row"])?, size(&object["column"])?, length, direction).ok()
}
