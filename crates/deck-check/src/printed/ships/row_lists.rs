//! Ships in a row, given as a list of their slots.

use deck_core::battleship::Slots;
use itertools::Itertools;

use super::numbers::{Role, Roles, letters, runs};
use super::{Board, Cells, Finder, Mark, lines, parts};
use crate::printed::most_common;

/// What ends the words about one ship.
const CLAUSE_ENDS: [char; 2] = ['\n', ','];
/// A list on one line that is this many slots short or long is still a list.
const MOST_MISCOUNTED: usize = 2;

#[derive(Clone)]
enum Form {
    /// All the slots are on a line that has these letters, as in `Slots: [4, 1, 9]`.
    OneLine(String),
    /// Each ship has a clause, as in `Ship 2 is at 14`.
    Clauses(Roles),
}

struct List {
    row: Slots,
    form: Form,
    /// The number of the first slot, if the sample shows it.
    first: Option<u64>,
    has_names: bool,
}

/// The forms of list that these texts may have.
pub(super) fn candidates(texts: &[&str], row: Slots) -> Vec<Box<dyn Finder>> {
    let all_lines = texts.iter().flat_map(|text| text.lines());
    let is_full = |line: &&str| runs(line).iter().any(|run| run.len() as u64 == row.ships);
    let labels = all_lines.filter(is_full).map(letters).collect_vec();
    let clauses = || texts.iter().flat_map(|text| text.split(CLAUSE_ENDS));
    let roles = Roles::learn(clauses());
    let has_names = clauses().any(|clause| {
        roles.numbers(clause, Role::Name).len() == 1
            && roles.numbers(clause, Role::Place).len() == 1
    });

    let mut lists = Vec::new();
    for label in most_common(&labels).into_iter().chain(labels.last()).unique() {
        lists.push(List {
            row,
            form: Form::OneLine(label.clone()),
            first: Some(0),
            has_names: false,
        });
    }
    lists.push(List { row, form: Form::Clauses(roles), first: Some(0), has_names });
    let mut finders: Vec<Box<dyn Finder>> = Vec::new();
    for mut list in lists {
        let boards = texts.iter().flat_map(|text| list.boards(text)).flat_map(|board| board.cells);
        let slots = boards.flatten().map(|(slot, _)| slot).collect_vec();
        // Far larger numbers are something else, such as times.
        if slots.iter().all(|&slot| slot <= row.slots.saturating_add(1)) {
            if !slots.contains(&0) {
                list.first = slots.contains(&row.slots).then_some(1);
            }
            finders.push(Box::new(list));
        }
    }
    finders
}

impl List {
    fn slot(&self, number: u64) -> u64 {
        match self.first {
            Some(first) => number.checked_sub(first).unwrap_or(self.row.slots),
            // Whether they count from 0 or from 1, this gives each slot one number.
            None if number == self.row.slots => 0,
            None => number,
        }
    }

    fn on_lines(&self, text: &str, label: &str) -> Vec<Board> {
        let ships = self.row.ships as usize;
        let is_list = |run: &Vec<u64>| {
            run.len() == ships || run.len() > 1 && run.len().abs_diff(ships) <= MOST_MISCOUNTED
        };
        let mut boards = Vec::new();
        for (span, line) in lines(text) {
            if let Some(run) = runs(line).into_iter().rfind(is_list)
                && letters(line) == label
            {
                let cells = run.into_iter().map(|number| self.slot(number)).zip(1..).collect();
                boards.push(Board { span, cells: Ok(cells) });
            }
        }
        boards
    }

    fn in_clauses(&self, text: &str, roles: &Roles) -> Vec<Board> {
        let mut boards = Vec::new();
        let mut cells = Cells::new();
        let mut start = 0;
        for (span, clause) in parts(text, &CLAUSE_ENDS) {
            let [number] = roles.numbers(clause, Role::Place)[..] else { continue };
            let name = roles.numbers(clause, Role::Name).pop().filter(|_| self.has_names);
            if cells.is_empty() {
                start = span.start;
            }
            cells.push((self.slot(number), name.unwrap_or(cells.len() as u64) as Mark));
            if cells.len() as u64 == self.row.ships {
                boards.push(Board { span: start..span.end, cells: Ok(std::mem::take(&mut cells)) });
            }
        }
        if !cells.is_empty() {
            boards.push(Board { span: start..text.len(), cells: Ok(cells) });
        }
        boards
    }
}

impl Finder for List {
    fn boards(&self, text: &str) -> Vec<Board> {
        match &self.form {
            Form::OneLine(label) => self.on_lines(text, label),
            Form::Clauses(roles) => self.in_clauses(text, roles),
        }
    }

    fn is_sure(&self) -> bool {
        matches!(self.form, Form::OneLine(_))
    }

    fn is_bare_list(&self) -> bool {
        !self.has_names
    }
}
