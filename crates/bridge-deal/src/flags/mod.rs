//! The groups of flags. Each turns itself into the plain options that `deck-club` takes.

mod double_dummy;
mod input;
mod layout;
mod request;

pub use double_dummy::DoubleDummyFlags;
pub use input::InputFlags;
pub use layout::LayoutFlags;
pub use request::{REQUEST_FLAGS, RequestFlags, SEATING_FLAGS};
