//! Counting the ways to deal two described hands, and drawing one with no trial and error.
//!
//! 1. [`Profile`] restates a description as the points allowed with each shape.
//! 2. [`suit`] tabulates the ways to share out one suit, by both hands' lengths and points.
//! 3. [`points`] multiplies such tables: spades by hearts, and diamonds by clubs.
//! 4. [`Pair`] joins the two halves for each pair of shapes, and draws backwards from there.
//!
//! Throughout, an array of two has an entry for each of the two hands.

mod pair;
mod points;
mod profile;
mod suit;

pub(super) use pair::Pair;
pub(super) use profile::{Profile, profiles};
