//! The quick way through lines of plain ASCII. It changes no answer: a line that it does not
//! know is left to [`any_line`](super::line::any_line), which is many times slower.
//!
//! No processor can guess whether a card has one digit or two, and a wrong guess costs more than
//! scoring a hand. So 64 bytes at a time become bits that mark the words and the line ends,
//! and arithmetic on those finds the cards, however they are spaced.

use deck_core::CardSet;
use deck_core::poker::Hand;

/// How many bytes are looked at together: as many as a `u64` has bits.
const WIDTH: usize = 64;
/// So many bytes, and the next, which may complete a card or a CR LF.
type Window = [u8; WIDTH + 1];

/// The reader of lines of plain ASCII.
pub(super) struct Shortcut {
    /// For any two bytes, the number of the card that a word which begins with them is, or else 0.
    cards: Box<[u8; 1 << 16]>,
}

impl Default for Shortcut {
    fn default() -> Shortcut {
        let mut shortcut = Shortcut { cards: Box::new([0; 1 << 16]) };
        for card in CardSet::STANDARD {
            let number = Hand::number_of(card).expect("there is no joker");
            shortcut.add([b'0' + number / 10, b'0' + number % 10], number);
            if number < 10 {
                for gap in GAPS {
                    shortcut.add([b'0' + number, gap], number);
                }
            }
            let name = card.to_string().into_bytes();
            for suit in [name[0], name[0].to_ascii_lowercase()] {
                for rank in [name[1], name[1].to_ascii_lowercase()] {
                    shortcut.add([suit, rank], number);
                    shortcut.add([rank, suit], number);
                }
            }
        }
        shortcut
    }
}

impl Shortcut {
    /// Adds the hands of some lines to a list, for as long as it knows the lines. It passes over
    /// blank ones. Gives how many bytes and how many lines it has read.
    pub fn read_lines(&self, text: &[u8], hands: &mut Vec<Hand>) -> (usize, u64) {
        let mut bytes_read = 0;
        let mut lines_read = 0;
        // Each window begins at the start of a line. A line that it cuts is left for the next.
        while let Some(window) = text[bytes_read..].first_chunk() {
            let mut words = bits(window, |byte, _| is_in_word(byte));
            let mut ends = bits(window, is_line_end);
            let window_start = bytes_read;
            while ends != 0 {
                let end = ends.trailing_zeros() as usize;
                // After these an LF may yet follow, as the end of this same line.
                if let [b'\r', b'\r' | 0, ..] = window[end..] {
                    return (bytes_read, lines_read);
                }
                // Taking 1 away changes the lowest bit that is set, and all those below it.
                let this_line = ends ^ (ends - 1);
                if words & this_line != 0 {
                    let Some(hand) = self.hand(window, words & this_line) else {
                        return (bytes_read, lines_read);
                    };
                    hands.push(hand);
                }
                bytes_read = window_start + end + 1;
                lines_read += 1;
                words &= !this_line;
                ends &= !this_line;
            }
            if bytes_read == window_start {
                break;
            }
        }
        (bytes_read, lines_read)
    }

    /// The hand that the bytes marked in `words` spell.
    #[inline]
    fn hand(&self, window: &Window, words: u64) -> Option<Hand> {
        let has_long_word = words & (words >> 1) & (words >> 2) != 0;
        if has_long_word {
            return self.hand_with_long_words(window, words);
        }
        let starts = five_starts(words)?;
        let mut numbers = [0; 5];
        for (number, start) in numbers.iter_mut().zip(starts) {
            *number = self.card(*window[start..].first_chunk()?);
        }
        Hand::from_numbers(numbers).ok()
    }

    /// As [`hand`](Self::hand), where a word may have more than two bytes.
    #[inline(never)]
    fn hand_with_long_words(&self, window: &Window, words: u64) -> Option<Hand> {
        let numbers = five_starts(words)?.map(|start| {
            let length = (words >> start).trailing_ones() as usize;
            self.card_of_word(&window[start..start + length])
        });
        Hand::from_numbers(numbers).ok()
    }

    /// The number of the card that a word such as `7`, `052`, `10h` or `"AS"` is, or else 0.
    #[inline]
    fn card_of_word(&self, word: &[u8]) -> u8 {
        let unquoted = match word {
            [b'"', inside @ .., b'"'] => inside,
            _ => word,
        };
        match *unquoted {
            [digit] => self.card([digit, b' ']),
            [first, second] => self.card([first, second]),
            [b'0', tens @ b'0'..=b'9', units @ b'0'..=b'9'] => self.card([tens, units]),
            [b'1', b'0', suit] | [suit, b'1', b'0'] => self.card([b'T', suit]),
            _ => 0,
        }
    }

    #[inline]
    fn card(&self, pair: [u8; 2]) -> u8 {
        self.cards[usize::from(u16::from_le_bytes(pair))]
    }

    fn add(&mut self, pair: [u8; 2], number: u8) {
        self.cards[usize::from(u16::from_le_bytes(pair))] = number;
    }
}

/// Where each word starts, if just five are marked in `words`.
#[inline]
fn five_starts(words: u64) -> Option<[usize; 5]> {
    // A word starts at a marked byte that follows an unmarked one.
    let mut starts = words & !(words << 1);
    let mut places = [0; 5];
    for place in &mut places {
        if starts == 0 {
            return None;
        }
        *place = starts.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        starts &= starts - 1;
    }
    if starts == 0 { Some(places) } else { None }
}

/// What may stand between two words.
const GAPS: [u8; 6] = *b" \t,;\r\n";

// The next two use `&` and `|`, which never skip a test, so that the compiler can test many bytes
// at once.

#[inline]
fn is_in_word(byte: u8) -> bool {
    let mut is_gap = false;
    for gap in GAPS {
        is_gap |= byte == gap;
    }
    !is_gap
}

#[inline]
fn is_line_end(byte: u8, next: u8) -> bool {
    (byte == b'\n') | ((byte == b'\r') & (next != b'\n'))
}

/// A bit for each byte that passes a test, which also sees the next byte.
#[inline]
fn bits(window: &Window, test: impl Fn(u8, u8) -> bool) -> u64 {
    // Multiplying by this brings the low bits of eight bytes together in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut passed = [0; WIDTH];
    for place in 0..WIDTH {
        passed[place] = u8::from(test(window[place], window[place + 1]));
    }
    let (eights, _) = passed.as_chunks();
    let mut bits = [0; 8];
    for (eight_bits, &eight_bytes) in bits.iter_mut().zip(eights) {
        *eight_bits = (u64::from_le_bytes(eight_bytes).wrapping_mul(GATHER) >> 56) as u8;
    }
    u64::from_le_bytes(bits)
}
