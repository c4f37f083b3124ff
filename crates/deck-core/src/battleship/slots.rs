//! The textbook job: numbered ships in a row of slots.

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
        const DIGITS_IN_A_GROUP: usize = 10;
        const BASE: u128 = 10u128.pow(DIGITS_IN_A_GROUP as u32);
        if self.ships > self.slots {
            return Ok("0".into());
        }
        // Each ship multiplies the count by the slots that are still free. This is long
        // multiplication, on groups of digits with the lowest group first.
        let mut product = vec![1];
        for placed in 0..self.ships {
            let free_slots = u128::from(self.slots - placed);
            let mut carry = 0;
            for group in &mut product {
                let value = *group * free_slots + carry;
                *group = value % BASE;
                carry = value / BASE;
            }
            while carry > 0 {
                product.push(carry % BASE);
                carry /= BASE;
            }
            if product.len() * DIGITS_IN_A_GROUP > MOST_DIGITS {
                let limit = grouped(MOST_DIGITS);
                return Err(Error::limit(format!(
                    "the number of layouts is past the limit of {limit} digits"
                )));
            }
        }
        let digits =
            product.iter().rev().map(|group| format!("{group:0DIGITS_IN_A_GROUP$}")).join("");
        Ok(digits.trim_start_matches('0').into())
    }

    /// Whether the ships can be placed.
    ///
    /// # Errors
    /// As for [`Slots::place`].
    pub fn check(self) -> Result<(), Error> {
        if self.ships > self.slots {
            return Err(Error::impossible(format!(
                "{} cannot fit in {}: a slot holds one ship",
                plural(self.ships, "ship"),
                plural(self.slots, "slot")
            )));
        }
        if self.ships > MOST_CHOSEN {
            return Err(Error::limit(format!(
                "{} ships are past the limit of {}",
                grouped(self.ships),
                grouped(MOST_CHOSEN)
            )));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    fn count(ships: u64, slots: u64) -> Result<String, Error> {
        Slots { ships, slots }.count_layouts()
    }

    #[test]
    fn slot_layouts_are_counted_past_any_integer() {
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
