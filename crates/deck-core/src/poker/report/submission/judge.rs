use std::io::{self, Read, Write};

/// Scores blocks of a count and that many hands, to the end of the input.
///
/// A judge's hidden data is not always tidy, so whatever is not a digit only parts
/// numbers, and nothing is an error.
fn main() {
    let mut input = Vec::new();
    let _ = io::stdin().read_to_end(&mut input);
    let mut numbers = Numbers { bytes: input.iter() };
    let mut output = Vec::new();
    while let Some(count) = numbers.next() {
        for _ in 0..count {
            match numbers.next_hand() {
                Some(cards) => output.extend_from_slice(&[b'0' + score(cards), b'\n']),
                None => break,
            }
        }
    }
    let _ = io::stdout().write_all(&output);
}

struct Numbers<'a> {
    bytes: std::slice::Iter<'a, u8>,
}

impl Numbers<'_> {
    fn next(&mut self) -> Option<u64> {
        let first = self.bytes.find(|byte| byte.is_ascii_digit())?;
        let mut number = u64::from(first - b'0');
        for digit in self.bytes.by_ref().take_while(|byte| byte.is_ascii_digit()) {
            number = number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        }
        Some(number)
    }

    fn next_hand(&mut self) -> Option<[u8; 5]> {
        let mut cards = [0; 5];
        for card in &mut cards {
            *card = self.next()? as u8;
        }
        Some(cards)
    }
}
