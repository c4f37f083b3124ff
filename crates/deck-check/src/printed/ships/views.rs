//! Tells a finished fleet from the other boards that a program prints: the board before the ships
//! are placed, the steps of placing them, the same board again, and the game that follows.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Board, Cells, Finder, is_near};
use crate::printed::{is_usual, median, most_common};

/// A board that always comes more often than this in a row is repeated, and not just shown again.
const MOST_SHOWINGS: usize = 4;
/// With fewer different boards than this, one may come every time by luck.
const ENOUGH_BOARDS: usize = 10;
/// Each of two players has a board of ships and a board of shots.
const BOARDS_IN_A_GAME: usize = 4;

pub(super) struct Views {
    /// How many cells the fleet covers.
    covered: usize,
    /// The headings of boards that never show the fleet.
    other_headings: BTreeSet<String>,
    /// The board that comes before every shuffled one.
    new_board: Option<Cells>,
    /// How many times each board is printed.
    showings: usize,
    /// Whether a run goes on to play, so that only its first board is a placement.
    goes_on_to_play: bool,
    /// Whether the boards that are kept usually cover about what the fleet does.
    pub shows_fleet: bool,
}

impl Views {
    /// Each step learns from the boards that the earlier steps keep.
    pub fn learn(finder: &dyn Finder, texts: &[&str], covered: usize) -> Views {
        let mut views = Views {
            covered,
            other_headings: BTreeSet::new(),
            new_board: None,
            showings: 1,
            goes_on_to_play: false,
            shows_fleet: false,
        };
        views.other_headings = other_headings(finder, texts, covered);
        views.new_board = new_board(&views.runs(finder, texts).concat());

        let runs = views.runs(finder, texts);
        let streaks = runs.iter().flat_map(|run| run.iter().dedup_with_count());
        // The sample may end in the middle of its last streak.
        let shortest =
            streaks.map(|(length, _)| length).collect_vec().into_iter().rev().skip(1).min();
        views.showings = shortest.filter(|&length| length <= MOST_SHOWINGS).unwrap_or(1);

        let runs = views.runs(finder, texts);
        let is_fleet = |cells: &Cells| cells.len() == covered;
        let firsts = runs.iter().map(|run| run.first().is_some_and(is_fleet));
        let laters = runs.iter().map(|run| !run.iter().all(is_fleet));
        views.goes_on_to_play = runs.len() > 1 && is_usual(firsts) && is_usual(laters);

        // Overlaps lose a few cells. Far fewer, or any more, may be shots or another fleet.
        let sizes = views.runs(finder, texts).concat().iter().map(Vec::len).collect_vec();
        views.shows_fleet =
            sizes.is_empty() || (covered * 2 / 3..=covered).contains(&median(sizes));
        views
    }

    /// The cells of the boards that are kept from each text.
    pub fn runs(&self, finder: &dyn Finder, texts: &[&str]) -> Vec<Vec<Cells>> {
        let cells = |text: &&str| {
            let boards = self.finished(text, finder.boards(text));
            boards.into_iter().filter_map(|board| board.cells.ok()).collect()
        };
        texts.iter().map(cells).collect()
    }

    /// Whether a board that breaks the rules may be from a game, and no placement. It then has far too
    /// few marks or too many, or it is one of the players' `earlier` boards with more marks.
    pub fn may_show_shots(&self, cells: &Cells, earlier: &[Board]) -> bool {
        let latest = earlier.iter().rev().take(BOARDS_IN_A_GAME);
        let mut fleets =
            latest.flat_map(|board| &board.cells).filter(|old| old.len() == self.covered);
        !is_near(cells.len(), self.covered) || fleets.any(|old| has_grown(old, cells))
    }

    /// The boards of a text that show a finished fleet, each once.
    pub fn finished(&self, text: &str, boards: Vec<Board>) -> Vec<Board> {
        let mut kept: Vec<Board> = Vec::new();
        let mut showings = 0;
        for board in boards {
            let is_new_board =
                board.cells.as_ref().is_ok_and(|cells| Some(cells) == self.new_board.as_ref());
            if is_new_board
                || !self.other_headings.is_empty()
                    && self.other_headings.contains(&heading(text, &board))
            {
                continue;
            }
            if let Some(last) = kept.last_mut() {
                if last.cells == board.cells && showings < self.showings {
                    last.span.end = board.span.end;
                    showings += 1;
                    continue;
                }
                if let_grow(last, &board, self.covered) {
                    continue;
                }
            }
            kept.push(board);
            showings = 1;
        }
        if self.goes_on_to_play {
            kept.truncate(1);
        }
        kept
    }
}

/// Takes in a board that has all the cells of the last and more, and says whether it was one. Until
/// the fleet is whole the new cells are ships, and after that they are shots.
fn let_grow(last: &mut Board, next: &Board, covered: usize) -> bool {
    let (Ok(old), Ok(new)) = (&last.cells, &next.cells) else { return false };
    if !has_grown(old, new) {
        return false;
    }
    if old.len() < covered {
        // A smaller fleet may lie within the next by luck, but hardly with all the same marks.
        if !old.iter().all(|cell| new.contains(cell)) {
            return false;
        }
        last.cells = next.cells.clone();
        last.span.start = next.span.start;
    }
    last.span.end = next.span.end;
    true
}

/// Whether a new board has a mark on every cell that the old one had, and on more.
fn has_grown(old: &Cells, new: &Cells) -> bool {
    let is_in_new = |(cell, _): &(u64, _)| new.iter().any(|(other, _)| other == cell);
    new.len() > old.len() && old.iter().all(is_in_new)
}

/// The letters of the last line before a board's cells that has a word.
fn heading(text: &str, board: &Board) -> String {
    let first_line = text[board.span.clone()].lines().next().unwrap_or_default();
    let before = text[..board.span.start].lines().rev().take(4);
    let is_word = |word: &&str| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    let words = |line: &str| {
        line.split(|letter: char| !letter.is_alphabetic()).filter(is_word).unique().join(" ")
    };
    let label = first_line.rsplit_once(':').map(|(label, _)| label);
    label.into_iter().chain(before).map(words).find(|words| !words.is_empty()).unwrap_or_default()
}

/// The headings whose boards never change or are never near the fleet's size, if other headings
/// have boards that do both.
fn other_headings(finder: &dyn Finder, texts: &[&str], covered: usize) -> BTreeSet<String> {
    let mut headed = Vec::new();
    for text in texts {
        for board in finder.boards(text) {
            let heading = heading(text, &board);
            headed.extend(board.cells.ok().map(|cells| (heading, cells)));
        }
    }
    let groups = headed.into_iter().into_group_map();
    let is_fleet = |boards: &Vec<Cells>| {
        !boards.iter().all_equal() && boards.iter().any(|cells| is_near(cells.len(), covered))
    };
    if !groups.values().any(is_fleet) {
        return BTreeSet::new();
    }
    let others = groups.into_iter().filter(|(_, boards)| boards.len() > 2 && !is_fleet(boards));
    others.map(|(heading, _)| heading).collect()
}

/// The board that comes by turns with boards that change.
fn new_board(boards: &[Cells]) -> Option<Cells> {
    let commonest = most_common(boards)?;
    let alternates =
        boards.windows(2).all(|pair| (pair[0] == *commonest) != (pair[1] == *commonest));
    (alternates && boards.iter().unique().count() > ENOUGH_BOARDS).then(|| commonest.clone())
}
