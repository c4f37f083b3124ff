//! The pixels of a game, shrunk in whole numbers so that every machine gets the same.

use itertools::Itertools;

use crate::puzzle::Cut;

/// Enough pixels across for a sharp board on any screen.
const WIDEST: u32 = 1200;
/// What shows through a transparent picture: grey, so that white and black both stand out.
const BACKDROP: u32 = 208;

/// A picture as the game shows it: square, opaque, and at most 1,200 pixels wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    side: u32,
    pixels: Vec<[u8; 3]>,
}

impl Square {
    /// The part of a picture that `cut` covers, where `pixel` gives the red, green, blue and
    /// alpha at an x and y. No colour bleeds from one of those tiles into another.
    pub fn new(cut: Cut, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Square {
        let size = cut.grid().size();
        let (left, top) = cut.corner(0);
        let side = size * cut.side().min(WIDEST / size);
        Square::shrunk(size * cut.side(), side, |x, y| opaque(pixel(left + x, top + y)))
    }

    /// The width and height, in pixels.
    pub fn side(&self) -> u32 {
        self.side
    }

    /// The red, green and blue of each pixel, in reading order.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    pub(super) fn at(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.side + x) as usize]
    }

    /// Shrinks a square `from` one side `to` another. Each new pixel is the mean of the area
    /// that it covers.
    pub(super) fn shrunk(from: u32, to: u32, pixel: impl Fn(u32, u32) -> [u8; 3]) -> Square {
        let spans = (0..to).map(|new| covered(new.into(), from.into(), to.into())).collect_vec();
        let area = u64::from(from).pow(2);
        let mut pixels = Vec::with_capacity(spans.len().pow(2));
        for rows in &spans {
            for columns in &spans {
                pixels.push(mean(rows, columns, area, &pixel));
            }
        }
        Square { side: to, pixels }
    }
}

/// The mean of the old pixels in these rows and columns, whose shares add up to `area`.
fn mean(rows: &Span, columns: &Span, area: u64, pixel: impl Fn(u32, u32) -> [u8; 3]) -> [u8; 3] {
    // Starting at a half makes the division round to the nearest.
    let mut sums = [area / 2; 3];
    for &(y, height) in rows {
        for &(x, width) in columns {
            for (sum, value) in sums.iter_mut().zip(pixel(x, y)) {
                *sum += u64::from(value) * width * height;
            }
        }
    }
    sums.map(|sum| (sum / area) as u8)
}

/// The old pixels along one side that a new one covers, each with how much of it.
type Span = Vec<(u32, u64)>;

/// The span of the `new` pixel. It measures in units such that an old pixel is `to` long, and a
/// new one is `from` long, so that every overlap is a whole number.
fn covered(new: u64, from: u64, to: u64) -> Span {
    let start = new * from;
    let end = start + from;
    let mut span = Vec::new();
    for old in start / to..end.div_ceil(to) {
        let overlap = end.min((old + 1) * to) - start.max(old * to);
        span.push((old as u32, overlap));
    }
    span
}

/// A pixel as it looks in front of the [`BACKDROP`].
fn opaque([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    let alpha = u32::from(alpha);
    [red, green, blue]
        .map(|value| ((u32::from(value) * alpha + BACKDROP * (255 - alpha)) / 255) as u8)
}
