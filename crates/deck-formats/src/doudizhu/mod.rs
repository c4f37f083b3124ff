//! Dou Dizhu deals as JSON, and in the formats of two AI projects.
//!
//! ```
//! use deck_core::Seed;
//! use deck_core::doudizhu::Dealer;
//! use deck_formats::doudizhu::rlcard;
//!
//! let deal = Dealer::new(3, None, &[])?.deal(&mut Seed::from(1).rng(1))?;
//! let mut line = Vec::new();
//! rlcard::write(&deal, &mut line)?;
//! assert!(line.starts_with(b"333344677899TJKA22BR 445669TTJJJQQQKA2"));
//! # Ok::<(), deck_core::Error>(())
//! ```

pub mod douzero;
pub mod json;
mod lists;
pub mod rlcard;
mod roles;

pub use lists::CardLists;
