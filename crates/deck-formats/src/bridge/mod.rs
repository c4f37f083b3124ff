//! Bridge boards in the files that clubs, web sites and dealing machines use.

pub mod dlm;
mod event;
mod hands;
pub mod json;
mod kept;
pub mod lin;
pub mod line;
pub mod machine;
pub mod pbn;
mod read;
mod record;
mod spelling;
mod tables;

pub use deck_core::bridge::PartialDeal;
pub use event::{Date, Event};
pub use hands::Hands;
pub use read::{Format, ReadError, ReadErrorKind, Reader, Remarks};
pub use record::Record;
