//! Reads a picture file, the right way up.

use std::error::Error;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use deck_cli::{Failure, Outcome, grouped, quote_path};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

const MOST_PIXELS: u64 = 64_000_000;
const MOST_BYTES: u64 = 256_000_000;

pub fn load(path: &Path) -> Outcome<DynamicImage> {
    decode(path)
        .map_err(|cause| Failure::Failed(format!("cannot use {}: {cause}", quote_path(path))))
}

fn decode(path: &Path) -> Result<DynamicImage, Box<dyn Error>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(format!("it is past the limit of {} bytes", grouped(MOST_BYTES)).into());
    }
    // The contents decide, since names are often wrong.
    let (format, is_whole) = match image::guess_format(&bytes) {
        Ok(ImageFormat::Png) => {
            (ImageFormat::Png, bytes.windows(4).rev().any(|name| name == b"IEND"))
        }
        Ok(ImageFormat::Jpeg) => (ImageFormat::Jpeg, jpeg_is_whole(&bytes)),
        Ok(ImageFormat::WebP) => (ImageFormat::WebP, webp_is_whole(&bytes)),
        _ => return Err("it is not a PNG, JPEG or WebP picture".into()),
    };
    // A decoder may paint what is missing grey, and say nothing.
    if !is_whole {
        return Err("the picture is truncated: the end of the file is missing".into());
    }

    let mut decoder = ImageReader::with_format(Cursor::new(&bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(format!(
            "{width}x{height} is past the limit of {} pixels",
            grouped(MOST_PIXELS)
        )
        .into());
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Whether an end marker follows the picture's data. The headers before it are stepped
/// over, since they can hold a thumbnail with an end marker of its own.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = &bytes[2..];
    loop {
        rest = match *rest {
            [0xff, START_OF_SCAN, ..] => return rest.windows(2).any(|marker| marker == END),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_padding, ..] => &rest[1..],
            [] => return false,
        };
    }
}

/// Whether the file is as long as its header says.
fn webp_is_whole(bytes: &[u8]) -> bool {
    bytes[4..]
        .first_chunk()
        .is_some_and(|&size| u64::from(u32::from_le_bytes(size)) + 8 <= bytes.len() as u64)
}
