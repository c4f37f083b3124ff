//! Walks over a JPEG's segments, to find where its picture ends and what kind it is.
//!
//! A segment is a *marker* (255 and a code), a length and a body. The *frame* names the colour
//! components. Each *scan* says which part of them it brings, and its data runs to the next marker.

use std::collections::BTreeMap;

// The codes of some markers.
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const PROGRESSIVE_FRAME: u8 = 0xc2;

/// The bytes of a marker, and of the length after it.
const SEGMENT_HEAD: usize = 4;
/// JPEG keeps each block of 8 x 8 samples as 64 coefficients, numbered from 0.
const LAST_COEFFICIENT: u8 = 63;

pub const END_MARKER: [u8; 2] = [0xff, END];

/// What the segments say, with no pixel decoded.
pub struct Segments<'a> {
    /// The file up to the end of its last scan. What follows, such as a video, is left out.
    pub data: &'a [u8],
    /// Whether the end marker comes next. Some phones omit it.
    pub is_closed: bool,
    /// Whether the file stops before a scan that it needs.
    pub lacks_a_scan: bool,
    /// What is rare about it, and so may be beyond the decoder.
    pub rarity: Option<&'static str>,
}

impl Segments<'_> {
    /// Walks over the file until its scans have brought the whole picture.
    pub fn of(bytes: &[u8]) -> Segments<'_> {
        // For each component's id, a bit for each of its coefficients that is not yet exact.
        let mut missing = BTreeMap::<u8, u64>::new();
        let mut is_progressive = false;
        let mut rarity = None;
        // The first marker only says that this is a JPEG.
        let mut at = next_marker(bytes, 2);
        while let Some((code, body)) = segment(&bytes[at..]) {
            at = next_marker(bytes, at + SEGMENT_HEAD + body.len());
            if is_frame(code)
                && let [bits, height_high, height_low, _, _, _, components @ ..] = body
            {
                // Each component has three bytes: its id, its sampling and a table's number.
                missing = components.iter().step_by(3).map(|&id| (id, u64::MAX)).collect();
                is_progressive = code == PROGRESSIVE_FRAME;
                let height = u16::from_be_bytes([*height_high, *height_low]);
                rarity = rarity.or(rarity_of(code, *bits, height, components));
            } else if code == SCAN
                && let [_, components @ .., first, last, precision] = body
            {
                let brought =
                    if is_progressive { made_exact(*first, *last, *precision) } else { u64::MAX };
                // Here each component has two bytes, of which the first is its id.
                for id in components.iter().step_by(2) {
                    missing.entry(*id).and_modify(|coefficients| *coefficients &= !brought);
                }
                missing.retain(|_, coefficients| *coefficients != 0);
                if missing.is_empty() {
                    break;
                }
            }
        }
        let is_closed = bytes[at..].starts_with(&END_MARKER);
        // Any marker may come after bytes of 255, which are not data.
        let data = &bytes[..at - run_at_end(&bytes[..at], 0xff)];
        // A progressive JPEG may leave out the finest detail on purpose, if it then says "end".
        let is_complete = missing.is_empty() || (is_progressive && is_closed);
        Segments { data, is_closed, lacks_a_scan: !is_complete, rarity }
    }
}

/// A bit for each coefficient that a progressive scan makes exact. It brings those from `first` to
/// `last`, and the low half of `precision` says how many of their bits it leaves for later.
fn made_exact(first: u8, last: u8, precision: u8) -> u64 {
    if precision & 0x0f != 0 {
        return 0;
    }
    (first..=last.min(LAST_COEFFICIENT)).map(|coefficient| 1 << coefficient).sum()
}

/// The place of the next marker, or else the end. Within a scan, 255 and 0 stand for a byte of
/// data, and the codes from 0xd0 to 0xd7 only keep the decoder in step.
fn next_marker(bytes: &[u8], from: usize) -> usize {
    for (distance, pair) in bytes[from..].windows(2).enumerate() {
        if pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff) {
            return from + distance;
        }
    }
    bytes.len()
}

/// The code and the body of the segment that `bytes` begin with, if it is whole.
fn segment(bytes: &[u8]) -> Option<(u8, &[u8])> {
    let (&[_, code, high, low], rest) = bytes.split_first_chunk()?;
    if code == END {
        return None;
    }
    // The length counts its own two bytes.
    let length = u16::from_be_bytes([high, low]).checked_sub(2)?;
    Some((code, rest.get(..length.into())?))
}

/// Whether a marker starts a frame. Each way of coding a JPEG has its own.
fn is_frame(code: u8) -> bool {
    matches!(code, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf | 0xde | 0xf7)
}

/// What is rare about a frame, if anything is.
fn rarity_of(code: u8, bits: u8, height: u16, components: &[u8]) -> Option<&'static str> {
    // A sampling has a number across in its high half, and a number down in its low half.
    let mut samplings = components.iter().skip(1).step_by(3);
    let is_in_thirds = samplings.any(|sampling| sampling >> 4 == 3 || sampling & 0x0f == 3);
    let channels = components.len() / 3;
    match code {
        0xc3 => Some("a lossless JPEG"),
        0xc9..=0xcb => Some("a JPEG with arithmetic coding"),
        0xf7 => Some("JPEG-LS"),
        0xc5.. => Some("a hierarchical JPEG"),
        _ if bits == 12 => Some("a JPEG of 12 bits"),
        _ if height == 0 => Some("a JPEG that gives its height last"),
        _ if !matches!(channels, 1 | 3 | 4) => Some("a JPEG with unusual channels"),
        _ if is_in_thirds => Some("a JPEG sampled in thirds"),
        _ => None,
    }
}

/// How many of the last bytes have this value.
pub fn run_at_end(bytes: &[u8], value: u8) -> usize {
    bytes.iter().rev().take_while(|&&byte| byte == value).count()
}
