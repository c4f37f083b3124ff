//! Tests anyone's layouts for bias.

mod drawn;
mod grid;
mod moving;
mod one_at_a_time;
mod room;
mod row;
mod stretches;
#[cfg(test)]
mod tests;

pub use drawn::layouts_drawn;
pub use grid::{GridCheck, GridEvent};
pub use moving::ShipTendency;
pub use row::{RowCheck, RowEvent};
pub use stretches::Stretch;
