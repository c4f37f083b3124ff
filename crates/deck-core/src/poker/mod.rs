//! Five-card poker hands, scored by the rules of ZeroJudge problem b519.
//!
//! ```
//! use deck_core::poker::{Category, Hand};
//!
//! let hand = Hand::from_numbers([3, 44, 4, 19, 7])?;
//! assert_eq!(hand.category(), Category::Straight);
//! assert_eq!(hand.category().score(), 4);
//! # Ok::<(), deck_core::Error>(())
//! ```

mod category;
mod hand;
mod practice;
mod score;
#[cfg(test)]
mod tests;

pub use category::Category;
pub use hand::Hand;
pub use practice::{Exam, Generator};
