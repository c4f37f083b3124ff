//! Turns UTF-16 into UTF-8 as it arrives, so that the reader meets only the one.

use crate::cli::Buffer;

#[derive(Clone, Copy, Default)]
enum Encoding {
    /// Until the first two bytes have come.
    #[default]
    Unknown,
    Utf8,
    /// With the way to read its two-byte units.
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub(super) struct Decoder {
    encoding: Encoding,
    /// Bytes that make no sense until more arrive.
    held: Vec<u8>,
    decoded: Vec<u8>,
}

impl Decoder {
    /// The text in the next bytes of the input. No bytes means its end.
    pub fn decode<'a>(&'a mut self, bytes: &'a [u8]) -> &'a [u8] {
        if let Encoding::Utf8 = self.encoding {
            return bytes;
        }
        self.held.extend(bytes);
        self.decoded.clear();
        if let Encoding::Unknown = self.encoding {
            self.encoding = match self.held[..] {
                [] | [_] if !bytes.is_empty() => return &[],
                // A byte-order mark or, failing that, the zero half of a first digit.
                [0xff, 0xfe, ..] | [b'0'..=b'9', 0, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] | [0, b'0'..=b'9', ..] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Utf8,
            };
        }
        let Encoding::Utf16(unit) = self.encoding else { return &self.held };
        // No card needs a surrogate pair, so each half is only one more bad character.
        let (units, odd_byte) = self.held.as_chunks();
        let is_cut_short = bytes.is_empty() && !odd_byte.is_empty();
        let letters = units.iter().map(|&bytes| char::from_u32(unit(bytes).into()));
        for letter in letters.chain(is_cut_short.then_some(None)) {
            self.decoded
                .text(letter.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut [0; 4]));
        }
        self.held.drain(..2 * units.len());
        &self.decoded
    }
}
