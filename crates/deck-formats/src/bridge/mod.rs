//! Bridge boards in the files that clubs, web sites and dealing machines use.

mod event;
mod hands;
pub mod json;
pub mod lin;
pub mod line;
pub mod machine;
pub mod pbn;
mod read;
mod record;

pub use event::{Date, Event};
pub use read::{Format, ReadError, ReadErrorKind, Reader};
pub use record::Record;
