//! Bridge: plain deals, numbered deals, and deals that fit descriptions of the hands or
//! conditions on the whole deal.
//!
//! ```
//! use deck_core::Seed;
//! use deck_core::bridge::{Dealer, Description, Seat, points};
//!
//! let notrump: Description = "15-17 balanced".parse()?;
//! let dealer = Dealer::new([None, None, Some(&notrump), None])?;
//! assert_eq!(dealer.count(), Some(2_610_137_721_058_114_653_884_217_600));
//! let deal = dealer.deal(&mut Seed::from(1).rng(1))?;
//! assert!((15..=17).contains(&points(deal.hand(Seat::South))));
//! # Ok::<(), deck_core::Error>(())
//! ```

mod audit;
mod board;
mod check;
mod deal;
mod dealer;
mod description;
mod exact;
mod expr;
mod hand;
mod holding;
mod parse;
mod partial_deal;
mod plan;
mod play;
mod request;
mod seat;
mod seating;
mod shortcut;
mod shuffle;
mod stored_seeds;
#[cfg(test)]
mod tests;

pub use audit::audit;
pub use board::{Board, Vulnerability};
pub use check::{Check, HandCheck, HandEvent};
pub use deal::Deal;
pub use dealer::Dealer;
pub use description::Description;
pub use expr::{Answers, Evaluator, Expr, Operator, Scale};
pub use hand::{in_order, points};
pub use holding::{Hand, Holding};
pub use partial_deal::PartialDeal;
pub use play::{Contract, Doubling, Par, ParContract, Solve, Strain, TrickTable, imps};
pub use request::{Chance, Mix, Narrowing, Odds, Spread, Step, kind_of_board};
pub use seat::Seat;
pub use seating::Seating;
