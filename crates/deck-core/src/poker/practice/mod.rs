//! Hands for testing a scorer, and how often each category is dealt.

mod exam;
mod generate;
mod ranks;

pub use exam::Exam;
pub use generate::Generator;
