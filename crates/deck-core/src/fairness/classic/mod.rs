//! What the classic mistakes do to a deal. That lets a check aim a test at them, say how many
//! results will catch them, and name the one that a source has made.
//!
//! A mistake predicts a table. For a bad shuffle it is the chance that the card which starts at
//! each position ends at each other one (`shuffles`), and for a bad way of drawing it is the chance
//! that two cards share a pile (`draws`). We do not know in what order the program builds its pack
//! (`new_packs`) or how it deals (`dealings`), so `fit` searches for those. `naming` gives a name if
//! one mistake then accounts for the table that was seen, and no other does.

mod aimed;
mod comparison;
mod dealings;
mod draws;
mod fit;
mod naming;
mod needed;
mod new_packs;
mod shuffles;
#[cfg(test)]
mod tests;

pub(crate) use aimed::evidence_of_a_classic_mistake;
pub(crate) use comparison::Comparison;
pub(crate) use naming::{Counted, Observations, is_unshuffled, name_mistake};
