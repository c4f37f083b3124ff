use std::fmt;
use std::str::FromStr;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::stream::Stream;
use crate::text::quote;
use crate::{Error, ErrorKind, Rng};

/// A 256-bit number that decides a whole series of results.
///
/// There are 2^95 bridge deals, so a seed of 32 or 64 bits would leave nearly all of them
/// impossible. A small seed such as 42 is good for repeating a run, not for a real game.
///
/// ```
/// use deck_core::Seed;
///
/// assert_eq!("0x2a".parse(), Ok(Seed::from(42)));
/// let secret = Seed::from_os()?;
/// assert_eq!(secret.to_string().parse(), Ok(secret));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed([u8; 32]);

impl Seed {
    /// A fresh seed from the operating system.
    ///
    /// # Errors
    /// If the system has no randomness to give. The clock is never used in its place.
    pub fn from_os() -> Result<Seed, Error> {
        let mut bytes = [0; 32];
        SysRng.try_fill_bytes(&mut bytes).map_err(|cause| {
            Error::new(ErrorKind::System, format!("the operating system gave no seed: {cause}"))
        })?;
        Ok(Seed(bytes))
    }

    /// The generator for result `number`. It does not depend on any other result.
    pub fn rng(&self, number: u64) -> Rng {
        Rng::new(Stream::new(self.0, number))
    }

    /// Which kind result `number` is, counting kinds from 0 and results from 1. Results come in
    /// rounds that have each of the `kinds` once, in a shuffled order.
    pub(crate) fn kind_in_round(&self, number: u64, kinds: usize) -> usize {
        let earlier_results = number.wrapping_sub(1);
        let round = earlier_results / kinds as u64;
        let place_in_round = earlier_results % kinds as u64;
        let mut order: Vec<usize> = (0..kinds).collect();
        // A round needs randomness that no result uses, so it takes a number from the far end.
        self.rng(u64::MAX - round).shuffle(&mut order);
        order[place_in_round as usize]
    }

    /// The seed that has these bytes, most significant first.
    pub const fn from_bytes(bytes: [u8; 32]) -> Seed {
        Seed(bytes)
    }

    /// The seed's bytes, most significant first.
    pub const fn to_bytes(self) -> [u8; 32] {
        self.0
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Seed {
        let mut bytes = [0; 32];
        bytes[24..].copy_from_slice(&number.to_be_bytes());
        Seed(bytes)
    }
}

/// `0x` and 64 hex digits.
impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("0x")?;
        for byte in self.0 {
            write!(f, "{byte:02x}")?;
        }
        Ok(())
    }
}

/// Reads a decimal number below 2^256, or `0x` and up to 64 hex digits.
impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Seed, Error> {
        let bytes = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
            Some(digits) if digits.len() > 64 => None,
            Some(digits) => read_256_bits(digits, 16),
            None => read_256_bits(text, 10),
        };
        bytes.map(Seed).ok_or_else(|| {
            Error::invalid(format!(
                "{} is not a seed: expected a decimal number below 2^256, \
                 or 0x and up to 64 hex digits",
                quote(text)
            ))
        })
    }
}

/// The bytes of the number that these digits make, most significant first, if it fits in 32.
fn read_256_bits(digits: &str, radix: u32) -> Option<[u8; 32]> {
    if digits.is_empty() {
        return None;
    }
    let mut bytes = [0; 32];
    for digit in digits.chars() {
        // Multiply by the radix and add the digit, as on paper, from the last byte to the first.
        let mut carry = digit.to_digit(radix)?;
        for byte in bytes.iter_mut().rev() {
            let sum = u32::from(*byte) * radix + carry;
            *byte = (sum % 256) as u8;
            carry = sum / 256;
        }
        if carry != 0 {
            return None;
        }
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const LARGEST: &str =
        "115792089237316195423570985008687907853269984665640564039457584007913129639935";

    #[test]
    fn all_256_bits_can_be_given_and_no_more() {
        assert_eq!(LARGEST.parse(), Ok(Seed([255; 32])));
        let too_large = [LARGEST.replace("935", "936"), format!("0x{}", "0".repeat(65))];
        for text in ["", "0x", "-1", "4 2", "2a", "0xg", &too_large[0], &too_large[1]] {
            assert!(text.parse::<Seed>().is_err(), "{text}");
        }
    }

    #[test]
    fn fresh_seeds_differ() {
        assert_ne!(Seed::from_os().unwrap(), Seed::from_os().unwrap());
    }

    proptest! {
        #![proptest_config(seeded())]
        #[test]
        fn decimal_and_hex_agree(number: u128) {
            let seed: Seed = number.to_string().parse().unwrap();
            prop_assert_eq!(seed.to_string(), format!("0x{number:064x}"));
        }

        #[test]
        fn a_seed_prints_and_reads_back(text in "0x[0-9a-f]{1,64}|[0-9]{1,77}") {
            let seed: Seed = text.parse().unwrap();
            prop_assert_eq!(seed.to_string().parse(), Ok(seed));
        }

        #[test]
        fn a_stray_letter_spoils_a_seed(text in "(0x)?[0-9]{0,9}[g-wé♠][0-9]{0,9}") {
            prop_assert!(text.parse::<Seed>().is_err());
        }
    }
}
