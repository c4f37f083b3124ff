//! The working behind a fleet's layout.

use super::method::Sampler;
use super::placer::draw_within_limit;
use super::{Placer, Ship};
use crate::{Error, Rng};

/// How a layout was drawn. Sunk ships take no part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trace {
    /// By dropping whole fleets until one was legal.
    #[non_exhaustive]
    Redrawn {
        /// The ships dropped in all, the last fleet included.
        drops: u64,
        /// Each ship of that fleet, and the number of places it was drawn from.
        ships: Vec<(Ship, usize)>,
    },
    /// By counting the layouts.
    #[non_exhaustive]
    Counted {
        /// How many there are.
        layouts: u128,
        /// Each ship as it was reached, and the layouts then still possible.
        ships: Vec<(Ship, u128)>,
        /// Whether those counts include layouts in which two sinkings share a ship. Such a layout
        /// is thrown back.
        may_throw_back: bool,
    },
}

impl Placer {
    /// The layout that [`Placer::place`] would give, and its working.
    ///
    /// # Errors
    /// As for [`Placer::place`].
    pub fn trace(&self, rng: &mut Rng) -> Result<(Vec<Ship>, Trace), Error> {
        match &self.sampler {
            Sampler::Count(numbering) => {
                let mut ships = Vec::new();
                let layout = self.first_that_fits(|| {
                    ships = numbering.draw(rng);
                    Ok(ships.iter().map(|&(ship, _)| ship).collect())
                })?;
                let layouts = numbering.tally.layouts;
                let may_throw_back = self.stricter.is_some();
                Ok((layout, Trace::Counted { layouts, ships, may_throw_back }))
            }
            Sampler::Redraw(redraw) => {
                let mut drops = 0;
                let mut last_fleet = Vec::new();
                let layout = self.first_that_fits(|| {
                    let (fleet, more_drops) = draw_within_limit(redraw, rng)?;
                    drops += more_drops;
                    last_fleet.clone_from(&fleet);
                    Ok(fleet)
                })?;
                let ships =
                    last_fleet.into_iter().zip(redraw.places.iter().map(Vec::len)).collect();
                Ok((layout, Trace::Redrawn { drops, ships }))
            }
        }
    }
}
