//! Counting the ways to deal two hands by their shapes and points, and drawing one with no
//! trial and error.
//!
//! 1. A [`Profile`] gives the points that a hand may have with each shape.
//! 2. [`suit`] tabulates the ways to share out one suit, by both hands' lengths and points.
//! 3. [`points`] multiplies such tables: spades by hearts, and diamonds by clubs. [`tables`]
//!    keeps them all.
//! 4. [`pair`] joins the two halves for each pair of shapes, within a [`region`] of points,
//!    and draws backwards from there.
//! 5. [`rest`] counts the shapes of the other two hands, where those matter.
//! 6. [`Counted`] puts them together into a deal.
//!
//! Throughout, an array of two has an entry for each of the two hands.

mod counted;
mod pair;
mod points;
mod profile;
mod region;
mod rest;
mod suit;
mod tables;

pub(super) use counted::Counted;
pub(super) use profile::{Profile, SuitRule, check_named, check_totals};
pub(super) use region::{RegionId, Regions, Rows};
