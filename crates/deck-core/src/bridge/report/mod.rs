//! What the `bridge-deal` program prints: its formats, odds, statistics and audit.

mod audit;
mod event;
mod html;
mod machine;
mod notation;
mod odds;
mod printer;
mod stats;
mod text;
mod trace;
mod words;

pub use audit::audit;
pub use event::{Date, Event};
pub use odds::Odds;
pub use printer::{Format, Printer};
pub use stats::stats;
pub use trace::{Narrowing, Step};
pub use words::seat_name;

use super::Description;
pub use super::hand::in_order;

/// Descriptions of North, East, South and West.
pub type Request<'a> = [Option<&'a Description>; 4];
