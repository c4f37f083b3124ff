//! Scripts in the language of Hans van Staveren's `dealer`, as Debian's manual describes it.
//!
//! ```
//! use deck_core::Seed;
//! use deck_core::bridge::{Dealer, Seat, points};
//! use deck_formats::script::Script;
//!
//! let script: Script = "slam = hcp(north) + hcp(south) >= 37  condition slam".parse()?;
//! let dealer = Dealer::with_conditions([None; 4], &script.conditions)?;
//! let deal = dealer.deal(&mut Seed::from(1).rng(1))?;
//! assert!(points(deal.hand(Seat::East) | deal.hand(Seat::West)) <= 3);
//! # Ok::<(), deck_core::Error>(())
//! ```

mod actions;
mod expression;
mod functions;
mod keywords;
mod parsed;
mod shapes;
#[cfg(test)]
mod solver_tests;
mod statements;
mod summary;
#[cfg(test)]
mod tests;
mod tokens;

pub use actions::Print;
pub use parsed::Script;
pub use summary::{Bin, Statistic, Summary};
