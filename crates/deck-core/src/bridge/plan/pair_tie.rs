//! What a tie allows of the two counted seats, for each pair of their shapes.
//!
//! There may be 560 × 560 such pairs. But a tie cannot tell most shapes apart, so shapes are
//! sorted into *kinds*, and the work is done once for each pair of kinds.

use itertools::Itertools;

use super::cells::Cells;
use super::clauses::Condition;
use super::ties::Tie;
use super::views::{Side, View};
use crate::bridge::Seat;
use crate::bridge::exact::{RegionId, Regions, Rows};
use crate::bridge::hand::POINT_COUNTS;
use crate::counting::ones;
use crate::hash::Numbering;

/// Every point count, as a set of bits.
const ALL_POINTS: u64 = (1 << POINT_COUNTS) - 1;

/// A shape as a tie sees it: the number of each of its views, with the point counts that give it.
type Kind = Vec<(usize, u64)>;

/// A tie between the two counted seats.
pub(super) struct PairTie {
    first: Shapes,
    second: Shapes,
    /// For each view of the first seat, and then of the second, whether the tie may be met.
    may_be_met: Vec<Vec<bool>>,
    /// For each kind of the first seat, and then of the second, their region once it is known.
    /// The inner `None` is the empty region.
    regions: Vec<Vec<Option<Option<RegionId>>>>,
    /// Whether the tie is met by every pair of hands that it allows.
    pub is_sure: bool,
}

impl PairTie {
    /// There is none unless the tie joins both `seats`, and can be worked out in `most_work` parts.
    pub fn new(
        condition: &Condition,
        tie: &Tie,
        cells: &[Cells; 4],
        seats: &[Seat],
        most_work: usize,
    ) -> Option<PairTie> {
        let seats: [Seat; 2] =
            seats.iter().copied().filter(|&seat| tie.joins(seat)).collect_array()?;
        let sides = seats.map(|seat| &tie.sides[seat as usize]);
        let own_cells = seats.map(|seat| &cells[seat as usize]);

        let mut first = Shapes::by_cell(sides[0], own_cells[0]);
        let mut second = Shapes::by_cell(sides[1], own_cells[1]);
        if work(tie, &first, &second) > most_work {
            first = Shapes::ignoring_points(sides[0], own_cells[0]);
            second = Shapes::ignoring_points(sides[1], own_cells[1]);
        }
        if work(tie, &first, &second) > most_work {
            return None;
        }

        // If it looks at a third seat, nothing makes that seat fall in one of its open cells.
        let mut is_sure = tie.clause.scope.seat_count() == 2;
        let mut ranges = tie.widest_ranges(&condition.program, cells);
        let mut may_be_met = Vec::new();
        for first_view in &first.views {
            sides[0].set_ranges(first_view, &mut ranges);
            let mut verdicts = Vec::with_capacity(second.views.len());
            for second_view in &second.views {
                sides[1].set_ranges(second_view, &mut ranges);
                let is_allowed = tie.may_be_met(&condition.program, &mut ranges);
                if is_allowed && !tie.clause.is_surely_met(&ranges) {
                    is_sure = false;
                }
                verdicts.push(is_allowed);
            }
            may_be_met.push(verdicts);
        }
        let regions = vec![vec![None; second.kinds.list.len()]; first.kinds.list.len()];
        Some(PairTie { first, second, may_be_met, regions, is_sure })
    }

    /// What is left of a region, for the shapes at these places among the open ones.
    #[inline]
    pub fn narrow(
        &mut self,
        shapes: [usize; 2],
        region: RegionId,
        regions: &mut Regions,
    ) -> Option<RegionId> {
        let first_number = self.first.kind_numbers[shapes[0]];
        let second_number = self.second.kind_numbers[shapes[1]];
        let first_kind = &self.first.kinds.list[first_number];
        let second_kind = &self.second.kinds.list[second_number];
        if let [(first_view, _)] = first_kind[..]
            && let [(second_view, _)] = second_kind[..]
        {
            // Each has one view, so the points make no difference.
            return if self.may_be_met[first_view][second_view] { Some(region) } else { None };
        }
        let allowed = self.regions[first_number][second_number].get_or_insert_with(|| {
            regions.of_rows(allowed_points(first_kind, second_kind, &self.may_be_met))
        });
        regions.overlap(region, (*allowed)?)
    }
}

/// How many parts it takes to work a tie out for every pair of views.
fn work(tie: &Tie, first: &Shapes, second: &Shapes) -> usize {
    (first.views.len() * second.views.len()).saturating_mul(tie.parts.len())
}

/// The pairs of point counts with which shapes of these two kinds may meet the tie.
fn allowed_points(first: &Kind, second: &Kind, may_be_met: &[Vec<bool>]) -> Rows {
    let mut rows = [0; POINT_COUNTS];
    for &(first_view, first_points) in first {
        let mut row = 0;
        for &(second_view, second_points) in second {
            if may_be_met[first_view][second_view] {
                row |= second_points;
            }
        }
        for points in ones(first_points.into()) {
            rows[points] = row;
        }
    }
    rows
}

/// One seat's open shapes, sorted into kinds.
#[derive(Default)]
struct Shapes {
    /// The views that open cells have.
    views: Vec<View>,
    kinds: Numbering<Kind>,
    /// For each open shape, the number of its kind.
    kind_numbers: Vec<usize>,
}

impl Shapes {
    /// Each open cell keeps its own view.
    fn by_cell(side: &Side, cells: &Cells) -> Shapes {
        let mut shapes = Shapes::default();
        // The side also has the views of cells that have since been closed, so number them anew.
        let mut new_numbers = vec![None; side.views.list.len()];
        for (row, _) in cells.open_rows() {
            let mut kind = Kind::new();
            for cell in cells.open_in(row) {
                let old_number = side.view_number(cell);
                let view = *new_numbers[old_number].get_or_insert_with(|| {
                    shapes.views.push(side.views.list[old_number].clone());
                    shapes.views.len() - 1
                });
                match kind.last_mut() {
                    Some((last_view, points)) if *last_view == view => *points |= 1 << cell.points,
                    _ => kind.push((view, 1 << cell.points)),
                }
            }
            // Where points make no difference, many more shapes are of one kind without them.
            if let [(_, points)] = &mut kind[..] {
                *points = ALL_POINTS;
            }
            shapes.kind_numbers.push(shapes.kinds.number(&kind));
        }
        shapes
    }

    /// Each shape has one view, wide enough for all its cells. That is less work, and less exact.
    fn ignoring_points(side: &Side, cells: &Cells) -> Shapes {
        let mut shapes = Shapes::default();
        let mut views = Numbering::default();
        for (row, _) in cells.open_rows() {
            let view = views.number(&side.span(cells.open_in(row)));
            shapes.kind_numbers.push(shapes.kinds.number(&vec![(view, ALL_POINTS)]));
        }
        Shapes { views: views.list, ..shapes }
    }
}
