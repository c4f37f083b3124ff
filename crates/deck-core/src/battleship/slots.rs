use itertools::Itertools;

use crate::rng::MOST_CHOSEN;
use crate::text::{grouped, plural};
use crate::{Error, Rng};

/// The longest number of layouts that is worked out.
const MOST_DIGITS: usize = 100_000;

/// Numbered ships for a row of slots, at most one to a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slots {
    /// How many ships there are.
    pub ships: u64,
    /// How many slots there are.
    pub slots: u64,
}

impl Slots {
    /// Each ship's slot, counted from 0. Every layout is equally likely.
    ///
    /// # Errors
    /// If there are more ships than slots, or more than 10,000,000.
    pub fn place(self, rng: &mut Rng) -> Result<Vec<u64>, Error> {
        self.check()?;
        rng.choose(self.ships, self.slots)
    }

    /// How many layouts there are, in decimal, since the number soon outgrows any integer.
    ///
    /// # Errors
    /// If it has more than 100,000 digits.
    pub fn count_layouts(self) -> Result<String, Error> {
        const BASE: u128 = 10u128.pow(10);
        if self.ships > self.slots {
            return Ok("0".into());
        }
        // Long multiplication, ten digits to an entry and the lowest entry first.
        let mut product = vec![1];
        for free_slots in (0..self.ships).map(|placed| self.slots - placed) {
            let mut carry = 0;
            for digits in &mut product {
                carry += *digits * u128::from(free_slots);
                (carry, *digits) = (carry / BASE, carry % BASE);
            }
            while carry > 0 {
                product.push(carry % BASE);
                carry /= BASE;
            }
            if product.len() * 10 > MOST_DIGITS {
                let limit = grouped(MOST_DIGITS);
                return Err(Error::limit(format!(
                    "the number of layouts is past the limit of {limit} digits"
                )));
            }
        }
        let padded = product.iter().rev().map(|digits| format!("{digits:010}")).join("");
        Ok(padded.trim_start_matches('0').into())
    }

    /// Whether the ships can be placed.
    ///
    /// # Errors
    /// As for [`Slots::place`].
    pub fn check(self) -> Result<(), Error> {
        let (ships, slots) = (self.ships, self.slots);
        if ships > slots {
            let (ships, slots) = (plural(ships, "ship"), plural(slots, "slot"));
            Err(Error::impossible(format!("{ships} cannot fit in {slots}: a slot holds one ship")))
        } else if ships > MOST_CHOSEN {
            Err(Error::limit(format!(
                "{} ships are past the limit of {}",
                grouped(ships),
                grouped(MOST_CHOSEN)
            )))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn slot_layouts_are_counted_past_any_integer() {
        let count = |ships, slots| Slots { ships, slots }.count_layouts();
        assert_eq!(count(5, 20).unwrap(), "1860480");
        assert_eq!([count(0, 0).unwrap(), count(3, 2).unwrap()], ["1", "0"]);
        assert_eq!(
            count(2, u64::MAX).unwrap(),
            (u128::from(u64::MAX) * u128::from(u64::MAX - 1)).to_string()
        );
        assert_eq!(
            count(52, 52).unwrap(),
            "80658175170943878571660636856403766975289505440883277824000000000000"
        );
        assert_eq!(count(u64::MAX, u64::MAX).unwrap_err().kind(), ErrorKind::Limit);
    }
}
