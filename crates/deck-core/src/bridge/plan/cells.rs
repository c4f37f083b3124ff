//! The shapes and point counts with which a seat may meet its own clauses.
//!
//! A *cell* is one shape with one point count. Within it, a suit's length and the hand's points
//! are known, and any other tally is known to lie in a range. A cell is *open* until some clause
//! is shown to fail in all of it.

use itertools::Itertools;

use super::clauses::{Clause, Condition};
use super::hands::{ByLength, Hands, by_points};
use super::views::Side;
use crate::Suit;
use crate::bridge::exact::Profile;
use crate::bridge::expr::{Part, Range};
use crate::bridge::hand::{POINT_COUNTS, Shape, all_shapes};
use crate::bridge::{Operator, Scale, Seat};
use crate::counting::ones;

/// One seat's cells, with a row for each shape.
#[derive(Default)]
pub(super) struct Cells {
    /// The shapes that were open after the seat's own clauses, in dictionary order.
    pub rows: Vec<Row>,
    /// Whether a shape is ruled out that the named cards would allow.
    pub limits_shape: bool,
    /// The clauses that an open cell may yet fail.
    pub unsure: Vec<Clause>,
}

/// The cells of one shape.
pub(super) struct Row {
    pub shape: Shape,
    /// How many hands have each point count.
    pub hands: [u64; POINT_COUNTS],
    /// The point counts still open, as bits.
    pub open: u64,
}

/// Where one cell is.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub row: usize,
    pub points: usize,
}

impl Cells {
    /// Works out every cell, and records the open ones in the seat's side of each tie.
    pub fn new(
        condition: &Condition,
        seat: Seat,
        hands: &Hands,
        mut sides: Vec<&mut Side>,
    ) -> Cells {
        // The clauses on a single suit are already in `hands`.
        let own =
            condition.clauses_of(seat).filter(|clause| clause.scope.suit().is_none()).collect_vec();
        let (by_cell, by_shape): (Vec<Clause>, Vec<Clause>) =
            own.iter().partition(|clause| clause.scope.follows_points);
        let mut roots = own.iter().map(|clause| clause.place).collect_vec();
        for side in &sides {
            roots.extend(&side.facets);
        }
        let mut bounds = Bounds::new(condition, hands, &roots);

        let ways = hands.ways();
        let mut cells = Cells::default();
        for shape in all_shapes().filter(|&shape| hands.with_shape(shape) > 0) {
            if !bounds.set_shape(shape, &ways) || !bounds.may_meet(&by_shape) {
                cells.limits_shape = true;
                continue;
            }
            let counts = by_points(
                &ways,
                shape,
                |so_far, in_suit| so_far * in_suit,
                |some, more| some + more,
            );
            let mut row = Row { shape, hands: counts.map(Option::unwrap_or_default), open: 0 };
            bounds.prepare_points(shape);
            for points in counts.iter().positions(Option::is_some) {
                bounds.set_points(points);
                if !bounds.may_meet(&by_cell) {
                    continue;
                }
                row.open |= 1 << points;
                cells.note_doubts(&own, &bounds.ranges);
                for side in &mut sides {
                    side.record(Cell { row: cells.rows.len(), points }, &bounds.ranges);
                }
            }
            if row.open == 0 {
                cells.limits_shape = true;
            } else {
                cells.rows.push(row);
            }
        }
        cells
    }

    /// Adds to the unsure clauses those that may fail in a cell which has these ranges.
    fn note_doubts(&mut self, clauses: &[Clause], ranges: &[Range]) {
        for clause in clauses {
            if !clause.is_surely_met(ranges) && !self.unsure.contains(clause) {
                self.unsure.push(*clause);
            }
        }
    }

    /// Rules a cell out.
    pub fn close(&mut self, cell: Cell) {
        let row = &mut self.rows[cell.row];
        row.open &= !(1 << cell.points);
        if row.open == 0 {
            self.limits_shape = true;
        }
    }

    /// How many hands a cell has.
    pub fn hands_in(&self, cell: Cell) -> u64 {
        self.rows[cell.row].hands[cell.points]
    }

    /// The rows that have an open cell, with their places.
    pub fn open_rows(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows.iter().enumerate().filter(|(_, row)| row.open != 0)
    }

    /// The open cells of one row.
    pub fn open_in(&self, row: usize) -> impl Iterator<Item = Cell> {
        ones(self.rows[row].open.into()).map(move |points| Cell { row, points })
    }

    /// All the open cells.
    pub fn open(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows.len()).flat_map(|row| self.open_in(row))
    }

    /// Whether some shape is open with some of its point counts and not with others.
    pub fn limits_points(&self) -> bool {
        self.open_rows().any(|(_, row)| {
            let possible = row.hands.iter().filter(|&&hands| hands > 0).count();
            (row.open.count_ones() as usize) < possible
        })
    }

    /// The open cells, in the form that counting needs.
    pub fn profile(&self, hands: &Hands) -> Profile {
        let shapes = self.open_rows().map(|(_, row)| (row.shape, row.open)).collect();
        Profile { named: hands.named, shapes, suits: hands.rules.clone() }
    }
}

/// A tally of one suit.
struct SuitTally {
    place: usize,
    suit: Suit,
    /// Its range for each length of the suit.
    by_length: [Range; 14],
}

/// A tally of the whole hand.
struct HandTally {
    place: usize,
    /// Its range in each suit.
    by_suit: [ByLength<Range>; 4],
    /// For the current shape, its range at each point count that some hand has.
    by_points: [Option<Range>; POINT_COUNTS],
}

/// The ranges of one seat's parts, in one cell after another.
struct Bounds<'a> {
    condition: &'a Condition,
    /// For each part, its range in the current cell.
    ranges: Vec<Range>,
    /// The parts whose ranges follow from the shape alone.
    shape_parts: Vec<usize>,
    /// The parts whose ranges need the points too.
    points_parts: Vec<usize>,
    suit_tallies: Vec<SuitTally>,
    hand_tallies: Vec<HandTally>,
    /// The place of the tally that is the points themselves.
    points: Option<usize>,
}

impl<'a> Bounds<'a> {
    /// Makes ready to work out the parts at `roots`.
    fn new(condition: &'a Condition, hands: &Hands, roots: &[usize]) -> Bounds<'a> {
        let program = &condition.program;
        let needed = program.needed_for(roots, |_| false);
        let mut suit_tallies = Vec::new();
        let mut hand_tallies = Vec::new();
        let mut points = None;
        for &place in &needed {
            let Part::Tally(_, table, only_suit) = program.parts[place] else { continue };
            let table = &program.tables[table];
            if let Some(suit) = only_suit {
                let by_length = hands.ranges(suit, table).map(span_of_all_points);
                suit_tallies.push(SuitTally { place, suit, by_length });
            } else if table.scale == Scale::HCP {
                points = Some(place);
            } else {
                let by_suit = Suit::ALL.map(|suit| hands.ranges(suit, table));
                hand_tallies.push(HandTally { place, by_suit, by_points: [None; POINT_COUNTS] });
            }
        }
        let (points_parts, shape_parts) =
            needed.into_iter().partition(|&place| condition.scopes[place].follows_points);
        let ranges = vec![Range::default(); program.parts.len()];
        Bounds { condition, ranges, shape_parts, points_parts, suit_tallies, hand_tallies, points }
    }

    /// Moves to a shape, and says whether each suit can have its length.
    fn set_shape(&mut self, shape: Shape, ways: &[ByLength<u64>; 4]) -> bool {
        let program = &self.condition.program;
        if ways.iter().zip(shape).any(|(ways, length)| ways[usize::from(length)].is_empty()) {
            return false;
        }
        for tally in &self.suit_tallies {
            self.ranges[tally.place] = tally.by_length[usize::from(shape[tally.suit as usize])];
        }
        for &place in &self.shape_parts {
            if let Part::Shape(_, set) = program.parts[place] {
                self.ranges[place] = Range::exactly(program.shapes[set].contains(shape).into());
            }
        }
        program.run_ranges(&self.shape_parts, &mut self.ranges);
        true
    }

    /// Adds up each tally of the whole hand, for every point count of a shape.
    fn prepare_points(&mut self, shape: Shape) {
        for tally in &mut self.hand_tallies {
            tally.by_points = by_points(
                &tally.by_suit,
                shape,
                |so_far, in_suit| Operator::Add.apply_to_ranges(so_far, in_suit),
                Range::span,
            );
        }
    }

    /// Moves to one cell of the current shape.
    fn set_points(&mut self, points: usize) {
        for tally in &self.hand_tallies {
            self.ranges[tally.place] =
                tally.by_points[points].expect("some hand has this shape and these points");
        }
        if let Some(place) = self.points {
            self.ranges[place] = Range::exactly(points as i64);
        }
        self.condition.program.run_ranges(&self.points_parts, &mut self.ranges);
    }

    /// Whether every one of some clauses may be met here.
    fn may_meet(&self, clauses: &[Clause]) -> bool {
        clauses.iter().all(|clause| clause.may_be_met(&self.ranges))
    }
}

/// One range that holds those of every point count.
fn span_of_all_points(by_points: Vec<(usize, Range)>) -> Range {
    by_points.into_iter().map(|(_, range)| range).reduce(Range::span).unwrap_or_default()
}
