use std::io::{self, BufWriter, Read, Write};

/// Scores blocks of a count and that many hands, to the end of the input.
///
/// A judge's hidden data is not always tidy, so whatever is not a digit only separates
/// numbers, and nothing is an error.
fn main() {
    let mut input = Input { block: [0; 1 << 16], size: 0, at: 0 };
    let mut output = BufWriter::new(io::stdout());
    while let Some(count) = input.next_number() {
        for _ in 0..count {
            let cards = match input.next_hand() {
                Some(cards) => cards,
                None => return,
            };
            let _ = output.write_all(&[b'0' + score(cards), b'\n']);
        }
    }
}

/// Standard input, read in blocks because that is much faster than by lines.
struct Input {
    block: [u8; 1 << 16],
    /// How much of the block the last read filled.
    size: usize,
    /// The index of the next byte in it.
    at: usize,
}

impl Input {
    #[inline]
    fn next_byte(&mut self) -> Option<u8> {
        if self.at >= self.size {
            self.at = 0;
            self.size = io::stdin().read(&mut self.block).unwrap_or(0);
        }
        let byte = *self.block[..self.size].get(self.at)?;
        self.at += 1;
        Some(byte)
    }

    /// Passes over all that is not a digit, and reads the digits that follow.
    #[inline]
    fn next_number(&mut self) -> Option<u64> {
        let mut number = loop {
            if let digit @ b'0'..=b'9' = self.next_byte()? {
                break u64::from(digit - b'0');
            }
        };
        while let Some(digit @ b'0'..=b'9') = self.next_byte() {
            number = number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        }
        Some(number)
    }

    fn next_hand(&mut self) -> Option<[u8; 5]> {
        let mut cards = [0; 5];
        for card in &mut cards {
            *card = self.next_number()? as u8;
        }
        Some(cards)
    }
}
