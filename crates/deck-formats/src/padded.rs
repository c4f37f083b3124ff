//! Writing many short texts from a table.
//!
//! Copying a fixed number of bytes is much faster than copying a varying number. So each
//! text is stored padded and copied whole, and the next one writes over its padding.

/// A text of fewer than `N` bytes. The last byte holds its length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Padded<const N: usize>([u8; N]);

impl<const N: usize> Padded<N> {
    pub const EMPTY: Self = Padded([0; N]);

    pub const fn len(&self) -> usize {
        self.0[N - 1] as usize
    }

    /// The text with one more byte, for which it must have room.
    pub const fn and(mut self, byte: u8) -> Self {
        assert!(self.len() < N - 1);
        self.0[self.len()] = byte;
        self.0[N - 1] += 1;
        self
    }
}

/// A place to write in spare room at the end of a buffer.
pub(crate) struct Pen<'a> {
    room: &'a mut [u8],
    /// How many bytes of it have been written.
    at: usize,
}

impl Pen<'_> {
    /// Appends to `out` what `write` writes, which must be at most `most` bytes, of texts
    /// padded to at most `N`.
    #[inline]
    pub fn append<const N: usize>(out: &mut Vec<u8>, most: usize, write: impl FnOnce(&mut Pen)) {
        let start = out.len();
        out.resize(start + most + N, 0);
        let mut pen = Pen { room: &mut out[start..], at: 0 };
        write(&mut pen);
        let end = start + pen.at;
        out.truncate(end);
    }

    /// Writes a text with its padding, and moves on only past the text.
    #[inline]
    pub fn text<const N: usize>(&mut self, text: &Padded<N>) {
        self.room[self.at..self.at + N].copy_from_slice(&text.0);
        self.at += text.len();
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.room[self.at] = byte;
        self.at += 1;
    }
}
