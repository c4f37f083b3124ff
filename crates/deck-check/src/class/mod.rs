//! Marks several programs, and writes marks as a table, JSON, a spreadsheet or a page.
//!
//! `reports` opens the outputs and fills them. `workers` marks a class on several threads, and
//! gives a `row` for each program. `table`, `spreadsheet` and `page` turn rows into text, and
//! `picture` lays out the page's heat maps.

mod page;
mod picture;
mod reports;
mod row;
mod spreadsheet;
mod table;
mod words;
mod workers;

pub use reports::{ReportArgs, Reports};
