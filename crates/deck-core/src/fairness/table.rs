//! A table of chances, or of how often things happened.

use std::ops::Range;

/// Numbers in rows of equal length.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    columns: usize,
    cells: Vec<f64>,
}

impl Table {
    /// A table in which `cell(row, column)` gives each number.
    pub fn new(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> f64) -> Table {
        let mut cells = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            cells.extend((0..columns).map(|column| cell(row, column)));
        }
        Table { columns, cells }
    }

    pub fn zeros(rows: usize, columns: usize) -> Table {
        Table { columns, cells: vec![0.0; rows * columns] }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every number, row after row.
    pub fn cells(&self) -> &[f64] {
        &self.cells
    }

    pub fn row(&self, row: usize) -> &[f64] {
        &self.cells[row * self.columns..][..self.columns]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f64] {
        &mut self.cells[row * self.columns..][..self.columns]
    }

    /// The table with rows and columns exchanged.
    pub fn transposed(&self) -> Table {
        Table::new(self.columns, self.rows(), |row, column| self.row(column)[row])
    }

    /// The table in which each row is replaced by the mean of its group of rows.
    pub fn averaged(&self, groups: &[Range<usize>]) -> Table {
        let mut averaged = self.clone();
        for group in groups.iter().filter(|group| group.len() > 1) {
            for column in 0..self.columns {
                let sum: f64 = group.clone().map(|row| self.row(row)[column]).sum();
                for row in group.clone() {
                    averaged.row_mut(row)[column] = sum / group.len() as f64;
                }
            }
        }
        averaged
    }

    /// The table in which each column is added into the new column that `destinations` gives it.
    pub fn merged(&self, destinations: &[usize]) -> Table {
        let columns = destinations.iter().max().map_or(1, |last| last + 1);
        let mut merged = Table::zeros(self.rows(), columns);
        for row in 0..self.rows() {
            let sums = merged.row_mut(row);
            for (&destination, number) in destinations.iter().zip(self.row(row)) {
                sums[destination] += number;
            }
        }
        merged
    }

    /// For each row here and each row of `other`, the sum of the products of their numbers.
    pub fn products(&self, other: &Table) -> Table {
        Table::new(self.rows(), other.rows(), |row, other_row| {
            self.row(row).iter().zip(other.row(other_row)).map(|(left, right)| left * right).sum()
        })
    }
}
