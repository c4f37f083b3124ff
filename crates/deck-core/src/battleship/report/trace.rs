//! The working behind a fleet's layout, for `--explain`.

use crate::battleship::placer::{Method, draw_within_limit};
use crate::battleship::{Placer, Ship};
use crate::{Error, Rng};

/// How a layout was drawn.
pub enum Trace {
    /// By dropping whole fleets until one was legal.
    Redrawn {
        /// The ships dropped in all, the last fleet included.
        drops: u64,
        /// Each ship of that fleet, and the number of places it was drawn from.
        ships: Vec<(Ship, usize)>,
    },
    /// By counting the layouts.
    Counted {
        /// How many there are.
        layouts: u128,
        /// Each ship as it was reached, and the layouts then still possible.
        ships: Vec<(Ship, u128)>,
    },
}

/// Makes the same draws as [`Placer::place`], and keeps the working.
pub fn trace(placer: &Placer, rng: &mut Rng) -> Result<Trace, Error> {
    Ok(match &placer.method {
        Method::Count(census) => {
            Trace::Counted { layouts: census.layouts(), ships: census.draw(rng) }
        }
        Method::Redraw(redraw) => {
            let (ships, drops) = draw_within_limit(redraw, rng)?;
            Trace::Redrawn {
                drops,
                ships: ships.into_iter().zip(redraw.berths.iter().map(Vec::len)).collect(),
            }
        }
    })
}
