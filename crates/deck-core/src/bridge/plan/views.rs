//! How a seat looks to a tie, which is a clause that joins it to other seats.
//!
//! A tie sees a seat only through its *facets*: the largest parts that look at that seat alone.
//! In `hcp(north) + hcp(south) >= 33`, North's one facet is `hcp(north)`. The ranges of the facets
//! are the tie's *view* of the seat. Here all shapes with equal points give the same view, so there
//! are 38 views to work out in place of thousands of cells.

use super::cells::Cell;
use crate::bridge::expr::Range;
use crate::bridge::hand::POINT_COUNTS;
use crate::hash::Numbering;

/// The ranges of a seat's facets.
pub(super) type View = Vec<Range>;

/// One seat, as a tie sees it.
#[derive(Default)]
pub(super) struct Side {
    /// The places of the facets. There are none if the tie does not look at this seat.
    pub facets: Vec<usize>,
    /// Every different view.
    pub views: Numbering<View>,
    /// For each row of cells and point count, the number of its view.
    view_numbers: Vec<[u16; POINT_COUNTS]>,
    /// The view of the cell that was recorded last, and its number.
    latest_view: View,
    latest_number: u16,
}

impl Side {
    /// Records the view of a cell, in which the parts have these ranges.
    pub fn record(&mut self, cell: Cell, ranges: &[Range]) {
        if self.facets.is_empty() {
            return;
        }
        let view = self.facets.iter().map(|&facet| ranges[facet]);
        // Neighbouring cells often look alike, which is quicker to see than to look up.
        if !self.latest_view.iter().copied().eq(view.clone()) {
            self.latest_view.clear();
            self.latest_view.extend(view);
            self.latest_number = self.views.number(&self.latest_view) as u16;
        }
        self.view_numbers.resize(cell.row + 1, [0; POINT_COUNTS]);
        self.view_numbers[cell.row][cell.points] = self.latest_number;
    }

    /// The number of a cell's view.
    pub fn view_number(&self, cell: Cell) -> usize {
        self.view_numbers[cell.row][cell.points].into()
    }

    /// One view whose ranges are wide enough for all of some cells.
    pub fn span(&self, cells: impl Iterator<Item = Cell>) -> View {
        let mut is_seen = vec![false; self.views.list.len()];
        let mut widest = View::new();
        for cell in cells {
            let number = self.view_number(cell);
            if is_seen[number] {
                continue;
            }
            is_seen[number] = true;
            let view = &self.views.list[number];
            if widest.is_empty() {
                widest.clone_from(view);
            }
            for (wide, &range) in widest.iter_mut().zip(view) {
                *wide = wide.span(range);
            }
        }
        widest
    }

    /// Gives the facets the ranges of a view.
    pub fn set_ranges(&self, view: &[Range], ranges: &mut [Range]) {
        for (&facet, &range) in self.facets.iter().zip(view) {
            ranges[facet] = range;
        }
    }
}
