//! What every decoder gives, and the ways in which it refuses.

use std::error::Error;
use std::fmt::Display;

use deck_cli::grouped;
use image::DynamicImage;
use image::metadata::Orientation;

/// Above the 16320x12240 of a 200-megapixel phone.
const MOST_PIXELS: u64 = 250_000_000;
/// Enough for that many pixels of 16-bit RGBA, uncompressed.
pub const MOST_BYTES: u64 = 2_100_000_000;

/// What was read, or why it could not be.
pub type Reading<T> = Result<T, Box<dyn Error>>;

/// A picture as its file holds it.
pub struct Stored {
    /// With `is_cmyk`, the four channels are the inks.
    pub pixels: DynamicImage,
    pub is_cmyk: bool,
    pub profile: Option<Vec<u8>>,
    pub orientation: Orientation,
    /// Whether there are signs of damage that a sound file could also show.
    pub is_suspect: bool,
}

/// Refuses a picture with too many pixels.
pub fn check_pixels((width, height): (u32, u32)) -> Reading<()> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let most = grouped(MOST_PIXELS);
        return Err(format!("{width}x{height} is past the limit of {most} pixels").into());
    }
    Ok(())
}

/// Refuses a file that is too long.
pub fn check_bytes(length: u64) -> Reading<()> {
    if length > MOST_BYTES {
        return Err(format!("it is past the limit of {} bytes", grouped(MOST_BYTES)).into());
    }
    Ok(())
}

/// The refusal of a file that is not sound.
pub fn damaged(cause: impl ToString) -> Box<dyn Error> {
    format!("the picture is truncated or damaged ({})", cause.to_string().trim_end()).into()
}

/// The refusal of a file that may well be sound.
pub fn unsupported(kind: impl Display) -> Box<dyn Error> {
    format!("this kind of file is not supported: save it as a PNG or an ordinary JPEG ({kind})")
        .into()
}
