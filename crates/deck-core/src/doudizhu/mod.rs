//! Dou Dizhu: 54 cards for three players, or two decks for four.
//!
//! ```
//! use deck_core::Seed;
//! use deck_core::doudizhu::{Dealer, Landlord};
//!
//! let rocket = "2=BR".parse()?;
//! let dealer = Dealer::new(3, Some(Landlord::Player(2)), &[rocket])?;
//! let deal = dealer.deal(&mut Seed::from(1).rng(1))?;
//! let sizes: Vec<usize> = deal.hands().map(Iterator::count).collect();
//! assert_eq!(sizes, [17, 20, 17]);
//! # Ok::<(), deck_core::Error>(())
//! ```

mod audit;
mod bombs;
mod check;
mod deal;
mod dealer;
mod give;
mod parse;
mod table;
#[cfg(test)]
mod tests;

pub use audit::audit;
pub use bombs::Bombs;
pub use check::{Check, HandCheck, HandEvent};
pub use deal::Deal;
pub use dealer::{Dealer, Landlord};
pub use give::Gift;
pub use table::{ORDER, strength};
