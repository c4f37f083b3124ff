//! What the `poker-score` program reads and writes, beyond the rules themselves.

mod decode;
mod exam;
mod generate;
mod line;
mod marking;
mod ranks;
mod reader;
mod stats;
mod submission;

pub use exam::Exam;
pub use generate::Generator;
pub use marking::{Marking, Mistake};
pub use reader::{Event, Reader};
pub use stats::{category_name, stats};
pub use submission::Language;
